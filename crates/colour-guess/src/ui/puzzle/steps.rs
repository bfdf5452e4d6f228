//! A step of the working, as sentences that a person can check against the rows and the notes.
//!
//! Numbers of pegs are written as words, since a figure could be one of the player's symbols.

use crate::puzzle::{Argument, Deduction, Measure, Notes, Quota, Row, Step};
use crate::rules::{Code, Colour};
use crate::solver::Fact;
use crate::ui::coach::{listed, ordinal, statement};

pub fn step(step: &Step) -> String {
    let facts = stated(&step.facts);
    let argument = match &step.argument {
        Argument::Plain(deduction) => {
            format!("{}, so {facts}.", grounds(deduction, step))
        }
        Argument::Supposition {
            supposed,
            steps,
            clash,
        } => {
            let start = supposition(*supposed, &step.before);
            let end = steps
                .last()
                .map_or(step.before.with(&[*supposed]), |last| last.notes);
            let consequences: String = steps.iter().map(consequence).collect();
            let clash = impossibility(clash, &end);
            format!("{start}{consequences} But then {clash}. So {facts}.")
        }
        Argument::Trial {
            supposed,
            rows,
            cases,
        } => {
            let start = supposition(*supposed, &step.before);
            format!("{start} {}. So {facts}.", trial(rows, cases.as_deref()))
        }
    };
    capitalised(&argument) + &left_over(&step.before, &step.facts)
}

/// What the notes say of the numbers of pegs, beyond what their places show.
pub fn known_counts(notes: &Notes) -> Option<String> {
    let mut facts = Vec::new();
    for colour in notes.colours() {
        if notes.least(colour) > notes.placed(colour) {
            facts.push(at_least(colour, notes));
        }
        if notes.rules().repeats() && notes.most(colour) < notes.places_for(colour).count() {
            facts.push(Fact::FewerThan(notes.most(colour) + 1, colour));
        }
    }
    (!facts.is_empty()).then(|| format!("{}.", stated(&facts)))
}

/// Why the deduction applies to the notes before the step.
fn grounds(deduction: &Deduction, step: &Step) -> String {
    let notes = &step.before;
    let noun = notes.rules().alphabet().noun();
    match *deduction {
        Deduction::Earned(row, measure) => match &row.quota(measure, notes).sure[..] {
            [] => scores(row, measure, notes),
            [one] => format!("{}, which is {}", scores(row, measure, notes), named(*one)),
            sure => format!(
                "{}, which are {}",
                scores(row, measure, notes),
                all_named(sure)
            ),
        },
        Deduction::Needed(row, measure) => match &row.quota(measure, notes).ruled_out[..] {
            [] => scores(row, measure, notes),
            out => format!("{}, and {}", scores(row, measure, notes), ruled_out(out)),
        },
        Deduction::Excess(row, colour) => {
            let mut sure = row.quota(Measure::Right, notes).sure;
            sure.retain(|&fact| colour_of(fact) != colour);
            match &sure[..] {
                [] => scores(row, Measure::Right, notes),
                _ => format!(
                    "{}, counting {}",
                    scores(row, Measure::Right, notes),
                    all_named(&sure)
                ),
            }
        }
        Deduction::Indispensable(row, colour) => {
            let without = match row.most_right_without(colour, notes) {
                0 => "none".to_owned(),
                most => format!("at most {}", number(most)),
            };
            format!(
                "{}, and without {colour} it would have {without}",
                scores(row, Measure::Right, notes)
            )
        }
        Deduction::NowhereElse(row, colour) => {
            let most = Fact::FewerThan(notes.most(colour) + 1, colour);
            format!("{}, and {}", whites(row, notes), stated(&[most]))
        }
        Deduction::AbsentOrWhite(row) => {
            let is_concerned = |colour| step.facts.iter().any(|&fact| colour_of(fact) == colour);
            let misplaced: Vec<Fact> = (row.turn.guess.pegs().enumerate())
                .filter(|&(place, colour)| is_concerned(colour) && !notes.can_hold(place, colour))
                .map(|(place, colour)| Fact::NotAt(colour, place))
                .collect();
            format!("{}, and {}", whites(row, notes), stated(&misplaced))
        }
        Deduction::PlacedOrWhite(row) => {
            format!("{}, and {}", whites(row, notes), presence(step))
        }
        Deduction::Outscores(more, less, measure) => compared(more, less, measure, notes),
        Deduction::Full(ref rows) if rows.is_empty() => {
            let pegs = Quota::of_all_pegs(notes);
            format!(
                "the {} pegs are {}",
                number(pegs.score),
                all_named(&pegs.sure)
            )
        }
        Deduction::Full(ref rows) => {
            let pegs = number(notes.rules().length());
            format!("{} takes all {pegs} pegs", demands(rows, notes))
        }
        Deduction::FewColours => {
            format!("the {noun}s that are left are only just enough for the pegs")
        }
        Deduction::FewPlaces(colour) => {
            let places = places(notes.places_for(colour));
            format!(
                "{}, and can stand only in {places}",
                stated(&[at_least(colour, notes)])
            )
        }
        Deduction::TooOften(_) | Deduction::Empty(_) => impossibility(deduction, notes),
    }
}

/// Why the notes that a supposition led to cannot be.
fn impossibility(clash: &Deduction, notes: &Notes) -> String {
    let noun = notes.rules().alphabet().noun();
    let pegs = number(notes.rules().length());
    match *clash {
        Deduction::Excess(row, _) => impossibility(&Deduction::Earned(row, Measure::Right), notes),
        Deduction::Indispensable(row, _) => {
            impossibility(&Deduction::Needed(row, Measure::Right), notes)
        }
        Deduction::Earned(row, measure) => {
            let quota = row.quota(measure, notes);
            let score = score(quota.sure.len(), measure, notes);
            format!(
                "{} would have {score} ({}), not {}",
                name(row),
                all_named(&quota.sure),
                amount(quota.score)
            )
        }
        Deduction::Needed(row, measure) => {
            let quota = row.quota(measure, notes);
            let score = match quota.sure.len() + quota.open.len() {
                0 => score(0, measure, notes),
                most => format!("at most {}", score(most, measure, notes)),
            };
            format!(
                "{} would have {score}, not {}",
                name(row),
                amount(quota.score)
            )
        }
        Deduction::AbsentOrWhite(row)
        | Deduction::PlacedOrWhite(row)
        | Deduction::NowhereElse(row, _) => {
            let whites = row.sure_whites(notes);
            let (count, whose) = (number(whites.len()), listed(&whites, "and"));
            format!(
                "{} would have {count} White ({whose}), not {}",
                name(row),
                amount(row.turn.reply.white)
            )
        }
        Deduction::Outscores(more, less, measure) => compared(more, less, measure, notes),
        Deduction::Full(ref rows) if rows.is_empty() => {
            let sure = all_named(&Quota::of_all_pegs(notes).sure);
            format!("{sure} make more than {pegs} pegs")
        }
        Deduction::Full(ref rows) => {
            format!("{} takes more than {pegs} pegs", demands(rows, notes))
        }
        Deduction::FewColours => format!("too few {noun}s are left for {pegs} pegs"),
        Deduction::FewPlaces(colour) => match notes.least(colour) {
            1 => format!("no place is left for {colour}"),
            _ => format!(
                "{}, with too few places left",
                stated(&[at_least(colour, notes)])
            ),
        },
        Deduction::TooOften(colour) => format!("{colour} is there too often"),
        Deduction::Empty(place) => format!("no {noun} is left for the {} peg", ordinal(place)),
    }
}

fn supposition(supposed: Fact, notes: &Notes) -> String {
    format!(
        "Suppose {}.{}",
        stated(&[supposed]),
        left_over(notes, &[supposed])
    )
}

/// Inside a supposition, a step only cites its rows.
fn consequence(step: &Step) -> String {
    let facts = stated(&step.facts);
    let numbers: Vec<usize> = step.rows().iter().map(|index| index + 1).collect();
    let sentence = match &numbers[..] {
        [] => return format!(" {}", self::step(step)),
        [number] => format!(" By row {number}, {facts}."),
        _ => format!(" By rows {}, {facts}.", listed(&numbers, "and")),
    };
    sentence + &left_over(&step.before, &step.facts)
}

fn trial(rows: &[Row], cases: Option<&[Code]>) -> String {
    let (Some(cases), Some((&last, others))) = (cases, rows.split_last()) else {
        return format!("Then no way of filling in the notes fits {}", names(rows));
    };
    let source = match others {
        [] => "the notes leave".to_owned(),
        _ => format!("the notes and {} leave", names(others)),
    };
    let verdict = match cases.len() {
        1 => "which does not fit",
        2 => "and neither fits",
        _ => "and none of them fits",
    };
    format!(
        "Then {source} only {}, {verdict} {}",
        listed(cases, "and"),
        name(last)
    )
}

/// Tells what the facts leave, where a later step will take it as known: a place with one colour,
/// or a colour with no place.
fn left_over(before: &Notes, facts: &[Fact]) -> String {
    let after = before.with(facts);
    let is_unsaid = |fact| after.show(fact) && !before.show(fact) && !facts.contains(&fact);
    let mut remarks = Vec::new();
    for colour in before.colours() {
        let pegs: Vec<&str> = (before.places())
            .filter(|&place| is_unsaid(Fact::At(colour, place)))
            .map(ordinal)
            .collect();
        match pegs[..] {
            [] if is_unsaid(Fact::FewerThan(1, colour)) && after.answer().is_none() => {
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
    match remarks[..] {
        [] => String::new(),
        _ => format!(" That leaves {}.", remarks.join(", and ")),
    }
}

/// As in `row 2 has one Black` or `row 1 has two colours right`.
fn scores(row: Row, measure: Measure, notes: &Notes) -> String {
    let quota = row.quota(measure, notes);
    format!("{} has {}", name(row), score(quota.score, measure, notes))
}

fn score(count: usize, measure: Measure, notes: &Notes) -> String {
    let noun = notes.rules().alphabet().noun();
    match (measure, count) {
        (Measure::Black, _) => format!("{} Black", number(count)),
        (Measure::Right, 0 | 1) => format!("{} {noun} right", number(count)),
        (Measure::Right, _) => format!("{} {noun}s right", number(count)),
    }
}

fn whites(row: Row, notes: &Notes) -> String {
    match &row.sure_whites(notes)[..] {
        [] => format!("{} has no White", name(row)),
        sure => format!(
            "{} has no White but for the misplaced {}",
            name(row),
            listed(sure, "and")
        ),
    }
}

/// That the colours which the step puts in their places are there.
fn presence(step: &Step) -> String {
    let present = |&fact| at_least(colour_of(fact), &step.before);
    stated(&step.facts.iter().map(present).collect::<Vec<_>>())
}

/// As in `row 1 needs two of Red, Green and Tan`.
fn needs(row: Row, measure: Measure, notes: &Notes) -> String {
    let quota = row.quota(measure, notes);
    let open = all_named(&quota.open);
    match quota.needs() {
        all if all == quota.open.len() => format!("{} needs {open}", name(row)),
        some => format!("{} needs {} of {open}", name(row), amount(some)),
    }
}

fn compared(more: Row, less: Row, measure: Measure, notes: &Notes) -> String {
    let quota = less.quota(measure, notes);
    let allowed = match quota.needs() {
        0 => format!("rules out {}", all_named(&quota.open)),
        some => format!("allows only {} of {}", number(some), all_named(&quota.open)),
    };
    format!(
        "{}, while {} {allowed}",
        needs(more, measure, notes),
        name(less)
    )
}

/// Ends with the subject of a verb that tells how many pegs the rows' needs come to.
fn demands(rows: &[Row], notes: &Notes) -> String {
    let need = |&row| needs(row, Measure::Right, notes);
    let needs: Vec<String> = rows.iter().map(need).collect();
    let needs = needs.join(", and ");
    let shared = match &Row::shared_needs(rows, notes)[..] {
        [] => String::new(),
        shared => format!(", even if they share {},", all_named(shared)),
    };
    match &Quota::of_all_pegs(notes).sure[..] {
        [] => format!("{needs}. That{shared}"),
        sure => format!("{needs}. With {}, that{shared}", all_named(sure)),
    }
}

fn ruled_out(facts: &[Fact]) -> String {
    let out: Vec<usize> = (facts.iter())
        .filter_map(|&fact| match fact {
            Fact::At(_, place) => Some(place),
            _ => None,
        })
        .collect();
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

/// Joins facts into one clause, and leaves out any that another implies.
fn stated(facts: &[Fact]) -> String {
    let (mut present, mut absent, mut counted, mut pegs) = (vec![], vec![], vec![], vec![]);
    for (index, &fact) in facts.iter().enumerate() {
        match fact {
            _ if facts[..index].contains(&fact) => {}
            Fact::AtLeast(count, colour) if facts.contains(&Fact::AtLeast(count + 1, colour)) => {}
            Fact::FewerThan(count, colour)
                if facts.contains(&Fact::FewerThan(count - 1, colour)) => {}
            Fact::AtLeast(1, colour) => present.push(colour),
            Fact::FewerThan(1, colour) => absent.push(colour),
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
    clauses.extend(counted);
    if !absent.is_empty() {
        clauses.push(format!("there is no {}", listed(&absent, "or")));
    }
    listed(&clauses, "and")
}

/// Names the peg that would earn a row a Black or a White.
fn named(fact: Fact) -> String {
    match fact {
        Fact::At(colour, place) => format!("{colour} in {} place", ordinal(place)),
        Fact::AtLeast(count @ 2.., colour) => format!("a {} {colour}", ordinal(count - 1)),
        _ => colour_of(fact).to_string(),
    }
}

fn all_named(facts: &[Fact]) -> String {
    let names: Vec<String> = facts.iter().copied().map(named).collect();
    listed(&names, "and")
}

fn colour_of(fact: Fact) -> Colour {
    match fact {
        Fact::At(colour, _) | Fact::NotAt(colour, _) => colour,
        Fact::Exactly(_, colour) | Fact::AtLeast(_, colour) | Fact::FewerThan(_, colour) => colour,
    }
}

fn at_least(colour: Colour, notes: &Notes) -> Fact {
    Fact::AtLeast(notes.least(colour), colour)
}

fn places(places: impl IntoIterator<Item = usize>) -> String {
    let ordinals: Vec<&str> = places.into_iter().map(ordinal).collect();
    let noun = if ordinals.len() == 1 {
        "place"
    } else {
        "places"
    };
    format!("the {} {noun}", listed(&ordinals, "and"))
}

fn name(row: Row) -> String {
    names(&[row])
}

fn names(rows: &[Row]) -> String {
    let numbers: Vec<usize> = rows.iter().map(|row| row.index + 1).collect();
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    format!("{noun} {}", listed(&numbers, "and"))
}

/// Stands before a noun.
fn number(count: usize) -> &'static str {
    [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ][count]
}

/// Stands by itself.
fn amount(count: usize) -> &'static str {
    if count == 0 { "none" } else { number(count) }
}

fn capitalised(sentence: &str) -> String {
    let (first, rest) = sentence.split_at(1);
    first.to_uppercase() + rest
}
