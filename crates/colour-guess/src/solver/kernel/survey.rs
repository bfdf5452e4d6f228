//! Gives every guess a floor: a cost that no plan which begins with it can go below.
//!
//! The first floor needs only a guess's number of parts, which is an OR of one bit for each reply
//! and a count of the bits. Only where that leaves a guess in the running are the sizes of its
//! parts counted, which is some ten times the work and gives a higher floor.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x64};

use super::cost::{self, Cost, LOSS};
use super::pool::{LANES, Lanes, WIN, byte_of_set};
use super::sizes::count_part_sizes;
use super::table::{GuessId, SecretId, Table};

/// Where there are 16 replies at most, looking one up in these gives both bytes of its set at once.
const FIRST_BYTE: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
const SECOND_BYTE: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
/// The processor can fetch ahead along this many rows, which lie far apart in memory.
const ROWS_AT_ONCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub guess: GuessId,
    pub floor: Cost,
}

/// What every guess does to one set of secrets, with two tries or more left.
pub struct Survey<'a> {
    table: &'a Table<'a>,
    rows: Vec<&'a [Lanes]>,
    tries: usize,
    /// Each block that is worth a look, and the merit of each of its guesses. A merit is the
    /// number of parts, and one more for a guess that might win. With two tries left, when a part
    /// is a game won, parts count double.
    merits: Vec<(usize, [u8; LANES])>,
    best_merit: u8,
    /// No guess leaves more parts than this, of these secrets or of any fewer.
    pub branches: usize,
    /// The work done so far. A unit is about what it takes to read one secret's replies to a block.
    pub work: usize,
}

impl<'a> Survey<'a> {
    pub fn new(table: &'a Table<'a>, secrets: &[SecretId], tries: usize) -> Self {
        let mut survey = Self {
            table,
            rows: secrets.iter().map(|&secret| table.row(secret)).collect(),
            tries,
            merits: Vec::with_capacity(table.pool.guesses().len().div_ceil(LANES)),
            best_merit: 0,
            branches: 0,
            work: 0,
        };
        let blocks = table.pool.blocks_without(table.needless_colours(secrets));
        dispatch!(table.pool.level, simd => match table.pool.reply_count.div_ceil(8) {
            2 => survey.count_parts::<_, 2>(simd, blocks),
            3 => survey.count_parts::<_, 3>(simd, blocks),
            4 => survey.count_parts::<_, 4>(simd, blocks),
            _ => survey.count_parts::<_, 6>(simd, blocks),
        });
        survey
    }

    /// No guess has a floor below this. With two tries left, some guess costs exactly this.
    pub fn lowest_floor(&mut self) -> Cost {
        let secrets = self.rows.len();
        // Among few secrets hardly a part outgrows the branches, so sizes would add nothing.
        if self.tries == 2 || secrets <= 2 * self.table.pool.reply_count {
            let by_count = cost::floor(secrets, self.tries, self.branches);
            return self.floor_by_merit(self.best_merit).max(by_count);
        }
        let mut lowest = Cost::MAX;
        dispatch!(self.table.pool.level, simd => self.count_sizes(
            simd,
            Cost::MAX,
            #[inline(always)]
            |_, floors, _| {
                lowest = floors.iter().fold(lowest, |lowest, &floor| lowest.min(floor));
                lowest
            },
        ));
        lowest
    }

    /// The guesses whose floor is below `limit`, the most promising first, and then the lowest.
    /// Those that hold a needless colour may be missing.
    pub fn candidates(&mut self, limit: Cost) -> Vec<Candidate> {
        let table = self.table;
        let mut candidates = Vec::new();
        // Plain numbers sort fastest. Each is an estimate of the cost, above a candidate's index.
        let mut order: Vec<u64> = Vec::new();
        dispatch!(table.pool.level, simd => self.count_sizes(
            simd,
            limit,
            #[inline(always)]
            |block, floors, parts| {
                let lanes = 0..table.pool.guesses_in(block).len();
                for lane in lanes.filter(|&lane| floors[lane] < limit) {
                    let estimate = |sizes: &[u16; LANES]| table.estimates[usize::from(sizes[lane])];
                    let estimate: u32 = parts.iter().map(estimate).sum();
                    order.push(u64::from(estimate) << 32 | candidates.len() as u64);
                    candidates.push(Candidate {
                        guess: (block * LANES + lane) as GuessId,
                        floor: floors[lane],
                    });
                }
                limit
            },
        ));
        self.work += candidates.len() * (table.pool.reply_count + 20);
        order.sort_unstable();
        order
            .iter()
            .map(|&key| candidates[key as u32 as usize])
            .collect()
    }

    /// A set of replies takes `BYTES` bytes, and each of those bytes has a vector of its own.
    #[inline(always)]
    fn count_parts<S: Simd, const BYTES: usize>(
        &mut self,
        simd: S,
        blocks: impl Iterator<Item = usize>,
    ) {
        let first_byte = u8x64::block_splat(u8x16::load_array(simd, FIRST_BYTE));
        let second_byte = u8x64::block_splat(u8x16::load_array(simd, SECOND_BYTE));
        let zero = u8x64::splat(simd, 0);
        let mut branches = zero;
        let mut best_merits = zero;
        self.merits.extend(blocks.map(|block| (block, [0; LANES])));
        let mut seen_by_block = vec![[zero; BYTES]; self.merits.len()];
        for rows in self.rows.chunks(ROWS_AT_ONCE) {
            let rows: [_; ROWS_AT_ONCE] = array::from_fn(|n| rows[n.min(rows.len() - 1)]);
            for (kept, &(block, _)) in seen_by_block.iter_mut().zip(&self.merits) {
                let mut seen = *kept;
                for row in rows {
                    let replies = u8x64::load_array_ref(simd, &row[block].0);
                    if BYTES == 2 {
                        seen[0] |= first_byte.swizzle_dyn_within_blocks(replies);
                        seen[1] |= second_byte.swizzle_dyn_within_blocks(replies);
                        continue;
                    }
                    for (byte, seen) in seen.iter_mut().enumerate() {
                        *seen |= byte_of_set(simd, replies, byte);
                    }
                }
                *kept = seen;
            }
        }
        for ((_, kept), seen) in self.merits.iter_mut().zip(seen_by_block) {
            let wins = seen[0] & (1 << WIN);
            let mut parts = zero;
            for seen in seen {
                parts += seen.count_ones();
            }
            let merits = wins
                + if self.tries == 2 {
                    parts + parts
                } else {
                    parts
                };
            branches = branches.max(parts - wins);
            best_merits = best_merits.max(merits);
            *kept = merits.to_array();
        }
        self.branches = branches.reduce_max().into();
        self.best_merit = best_merits.reduce_max();
        self.work += self.merits.len() * (self.rows.len() + 4) * (BYTES - 1);
    }

    /// Only one secret of each part can be found by the second guess, and the rest need a third.
    fn floor_by_merit(&self, merit: u8) -> Cost {
        let merit = usize::from(merit);
        if self.tries == 2 {
            cost::with_two_tries(self.rows.len(), merit / 2, merit % 2)
        } else {
            (3 * self.rows.len() - merit) as Cost
        }
    }

    /// Shows `visit` each block that may have a floor below the limit: its number, its floors, and
    /// the sizes of its parts other than the win. `visit` gives the limit from then on.
    #[inline(always)]
    fn count_sizes<S: Simd>(
        &mut self,
        simd: S,
        mut limit: Cost,
        mut visit: impl FnMut(usize, &[Cost; LANES], &[[u16; LANES]]) -> Cost,
    ) {
        let mut replies = vec![u8x64::splat(simd, 0); self.rows.len()];
        let mut sizes = vec![[0; LANES]; self.table.pool.reply_count];
        for (block, merits) in &self.merits {
            let best_merit = u8x64::load_array_ref(simd, merits).reduce_max();
            if self.floor_by_merit(best_merit) >= limit {
                continue;
            }
            for (replies, row) in replies.iter_mut().zip(&self.rows) {
                *replies = u8x64::load_array_ref(simd, &row[*block].0);
            }
            count_part_sizes(simd, &replies, &mut sizes);
            let parts = &sizes[WIN + 1..];
            limit = visit(*block, &self.floors_by_sizes(parts), parts);
            self.work += (replies.len() + 16) * sizes.len() / 2;
        }
    }

    /// Each lane gets the number of secrets, plus [`cost::floor`] of each of its parts.
    #[inline(always)]
    fn floors_by_sizes(&self, parts: &[[u16; LANES]]) -> [Cost; LANES] {
        let secrets = self.rows.len();
        let mut floors = [secrets as Cost; LANES];
        let mut found_in_a_part = 0;
        let mut found_by_this_guess = 1;
        for guesses_made in 1..=self.tries {
            let mut left = [0_u16; LANES];
            for sizes in parts {
                for (left, size) in left.iter_mut().zip(sizes) {
                    *left += size.saturating_sub(found_in_a_part as u16);
                }
            }
            let price = if guesses_made == self.tries { LOSS } else { 1 };
            for (floor, left) in floors.iter_mut().zip(left) {
                *floor += price * Cost::from(left);
            }
            found_in_a_part += found_by_this_guess;
            found_by_this_guess *= self.branches;
            if found_in_a_part >= secrets {
                break;
            }
        }
        floors
    }
}
