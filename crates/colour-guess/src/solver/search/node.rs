//! A position as the search sees it, the guesses that are worth trying there, and the work that
//! it takes to try them.

use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering};

use foldhash::HashSet;

use crate::solver::Position;
use crate::solver::kernel::cost::Cost;
use crate::solver::kernel::symmetry::Symmetries;
use crate::solver::kernel::{Candidate, GuessId, Part, SecretId, Survey, Table};

/// Splitting a node takes this much work, and more for each of its secrets and symmetries.
const WORK_FOR_A_SPLIT: usize = 250;
const WORK_FOR_A_SECRET: usize = 4;
const WORK_FOR_A_SYMMETRY: usize = 20;

pub struct Node<'a> {
    pub table: &'a Table<'a>,
    pub secrets: Vec<SecretId>,
    /// There are two tries or more.
    pub tries: usize,
    pub symmetries: Symmetries,
}

/// A guess, and the parts that it leaves.
pub struct Split {
    pub guess: GuessId,
    replies: Vec<u8>,
    /// The smallest comes first. Small parts are quickly done, and leave less to ask of the large.
    pub parts: Vec<Part>,
    /// No guess can split any of these parts into more than this many.
    pub branches: usize,
}

impl<'a> Node<'a> {
    pub fn new(table: &'a Table<'a>, position: &Position, tries: usize) -> Self {
        Self {
            table,
            secrets: table.secret_ids(&position.fitting),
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

    pub fn split(&self, guess: GuessId) -> Split {
        let survey = Survey::new(self.table, &self.secrets, self.tries);
        self.split_within(guess, survey.branches)
    }

    pub fn work_for_a_split(&self) -> usize {
        WORK_FOR_A_SPLIT
            + WORK_FOR_A_SECRET * self.secrets.len()
            + WORK_FOR_A_SYMMETRY * self.symmetries.count()
    }

    pub fn secrets_in(&self, split: &Split, part: Part) -> Vec<SecretId> {
        part.secrets_among(&self.secrets, &split.replies)
    }

    fn split_within(&self, guess: GuessId, branches: usize) -> Split {
        let replies = self.table.replies(&self.secrets, guess);
        let mut parts = self.table.parts(&self.secrets, &replies);
        parts.sort_by_key(|part| part.size);
        Split {
            guess,
            replies,
            parts,
            branches,
        }
    }
}

/// The work that a search may still do, in the kernel's units. One takes about a nanosecond.
/// Work is counted and never timed, so that every machine gives the same answers.
pub struct Budget {
    work_left: Option<AtomicIsize>,
    positions: AtomicUsize,
}

#[derive(Debug)]
pub struct OutOfWork;

impl Budget {
    pub fn of(work: usize) -> Self {
        Self {
            work_left: Some(AtomicIsize::new(work as isize)),
            ..Self::unlimited()
        }
    }

    pub fn unlimited() -> Self {
        Self {
            work_left: None,
            positions: AtomicUsize::new(0),
        }
    }

    pub fn is_unlimited(&self) -> bool {
        self.work_left.is_none()
    }

    pub fn spend(&self, work: usize) -> Result<(), OutOfWork> {
        let work = work as isize;
        match &self.work_left {
            Some(left) if left.fetch_sub(work, Ordering::Relaxed) < work => Err(OutOfWork),
            _ => Ok(()),
        }
    }

    fn count_position(&self) {
        self.positions.fetch_add(1, Ordering::Relaxed);
    }

    /// How many times a position has been searched.
    pub fn positions(&self) -> usize {
        self.positions.load(Ordering::Relaxed)
    }
}
