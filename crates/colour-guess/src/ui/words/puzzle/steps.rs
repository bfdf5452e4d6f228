//! A step of the working, as sentences that a person can check against the rows and the notes.

use super::clauses::{
    all_named, amount, at_least, colour_of, left_over, named, number, places, ruled_out, stated,
};
use crate::puzzle::{Argument, Deduction, Marks, Notes, Quota, Row, Step};
use crate::rules::Code;
use crate::solver::Fact;
use crate::ui::words::grammar::{listed, ordinal};

pub fn step(step: &Step) -> String {
    let facts = stated(&step.facts);
    let argument = match &step.argument {
        Argument::Plain(deduction) => format!("{}, so {facts}.", grounds(deduction, step)),
        Argument::Supposition {
            supposed,
            steps,
            clash,
        } => {
            let refutation = refutation(step, *supposed, steps, clash);
            format!("Suppose {}.{refutation} So {facts}.", stated(&[*supposed]))
        }
        Argument::Trial {
            supposed,
            rows,
            cases,
        } => {
            let trial = trial(rows, cases.as_deref());
            format!("Suppose {}. {trial}. So {facts}.", stated(&[*supposed]))
        }
    };
    let is_solved = step.notes.answer().is_some();
    capitalised(&argument) + &left_over(&step.before, &step.facts, |_| !is_solved)
}

/// Why the deduction applies to the notes before the step.
fn grounds(deduction: &Deduction, step: &Step) -> String {
    let notes = &step.before;
    let noun = notes.rules().alphabet().noun();
    match *deduction {
        Deduction::Earned(row, marks) => match &row.quota(marks, notes).sure[..] {
            [] => scores(row, marks, notes),
            [one] => format!("{}, which is {}", scores(row, marks, notes), named(*one)),
            sure => format!(
                "{}, which are {}",
                scores(row, marks, notes),
                all_named(sure)
            ),
        },
        Deduction::Needed(row, marks) => match &row.quota(marks, notes).ruled_out[..] {
            [] => scores(row, marks, notes),
            out => format!("{}, and {}", scores(row, marks, notes), ruled_out(out)),
        },
        Deduction::Excess(row, colour) => {
            let mut sure = row.quota(Marks::Right, notes).sure;
            sure.retain(|&fact| colour_of(fact) != colour);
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
        Deduction::Outscores(more, less, marks) => compared(more, less, marks, notes),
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
            demands(rows, &format!("takes all {pegs} pegs"), notes)
        }
        Deduction::Outside(row) => {
            let scores = scores(row, Marks::Right, notes);
            format!("{scores}, and only just enough is left outside it for the other pegs")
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
        Deduction::Full(ref rows) if rows.is_empty() => {
            let sure = all_named(&Quota::of_all_pegs(notes).sure);
            format!("{sure} make more than {pegs} pegs")
        }
        Deduction::Full(ref rows) => demands(rows, &format!("takes more than {pegs} pegs"), notes),
        Deduction::Outside(row) => {
            let scores = scores(row, Marks::Right, notes);
            format!("{scores}, and too little is left outside it for the other pegs")
        }
        Deduction::FewColours => format!("too few {noun}s are left for {pegs} pegs"),
        Deduction::FewPlaces(colour) => match notes.least(colour) {
            1 => format!("{colour}, which must be there, has no place left"),
            _ => format!(
                "{}, with too few places left",
                stated(&[at_least(colour, notes)])
            ),
        },
        Deduction::TooOften(colour) => format!("{colour} is there too often"),
        Deduction::Empty(place) => format!("no {noun} is left for the {} peg", ordinal(place)),
    }
}

/// Follows a supposition to its clash. The steps on the way only cite their rows.
fn refutation(whole: &Step, supposed: Fact, steps: &[Step], clash: &Deduction) -> String {
    let is_missed = |colour| {
        let is_in_row = |row: &Row| row.turn.guess.count_of(colour) > 0;
        *clash != Deduction::FewPlaces(colour) && whole.cited().iter().any(is_in_row)
    };
    let mut text = left_over(&whole.before, &[supposed], is_missed);
    let mut notes = whole.before.with(&[supposed]);
    for step in steps {
        let facts = stated(&step.facts);
        text += &match (&step.argument, &step.cited()[..]) {
            (Argument::Plain(Deduction::FewPlaces(colour)), _) => {
                format!(" {colour} has nowhere else to go, so {facts}.")
            }
            (Argument::Plain(deduction), []) => {
                format!(" Then {}, so {facts}.", grounds(deduction, step))
            }
            (_, rows) => format!(" By {}, {facts}.", names(rows)),
        };
        text += &left_over(&step.before, &step.facts, is_missed);
        notes = step.notes;
    }
    format!("{text} But then {}.", impossibility(clash, &notes))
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
fn needs(row: Row, marks: Marks, notes: &Notes) -> String {
    let quota = row.quota(marks, notes);
    let open = all_named(&quota.open);
    match quota.needs() {
        all if all == quota.open.len() => format!("{} needs {open}", name(row)),
        some => format!("{} needs {} of {open}", name(row), amount(some)),
    }
}

fn compared(more: Row, less: Row, marks: Marks, notes: &Notes) -> String {
    let quota = less.quota(marks, notes);
    let allowed = match quota.needs() {
        0 => format!("rules out {}", all_named(&quota.open)),
        some => format!("allows only {} of {}", number(some), all_named(&quota.open)),
    };
    format!(
        "{}, while {} {allowed}",
        needs(more, marks, notes),
        name(less)
    )
}

/// Adds up what the rows need, and ends in `takes`, which says how many pegs that comes to.
fn demands(rows: &[Row], takes: &str, notes: &Notes) -> String {
    let need = |&row| needs(row, Marks::Right, notes);
    let needs = rows.iter().map(need).collect::<Vec<_>>().join(", and ");
    let shared = match &Row::shared_needs(rows, notes)[..] {
        [] => String::new(),
        shared => format!(" even if they share {}", all_named(shared)),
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

fn capitalised(sentence: &str) -> String {
    let (first, rest) = sentence.split_at(1);
    first.to_uppercase() + rest
}

#[test]
fn every_kind_of_argument_makes_whole_sentences() {
    use crate::puzzle::{Grade, Puzzle};
    use crate::testing::rules;

    let games = [
        (rules(4, 8, true), &[0, 3, 11, 59][..]),
        (rules(5, 6, false), &[20, 38]),
        (rules(6, 3, true), &[19, 20, 37, 40]),
        (rules(8, 3, true), &[3]),
    ];
    let mut text = String::new();
    for (rules, seeds) in games {
        for &seed in seeds {
            let puzzle = Puzzle::new(rules, Grade::Medium, seed).unwrap();
            for sentence in puzzle.working().iter().map(step) {
                // A list with nothing in it would leave one of these.
                let has_gap = ["  ", " ,", " .", "()"]
                    .iter()
                    .any(|gap| sentence.contains(gap));
                assert!(!has_gap && sentence.ends_with('.'), "{sentence}");
                text += &sentence;
            }
        }
    }
    let phrases = [
        ", which is ",
        ", which are ",
        "places are ruled out",
        ", counting ",
        "it would have at most",
        "has no White, and",
        "but for the misplaced",
        "allows only",
        "rules out",
        "pegs even if they share",
        "The four pegs are",
        "only just enough is left outside it",
        "only just enough for the pegs",
        "can stand only in",
        "has nowhere else to go",
        "would have at most",
        "would have one White",
        "takes more than",
        "too little is left outside it",
        "has no place left",
        "with too few places left",
        "is there too often",
        "is left for the",
        "which does not fit",
        "and neither fits",
        "none of them fits",
        "no place for",
        "no way of filling in the notes",
        "make more than",
        "too few colours are left",
        "By rows",
    ];
    let missing: Vec<&str> = phrases
        .into_iter()
        .filter(|phrase| !text.contains(phrase))
        .collect();
    assert_eq!(missing, [""; 0]);
}
