//! A step of the working, as sentences that a person can check against the rows and the notes.

use crate::puzzle::{
    Argument, DeadEnd, Deduction, Demand, Marks, Notes, Quota, Refutation, Row, Step,
};
use crate::rules::Colour;
use crate::solver::Fact;
use crate::ui::words::clauses::{
    all_named, amount, at_least, each_named, left_over, number, places, ruled_out, stated, times,
};
use crate::ui::words::grammar::{capitalised, listed, ordinal};

pub fn step(step: &Step) -> String {
    let facts = stated(&step.facts);
    let argument = match &step.argument {
        Argument::Plain(deduction) => format!("{}.", plain(deduction, step)),
        Argument::Supposition(refuted) => {
            format!("Suppose {} So {facts}.", refutation(&step.before, refuted))
        }
        Argument::Trial(rows) => format!(
            "In every combination that is still open and fits {}, {facts}.",
            names(rows)
        ),
    };
    capitalised(&argument) + &left_over(&step.before, &step.facts)
}

fn plain(deduction: &Deduction, step: &Step) -> String {
    let conclusion = match deduction {
        Deduction::Full(rows) if rows.is_empty() => "there is no room for any other".to_owned(),
        &Deduction::Cramped(colour) if step.notes.most(colour) > 0 => {
            format!("it is there at most {}", times(step.notes.most(colour)))
        }
        _ => stated(&step.facts),
    };
    format!("{}, so {conclusion}", grounds(deduction, step))
}

/// Why the deduction applies to the notes before the step.
fn grounds(deduction: &Deduction, step: &Step) -> String {
    let notes = &step.before;
    match *deduction {
        Deduction::Earned(row, marks) => match &row.quota(marks, notes).sure[..] {
            [] => scores(row, marks, notes),
            sure => format!("{}, namely {}", scores(row, marks, notes), all_named(sure)),
        },
        Deduction::Needed(row, marks) => match &row.quota(marks, notes).ruled_out[..] {
            [] => scores(row, marks, notes),
            out => format!("{}, and {}", scores(row, marks, notes), ruled_out(out)),
        },
        Deduction::Excess(row, colour) => {
            let mut sure = row.quota(Marks::Right, notes).sure;
            sure.retain(|&fact| fact.colour() != colour);
            match &sure[..] {
                [] => scores(row, Marks::Right, notes),
                _ => format!(
                    "{}, counting {}",
                    scores(row, Marks::Right, notes),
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
                scores(row, Marks::Right, notes)
            )
        }
        Deduction::NowhereElse(row, colour) => {
            format!(
                "{}, and {}. The row has it {}, and in any other place it would earn one White too many",
                whites(row, notes),
                stated(&[Fact::FewerThan(notes.most(colour) + 1, colour)]),
                times(row.turn.guess.count_of(colour))
            )
        }
        Deduction::AbsentOrWhite(row) => {
            let is_concerned = |colour| step.facts.iter().any(|&fact| fact.colour() == colour);
            format!(
                "{}, and {}",
                whites(row, notes),
                misplaced(row, is_concerned, notes)
            )
        }
        Deduction::PlacedOrWhite(row) => {
            format!("{}, and {}", whites(row, notes), presence(step))
        }
        Deduction::Outscores(more, less, marks) => compared(more, less, marks, notes),
        Deduction::Full(ref rows) | Deduction::NearlyFull(ref rows) => {
            let length = notes.rules().length();
            let pegs = match Demand::of(rows, notes) {
                Some(Demand { pegs, .. }) if pegs < length => {
                    format!("{} of the {} pegs", number(pegs), number(length))
                }
                _ => format!("all {} pegs", number(length)),
            };
            match rows[..] {
                [] => format!(
                    "{} must take {pegs}",
                    all_named(&Quota::of_all_pegs(notes).sure)
                ),
                _ => demands(rows, &format!("takes {pegs}"), notes),
            }
        }
        Deduction::Outside(row) => outside(row, notes),
        Deduction::FewColours => only_left(
            &pegs_left(notes),
            &format!("{} pegs", number(notes.rules().length())),
        ),
        Deduction::FewPlaces(colour) => {
            let places = places(notes.places_for(colour));
            format!(
                "{}, and can stand only in {places}",
                stated(&[at_least(colour, notes)])
            )
        }
        Deduction::Cramped(colour) => match notes.places_for(colour).count() {
            0 => format!("{colour} has no place left"),
            _ => format!(
                "{colour} can stand only in {}",
                places(notes.places_for(colour))
            ),
        },
        Deduction::TooOften(_) | Deduction::Empty(_) => impossibility(deduction, notes),
    }
}

/// Why the notes that a supposition led to cannot be.
fn impossibility(clash: &Deduction, notes: &Notes) -> String {
    let noun = notes.rules().alphabet().noun();
    let pegs = number(notes.rules().length());
    match *clash {
        Deduction::Excess(row, _) => impossibility(&Deduction::Earned(row, Marks::Right), notes),
        Deduction::Indispensable(row, _) => {
            impossibility(&Deduction::Needed(row, Marks::Right), notes)
        }
        Deduction::Earned(row, marks) => {
            let quota = row.quota(marks, notes);
            let score = score(quota.sure.len(), marks, notes);
            format!(
                "{} would have {score} ({}), not {}",
                name(row),
                all_named(&quota.sure),
                amount(quota.score)
            )
        }
        Deduction::Needed(row, marks) => {
            let quota = row.quota(marks, notes);
            let score = match quota.sure.len() + quota.open.len() {
                0 => score(0, marks, notes),
                most => format!("at most {}", score(most, marks, notes)),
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
        Deduction::Outscores(more, less, marks) => compared(more, less, marks, notes),
        Deduction::Full(ref rows) | Deduction::NearlyFull(ref rows) if rows.is_empty() => {
            let sure = all_named(&Quota::of_all_pegs(notes).sure);
            format!("{sure} make more than {pegs} pegs")
        }
        Deduction::Full(ref rows) | Deduction::NearlyFull(ref rows) => {
            demands(rows, &format!("takes more than {pegs} pegs"), notes)
        }
        Deduction::Outside(row) => outside(row, notes),
        Deduction::FewColours => only_left(&pegs_left(notes), &format!("{pegs} pegs")),
        Deduction::FewPlaces(colour) | Deduction::Cramped(colour) => match notes.least(colour) {
            1 => format!("{colour}, which must be there, has no place left"),
            least => format!(
                "{colour} has too few places left to be there {}",
                times(least)
            ),
        },
        Deduction::TooOften(colour) => {
            format!(
                "{colour} is there {}, which is too often",
                times(notes.placed(colour))
            )
        }
        Deduction::Empty(place) => format!("no {noun} is left for the {} peg", ordinal(place)),
    }
}

/// States what is supposed, and follows it to its dead end. The steps on the way only cite their
/// rows.
fn refutation(before: &Notes, refuted: &Refutation) -> String {
    let supposed = &refuted.supposed;
    let mut text = match supposed[..] {
        [Fact::At(_, place), _, ..] => {
            let colours: Vec<Colour> = supposed.iter().map(|fact| fact.colour()).collect();
            format!("the {} peg is {}.", ordinal(place), listed(&colours, "or"))
        }
        _ => format!("{}.{}", stated(supposed), left_over(before, supposed)),
    };
    let mut notes = before.supposing(supposed);
    let mut last_cited = Vec::new();
    let has_no_place = |step: &Step| match step.argument {
        Argument::Plain(Deduction::Cramped(colour)) if step.notes.most(colour) == 0 => Some(colour),
        _ => None,
    };
    let are_alike = |one: &Step, next: &Step| has_no_place(one).and(has_no_place(next)).is_some();
    for alike in refuted.steps.chunk_by(are_alike) {
        let step = &alike[alike.len() - 1];
        let placeless: Vec<Colour> = alike.iter().filter_map(has_no_place).collect();
        let facts = stated(&step.facts);
        text += &match (&step.argument, &step.cited()[..]) {
            (Argument::Plain(Deduction::FewPlaces(colour)), _) => {
                format!(" {colour} has nowhere else to go, so {facts}.")
            }
            _ if !placeless.is_empty() => {
                format!(" That leaves no place for {}.", listed(&placeless, "or"))
            }
            (Argument::Plain(deduction), []) => format!(" Then {}.", plain(deduction, step)),
            (_, rows) if rows == last_cited => format!(" By {} again, {facts}.", names(rows)),
            (_, rows) => format!(" By {}, {facts}.", names(rows)),
        };
        text += &left_over(&step.before, &step.facts);
        notes = step.notes;
        last_cited = step.cited();
    }
    match &refuted.end {
        DeadEnd::Clash(clash) => format!("{text} But then {}.", impossibility(clash, &notes)),
        DeadEnd::Cases(cases) => format!(
            "{text} One case is that {} The other case is that {}",
            refutation(&notes, &cases[0]),
            refutation(&notes, &cases[1])
        ),
    }
}

/// As in `row 2 has one Black` or `row 1 has two colours right`.
fn scores(row: Row, marks: Marks, notes: &Notes) -> String {
    let quota = row.quota(marks, notes);
    format!("{} has {}", name(row), score(quota.score, marks, notes))
}

fn score(count: usize, marks: Marks, notes: &Notes) -> String {
    let noun = notes.rules().alphabet().noun();
    match (marks, count) {
        (Marks::Black, _) => format!("{} Black", number(count)),
        (Marks::Right, 0 | 1) => format!("{} {noun} right", number(count)),
        (Marks::Right, _) => format!("{} {noun}s right", number(count)),
    }
}

fn whites(row: Row, notes: &Notes) -> String {
    let whites = row.sure_whites(notes);
    let has = format!("{} has {} White", name(row), number(whites.len()));
    if whites.is_empty() {
        return has;
    }
    let present: Vec<Fact> = whites
        .iter()
        .map(|&colour| at_least(colour, notes))
        .collect();
    format!(
        "{has}, namely {} ({}, but {})",
        listed(&whites, "and"),
        stated(&present),
        misplaced(row, |colour| whites.contains(&colour), notes)
    )
}

/// That the colours concerned are not in some of the places where the row has them.
fn misplaced(row: Row, is_concerned: impl Fn(Colour) -> bool, notes: &Notes) -> String {
    let misplaced: Vec<Fact> = (row.turn.guess.pegs().enumerate())
        .filter(|&(place, colour)| is_concerned(colour) && !notes.can_hold(place, colour))
        .map(|(place, colour)| Fact::NotAt(colour, place))
        .collect();
    stated(&misplaced)
}

/// Names what is left for the pegs that do not score in the row.
fn outside(row: Row, notes: &Notes) -> String {
    let quota = row.quota(Marks::Right, notes);
    let mut left = pegs_left(notes);
    left.retain(|peg| !quota.sure.contains(peg) && !quota.open.contains(peg));
    let others = match notes.rules().length() - quota.score {
        1 => "the other peg".to_owned(),
        count => format!("the other {} pegs", number(count)),
    };
    format!(
        "{}, and {}",
        scores(row, Marks::Right, notes),
        only_left(&left, &others)
    )
}

/// Every peg that is there, or could be.
fn pegs_left(notes: &Notes) -> Vec<Fact> {
    let Quota { sure, open, .. } = Quota::of_all_pegs(notes);
    let mut pegs = [sure, open].concat();
    pegs.sort_by_key(|peg| peg.colour());
    pegs
}

fn only_left(pegs: &[Fact], purpose: &str) -> String {
    match pegs {
        [] => format!("nothing is left for {purpose}"),
        [_] => format!("only {} is left for {purpose}", all_named(pegs)),
        _ => format!("only {} are left for {purpose}", all_named(pegs)),
    }
}

/// That the colours which the step puts in their places are there.
fn presence(step: &Step) -> String {
    let present = |fact: &Fact| at_least(fact.colour(), &step.before);
    stated(&step.facts.iter().map(present).collect::<Vec<_>>())
}

/// As in `row 1 needs two of Red, Green and Tan`.
fn needs(row: Row, rows: &[Row], marks: Marks, notes: &Notes) -> String {
    let needs = row.quota(marks, notes).needs();
    let open = worth_naming(row, rows, marks, notes);
    if needs == open.len() {
        format!("{} needs {}", name(row), all_named(&open))
    } else {
        format!(
            "{} needs {} of {}",
            name(row),
            amount(needs),
            each_named(&open)
        )
    }
}

/// A row that needs one peg cannot get it from a second Red without the first. So that is named
/// only if another of the `rows` could use it.
fn worth_naming(row: Row, rows: &[Row], marks: Marks, notes: &Notes) -> Vec<Fact> {
    let quota = row.quota(marks, notes);
    let is_worth_it = |peg: &Fact| match *peg {
        Fact::AtLeast(count, colour) if count - notes.least(colour) > quota.needs() => {
            let mut others = rows.iter().filter(|&&other| other != row);
            others.any(|other| other.quota(marks, notes).open.contains(peg))
        }
        _ => true,
    };
    quota.open.iter().copied().filter(is_worth_it).collect()
}

fn compared(more: Row, less: Row, marks: Marks, notes: &Notes) -> String {
    format!(
        "{}, while {} allows only {} of {}",
        needs(more, &[less], marks, notes),
        name(less),
        number(less.quota(marks, notes).needs()),
        each_named(&worth_naming(less, &[more], marks, notes))
    )
}

/// Adds up what the rows need, and ends in `takes`, which says how many pegs that comes to.
fn demands(rows: &[Row], takes: &str, notes: &Notes) -> String {
    let need = |&row| needs(row, rows, Marks::Right, notes);
    let needs = rows.iter().map(need).collect::<Vec<_>>().join(", and ");
    let shared = match Demand::of(rows, notes) {
        Some(Demand { shared, .. }) if !shared.is_empty() => {
            format!(" even if they share {}", all_named(&shared))
        }
        _ => String::new(),
    };
    match &Quota::of_all_pegs(notes).sure[..] {
        [] => format!("{needs}. That {takes}{shared}"),
        sure => format!("{needs}. With {}, that {takes}{shared}", all_named(sure)),
    }
}

fn name(row: Row) -> String {
    names(&[row])
}

fn names(rows: &[Row]) -> String {
    let mut numbers: Vec<usize> = rows.iter().map(|row| row.number).collect();
    numbers.sort_unstable();
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    format!("{noun} {}", listed(&numbers, "and"))
}
