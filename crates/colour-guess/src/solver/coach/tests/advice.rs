//! The solver as a whole: its advice, its pricing of guesses, and the adversary.

use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};

use crate::rules::{Code, Dice, Keeper, Reply, Rules, Turn};
use crate::solver::coach::rating::Judge;
use crate::solver::kernel::Packed;
use crate::solver::kernel::cost::LOSS;
use crate::solver::search::tests::{Naive, small_games, small_position};
use crate::solver::*;
use crate::testing::{code, rules, seeded};

/// The position after these guesses against this secret.
fn position(rules: Rules, secret: &str, guesses: &[&str]) -> Position {
    let turn = |guess: &&str| Turn {
        guess: code(guess),
        reply: code(secret).reply_to(code(guess)),
    };
    Position::after(rules, &guesses.iter().map(turn).collect::<Vec<_>>())
}

/// The guesses that it takes to find every secret by following the hints, which must all be sure.
fn total_by_hints(solver: &Solver, position: &Position, tries: usize) -> usize {
    let advice = solver.advise(position, tries).unwrap();
    assert_eq!((advice.proved, advice.wins), (true, Some(position.count())));
    let later = position.after_each_reply(Packed::new(advice.guess));
    let totals = later
        .iter()
        .map(|next| total_by_hints(solver, next, tries - 1));
    position.count() + totals.sum::<usize>()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, ..seeded() })]

    #[test]
    fn advice_and_prices_agree_with_a_naive_search(game in 0..6_usize, tries in 1..=5_usize, seed: u64) {
        let rules = small_games()[game];
        let position = small_position(rules, 14, seed);
        let played = Dice::new(seed + 1).code(rules);
        let solver = Solver::new(rules, Strategy::Best);
        let judge = Judge::new(&solver, &position, tries).unwrap();
        let (advice, priced) = (judge.advice, judge.price(played));
        prop_assert!(priced.loss.is_exact && advice.proved);

        let mut naive = Naive::new(rules);
        let mut cost = |first| naive.solve(&position, first, tries);
        let wins = |cost| Some(position.count() - (cost / LOSS) as usize);
        prop_assert_eq!(cost(Some(advice.guess)), cost(None));
        prop_assert_eq!(advice.wins, wins(cost(None)));
        prop_assert_eq!(advice.total, Some((cost(None) % LOSS) as usize));
        prop_assert_eq!(priced.wins, wins(cost(Some(played))));
    }

    #[test]
    fn the_adversary_leaves_the_most_and_never_lies(length in 3..=4_usize, palette in 2..=5_usize, seed: u64) {
        let rules = rules(length, palette, true);
        let mut dice = Dice::new(seed);
        let mut adversary = Adversary::new(rules);
        let mut fitting: Vec<Code> = rules.codes().collect();
        for _ in 0..8 {
            let guess = dice.code(rules);
            let size = |reply| fitting.iter().filter(|secret| secret.reply_to(guess) == reply).count();
            let most = Reply::all(length).map(size).max().unwrap();
            let before = fitting.len();
            let reply = adversary.answer(guess);
            fitting.retain(|secret| secret.reply_to(guess) == reply);
            prop_assert_eq!(fitting.len(), most);
            prop_assert!(fitting.contains(&adversary.reveal()));
            prop_assert!(reply != Reply::win(length) || before == 1);
        }
    }
}

#[test]
fn the_book_serves_an_opening_in_other_colours_and_places() {
    let rules = rules(4, 8, true);
    let position = position(rules, "RRRR", &["EBEE"]);
    let plan = book::Book::open(rules).plan(&position, ANY_TRIES).unwrap();
    // No Empty and no Blue leave the classic board, where blank pegs are of no use.
    assert_eq!(plan.cost, 5625);
    let solver = Solver::new(rules, Strategy::Best);
    assert_eq!(
        solver.prove_with(plan.guess, &position, 6).unwrap().total,
        5625
    );
}

#[test]
fn hints_reach_the_classic_boards_least_total_for_the_tries_that_are_left() {
    let on_the_book = Position::start(rules(4, 6, true));
    let off_the_book = position(rules(4, 8, true), "RRRR", &["EEEE", "TTTT"]);
    for position in [on_the_book, off_the_book] {
        let solver = Solver::new(position.rules, Strategy::Best);
        assert_eq!(total_by_hints(&solver, &position, 6), 5625);
        assert_eq!(total_by_hints(&solver, &position, 5), 5626);
    }
}

#[test]
fn the_last_try_fits_at_every_length() {
    for (secret, guess) in [("ROYGB", "RROOY"), ("ROYGBPT", "RROOYYG")] {
        let rules = rules(secret.len(), 8, true);
        let position = position(rules, secret, &[guess]);
        let advice = Solver::new(rules, Strategy::Best)
            .advise(&position, 1)
            .unwrap();
        assert_eq!(advice.guess.reply_to(code(guess)), position.turns[0].reply);
        assert_eq!((advice.proved, advice.wins), (true, Some(1)));
    }
}

#[test]
fn two_tries_get_the_best_chance_at_five_pegs() {
    let rules = rules(5, 8, true);
    let position = small_position(rules, 200, 1);
    let most_parts = rules
        .codes()
        .map(|guess| position.part_sizes(guess).len())
        .max();
    let advice = Solver::new(rules, Strategy::Best)
        .advise(&position, 2)
        .unwrap();
    assert_eq!((advice.proved, advice.wins), (true, most_parts));
    assert_eq!(Some(position.part_sizes(advice.guess).len()), most_parts);
}

#[test]
fn nothing_is_called_proved_that_is_not() {
    for length in [5, 6] {
        let rules = rules(length, 8, true);
        let start = Position::start(rules);
        let played = rules.codes().next().unwrap();
        let solver = Solver::new(rules, Strategy::Best);
        let judge = Judge::new(&solver, &start, 9).unwrap();
        let loss = judge.price(played).loss;
        assert!(!judge.advice.proved && !loss.is_exact && loss.cost > 0.0);
    }
}

#[test]
fn a_wasted_guess_is_estimated_to_cost_one() {
    let rules = rules(6, 8, true);
    let position = position(rules, "OYGBPT", &["RRRRRR"]);
    let solver = Solver::new(rules, Strategy::Best);
    let judge = Judge::new(&solver, &position, 9).unwrap();
    let loss = judge.price(code("RRRRRR")).loss;
    assert_eq!((loss.is_exact, loss.cost), (false, 1.0));
}

#[test]
fn a_narrow_search_finds_a_sure_win_where_no_proof_is_affordable() {
    let rules = rules(5, 8, true);
    let position = position(rules, "BPTER", &["ROYGB", "BPTOO"]);
    let solver = Solver::new(rules, Strategy::Best);
    let advice = solver.advise(&position, 7).unwrap();
    assert!(!advice.proved);
    // Only a search can know that a win is sure.
    assert_eq!(advice.wins, Some(position.count()));
}
