//! The levels that need no file: those in `levels/`, and a puzzle for every grade and seed.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use term_util::{Day, Stop};

use crate::generate::{self, Grade};

pub const BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));
const DAILY: &str = "daily";
const YESTERDAY: &str = "yesterday";
/// A puzzle that is picked at random has a name that is short enough to pass on.
const RANDOM_PUZZLES: u64 = 100_000;
/// The grades of the dailies, from Monday on.
const WEEK: [Grade; 7] = [
    Grade::Easy,
    Grade::Medium,
    Grade::River,
    Grade::Market,
    Grade::Hard,
    Grade::HardRiver,
    Grade::HardMarket,
];
/// Earlier days keep their medium puzzle, since people have played it and compared results.
const FIRST_YEAR_OF_THE_WEEK: u64 = 2027;

#[derive(Clone, Copy)]
pub enum BuiltIn {
    Bundled(&'static Bundled),
    Puzzle(PuzzleName),
}

pub struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    /// Such as `hard-7`.
    Seeded(Grade, u64),
    /// Such as `daily-2026-12-25-medium`. Its seed is the date.
    Daily(Day),
}

impl BuiltIn {
    /// The level that has this name, without `.dg`.
    pub fn named(name: &str) -> Result<Option<Self>, Stop> {
        if let Some(level) = BUNDLED.iter().find(|level| level.stem() == name) {
            return Ok(Some(Self::Bundled(level)));
        }
        let daily = day_named(name)?.map(PuzzleName::Daily);
        Ok(daily.or(PuzzleName::seeded(name)).map(Self::Puzzle))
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
            Self::Puzzle(name) => generate::puzzle(name.grade(), name.seed(), &self.name()),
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
        Self::Seeded(grade, random_below(RANDOM_PUZZLES))
    }

    /// Reads a name such as `hard-7`.
    pub fn seeded(name: &str) -> Option<Self> {
        let (grade, seed) = name.rsplit_once('-')?;
        Some(Self::Seeded(grade_named(grade)?, seed.parse().ok()?))
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::Seeded(grade, _) => grade,
            Self::Daily(day) if day.year() < FIRST_YEAR_OF_THE_WEEK => Grade::Medium,
            Self::Daily(day) => WEEK[day.days_since_monday()],
        }
    }

    fn seed(self) -> u64 {
        match self {
            Self::Seeded(_, seed) => seed,
            Self::Daily(day) => day.seed(),
        }
    }

    /// The same puzzle by its grade and seed, even if it is a daily.
    pub fn by_seed(self) -> Self {
        Self::Seeded(self.grade(), self.seed())
    }

    /// The same puzzle by its day, if it is a daily.
    pub fn by_day(self) -> Option<Self> {
        let daily = Self::Daily(Day::named(&self.seed().to_string()).ok()??);
        (daily.grade() == self.grade()).then_some(daily)
    }

    /// This has the next seed, unless that could give away tomorrow's daily puzzle.
    pub fn next(self) -> Self {
        let next = Self::Seeded(self.grade(), self.seed().wrapping_add(1));
        match self.by_day().or(next.by_day()) {
            Some(_) => Self::random(self.grade()),
            None => next,
        }
    }
}

impl fmt::Display for PuzzleName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grade = self.grade().name();
        match self {
            Self::Seeded(_, seed) => write!(out, "{grade}-{seed}"),
            Self::Daily(day) => write!(out, "{DAILY}-{day}-{grade}"),
        }
    }
}

/// The names and descriptions that `--levels` lists.
pub fn catalogue() -> Vec<(&'static str, &'static str)> {
    let bundled = BUNDLED
        .iter()
        .map(|level| (level.name, level.description()));
    #[rustfmt::skip]
    let puzzles = [
        (DAILY,    "Today's puzzle. yesterday and daily-2026-12-25 are other days'."),
        ("easy",   "A new puzzle of 9 rooms. easy-N is the one of seed N."),
        ("medium", "A new puzzle of 12 rooms. medium-N is the one of seed N."),
        ("hard",   "A new puzzle of 16 rooms. hard-N is the one of seed N."),
        ("river",  "As medium, with one-way doors. hard-river has 16 rooms."),
        ("market", "As medium, with keys to trade. hard-market has 16 rooms."),
    ];
    bundled.chain(puzzles).collect()
}

/// Every name that needs no number or date, without `.dg`.
pub fn names() -> Vec<&'static str> {
    let bundled = BUNDLED.iter().map(Bundled::stem);
    let puzzles = [DAILY, YESTERDAY]
        .into_iter()
        .chain(Grade::ALL.map(Grade::name));
    bundled.chain(puzzles).collect()
}

pub fn random_below(limit: u64) -> u64 {
    RandomState::new().hash_one(()) % limit
}

pub fn grade_named(name: &str) -> Option<Grade> {
    Grade::ALL.into_iter().find(|grade| grade.name() == name)
}

/// Reads `daily`, `yesterday` or `daily-2026-12-25`, which may end in that day's grade.
fn day_named(name: &str) -> Result<Option<Day>, Stop> {
    let rest = match (name, name.strip_prefix("daily-")) {
        (DAILY, _) => return Ok(Some(Day::today())),
        (YESTERDAY, _) => return Ok(Some(Day::today().previous())),
        (_, Some(rest)) => rest,
        (_, None) => return Ok(None),
    };
    let date_ends = rest.rfind(|sign: char| sign.is_ascii_digit());
    let (date, grade) = rest.split_at(date_ends.map_or(rest.len(), |last| last + 1));
    let day = Day::named(date).map_err(|mistake| Stop::Usage(mistake.to_string()))?;
    match day.map(PuzzleName::Daily) {
        Some(daily) if !grade.is_empty() && grade != format!("-{}", daily.grade().name()) => Err(
            Stop::Usage(format!("there is no {name}; that day's puzzle is {daily}")),
        ),
        _ => Ok(day),
    }
}
