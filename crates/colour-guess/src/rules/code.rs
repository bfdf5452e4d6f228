use std::fmt;

use super::{Colour, Reply, Rules};

/// A combination of colours, be it a secret or a guess. Only [`Rules`] makes one from scratch.
///
/// The length is in the top byte and each peg is an octal digit below, the first one highest.
/// So codes sort as words do, and all 16.7 million of eight pegs take 64 MiB.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u32);

impl Code {
    /// The scoring rule. Each peg is counted once, and as Black if it can be.
    pub fn reply_to(self, guess: Self) -> Reply {
        let black = self
            .pegs()
            .zip(guess.pegs())
            .filter(|(ours, theirs)| ours == theirs)
            .count();
        let shared: usize = self
            .tally()
            .into_iter()
            .zip(guess.tally())
            .map(|(ours, theirs)| usize::from(ours.min(theirs)))
            .sum();
        Reply {
            black,
            white: shared - black,
        }
    }

    pub fn length(self) -> usize {
        (self.0 >> 24) as usize
    }

    pub fn peg(self, place: usize) -> Colour {
        Colour::ALL[(self.0 >> (3 * (self.length() - 1 - place)) & 7) as usize]
    }

    pub fn pegs(self) -> impl Iterator<Item = Colour> {
        (0..self.length()).map(move |place| self.peg(place))
    }

    /// How many pegs there are of each colour.
    pub fn tally(self) -> [u8; 8] {
        self.pegs()
            .map(|colour| 1 << (8 * colour.index()))
            .sum::<u64>()
            .to_le_bytes()
    }

    /// The pegs as octal digits.
    pub fn digits(self) -> u32 {
        self.0 & 0xff_ffff
    }

    /// A code of the same length, with the colour that `paint` gives for each place in turn.
    pub fn repainted(self, paint: impl FnMut(usize) -> Colour) -> Self {
        Self::pack((0..self.length()).map(paint))
    }

    pub(super) fn pack(colours: impl ExactSizeIterator<Item = Colour>) -> Self {
        let length = colours.len() as u32;
        Self(length << 24 | colours.fold(0, |digits, colour| digits << 3 | colour.index() as u32))
    }

    pub(super) fn all(rules: Rules) -> Vec<Self> {
        let mut codes = Vec::with_capacity(rules.code_count());
        Self::complete(rules, 0, 0, 0, &mut codes);
        codes
    }

    fn complete(rules: Rules, digits: u32, placed: usize, used: u32, codes: &mut Vec<Self>) {
        let colours = (0..rules.palette().len() as u32)
            .filter(|colour| rules.repeats() || used >> colour & 1 == 0);
        if placed + 1 == rules.length() {
            codes.extend(
                colours.map(|colour| Self((rules.length() as u32) << 24 | digits << 3 | colour)),
            );
        } else {
            colours.for_each(|colour| {
                Self::complete(
                    rules,
                    digits << 3 | colour,
                    placed + 1,
                    used | 1 << colour,
                    codes,
                )
            });
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.pegs().map(Colour::letter).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
