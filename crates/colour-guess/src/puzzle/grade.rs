//! A puzzle's grade is how many of its rows must be weighed together.
//!
//! Weighing some rows means tightening the notes around the codes that fit both those rows and the
//! notes. Tighter notes never prove less, so the order of weighing makes no difference to where it
//! ends, and a grade belongs to the puzzle rather than to a way of solving it.

use std::fmt;

use super::{Notes, after, choices};
use crate::rules::{Code, Rules, Turn};
use crate::solver::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn rows_at_once(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
        }
    }

    /// Rows that must be weighed four at a time have no grade.
    pub(super) fn of(rules: Rules, start: &Position, rows: &[Turn]) -> Option<Self> {
        let mut notes = Notes::blank(rules);
        for grade in Self::ALL {
            notes = weigh(notes, start, rows, grade.rows_at_once());
            if notes.answer().is_some() {
                return Some(grade);
            }
        }
        None
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

pub(super) fn notes_from_single_rows(rules: Rules, start: &Position, rows: &[Turn]) -> Notes {
    weigh(Notes::blank(rules), start, rows, 1)
}

/// Weighs each group of `size` rows, over and over, until none has more to tell.
fn weigh(mut notes: Notes, start: &Position, rows: &[Turn], size: usize) -> Notes {
    let mut fitting_each_group: Vec<Vec<Code>> = choices(rows, size)
        .iter()
        .map(|group| after(start, group).fitting().collect())
        .collect();
    loop {
        let before = notes;
        for codes in &mut fitting_each_group {
            codes.retain(|&code| notes.allow(code));
            notes = Notes::around(notes.rules(), codes);
        }
        if notes == before {
            return notes;
        }
    }
}
