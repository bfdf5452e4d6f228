//! With only a few combinations left, a guess needs no rule of thumb. It is shown whole: the reply
//! that it gets from each of them, beside those that the best guess gets.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::rules::{Code, Reply};
use crate::solver::Grouping;

/// With fewer combinations there is nothing to choose between, and more are too many to read.
pub(super) const ENDGAME: RangeInclusive<usize> = 3..=10;

/// What there is to see in the split of a poor guess, beside that of the best.
///
/// A guess saves one guess for each of its groups, and one more if it could win. Beyond that,
/// splits differ only in how soon their groups are finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contrast {
    /// It could not win, and on the last try nothing else counts.
    LastTry,
    FewerGroups,
    /// It has as many groups, but only the best guess could win.
    CouldNotWin,
    SlowerGroups,
}

impl Contrast {
    pub(super) fn of(played: Grouping, best: Grouping, tries_left: usize) -> Self {
        let only_best_could_win = best.could_win && !played.could_win;
        if tries_left == 1 && only_best_could_win {
            Self::LastTry
        } else if played.groups < best.groups {
            Self::FewerGroups
        } else if played.groups == best.groups && only_best_could_win {
            Self::CouldNotWin
        } else {
            Self::SlowerGroups
        }
    }
}

/// Groups the combinations by their reply to the guess: the largest group first, and the win last.
pub fn split(combinations: &[Code], guess: Code) -> Vec<(Reply, Vec<Code>)> {
    let group = |reply| {
        let gives_it = |secret: &Code| secret.reply_to(guess) == reply;
        (
            reply,
            combinations.iter().copied().filter(gives_it).collect(),
        )
    };
    let mut groups: Vec<(Reply, Vec<Code>)> = Reply::all(guess.length()).map(group).collect();
    groups.retain(|(_, group)| !group.is_empty());
    groups.sort_by_key(|(_, group)| Reverse(group.len()));
    groups
}
