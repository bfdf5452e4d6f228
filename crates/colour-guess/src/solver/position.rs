//! A position is the turns of a game so far, and the combinations that still fit them.

use std::cmp::Reverse;

use super::kernel::{Packed, Scorer};
use crate::rules::{Code, Keeper, Reply, Rules, Turn};

#[derive(Clone)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) turns: Vec<Turn>,
    /// The lowest code comes first.
    pub(super) fitting: Vec<Packed>,
}

/// How a guess sorts the combinations that fit into groups, one for each reply that it can get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grouping {
    pub fitting: usize,
    pub groups: usize,
    /// The guess leaves this many combinations at worst.
    pub largest: usize,
    /// It leaves this many on average.
    pub expected: f64,
    /// The guess could win if it is one of those that fit.
    pub could_win: bool,
}

impl Position {
    pub fn start(rules: Rules) -> Self {
        Self {
            rules,
            turns: Vec::new(),
            fitting: Packed::all(rules),
        }
    }

    pub fn after(rules: Rules, turns: &[Turn]) -> Self {
        turns
            .iter()
            .fold(Self::start(rules), |position, &turn| position.then(turn))
    }

    pub fn then(&self, turn: Turn) -> Self {
        let scorer = Scorer::new(Packed::new(turn.guess));
        let fits = |secret: &Packed| scorer.reply_index(*secret) == turn.reply.index();
        self.with(turn, self.fitting.iter().copied().filter(fits).collect())
    }

    /// The combinations that fit every reply. There are none if the replies contradict each other.
    pub fn fitting(&self) -> impl Iterator<Item = Code> {
        self.fitting.iter().map(|code| code.unpack(self.rules))
    }

    pub fn is_start(&self) -> bool {
        self.turns.is_empty()
    }

    /// How many combinations fit every reply.
    pub fn count(&self) -> usize {
        self.fitting.len()
    }

    /// Some combination must fit.
    pub fn grouping(&self, guess: Code) -> Grouping {
        let parts = self.part_sizes(guess);
        let sizes = || parts.iter().map(|&(_, size)| size);
        let squares: f64 = sizes().map(|size| (size as f64).powi(2)).sum();
        Grouping {
            fitting: self.count(),
            groups: parts.len(),
            largest: sizes().max().unwrap_or(0),
            expected: squares / self.count() as f64,
            could_win: self.fits(Packed::new(guess)),
        }
    }

    /// Each reply that `guess` can get, and how many of the fitting combinations give it.
    pub fn part_sizes(&self, guess: Code) -> Vec<(Reply, usize)> {
        let sizes = Scorer::new(Packed::new(guess)).part_sizes(&self.fitting);
        Reply::all(guess.length())
            .map(|reply| (reply, sizes[reply.index()]))
            .filter(|&(_, size)| size > 0)
            .collect()
    }

    /// The reply that leaves the most, and so never none. Of equals it takes the one with the
    /// fewest Black, then White, which makes the win the last resort.
    pub(super) fn worst_reply(&self, guess: Code) -> Reply {
        let parts = self.part_sizes(guess).into_iter();
        let largest = parts.min_by_key(|&(_, size)| Reverse(size));
        largest.map_or(Reply::win(guess.length()), |(reply, _)| reply)
    }

    pub(super) fn fits(&self, code: Packed) -> bool {
        self.fitting.binary_search(&code).is_ok()
    }

    /// The positions that `guess` can lead to if it does not win.
    pub(super) fn after_each_reply(&self, guess: Packed) -> Vec<Self> {
        let position = |(reply, fitting)| {
            let guess = guess.unpack(self.rules);
            self.with(Turn { guess, reply }, fitting)
        };
        parts(&self.fitting, guess).map(position).collect()
    }

    fn with(&self, turn: Turn, fitting: Vec<Packed>) -> Self {
        Self {
            rules: self.rules,
            turns: [&self.turns[..], &[turn]].concat(),
            fitting,
        }
    }

    pub(super) fn guesses(&self) -> Vec<Packed> {
        self.turns
            .iter()
            .map(|turn| Packed::new(turn.guess))
            .collect()
    }
}

/// Sorts the secrets into parts by their reply to `guess`, and leaves out the one that it wins against.
pub(super) fn parts(
    secrets: &[Packed],
    guess: Packed,
) -> impl Iterator<Item = (Reply, Vec<Packed>)> + use<> {
    let scorer = Scorer::new(guess);
    let mut parts = scorer.part_sizes(secrets).map(Vec::with_capacity);
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts[scorer.reply_index(secret)].push(secret);
    }
    Reply::all(guess.length())
        .map(move |reply| (reply, std::mem::take(&mut parts[reply.index()])))
        .filter(|(_, part)| !part.is_empty())
}

/// The keeper of `--evil` commits to no combination, and knows only which still fit.
pub struct Adversary(Position);

impl Adversary {
    pub fn new(rules: Rules) -> Self {
        Self(Position::start(rules))
    }
}

impl Keeper for Adversary {
    fn answer(&mut self, guess: Code) -> Reply {
        let reply = self.0.worst_reply(guess);
        self.0 = self.0.then(Turn { guess, reply });
        reply
    }

    fn reveal(&self) -> Code {
        let fitting = &self.0.fitting;
        fitting[fitting.len() / 2].unpack(self.0.rules)
    }
}
