//! One certain fact at a time, with the replies that prove it.

use super::Fact;
use super::evidence::Evidence;
use crate::rules::{Colour, Game, Rules, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub fact: Fact,
    /// The guesses, numbered from 1, whose replies prove the fact. None of them can be spared.
    pub proof: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoClue {
    NothingCertain,
    /// Whatever is certain follows from the clues that were given.
    NothingNew,
    /// With any more, the clues alone would spell out the secret.
    WouldGiveItAway,
}

/// A fact that follows from the replies, but not from the facts already `given`. It is of the most
/// telling kind that there is, and of those it is the one with the shortest proof.
pub fn next_clue(game: &Game, given: &[Fact]) -> Result<Clue, NoClue> {
    let rules = game.rules;
    let replies = Evidence::of_turns(rules, game.turns());
    let told = Evidence::of_facts(rules, given);
    let mut excuse = match given {
        [] => NoClue::NothingCertain,
        _ => NoClue::NothingNew,
    };
    for facts in facts_by_kind(rules) {
        let mut clues = Vec::new();
        for fact in facts {
            if !replies.proves(fact) || told.proves(fact) {
                continue;
            }
            if told.is_settled_by(fact) {
                excuse = NoClue::WouldGiveItAway;
                continue;
            }
            let proof = proof_of(fact, rules, game.turns());
            clues.push(Clue { fact, proof });
        }
        if let Some(clue) = clues.into_iter().min_by_key(|clue| clue.proof.len()) {
            return Ok(clue);
        }
    }
    Err(excuse)
}

/// Everything that a clue can say, the most telling kind first.
pub(super) fn facts_by_kind(rules: Rules) -> Vec<Vec<Fact>> {
    let of_each_colour =
        |fact: &dyn Fn(Colour) -> Fact| rules.alphabet().colours().map(fact).collect::<Vec<_>>();
    let places = 0..rules.length();
    let counts = (1..=rules.length()).rev();

    let mut kinds = vec![of_each_colour(&|colour| Fact::Exactly(0, colour))];
    kinds.push(
        places
            .clone()
            .flat_map(|place| of_each_colour(&|colour| Fact::At(colour, place)))
            .collect(),
    );
    for count in counts {
        kinds.push(of_each_colour(&|colour| Fact::Exactly(count, colour)));
        kinds.push(of_each_colour(&|colour| Fact::AtLeast(count, colour)));
    }
    kinds.push(
        places
            .flat_map(|place| of_each_colour(&|colour| Fact::NotAt(colour, place)))
            .collect(),
    );
    kinds
}

/// One reply if one is enough. Otherwise the earliest that are, less any that can be spared.
fn proof_of(fact: Fact, rules: Rules, turns: &[Turn]) -> Vec<usize> {
    let is_proof = |numbers: &[usize]| {
        let cited: Vec<Turn> = numbers.iter().map(|number| turns[number - 1]).collect();
        Evidence::of_turns(rules, &cited).proves(fact)
    };
    if let Some(number) = (1..=turns.len()).find(|&number| is_proof(&[number])) {
        return vec![number];
    }
    let mut proof = Vec::new();
    while !is_proof(&proof) {
        proof.push(proof.len() + 1);
    }
    for index in (0..proof.len()).rev() {
        let number = proof.remove(index);
        if !is_proof(&proof) {
            proof.insert(index, number);
        }
    }
    proof
}
