use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn code(letters: &str) -> Code {
    let colours: Vec<Colour> = letters
        .chars()
        .map(|letter| Colour::from_letter(letter).unwrap())
        .collect();
    Code::pack(colours.into_iter())
}

/// Between `count.start` and `count.end` codes of one length. Small palettes make many repeats.
pub fn codes(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Code>> {
    (SHORTEST..=LONGEST, 2..=8_usize, count, any::<u64>()).prop_map(
        |(length, palette, count, seed)| {
            let (rules, mut dice) = (Rules::new(length, palette, true).unwrap(), Dice::new(seed));
            (0..count).map(|_| dice.code(rules)).collect()
        },
    )
}

/// As a person does it: cross out the Blacks, then look for each remaining peg.
fn reply_by_crossing_out(secret: Code, guess: Code) -> Reply {
    let length = secret.length();
    let (mut secret, guess): (Vec<_>, Vec<_>) = secret
        .pegs()
        .zip(guess.pegs())
        .filter(|(a, b)| a != b)
        .unzip();
    let misplaced = guess.len();
    let mut cross_out = |peg: &&Colour| {
        secret
            .iter()
            .position(|other| other == *peg)
            .map(|at| secret.remove(at))
            .is_some()
    };
    Reply {
        black: length - misplaced,
        white: guess.iter().filter(&mut cross_out).count(),
    }
}

#[test]
fn the_specified_examples_score_as_specified() {
    assert_eq!(
        code("YRBG").reply_to(code("YGBT")),
        Reply { black: 2, white: 1 }
    );
    assert_eq!(
        code("ROYG").reply_to(code("RROO")),
        Reply { black: 1, white: 1 }
    );
    assert_eq!(
        code("EERO").reply_to(code("EREB")),
        Reply { black: 1, white: 2 }
    );
}

#[test]
fn tries_follow_the_length() {
    let tries: Vec<usize> = (3..=8)
        .map(|length| Rules::new(length, 8, true).unwrap().usual_tries())
        .collect();
    assert_eq!(tries, [7, 7, 9, 11, 13, 15]);
}

#[test]
fn every_code_is_listed_once_and_in_order() {
    for (length, palette, repeats, count) in [
        (4, 6, true, 1296),
        (4, 6, false, 360),
        (8, 8, false, 40_320),
        (8, 2, true, 256),
    ] {
        let rules = Rules::new(length, palette, repeats).unwrap();
        let codes = rules.codes();
        assert_eq!((codes.len(), rules.code_count()), (count, count));
        assert!(codes.is_sorted_by(|one, next| one < next));
        assert!(
            codes
                .iter()
                .all(|&code| rules.code(&code.pegs().collect::<Vec<_>>()) == Ok(code))
        );
    }
}

/// The values come from a separate implementation of PCG XSL RR 128/64, in Python.
#[test]
fn a_seed_names_its_secret_for_good() {
    let secrets = |rules: Result<Rules, _>, seed| -> Vec<String> {
        seeded_secrets(rules.unwrap(), seed)
            .take(2)
            .map(|(_, secret)| secret.to_string())
            .collect()
    };
    assert_eq!(secrets(Rules::new(4, 8, true), 1), ["GRPP", "RPOY"]);
    assert_eq!(
        secrets(Rules::new(8, 6, true), u64::MAX),
        ["PPPPGGPB", "BPOYRRYO"]
    );
    assert_eq!(secrets(Rules::new(5, 7, false), 2026), ["TYROG", "OGTRB"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scoring_agrees_with_crossing_out(codes in codes(8..16)) {
        for pair in codes.windows(2) {
            let reply = pair[0].reply_to(pair[1]);
            prop_assert_eq!(reply, reply_by_crossing_out(pair[0], pair[1]));
            prop_assert!(Reply::all(pair[0].length()).any(|possible| possible == reply));
        }
    }
}
