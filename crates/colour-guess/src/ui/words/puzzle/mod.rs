//! What both front ends say of a puzzle.

mod steps;
#[cfg(test)]
mod tests;

pub use steps::step;

use crate::puzzle::{Notes, Puzzle, Step};
use crate::rules::{Code, Rules, turns_against};
use crate::session::puzzle::{Ending, FinishedPuzzle, WrongAnswer};
use crate::ui::words::clauses::known_counts;
use crate::ui::words::coach::choices_for_place;
use crate::ui::words::grammar::counted;
use crate::ui::words::help::{self, Pages};
use crate::ui::words::pegs::Pegs;

const COMMANDS: [(&str, &str); 5] = [
    (
        "clue",
        "takes one step towards the answer, and gives its reason",
    ),
    (
        "board",
        "shows the rows again, and what the clues have shown",
    ),
    ("rules", "explains the replies"),
    ("quit", "gives up, and reveals the combination"),
    (
        "review",
        "afterwards, gives every step that the answer needs",
    ),
];

pub fn pages(rules: Rules, pegs: Pegs) -> Pages {
    let length = rules.length();
    let noun = rules.alphabet().noun();
    let who = format!("Some guesses have been played against my combination of {length} {noun}s.");
    let how = format!(
        "A row's Black and White together tell how many {noun}s it has right. Only one\n\
         combination fits every row, and it takes no luck to find it."
    );
    Pages {
        rules: help::rules_page(&who, rules, &how, pegs),
        commands: format!(
            "Type the combination. The third wrong answer ends the puzzle. Or you may type:\n{}",
            help::command_list(&COMMANDS)
        ),
    }
}

pub fn introduction(rules: Rules) -> String {
    let noun = rules.alphabet().noun();
    format!(
        "Black is a right {noun} in the right place, and White is one in the wrong place. {} \
         Type clue for one step of the reasoning.\n{}",
        help::repeats(rules),
        help::way_out(rules.alphabet())
    )
}

pub fn heading(puzzle: &Puzzle) -> String {
    let (seed, grade) = (puzzle.seed(), puzzle.grade());
    format!("Puzzle {seed}, {grade}. Exactly one combination fits these replies.")
}

pub fn clue(next: Option<&Step>) -> String {
    match next {
        Some(next) => step(next),
        None => "There are no more clues: the notes spell out the answer.".to_owned(),
    }
}

pub fn notes(notes: &Notes) -> String {
    let mut lines = vec!["The clues so far have shown:".to_owned()];
    for place in notes.places() {
        let colours = notes
            .colours()
            .filter(|&colour| notes.can_hold(place, colour));
        lines.push(choices_for_place(place, &colours.collect::<Vec<_>>()));
    }
    lines.extend(known_counts(notes).map(|counts| format!("  {counts}")));
    lines.join("\n")
}

/// Names the first row that the answer contradicts.
pub fn contradiction(puzzle: &Puzzle, answer: Code) -> String {
    let Some((number, row)) = turns_against(puzzle.rows(), answer).next() else {
        return format!("{answer} fits every row.");
    };
    format!(
        "{answer} contradicts row {number}: against it, {} would get {}, not {}.",
        row.guess,
        answer.reply_to(row.guess),
        row.reply
    )
}

pub fn answers_left(wrong: WrongAnswer) -> String {
    let left = counted(wrong.answers_left, "answer", "answers");
    if wrong.is_repeat {
        format!("Not counted: you gave that answer before. You have {left} left.")
    } else {
        format!("You have {left} left.")
    }
}

pub fn ending(finished: &FinishedPuzzle) -> String {
    let secret = finished.puzzle.secret();
    match finished.ending {
        Ending::Solved => solved(finished),
        Ending::OutOfAnswers { last } => {
            let contradiction = contradiction(&finished.puzzle, last);
            format!("{contradiction}\nThe combination was {secret}.")
        }
        Ending::GivenUp => format!("The combination was {secret}."),
    }
}

fn solved(finished: &FinishedPuzzle) -> String {
    let secret = finished.puzzle.secret();
    let mut aids = Vec::new();
    if finished.wrong_answers > 0 {
        aids.push(counted(
            finished.wrong_answers,
            "wrong answer",
            "wrong answers",
        ));
    }
    if finished.clues_given > 0 {
        aids.push(counted(finished.clues_given, "clue", "clues"));
    }
    match aids[..] {
        [] => format!("Solved at the first answer, with no clues! It is {secret}."),
        _ => format!("Solved, after {}. It is {secret}.", aids.join(" and ")),
    }
}
