//! Finds the next step from some notes.
//!
//! A plain [`Deduction`] is used whenever there is one. Otherwise a fact is proved by supposing its
//! opposite, and of all such proofs the one that achieves most for its length is taken. Only where
//! no supposition leads straight to a clash does one divide into two cases.

use std::cmp::Reverse;

use super::chain::Chain;
use super::quota::denied;
use super::step::{Argument, DeadEnd, Refutation, Step, end_of};
use super::{Deduction, Notes, Row, choices};
use crate::rules::Turn;
use crate::solver::{Evidence, Fact};

/// To divide into cases is slow, so it is tried for only this many pairs of a fact and some rows.
const MOST_DIVIDED: usize = 8;

pub(super) struct Prover {
    rows: Vec<Row>,
    rows_at_once: usize,
    deductions: Vec<Deduction>,
}

impl Prover {
    pub fn new(notes: &Notes, rows: Vec<Row>, rows_at_once: usize) -> Self {
        Self {
            deductions: Deduction::all(notes, &rows, rows_at_once),
            rows,
            rows_at_once,
        }
    }

    pub fn next_step(&self, notes: Notes) -> Option<Step> {
        if notes.answer().is_some() {
            return None;
        }
        self.plain_step(notes).or_else(|| {
            let mut facts = notes.open_facts();
            facts.retain(|&fact| is_proved(fact, notes, &self.rows));
            let straight = facts
                .iter()
                .filter_map(|&fact| self.straight_proof(notes, fact));
            self.best_of(straight)
                .or_else(|| self.hard_proof(notes, facts))
        })
    }

    fn plain_step(&self, notes: Notes) -> Option<Step> {
        let step = |deduction| Step::plain(notes, deduction);
        self.deductions.iter().find_map(step)
    }

    /// The easiest supposition, from the fewest rows, that leads straight to a clash.
    fn straight_proof(&self, notes: Notes, fact: Fact) -> Option<Step> {
        (1..=self.rows_at_once).find_map(|size| {
            let groups = self.groups(notes, fact, size);
            let proofs = groups.filter_map(|rows| supposition(notes, vec![fact], &rows, false));
            proofs.min_by_key(Step::effort)
        })
    }

    /// Proves one of the facts by cases, or else by trial.
    fn hard_proof(&self, notes: Notes, mut facts: Vec<Fact>) -> Option<Step> {
        facts.sort_by_cached_key(|&fact| Reverse(self.gain(notes, fact)));
        let with_its_rows = |&fact: &Fact| {
            let sizes = 1..=self.rows_at_once;
            let groups = sizes.flat_map(move |size| self.groups(notes, fact, size));
            groups.map(move |rows| (fact, rows))
        };
        let goals: Vec<_> = facts
            .iter()
            .flat_map(with_its_rows)
            .take(MOST_DIVIDED)
            .collect();
        let by_cases =
            (goals.iter()).filter_map(|(fact, rows)| supposition(notes, vec![*fact], rows, true));
        self.best_of(by_cases).or_else(|| match goals.first() {
            Some((fact, rows)) => trial(notes, *fact, rows.clone()),
            // Only turns that were not dealt as a puzzle can need more rows than the grade allows.
            None => trial(notes, *facts.first()?, self.rows.clone()),
        })
    }

    /// The first of the proofs that achieve most for their length.
    fn best_of(&self, proofs: impl Iterator<Item = Step>) -> Option<Step> {
        proofs.min_by_key(|proof| {
            Reverse(1000 * self.gain(proof.before, proof.facts[0]) / proof.effort())
        })
    }

    /// How many open facts are settled by this one, and by the plain steps that follow.
    fn gain(&self, notes: Notes, fact: Fact) -> usize {
        let mut later = notes.with(&[fact]);
        while let Some(step) = self.plain_step(later) {
            later = step.notes;
        }
        notes.open_facts().len() - later.open_facts().len()
    }

    /// The groups of this many rows from which the fact follows.
    fn groups(&self, notes: Notes, fact: Fact, size: usize) -> impl Iterator<Item = Vec<Row>> {
        let groups = choices(&self.rows, size).into_iter();
        groups.filter(move |rows| is_proved(fact, notes, rows))
    }

    /// Follows a supposition to a dead end, which may be two cases if it `may_divide`.
    fn refutation(
        &self,
        notes: Notes,
        supposed: Vec<Fact>,
        may_divide: bool,
    ) -> Option<Refutation> {
        let start = notes.supposing(&supposed);
        let mut steps = Vec::new();
        while self.clash(end_of(start, &steps)).is_none()
            && let Some(step) = self.plain_step(end_of(start, &steps))
        {
            steps.push(step);
        }
        let last = end_of(start, &steps);
        let end = match self.clash(last) {
            None if may_divide => (last.open_facts().into_iter())
                .filter(|fact| matches!(fact, Fact::At(..) | Fact::AtLeast(..)))
                .filter_map(|fact| self.cases(last, fact))
                .min_by_key(DeadEnd::effort)?,
            clash => clash?,
        };
        let end_again = |notes| match &end {
            DeadEnd::Clash(_) => self.clash(notes),
            DeadEnd::Cases(cases) => {
                (self.cases(notes, cases[0].supposed[0])).filter(|new| new.effort() <= end.effort())
            }
        };
        let steps = Chain::new(start, steps, again, |notes| end_again(notes).is_some())
            .without_spare_steps()
            .without_spare_facts(|_| true)
            .steps;
        Some(Refutation {
            supposed,
            end: end_again(end_of(start, &steps))?,
            steps,
        })
    }

    fn cases(&self, notes: Notes, fact: Fact) -> Option<DeadEnd> {
        let case = |supposed| self.refutation(notes, supposed, false);
        let cases = [case(vec![fact])?, case(fact.opposites())?];
        Some(DeadEnd::Cases(Box::new(cases)))
    }

    fn clash(&self, notes: Notes) -> Option<DeadEnd> {
        let clash = self.deductions.iter().find(|each| each.refutes(&notes))?;
        Some(DeadEnd::Clash(clash.clone()))
    }
}

pub(super) fn again(step: &Step, notes: Notes) -> Option<Step> {
    if notes == step.before {
        return Some(step.clone());
    }
    let mut facts = step.facts.clone();
    facts.retain(|&fact| !notes.show(fact));
    match &step.argument {
        Argument::Plain(deduction) => Step::plain(notes, deduction),
        _ if facts.is_empty() => None,
        Argument::Supposition(old) => {
            let may_divide = matches!(old.end, DeadEnd::Cases(_));
            supposition(notes, facts, &step.cited(), may_divide)
        }
        Argument::Trial(rows) => trial(notes, facts[0], rows.clone()),
    }
}

/// Two suppositions that strike colours from the same place, by the same rows, may be made as one.
pub(super) fn joined(first: &Step, later: &Step) -> Option<Step> {
    let place = |step: &Step| match (&step.argument, step.facts[0]) {
        (Argument::Supposition(_), Fact::NotAt(_, place)) => Some(place),
        _ => None,
    };
    let is_alike = place(first)? == place(later)? && first.cited() == later.cited();
    let mut facts = [&first.facts[..], &later.facts].concat();
    facts.sort_by_key(|fact| fact.colour());
    is_alike.then(|| supposition(first.before, facts, &first.cited(), false))?
}

fn supposition(notes: Notes, facts: Vec<Fact>, rows: &[Row], may_divide: bool) -> Option<Step> {
    let prover = Prover::new(&notes, rows.to_vec(), rows.len());
    let refutation = prover.refutation(notes, denied(&facts), may_divide)?;
    Step::new(notes, Argument::Supposition(refutation), facts)
}

/// Cites the rows less any that can be spared.
fn trial(notes: Notes, fact: Fact, mut rows: Vec<Row>) -> Option<Step> {
    if !is_proved(fact, notes, &rows) {
        return None;
    }
    for index in (0..rows.len()).rev() {
        let row = rows.remove(index);
        if !is_proved(fact, notes, &rows) {
            rows.insert(index, row);
        }
    }
    Step::new(notes, Argument::Trial(rows), vec![fact])
}

fn is_proved(fact: Fact, notes: Notes, rows: &[Row]) -> bool {
    let turns: Vec<Turn> = rows.iter().map(|row| row.turn).collect();
    let evidence = Evidence {
        rules: notes.rules(),
        turns: &turns,
        facts: &notes.facts(),
    };
    evidence.proves(fact)
}
