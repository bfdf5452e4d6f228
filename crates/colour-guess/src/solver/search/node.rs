//! A position as the search sees it, and the guesses that are worth trying there.

use foldhash::HashSet;

use super::budget::{Budget, OutOfWork};
use crate::solver::Position;
use crate::solver::kernel::cost::Cost;
use crate::solver::kernel::symmetry::Symmetries;
use crate::solver::kernel::{Candidate, Guess, Part, Secret, Survey, Table};

/// Splitting a node takes this much work, and more for each of its secrets and symmetries.
const WORK_FOR_A_SPLIT: usize = 250;
const WORK_FOR_A_SECRET: usize = 4;
const WORK_FOR_A_SYMMETRY: usize = 20;

pub struct Node<'a> {
    pub table: &'a Table<'a>,
    pub secrets: Vec<Secret>,
    /// There are two tries or more.
    pub tries: usize,
    pub symmetries: Symmetries,
}

/// A guess, and the parts that it leaves.
pub struct Split {
    pub guess: Guess,
    /// The smallest comes first. Small parts are quickly done, and leave less to ask of the large.
    pub parts: Vec<Part>,
    /// No guess can split any of these parts into more than this many.
    pub branches: usize,
}

impl<'a> Node<'a> {
    pub fn new(table: &'a Table<'a>, position: &Position, tries: usize) -> Self {
        Self {
            table,
            secrets: table.rows_of(&position.fitting),
            tries,
            symmetries: Symmetries::after(position.rules.length(), &position.guesses()),
        }
    }

    /// The guesses that might cost less than `limit`, the most promising first. The limit is asked
    /// for each time, because it falls as better guesses are found.
    pub fn splits(
        &self,
        limit: impl Fn() -> Cost,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Split>, OutOfWork> {
        let mut survey = Survey::new(self.table, &self.secrets, self.tries);
        let candidates = survey.candidates(limit());
        let branches = survey.branches;
        budget.count_position();
        budget.spend(survey.work)?;

        let might_do_better = move |candidate: &Candidate| candidate.floor < limit();
        let is_lowest_by_symmetry =
            |candidate: &Candidate| self.symmetries.is_lowest(self.table.code(candidate.guess));
        let tells_something = |split: &Split| {
            split
                .parts
                .iter()
                .all(|part| part.size < self.secrets.len())
        };
        let mut seen = HashSet::default();
        let splits_in_a_new_way =
            move |split: &Split| seen.insert(Part::fingerprint_of_all(&split.parts));
        Ok(candidates
            .into_iter()
            .filter(might_do_better)
            .filter(is_lowest_by_symmetry)
            .map(move |candidate| self.split_within(candidate.guess, branches))
            .filter(tells_something)
            .filter(splits_in_a_new_way))
    }

    pub fn split(&self, guess: Guess) -> Split {
        let survey = Survey::new(self.table, &self.secrets, self.tries);
        self.split_within(guess, survey.branches)
    }

    pub fn work_for_a_split(&self) -> usize {
        WORK_FOR_A_SPLIT
            + WORK_FOR_A_SECRET * self.secrets.len()
            + WORK_FOR_A_SYMMETRY * self.symmetries.count()
    }

    pub fn secrets_in(&self, split: &Split, part: Part) -> Vec<Secret> {
        self.table.secrets_in(part, &self.secrets, split.guess)
    }

    fn split_within(&self, guess: Guess, branches: usize) -> Split {
        let mut parts = self.table.parts(&self.secrets, guess);
        parts.sort_by_key(|part| part.size);
        Split {
            guess,
            parts,
            branches,
        }
    }
}
