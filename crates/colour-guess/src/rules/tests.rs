use proptest::prelude::*;

use super::*;
use crate::testing::{code, codes, rules, seeded};

/// Scores as a person does: it crosses out the Blacks, and then looks for each remaining peg.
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
fn a_range_of_symbols_is_spelt_out_or_refused() {
    let symbols = |text| Alphabet::of_symbols(text).map(|alphabet| alphabet.to_string());
    for (text, listed) in [
        ("0-9", "0123456789"),
        ("a-F", "ABCDEF"),
        ("x1-3a-c", "X123ABC"),
    ] {
        assert_eq!(symbols(text).as_deref(), Ok(listed));
    }
    for text in ["9-0", "0-F", "A-9", "A-A", "AB-", "-AB", "A--C", "A-C-E"] {
        assert_eq!(symbols(text), Err(Violation::NotARange), "{text}");
    }
    assert_eq!(symbols("A-Z"), Err(Violation::SymbolCount(26)));
    assert_eq!(symbols("1-43"), Err(Violation::SymbolTwice('3')));
}

#[test]
fn tries_follow_the_length() {
    let tries: Vec<usize> = (3..=8)
        .map(|length| rules(length, 8, true).usual_tries())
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
        (4, 10, false, 5040),
    ] {
        let rules = rules(length, palette, repeats);
        let codes: Vec<Code> = rules.codes().collect();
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
    let secrets = |rules: Rules, seed| -> Vec<String> {
        seeded_secrets(rules, seed)
            .take(2)
            .map(|(_, secret)| secret.to_string())
            .collect()
    };
    assert_eq!(secrets(rules(4, 8, true), 1), ["GRPP", "RPOY"]);
    assert_eq!(
        secrets(rules(8, 6, true), u64::MAX),
        ["PPPPGGPB", "BPOYRRYO"]
    );
    assert_eq!(secrets(rules(5, 7, false), 2026), ["TYROG", "OGTRB"]);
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
