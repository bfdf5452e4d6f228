//! Shows the working: a short chain of steps from some notes to all that the rows prove.

use super::chain::Chain;
use super::prover::{Prover, again, joined};
use super::step::{Argument, Step, end_of};
use super::{Deduction, Grade, MOST_CODES, Notes, Row};
use crate::rules::Turn;
use crate::solver::{Fact, Position};

/// More rows than this make too many groups of three to weigh.
const MOST_ROWS_TO_GROUP: usize = 12;

/// Exactly one combination must fit the turns, and `grade` must be enough to find it.
pub fn working(start: Notes, turns: &[Turn], grade: Grade) -> Vec<Step> {
    let prover = Prover::new(&start, rows_of(turns), grade.rows_at_once());
    let mut steps = Vec::new();
    while let Some(step) = prover.next_step(end_of(start, &steps)) {
        steps.push(step);
    }
    // Such a fact is seldom of use, and some deductions give one for every colour.
    let is_aside = |fact| matches!(fact, Fact::FewerThan(2.., _));
    Chain::new(start, steps, again, |notes| notes.answer().is_some())
        .without_spare_steps()
        .with_steps_joined(joined)
        .without_spare_steps()
        .with_asides_put_off(is_aside)
        .without_spare_facts(is_aside)
        .steps
}

/// Gives a step for any turns that some combination fits, or `None` if they prove nothing more.
pub fn next_step(notes: Notes, turns: &[Turn]) -> Option<Step> {
    let grade = match turns.len() {
        ..=MOST_ROWS_TO_GROUP => Grade::Hard,
        _ => Grade::Easy,
    };
    let rules = notes.rules();
    if rules.code_count() <= MOST_CODES && Position::after(rules, turns).count() == 1 {
        return working(notes, turns, grade).into_iter().next();
    }
    // To count a colour's places is no news, so that is a step only on the way to another.
    let prover = Prover::new(&notes, rows_of(turns), grade.rows_at_once());
    let is_news = |step: &Step| !matches!(step.argument, Argument::Plain(Deduction::Cramped(_)));
    let mut steps = Vec::new();
    while !steps.last().is_some_and(is_news) {
        steps.push(prover.next_step(end_of(notes, &steps))?);
    }
    let news = steps.last()?.facts.clone();
    let shows_it = |notes: Notes| news.iter().all(|&fact| notes.show(fact));
    let chain = Chain::new(notes, steps, again, shows_it).without_spare_steps();
    chain.steps.into_iter().next()
}

fn rows_of(turns: &[Turn]) -> Vec<Row> {
    let rows = (1..).zip(turns);
    rows.map(|(number, &turn)| Row { number, turn }).collect()
}
