use std::collections::HashMap;
use std::sync::atomic::AtomicUsize;

use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};

use fearless_simd::Level;

use super::kernel::*;
use super::*;
use crate::rules::tests::{code, codes, rules, seeded};
use crate::rules::{Code, Dice, Keeper, Reply, Rules, Turn};

fn packed(codes: &[Code]) -> Vec<Packed> {
    codes.iter().copied().map(Packed::new).collect()
}

#[test]
fn packing_keeps_every_code_and_their_order() {
    for rules in [rules(3, 10, true), rules(5, 9, false), rules(8, 3, true)] {
        let packed = Packed::all(rules);
        assert!(packed.is_sorted());
        assert!(
            packed
                .iter()
                .map(|code| code.unpack(rules))
                .eq(rules.codes())
        );
    }
}

fn plain_sizes(secrets: &[Code], guess: Code) -> HashMap<usize, u32> {
    let mut sizes = HashMap::new();
    secrets
        .iter()
        .for_each(|secret| *sizes.entry(secret.reply_to(guess).index()).or_default() += 1);
    sizes
}

fn plain_rank(secrets: &[Code], guess: Code, measure: &Measure) -> u32 {
    let mut sizes = plain_sizes(secrets, guess);
    let wins = sizes
        .remove(&Reply::win(guess.length()).index())
        .unwrap_or(0);
    let cost = match measure {
        Measure::LargestPart => sizes.values().copied().max().unwrap_or(0),
        Measure::Crowding => sizes.values().map(|size| size - 1).sum(),
        Measure::Table(costs) => sizes.values().map(|&size| costs[size as usize]).sum(),
    };
    2 * cost + 1 - wins
}

/// The textbook strategy: every code is tried, with no symmetry and no shortcut.
fn plain_choice(rules: Rules, secrets: &[Code], strategy: Strategy) -> Option<Code> {
    rules.codes().min_by_key(|&guess| {
        let sizes = plain_sizes(secrets, guess);
        let cost = match strategy {
            Strategy::Minimax => sizes.values().copied().max().unwrap() as i64,
            _ => -(sizes.len() as i64),
        };
        (cost, !secrets.contains(&guess))
    })
}

/// Every vector width that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let narrower = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    [best, Level::baseline()]
        .into_iter()
        .chain(narrower.into_iter().flatten())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn the_packed_scorer_agrees_with_the_rule(codes in codes(30..40)) {
        for (&secret, &guess) in codes.iter().flat_map(|secret| codes.iter().map(move |guess| (secret, guess))) {
            prop_assert_eq!(Scorer::new(Packed::new(guess)).reply_index(Packed::new(secret)), secret.reply_to(guess).index());
        }
    }

    #[test]
    fn the_vector_kernel_agrees_with_the_rule(mut secrets in codes(100..900)) {
        let guesses = secrets[..70].to_vec();
        secrets.drain(..35);
        secrets.sort();
        secrets.dedup();
        let pool = Pool::new(packed(&guesses));
        for measure in [Measure::LargestPart, Measure::Crowding, Measure::entropy(900), Measure::guesses_needed(900)] {
            let mut expected: Vec<_> = guesses.iter().map(|&guess| (plain_rank(&secrets, guess, &measure), Packed::new(guess))).collect();
            let separating = 2 * measure.cost_of_separating(secrets.len()) + 1;
            expected.truncate(expected.iter().position(|&(rank, _)| rank == separating).map_or(70, |last| last + 1));
            expected.sort_by_key(|&(rank, _)| rank);
            for level in levels() {
                prop_assert_eq!(&pool.best(level, &packed(&secrets), 0, &measure, 70), &expected);
            }
        }
    }

    #[test]
    fn the_shortcuts_change_no_choice(length in 3..=4_usize, palette in 4..=6_usize, repeats: bool, seed: u64, turns in 0..4) {
        let (rules, mut dice) = (rules(length, palette, repeats), Dice::new(seed));
        let secret = dice.code(rules);
        let turn = |guess| Turn { guess, reply: secret.reply_to(guess) };
        let position = Position::after(rules, &(0..turns).map(|_| turn(dice.code(rules))).collect::<Vec<_>>());
        for strategy in [Strategy::Minimax, Strategy::Parts] {
            prop_assert_eq!(Solver::new(rules, strategy).choose(&position), plain_choice(rules, &position.fitting().collect::<Vec<_>>(), strategy));
        }
    }

    #[test]
    fn the_adversary_leaves_the_most_and_never_lies(length in 3..=4_usize, palette in 2..=5_usize, seed: u64) {
        let (rules, mut dice) = (rules(length, palette, true), Dice::new(seed));
        let (mut adversary, mut fitting) = (Adversary::new(rules), rules.codes().collect::<Vec<_>>());
        for _ in 0..8 {
            let guess = dice.code(rules);
            let (most, before) = (plain_sizes(&fitting, guess).into_values().max().unwrap(), fitting.len());
            let reply = adversary.answer(guess);
            fitting.retain(|secret| secret.reply_to(guess) == reply);
            prop_assert_eq!(fitting.len(), most as usize);
            prop_assert!(fitting.contains(&adversary.reveal()));
            prop_assert!(reply != Reply::win(length) || before == 1);
        }
    }
}

/// The guesses that it takes to find every secret.
fn total(rules: Rules, choose: impl Fn(&Position) -> Option<Code> + Sync) -> usize {
    let secrets: Vec<Code> = rules.codes().collect();
    let tree = play_all(rules, choose, &secrets, &AtomicUsize::new(0)).unwrap();
    secrets
        .iter()
        .map(|&secret| tree.game(secret).count())
        .sum()
}

#[test]
fn the_book_serves_an_opening_in_other_colours_and_places() {
    let rules = rules(4, 6, true);
    let solver = Solver::new(rules, Strategy::Best);
    let choose = |position: &Position| {
        if position.is_start() {
            Some(code("BPGP"))
        } else {
            solver.choose(position)
        }
    };
    assert_eq!(total(rules, choose), 5625);
}

#[test]
fn looking_ahead_beats_every_one_step_strategy_where_there_is_no_book() {
    let rules = rules(4, 5, true);
    let total = |strategy| {
        let solver = Solver::new(rules, strategy);
        total(rules, |position| solver.choose(position))
    };
    for strategy in [Strategy::Minimax, Strategy::Parts, Strategy::Entropy] {
        assert!(total(Strategy::Best) < total(strategy), "{strategy:?}");
    }
}
