//! The solver's own form of a code, which is small enough to list millions, and a scorer that
//! works on all of its pegs at once.

use std::fmt;

use crate::rules::{Code, Colour, LONGEST, MOST_COLOURS, Reply, Rules};

/// Each peg's colour index is a hexadecimal digit, the first peg highest, and the digits above
/// them are all `F`. So packed codes sort as codes do, and all those of eight pegs take 64 MiB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(u32);

impl Packed {
    const NO_PEGS: Self = Self(u32::MAX);

    pub fn new(code: Code) -> Self {
        Self::of_pegs(code.pegs().map(Colour::index))
    }

    pub fn of_pegs(pegs: impl Iterator<Item = usize>) -> Self {
        pegs.fold(Self::NO_PEGS, Self::followed_by)
    }

    pub fn unpack(self, rules: Rules) -> Code {
        let mut pegs = [Colour::default(); LONGEST];
        for (peg, index) in pegs.iter_mut().zip(self.pegs()) {
            *peg = rules.alphabet().colour(index);
        }
        rules
            .code(&pegs[..self.length()])
            .expect("the solver only lists and relabels codes that keep the rules")
    }

    /// This gives the same codes as `rules.codes()`, packed.
    pub fn all(rules: Rules) -> Vec<Self> {
        let mut codes = Vec::with_capacity(rules.code_count());
        Self::NO_PEGS.complete(rules, &mut codes);
        codes
    }

    fn complete(self, rules: Rules, codes: &mut Vec<Self>) {
        let longer = (0..rules.colour_count())
            .filter(|&colour| rules.repeats() || self.pegs().all(|peg| peg != colour))
            .map(|colour| self.followed_by(colour));
        if self.length() + 1 == rules.length() {
            codes.extend(longer);
        } else {
            longer.for_each(|beginning| beginning.complete(rules, codes));
        }
    }

    fn followed_by(self, colour: usize) -> Self {
        Self(self.0 << 4 | colour as u32)
    }

    pub fn length(self) -> usize {
        LONGEST - self.0.leading_ones() as usize / 4
    }

    pub fn peg(self, place: usize) -> usize {
        (self.0 >> (4 * (self.length() - 1 - place)) & 0xf) as usize
    }

    pub fn pegs(self) -> impl Iterator<Item = usize> {
        (0..self.length()).map(move |place| self.peg(place))
    }
}

/// Each peg is shown as the digit of its colour's index.
impl fmt::Display for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().try_for_each(|peg| write!(formatter, "{peg}"))
    }
}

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

/// Scores one guess against many secrets.
pub struct Scorer {
    digits: u32,
    tally: u64,
    length: usize,
}

impl Scorer {
    pub fn new(guess: Packed) -> Self {
        Self {
            digits: guess.0,
            tally: tally(guess),
            length: guess.length(),
        }
    }

    /// This gives the same as `secret.reply_to(guess).index()`.
    #[inline]
    pub fn reply_index(&self, secret: Packed) -> usize {
        let differences = self.digits ^ secret.0;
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
    let pairs = code.0.to_le_bytes();
    pairs.iter().map(|&pair| TALLIES[usize::from(pair)]).sum()
}
