//! Plays a strategy against many secrets, sharing the guesses that their games have in common.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::kernel::Packed;
use super::{Position, Solver};
use crate::rules::{Code, Turn};

/// How many secrets took one guess, how many two, and so on up to the worst case.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Histogram(pub Vec<usize>);

/// `found` counts up as games end, for whoever shows progress.
pub fn analyse(
    solver: &Solver,
    first: Option<Code>,
    secrets: &[Code],
    found: &AtomicUsize,
) -> Histogram {
    let secrets: Vec<Packed> = secrets.iter().copied().map(Packed::new).collect();
    play(
        solver,
        &Position::start(solver.rules),
        first,
        &secrets,
        found,
    )
}

fn play(
    solver: &Solver,
    position: &Position,
    guess: Option<Code>,
    secrets: &[Packed],
    found: &AtomicUsize,
) -> Histogram {
    let Some(guess) = guess.or_else(|| solver.choose(position)) else {
        return Histogram::default();
    };
    let packed = Packed::new(guess);
    let wins = secrets.iter().filter(|&&secret| secret == packed).count();
    found.fetch_add(wins, Ordering::Relaxed);
    let mut here = Histogram(vec![0; position.turns.len()]);
    here.0.push(wins);

    let replies: Vec<_> = super::position::parts(secrets, packed).collect();
    let play_on = |(reply, secrets): (_, Vec<Packed>)| {
        play(
            solver,
            &position.then(Turn { guess, reply }),
            None,
            &secrets,
            found,
        )
    };
    let later = replies.into_par_iter().with_max_len(1).map(play_on);
    here.plus(later.reduce(Histogram::default, Histogram::plus))
}

impl Histogram {
    pub fn secrets(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn total(&self) -> usize {
        self.rows()
            .map(|(guesses, secrets)| guesses * secrets)
            .sum()
    }

    pub fn average(&self) -> f64 {
        self.total() as f64 / self.secrets() as f64
    }

    pub fn worst(&self) -> usize {
        self.0.len()
    }

    /// A number of guesses, and how many secrets took that many.
    pub fn rows(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..).zip(self.0.iter().copied())
    }

    fn plus(mut self, other: Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(ours, theirs)| *ours += theirs);
        self
    }
}
