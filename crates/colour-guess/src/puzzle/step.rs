//! A step of the working: some new facts, and the argument for them.

use super::{Deduction, Notes, Row};
use crate::solver::Fact;

/// A step that only names its rows is as hard as a whole working.
const EFFORT_OF_A_TRIAL: usize = 30;

#[derive(Clone, Debug)]
pub struct Step {
    pub before: Notes,
    pub argument: Argument,
    /// None of these was in the notes before.
    pub facts: Vec<Fact>,
    pub notes: Notes,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Plain(Deduction),
    /// None of the step's facts can be false. If it has several, they strike colours from one place.
    Supposition(Refutation),
    /// The last resort: no combination that the notes allow fits these rows without the fact.
    Trial(Vec<Row>),
}

/// From `supposed`, the plain `steps` lead to a dead end.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// One of these is supposed to be true. If there are several, they are colours for one place.
    pub supposed: Vec<Fact>,
    pub steps: Vec<Step>,
    pub end: DeadEnd,
}

#[derive(Clone, Debug)]
pub enum DeadEnd {
    /// This finds the notes impossible.
    Clash(Deduction),
    /// A further fact can be neither true nor false.
    Cases(Box<[Refutation; 2]>),
}

impl Step {
    /// A step with no facts is none.
    pub(super) fn new(before: Notes, argument: Argument, facts: Vec<Fact>) -> Option<Self> {
        (!facts.is_empty()).then(|| Self {
            before,
            argument,
            notes: before.with(&facts),
            facts,
        })
    }

    pub(super) fn plain(notes: Notes, deduction: &Deduction) -> Option<Self> {
        let facts = deduction.new_facts(&notes);
        Self::new(notes, Argument::Plain(deduction.clone()), facts)
    }

    /// A rough measure of the work that it takes a person to check the step.
    pub(super) fn effort(&self) -> usize {
        match &self.argument {
            Argument::Plain(deduction) => 1 + deduction.rows().len(),
            Argument::Supposition(refutation) => refutation.effort(),
            Argument::Trial(rows) => EFFORT_OF_A_TRIAL + rows.len(),
        }
    }

    /// The numbers of the rows that the step weighs, in order.
    pub fn rows(&self) -> Vec<usize> {
        self.cited().iter().map(|row| row.number).collect()
    }

    pub fn cited(&self) -> Vec<Row> {
        let mut rows = match &self.argument {
            Argument::Plain(deduction) => deduction.rows(),
            Argument::Supposition(refutation) => refutation.rows(),
            Argument::Trial(rows) => rows.clone(),
        };
        rows.sort_by_key(|row| row.number);
        rows.dedup();
        rows
    }
}

impl Refutation {
    fn effort(&self) -> usize {
        1 + effort_of(&self.steps) + self.end.effort()
    }

    fn rows(&self) -> Vec<Row> {
        let last = match &self.end {
            DeadEnd::Clash(clash) => clash.rows(),
            DeadEnd::Cases(cases) => cases.iter().flat_map(Self::rows).collect(),
        };
        self.steps
            .iter()
            .flat_map(Step::cited)
            .chain(last)
            .collect()
    }
}

impl DeadEnd {
    pub(super) fn effort(&self) -> usize {
        match self {
            Self::Clash(clash) => 1 + clash.rows().len(),
            Self::Cases(cases) => cases.iter().map(Refutation::effort).sum(),
        }
    }
}

pub(super) fn effort_of(steps: &[Step]) -> usize {
    steps.iter().map(Step::effort).sum()
}

pub(super) fn end_of(start: Notes, steps: &[Step]) -> Notes {
    steps.last().map_or(start, |step| step.notes)
}
