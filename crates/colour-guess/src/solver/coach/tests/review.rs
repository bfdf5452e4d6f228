use proptest::prelude::*;

use crate::rules::{Code, Dice, Turn};
use crate::solver::search::tests::{Naive, NaiveLoss};
use crate::solver::*;
use crate::testing::{code, game_of, rules, seeded, with_tries};

/// Sums a loss over the combinations that fitted.
fn summed(choice: Choice) -> NaiveLoss {
    let sum = |share: f64| (share * choice.grouping.fitting as f64).round() as u32;
    NaiveLoss {
        games: sum(choice.loss.chance),
        guesses: sum(choice.loss.cost),
    }
}

fn reviewed(secret: &str, guesses: &str, tries: usize) -> Review {
    let game = game_of(
        rules(4, 8, true),
        code(secret),
        guesses.split(' ').map(code),
    );
    let game = with_tries(&game, tries);
    review(&game, Opponent::Secret(code(secret)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn verdicts_agree_with_brute_force(size in 0..3_usize, tries in 0..5_usize, seed: u64) {
        let rules = [rules(3, 3, true), rules(4, 2, true), rules(3, 4, false)][size];
        let tries = [2, 3, 4, 5, 20][tries];
        let mut dice = Dice::new(seed);
        let secret = dice.code(rules);
        let game = game_of(rules, secret, (0..tries.min(4)).map(|_| dice.code(rules)));
        let game = with_tries(&game, tries);
        let review = review(&game, Opponent::Secret(secret));
        let mut naive = Naive::new(rules);
        let mut fitting: Vec<Code> = rules.codes().collect();
        for (index, verdict) in review.verdicts.iter().enumerate() {
            let Turn { guess, reply } = game.turns()[index];
            let position = Position::after(rules, &game.turns()[..index]);
            let mut loss = |guess| naive.loss(&position, guess, tries - index);
            prop_assert!(verdict.played.loss.is_exact);
            prop_assert_eq!(summed(verdict.played), loss(guess));
            prop_assert_eq!(verdict.is_perfect(), loss(guess) == NaiveLoss::default());
            prop_assert_eq!(loss(verdict.advised.guess), NaiveLoss::default());
            prop_assert_eq!(verdict.played.grouping.could_win, fitting.contains(&guess));

            let other = dice.code(rules);
            let attempt = attempt(&game, Opponent::Secret(secret), index, other).unwrap();
            prop_assert_eq!(summed(attempt.verdict.played), loss(other));
            prop_assert_eq!(attempt.is_best(), loss(other) == NaiveLoss::default());
            prop_assert_eq!(attempt.original.played.loss, verdict.played.loss);

            prop_assert_eq!(verdict.before, fitting.len());
            fitting.retain(|code| code.reply_to(guess) == reply);
            prop_assert_eq!(verdict.after, fitting.len());
            let learnt_nothing = verdict.before == verdict.after && guess != secret && index + 1 < tries;
            prop_assert_eq!(verdict.rating == Rating::LearntNothing, learnt_nothing);
        }
        let win = game.turns().iter().position(|turn| turn.guess == secret);
        prop_assert_eq!(review.verdicts.len(), win.map_or(tries.min(4), |index| index + 1));
        prop_assert_eq!(review.solver_game.unwrap().pop(), Some(secret));
    }
}

#[test]
fn a_last_guess_is_best_if_it_fits_and_a_blunder_if_not() {
    let misses = &reviewed("YRBG", "YGBT YGGG", 2).verdicts[1];
    assert_eq!(misses.rating, Rating::Blunder);
    let Explanation::Told { repair, reason } = &misses.explanation else {
        panic!("72 combinations are too many to show");
    };
    assert!(matches!(reason, Some(Reason::DidNotFit { number: 1, .. })));
    assert!(repair.unwrap().choice.grouping.could_win);
    let fits = &reviewed("YRBG", "YGBT YYBG", 2).verdicts[1];
    assert_eq!((fits.rating, fits.played.loss.cost), (Rating::Best, 0.0));
}

/// ROOO and ROYY each find three of the six in two tries, but ROYY may need only one.
#[test]
fn a_guess_that_keeps_the_chance_but_takes_longer_is_not_perfect() {
    let guesses = ["OOOO", "YYOY", "ROOO"].map(code);
    let game = game_of(rules(4, 3, true), code("RYYO"), guesses);
    let game = with_tries(&game, 4);
    let verdict = &review(&game, Opponent::Unknown).verdicts[2];
    let Loss { cost, chance, .. } = verdict.played.loss;
    assert_eq!(
        (verdict.is_perfect(), cost, chance),
        (false, 1.0 / 6.0, 0.0)
    );
}

/// After YGBT and YRGB, only YRBG and YGRB fit.
#[test]
fn a_coin_toss_is_luck_only_where_it_decides_the_game() {
    let luck = |guesses, tries| -> Vec<_> {
        let verdicts = reviewed("YRBG", guesses, tries).verdicts;
        verdicts[2..].iter().map(|verdict| verdict.luck).collect()
    };
    assert_eq!(luck("YGBT YRGB YRBG", 3), [Some(Luck::Won)]);
    assert_eq!(luck("YGBT YRGB YGRB", 3), [Some(Luck::LostToss)]);
    assert_eq!(luck("YGBT YRGB YRBG", 4), [None]);
    assert_eq!(luck("YGBT YRGB YGRB YRBG", 4), [None, None]);
}

#[test]
fn the_adversary_leaves_nothing_to_luck() {
    let game = game_of(rules(4, 8, true), code("YRBG"), ["YGBT", "YRBG"].map(code));
    let luck = |opponent| review(&game, opponent).verdicts[1].luck;
    assert_eq!(luck(Opponent::Unknown), Some(Luck::Won));
    assert_eq!(luck(Opponent::Evil), None);
}

/// Of the 27 codes, 12 have one Red, 8 have none, 6 have two and 1 has three.
#[test]
fn an_attempt_gets_the_reply_that_its_opponent_would_have_given() {
    let game = game_of(rules(3, 3, true), code("YYO"), [code("ROY")]);
    let blacks = |opponent, index| {
        attempt(&game, opponent, index, code("RRR")).map(|attempt| attempt.verdict.turn.reply.black)
    };
    assert_eq!(blacks(Opponent::Secret(code("YYO")), 0), Some(0));
    assert_eq!(blacks(Opponent::Evil, 0), Some(1));
    assert_eq!(blacks(Opponent::Unknown, 0), None);
    assert_eq!(blacks(Opponent::Evil, 1), None);
}
