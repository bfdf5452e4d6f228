//! The row that the guesser is still filling.

use crate::rules::Colour;

pub struct Draft {
    slots: Vec<Slot>,
    /// The cursor is one past the last slot when the row has just been filled.
    cursor: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Hole,
    Placed(Colour),
    /// The peg is copied to the next row, and typing steps over it.
    Held(Colour),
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
    pub fn new(length: usize) -> Self {
        Self {
            slots: vec![Slot::Hole; length],
            cursor: 0,
        }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn at_cursor(&self) -> Option<Slot> {
        self.slots.get(self.cursor).copied()
    }

    /// Gives `None` while a hole is left.
    pub fn pegs(&self) -> Option<Vec<Colour>> {
        self.slots.iter().map(|slot| slot.colour()).collect()
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.slots.len() - 1);
    }

    /// Puts a peg at the cursor, and moves on to the next place that is not held.
    pub fn place(&mut self, colour: Colour) {
        if let Some(slot) = self.slots.get_mut(self.cursor) {
            *slot = Slot::Placed(colour);
            self.cursor = self.first_free_place(self.cursor + 1);
        }
    }

    /// Changes the peg at the cursor to the one that follows it in `choices`, going round.
    pub fn cycle(&mut self, choices: &[Colour]) {
        self.move_to(self.cursor);
        let slot = &mut self.slots[self.cursor];
        let present = choices
            .iter()
            .position(|&choice| Some(choice) == slot.colour());
        let next = present.map_or(0, |index| (index + 1) % choices.len());
        if let Some(&colour) = choices.get(next) {
            *slot = Slot::Placed(colour);
        }
    }

    /// Takes out the peg at the cursor, or else the nearest one before it that is not held.
    pub fn take_back(&mut self) {
        if self.at_cursor().and_then(Slot::colour).is_none() {
            let is_loose = |slot: &Slot| matches!(slot, Slot::Placed(_));
            let Some(place) = self.slots[..self.cursor].iter().rposition(is_loose) else {
                return;
            };
            self.cursor = place;
        }
        self.take_out();
    }

    pub fn take_out(&mut self) {
        if let Some(slot) = self.slots.get_mut(self.cursor) {
            *slot = Slot::Hole;
        }
    }

    pub fn toggle_hold(&mut self) {
        if let Some(slot) = self.slots.get_mut(self.cursor) {
            *slot = match *slot {
                Slot::Hole => Slot::Hole,
                Slot::Placed(colour) => Slot::Held(colour),
                Slot::Held(colour) => Slot::Placed(colour),
            };
        }
    }

    /// Takes out every peg that is not held, as at the start of a new row.
    pub fn start_again(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| !slot.is_held()) {
            *slot = Slot::Hole;
        }
        self.cursor = self.first_free_place(0);
    }

    fn first_free_place(&self, start: usize) -> usize {
        (start..self.slots.len())
            .find(|&place| !self.slots[place].is_held())
            .unwrap_or(self.slots.len())
    }
}
