//! All that there is to draw, whether of a game or of a puzzle.

use term_util::Key;

use super::draft::Draft;
use crate::puzzle::Notes;
use crate::rules::{Code, Rules, Turn};
use crate::solver::Verdict;

pub enum Scene<'a> {
    Board(Box<View<'a>>),
    /// There is no board yet.
    Notice(&'static str),
}

pub struct View<'a> {
    pub rules: Rules,
    pub score: String,
    pub cover: Cover,
    /// How many rows the board has, played or not.
    pub row_count: usize,
    pub played: Vec<Turn>,
    /// The row in hand comes after those that were played.
    pub draft: Option<&'a Draft>,
    pub is_over: bool,
    /// The index of the row whose verdict is being read.
    pub chosen_row: Option<usize>,
    /// The numbers of the rows of which the message speaks.
    pub cited: Vec<usize>,
    pub verdicts: &'a [Verdict],
    pub message: String,
    pub bindings: Vec<Binding>,
}

/// What stands above the rows.
#[derive(Clone, Copy)]
pub enum Cover {
    /// This many pegs of the secret have been typed.
    Typing(usize),
    Closed,
    Open(Code),
    Notes(Notes),
}

impl View<'_> {
    pub fn notes(&self) -> Option<Notes> {
        match self.cover {
            Cover::Notes(notes) => Some(notes),
            Cover::Typing(_) | Cover::Closed | Cover::Open(_) => None,
        }
    }

    /// The index of the row that the pointer stands beside.
    pub fn current_row(&self) -> Option<usize> {
        self.chosen_row.or(self.draft.map(|_| self.played.len()))
    }

    /// The index of the lowest row that the message needs in view.
    pub fn lowest_cited_row(&self) -> Option<usize> {
        let lowest = self.cited.iter().min().map(|number| number - 1);
        self.chosen_row.or(lowest)
    }
}

/// A key, and what it does now.
#[derive(Clone, Copy)]
pub struct Binding {
    pub key: &'static str,
    pub effect: &'static str,
}

impl Binding {
    /// The key for which a click on this stands. There is none if it names several.
    pub fn key_code(self) -> Option<Key> {
        match self.key {
            "Enter" => Some(Key::Enter),
            "Esc" => Some(Key::Esc),
            "Backspace" => Some(Key::Backspace),
            "Space" => Some(Key::Char(' ')),
            sign => sign.parse().ok().map(Key::Char),
        }
    }
}
