//! The grammar that sentences share: numbers with their nouns, and lists.

use crate::rules::{Code, Reply, Rules};

/// Puts a number before the right form of its noun, as in `1 loss` and `2 losses`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn tries(count: usize) -> String {
    counted(count, "try", "tries")
}

pub fn combinations(count: usize) -> String {
    counted(count, "combination still fits", "combinations still fit")
}

/// As in `a 4 colour combination` or `an 8 digit combination`.
pub fn a_combination(rules: Rules) -> String {
    let length = rules.length();
    let noun = rules.alphabet().noun();
    format!("{} {length} {noun} combination", article(length))
}

pub fn article(length: usize) -> &'static str {
    if length == 8 { "an" } else { "a" }
}

pub fn capitalised(sentence: &str) -> String {
    let (first, rest) = sentence.split_at(1);
    first.to_uppercase() + rest
}

/// Places are named in words, since a number could be taken for one of the player's symbols.
pub fn ordinal(place: usize) -> &'static str {
    [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
    ][place]
}

/// Joins items as in `1`, `1 and 3` or `1, 2 and 3`.
pub fn listed(items: &[impl ToString], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

pub fn spaced(codes: &[Code]) -> String {
    let codes: Vec<String> = codes.iter().map(ToString::to_string).collect();
    codes.join(" ")
}

/// As in `2B 1W`.
pub fn short_reply(reply: Reply) -> String {
    format!("{}B {}W", reply.black, reply.white)
}

/// Rounding never makes a chance look certain, or hopeless.
pub fn percent(wins: usize, of: usize) -> String {
    match (200 * wins + of) / (2 * of) {
        100 if wins < of => "over 99%".to_owned(),
        0 if wins > 0 => "under 1%".to_owned(),
        percent => format!("{percent}%"),
    }
}

#[test]
fn a_chance_is_never_rounded_to_certainty() {
    let shown = [0, 1, 1365, 4095, 4096].map(|wins| percent(wins, 4096));
    assert_eq!(shown, ["0%", "under 1%", "33%", "over 99%", "100%"]);
}
