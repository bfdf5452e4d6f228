//! Looks for combinations that fit some replies and some facts, without listing every code.
//!
//! It reasons as a player does. Black and White together depend only on how many pegs there are
//! of each colour, so it first picks those counts, of which there are a few thousand at most.
//! Then it arranges the pegs, and gives up on an arrangement as soon as the Blacks cannot come out.

use super::Fact;
use crate::rules::{Colour, MOST_COLOURS, Rules, Turn};

/// How many pegs there are of each colour, by its index.
type Counts = [usize; MOST_COLOURS];

#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub rules: Rules,
    pub turns: &'a [Turn],
    pub facts: &'a [Fact],
}

impl<'a> Evidence<'a> {
    pub(super) fn of_turns(rules: Rules, turns: &'a [Turn]) -> Self {
        Self {
            rules,
            turns,
            facts: &[],
        }
    }

    pub(super) fn of_facts(rules: Rules, facts: &'a [Fact]) -> Self {
        Self {
            rules,
            turns: &[],
            facts,
        }
    }

    /// Whether every combination that fits the evidence bears the fact out.
    pub(super) fn proves(self, fact: Fact) -> bool {
        !fact
            .opposites()
            .into_iter()
            .any(|opposite| self.allows(opposite))
    }

    /// Whether some combination that fits the evidence bears the fact out.
    pub(super) fn allows(self, fact: Fact) -> bool {
        self.count_with(fact, 1) > 0
    }

    /// Whether the evidence and the fact together leave just one combination.
    pub(super) fn is_settled_by(self, fact: Fact) -> bool {
        self.count_with(fact, 2) == 1
    }

    pub(super) fn is_possible(self) -> bool {
        Search::run(self, 1) > 0
    }

    fn count_with(self, fact: Fact, enough: usize) -> usize {
        let facts = &[self.facts, &[fact]].concat();
        Search::run(Evidence { facts, ..self }, enough)
    }
}

/// A place, and the colours that the facts allow there.
struct Place {
    index: usize,
    colours: Vec<Colour>,
}

struct Search<'a> {
    evidence: Evidence<'a>,
    /// The counts of each turn's guess.
    guessed: Vec<Counts>,
    /// The counts being tried, less the pegs that have been placed.
    in_hand: Counts,
    /// For each turn, the Blacks that the pegs placed so far would earn.
    blacks: Vec<usize>,
    found: usize,
    enough: usize,
}

impl<'a> Search<'a> {
    /// Counts the combinations that fit, and stops at `enough`.
    fn run(evidence: Evidence<'a>, enough: usize) -> usize {
        let Evidence {
            rules,
            turns,
            facts,
        } = evidence;
        let colours: Vec<Colour> = rules.alphabet().colours().collect();
        let place = |index| {
            let is_allowed =
                |&colour: &Colour| facts.iter().all(|fact| fact.allows_peg(colour, index));
            Place {
                index,
                colours: colours.iter().copied().filter(is_allowed).collect(),
            }
        };
        let mut places: Vec<Place> = (0..rules.length()).map(place).collect();
        // A dead end shows soonest where there is least choice.
        places.sort_by_key(|place| place.colours.len());

        let mut guessed = vec![Counts::default(); turns.len()];
        for (counts, turn) in guessed.iter_mut().zip(turns) {
            for colour in turn.guess.pegs() {
                counts[colour.index()] += 1;
            }
        }
        let mut search = Self {
            evidence,
            guessed,
            in_hand: Counts::default(),
            blacks: vec![0; turns.len()],
            found: 0,
            enough,
        };
        search.pick_counts(&colours, rules.length(), &places);
        search.found
    }

    /// Tries every way to share `pegs` pegs among `colours`.
    fn pick_counts(&mut self, colours: &[Colour], pegs: usize, places: &[Place]) {
        let Some((&colour, later)) = colours.split_first() else {
            if pegs == 0 && self.counts_fit_the_replies() {
                self.arrange(places);
            }
            return;
        };
        let Evidence { rules, facts, .. } = self.evidence;
        let most = if rules.repeats() { pegs } else { pegs.min(1) };
        for count in 0..=most {
            if self.found < self.enough && facts.iter().all(|fact| fact.allows_count(count, colour))
            {
                self.in_hand[colour.index()] = count;
                self.pick_counts(later, pegs - count, places);
            }
        }
    }

    fn counts_fit_the_replies(&self) -> bool {
        let mut turns = self.evidence.turns.iter().zip(&self.guessed);
        turns.all(|(turn, guessed)| {
            let shared = guessed
                .iter()
                .zip(&self.in_hand)
                .map(|(theirs, ours)| theirs.min(ours));
            shared.sum::<usize>() == turn.reply.black + turn.reply.white
        })
    }

    /// Tries every way to put the pegs in hand into `places`.
    fn arrange(&mut self, places: &[Place]) {
        let mut turns = self.evidence.turns.iter().zip(&self.blacks);
        if !turns
            .all(|(turn, &so_far)| (so_far..=so_far + places.len()).contains(&turn.reply.black))
        {
            return;
        }
        let Some((place, later)) = places.split_first() else {
            self.found += 1;
            return;
        };
        for &colour in &place.colours {
            if self.found < self.enough && self.in_hand[colour.index()] > 0 {
                self.in_hand[colour.index()] -= 1;
                self.blacks_earned_by(colour, place)
                    .for_each(|blacks| *blacks += 1);
                self.arrange(later);
                self.blacks_earned_by(colour, place)
                    .for_each(|blacks| *blacks -= 1);
                self.in_hand[colour.index()] += 1;
            }
        }
    }

    /// The tallies of the turns whose guess has this colour in this place.
    fn blacks_earned_by(
        &mut self,
        colour: Colour,
        place: &Place,
    ) -> impl Iterator<Item = &mut usize> {
        let turns = self.evidence.turns.iter().zip(&mut self.blacks);
        turns
            .filter(move |(turn, _)| turn.guess.peg(place.index) == colour)
            .map(|(_, blacks)| blacks)
    }
}
