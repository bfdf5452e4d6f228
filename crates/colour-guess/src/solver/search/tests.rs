//! The search against a naive one, which tries every guess in every position.

use std::collections::HashMap;

use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::rules::{Code, Dice, Rules, Turn};
use crate::solver::Position;
use crate::solver::kernel::cost::{Cost, LOSS};
use crate::solver::kernel::{Packed, Pool, Table};
use crate::testing::{rules, seeded};

/// It has no bounds and no symmetry, and it knows the sets that it has met by their members.
pub struct Naive {
    /// The index of the reply of each code, by its number, to each other.
    replies: Vec<Vec<usize>>,
    codes: Vec<Code>,
    known: HashMap<(Vec<usize>, usize), Cost>,
}

/// Both are summed over the secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NaiveLoss {
    pub games: Cost,
    pub guesses: Cost,
}

impl Naive {
    pub fn new(rules: Rules) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let row = |&guess: &Code| {
            codes
                .iter()
                .map(|code| code.reply_to(guess).index())
                .collect()
        };
        Self {
            replies: codes.iter().map(row).collect(),
            codes,
            known: HashMap::new(),
        }
    }

    /// The least cost of a position, with any first guess or with the one given.
    pub fn solve(&mut self, position: &Position, first: Option<Code>, tries: usize) -> Cost {
        let number = |code| self.codes.binary_search(&code).unwrap();
        let secrets: Vec<usize> = position.fitting().map(number).collect();
        let tries = tries.min(secrets.len() + 1);
        match first.map(number) {
            Some(guess) => self.cost_after(&secrets, guess, tries),
            None => self.cost(secrets, tries),
        }
    }

    /// What the guess comes to beyond the best guess.
    pub fn loss(&mut self, position: &Position, guess: Code, tries: usize) -> NaiveLoss {
        let best = self.solve(position, None, tries);
        let played = self.solve(position, Some(guess), tries);
        NaiveLoss {
            games: played / LOSS - best / LOSS,
            guesses: (played % LOSS).saturating_sub(best % LOSS),
        }
    }

    fn cost(&mut self, secrets: Vec<usize>, tries: usize) -> Cost {
        if tries == 0 {
            return secrets.len() as Cost * LOSS;
        }
        let key = (secrets, tries);
        if let Some(&cost) = self.known.get(&key) {
            return cost;
        }
        let costs = (0..self.codes.len()).map(|guess| self.cost_after(&key.0, guess, tries));
        let cost = costs.min().unwrap();
        self.known.insert(key, cost);
        cost
    }

    fn cost_after(&mut self, secrets: &[usize], guess: usize, tries: usize) -> Cost {
        let mut left: Vec<(usize, usize)> = Vec::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            left.push((self.replies[guess][secret], secret));
        }
        left.sort();
        let mut cost = secrets.len() as Cost;
        for part in left.chunk_by(|one, other| one.0 == other.0) {
            let part: Vec<usize> = part.iter().map(|&(_, secret)| secret).collect();
            let tries = (tries - 1).min(part.len());
            cost += self.cost(part, tries);
        }
        cost
    }
}

/// Plays random guesses against a random secret, until no more than `most` secrets fit.
pub fn small_position(rules: Rules, most: usize, seed: u64) -> Position {
    let mut dice = Dice::new(seed);
    let secret = dice.code(rules);
    let mut position = Position::start(rules);
    while position.count() > most {
        let guess = dice.code(rules);
        let reply = secret.reply_to(guess);
        position = position.then(Turn { guess, reply });
    }
    position
}

pub fn small_games() -> [Rules; 6] {
    [
        rules(3, 4, true),
        rules(3, 5, true),
        rules(4, 3, true),
        rules(6, 2, true),
        rules(3, 6, false),
        rules(4, 4, false),
    ]
}

/// The textbook strategy: every code is tried, with no symmetry and no shortcut.
fn plain_choice(position: &Position, strategy: Strategy) -> Option<Code> {
    position.rules.codes().min_by_key(|&guess| {
        let parts = position.part_sizes(guess);
        let cost = match strategy {
            Strategy::Minimax => parts.iter().map(|&(_, size)| size).max().unwrap() as i64,
            _ => -(parts.len() as i64),
        };
        (cost, !position.fits(Packed::new(guess)))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn a_full_search_finds_the_least_cost(game in 0..6_usize, tries in 2..=6_usize, seed: u64) {
        let rules = small_games()[game];
        let position = small_position(rules, 30, seed);
        let mut naive = Naive::new(rules);
        let least = naive.solve(&position, None, tries);

        let pool = Pool::new(Packed::all(rules));
        let table = Table::new(rules, &pool, &position.fitting);
        let budget = Budget::unlimited();
        let plan = |breadth, limit| Lookahead::new(&table, breadth, &budget).plan(&position, tries, limit).unwrap();
        let best = plan(Breadth::Full, Cost::MAX).unwrap();
        prop_assert_eq!(best.cost, least);
        prop_assert_eq!(naive.solve(&position, Some(best.guess.unpack(rules)), tries), least);
        prop_assert_eq!(plan(Breadth::Full, least + 1), Some(best));
        prop_assert_eq!(plan(Breadth::Full, least), None);

        let narrow = plan(Breadth::Narrow(1), Cost::MAX).unwrap();
        prop_assert!(narrow.cost >= naive.solve(&position, Some(narrow.guess.unpack(rules)), tries));
    }

    #[test]
    fn the_shortcuts_change_no_one_step_choice(
        length in 3..=4_usize, palette in 4..=6_usize, repeats: bool, scale in 2..12_u32, seed: u64
    ) {
        let rules = rules(length, palette, repeats);
        let position = small_position(rules, 1 << scale, seed);
        for strategy in [Strategy::Minimax, Strategy::Parts] {
            let guess = OneStep::new(rules, strategy).best(&position).unpack(rules);
            prop_assert_eq!(Some(guess), plain_choice(&position, strategy));
        }
    }
}

#[test]
fn a_search_stops_when_its_work_runs_out() {
    let rules = rules(4, 6, true);
    let start = Position::start(rules);
    let pool = Pool::new(Packed::all(rules));
    let table = Table::new(rules, &pool, &start.fitting);
    let budget = Budget::of(1_000_000);
    let lookahead = Lookahead::new(&table, Breadth::Full, &budget);
    assert!(lookahead.plan(&start, ANY_TRIES, LOSS).is_err());
}
