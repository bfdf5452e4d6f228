//! The levels that need no file: those in `levels/`, and a puzzle for every grade and seed.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use term_util::{BadDate, Day};

use crate::generate::{self, Grade};

pub const BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));
const DAILY: &str = "daily";
const YESTERDAY: &str = "yesterday";
/// A puzzle that is picked at random has a name that is short enough to pass on.
const RANDOM_PUZZLES: u64 = 100_000;
const DATES: Range<u64> = 20_000_000..30_000_000;

#[derive(Clone, Copy)]
pub enum BuiltIn {
    Bundled(&'static Bundled),
    Puzzle(PuzzleName),
}

pub struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
}

/// A name such as `hard-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleName {
    grade: Grade,
    seed: u64,
}

impl BuiltIn {
    /// The level that has this name, without `.dg`.
    pub fn named(name: &str) -> Result<Option<Self>, BadDate> {
        if let Some(level) = BUNDLED.iter().find(|level| level.stem() == name) {
            return Ok(Some(Self::Bundled(level)));
        }
        let daily = day_named(name)?.map(PuzzleName::of_day);
        Ok(daily.or(PuzzleName::read(name)).map(Self::Puzzle))
    }

    /// The name without `.dg`.
    pub fn name(self) -> String {
        match self {
            Self::Bundled(level) => level.stem().to_owned(),
            Self::Puzzle(name) => name.to_string(),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Bundled(level) => level.text.to_owned(),
            Self::Puzzle(name) => generate::puzzle(name.grade, name.seed),
        }
    }
}

impl Bundled {
    fn stem(&self) -> &'static str {
        self.name.trim_end_matches(".dg")
    }

    /// A level's first line describes it, if that is a comment.
    fn description(&self) -> &'static str {
        let first_line = self.text.lines().next().unwrap_or_default();
        let plain = "A plain level: rooms to walk through, and nothing to win.";
        first_line.strip_prefix("// ").unwrap_or(plain)
    }
}

impl PuzzleName {
    pub fn random(grade: Grade) -> Self {
        let seed = random_below(RANDOM_PUZZLES);
        Self { grade, seed }
    }

    pub fn of_day(day: Day) -> Self {
        Self {
            grade: Grade::Medium,
            seed: day.seed(),
        }
    }

    pub fn grade(self) -> Grade {
        self.grade
    }

    pub fn read(name: &str) -> Option<Self> {
        let (grade, seed) = name.split_once('-')?;
        Some(Self {
            grade: grade_named(grade)?,
            seed: seed.parse().ok()?,
        })
    }

    /// This has the next seed, unless that would give away tomorrow's daily puzzle.
    pub fn next(self) -> Self {
        if self.grade == Grade::Medium && DATES.contains(&self.seed) {
            return Self::random(self.grade);
        }
        let seed = self.seed.wrapping_add(1);
        Self { seed, ..self }
    }
}

impl fmt::Display for PuzzleName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.grade.name(), self.seed)
    }
}

/// The names and descriptions that `--levels` lists.
pub fn catalogue() -> Vec<(&'static str, &'static str)> {
    let bundled = BUNDLED
        .iter()
        .map(|level| (level.name, level.description()));
    let puzzles = [
        (
            DAILY,
            "Today's medium puzzle. daily-2026-12-25 is that day's.",
        ),
        (YESTERDAY, "The daily puzzle of the day before."),
        (
            "easy",
            "A new puzzle of 9 rooms. easy-N is the one of seed N.",
        ),
        (
            "medium",
            "A new puzzle of 12 rooms. medium-N is the one of seed N.",
        ),
        (
            "hard",
            "A new puzzle of 16 rooms. hard-N is the one of seed N.",
        ),
    ];
    bundled.chain(puzzles).collect()
}

/// Every name that needs no number or date, without `.dg`.
pub fn names() -> Vec<&'static str> {
    let names = catalogue().into_iter();
    names
        .map(|(name, _)| name.trim_end_matches(".dg"))
        .collect()
}

pub fn random_below(limit: u64) -> u64 {
    RandomState::new().hash_one(()) % limit
}

pub fn grade_named(name: &str) -> Option<Grade> {
    Grade::ALL.into_iter().find(|grade| grade.name() == name)
}

fn day_named(name: &str) -> Result<Option<Day>, BadDate> {
    match name {
        DAILY => Ok(Some(Day::today())),
        YESTERDAY => Ok(Some(Day::today().previous())),
        _ => name.strip_prefix("daily-").map_or(Ok(None), Day::named),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_puzzle_is_never_tomorrows() {
        let after = |name| PuzzleName::read(name).unwrap().next();
        assert_eq!(after("hard-7").to_string(), "hard-8");
        assert_eq!(after("easy-18446744073709551615").to_string(), "easy-0");
        let after_daily = after("medium-20261225");
        assert_eq!(after_daily.grade, Grade::Medium);
        assert!(!DATES.contains(&after_daily.seed));
    }
}
