//! Scores one guess against many secrets, working on all the pegs of a code at once.

use super::packed::Packed;
use crate::rules::{MOST_COLOURS, Reply};

/// A tally is a `u64` with a field of this many bits for each colour's count.
const FIELD: usize = 6;
const FIELD_MASK: u64 = (1 << FIELD) - 1;
const EACH_FIELD: u64 = ((1 << (FIELD * MOST_COLOURS)) - 1) / FIELD_MASK;

/// The tally of each two digits. A digit that is no colour counts for nothing.
static TALLIES: [u64; 256] = {
    const fn tally_of(digit: usize) -> u64 {
        if digit < MOST_COLOURS {
            1 << (FIELD * digit)
        } else {
            0
        }
    }
    let mut tallies = [0; 256];
    let mut digits = 0;
    while digits < tallies.len() {
        tallies[digits] = tally_of(digits >> 4) + tally_of(digits & 0xf);
        digits += 1;
    }
    tallies
};

pub struct Scorer {
    digits: u32,
    tally: u64,
    length: usize,
}

impl Scorer {
    pub fn new(guess: Packed) -> Self {
        Self {
            digits: guess.digits(),
            tally: tally(guess),
            length: guess.length(),
        }
    }

    /// This gives the same as `secret.reply_to(guess).index()`.
    #[inline]
    pub fn reply_index(&self, secret: Packed) -> usize {
        let differences = self.digits ^ secret.digits();
        let differences = differences | differences >> 2;
        let misplaced = (differences | differences >> 1) & 0x1111_1111;
        let black = self.length - misplaced.count_ones() as usize;

        // A field keeps its borrowed top bit where the guess has at least as many of that colour.
        let surplus = (self.tally | EACH_FIELD << (FIELD - 1)) - tally(secret);
        let unmatched = surplus & ((surplus >> (FIELD - 1) & EACH_FIELD) * (FIELD_MASK >> 1));
        let sum = unmatched.wrapping_mul(EACH_FIELD) >> (FIELD * (MOST_COLOURS - 1)) & FIELD_MASK;
        let shared = self.length - sum as usize;
        Reply {
            black,
            white: shared - black,
        }
        .index()
    }

    /// How many of the secrets give each reply, by its index.
    pub fn part_sizes(&self, secrets: &[Packed]) -> [usize; Reply::INDICES] {
        let mut sizes = [0; Reply::INDICES];
        for &secret in secrets {
            sizes[self.reply_index(secret)] += 1;
        }
        sizes
    }
}

#[inline]
fn tally(code: Packed) -> u64 {
    let pairs = code.digits().to_le_bytes();
    pairs.iter().map(|&pair| TALLIES[usize::from(pair)]).sum()
}
