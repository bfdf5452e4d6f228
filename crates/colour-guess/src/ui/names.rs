//! The players' names, from the command line or from a prompt.

use term_util::{Line, Stop, printable, width};

use super::dialogue::Dialogue;

pub const WIDEST_NAME: usize = 40;

/// A seat is a place at the table for someone who guesses.
#[derive(Clone)]
pub struct Seat {
    /// Until the name is known, this is Player 1 or Player 2.
    pub number: usize,
    pub name: Option<String>,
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

impl Seat {
    pub fn prompt(&self) -> String {
        format!("Player {}, please enter your name: ", self.number)
    }
}

/// Gives the name in every seat. `ask` finds a missing one, and is told which names are taken.
pub fn complete(
    seats: &[Seat],
    mut ask: impl FnMut(&Seat, &[String]) -> Result<String, Stop>,
) -> Result<Vec<String>, Stop> {
    let mut names: Vec<String> = seats.iter().filter_map(|seat| seat.name.clone()).collect();
    for (index, seat) in seats.iter().enumerate() {
        if seat.name.is_none() {
            let name = ask(seat, &names)?;
            names.insert(index, name);
        }
    }
    Ok(names)
}

pub fn ask_for_missing(dialogue: &mut Dialogue, seats: &[Seat]) -> Result<Vec<String>, Stop> {
    complete(seats, |seat, taken| ask(dialogue, seat, taken))
}

fn ask(dialogue: &mut Dialogue, seat: &Seat, taken: &[String]) -> Result<String, Stop> {
    dialogue.introduce()?;
    // A long name spoils every prompt on a screen, but a script may give one.
    let widest = match dialogue.console.width() {
        Some(_) => WIDEST_NAME,
        None => usize::MAX,
    };
    loop {
        let name = match dialogue.console.read_line(&seat.prompt())? {
            Line::Text(text) => check(text, widest, taken),
            Line::TooLong => Err(BadName::TooLong),
        };
        match name {
            Ok(name) => return Ok(name),
            Err(fault) => dialogue.say(format!("Try again: {fault}."))?,
        }
    }
}

pub fn check(text: &str, widest: usize, taken: &[String]) -> Result<String, BadName> {
    let name = tidy(text).ok_or(BadName::Blank)?;
    if width(&name) > widest {
        return Err(BadName::TooLong);
    }
    if taken.contains(&name) {
        return Err(BadName::Taken);
    }
    Ok(name)
}

/// Makes a name safe to show. A blank name gives `None`.
pub fn tidy(name: &str) -> Option<String> {
    let name = name.trim_start_matches('\u{feff}').trim();
    (!name.is_empty()).then(|| printable(name).into_owned())
}
