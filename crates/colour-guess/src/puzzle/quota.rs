//! The counting behind a deduction.
//!
//! A row's Blacks are a [`Quota`]: so many of "the first peg is Red", "the second is Tan" and so on
//! are true. So are its Blacks and Whites together, over "there is a Red", "there is a second Red"
//! and so on.

use std::cmp::Ordering;

use super::Notes;
use crate::rules::{Colour, Turn};
use crate::solver::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Rows are numbered from 1, as the guesses of a game are.
    pub number: usize,
    pub turn: Turn,
}

/// Which of a reply's marks are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Black,
    /// Black and White together: the pegs of a right colour, wherever they stand.
    Right,
}

/// The facts that follow, or `None` if the notes are impossible.
pub(super) type Conclusion = Option<Vec<Fact>>;

/// Exactly `score` of some facts are true. The notes sort them into three kinds.
pub struct Quota {
    pub score: usize,
    pub sure: Vec<Fact>,
    pub open: Vec<Fact>,
    pub ruled_out: Vec<Fact>,
}

/// `count` cannot be above `most`. If it is level with it, `then` follows.
pub(super) fn limit(count: usize, most: usize, then: impl FnOnce() -> Vec<Fact>) -> Conclusion {
    match count.cmp(&most) {
        Ordering::Less => Some(Vec::new()),
        Ordering::Equal => Some(then()),
        Ordering::Greater => None,
    }
}

/// What some rows, and the colours that are sure, ask of the secret's pegs.
pub struct Demand {
    /// They take this many if every peg that can serve more than one row is there.
    pub pegs: usize,
    /// An open peg is here once for each row, after the first, that it would score in.
    pub shared: Vec<Fact>,
    /// These open pegs would score in none of the rows.
    pub(super) unwanted: Vec<Fact>,
}

impl Demand {
    /// There is none if a row needs nothing, since that adds nothing to an argument but words.
    pub fn of(rows: &[Row], notes: &Notes) -> Option<Self> {
        let all = Quota::of_all_pegs(notes);
        let (mut needed, mut wanted, mut shared) = (all.sure.len(), Vec::new(), Vec::new());
        for quota in rows.iter().map(|row| row.quota(Marks::Right, notes)) {
            needed += Some(quota.needs()).filter(|&needs| needs > 0)?;
            shared.extend(quota.open.iter().filter(|&fact| wanted.contains(fact)));
            wanted.extend(quota.open);
        }
        Some(Self {
            pegs: needed.saturating_sub(shared.len()),
            shared,
            unwanted: without(&all.open, &wanted),
        })
    }

    /// No colour has more unwanted pegs than there are pegs to spare.
    pub(super) fn limits(&self, notes: &Notes) -> Vec<Fact> {
        let Some(spare) = notes.rules().length().checked_sub(self.pegs) else {
            return Vec::new();
        };
        let one_too_many = |colour| {
            let mut unwanted = self.unwanted.iter().filter(|peg| peg.colour() == colour);
            unwanted.nth(spare).copied()
        };
        denied(&notes.colours().filter_map(one_too_many).collect::<Vec<_>>())
    }
}

impl Row {
    pub fn quota(self, marks: Marks, notes: &Notes) -> Quota {
        let Turn { guess, reply } = self.turn;
        match marks {
            Marks::Black => {
                let facts = notes
                    .places()
                    .map(|place| Fact::At(guess.peg(place), place));
                Quota::new(reply.black, facts, notes)
            }
            Marks::Right => {
                let pegs = |colour| each_peg(colour, guess.count_of(colour));
                let facts = guess.colours().flat_map(pegs);
                Quota::new(reply.black + reply.white, facts, notes)
            }
        }
    }

    /// Names a colour for each White that is sure: it is there, and cannot be where the row has it.
    pub fn sure_whites(self, notes: &Notes) -> Vec<Colour> {
        let whites = |colour| {
            let blacks = self.places_open_to(colour, notes).len();
            vec![colour; self.sure_matches(colour, notes).saturating_sub(blacks)]
        };
        self.turn.guess.colours().flat_map(whites).collect()
    }

    /// If the sure Whites are all that the row has, `then` follows for each of its other colours.
    pub(super) fn without_more_whites(
        self,
        notes: &Notes,
        then: impl Fn(Colour) -> Vec<Fact>,
    ) -> Conclusion {
        let whites = self.sure_whites(notes);
        limit(whites.len(), self.turn.reply.white, || {
            let colours = self.turn.guess.colours();
            let others = colours.filter(|colour| !whites.contains(colour));
            others.flat_map(then).collect()
        })
    }

    /// The most that the row's other colours can score.
    pub fn most_right_without(self, colour: Colour, notes: &Notes) -> usize {
        let guess = self.turn.guess;
        let others = guess.colours().filter(|&other| other != colour);
        others
            .map(|other| notes.most(other).min(guess.count_of(other)))
            .sum()
    }

    pub(super) fn sure_matches(self, colour: Colour, notes: &Notes) -> usize {
        notes.least(colour).min(self.turn.guess.count_of(colour))
    }

    /// Where the row has this colour, and could earn a Black with it.
    pub(super) fn places_open_to(self, colour: Colour, notes: &Notes) -> Vec<usize> {
        let places = notes.places_for(colour);
        places
            .filter(|&place| self.turn.guess.peg(place) == colour)
            .collect()
    }
}

impl Quota {
    fn new(score: usize, facts: impl Iterator<Item = Fact>, notes: &Notes) -> Self {
        let mut quota = Self {
            score,
            sure: Vec::new(),
            open: Vec::new(),
            ruled_out: Vec::new(),
        };
        for fact in facts {
            if notes.show(fact) {
                quota.sure.push(fact);
            } else if fact.opposites().iter().any(|&other| notes.show(other)) {
                quota.ruled_out.push(fact);
            } else {
                quota.open.push(fact);
            }
        }
        quota
    }

    /// The secret is a quota too: it has exactly as many pegs as places.
    pub fn of_all_pegs(notes: &Notes) -> Self {
        let pegs = |colour| each_peg(colour, notes.most(colour).max(notes.least(colour)));
        Self::new(
            notes.rules().length(),
            notes.colours().flat_map(pegs),
            notes,
        )
    }

    /// How many of the open facts are true.
    pub fn needs(&self) -> usize {
        self.score.saturating_sub(self.sure.len())
    }

    /// Whatever this quota needs beyond the other's must come from facts that the other lacks.
    pub(super) fn outscoring(self, other: &Self) -> Conclusion {
        let own = without(&self.open, &other.open);
        limit(self.needs(), other.needs() + own.len(), || {
            [own, denied(&without(&other.open, &self.open))].concat()
        })
    }

    pub(super) fn all_needed(self) -> Conclusion {
        limit(self.needs(), self.open.len(), || self.open)
    }
}

/// That there is a first peg of the colour, a second, and so on.
fn each_peg(colour: Colour, pegs: usize) -> impl Iterator<Item = Fact> {
    (1..=pegs).map(move |count| Fact::AtLeast(count, colour))
}

pub(super) fn denied(facts: &[Fact]) -> Vec<Fact> {
    facts.iter().flat_map(|fact| fact.opposites()).collect()
}

fn without(facts: &[Fact], others: &[Fact]) -> Vec<Fact> {
    let kept = facts.iter().filter(|fact| !others.contains(fact));
    kept.copied().collect()
}
