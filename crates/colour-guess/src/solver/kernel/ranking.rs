//! Finds the guess of a pool whose parts a measure likes best.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::pool::{LANES, Unpacked, WIN, byte_of_set, count_part_sizes};
use super::symmetry::ColourSet;
use super::{Measure, Packed, Pool};

/// A rank is twice the measure's cost, plus one for a guess that cannot win.
type Rank = u32;

impl Pool {
    /// Ties go to a guess that might win, and then to the first in the pool. Guesses that hold a
    /// `needless` colour may be passed over.
    ///
    /// The scan stops at a guess that separates all the secrets. So before this, look among the
    /// secrets themselves for one that does so and also might win.
    pub fn best(&self, secrets: &[Packed], needless: ColourSet, measure: &Measure) -> Packed {
        dispatch!(self.level, simd => self.scan(simd, secrets, needless, measure))
    }

    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        secrets: &[Packed],
        needless: ColourSet,
        measure: &Measure,
    ) -> Packed {
        let separating = 2 * measure.cost_of_separating(secrets.len()) + 1;
        let secrets: Vec<Unpacked> = secrets.iter().map(|&code| Unpacked::new(code)).collect();
        let mut replies = vec![u8x64::splat(simd, 0); secrets.len()];
        let mut sizes = vec![[0; LANES]; self.reply_count];
        let mut best = self.guesses()[0];
        let mut best_rank = Rank::MAX;
        for block in self.blocks_without(needless) {
            for (replies, secret) in replies.iter_mut().zip(&secrets) {
                *replies = self.score(simd, block, secret);
            }
            let ranks = match measure {
                Measure::Crowding => self.rank_by_parts(simd, &replies),
                Measure::LargestPart => rank_by_sizes(
                    simd,
                    &replies,
                    &mut sizes,
                    #[inline(always)]
                    |cost, size| size.max(cost),
                ),
                Measure::Table(table) => rank_by_sizes(
                    simd,
                    &replies,
                    &mut sizes,
                    #[inline(always)]
                    |cost, size| cost + table[size as usize],
                ),
            };
            if ranks.iter().fold(Rank::MAX, |least, &rank| least.min(rank)) >= best_rank {
                continue;
            }
            for (&rank, &guess) in ranks.iter().zip(self.guesses_in(block)) {
                if rank < best_rank {
                    best = guess;
                    best_rank = rank;
                }
            }
            if best_rank <= separating {
                break;
            }
        }
        best
    }

    /// Crowding needs only the number of parts, which is much quicker to count than their sizes.
    #[inline(always)]
    fn rank_by_parts<S: Simd>(&self, simd: S, replies: &[u8x64<S>]) -> [Rank; LANES] {
        let mut merits = u8x64::splat(simd, 0);
        for byte in 0..self.reply_count.div_ceil(8) {
            let mut seen = u8x64::splat(simd, 0);
            for &replies in replies {
                seen |= byte_of_set(simd, replies, byte);
            }
            let parts = seen.count_ones();
            merits += parts + parts;
            if byte == 0 {
                merits += seen & (1 << WIN);
            }
        }
        let mut ranks = [2 * replies.len() as Rank + 1; LANES];
        for (rank, merit) in ranks.iter_mut().zip(merits.to_array()) {
            *rank -= Rank::from(merit);
        }
        ranks
    }
}

/// `add_part` gives the cost so far with one more part of some size. `sizes` is room to count in.
#[inline(always)]
fn rank_by_sizes<S: Simd>(
    simd: S,
    replies: &[u8x64<S>],
    sizes: &mut [[u32; LANES]],
    add_part: impl Fn(u32, u32) -> u32,
) -> [Rank; LANES] {
    count_part_sizes(simd, replies, sizes);
    let mut costs = [0; LANES];
    for sizes in &sizes[WIN + 1..] {
        for (cost, &size) in costs.iter_mut().zip(sizes) {
            *cost = add_part(*cost, size);
        }
    }
    for (cost, wins) in costs.iter_mut().zip(sizes[WIN]) {
        *cost = 2 * *cost + 1 - wins;
    }
    costs
}
