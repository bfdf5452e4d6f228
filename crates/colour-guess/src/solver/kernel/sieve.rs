//! Nearly every block holds no better guess than the best so far, and bytes are enough to show it.
//!
//! Costs are rounded down to fit, so a block may get through in vain, but is never stopped wrongly.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::pool::WIN;
use super::sizes::{MOST_IN_A_BYTE, count_in_bytes};

/// This many pairs of replies are counted between two looks at the costs.
const PAIRS: usize = 5;

pub(super) struct Sieve {
    /// The cost of a part of each size, if parts add up. A larger part costs at least the last.
    part_costs: Option<[u8; 16]>,
    /// A guess that gets through costs this much at most.
    most: u8,
    most_with_a_win: u8,
}

impl Sieve {
    /// Stops the guesses that cannot have a rank below `best`. With `part_costs`, which never fall
    /// as a part grows, a guess costs the sum of its parts, and otherwise the size of its largest.
    pub(super) fn new(part_costs: Option<&[u32]>, best: u32) -> Self {
        let (most, most_with_a_win) = (best.saturating_sub(2) / 2, best.saturating_sub(1) / 2);
        let unit = part_costs.map_or(1, |_| most_with_a_win / u32::from(u8::MAX) + 1);
        let in_units = |cost: u32| (cost / unit).try_into().unwrap_or(u8::MAX);
        let first_sixteen =
            |costs: &[u32]| array::from_fn(|size| in_units(costs[size.min(costs.len() - 1)]));
        Self {
            part_costs: part_costs.map(first_sixteen),
            most: in_units(most),
            most_with_a_win: in_units(most_with_a_win),
        }
    }

    /// Whether any guess of a block gets through. `replies` has a vector for each secret.
    #[inline(always)]
    pub(super) fn lets_through<S: Simd>(
        &self,
        simd: S,
        replies: &[u8x64<S>],
        reply_count: usize,
    ) -> bool {
        if replies.len() > MOST_IN_A_BYTE {
            return true;
        }
        let mut costs = u8x64::splat(simd, 0);
        let mut limits = u8x64::splat(simd, self.most_with_a_win);
        // The replies with few Black come first, since they have the largest parts.
        for first_reply in (0..reply_count).step_by(2 * PAIRS).rev() {
            let mut sizes = count_in_bytes::<_, PAIRS>(simd, replies, first_reply);
            let sizes = sizes.as_flattened_mut();
            if first_reply == WIN {
                limits = sizes[WIN]
                    .simd_eq(0)
                    .select(u8x64::splat(simd, self.most), limits);
                sizes[WIN] = u8x64::splat(simd, 0);
            }
            for &mut sizes in sizes {
                costs = match self.part_costs {
                    Some(table) => {
                        let table = u8x64::block_splat(u8x16::load_array(simd, table));
                        costs.saturating_add(table.swizzle_dyn_within_blocks(sizes.min(15)))
                    }
                    None => costs.max(sizes),
                };
            }
            if costs.simd_gt(limits).all_true() {
                return false;
            }
        }
        true
    }
}
