//! Facts about the secret, as parts of a sentence.
//!
//! Numbers of pegs are written as words, since a figure could be one of the player's symbols.

use std::collections::BTreeMap;

use crate::puzzle::Notes;
use crate::rules::Colour;
use crate::solver::Fact;
use crate::ui::words::grammar::{listed, ordinal};

/// Joins facts into one clause, and leaves out any that another implies.
pub fn stated(facts: &[Fact]) -> String {
    let (mut absent, mut pegs) = (Vec::new(), Vec::new());
    // Each says how often some colours are there.
    let mut counts: Vec<(String, Vec<Colour>)> = Vec::new();
    let mut count_as = |often: String, colour| match counts.iter_mut().find(|each| each.0 == often)
    {
        Some((_, colours)) => colours.push(colour),
        None => counts.push((often, vec![colour])),
    };
    for (index, &fact) in facts.iter().enumerate() {
        match fact {
            _ if facts[..index].contains(&fact) => {}
            Fact::AtLeast(count, colour) if facts.contains(&Fact::AtLeast(count + 1, colour)) => {}
            Fact::FewerThan(count, colour)
                if facts.contains(&Fact::FewerThan(count - 1, colour)) => {}
            Fact::NotAt(_, place) if facts.iter().any(|&other| place_of(other) == Some(place)) => {}
            Fact::FewerThan(count, colour) if facts.contains(&Fact::AtLeast(count - 1, colour)) => {
            }
            Fact::AtLeast(count, colour) if facts.contains(&Fact::FewerThan(count + 1, colour)) => {
                count_as(format!(" exactly {}", times(count)), colour);
            }
            Fact::AtLeast(1, colour) => count_as(String::new(), colour),
            Fact::FewerThan(1, colour) | Fact::Exactly(0, colour) => absent.push(colour),
            Fact::AtLeast(count, colour) => count_as(format!(" at least {}", times(count)), colour),
            Fact::Exactly(count, colour) => count_as(format!(" exactly {}", times(count)), colour),
            Fact::FewerThan(count, colour) => {
                count_as(format!(" at most {}", times(count - 1)), colour);
            }
            Fact::At(colour, place) => pegs.push((place, colour.to_string())),
            Fact::NotAt(_, place) if !struck_from(place, &facts[..index]).is_empty() => {}
            Fact::NotAt(_, place) => {
                pegs.push((
                    place,
                    format!("not {}", listed(&struck_from(place, facts), "or")),
                ));
            }
        }
    }
    let mut clauses = Vec::new();
    for alike in pegs.chunk_by(|one, other| one.1 == other.1) {
        let ordinals: Vec<&str> = alike.iter().map(|&(place, _)| ordinal(place)).collect();
        let colour = &alike[0].1;
        let verb = match (clauses.is_empty(), alike.len()) {
            (true, 1) => " peg is",
            (true, _) => " pegs are",
            (false, _) if colour.starts_with("not ") => "",
            (false, 1) => " is",
            (false, _) => " are",
        };
        clauses.push(format!("the {}{verb} {colour}", listed(&ordinals, "and")));
    }
    let mut clauses = Vec::from_iter((!pegs.is_empty()).then(|| listed(&clauses, "and")));
    for (often, colours) in counts {
        let verb = match (colours.len(), often.is_empty()) {
            (1, _) => "is",
            (_, true) => "are",
            (_, false) => "are each",
        };
        clauses.push(format!("{} {verb} there{often}", listed(&colours, "and")));
    }
    if !absent.is_empty() {
        clauses.push(format!("there is no {}", listed(&absent, "or")));
    }
    // A clause may hold a list, with commas of its own.
    match &clauses[..] {
        [others @ .., last] if others.len() > 1 => format!("{}; and {last}", others.join("; ")),
        _ => clauses.join(", and "),
    }
}

fn struck_from(place: usize, facts: &[Fact]) -> Vec<Colour> {
    let is_struck = |fact: &&Fact| matches!(fact, Fact::NotAt(_, at) if *at == place);
    facts
        .iter()
        .filter(is_struck)
        .map(|fact| fact.colour())
        .collect()
}

/// Names the pegs that would earn a row its marks, all of them together: `Red twice and Tan`.
pub fn all_named(facts: &[Fact]) -> String {
    let name = |pegs: &[Fact]| match *pegs {
        [Fact::AtLeast(1, colour), _, ..] => vec![format!("{colour} {}", times(pegs.len()))],
        _ => pegs.iter().map(|&peg| named(peg, pegs)).collect(),
    };
    let by_colour = facts.chunk_by(|one, other| one.colour() == other.colour());
    listed(&by_colour.flat_map(name).collect::<Vec<_>>(), "and")
}

/// Names them to choose from: `Red, Red and Tan`.
pub fn each_named(facts: &[Fact]) -> String {
    let mut names: Vec<String> = facts.iter().map(|&peg| named(peg, facts)).collect();
    // In "one of a second Red and Tan", the Tan would seem to be a second one too.
    names.sort_by_key(|name| name.starts_with("a "));
    listed(&names, "and")
}

/// A peg is called the second of its colour if the first is not among the `others`.
fn named(peg: Fact, others: &[Fact]) -> String {
    match peg {
        Fact::At(colour, place) => format!("{colour} in {} place", ordinal(place)),
        Fact::AtLeast(count, colour) if !others.contains(&Fact::AtLeast(1, colour)) => {
            format!("a {} {colour}", ordinal(count - 1))
        }
        _ => peg.colour().to_string(),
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

pub fn times(count: usize) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", number(count)),
    }
}

/// Tells of each place that the facts leave with one colour, in the order in which they follow.
pub fn left_over(before: &Notes, facts: &[Fact]) -> String {
    let mut remarks = Vec::new();
    let mut earlier = *before;
    for notes in before.stages(facts) {
        let is_news = |fact| notes.show(fact) && !earlier.show(fact) && !facts.contains(&fact);
        let only = |colour| {
            let places = notes
                .places()
                .filter(|&place| is_news(Fact::At(colour, place)));
            let pegs: Vec<&str> = places.map(ordinal).collect();
            let noun = if pegs.len() == 1 { "peg" } else { "pegs" };
            (!pegs.is_empty()).then(|| format!("{colour} for the {} {noun}", listed(&pegs, "and")))
        };
        let pegs: Vec<String> = notes.colours().filter_map(only).collect();
        remarks.extend((!pegs.is_empty()).then(|| pegs.join(", and ")));
        earlier = notes;
    }
    if remarks.is_empty() {
        return String::new();
    }
    format!(" That leaves only {}.", remarks.join(", then only "))
}

/// Says which of a row's pegs cannot score.
pub fn ruled_out(facts: &[Fact]) -> String {
    let out: Vec<usize> = facts.iter().copied().filter_map(place_of).collect();
    match out.len() {
        0 => missing(facts),
        1 => format!("{} is ruled out", places(out)),
        _ => format!("{} are ruled out", places(out)),
    }
}

/// As in `there is no Red or Tan, and no second Blue`.
fn missing(pegs: &[Fact]) -> String {
    let (mut absent, mut clauses) = (Vec::new(), Vec::new());
    for alike in pegs.chunk_by(|one, other| one.colour() == other.colour()) {
        match alike[0] {
            Fact::AtLeast(count @ 2.., colour) => {
                clauses.push(format!("no {} {colour}", ordinal(count - 1)));
            }
            peg => absent.push(peg.colour()),
        }
    }
    if !absent.is_empty() {
        clauses.insert(0, format!("no {}", listed(&absent, "or")));
    }
    format!("there is {}", listed(&clauses, "and"))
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
