//! Plays a strategy against many secrets, sharing the guesses that their games have in common.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Position;
use super::kernel::Packed;
use super::position::parts;
use crate::rules::{Code, Reply, Rules, Turn};

/// A tree holds a guess, and how play went on after each reply that did not end the game.
pub struct GameTree {
    guess: Code,
    branches: Vec<(Reply, GameTree)>,
}

impl GameTree {
    /// Lists the guesses made against one of the secrets that were played, the secret last.
    pub fn game(&self, secret: Code) -> impl Iterator<Item = Code> {
        iter::successors(Some(self), move |tree| {
            tree.branch(secret.reply_to(tree.guess))
        })
        .map(|tree| tree.guess)
    }

    fn branch(&self, reply: Reply) -> Option<&Self> {
        let (_, branch) = self.branches.iter().find(|branch| branch.0 == reply)?;
        Some(branch)
    }
}

/// Gives `None` if `choose` has no guess for some position. `found` counts up as games end, for
/// whoever shows progress.
pub fn play_all(
    rules: Rules,
    choose: impl Fn(&Position) -> Option<Code> + Sync,
    secrets: &[Code],
    found: &AtomicUsize,
) -> Option<GameTree> {
    let secrets: Vec<Packed> = secrets.iter().copied().map(Packed::new).collect();
    play(&Position::start(rules), &choose, &secrets, found)
}

fn play(
    position: &Position,
    choose: &(impl Fn(&Position) -> Option<Code> + Sync),
    secrets: &[Packed],
    found: &AtomicUsize,
) -> Option<GameTree> {
    let guess = choose(position)?;
    let packed = Packed::new(guess);
    let wins = secrets.iter().filter(|&&secret| secret == packed).count();
    found.fetch_add(wins, Ordering::Relaxed);

    let play_on = |(reply, secrets): (Reply, Vec<Packed>)| {
        let next = position.then(Turn { guess, reply });
        Some((reply, play(&next, choose, &secrets, found)?))
    };
    let parts: Vec<_> = parts(secrets, packed).collect();
    let branches = parts.into_par_iter().with_max_len(1).map(play_on);
    Some(GameTree {
        guess,
        branches: branches.collect::<Option<_>>()?,
    })
}
