//! The solver's own form of a code, which is small enough to list millions and quick to score.

use std::fmt;

use crate::rules::{Code, Colour, LONGEST, Rules};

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

    pub fn digits(self) -> u32 {
        self.0
    }
}

/// Each peg is shown as the digit of its colour's index.
impl fmt::Display for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().try_for_each(|peg| write!(formatter, "{peg}"))
    }
}
