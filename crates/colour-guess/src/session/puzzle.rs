//! A puzzle that is being solved, and how far its clues have come.

use std::vec;

use crate::puzzle::{Notes, Puzzle, Step};
use crate::rules::Colour;
use crate::solver::Fact;

pub struct PuzzleInPlay {
    puzzle: Puzzle,
    /// The steps that no clue has reached yet. They are not worked out until one is asked for.
    steps_left: Option<vec::IntoIter<Step>>,
    notes: Notes,
    clues_given: usize,
}

impl PuzzleInPlay {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            steps_left: None,
            notes: Notes::blank(puzzle.rules()),
            clues_given: 0,
            puzzle,
        }
    }

    /// Passes over any step that the player has already taken, by striking colours from places.
    /// Gives `None` once there is nothing left to tell.
    pub fn clue(&mut self, struck: &[(usize, Colour)]) -> Option<Step> {
        let strikes = struck
            .iter()
            .map(|&(place, colour)| Fact::NotAt(colour, place));
        let right_strikes: Vec<Fact> = strikes
            .filter(|strike| strike.is_true_of(self.puzzle.secret()))
            .collect();
        let steps = self
            .steps_left
            .get_or_insert_with(|| self.puzzle.working().into_iter());
        for step in steps {
            let known = self.notes.with(&right_strikes);
            self.notes = step.notes;
            if !step.facts.iter().all(|&fact| known.show(fact)) {
                self.clues_given += 1;
                return Some(step);
            }
        }
        None
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What the clues have established.
    pub fn notes(&self) -> Notes {
        self.notes
    }

    pub fn clues_given(&self) -> usize {
        self.clues_given
    }
}

#[test]
fn a_clue_passes_over_right_strikes_and_learns_nothing_from_wrong_ones() {
    let rules = crate::testing::rules(4, 8, true);
    let puzzle = Puzzle::new(rules, crate::puzzle::Grade::Easy, 7).unwrap();
    let steps = puzzle.working();
    let first_clue = |struck: &[(usize, Colour)]| {
        let step = PuzzleInPlay::new(puzzle.clone()).clue(struck);
        step.map(|step| step.facts)
    };
    let mut strikes: Vec<(usize, Colour)> = Vec::new();
    for colour in rules.alphabet().colours() {
        strikes.extend((0..rules.length()).map(|place| (place, colour)));
    }
    let (by_first_step, others): (Vec<_>, Vec<_>) =
        (strikes.iter()).partition(|&&(place, colour)| !steps[0].notes.can_hold(place, colour));
    let (wrong, _): (Vec<_>, Vec<_>) =
        (others.iter()).partition(|&&(place, colour)| puzzle.secret().peg(place) == colour);

    assert_eq!(first_clue(&by_first_step).unwrap(), steps[1].facts);
    assert_eq!(first_clue(&wrong).unwrap(), steps[0].facts);
}
