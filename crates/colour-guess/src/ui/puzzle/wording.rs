//! What both front ends say of a puzzle.

pub use super::steps::step;
use crate::puzzle::{Puzzle, Step};
use crate::rules::{Code, Game, Status, turns_against};
use crate::session::FinishedGame;
use crate::ui::wording::counted;

pub const NEXT_PUZZLE: &str = "Play the next puzzle? (Y/N): ";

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

/// Names the first row that the answer contradicts.
pub fn wrong_answer(puzzle: &Puzzle, answer: Code) -> String {
    let Some((number, row)) = turns_against(puzzle.rows(), answer).next() else {
        return format!("{answer} fits every row.");
    };
    format!(
        "{answer} contradicts row {number}: it would give {} {}, not {}.",
        row.guess,
        answer.reply_to(row.guess),
        row.reply
    )
}

/// The game of a puzzle holds the answers that were given.
pub fn answers_left(game: &Game) -> String {
    let left = game.tries - game.turns().len();
    format!("You have {} left.", counted(left, "answer", "answers"))
}

pub fn ending(finished: &FinishedGame) -> String {
    let secret = finished.secret;
    if finished.game.status() != Status::Won {
        return format!("The combination was {secret}.");
    }
    let mut aids = Vec::new();
    let wrong = finished.game.turns().len() - 1;
    if wrong > 0 {
        aids.push(counted(wrong, "wrong answer", "wrong answers"));
    }
    if finished.help.clues > 0 {
        aids.push(counted(finished.help.clues, "clue", "clues"));
    }
    match aids[..] {
        [] => format!("Solved at the first answer, with no clues! It is {secret}."),
        _ => format!("Solved, after {}. It is {secret}.", aids.join(" and ")),
    }
}
