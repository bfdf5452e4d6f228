//! Why one guess was worse than another, in terms that a player can use next time.
//!
//! A fault is named only if the better guess is free of it, so the advice never contradicts itself.

use std::cmp::Reverse;

use super::evidence::{Evidence, Fact};
use super::facts::proof_of;
use super::rating::Shortfall;
use crate::rules::{Code, Colour, Reply, Turn, turns_against};
use crate::solver::Position;
use crate::solver::kernel::Packed;
use crate::solver::position::parts;

/// A smaller cost, in expected guesses, comes of differences that nobody could see at the board.
const LEAST_COST_TO_EXPLAIN: f64 = 0.05;
/// With this many combinations or more, a player thinks of colours rather than of each one.
const MANY_COMBINATIONS: usize = 50;
/// Pegs are blamed only if the better guess leaves at most this share of what they left.
const MARKEDLY_FEWER: f64 = 0.9;
const MOST_NAMED: usize = 3;

/// Guesses and their replies are numbered from 1, and places from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// All that the guess lost was its chance to win at once, which this earlier turn had ruled out.
    DidNotFit { number: usize, earlier: Turn },
    /// The guess held these colours, which the replies of the `proof` had ruled out.
    AbsentColours {
        colours: Vec<Colour>,
        proof: Vec<usize>,
    },
    /// The guess had these pegs in these places, which the replies of the `proof` had settled.
    SettledPlaces {
        pegs: Vec<(Colour, usize)>,
        proof: Vec<usize>,
    },
    /// The guess had a colour in a place where the replies of the `proof` had ruled it out.
    WrongPlace {
        colour: Colour,
        place: usize,
        proof: Vec<usize>,
    },
    /// The guess had only untried colours. The better one goes on with these, which are in doubt.
    OnlyNewColours { in_doubt: Vec<Colour> },
    /// Many combinations were left, and the guess tested fewer colours than the better one.
    FewColours,
    /// A group of `size` combinations all give the guess this `reply`. Those that are `named` each
    /// give the better guess a different one.
    Confused {
        reply: Reply,
        size: usize,
        named: Vec<Code>,
    },
}

impl Reason {
    /// There is none for a shortfall that is too small to explain.
    pub(super) fn of(
        position: &Position,
        played: Code,
        shortfall: &Shortfall,
        tries_left: usize,
    ) -> Option<Self> {
        if tries_left == 1 {
            return did_not_fit(position, played);
        }
        let keeps_its_chance = shortfall.chance_lost == 0.0;
        if keeps_its_chance && shortfall.cost < LEAST_COST_TO_EXPLAIN {
            return None;
        }
        let better = shortfall.better;
        let (was, could_be) = (position.grouping(played), position.grouping(better));

        // A guess that fits saves one guess against one secret, itself, and that is all it is worth.
        let guesses_lost = (shortfall.cost * position.count() as f64).round();
        if keeps_its_chance && guesses_lost <= 1.0 && could_be.could_win && !was.could_win {
            return did_not_fit(position, played);
        }
        let wasted_pegs = || {
            absent_colours(position, played, better)
                .or_else(|| settled_places(position, played, better))
                .or_else(|| only_new_colours(position, played, better))
                .or_else(|| wrong_place(position, played, better))
                .or_else(|| few_colours(position, played, better))
        };
        let learnt_less = could_be.expected <= MARKEDLY_FEWER * was.expected;
        learnt_less
            .then(wasted_pegs)
            .flatten()
            .or_else(|| confused(position, played, better))
    }
}

fn did_not_fit(position: &Position, played: Code) -> Option<Reason> {
    let (number, earlier) = turns_against(&position.turns, played).next()?;
    Some(Reason::DidNotFit { number, earlier })
}

/// An absent colour can be useful padding, so it is no fault if the better guess has one too.
fn absent_colours(position: &Position, played: Code, better: Code) -> Option<Reason> {
    let absence = |colour| Fact::Exactly(0, colour);
    let absent_in = |guess: Code| -> Vec<Colour> {
        let colours = guess.colours();
        colours
            .filter(|&colour| is_certain(absence(colour), position))
            .collect()
    };
    let colours = absent_in(played);
    (!colours.is_empty() && absent_in(better).is_empty()).then(|| Reason::AbsentColours {
        proof: proof_of_all(colours.iter().copied().map(absence), position),
        colours,
    })
}

fn settled_places(position: &Position, played: Code, better: Code) -> Option<Reason> {
    let presence = |(colour, place)| Fact::At(colour, place);
    let settled_in = |guess: Code| -> Vec<(Colour, usize)> {
        let pegs = guess.pegs().zip(0..);
        pegs.filter(|&peg| is_certain(presence(peg), position))
            .collect()
    };
    let pegs = settled_in(played);
    (!pegs.is_empty() && settled_in(better).is_empty()).then(|| Reason::SettledPlaces {
        proof: proof_of_all(pegs.iter().copied().map(presence), position),
        pegs,
    })
}

fn only_new_colours(position: &Position, played: Code, better: Code) -> Option<Reason> {
    let is_tried = |colour| {
        position
            .turns
            .iter()
            .any(|turn| turn.guess.count_of(colour) > 0)
    };
    let is_in_doubt = |colour| {
        !is_certain(Fact::Exactly(0, colour), position)
            && !is_certain(Fact::AtLeast(1, colour), position)
    };
    if played.colours().any(is_tried) {
        return None;
    }
    let colours = better.colours();
    let in_doubt: Vec<Colour> = colours
        .filter(|&colour| is_tried(colour) && is_in_doubt(colour))
        .collect();
    (!in_doubt.is_empty()).then_some(Reason::OnlyNewColours { in_doubt })
}

/// Such a peg still tests its colour, and is often harmless. So it is blamed only if moving it
/// would have made up half of what the guess leaves more than the better one.
fn wrong_place(position: &Position, played: Code, better: Code) -> Option<Reason> {
    let is_wrong =
        |&(colour, place): &(Colour, usize)| is_certain(Fact::NotAt(colour, place), position);
    if better.pegs().zip(0..).any(|peg| is_wrong(&peg)) {
        return None;
    }
    let expected = |guess| position.grouping(guess).expected;
    let halfway = expected(played).midpoint(expected(better));
    let is_worth_moving = |&(colour, place): &(Colour, usize)| {
        let swapped_with = |other| {
            let mut pegs: Vec<Colour> = played.pegs().collect();
            pegs.swap(place, other);
            position.rules.code(&pegs).ok()
        };
        let open_places = (0..played.length()).filter(|&other| !is_wrong(&(colour, other)));
        open_places
            .filter_map(swapped_with)
            .any(|guess| expected(guess) <= halfway)
    };
    let (colour, place) = played
        .pegs()
        .zip(0..)
        .filter(is_wrong)
        .find(is_worth_moving)?;
    let proof = proof_of(Fact::NotAt(colour, place), position.rules, &position.turns);
    Some(Reason::WrongPlace {
        colour,
        place,
        proof,
    })
}

fn few_colours(position: &Position, played: Code, better: Code) -> Option<Reason> {
    let is_fewer = played.colours().count() < better.colours().count();
    (is_fewer && position.count() >= MANY_COMBINATIONS).then_some(Reason::FewColours)
}

/// Takes the worst of the played guess's groups that the better guess would have split. That is
/// the largest, unless the better guess leaves one as large. Then the trouble is rather a group
/// whose combinations are much alike, since those take longest to tell apart.
fn confused(position: &Position, played: Code, better: Code) -> Option<Reason> {
    let mut groups: Vec<_> = parts(&position.fitting, Packed::new(played)).collect();
    groups.sort_by_key(|(_, group)| Reverse(group.len()));
    if position.grouping(better).largest >= position.grouping(played).largest {
        // Any two combinations are told apart by guessing one of them.
        groups.sort_by_cached_key(|(_, group)| Reverse((group.len() > 2, places_in_common(group))));
    }
    groups.into_iter().find_map(|(reply, group)| {
        let mut told_apart: Vec<Packed> = parts(&group, Packed::new(better))
            .map(|(_, part)| part[0])
            .chain(
                group
                    .iter()
                    .copied()
                    .find(|&code| code == Packed::new(better)),
            )
            .collect();
        told_apart.sort();
        let named = told_apart.iter().take(MOST_NAMED);
        (told_apart.len() > 1).then(|| Reason::Confused {
            reply,
            size: group.len(),
            named: named.map(|code| code.unpack(position.rules)).collect(),
        })
    })
}

fn places_in_common(group: &[Packed]) -> usize {
    let is_common = |&place: &usize| {
        group
            .iter()
            .all(|code| code.peg(place) == group[0].peg(place))
    };
    (0..group[0].length()).filter(is_common).count()
}

fn is_certain(fact: Fact, position: &Position) -> bool {
    Evidence::of_turns(position.rules, &position.turns).proves(fact)
}

fn proof_of_all(facts: impl Iterator<Item = Fact>, position: &Position) -> Vec<usize> {
    let proof = |fact| proof_of(fact, position.rules, &position.turns);
    let mut numbers: Vec<usize> = facts.flat_map(proof).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
