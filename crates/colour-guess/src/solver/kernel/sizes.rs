//! Counts the secrets that give each reply to each guess of a block.
//!
//! A byte holds two counts at first, of four bits each, so one look-up and one addition count two
//! replies. `replies` always has a vector for each secret.

use std::ops::AddAssign;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::pool::LANES;

pub(super) const MOST_IN_A_BYTE: usize = u8::MAX as usize;
const MOST_IN_FOUR_BITS: u8 = 15;

/// `sizes` has a row for each reply.
#[inline(always)]
pub(super) fn count_part_sizes<S: Simd, Size: Copy + From<u8> + AddAssign>(
    simd: S,
    replies: &[u8x64<S>],
    sizes: &mut [[Size; LANES]],
) {
    // Four pegs have this many replies.
    const AT_ONCE: usize = 14;
    for (first_reply, sizes) in (0..).step_by(AT_ONCE).zip(sizes.chunks_mut(AT_ONCE)) {
        sizes.fill([0.into(); LANES]);
        for run in replies.chunks(MOST_IN_A_BYTE) {
            let counts = count_in_bytes::<_, { AT_ONCE / 2 }>(simd, run, first_reply);
            for (sizes, counts) in sizes.iter_mut().zip(counts.as_flattened()) {
                for (size, count) in sizes.iter_mut().zip(counts.to_array()) {
                    *size += count.into();
                }
            }
        }
    }
}

/// Counts up to seven pairs of replies from `first_reply` on, among [`MOST_IN_A_BYTE`] secrets at most.
#[inline(always)]
pub(super) fn count_in_bytes<S: Simd, const PAIRS: usize>(
    simd: S,
    replies: &[u8x64<S>],
    first_reply: usize,
) -> [[u8x64<S>; 2]; PAIRS] {
    let zero = u8x64::splat(simd, 0);
    let mut counts = [[zero; 2]; PAIRS];
    for run in replies.chunks(MOST_IN_FOUR_BITS.into()) {
        let mut packed = [zero; PAIRS];
        for &replies in run {
            // Lower replies wrap round, so all that are not counted end at the last entry.
            let entry = (replies - first_reply as u8).min(15);
            for (pair, packed) in packed.iter_mut().enumerate() {
                // The table has 0x01 for the pair's first reply, 0x10 for its second, and zeros.
                let steps = (0x1001_u128 << (16 * pair)).to_le_bytes();
                let steps = u8x64::block_splat(u8x16::load_array(simd, steps));
                *packed += steps.swizzle_dyn_within_blocks(entry);
            }
        }
        for ([low, high], packed) in counts.iter_mut().zip(packed) {
            *low += packed & MOST_IN_FOUR_BITS;
            *high += packed >> 4;
        }
    }
    counts
}
