//! What a poor guess lost by, where too many combinations were left to show them.
//!
//! Some kinds of waste are far more common in poor guesses than in perfect ones. One is blamed only
//! if the repair and the best guess both have less of it.

use super::evidence::Fact;
use super::facts::{colours_by_place, proof_of};
use super::rating::{Choice, Judge};
use super::repair::Repair;
use crate::rules::{Code, Colour, Turn, turns_against};
use crate::solver::Position;

/// Guesses and their replies are numbered from 1, and places from 0. A `proof` lists replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// All that the guess lost was its chance to win at once, which this earlier turn had ruled out.
    DidNotFit { number: usize, earlier: Turn },
    /// Every combination that was left gives it the same reply.
    OneReply,
    /// It has a colour that is in no place.
    Absent { colour: Colour, proof: Vec<usize> },
    /// Its peg in this place was known to be right.
    Settled { place: usize, proof: Vec<usize> },
    /// It has no colour of this earlier guess, which had at least half of its pegs right.
    DroppedLead { number: usize },
    /// It has too few different colours.
    Repeated,
    /// Of the colours that no earlier guess had, it brings in too few.
    FewNew { brought_in: usize, untried: usize },
}

/// There may be none that holds.
pub(super) fn reason(judge: &Judge<'_>, played: Choice, repair: Option<Repair>) -> Option<Reason> {
    let position = judge.position;
    if let Some((number, earlier)) = turns_against(&position.turns, played.guess).next() {
        let only_a_win_counts = judge.tries_left == 1 || position.count() == 1;
        if played.grouping.groups == 1 && !only_a_win_counts {
            return Some(Reason::OneReply);
        }
        if only_a_win_counts || position.count() == 2 {
            return Some(Reason::DidNotFit { number, earlier });
        }
    }
    let comparison = Comparison {
        position,
        played: played.guess,
        repaired: repair?.choice.guess,
        best: judge.advice.guess,
        places: colours_by_place(position.rules, &position.turns),
    };
    comparison.waste()
}

struct Comparison<'a> {
    position: &'a Position,
    played: Code,
    repaired: Code,
    best: Code,
    /// Each place can still hold these colours.
    places: Vec<Vec<Colour>>,
}

impl Comparison<'_> {
    /// The plainest kind comes first.
    fn waste(&self) -> Option<Reason> {
        let Position { rules, turns, .. } = self.position;
        let played = self.played;
        if let Some(colour) = self.mended(|guess| self.absent_pegs(guess)) {
            let proof = proof_of(Fact::Exactly(0, colour), *rules, turns);
            return Some(Reason::Absent { colour, proof });
        }
        if let Some(place) = self.mended(|guess| self.settled_places(guess)) {
            let proof = proof_of(Fact::At(played.peg(place), place), *rules, turns);
            return Some(Reason::Settled { place, proof });
        }
        if let Some(number) = self.mended(|guess| self.dropped_leads(guess)) {
            return Some(Reason::DroppedLead { number });
        }
        if self.both_have_more(|_| true) {
            return Some(Reason::Repeated);
        }
        let is_new = |colour| turns.iter().all(|turn| turn.guess.count_of(colour) == 0);
        self.both_have_more(is_new).then(|| Reason::FewNew {
            brought_in: played.colours().filter(|&colour| is_new(colour)).count(),
            untried: (rules.alphabet().colours())
                .filter(|&colour| is_new(colour))
                .count(),
        })
    }

    /// Gives a fault that the repair takes away, if it has fewer and the best guess has none.
    fn mended<T: Copy + PartialEq>(&self, faults: impl Fn(Code) -> Vec<T>) -> Option<T> {
        let (had, kept) = (faults(self.played), faults(self.repaired));
        let count = |faults: &[T], fault| faults.iter().filter(|&&each| each == fault).count();
        let is_mended = |&fault: &T| count(&kept, fault) < count(&had, fault);
        let has_less = kept.len() < had.len() && faults(self.best).is_empty();
        had.iter().copied().rfind(is_mended).filter(|_| has_less)
    }

    /// Tells whether the repair and the best guess both have more such colours. One that is absent
    /// tests nothing, and does not count for them.
    fn both_have_more(&self, is_such: impl Fn(Colour) -> bool) -> bool {
        let played = self.played.colours().filter(|&each| is_such(each)).count();
        let is_tested = |&colour: &Colour| is_such(colour) && !self.is_absent(colour);
        [self.repaired, self.best]
            .iter()
            .all(|better| better.colours().filter(is_tested).count() > played)
    }

    fn is_absent(&self, colour: Colour) -> bool {
        !self.places.iter().any(|each| each.contains(&colour))
    }

    fn absent_pegs(&self, guess: Code) -> Vec<Colour> {
        guess.pegs().filter(|&peg| self.is_absent(peg)).collect()
    }

    fn settled_places(&self, guess: Code) -> Vec<usize> {
        let is_settled = |&place: &usize| self.places[place] == [guess.peg(place)];
        (0..guess.length()).filter(is_settled).collect()
    }

    fn dropped_leads(&self, guess: Code) -> Vec<usize> {
        let is_dropped = |&(_, turn): &(usize, &Turn)| {
            2 * (turn.reply.black + turn.reply.white) >= guess.length()
                && guess.pegs().all(|peg| turn.guess.count_of(peg) == 0)
        };
        let dropped = (1..).zip(&self.position.turns).filter(is_dropped);
        dropped.map(|(number, _)| number).collect()
    }
}
