//! Ranks a pool of guesses against a set of secrets, 64 guesses to an instruction.
//!
//! Each lane of a vector is one guess. So a lane counts its own parts with plain compares and
//! adds, where lanes of secrets would have to scatter their replies into one histogram.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::measure::Measure;
use super::packed::Packed;
use super::symmetry::{ColourSet, colours_in};
use crate::rules::{LONGEST, MOST_COLOURS, Reply};

const LANES: usize = 64;

pub struct Pool {
    guesses: Vec<Packed>,
    blocks: Vec<Block>,
    /// For each block, the colours that are in every one of its guesses.
    colours_in_every_guess: Vec<ColourSet>,
}

/// 64 guesses, turned on their side.
#[repr(align(64))]
struct Block {
    pegs: [[u8; LANES]; LONGEST],
    tallies: [[u8; LANES]; MOST_COLOURS],
}

/// A code, a byte to each peg and to each colour's count.
struct Unpacked {
    pegs: [u8; LONGEST],
    tally: [u8; MOST_COLOURS],
}

/// Twice the measure's cost, plus one for a guess that cannot win.
pub type Rank = u32;

impl Pool {
    /// Ties go to the guess that comes first in `guesses`.
    pub fn new(guesses: Vec<Packed>) -> Self {
        let colours_in_every_guess = |guesses: &[Packed]| {
            guesses
                .iter()
                .fold(ColourSet::MAX, |common, &guess| common & colours_in(guess))
        };
        Self {
            blocks: guesses.chunks(LANES).map(Block::new).collect(),
            colours_in_every_guess: guesses.chunks(LANES).map(colours_in_every_guess).collect(),
            guesses,
        }
    }

    pub fn len(&self) -> usize {
        self.guesses.len()
    }

    /// Up to `count` guesses, the best first. The scan stops at a guess that separates all the
    /// secrets, so look among the secrets themselves for one that also might win, before this.
    /// Guesses that hold a `needless` colour may be passed over.
    pub fn best(
        &self,
        level: Level,
        secrets: &[Packed],
        needless: ColourSet,
        measure: &Measure,
        count: usize,
    ) -> Vec<(Rank, Packed)> {
        dispatch!(level, simd => self.scan(simd, secrets, needless, measure, count))
    }

    // Inlining is what compiles these for the instruction set that `dispatch!` has detected.
    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        secrets: &[Packed],
        needless: ColourSet,
        measure: &Measure,
        count: usize,
    ) -> Vec<(Rank, Packed)> {
        let length = secrets[0].length();
        let possible: Vec<u8> = Reply::all(length)
            .map(|reply| reply.index() as u8)
            .collect();
        let separating = 2 * measure.cost_of_separating(secrets.len()) + 1;
        let secrets: Vec<Unpacked> = secrets.iter().map(|&code| Unpacked::new(code)).collect();
        let mut replies = vec![u8x64::splat(simd, 0); secrets.len()];
        let (mut best, mut to_beat) = (Vec::with_capacity(count + 1), Rank::MAX);
        let blocks = self
            .blocks
            .iter()
            .zip(self.guesses.chunks(LANES))
            .zip(&self.colours_in_every_guess);
        for ((block, guesses), _) in
            blocks.filter(|&(_, colours_in_every_guess)| colours_in_every_guess & needless == 0)
        {
            for (replies, secret) in replies.iter_mut().zip(&secrets) {
                *replies = block.replies(simd, secret, length);
            }
            let ranks = rank(simd, &replies, &possible, measure);
            if ranks.iter().fold(Rank::MAX, |least, &rank| least.min(rank)) >= to_beat {
                continue;
            }
            for (&rank, &guess) in ranks.iter().zip(guesses) {
                if rank < to_beat {
                    best.insert(
                        best.partition_point(|&(other, _)| other <= rank),
                        (rank, guess),
                    );
                    best.truncate(count);
                    to_beat = best.get(count - 1).map_or(Rank::MAX, |&(rank, _)| rank);
                }
                if rank == separating {
                    return best;
                }
            }
        }
        best
    }
}

impl Block {
    fn new(guesses: &[Packed]) -> Self {
        let (mut pegs, mut tallies) = ([[0; LANES]; LONGEST], [[0; LANES]; MOST_COLOURS]);
        for (lane, &guess) in guesses.iter().enumerate() {
            let guess = Unpacked::new(guess);
            for (row, peg) in pegs.iter_mut().zip(guess.pegs) {
                row[lane] = peg;
            }
            for (row, count) in tallies.iter_mut().zip(guess.tally) {
                row[lane] = count;
            }
        }
        Self { pegs, tallies }
    }

    /// The index of the secret's reply to each guess.
    #[inline(always)]
    fn replies<S: Simd>(&self, simd: S, secret: &Unpacked, length: usize) -> u8x64<S> {
        let mut index = u8x64::splat(simd, 0);
        for (row, &count) in self.tallies.iter().zip(&secret.tally) {
            index += u8x64::load_array_ref(simd, row).min(count);
        }
        // Every shared peg now counts as White. Those in their place are raised to Black.
        for (row, &colour) in self.pegs.iter().zip(&secret.pegs).take(length) {
            let in_place = u8x64::load_array_ref(simd, row).simd_eq(colour);
            index = in_place.select(index + (Reply::BLACK_WEIGHT - 1) as u8, index);
        }
        index
    }
}

/// `possible` are the indices of all replies, the win last.
#[inline(always)]
fn rank<S: Simd>(
    simd: S,
    replies: &[u8x64<S>],
    possible: &[u8],
    measure: &Measure,
) -> [Rank; LANES] {
    let mut costs = [0; LANES];
    let (win, others) = (
        possible[possible.len() - 1],
        &possible[..possible.len() - 1],
    );
    for &reply in others {
        let lanes = costs.iter_mut().zip(part_sizes(simd, replies, reply));
        match measure {
            Measure::LargestPart => lanes.for_each(|(cost, size)| *cost = size.max(*cost)),
            Measure::Crowding => lanes.for_each(|(cost, size)| *cost += size.saturating_sub(1)),
            Measure::Table(table) => lanes.for_each(|(cost, size)| *cost += table[size as usize]),
        }
    }
    for (cost, wins) in costs.iter_mut().zip(part_sizes(simd, replies, win)) {
        *cost = 2 * *cost + 1 - wins;
    }
    costs
}

#[inline(always)]
fn part_sizes<S: Simd>(simd: S, replies: &[u8x64<S>], reply: u8) -> [u32; LANES] {
    let mut sizes = [0; LANES];
    // As many at a time as a byte can count.
    for run in replies.chunks(u8::MAX.into()) {
        let mut counts = u8x64::splat(simd, 0);
        for replies in run {
            counts = replies.simd_eq(reply).select(counts + 1, counts);
        }
        for (size, count) in sizes.iter_mut().zip(counts.to_array()) {
            *size += u32::from(count);
        }
    }
    sizes
}

impl Unpacked {
    fn new(code: Packed) -> Self {
        let mut pegs = [0; LONGEST];
        let mut tally = [0; MOST_COLOURS];
        for (peg, colour) in pegs.iter_mut().zip(code.pegs()) {
            *peg = colour as u8;
            tally[colour] += 1;
        }
        Self { pegs, tally }
    }
}
