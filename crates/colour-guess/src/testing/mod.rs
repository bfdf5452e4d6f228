//! What only tests use: rules, codes and games that are quick to write down, and plain ways to
//! answer what the solver answers quickly.

use std::cmp::Reverse;
use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rules::*;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Gives the rules for the first `palette` standard colours, or for digits where there are more.
pub fn rules(length: usize, palette: usize, repeats: bool) -> Rules {
    let alphabet = Alphabet::standard(palette).or(Alphabet::of_symbols(&"0123456789"[..palette]));
    let repeats = if repeats {
        Repeats::Allowed
    } else {
        Repeats::Forbidden
    };
    Rules::new(length, alphabet.unwrap(), repeats).unwrap()
}

pub fn code(letters: &str) -> Code {
    let colours: Vec<Colour> = letters
        .chars()
        .map(|letter| Alphabet::STANDARD.by_letter(letter).unwrap())
        .collect();
    let rules = rules(colours.len(), STANDARD_COLOURS, true);
    rules.code(&colours).unwrap()
}

/// Makes some number of codes of one length. Small palettes make many repeats.
pub fn codes(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Code>> {
    let palettes = FEWEST_COLOURS..=MOST_COLOURS;
    (SHORTEST..=LONGEST, palettes, count, any::<u64>()).prop_map(
        |(length, palette, count, seed)| {
            let rules = rules(length, palette, palette.pow(length as u32) <= MOST_CODES);
            let mut dice = Dice::new(seed);
            (0..count).map(|_| dice.code(rules)).collect()
        },
    )
}

/// Plays the game in which `secret` answers these guesses.
pub fn game_of(rules: Rules, secret: Code, guesses: impl IntoIterator<Item = Code>) -> Game {
    let turn = |guess| Turn {
        guess,
        reply: secret.reply_to(guess),
    };
    Game::reported(rules, None, guesses.into_iter().map(turn).collect())
}

pub fn with_tries(game: &Game, tries: usize) -> Game {
    Game::reported(game.rules, Some(tries), game.turns().to_vec())
}

/// Makes games of random guesses, and their secrets, at rules small enough to try every code.
pub fn small_games(turns: std::ops::Range<usize>) -> impl Strategy<Value = (Game, Code)> {
    let sizes = prop::sample::select(&[(3, 3), (3, 5), (3, 9), (4, 2), (4, 4), (4, 5), (5, 3)]);
    (sizes, any::<bool>(), turns, any::<u64>()).prop_map(
        |((length, palette), repeats, turns, seed)| {
            let rules = rules(length, palette, repeats || palette < length);
            let mut dice = Dice::new(seed);
            let secret = dice.code(rules);
            (
                game_of(rules, secret, (0..turns).map(|_| dice.code(rules))),
                secret,
            )
        },
    )
}

/// Tries every code against every turn.
pub fn fitting(rules: Rules, turns: &[Turn]) -> Vec<Code> {
    let fits = |secret: &Code| {
        turns
            .iter()
            .all(|turn| secret.reply_to(turn.guess) == turn.reply)
    };
    rules.codes().filter(fits).collect()
}

/// Groups the secrets by their reply to `guess`, the largest group first.
pub fn groups(secrets: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut groups: HashMap<Reply, Vec<Code>> = HashMap::new();
    for &secret in secrets {
        groups
            .entry(secret.reply_to(guess))
            .or_default()
            .push(secret);
    }
    let mut groups: Vec<Vec<Code>> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// The groups that are left to play on: all but the secret that `guess` wins against.
pub fn parts(secrets: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut parts = groups(secrets, guess);
    parts.retain(|part| part != &[guess]);
    parts
}
