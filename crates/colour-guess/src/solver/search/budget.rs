//! Effort is counted and never timed, so that every machine gives the same answers.

use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering};

/// The work that a search may still do, in the kernel's units. One takes about a nanosecond.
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

    pub fn spend(&self, work: usize) -> Result<(), OutOfWork> {
        let work = work as isize;
        match &self.work_left {
            Some(left) if left.fetch_sub(work, Ordering::Relaxed) < work => Err(OutOfWork),
            _ => Ok(()),
        }
    }

    pub(super) fn count_position(&self) {
        self.positions.fetch_add(1, Ordering::Relaxed);
    }

    /// How many times a position has been searched.
    pub(super) fn positions(&self) -> usize {
        self.positions.load(Ordering::Relaxed)
    }
}
