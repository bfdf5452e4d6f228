//! The smallest repair of a poor guess: one changed peg or one swap, which wins back half the loss.
//!
//! To price a guess can take a search. So the changes are first ranked by a look one step ahead,
//! and then priced a few at a time, the most promising first.

use rayon::prelude::*;

use super::rating::{Choice, Judge};
use crate::rules::{Code, Colour, Rules};
use crate::solver::Position;
use crate::solver::kernel::Packed;
use crate::solver::search::{estimated_total, sample};

const PRICED_AT_ONCE: usize = 4;
/// Further changes are priced while they come to at most this many pairs of a secret and a guess.
const MOST_PAIRS: usize = 10_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Repair {
    pub change: Change,
    pub choice: Choice,
}

/// Places are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Peg(Colour, usize),
    Swap(usize, usize),
}

/// Gives the cheapest repair among the first few changes that have any.
pub(super) fn repair(judge: &Judge<'_>, played: Choice) -> Option<Repair> {
    let position = judge.position;
    // With one or two combinations left, the remedy is to play one.
    if position.count() <= 2 {
        return None;
    }
    let repair = |&(_, change, guess): &(f64, Change, Code)| {
        // An estimate cannot be compared with the result of a search.
        let choice = match played.wins {
            Some(_) => judge.searched(guess)?,
            None => judge.estimated(guess),
        };
        let is_enough = played.loss.is_halved_by(choice.loss);
        is_enough.then_some(Repair { change, choice })
    };
    let cheaper = |one: &Repair, other: &Repair| {
        let (one, other) = (one.choice.loss, other.choice.loss);
        (one.chance.total_cmp(&other.chance)).then(one.cost.total_cmp(&other.cost))
    };
    let pairs = position.count() * position.rules.code_count();
    let rounds = (MOST_PAIRS / PRICED_AT_ONCE / pairs).max(1);
    let changes = ranked_changes(position, played.guess);
    (changes.chunks(PRICED_AT_ONCE).take(rounds))
        .find_map(|few| few.par_iter().filter_map(repair).min_by(cheaper))
}

/// Each comes with its estimated total and the guess that it makes, the most promising first.
fn ranked_changes(position: &Position, played: Code) -> Vec<(f64, Change, Code)> {
    let secrets = sample(&position.fitting);
    let total = |guess| estimated_total(&secrets, Packed::new(guess));
    let mut ranked: Vec<(f64, Change, Code)> = Change::all(position.rules)
        .filter_map(|change| Some((change, change.applied_to(played, position.rules)?)))
        .map(|(change, guess)| (total(guess), change, guess))
        .collect();
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    ranked
}

impl Change {
    fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..rules.length()).flat_map(move |place| {
            let colours = rules.alphabet().colours();
            let pegs = colours.map(move |colour| Self::Peg(colour, place));
            pegs.chain((0..place).map(move |earlier| Self::Swap(earlier, place)))
        })
    }

    /// Gives `None` if it changes nothing, or breaks the rules.
    fn applied_to(self, guess: Code, rules: Rules) -> Option<Code> {
        let mut pegs: Vec<Colour> = guess.pegs().collect();
        match self {
            Self::Peg(colour, place) => pegs[place] = colour,
            Self::Swap(one, other) => pegs.swap(one, other),
        }
        rules.code(&pegs).ok().filter(|&changed| changed != guess)
    }
}
