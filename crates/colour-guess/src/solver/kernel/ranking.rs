//! Judges guesses by the sizes of the parts that they split the secrets into, and finds the best.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::packed::Packed;
use super::pool::{LANES, Pool, Unpacked, WIN, byte_of_set};
use super::sieve::Sieve;
use super::sizes::count_part_sizes;
use super::symmetry::ColourSet;

/// Costs are in fixed point, so that every machine ranks alike.
const ONE: u64 = 256;

/// A lower cost is better.
pub enum Measure {
    LargestPart,
    /// The secrets that are not the first of their part, so the most parts win.
    Crowding,
    /// The sum of this table's entries for the parts' sizes.
    Table(Vec<u32>),
}

impl Measure {
    /// What is left to learn, in bits, summed over the secrets.
    pub fn entropy(most_secrets: usize) -> Self {
        Self::table(most_secrets, times_log2)
    }

    /// An estimate of the guesses that are still needed, summed over the secrets.
    pub fn guesses_needed(most_secrets: usize) -> Self {
        Self::table(most_secrets, guesses_needed_in_fixed_point)
    }

    fn table(most_secrets: usize, cost: impl Fn(u64) -> u64) -> Self {
        Self::Table(tabulate(most_secrets, cost))
    }

    /// The cost of a guess that cannot win, but tells all the secrets apart.
    pub fn cost_of_separating(&self, secrets: usize) -> u32 {
        match self {
            Self::LargestPart => 1,
            Self::Crowding => 0,
            Self::Table(costs) => costs[1] * secrets as u32,
        }
    }

    fn part_costs(&self) -> Option<&[u32]> {
        match self {
            Self::Table(costs) => Some(costs),
            Self::LargestPart | Self::Crowding => None,
        }
    }
}

/// An estimate of the guesses that it takes to find each of this many secrets, summed over them.
pub fn guesses_needed(secrets: usize) -> f64 {
    guesses_needed_in_fixed_point(secrets as u64) as f64 / ONE as f64
}

/// It is exact for one secret and for two, and a rough curve beyond: each doubling of a part
/// costs its secrets 0.3 guesses more.
pub(super) fn guesses_needed_in_fixed_point(size: u64) -> u64 {
    match size {
        1 | 2 => (2 * size - 1) * ONE,
        _ => (13 * size * ONE + 3 * times_log2(size) - 2 * ONE) / 10,
    }
}

/// The cost of a part of each size. An empty part costs nothing.
pub(super) fn tabulate(most_secrets: usize, cost: impl Fn(u64) -> u64) -> Vec<u32> {
    let costs = (1..=most_secrets as u64).map(|size| cost(size) as u32);
    [0].into_iter().chain(costs).collect()
}

/// This is `size * log2(size)`. Each squaring gives one more bit of the logarithm.
fn times_log2(size: u64) -> u64 {
    const BITS: u32 = 24;
    let mut logarithm = u64::from(size.ilog2());
    let mut mantissa = size << 31 >> logarithm;
    for _ in 0..BITS {
        mantissa = (mantissa * mantissa) >> 31;
        let bit = mantissa >> 32;
        logarithm = logarithm << 1 | bit;
        mantissa >>= bit;
    }
    (size * logarithm * ONE + (1 << (BITS - 1))) >> BITS
}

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
        let mut sieve = Sieve::new(measure.part_costs(), best_rank);
        for block in self.blocks_without(needless) {
            for (replies, secret) in replies.iter_mut().zip(&secrets) {
                *replies = self.score(simd, block, secret);
            }
            let ranks = match measure {
                Measure::Crowding => self.rank_by_parts(simd, &replies),
                _ if !sieve.lets_through(simd, &replies, self.reply_count) => continue,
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
            sieve = Sieve::new(measure.part_costs(), best_rank);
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

#[test]
fn the_integer_logarithm_agrees_with_floating_point() {
    for size in [1, 2, 3, 7, 100, 4096, 12_345] {
        let exact = size as f64 * (size as f64).log2() * ONE as f64;
        assert!((times_log2(size) as f64 - exact).abs() <= 1.0, "{size}");
    }
}
