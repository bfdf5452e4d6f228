use std::collections::HashMap;

use proptest::prelude::*;

use crate::rules::{Code, Dice, Rules, Turn};
use crate::solver::*;
use crate::testing::{code, game_of, parts, rules, seeded, with_tries};

/// This finds perfect play by trying every guess in every position.
struct BruteForce {
    rules: Rules,
    known: HashMap<Vec<Code>, usize>,
}

impl BruteForce {
    /// Sums the guesses that it takes to find each of the secrets.
    fn least_total(&mut self, secrets: &[Code]) -> usize {
        if let Some(&total) = self.known.get(secrets) {
            return total;
        }
        let mut least = usize::MAX;
        for guess in self.rules.codes() {
            if parts(secrets, guess)
                .iter()
                .all(|part| part.len() < secrets.len())
            {
                least = least.min(self.total_with(guess, secrets));
            }
        }
        self.known.insert(secrets.to_vec(), least);
        least
    }

    fn total_with(&mut self, guess: Code, secrets: &[Code]) -> usize {
        let later = parts(secrets, guess)
            .into_iter()
            .map(|part| self.least_total(&part));
        secrets.len() + later.sum::<usize>()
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
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn verdicts_agree_with_brute_force(size in 0..3_usize, seed: u64) {
        let rules = [rules(3, 3, true), rules(4, 2, true), rules(3, 4, false)][size];
        let mut dice = Dice::new(seed);
        let secret = dice.code(rules);
        let game = game_of(rules, secret, (0..4).map(|_| dice.code(rules)));
        let game = with_tries(&game, 20);
        let review = review(&game, Opponent::Secret(secret));
        let mut brute_force = BruteForce { rules, known: HashMap::new() };
        let mut fitting: Vec<Code> = rules.codes().collect();
        for (index, verdict) in review.verdicts.iter().enumerate() {
            let Turn { guess, reply } = game.turns()[index];
            let least = brute_force.least_total(&fitting);
            let lost = brute_force.total_with(guess, &fitting) - least;
            prop_assert!(verdict.is_exact);
            prop_assert!((verdict.cost - lost as f64 / fitting.len() as f64).abs() < 1e-9);
            prop_assert_eq!(verdict.is_perfect, lost == 0);
            let better = verdict.better.map(|better| brute_force.total_with(better.guess, &fitting));
            prop_assert_eq!(better, (lost > 0).then_some(least));
            prop_assert_eq!(verdict.played.grouping.could_win, fitting.contains(&guess));

            let other = dice.code(rules);
            let attempt = attempt(&game, Opponent::Secret(secret), index, other).unwrap();
            let lost = brute_force.total_with(other, &fitting) - least;
            prop_assert!((attempt.verdict.cost - lost as f64 / fitting.len() as f64).abs() < 1e-9);
            prop_assert_eq!((attempt.is_best(), attempt.original.cost), (lost == 0, verdict.cost));

            prop_assert_eq!(verdict.before, fitting.len());
            fitting.retain(|code| code.reply_to(guess) == reply);
            prop_assert_eq!(verdict.after, fitting.len());
            let learnt_nothing = verdict.before == verdict.after && guess != secret;
            prop_assert_eq!(verdict.rating == Rating::LearntNothing, learnt_nothing);
        }
        let win = game.turns().iter().position(|turn| turn.guess == secret);
        prop_assert_eq!(review.verdicts.len(), win.map_or(4, |index| index + 1));
        prop_assert_eq!(review.solver_game.unwrap().pop(), Some(secret));
    }
}

#[test]
fn a_last_guess_is_best_if_it_fits_and_a_blunder_if_not() {
    let misses = &reviewed("YRBG", "YGBT YGGG", 2).verdicts[1];
    assert_eq!(misses.rating, Rating::Blunder);
    assert!(matches!(
        misses.reason,
        Some(Reason::DidNotFit { number: 1, .. })
    ));
    assert!(misses.better.unwrap().grouping.could_win);
    let fits = &reviewed("YRBG", "YGBT YYBG", 2).verdicts[1];
    assert_eq!((fits.rating, fits.cost), (Rating::Best, 0.0));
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
