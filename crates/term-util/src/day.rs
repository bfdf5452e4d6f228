//! The days that name the daily games.

use std::fmt;

use time::{Date, Month, OffsetDateTime};

/// A date names the same game all over the world, and starts at each player's own midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(Date);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDate {
    #[error("there is no such date as {0}")]
    NoSuchDay(String),
    #[error("cannot read the date {0}; write the year, month and day, as in 2026-12-25")]
    Unreadable(String),
}

impl Day {
    pub fn today() -> Self {
        let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
        Self(now.date())
    }

    /// Reads `2026-12-25`, `20261225`, `yesterday`, `today` or `tomorrow`. Gives `None` for a text
    /// that is not meant as a date, such as a name.
    pub fn named(text: &str) -> Result<Option<Self>, BadDate> {
        let digits = text.chars().filter(char::is_ascii_digit).count();
        let is_meant_as_a_date = text.starts_with(|first: char| first.is_ascii_digit())
            && (digits >= 4 || text.contains(['-', '/']));
        match &*text.to_lowercase() {
            "today" => Ok(Some(Self::today())),
            "yesterday" => Ok(Some(Self::today().previous())),
            "tomorrow" => Ok(Self::today().0.next_day().map(Self)),
            _ if is_meant_as_a_date => Self::written(text).map(Some),
            _ => Ok(None),
        }
    }

    fn written(text: &str) -> Result<Self, BadDate> {
        let unreadable = || BadDate::Unreadable(text.to_owned());
        let parts: Vec<&str> = text.split(['-', '/', '.']).collect();
        let (year, month, day) = match parts[..] {
            [all] if all.len() == 8 && all.is_ascii() => (&all[..4], &all[4..6], &all[6..]),
            [year, month, day] if year.len() == 4 => (year, month, day),
            _ => return Err(unreadable()),
        };
        let (Ok(year), Ok(month), Ok(day)) = (year.parse(), month.parse::<u8>(), day.parse())
        else {
            return Err(unreadable());
        };
        let date =
            Month::try_from(month).and_then(|month| Date::from_calendar_date(year, month, day));
        date.map(Self)
            .map_err(|_| BadDate::NoSuchDay(text.to_owned()))
    }

    pub fn previous(self) -> Self {
        Self(self.0.previous_day().unwrap_or(self.0))
    }

    pub fn year(self) -> u64 {
        self.0.year().unsigned_abs().into()
    }

    pub fn days_since_monday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The date as a number, such as 20261225.
    pub fn seed(self) -> u64 {
        self.year() * 10_000 + u64::from(u8::from(self.0.month())) * 100 + u64::from(self.0.day())
    }
}

/// Writes `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_each_of_its_forms() {
        for text in ["2028-03-01", "20280301", "2028-3-1", "2028/03/01"] {
            let day = Day::named(text).unwrap().unwrap();
            assert_eq!(
                (day.seed(), day.previous().seed()),
                (20_280_301, 20_280_229)
            );
            assert_eq!(day.to_string(), "2028-03-01");
        }
    }

    #[test]
    fn a_date_that_is_wrong_never_passes_for_a_name() {
        for text in ["2026-02-29", "20261301", "2026-12-00"] {
            assert_eq!(Day::named(text), Err(BadDate::NoSuchDay(text.to_owned())));
        }
        for text in ["25/12/2026", "1-5", "25-Dec-2026", "2026122", "2026–12–25"] {
            assert_eq!(Day::named(text), Err(BadDate::Unreadable(text.to_owned())));
        }
        for name in ["Ann", "007", "Ann2026"] {
            assert_eq!(Day::named(name), Ok(None));
        }
    }
}
