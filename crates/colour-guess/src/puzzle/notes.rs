//! A player's pencil notes: which colours each place can still hold, and the least and the most
//! pegs of each colour.
//!
//! A step may cite whatever the notes show, so they work out nothing that a reader is not told.

use crate::rules::{Code, Colour, LONGEST, MOST_COLOURS, Rules};
use crate::solver::Fact;

/// Under a supposition notes may contradict themselves, and then they allow no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    rules: Rules,
    /// Each place has a bit for each colour that it can hold.
    places: [u16; LONGEST],
    least: [usize; MOST_COLOURS],
    most: [usize; MOST_COLOURS],
}

impl Notes {
    pub fn blank(rules: Rules) -> Self {
        let every_colour = rules.alphabet().colours().map(bit).sum();
        Self {
            rules,
            places: [every_colour; LONGEST],
            least: [0; MOST_COLOURS],
            most: [if rules.repeats() { rules.length() } else { 1 }; MOST_COLOURS],
        }
    }

    /// The tightest notes that allow all of these codes.
    pub(super) fn around(rules: Rules, codes: &[Code]) -> Self {
        let mut notes = Self {
            rules,
            places: [0; LONGEST],
            least: [rules.length(); MOST_COLOURS],
            most: [0; MOST_COLOURS],
        };
        for &code in codes {
            for (place, colour) in code.pegs().enumerate() {
                notes.places[place] |= bit(colour);
            }
            for (index, count) in counts(code).into_iter().enumerate() {
                notes.least[index] = notes.least[index].min(count);
                notes.most[index] = notes.most[index].max(count);
            }
        }
        notes
    }

    pub fn allow(&self, code: Code) -> bool {
        let is_in_bounds = |(index, count)| (self.least[index]..=self.most[index]).contains(&count);
        (0..code.length()).all(|place| self.can_hold(place, code.peg(place)))
            && counts(code).into_iter().enumerate().all(is_in_bounds)
    }

    /// Writes the facts down. A colour whose pegs are all placed is struck from the other places.
    pub fn with(self, facts: &[Fact]) -> Self {
        self.stages(facts).last().unwrap_or(self)
    }

    /// Supposes one fact, or that a place holds one of several colours.
    pub fn supposing(self, choices: &[Fact]) -> Self {
        let [Fact::At(_, place), _, ..] = *choices else {
            return self.with(choices);
        };
        let others = self
            .colours()
            .filter(|&colour| !choices.contains(&Fact::At(colour, place)));
        self.with(&Vec::from_iter(
            others.map(|colour| Fact::NotAt(colour, place)),
        ))
    }

    /// Gives the notes with just the facts written down, and then after each round of striking.
    pub fn stages(mut self, facts: &[Fact]) -> impl Iterator<Item = Self> + use<> {
        facts.iter().for_each(|&fact| self.write(fact));
        std::iter::successors(Some(self), |notes| {
            Some(notes.without_used_colours()).filter(|next| next != notes)
        })
    }

    /// Takes in a player's own marks. Whoever strikes a colour from places sees how many are left.
    pub fn with_marks(self, marks: &[Fact]) -> Self {
        let mut notes = self.with(marks);
        for &mark in marks {
            if let Fact::NotAt(colour, _) = mark {
                let places = notes.places_for(colour).count();
                notes.write(Fact::FewerThan(places + 1, colour));
            }
        }
        notes
    }

    fn without_used_colours(self) -> Self {
        let mut notes = self;
        for colour in self.colours() {
            if self.placed(colour) >= self.most(colour) {
                for place in self.places() {
                    if self.peg(place) != Some(colour) {
                        notes.write(Fact::NotAt(colour, place));
                    }
                }
            }
        }
        notes
    }

    fn write(&mut self, fact: Fact) {
        match fact {
            Fact::At(colour, place) => self.places[place] &= bit(colour),
            Fact::NotAt(colour, place) => self.places[place] &= !bit(colour),
            Fact::AtLeast(count, colour) => {
                self.least[colour.index()] = self.least[colour.index()].max(count);
            }
            Fact::FewerThan(count, colour) => {
                self.most[colour.index()] = self.most[colour.index()].min(count - 1);
                if count == 1 {
                    self.places()
                        .for_each(|place| self.write(Fact::NotAt(colour, place)));
                }
            }
            Fact::Exactly(count, colour) => {
                self.write(Fact::AtLeast(count, colour));
                self.write(Fact::FewerThan(count + 1, colour));
            }
        }
    }

    pub fn show(&self, fact: Fact) -> bool {
        match fact {
            Fact::At(colour, place) => self.peg(place) == Some(colour),
            Fact::NotAt(colour, place) => !self.can_hold(place, colour),
            Fact::AtLeast(count, colour) => self.least(colour) >= count,
            Fact::FewerThan(count, colour) => self.most(colour) < count,
            Fact::Exactly(count, colour) => {
                self.least(colour) == count && self.most(colour) == count
            }
        }
    }

    /// Everything that the notes show.
    pub(super) fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for colour in self.colours() {
            facts.push(Fact::AtLeast(self.least(colour), colour));
            facts.push(Fact::FewerThan(self.most(colour) + 1, colour));
            let struck = self.places().filter(|&place| !self.can_hold(place, colour));
            facts.extend(struck.map(|place| Fact::NotAt(colour, place)));
        }
        facts
    }

    /// Everything that the notes neither show nor rule out.
    pub(super) fn open_facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for colour in self.colours() {
            for count in self.least(colour) + 1..=self.most(colour) {
                facts.extend([Fact::FewerThan(count, colour), Fact::AtLeast(count, colour)]);
            }
            for place in self.places_for(colour) {
                if self.peg(place).is_none() {
                    facts.extend([Fact::At(colour, place), Fact::NotAt(colour, place)]);
                }
            }
        }
        facts
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn can_hold(&self, place: usize, colour: Colour) -> bool {
        self.places[place] & bit(colour) != 0
    }

    pub fn least(&self, colour: Colour) -> usize {
        self.least[colour.index()].max(self.placed(colour))
    }

    pub fn most(&self, colour: Colour) -> usize {
        self.most[colour.index()]
    }

    /// The colour of a place, once it has only one left.
    pub fn peg(&self, place: usize) -> Option<Colour> {
        let colours = self.places[place];
        let index = colours.trailing_zeros() as usize;
        (colours.count_ones() == 1).then(|| self.rules.alphabet().colour(index))
    }

    pub fn answer(&self) -> Option<Code> {
        let pegs: Option<Vec<Colour>> = self.places().map(|place| self.peg(place)).collect();
        self.rules.code(&pegs?).ok()
    }

    pub fn places_for(&self, colour: Colour) -> impl Iterator<Item = usize> {
        self.places()
            .filter(move |&place| self.can_hold(place, colour))
    }

    pub fn placed(&self, colour: Colour) -> usize {
        self.places()
            .filter(|&place| self.places[place] == bit(colour))
            .count()
    }

    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.rules.length()
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        self.rules.alphabet().colours()
    }
}

fn bit(colour: Colour) -> u16 {
    1 << colour.index()
}

fn counts(code: Code) -> [usize; MOST_COLOURS] {
    let mut counts = [0; MOST_COLOURS];
    for colour in code.pegs() {
        counts[colour.index()] += 1;
    }
    counts
}
