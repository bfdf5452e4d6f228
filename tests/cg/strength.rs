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
fn best_is_optimal_on_the_classic_board() {
    assert_eq!(analyse("--palette 6").0, 5625);
}

#[test]
fn best_equals_the_record_in_the_default_game() {
    assert_eq!(analyse("--length 4"), (20473, 6));
}

#[test]
fn best_beats_every_one_step_total_at_five_pegs() {
    assert!(analyse("--length 5").0 < 179_747);
}

#[test]
fn best_wins_within_the_tries_at_the_other_lengths() {
    for (arguments, tries) in [
        ("--length 3", 7),
        ("--length 6 --sample 10", 11),
        ("--length 7 --sample 10", 13),
        ("--length 8 --sample 10", 15),
    ] {
        assert!(analyse(arguments).1 <= tries, "{arguments}");
    }
}
