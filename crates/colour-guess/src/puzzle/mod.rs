//! A puzzle is some rows that are already played, and that exactly one combination fits.
//!
//! Its two halves know nothing of each other. This file and `grade` choose the puzzle of a seed,
//! by trying every code, and what they choose must never change. `working` explains a puzzle as a
//! person would, with the `step`s that a `prover` builds of `deduction`s, and is free to improve.
//! Both halves keep `notes`.

mod chain;
mod deduction;
mod grade;
mod notes;
mod prover;
mod quota;
mod step;
#[cfg(test)]
mod tests;
mod working;

pub use deduction::Deduction;
pub use grade::Grade;
pub use notes::Notes;
pub use quota::{Demand, Marks, Quota, Row};
pub use step::{Argument, DeadEnd, Refutation, Step};
pub use working::next_step;

use crate::rules::{Code, Dice, Rules, Turn};
use crate::solver::Position;

pub const MOST_CODES: usize = 100_000;

/// Only the smallest games lack a grade, and they get through this many in under a second.
const MOST_ATTEMPTS: usize = 30_000;
/// After this many draws any row will do, since in the smallest games every row tells much.
const CHOOSY_DRAWS: usize = 16;
/// If none of this many puzzles of the right grade is inviting, the first will do.
const MOST_COMPARED: usize = 20;

#[derive(Clone, Debug)]
pub struct Puzzle {
    rules: Rules,
    grade: Grade,
    seed: u64,
    secret: Code,
    rows: Vec<Turn>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    #[error("these rules have {0} combinations, and a puzzle may have {MOST_CODES} at most")]
    TooManyCodes(usize),
    #[error("found no {0} puzzle under these rules; try an easier --grade, or a larger game")]
    OfGrade(Grade),
}

impl Puzzle {
    /// Deals random puzzles, and throws away those of another grade.
    pub fn new(rules: Rules, grade: Grade, seed: u64) -> Result<Self, NoPuzzle> {
        if rules.code_count() > MOST_CODES {
            return Err(NoPuzzle::TooManyCodes(rules.code_count()));
        }
        let start = Position::start(rules);
        let mut dice = Dice::new(seed);
        // The first code is the secret of `--solo` with this seed, which a puzzle must not spoil.
        dice.code(rules);
        let mut of_grade = Vec::new();
        for _ in 0..MOST_ATTEMPTS {
            let secret = dice.code(rules);
            let rows = deal_rows(rules, &start, secret, &mut dice);
            if Grade::of(rules, &start, &rows) != Some(grade) {
                continue;
            }
            let puzzle = Self {
                rules,
                grade,
                seed,
                secret,
                rows,
            };
            if puzzle.is_inviting(&start) {
                return Ok(puzzle);
            }
            of_grade.push(puzzle);
            if of_grade.len() == MOST_COMPARED {
                break;
            }
        }
        of_grade.into_iter().next().ok_or(NoPuzzle::OfGrade(grade))
    }

    /// There is a way in, and no row gives nearly all away.
    fn is_inviting(&self, start: &Position) -> bool {
        let codes = start.count();
        let notes = grade::notes_from_single_rows(self.rules, start, &self.rows);
        let left = start.fitting().filter(|&code| notes.allow(code)).count();
        let has_way_in = self.rows.iter().any(|row| row.reply.black == 0) && left <= codes / 4;
        has_way_in && !self.rows.iter().any(|&row| tells_too_much(start, row))
    }

    /// The steps from blank notes to the answer.
    pub fn working(&self) -> Vec<Step> {
        working::working(Notes::blank(self.rules), &self.rows, self.grade)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn rows(&self) -> &[Turn] {
        &self.rows
    }
}

/// A row that leaves the square root of the codes has told half of all there is to know.
fn tells_too_much(start: &Position, row: Turn) -> bool {
    start.then(row).count() < start.count().isqrt()
}

/// Plays random guesses until only the secret fits, and then drops each that can be spared.
fn deal_rows(rules: Rules, start: &Position, secret: Code, dice: &mut Dice) -> Vec<Turn> {
    let mut rows = Vec::new();
    let mut left = start.clone();
    for draw in 0.. {
        let guess = dice.code(rules);
        let reply = secret.reply_to(guess);
        let row = Turn { guess, reply };
        if guess == secret || (draw < CHOOSY_DRAWS && tells_too_much(start, row)) {
            continue;
        }
        let fewer = left.then(row);
        if fewer.count() < left.count() {
            rows.push(row);
            left = fewer;
        }
        if left.count() == 1 {
            break;
        }
    }
    without_spares(start, rows)
}

fn without_spares(start: &Position, mut rows: Vec<Turn>) -> Vec<Turn> {
    for index in (0..rows.len()).rev() {
        let row = rows.remove(index);
        if after(start, &rows).count() > 1 {
            rows.insert(index, row);
        }
    }
    rows
}

/// Does what `Position::after` does, without listing every code anew.
fn after(start: &Position, rows: &[Turn]) -> Position {
    match rows.split_first() {
        Some((&first, later)) => later
            .iter()
            .fold(start.then(first), |position, &row| position.then(row)),
        None => start.clone(),
    }
}

/// Lists every way to choose `size` of the items, keeping their order.
fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &last) in items.iter().enumerate() {
        for mut choice in choices(&items[..index], size - 1) {
            choice.push(last);
            all.push(choice);
        }
    }
    all
}
