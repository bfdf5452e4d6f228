//! What each key does while someone is guessing.
//!
//! A player's own symbols may be any letters and digits, so every command has a key that is
//! neither.

use std::collections::BTreeSet;

use term_util::printable;

use super::draft::{Draft, Slot};
use super::keys::Key;
use super::request::{Interruption, Request};
use crate::rules::{Colour, Rules};
use crate::session::{Action, Contest, Session};
use crate::ui::{instructions, wording};

const HOW_TO_HOLD: &str = "Move to a peg with the arrows. Space then holds it for the next row.";
const HOLES_ARE_LEFT: &str = "Fill every hole first. A letter places a peg.";
const END_OF_ROW: &str =
    "That is the end of the row. Enter makes the guess, and Backspace takes a peg out.";

pub struct Guessing {
    rules: Rules,
    pub draft: Draft,
    /// Striking a colour off is only a note: it can still be played.
    pub struck: BTreeSet<Colour>,
    /// Clues and hints are given by turns.
    pub next_help: Help,
    /// The hint for this row is kept, so that asking again costs no second search.
    pub hint: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Clue,
    Hint,
}

impl Guessing {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            draft: Draft::new(rules.length()),
            struck: BTreeSet::new(),
            next_help: Help::Clue,
            hint: None,
        }
    }

    pub fn start_next_row(&mut self) {
        self.draft.start_again();
        self.next_help = Help::Clue;
        self.hint = None;
    }

    pub fn press(&mut self, key: Key) -> Option<Request> {
        match key {
            Key::Character(' ') => return self.hold(),
            Key::Character('-') => {
                return Some(Request::Interrupt(Interruption::AskingWhichToStrike));
            }
            Key::Character('?') => return Some(self.ask_for_help()),
            Key::Character(letter) => return self.place(letter),
            Key::Enter => return Some(self.guess()),
            Key::Escape => return Some(Request::Interrupt(Interruption::AskingToGiveUp)),
            Key::Left => self.draft.move_to(self.draft.cursor().saturating_sub(1)),
            Key::Right => self.draft.move_to(self.draft.cursor() + 1),
            Key::Home => self.draft.move_to(0),
            Key::End => self.draft.move_to(self.rules.length()),
            Key::Up | Key::Down => self.cycle(key),
            Key::Backspace => self.draft.take_back(),
            Key::Delete => self.draft.take_out(),
            Key::ClearAll => self.draft.start_again(),
            Key::Tab | Key::PageUp | Key::PageDown => {}
        }
        None
    }

    /// Strikes a colour off, or puts it back if it was struck.
    pub fn strike(&mut self, letter: char) -> Option<Request> {
        let Some(colour) = self.colour_for(letter) else {
            return Some(Request::notice(not_in_palette(letter)));
        };
        if !self.struck.remove(&colour) {
            self.struck.insert(colour);
        }
        None
    }

    fn place(&mut self, letter: char) -> Option<Request> {
        match self.colour_for(letter) {
            Some(_) if self.draft.at_cursor().is_none() => Some(Request::notice(END_OF_ROW)),
            Some(colour) => {
                self.draft.place(colour);
                None
            }
            None if letter.eq_ignore_ascii_case(&'q') => self.press(Key::Escape),
            None => Some(Request::notice(not_in_palette(letter))),
        }
    }

    /// Down goes down the palette and Up goes up it, past the colours that are struck off.
    fn cycle(&mut self, key: Key) {
        let palette = self.rules.alphabet().colours();
        let mut choices: Vec<Colour> = palette
            .filter(|colour| !self.struck.contains(colour))
            .collect();
        if key == Key::Up {
            choices.reverse();
        }
        self.draft.cycle(&choices);
    }

    fn hold(&mut self) -> Option<Request> {
        if self.draft.at_cursor().and_then(Slot::colour).is_none() {
            return Some(Request::notice(HOW_TO_HOLD));
        }
        self.draft.toggle_hold();
        None
    }

    fn guess(&self) -> Request {
        let Some(pegs) = self.draft.pegs() else {
            return Request::notice(HOLES_ARE_LEFT);
        };
        match self.rules.code(&pegs) {
            Ok(guess) => Request::Apply(Action::Guess(guess)),
            Err(violation) => Request::notice(format!("Not counted: {violation}.")),
        }
    }

    fn ask_for_help(&mut self) -> Request {
        match (self.next_help, &self.hint) {
            (Help::Clue, _) => Request::Apply(Action::Clue),
            (Help::Hint, None) => Request::Interrupt(Interruption::SeekingHint),
            (Help::Hint, Some(hint)) => {
                self.next_help = Help::Clue;
                Request::Tell(hint.clone())
            }
        }
    }

    fn colour_for(&self, letter: char) -> Option<Colour> {
        let alphabet = self.rules.alphabet();
        alphabet
            .by_letter(letter)
            .filter(|&colour| alphabet.contains(colour))
    }
}

pub fn invitation(session: &Session) -> String {
    let name = &session.guesser().name;
    let announcement = wording::announcement(session.game());
    let repeats = instructions::repeats(session.settings().rules);
    let evil = match session.settings().contest {
        Contest::Evil => " I keep changing it, but I never lie.",
        _ => "",
    };
    format!(
        "{name}, you {announcement}{evil} {repeats} A Black is a right colour in the right \
         place, and a White is one in the wrong place."
    )
}

fn not_in_palette(letter: char) -> String {
    format!(
        "'{}' is not in the palette.",
        printable(&letter.to_string())
    )
}
