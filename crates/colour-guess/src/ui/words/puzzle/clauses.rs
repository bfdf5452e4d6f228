//! Facts about the secret, as parts of a sentence.
//!
//! Numbers of pegs are written as words, since a figure could be one of the player's symbols.

use std::collections::BTreeMap;

use crate::puzzle::Notes;
use crate::rules::Colour;
use crate::solver::Fact;
use crate::ui::words::coach::statement;
use crate::ui::words::grammar::{listed, ordinal};

/// Joins facts into one clause, and leaves out any that another implies.
pub fn stated(facts: &[Fact]) -> String {
    let (mut present, mut single, mut absent) = (Vec::new(), Vec::new(), Vec::new());
    let (mut counted, mut pegs) = (Vec::new(), Vec::new());
    for (index, &fact) in facts.iter().enumerate() {
        match fact {
            _ if facts[..index].contains(&fact) => {}
            Fact::AtLeast(count, colour) if facts.contains(&Fact::AtLeast(count + 1, colour)) => {}
            Fact::FewerThan(count, colour)
                if facts.contains(&Fact::FewerThan(count - 1, colour)) => {}
            Fact::NotAt(_, place) if facts.iter().any(|&other| place_of(other) == Some(place)) => {}
            Fact::AtLeast(1, colour) => present.push(colour),
            Fact::FewerThan(1, colour) => absent.push(colour),
            Fact::FewerThan(2, colour) => single.push(colour),
            Fact::At(colour, place) => pegs.push((place, colour.to_string())),
            Fact::NotAt(colour, place) => pegs.push((place, format!("not {colour}"))),
            _ => counted.push(statement(fact)),
        }
    }
    let mut clauses = Vec::new();
    for alike in pegs.chunk_by(|one, other| one.1 == other.1) {
        let ordinals: Vec<&str> = alike.iter().map(|&(place, _)| ordinal(place)).collect();
        let verb = match (clauses.is_empty(), alike.len()) {
            (true, 1) => "peg is",
            (true, _) => "pegs are",
            (false, 1) => "is",
            (false, _) => "are",
        };
        clauses.push(format!(
            "the {} {verb} {}",
            listed(&ordinals, "and"),
            alike[0].1
        ));
    }
    match present[..] {
        [] => {}
        [colour] => clauses.push(format!("{colour} is there")),
        _ => clauses.push(format!("{} are there", listed(&present, "and"))),
    }
    match single[..] {
        [] => {}
        [colour] => clauses.push(format!("{colour} is there at most once")),
        _ => clauses.push(format!(
            "{} can be there at most once each",
            listed(&single, "and")
        )),
    }
    clauses.extend(counted);
    if !absent.is_empty() {
        clauses.push(format!("there is no {}", listed(&absent, "or")));
    }
    listed(&clauses, "and")
}

/// Names the peg that would earn a row a Black or a White.
pub fn named(fact: Fact) -> String {
    match fact {
        Fact::At(colour, place) => format!("{colour} in {} place", ordinal(place)),
        Fact::AtLeast(count @ 2.., colour) => format!("a {} {colour}", ordinal(count - 1)),
        _ => colour_of(fact).to_string(),
    }
}

pub fn all_named(facts: &[Fact]) -> String {
    let names: Vec<String> = facts.iter().copied().map(named).collect();
    listed(&names, "and")
}

pub fn colour_of(fact: Fact) -> Colour {
    match fact {
        Fact::At(colour, _) | Fact::NotAt(colour, _) => colour,
        Fact::Exactly(_, colour) | Fact::AtLeast(_, colour) | Fact::FewerThan(_, colour) => colour,
    }
}

/// What the notes say of the numbers of pegs, beyond what their places show.
pub fn known_counts(notes: &Notes) -> Option<String> {
    let mut colours_by_count: BTreeMap<String, Vec<Colour>> = BTreeMap::new();
    for colour in notes.colours() {
        let (least, most) = (notes.least(colour), notes.most(colour));
        let is_limited = notes.rules().repeats() && most < notes.places_for(colour).count();
        let count = match (least > notes.placed(colour), is_limited) {
            (false, false) => continue,
            _ if least == most => format!("exactly {}", times(least)),
            (true, false) => format!("at least {}", times(least)),
            (false, true) => format!("at most {}", times(most)),
            (true, true) => format!("at least {} and at most {}", times(least), times(most)),
        };
        colours_by_count.entry(count).or_default().push(colour);
    }
    let clauses: Vec<String> = (colours_by_count.iter())
        .map(|(count, colours)| format!("{} {count}", listed(colours, "and")))
        .collect();
    (!clauses.is_empty()).then(|| format!("{}.", clauses.join("; ")))
}

fn times(count: usize) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", number(count)),
    }
}

/// Tells what the facts leave, where a later step will take it as known: a place with one colour,
/// or no place for a colour that `is_missed`.
pub fn left_over(before: &Notes, facts: &[Fact], is_missed: impl Fn(Colour) -> bool) -> String {
    let after = before.with(facts);
    let is_unsaid = |fact| after.show(fact) && !before.show(fact) && !facts.contains(&fact);
    let mut remarks = Vec::new();
    for colour in before.colours() {
        let pegs: Vec<&str> = (before.places())
            .filter(|&place| is_unsaid(Fact::At(colour, place)))
            .map(ordinal)
            .collect();
        match pegs[..] {
            [] if is_unsaid(Fact::FewerThan(1, colour)) && is_missed(colour) => {
                remarks.push(format!("no place for {colour}"));
            }
            [] => {}
            [peg] => remarks.push(format!("only {colour} for the {peg} peg")),
            _ => remarks.push(format!(
                "only {colour} for the {} pegs",
                listed(&pegs, "and")
            )),
        }
    }
    match &remarks[..] {
        [] => String::new(),
        [remark] => format!(" That leaves {remark}."),
        [others @ .., last] => format!(" That leaves {}, and {last}.", others.join(", ")),
    }
}

pub fn ruled_out(facts: &[Fact]) -> String {
    let out: Vec<usize> = facts.iter().copied().filter_map(place_of).collect();
    match out.len() {
        0 => stated(
            &facts
                .iter()
                .flat_map(|fact| fact.opposites())
                .collect::<Vec<_>>(),
        ),
        1 => format!("{} is ruled out", places(out)),
        _ => format!("{} are ruled out", places(out)),
    }
}

fn place_of(fact: Fact) -> Option<usize> {
    match fact {
        Fact::At(_, place) => Some(place),
        _ => None,
    }
}

pub fn at_least(colour: Colour, notes: &Notes) -> Fact {
    Fact::AtLeast(notes.least(colour), colour)
}

pub fn places(places: impl IntoIterator<Item = usize>) -> String {
    let ordinals: Vec<&str> = places.into_iter().map(ordinal).collect();
    let noun = if ordinals.len() == 1 {
        "place"
    } else {
        "places"
    };
    format!("the {} {noun}", listed(&ordinals, "and"))
}

/// Stands before a noun.
pub fn number(count: usize) -> &'static str {
    [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ][count]
}

/// Stands by itself.
pub fn amount(count: usize) -> &'static str {
    if count == 0 { "none" } else { number(count) }
}

#[test]
fn counts_are_told_where_the_places_do_not_show_them() {
    let colour = |letter| crate::rules::Alphabet::STANDARD.by_letter(letter).unwrap();
    let counts = |facts: &[Fact]| {
        known_counts(&Notes::blank(crate::testing::rules(4, 8, true)).with(facts))
            .unwrap_or_default()
    };
    assert_eq!(
        counts(&[Fact::At(colour('R'), 0), Fact::Exactly(0, colour('T'))]),
        ""
    );
    assert_eq!(
        counts(&[
            Fact::AtLeast(1, colour('R')),
            Fact::Exactly(1, colour('B')),
            Fact::FewerThan(2, colour('O')),
            Fact::FewerThan(2, colour('G')),
        ]),
        "Red at least once; Orange and Green at most once; Blue exactly once."
    );
    let facts = [
        Fact::AtLeast(1, colour('R')),
        Fact::FewerThan(3, colour('R')),
    ];
    assert_eq!(counts(&facts), "Red at least once and at most twice.");
}
