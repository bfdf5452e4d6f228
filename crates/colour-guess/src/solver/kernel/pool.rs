//! Scores a pool of guesses against a set of secrets, 64 guesses to an instruction.
//!
//! Each lane of a vector is one guess. So a lane counts its own parts with plain compares and
//! adds, where lanes of secrets would have to scatter their replies into one histogram.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

use super::packed::Packed;
use super::symmetry::{ColourSet, colours_in};
use crate::rules::{LONGEST, MOST_COLOURS, Reply};

pub(super) const LANES: usize = 64;
/// Codes of eight pegs have this many replies.
pub(super) const MOST_REPLIES: usize = 44;
/// Vectors hold replies as numbers without gaps, from the win down to no Black and no White.
pub(super) const WIN: usize = 0;

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [u8; LANES]);

pub struct Pool {
    /// The vector instructions to use.
    pub(super) level: Level,
    pub(super) reply_count: usize,
    length: usize,
    guesses: Vec<Packed>,
    blocks: Vec<Block>,
    /// For each block, the colours that are in every one of its guesses.
    colours_in_every_guess: Vec<ColourSet>,
    /// A reply's number is the entry for its Blacks, less its Blacks and Whites together.
    numbering: [u8; 16],
}

/// 64 guesses, turned on their side.
#[repr(align(64))]
struct Block {
    pegs: [[u8; LANES]; LONGEST],
    tallies: [[u8; LANES]; MOST_COLOURS],
}

/// A code, with a byte for each peg.
pub(super) struct Unpacked {
    pegs: [u8; LONGEST],
    /// The first peg of each colour has that colour's count, and the others have none.
    counts: [u8; LONGEST],
}

impl Pool {
    /// There must be at least one guess.
    pub fn new(guesses: Vec<Packed>) -> Self {
        let in_every_guess = |guesses: &[Packed]| {
            guesses
                .iter()
                .fold(ColourSet::MAX, |common, &guess| common & colours_in(guess))
        };
        let length = guesses[0].length();
        let replies: Vec<Reply> = Reply::all(length).collect();
        let mut numbering = [0; 16];
        for (number, reply) in replies.iter().rev().enumerate() {
            numbering[reply.black] = (number + reply.black + reply.white) as u8;
        }
        Self {
            level: Level::new(),
            reply_count: replies.len(),
            length,
            blocks: guesses.chunks(LANES).map(Block::new).collect(),
            colours_in_every_guess: guesses.chunks(LANES).map(in_every_guess).collect(),
            guesses,
            numbering,
        }
    }

    pub fn guesses(&self) -> &[Packed] {
        &self.guesses
    }

    /// The guesses of one block. Only the last block can be short.
    pub(super) fn guesses_in(&self, block: usize) -> &[Packed] {
        &self.guesses[block * LANES..self.guesses.len().min((block + 1) * LANES)]
    }

    /// The numbers of the blocks that may hold a guess with none of the `needless` colours.
    pub(super) fn blocks_without(&self, needless: ColourSet) -> impl Iterator<Item = usize> {
        (0..self.blocks.len())
            .filter(move |&block| self.colours_in_every_guess[block] & needless == 0)
    }

    /// Each secret's replies to every guess, in rows that are padded to `row_length` blocks.
    pub(super) fn replies(&self, secrets: &[Packed], row_length: usize) -> Vec<Lanes> {
        let mut rows = Vec::with_capacity(secrets.len() * row_length);
        for (done, &secret) in secrets.iter().enumerate() {
            let secret = Unpacked::new(secret);
            dispatch!(self.level, simd => for block in 0..self.blocks.len() {
                rows.push(Lanes(self.score(simd, block, &secret).to_array()));
            });
            rows.resize((done + 1) * row_length, Lanes([0; LANES]));
        }
        rows
    }

    /// The number of the secret's reply to each guess of the block.
    ///
    /// Inlining is what compiles vector code for the instructions that `dispatch!` has detected.
    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, block: usize, secret: &Unpacked) -> u8x64<S> {
        let block = &self.blocks[block];
        let mut matches = u8x64::splat(simd, 0);
        let mut black = u8x64::splat(simd, 0);
        for place in (0..LONGEST).take(self.length) {
            let colour = secret.pegs[place];
            let tallies = u8x64::load_array_ref(simd, &block.tallies[usize::from(colour)]);
            matches += tallies.min(secret.counts[place]);
            let in_place = u8x64::load_array_ref(simd, &block.pegs[place]).simd_eq(colour);
            black = in_place.select(black + 1, black);
        }
        let numbering = u8x64::block_splat(u8x16::load_array(simd, self.numbering));
        numbering.swizzle_dyn_within_blocks(black) - matches
    }
}

impl Block {
    /// A block that is not full repeats its guesses.
    fn new(guesses: &[Packed]) -> Self {
        let mut pegs = [[0; LANES]; LONGEST];
        let mut tallies = [[0; LANES]; MOST_COLOURS];
        for (lane, guess) in guesses.iter().cycle().take(LANES).enumerate() {
            for (place, colour) in guess.pegs().enumerate() {
                pegs[place][lane] = colour as u8;
                tallies[colour][lane] += 1;
            }
        }
        Self { pegs, tallies }
    }
}

/// A set of replies has a bit for each. This gives one byte of the set that holds just `replies`.
#[inline(always)]
pub(super) fn byte_of_set<S: Simd>(simd: S, replies: u8x64<S>, byte: usize) -> u8x64<S> {
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    // The replies of lower bytes wrap round, so those of all other bytes end at an empty entry.
    let bit = (replies - 8 * byte as u8).min(8);
    u8x64::block_splat(u8x16::load_array(simd, BITS)).swizzle_dyn_within_blocks(bit)
}

impl Unpacked {
    pub(super) fn new(code: Packed) -> Self {
        let mut pegs = [0; LONGEST];
        let mut counts = [0; LONGEST];
        for (place, colour) in code.pegs().enumerate() {
            pegs[place] = colour as u8;
            let first = pegs.iter().position(|&peg| peg == pegs[place]);
            counts[first.unwrap_or(place)] += 1;
        }
        Self { pegs, counts }
    }
}
