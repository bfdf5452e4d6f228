//! What follows for certain from the replies: clues, what is left, and which reply may be a slip.
//!
//! Every question here comes down to "is there a combination that fits these replies and these
//! facts?", which `evidence` answers. A fact is certain when no combination fits its opposite.

use super::evidence::{Evidence, Fact};
use crate::rules::{Code, Colour, Game, Reply, Rules, Turn};
use crate::solver::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub fact: Fact,
    /// The replies to these guesses, numbered from 1, prove the fact. None of them can be spared.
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

/// Gives a fact that follows from the replies, but not from what the player `believes`: the
/// clues so far, and any notes of their own. A belief that the replies do not prove is passed over.
///
/// It is of the most telling kind that there is. Of those it has the shortest proof, but a fact
/// that one reply shows by itself comes last, since the player has probably seen it.
pub fn next_clue(game: &Game, believes: &[Fact]) -> Result<Clue, NoClue> {
    let rules = game.rules;
    let replies = Evidence::of_turns(rules, game.turns());
    let mut known = believes.to_vec();
    known.retain(|&fact| replies.proves(fact));
    let told = Evidence::of_facts(rules, &known);
    let mut excuse = match known[..] {
        [] => NoClue::NothingCertain,
        _ => NoClue::NothingNew,
    };
    // A combination that disproves one fact disproves many, and that saves searching again.
    let mut fitting: Vec<Code> = Vec::new();
    for facts in facts_by_kind(rules) {
        let mut clues = Vec::new();
        for fact in facts {
            if !fitting.iter().all(|&code| fact.is_true_of(code)) || told.proves(fact) {
                continue;
            }
            if let Some(code) = replies.counterexample(fact) {
                fitting.push(code);
                continue;
            }
            if told.examples(fact, 2).len() == 1 {
                excuse = NoClue::WouldGiveItAway;
                continue;
            }
            let proof = proof_of(fact, rules, game.turns());
            clues.push(Clue { fact, proof });
        }
        let order = |clue: &Clue| (clue.proof.len() == 1, clue.proof.len());
        if let Some(clue) = clues.into_iter().min_by_key(order) {
            return Ok(clue);
        }
    }
    Err(excuse)
}

/// Lists everything that a clue can say, the most telling kind first.
pub(super) fn facts_by_kind(rules: Rules) -> Vec<Vec<Fact>> {
    let colours = || rules.alphabet().colours();
    let pegs =
        || (0..rules.length()).flat_map(|place| colours().map(move |colour| (colour, place)));

    let mut kinds: Vec<Vec<Fact>> = vec![
        colours().map(|colour| Fact::Exactly(0, colour)).collect(),
        pegs()
            .map(|(colour, place)| Fact::At(colour, place))
            .collect(),
    ];
    for count in (1..=rules.length()).rev() {
        kinds.push(
            colours()
                .map(|colour| Fact::Exactly(count, colour))
                .collect(),
        );
        kinds.push(
            colours()
                .map(|colour| Fact::AtLeast(count, colour))
                .collect(),
        );
    }
    kinds.push(
        pegs()
            .map(|(colour, place)| Fact::NotAt(colour, place))
            .collect(),
    );
    kinds.push(colours().map(|colour| Fact::FewerThan(2, colour)).collect());
    kinds
}

/// Cites one reply if one is enough. Otherwise it cites the earliest that are enough together,
/// less any that can be spared.
pub(super) fn proof_of(fact: Fact, rules: Rules, turns: &[Turn]) -> Vec<usize> {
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

/// More combinations than this are too many to read.
const MOST_LISTED: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub struct Left {
    /// This many combinations fit every reply.
    pub count: usize,
    /// Each place can still hold these colours.
    pub places: Vec<Vec<Colour>>,
    /// The combinations that fit are listed, lowest first, unless there are too many.
    pub combinations: Option<Vec<Code>>,
}

pub fn what_is_left(game: &Game) -> Left {
    let position = Position::after(game.rules, game.turns());
    Left {
        count: position.count(),
        places: colours_by_place(game.rules, game.turns()),
        combinations: (position.count() <= MOST_LISTED).then(|| position.fitting().collect()),
    }
}

/// Gives the colours that each place can still hold.
pub(super) fn colours_by_place(rules: Rules, turns: &[Turn]) -> Vec<Vec<Colour>> {
    let replies = Evidence::of_turns(rules, turns);
    let possible_at = |place| {
        let colours = rules.alphabet().colours();
        colours
            .filter(|&colour| !replies.proves(Fact::NotAt(colour, place)))
            .collect()
    };
    (0..rules.length()).map(possible_at).collect()
}

/// A slip is a reply that could be the only wrong one.
#[derive(Debug, PartialEq, Eq)]
pub struct Slip {
    /// Turns are numbered from 1.
    pub number: usize,
    pub turn: Turn,
    /// Each of these replies would agree with all the other turns.
    pub could_be: Vec<Reply>,
}

/// Tells whether any combination gives all these replies.
pub fn can_all_be_true(rules: Rules, turns: &[Turn]) -> bool {
    Evidence::of_turns(rules, turns).is_possible()
}

/// The turns must contradict each other. There is no slip if more than one reply is wrong.
pub fn possible_slips(rules: Rules, turns: &[Turn]) -> Vec<Slip> {
    let slip = |(index, &turn): (usize, &Turn)| {
        let mut mended = turns.to_vec();
        let mends = |&reply: &Reply| {
            mended[index].reply = reply;
            can_all_be_true(rules, &mended)
        };
        Slip {
            number: index + 1,
            turn,
            could_be: Reply::all(rules.length()).filter(mends).collect(),
        }
    };
    let slips = turns.iter().enumerate().map(slip);
    slips.filter(|slip| !slip.could_be.is_empty()).collect()
}
