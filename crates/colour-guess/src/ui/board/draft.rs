//! What a player has entered but not yet played: the row in hand, with its marks.

use term_util::Key;

use super::marks::Marks;
use crate::rules::{Code, Colour, Rules, Violation};

pub struct Draft {
    rules: Rules,
    slots: Vec<Slot>,
    /// One past the last slot when the row has just been filled.
    cursor: usize,
    /// The colours that have been typed one after another, since any other change to the row.
    typed: Vec<Colour>,
    /// One of those letters found no hole, or was no colour, so the row may not be what was meant.
    has_lost_a_letter: bool,
    pub marks: Marks,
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
    LostLetter,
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
            typed: Vec::new(),
            has_lost_a_letter: false,
            marks: Marks::new(rules),
        }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn colour_for(&self, letter: char) -> Result<Colour, Misstep> {
        let alphabet = self.rules.alphabet();
        alphabet
            .by_letter(letter)
            .filter(|&colour| alphabet.contains(colour))
            .ok_or(Misstep::NotInPalette(letter))
    }

    /// A row that lost a letter is refused once, since whoever typed it may not have been looking.
    pub fn guess(&mut self) -> Result<Code, Misstep> {
        let has_lost_a_letter = self.has_lost_a_letter;
        self.forget_typing();
        let pegs: Option<Vec<Colour>> = self.slots.iter().map(|slot| slot.colour()).collect();
        let pegs = pegs.ok_or(Misstep::HolesAreLeft)?;
        if has_lost_a_letter {
            return Err(Misstep::LostLetter);
        }
        self.rules.code(&pegs).map_err(Misstep::BreaksRule)
    }

    pub fn edit(&mut self, key: Key) -> Result<(), Misstep> {
        match key {
            Key::Ctrl('u') => self.start_again(),
            Key::Char(' ') => self.toggle_hold(self.cursor)?,
            Key::Char(letter) => self.type_letter(letter)?,
            Key::Left => self.move_to(self.cursor.saturating_sub(1)),
            Key::Right => self.move_to(self.cursor + 1),
            Key::Home => self.move_to(0),
            Key::End => self.move_to(self.slots.len()),
            Key::Up | Key::Down => self.change_colour(key),
            Key::Backspace => self.take_back(),
            Key::Delete => self.take_out(),
            _ => {}
        }
        Ok(())
    }

    /// Takes out every peg that is not held, as at the start of a new row.
    pub fn start_again(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| !slot.is_held()) {
            *slot = Slot::Hole;
        }
        self.cursor = self.first_free_place(0);
        self.forget_typing();
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.slots.len() - 1);
        self.forget_typing();
    }

    /// A whole combination is the row, whatever was held and wherever the cursor stood.
    fn type_letter(&mut self, letter: char) -> Result<(), Misstep> {
        let placed = self.colour_for(letter).and_then(|colour| {
            self.typed.push(colour);
            self.place(colour)
        });
        match placed {
            Err(Misstep::NotInPalette(_)) if !letter.is_alphanumeric() => {}
            Err(Misstep::NotInPalette(_)) => {
                self.typed.clear();
                self.has_lost_a_letter = true;
            }
            _ if self.typed.len() == self.slots.len() => {
                self.fill_with_typed();
                return Ok(());
            }
            Err(_) => self.has_lost_a_letter = true,
            Ok(()) => {}
        }
        placed
    }

    fn fill_with_typed(&mut self) {
        for (slot, &colour) in self.slots.iter_mut().zip(&self.typed) {
            if *slot != Slot::Held(colour) {
                *slot = Slot::Placed(colour);
            }
        }
        self.cursor = self.slots.len();
        self.has_lost_a_letter = false;
    }

    pub fn forget_typing(&mut self) {
        self.typed.clear();
        self.has_lost_a_letter = false;
    }

    /// Puts a peg at the cursor, and moves on to the next place that is not held.
    fn place(&mut self, colour: Colour) -> Result<(), Misstep> {
        let slot = self.slots.get_mut(self.cursor).ok_or(Misstep::EndOfRow)?;
        *slot = Slot::Placed(colour);
        self.cursor = self.first_free_place(self.cursor + 1);
        Ok(())
    }

    /// Down goes down the palette and Up goes up it, past the colours that are struck off.
    fn change_colour(&mut self, key: Key) {
        self.move_to(self.cursor);
        let palette = self.rules.alphabet().colours();
        let mut choices: Vec<Colour> = palette
            .filter(|&colour| !self.marks.is_struck_from(self.cursor, colour))
            .collect();
        if key == Key::Up {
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
        self.forget_typing();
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

    pub fn put(&mut self, place: usize, colour: Colour) {
        self.move_to(place);
        self.slots[place] = Slot::Placed(colour);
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
