//! The command line.

use predicates::str::contains;

use crate::harness::game;

#[test]
fn an_option_outside_its_mode_names_what_it_needs() {
    for (arguments, need) in [
        ("--solve --no-save a.dg", "provided:\n  <--explore>\n"),
        ("--strict a.dg", "provided:\n  <--check>\n"),
        ("--map --strict a.dg", "provided:\n  <--check>\n"),
        ("--format json a.dg", "provided:\n  <--check|--map>\n"),
        ("--width 80 a.dg", "provided:\n  <--map>\n"),
        ("--check --width 80 a.dg", "provided:\n  <--map>\n"),
        ("--keys 2", "provided:\n  <--generate <ROOMS>>\n"),
        ("--levels --seed 2", "provided:\n  <--generate <ROOMS>>\n"),
        ("--check", "provided:\n  <FILE>...\n"),
        ("--levels a.dg", "'--levels' cannot be used with '[FILE]"),
        ("--generate 5 a.dg", "cannot be used with '[FILE]"),
    ] {
        let refusal = game().args(arguments.split(' ')).assert();
        refusal.code(2).stdout("").stderr(contains(need));
    }
}
