//! Shows the working: a short chain of steps from some notes to all that the rows prove.
//!
//! A plain [`Deduction`] is used whenever there is one. Otherwise a fact is proved by supposing its
//! opposite, and of all such proofs the one that achieves most for its length is taken. At the end
//! the chain is played again without each step in turn, and loses those that it can do without.

use super::{Deduction, Grade, MOST_CODES, Notes, Row, choices};
use crate::rules::{Code, Turn};
use crate::solver::{Evidence, Fact, Position};

/// More combinations than this are too many to check one by one.
const MOST_CASES: usize = 8;
/// More rows than this make too many groups of three to weigh.
const MOST_ROWS_TO_GROUP: usize = 12;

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
    /// From `supposed` the plain `steps` lead to notes that `clash` finds impossible.
    Supposition {
        supposed: Fact,
        steps: Vec<Step>,
        clash: Deduction,
    },
    /// With `supposed`, the notes and all but the last row leave only `cases`, and none of them
    /// fits the last. They are `None` if there are too many to list.
    Trial {
        supposed: Fact,
        rows: Vec<Row>,
        cases: Option<Vec<Code>>,
    },
}

/// Exactly one combination must fit the turns, and `grade` must be enough to find it.
pub fn working(start: Notes, turns: &[Turn], grade: Grade) -> Vec<Step> {
    let prover = Prover::new(&start, rows_of(turns), grade.rows_at_once());
    let mut steps = Vec::new();
    while let Some(step) = prover.next_step(end_of(start, &steps)) {
        steps.push(step);
    }
    let is_solved = |notes: &Notes| notes.answer().is_some();
    // Such a fact is seldom of use, and some deductions give one for every colour.
    let is_aside = |fact| matches!(fact, Fact::FewerThan(2.., _));
    trimmed(start, pruned(start, steps, is_solved), is_aside, is_solved)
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
    Prover::new(&notes, rows_of(turns), grade.rows_at_once()).next_step(notes)
}

struct Prover {
    rows: Vec<Row>,
    rows_at_once: usize,
    deductions: Vec<Deduction>,
}

impl Prover {
    fn new(notes: &Notes, rows: Vec<Row>, rows_at_once: usize) -> Self {
        Self {
            deductions: Deduction::all(notes, &rows, rows_at_once),
            rows,
            rows_at_once,
        }
    }

    fn next_step(&self, notes: Notes) -> Option<Step> {
        if notes.answer().is_some() {
            return None;
        }
        self.plain_step(notes).or_else(|| self.best_proof(notes))
    }

    fn plain_step(&self, notes: Notes) -> Option<Step> {
        let step = |deduction| Step::plain(notes, deduction);
        self.deductions.iter().find_map(step)
    }

    fn best_proof(&self, notes: Notes) -> Option<Step> {
        let open = notes.open_facts();
        let worth = |proof: &Step| {
            let mut later = proof.notes;
            while let Some(step) = self.plain_step(later) {
                later = step.notes;
            }
            let settled = open.len() - later.open_facts().len();
            1000 * settled / proof.effort().pow(3)
        };
        let true_facts: Vec<Fact> = (open.iter().copied())
            .filter(|&fact| is_proved(fact, notes, &self.rows))
            .collect();
        let proofs = true_facts
            .iter()
            .filter_map(|&fact| self.proof(notes, fact));
        let last_resort = || self.proof_from_many_rows(notes, *true_facts.first()?);
        proofs.rev().max_by_key(worth).or_else(last_resort)
    }

    /// Only turns that were not dealt as a puzzle can need this.
    fn proof_from_many_rows(&self, notes: Notes, fact: Fact) -> Option<Step> {
        let mut rows = self.rows.clone();
        for index in (0..rows.len()).rev() {
            let row = rows.remove(index);
            if !is_proved(fact, notes, &rows) {
                rows.insert(index, row);
            }
        }
        Step::by_trial(notes, fact, &rows)
    }

    /// The easiest proof from the fewest rows.
    fn proof(&self, notes: Notes, fact: Fact) -> Option<Step> {
        (1..=self.rows_at_once).find_map(|size| {
            let groups = choices(&self.rows, size).into_iter();
            let proofs = groups
                .filter(|group| is_proved(fact, notes, group))
                .flat_map(|group| {
                    [
                        Step::by_supposition(notes, fact, &group),
                        Step::by_trial(notes, fact, &group),
                    ]
                });
            proofs.flatten().min_by_key(Step::effort)
        })
    }

    fn clash(&self, notes: &Notes) -> Option<&Deduction> {
        self.deductions.iter().find(|each| each.refutes(notes))
    }
}

fn is_proved(fact: Fact, notes: Notes, rows: &[Row]) -> bool {
    let evidence = Evidence {
        rules: notes.rules(),
        turns: &turns_of(rows),
        facts: &notes.facts(),
    };
    evidence.proves(fact)
}

fn rows_of(turns: &[Turn]) -> Vec<Row> {
    let rows = (1..).zip(turns);
    rows.map(|(number, &turn)| Row { number, turn }).collect()
}

fn turns_of(rows: &[Row]) -> Vec<Turn> {
    rows.iter().map(|row| row.turn).collect()
}

/// Drops each step that the others can do without, the last first.
fn pruned(start: Notes, mut steps: Vec<Step>, is_enough: impl Fn(&Notes) -> bool) -> Vec<Step> {
    for index in (0..steps.len()).rev() {
        let mut shorter = steps[..index].to_vec();
        for step in &steps[index + 1..] {
            shorter.extend(step.again(end_of(start, &shorter)));
        }
        if is_enough(&end_of(start, &shorter)) {
            steps = shorter;
        }
    }
    steps
}

/// Drops each fact that may go, if the steps can do without it.
fn trimmed(
    start: Notes,
    mut steps: Vec<Step>,
    may_go: impl Fn(Fact) -> bool,
    is_enough: impl Fn(&Notes) -> bool,
) -> Vec<Step> {
    let facts: Vec<Fact> = steps.iter().flat_map(|step| step.facts.clone()).collect();
    for spared in facts.into_iter().filter(|&fact| may_go(fact)) {
        let mut shorter = Vec::new();
        for step in &steps {
            let is_kept = |fact: &Fact| *fact != spared && step.facts.contains(fact);
            let again = step.again(end_of(start, &shorter));
            shorter.extend(again.and_then(|again| again.keeping(is_kept)));
        }
        if is_enough(&end_of(start, &shorter)) {
            steps = shorter;
        }
    }
    steps
}

fn end_of(start: Notes, steps: &[Step]) -> Notes {
    steps.last().map_or(start, |step| step.notes)
}

impl Step {
    /// A step with no facts is none.
    fn new(before: Notes, argument: Argument, facts: Vec<Fact>) -> Option<Self> {
        (!facts.is_empty()).then(|| Self {
            before,
            argument,
            notes: before.with(&facts),
            facts,
        })
    }

    fn plain(notes: Notes, deduction: &Deduction) -> Option<Self> {
        Self::new(
            notes,
            Argument::Plain(deduction.clone()),
            deduction.new_facts(&notes),
        )
    }

    fn by_supposition(notes: Notes, fact: Fact, rows: &[Row]) -> Option<Self> {
        let supposed = *fact.opposites().first()?;
        let start = notes.with(&[supposed]);
        let prover = Prover::new(&notes, rows.to_vec(), rows.len());
        let is_absurd = |notes: &Notes| prover.clash(notes).is_some();
        let mut steps = Vec::new();
        while !is_absurd(&end_of(start, &steps)) {
            steps.push(prover.plain_step(end_of(start, &steps))?);
        }
        let steps = trimmed(start, pruned(start, steps, is_absurd), |_| true, is_absurd);
        let argument = Argument::Supposition {
            supposed,
            clash: prover.clash(&end_of(start, &steps))?.clone(),
            steps,
        };
        Self::new(notes, argument, vec![fact])
    }

    /// The row that is checked last is the one without which the fewest cases are left.
    fn by_trial(notes: Notes, fact: Fact, rows: &[Row]) -> Option<Self> {
        let supposed = *fact.opposites().first()?;
        let trial = |last: usize| {
            let mut rows = rows.to_vec();
            rows[last..].rotate_left(1);
            let evidence = Evidence {
                rules: notes.rules(),
                turns: &turns_of(&rows[..rows.len() - 1]),
                facts: &notes.facts(),
            };
            let mut cases = evidence.examples(supposed, MOST_CASES + 1);
            cases.sort();
            (rows, cases)
        };
        let (rows, cases) = (0..rows.len())
            .map(trial)
            .min_by_key(|(_, cases)| cases.len())?;
        let argument = Argument::Trial {
            supposed,
            rows,
            cases: (1..=MOST_CASES).contains(&cases.len()).then_some(cases),
        };
        Self::new(notes, argument, vec![fact])
    }

    /// Makes the same argument from other notes, if it still holds, is news, and is no harder.
    fn again(&self, notes: Notes) -> Option<Self> {
        if let Argument::Plain(deduction) = &self.argument {
            return Self::plain(notes, deduction);
        }
        let rows = self.cited();
        let fact = *self.facts.first().filter(|&&fact| !notes.show(fact))?;
        let step = match self.argument {
            Argument::Supposition { .. } => Self::by_supposition(notes, fact, &rows)?,
            _ if is_proved(fact, notes, &rows) => Self::by_trial(notes, fact, &rows)?,
            _ => return None,
        };
        (step.effort() <= self.effort()).then_some(step)
    }

    fn keeping(mut self, is_kept: impl Fn(&Fact) -> bool) -> Option<Self> {
        self.facts.retain(is_kept);
        Self::new(self.before, self.argument, self.facts)
    }

    /// A rough measure of the work that it takes a person to check the step.
    pub fn effort(&self) -> usize {
        match &self.argument {
            Argument::Plain(deduction) => 1 + deduction.rows().len(),
            Argument::Supposition { steps, clash, .. } => {
                2 + clash.rows().len() + steps.iter().map(Self::effort).sum::<usize>()
            }
            Argument::Trial { rows, cases, .. } => {
                1 + 2 * rows.len() + cases.as_ref().map_or(3 * MOST_CASES, Vec::len)
            }
        }
    }

    /// The numbers of the rows that the step weighs, in order.
    pub fn rows(&self) -> Vec<usize> {
        self.cited().iter().map(|row| row.number).collect()
    }

    pub fn cited(&self) -> Vec<Row> {
        let mut rows = match &self.argument {
            Argument::Plain(deduction) => deduction.rows(),
            Argument::Supposition { steps, clash, .. } => {
                let earlier = steps.iter().flat_map(Self::cited);
                earlier.chain(clash.rows()).collect()
            }
            Argument::Trial { rows, .. } => rows.clone(),
        };
        rows.sort_by_key(|row| row.number);
        rows.dedup();
        rows
    }
}
