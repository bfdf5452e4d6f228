//! Branch and bound: finds the plan of least cost for a set of secrets.
//!
//! A set costs one guess for each of its secrets, plus the costs of the parts that its best guess
//! leaves. Nearly every guess is not the best, so the art is to show that cheaply. Each question
//! comes with a limit, and ends as soon as the cost is known to reach it. A guess's parts get
//! bounds of three kinds, each dearer and higher than the one before:
//!
//! 1. from their sizes, or from the memory;
//! 2. from a survey of every guess, which looks one step ahead;
//! 3. from a search, in which each part need only make up its share of what is still missing.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;

use super::node::{Budget, Node, OutOfWork, Split};
use super::one_step::sure_guess;
use crate::solver::Position;
use crate::solver::kernel::cost::{self, Basis, Bound, Cost, Key, Memory};
use crate::solver::kernel::{Packed, Part, SecretId, Survey, Table};

/// This many tries never run out.
pub const ANY_TRIES: usize = usize::MAX;
/// Smaller sets are searched too quickly to be worth sharing between cores.
const FEWEST_SECRETS_TO_SHARE: usize = 30;
/// Looking one step ahead takes this much work besides its survey.
const WORK_FOR_ONE_STEP: usize = 250;

/// Which guesses are tried in each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Only this many are tried, the most promising. That finds good plans, and proves nothing.
    Narrow(usize),
    Full,
    /// The plan is the same as on one core, but the work varies, so it suits no limited budget.
    FullOnAllCores,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub guess: Packed,
    pub cost: Cost,
}

/// It can search any position whose secrets are all in its table, with two tries or more left.
pub struct Lookahead<'a> {
    table: &'a Table<'a>,
    breadth: Breadth,
    budget: &'a Budget,
    memory: Memory,
}

impl<'a> Lookahead<'a> {
    pub fn new(table: &'a Table<'a>, breadth: Breadth, budget: &'a Budget) -> Self {
        Self {
            table,
            breadth,
            budget,
            memory: Memory::new(),
        }
    }

    /// The best plan, if it costs less than `limit`. Of equals it has the most promising guess.
    pub fn plan(
        &self,
        position: &Position,
        tries: usize,
        limit: Cost,
    ) -> Result<Option<Plan>, OutOfWork> {
        let node = Node::new(self.table, position, tries);
        let known = match self.memory.recall(self.key(&node.secrets, tries)) {
            Some(bound) => bound,
            None => self.one_step_bound(&node.secrets, tries)?,
        };
        let mut best = None;
        let best_cost = Cell::new(limit);
        for split in node
            .splits(|| best_cost.get(), self.budget)?
            .take(self.width())
        {
            let cost = self.cost_after(&node, &split, best_cost.get(), |_| ())?;
            if cost < best_cost.get() {
                best_cost.set(cost);
                let guess = self.table.code(split.guess);
                best = Some(Plan { guess, cost });
            }
            if best_cost.get() <= known.cost {
                break;
            }
        }
        Ok(best)
    }

    /// The first guess of the best plan that is sure to win, if there is one. It is the same
    /// however the cores shared the work, since `plan` takes the first of equals.
    pub fn winning_guess(&self, position: &Position, tries: usize) -> Option<Packed> {
        sure_guess(&position.fitting)
            .or_else(|| Some(self.plan(position, tries, cost::LOSS).ok()??.guess))
    }

    /// The best plan that begins with `guess`, if it costs less than `limit`. Meanwhile `watch` is
    /// told the least that the plan can cost, as that rises.
    pub fn plan_with(
        &self,
        guess: Packed,
        position: &Position,
        tries: usize,
        limit: Cost,
        watch: impl Fn(Cost),
    ) -> Result<Option<Plan>, OutOfWork> {
        let node = Node::new(self.table, position, tries);
        let split = node.split(self.table.guess_id(guess));
        let cost = self.cost_after(&node, &split, limit, watch)?;
        Ok((cost < limit).then_some(Plan { guess, cost }))
    }

    /// The guesses that might be sure to win, in the order in which `plan` tries them.
    pub fn guesses_to_try(
        &self,
        position: &Position,
        tries: usize,
    ) -> Result<Vec<Packed>, OutOfWork> {
        let node = Node::new(self.table, position, tries);
        let splits = node.splits(|| cost::LOSS, self.budget)?;
        Ok(splits.map(|split| self.table.code(split.guess)).collect())
    }

    /// Finds the exact cost of a node if that is below `limit`. It is known to be `at_least`.
    fn search(&self, node: &Node<'_>, at_least: Cost, limit: Cost) -> Result<Bound, OutOfWork> {
        let best = AtomicU32::new(limit);
        let best_cost = || best.load(Ordering::Relaxed);
        let try_split = |split: Split| {
            best.fetch_min(
                self.cost_after(node, &split, best_cost(), |_| ())?,
                Ordering::Relaxed,
            );
            Ok(())
        };
        let splits = node.splits(best_cost, self.budget)?.take(self.width());
        let mut splits = splits.take_while(|_| best_cost() > at_least);
        let is_large = node.secrets.len() >= FEWEST_SECRETS_TO_SHARE;
        if is_large && self.breadth == Breadth::FullOnAllCores {
            // The first guess goes alone, because it usually gives the others a much lower limit.
            splits.by_ref().take(1).try_for_each(try_split)?;
            splits.par_bridge().try_for_each(try_split)?;
        } else {
            splits.try_for_each(try_split)?;
        }
        let bound = if best_cost() < limit {
            // A narrow search can come upon a better plan than an earlier one thought possible.
            Bound::exact(best_cost().max(at_least))
        } else if self.would_take_any_sure_win(node, limit) {
            Bound::at_least(limit.max(cost::LOSS))
        } else {
            Bound::at_least(limit)
        };
        Ok(self.remember(&node.secrets, node.tries, bound))
    }

    /// Gives the exact cost of a guess if that is below `limit`, and otherwise a cost that is not.
    fn cost_after(
        &self,
        node: &Node<'_>,
        split: &Split,
        limit: Cost,
        watch: impl Fn(Cost),
    ) -> Result<Cost, OutOfWork> {
        self.budget.spend(node.work_for_a_split())?;
        let tries = node.tries - 1;
        let mut total = node.secrets.len() as Cost;
        let mut parts = Vec::with_capacity(split.parts.len());
        for &part in &split.parts {
            let bound = bound_by_size(part, tries, split.branches);
            total += bound.cost;
            parts.push((part, bound));
        }
        for (part, bound) in parts.iter_mut().rev() {
            if total < limit
                && bound.basis == Basis::Size
                && let Some(known) =
                    self.memory
                        .recall(Key::new(part.fingerprint, part.size, tries))
            {
                total += bound.raise_to(known);
            }
        }
        for (part, bound) in &mut parts {
            if total < limit && bound.basis == Basis::Size {
                total +=
                    bound.raise_to(self.one_step_bound(&node.secrets_in(split, *part), tries)?);
            }
        }
        if total >= limit {
            return Ok(total);
        }

        if self.would_take_any_sure_win(node, limit) {
            // The largest part is the likeliest to show that there is none.
            parts.reverse();
        }
        // The work of proving a bound grows steeply as it nears the truth. So it is far cheaper to
        // raise every part a little than to solve some of them and ask the rest of the last.
        let symmetries = node.symmetries.keeping(self.table.code(split.guess));
        loop {
            parts.retain(|(_, bound)| bound.basis != Basis::Exact);
            if parts.is_empty() {
                return Ok(total);
            }
            let mut secrets_to_come: usize = parts.iter().map(|(part, _)| part.size).sum();
            for (part, bound) in &mut parts {
                watch(total);
                let next = Node {
                    table: self.table,
                    secrets: node.secrets_in(split, *part),
                    tries,
                    symmetries: symmetries.clone(),
                };
                let share = cost::share(limit - total, part.size, secrets_to_come);
                secrets_to_come -= part.size;
                total += bound.raise_to(self.search(&next, bound.cost, bound.cost + share)?);
                if total >= limit {
                    return Ok(total);
                }
            }
        }
    }

    fn one_step_bound(&self, secrets: &[SecretId], tries: usize) -> Result<Bound, OutOfWork> {
        self.budget.spend(WORK_FOR_ONE_STEP)?;
        // Ideally one secret is found at once, and all the others by the second guess. A guess that
        // is no secret misses that by one at least, as does a secret that confuses two others.
        let ideal = 2 * secrets.len() as Cost - 1;
        let bound = match self.table.fewest_confused(secrets) {
            Some(0) => Bound::exact(ideal),
            Some(1) if tries > 2 => Bound::exact(ideal + 1),
            _ => {
                let mut survey = Survey::new(self.table, secrets, tries);
                let floor = survey.lowest_floor();
                self.budget.spend(survey.work)?;
                if tries == 2 || floor == ideal + 1 {
                    Bound::exact(floor)
                } else {
                    Bound::at_least(floor)
                }
            }
        };
        Ok(self.remember(secrets, tries, bound))
    }

    /// No sure win costs more than every try for every secret. Only a search that is complete makes
    /// use of that, since in any other it would change what is found, and so the book.
    fn would_take_any_sure_win(&self, node: &Node<'_>, limit: Cost) -> bool {
        let is_complete = self.budget.is_unlimited() && self.width() == usize::MAX;
        is_complete && limit as usize > node.secrets.len().saturating_mul(node.tries)
    }

    fn width(&self) -> usize {
        match self.breadth {
            Breadth::Narrow(width) => width,
            Breadth::Full | Breadth::FullOnAllCores => usize::MAX,
        }
    }

    fn remember(&self, secrets: &[SecretId], tries: usize, bound: Bound) -> Bound {
        self.memory.note(self.key(secrets, tries), bound);
        bound
    }

    fn key(&self, secrets: &[SecretId], tries: usize) -> Key {
        Key::new(self.table.fingerprint(secrets), secrets.len(), tries)
    }
}

fn bound_by_size(part: Part, tries: usize, branches: usize) -> Bound {
    let cost = cost::floor(part.size, tries, branches);
    // With two secrets or one try, there is nothing better than to guess a secret.
    if part.size <= 2 || tries <= 1 {
        Bound::exact(cost)
    } else {
        Bound::by_size(cost)
    }
}
