//! Which reply may have been mistaken, when they contradict each other.

use super::evidence::Evidence;
use crate::rules::{Reply, Rules, Turn};

/// A slip is a reply that could be the only wrong one.
#[derive(Debug, PartialEq, Eq)]
pub struct Slip {
    /// Turns are numbered from 1.
    pub number: usize,
    pub turn: Turn,
    /// Each of these replies would agree with all the other turns.
    pub could_be: Vec<Reply>,
}

/// Tells whether any combination gives all these replies.
pub fn can_all_be_true(rules: Rules, turns: &[Turn]) -> bool {
    Evidence::of_turns(rules, turns).is_possible()
}

/// The turns must contradict each other. There is no slip if more than one reply is wrong.
pub fn possible_slips(rules: Rules, turns: &[Turn]) -> Vec<Slip> {
    let slip = |(index, &turn): (usize, &Turn)| {
        let mut mended = turns.to_vec();
        let mends = |&reply: &Reply| {
            mended[index].reply = reply;
            can_all_be_true(rules, &mended)
        };
        Slip {
            number: index + 1,
            turn,
            could_be: Reply::all(rules.length()).filter(mends).collect(),
        }
    };
    let slips = turns.iter().enumerate().map(slip);
    slips.filter(|slip| !slip.could_be.is_empty()).collect()
}
