//! Scores one guess against many secrets, working on all the pegs of a code at once.

use crate::rules::{Code, Reply};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// For each three pegs, how many there are of each colour: a byte to a colour.
static TALLIES: [u64; 512] = {
    let mut tallies = [0; 512];
    let mut pegs = 0;
    while pegs < 512 {
        tallies[pegs] =
            (1 << (8 * (pegs >> 6))) + (1 << (8 * (pegs >> 3 & 7))) + (1 << (8 * (pegs & 7)));
        pegs += 1;
    }
    tallies
};

pub(super) struct Scorer {
    digits: u32,
    tally: u64,
    length: usize,
}

impl Scorer {
    pub(super) fn new(guess: Code) -> Self {
        Self {
            digits: guess.digits(),
            tally: tally(guess),
            length: guess.length(),
        }
    }

    /// The same as `secret.reply_to(guess).index()`.
    #[inline]
    pub(super) fn reply_index(&self, secret: Code) -> usize {
        let differences = self.digits ^ secret.digits();
        let misplaced = (differences | differences >> 1 | differences >> 2) & 0o1111_1111;
        let black = self.length - misplaced.count_ones() as usize;

        // A byte keeps its borrowed top bit where the guess has at least as many of that colour.
        let surplus = (self.tally | EACH_BYTE << 7) - tally(secret);
        let unmatched = surplus & ((surplus >> 7 & EACH_BYTE) * 0x7f);
        let shared = self.length - (unmatched.wrapping_mul(EACH_BYTE) >> 56) as usize;
        Reply {
            black,
            white: shared - black,
        }
        .index()
    }

    /// How many of the secrets give each reply, by its index.
    pub(super) fn part_sizes(&self, secrets: &[Code]) -> [usize; Reply::INDICES] {
        let mut sizes = [0; Reply::INDICES];
        for &secret in secrets {
            sizes[self.reply_index(secret)] += 1;
        }
        sizes
    }
}

#[inline]
pub(super) fn tally(code: Code) -> u64 {
    let digits = code.digits() as usize;
    // Nine digits are looked up, and those beyond the code's length read as Red.
    TALLIES[digits & 511] + TALLIES[digits >> 9 & 511] + TALLIES[digits >> 18 & 511]
        - (9 - code.length()) as u64
}
