//! What the command line says about a game in which people guess, or a puzzle, and the players' names.

use term_util::{Day, Line, Stop, printable, width};

use crate::session::{Settings, puzzle};

pub const WIDEST_NAME: usize = 40;

pub struct Setup {
    pub settings: Settings,
    pub seats: Vec<Seat>,
    pub masking: Masking,
    /// The day of `--daily`, which has only one game.
    pub day: Option<Day>,
}

#[derive(Clone, Copy)]
pub struct PuzzleSetup {
    pub settings: puzzle::Settings,
    /// The day of `--daily`, which has only one puzzle.
    pub day: Option<Day>,
}

/// A place at the table for someone who guesses.
pub struct Seat {
    /// Until the name is known, this is Player 1 or Player 2.
    pub number: usize,
    pub name: Option<String>,
}

/// How a secret shows while it is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Masking {
    /// Only where the screen cannot be cleared afterwards.
    WhereNeeded,
    Always,
}

#[derive(Debug, thiserror::Error)]
pub enum BadName {
    #[error("a name cannot be blank")]
    Blank,
    #[error("that name is too long; keep it within {WIDEST_NAME} characters")]
    TooLong,
    #[error("the two players need different names")]
    Taken,
}

impl Setup {
    /// Gives the name in every seat. `ask` finds a missing one, and is told which names are taken.
    pub fn names(
        &self,
        mut ask: impl FnMut(&Seat, &[String]) -> Result<String, Stop>,
    ) -> Result<Vec<String>, Stop> {
        let given = self.seats.iter().filter_map(|seat| seat.name.clone());
        let mut names: Vec<String> = given.collect();
        for (index, seat) in self.seats.iter().enumerate() {
            if seat.name.is_none() {
                let name = ask(seat, &names)?;
                names.insert(index, name);
            }
        }
        Ok(names)
    }
}

impl Seat {
    pub fn prompt(&self) -> String {
        format!("Player {}, please enter your name: ", self.number)
    }
}

pub fn check_name(line: Line<'_>, widest: usize, taken: &[String]) -> Result<String, BadName> {
    let Line::Text(text) = line else {
        return Err(BadName::TooLong);
    };
    let name = tidy_name(text).ok_or(BadName::Blank)?;
    if width(&name) > widest {
        return Err(BadName::TooLong);
    }
    if taken.contains(&name) {
        return Err(BadName::Taken);
    }
    Ok(name)
}

/// Makes a name safe to show. A blank name gives `None`.
pub fn tidy_name(name: &str) -> Option<String> {
    let name = name.trim_start_matches('\u{feff}').trim();
    (!name.is_empty()).then(|| printable(name).into_owned())
}
