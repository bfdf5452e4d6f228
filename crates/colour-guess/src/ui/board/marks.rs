//! What a player has marked of the colours. These are only notes: any colour can still be played.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::rules::{Colour, Rules};
use crate::solver::Fact;

#[derive(Clone, Copy)]
pub enum Mark {
    StruckOff,
    StruckFrom { place: usize },
    Present,
}

/// No colour is both present and struck from every place.
pub struct Marks {
    rules: Rules,
    struck_off: BTreeSet<Colour>,
    /// Places and colours. They are still there when a colour that was struck off is put back.
    struck_from: BTreeSet<(usize, Colour)>,
    present: BTreeSet<Colour>,
}

impl Marks {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            struck_off: BTreeSet::new(),
            struck_from: BTreeSet::new(),
            present: BTreeSet::new(),
        }
    }

    /// Makes the mark, or rubs it out if it is there.
    pub fn toggle(&mut self, mark: Mark, colour: Colour) {
        match mark {
            Mark::StruckOff if self.is_struck_off(colour) => self.put_back(colour),
            Mark::StruckOff => _ = self.struck_off.insert(colour),
            Mark::StruckFrom { place } => self.toggle_strike_from(place, colour),
            Mark::Present if self.is_present(colour) => _ = self.present.remove(&colour),
            Mark::Present => {
                self.put_back(colour);
                self.present.insert(colour);
            }
        }
        if self.is_struck_off(colour) {
            self.present.remove(&colour);
        }
    }

    /// Goes round from no mark, to struck off, to present.
    pub fn cycle(&mut self, colour: Colour) {
        if self.is_struck_off(colour) || self.is_present(colour) {
            self.toggle(Mark::Present, colour);
        } else {
            self.toggle(Mark::StruckOff, colour);
        }
    }

    fn toggle_strike_from(&mut self, place: usize, colour: Colour) {
        if self.struck_off.remove(&colour) {
            self.struck_from
                .extend(self.places().map(|place| (place, colour)));
        }
        if !self.struck_from.remove(&(place, colour)) {
            self.struck_from.insert((place, colour));
        }
    }

    fn put_back(&mut self, colour: Colour) {
        self.struck_off.remove(&colour);
        if self.is_struck_off(colour) {
            self.struck_from.retain(|&(_, struck)| struck != colour);
        }
    }

    pub fn is_struck_from(&self, place: usize, colour: Colour) -> bool {
        self.struck_off.contains(&colour) || self.struck_from.contains(&(place, colour))
    }

    fn is_struck_off(&self, colour: Colour) -> bool {
        self.places()
            .all(|place| self.is_struck_from(place, colour))
    }

    pub fn is_present(&self, colour: Colour) -> bool {
        self.present.contains(&colour)
    }

    /// What the player takes to be so.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for colour in self.rules.alphabet().colours() {
            let struck = self
                .places()
                .filter(|&place| self.is_struck_from(place, colour));
            facts.extend(struck.map(|place| Fact::NotAt(colour, place)));
            if self.is_present(colour) {
                facts.push(Fact::AtLeast(1, colour));
            }
        }
        facts
    }

    fn places(&self) -> Range<usize> {
        0..self.rules.length()
    }
}
