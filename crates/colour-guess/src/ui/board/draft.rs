//! What a player has entered but not yet played: the row in hand, and the colours struck off.

use std::collections::BTreeSet;

use crossterm::event::KeyCode;

use crate::rules::{Code, Colour, Rules, Violation};

/// Clears what has been entered, as in a shell. This is the character that ASCII gives it.
pub const CTRL_U: KeyCode = KeyCode::Char('\u{15}');

pub struct Draft {
    rules: Rules,
    slots: Vec<Slot>,
    /// One past the last slot when the row has just been filled.
    cursor: usize,
    /// Only a note: a colour that is struck off can still be played.
    struck: BTreeSet<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Hole,
    Placed(Colour),
    /// The peg is copied to the next row, and typing steps over it.
    Held(Colour),
}

/// Why a key did nothing.
pub enum Misstep {
    NotInPalette(char),
    EndOfRow,
    NothingToHold,
    HolesAreLeft,
    BreaksRule(Violation),
}

impl Slot {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Slot::Hole => None,
            Slot::Placed(colour) | Slot::Held(colour) => Some(colour),
        }
    }

    pub fn is_held(self) -> bool {
        matches!(self, Slot::Held(_))
    }
}

impl Draft {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            slots: vec![Slot::Hole; rules.length()],
            cursor: 0,
            struck: BTreeSet::new(),
        }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_struck(&self, colour: Colour) -> bool {
        self.struck.contains(&colour)
    }

    pub fn colour_for(&self, letter: char) -> Result<Colour, Misstep> {
        let alphabet = self.rules.alphabet();
        alphabet
            .by_letter(letter)
            .filter(|&colour| alphabet.contains(colour))
            .ok_or(Misstep::NotInPalette(letter))
    }

    pub fn guess(&self) -> Result<Code, Misstep> {
        let pegs: Option<Vec<Colour>> = self.slots.iter().map(|slot| slot.colour()).collect();
        let pegs = pegs.ok_or(Misstep::HolesAreLeft)?;
        self.rules.code(&pegs).map_err(Misstep::BreaksRule)
    }

    pub fn edit(&mut self, key: KeyCode) -> Result<(), Misstep> {
        match key {
            CTRL_U => self.start_again(),
            KeyCode::Char(' ') => self.toggle_hold(self.cursor)?,
            KeyCode::Char(letter) => self.place(self.colour_for(letter)?)?,
            KeyCode::Left => self.move_to(self.cursor.saturating_sub(1)),
            KeyCode::Right => self.move_to(self.cursor + 1),
            KeyCode::Home => self.move_to(0),
            KeyCode::End => self.move_to(self.slots.len()),
            KeyCode::Up | KeyCode::Down => self.change_colour(key),
            KeyCode::Backspace => self.take_back(),
            KeyCode::Delete => self.take_out(),
            _ => {}
        }
        Ok(())
    }

    /// Strikes a colour off, or puts it back if it was struck.
    pub fn strike(&mut self, colour: Colour) {
        if !self.struck.remove(&colour) {
            self.struck.insert(colour);
        }
    }

    /// Takes out every peg that is not held, as at the start of a new row.
    pub fn start_again(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| !slot.is_held()) {
            *slot = Slot::Hole;
        }
        self.cursor = self.first_free_place(0);
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.slots.len() - 1);
    }

    /// Puts a peg at the cursor, and moves on to the next place that is not held.
    fn place(&mut self, colour: Colour) -> Result<(), Misstep> {
        let slot = self.slots.get_mut(self.cursor).ok_or(Misstep::EndOfRow)?;
        *slot = Slot::Placed(colour);
        self.cursor = self.first_free_place(self.cursor + 1);
        Ok(())
    }

    /// Down goes down the palette and Up goes up it, past the colours that are struck off.
    fn change_colour(&mut self, key: KeyCode) {
        self.move_to(self.cursor);
        let palette = self.rules.alphabet().colours();
        let mut choices: Vec<Colour> = palette.filter(|&colour| !self.is_struck(colour)).collect();
        if key == KeyCode::Up {
            choices.reverse();
        }
        let present = choices
            .iter()
            .position(|&choice| Some(choice) == self.colour_at_cursor());
        let next = present.map_or(0, |index| (index + 1) % choices.len());
        if let Some(&colour) = choices.get(next) {
            self.slots[self.cursor] = Slot::Placed(colour);
        }
    }

    /// Takes out the peg at the cursor, or else the nearest one before it that is not held.
    fn take_back(&mut self) {
        if self.colour_at_cursor().is_none() {
            let is_loose = |slot: &Slot| matches!(slot, Slot::Placed(_));
            let Some(place) = self.slots[..self.cursor].iter().rposition(is_loose) else {
                return;
            };
            self.cursor = place;
        }
        self.take_out();
    }

    fn take_out(&mut self) {
        if let Some(slot) = self.slots.get_mut(self.cursor) {
            *slot = Slot::Hole;
        }
    }

    pub fn toggle_hold(&mut self, place: usize) -> Result<(), Misstep> {
        self.slots[place] = match self.slots.get(place) {
            Some(&Slot::Placed(colour)) => Slot::Held(colour),
            Some(&Slot::Held(colour)) => Slot::Placed(colour),
            Some(Slot::Hole) | None => return Err(Misstep::NothingToHold),
        };
        Ok(())
    }

    /// Holds a peg of an earlier row, in its place.
    pub fn hold(&mut self, place: usize, colour: Colour) {
        self.slots[place] = Slot::Held(colour);
        self.cursor = self.first_free_place(self.cursor);
    }

    fn colour_at_cursor(&self) -> Option<Colour> {
        self.slots.get(self.cursor)?.colour()
    }

    fn first_free_place(&self, start: usize) -> usize {
        (start..self.slots.len())
            .find(|&place| !self.slots[place].is_held())
            .unwrap_or(self.slots.len())
    }
}

/// A name or a secret is edited only at its end.
pub fn edit_text(text: &mut String, key: KeyCode) {
    match key {
        CTRL_U => text.clear(),
        KeyCode::Char(character) => text.push(character),
        KeyCode::Backspace => _ = text.pop(),
        _ => {}
    }
}
