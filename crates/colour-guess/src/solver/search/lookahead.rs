//! Branch and bound for the fewest guesses in total, over the most promising at each step.

use std::collections::{HashMap, HashSet};

use super::{OneStep, sure_guess};
use crate::rules::Reply;
use crate::solver::kernel::{Packed, Scorer};
use crate::solver::position::parts;

/// Guesses on the shortlist for each one that is searched; many split the secrets alike.
const SPARE_CANDIDATES: usize = 4;
/// The cost of each of these, in scorings of the vector kernel.
const WORK_TO_RANK_A_GUESS: usize = 24;
const WORK_TO_SPLIT_OFF_A_SECRET: usize = 120;

/// `total` is the sum, over the secrets, of the guesses that it takes to find each.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub guess: Packed,
    pub total: usize,
}

#[derive(Debug)]
pub struct OutOfWork;

pub struct Lookahead<'a> {
    one_step: &'a OneStep,
    reply_count: usize,
    /// How many guesses are tried in each position.
    width: usize,
    /// The guesses that lead to the position in hand.
    guesses: Vec<Packed>,
    pub work_left: usize,
    known: HashMap<(Vec<Packed>, usize), Known>,
}

#[derive(Clone, Copy)]
enum Known {
    Best(Plan),
    NothingBelow(usize),
}

impl<'a> Lookahead<'a> {
    pub fn new(
        one_step: &'a OneStep,
        guesses: Vec<Packed>,
        width: usize,
        work_left: usize,
    ) -> Self {
        Self {
            one_step,
            reply_count: Reply::all(one_step.rules.length()).count(),
            width,
            guesses,
            work_left,
            known: HashMap::new(),
        }
    }

    /// The best plan that needs at most `depth` guesses for any secret, if its total is below `bound`.
    pub fn plan(
        &mut self,
        secrets: &[Packed],
        depth: usize,
        bound: usize,
    ) -> Result<Option<Plan>, OutOfWork> {
        let least = self.least_total(secrets.len(), depth);
        if least >= bound {
            return Ok(None);
        }
        if let Some(guess) = sure_guess(secrets) {
            return Ok(Some(Plan {
                guess,
                total: least,
            }));
        }
        let key = (secrets.to_vec(), depth);
        match self.known.get(&key) {
            Some(&Known::Best(plan)) => return Ok(Some(plan).filter(|plan| plan.total < bound)),
            Some(&Known::NothingBelow(tried)) if tried >= bound => return Ok(None),
            _ => {}
        }
        let mut best: Option<Plan> = None;
        for guess in self.candidates(secrets)? {
            let to_beat = best.map_or(bound, |plan| plan.total);
            self.guesses.push(guess);
            let total = self.total_with(guess, secrets, depth, to_beat)?;
            self.guesses.pop();
            best = total.map(|total| Plan { guess, total }).or(best);
        }
        self.known
            .insert(key, best.map_or(Known::NothingBelow(bound), Known::Best));
        Ok(best)
    }

    fn total_with(
        &mut self,
        guess: Packed,
        secrets: &[Packed],
        depth: usize,
        bound: usize,
    ) -> Result<Option<usize>, OutOfWork> {
        let mut parts: Vec<Vec<Packed>> = parts(secrets, guess).map(|(_, part)| part).collect();
        // Small parts are quickly done, and leave a tighter bound for the large ones.
        parts.sort_by_key(Vec::len);
        let least = |part: &Vec<Packed>| self.least_total(part.len(), depth - 1);
        let leasts: Vec<usize> = parts.iter().map(least).collect();
        let mut total = leasts
            .iter()
            .fold(secrets.len(), |sum, &least| sum.saturating_add(least));
        if total >= bound {
            return Ok(None);
        }
        for (part, least) in parts.iter().zip(leasts) {
            let others = total - least;
            match self.plan(part, depth - 1, bound - others)? {
                Some(plan) => total = others + plan.total,
                None => return Ok(None),
            }
        }
        Ok(Some(total))
    }

    /// The most promising guesses, no two of which split the secrets into the same parts.
    fn candidates(&mut self, secrets: &[Packed]) -> Result<Vec<Packed>, OutOfWork> {
        let shortlist = self.width * SPARE_CANDIDATES;
        let ranking = self.one_step.rules.code_count() * (secrets.len() + WORK_TO_RANK_A_GUESS);
        let splitting = shortlist * secrets.len() * WORK_TO_SPLIT_OFF_A_SECRET;
        self.work_left = self
            .work_left
            .checked_sub(ranking + splitting)
            .ok_or(OutOfWork)?;

        let mut splits = HashSet::new();
        let ranked = self
            .one_step
            .shortlist(secrets, &self.guesses, shortlist)
            .into_iter();
        Ok(ranked
            .filter(|&guess| splits.insert(split(secrets, guess)))
            .take(self.width)
            .collect())
    }

    /// The total if every guess could win and had every other reply too, or `usize::MAX` if
    /// even that would take more than `depth` guesses.
    fn least_total(&self, secrets: usize, depth: usize) -> usize {
        let (mut total, mut left, mut found_at_this_depth) = (0, secrets, 1);
        for _ in 0..depth {
            total += left;
            left = left.saturating_sub(found_at_this_depth);
            if left == 0 {
                return total;
            }
            found_at_this_depth *= self.reply_count - 1;
        }
        usize::MAX
    }
}

/// Each secret's part, numbered in order of appearance, and 0 for the win.
fn split(secrets: &[Packed], guess: Packed) -> Vec<u8> {
    let (scorer, mut numbers, mut count) = (Scorer::new(guess), [0; Reply::INDICES], 0);
    let number = |&secret: &Packed| {
        let number = &mut numbers[scorer.reply_index(secret)];
        if *number == 0 && secret != guess {
            count += 1;
            *number = count;
        }
        *number
    };
    secrets.iter().map(number).collect()
}
