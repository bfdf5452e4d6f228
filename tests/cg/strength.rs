//! Published totals, which must come out of real play.

use serde_json::Value;

use crate::harness::game;

/// The total and the worst case.
fn analyse(arguments: &str) -> (u64, u64) {
    let output = game()
        .args(["--analyse", "--format", "json"])
        .args(arguments.split(' '))
        .assert()
        .success();
    let report: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    let counts = report["histogram"].as_object().unwrap().values();
    assert_eq!(
        report["secrets"],
        counts.map(|count| count.as_u64().unwrap()).sum::<u64>()
    );
    (
        report["total"].as_u64().unwrap(),
        report["worst"].as_u64().unwrap(),
    )
}

#[test]
fn the_one_step_strategies_give_the_published_totals() {
    assert_eq!(
        analyse("--palette 6 --strategy minimax --first RROO"),
        (5801, 5)
    );
    assert_eq!(
        analyse("--palette 6 --strategy parts --first RROY"),
        (5668, 6)
    );
    assert_eq!(analyse("--strategy minimax --first ROYG"), (21230, 6));
    assert_eq!(analyse("--strategy parts --first ROYG"), (20838, 7));
    assert_eq!(
        analyse("--length 5 --strategy minimax --first RROOY"),
        (183_775, 7)
    );
}

#[test]
fn optimal_proves_the_published_totals() {
    for (rules, expected) in [
        ("--length 3", 2359),
        ("--palette 6", 5625),
        ("--palette 7", 11_228),
    ] {
        assert_eq!(analyse(&format!("--strategy optimal {rules}")).0, expected);
    }
    assert_eq!(
        analyse("--strategy optimal --palette 6 --tries 5"),
        (5626, 5)
    );
}

#[test]
#[ignore = "takes several seconds"]
fn optimal_proves_the_published_totals_of_the_larger_games() {
    assert_eq!(analyse("--strategy optimal").0, 20_471);
    assert_eq!(analyse("--strategy optimal --tries 6"), (20_473, 6));
    let bulls_and_cows = "--strategy optimal --symbols 0123456789 --no-repeats";
    assert_eq!(analyse(bulls_and_cows).0, 26_274);
}

#[test]
fn optimal_plays_the_same_games_on_any_number_of_threads() {
    let games = |threads| {
        let run = game()
            .args("--analyse --strategy optimal --palette 6 --format games".split(' '))
            .env("RAYON_NUM_THREADS", threads)
            .assert()
            .success();
        run.get_output().stdout.clone()
    };
    assert!(games("1") == games("7"));
}

#[test]
fn best_gives_the_published_optimum() {
    for (rules, expected) in [
        ("--length 3", 2359),
        ("--palette 6", 5625),
        ("--palette 7", 11_228),
        ("--palette 8", 20_471),
        ("--symbols 0123456789 --no-repeats", 26_274),
    ] {
        assert_eq!(analyse(rules).0, expected);
    }
}

#[test]
#[ignore = "takes half a minute"]
fn best_gives_the_optimum_of_every_game_of_up_to_4096_codes() {
    for length in 3..=8 {
        for colours in 2..=10_u64 {
            let symbols = &"0123456789"[..colours as usize];
            let with_repeats = colours.pow(length);
            let without = (0..length.into()).map(|used| colours.saturating_sub(used));
            for (flag, codes) in [("", with_repeats), (" --no-repeats", without.product())] {
                if (1..=4096).contains(&codes) {
                    let rules = format!("--length {length} --symbols {symbols}{flag}");
                    let optimum = analyse(&format!("{rules} --strategy optimal")).0;
                    assert_eq!(analyse(&rules).0, optimum, "{rules}");
                }
            }
        }
    }
}

#[test]
fn best_wins_within_the_tries_with_longer_codes() {
    for (arguments, tries) in [
        ("--length 6 --sample 10", 11),
        ("--length 7 --sample 10", 13),
        ("--length 8 --sample 10", 15),
    ] {
        assert!(analyse(arguments).1 <= tries, "{arguments}");
    }
}
