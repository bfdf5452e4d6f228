//! A combination of colours, the reply to a guess, and the scoring rule that gives it.

use std::fmt;

use super::{Colour, LONGEST};

/// A combination of colours, be it a secret or a guess. Only `Rules` makes one.
///
/// Codes of one game sort as words do, in the order of its alphabet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// The places beyond `length` hold the default colour, and mean nothing.
    places: [Colour; LONGEST],
    length: u8,
}

impl Code {
    /// The scoring rule: what this secret replies to `guess`.
    ///
    /// A Black is a place where the two codes agree. A colour matches as many times as it is in
    /// both codes, and every match that is not a Black is a White.
    pub fn reply_to(self, guess: Self) -> Reply {
        let black = (0..self.length())
            .filter(|&place| self.peg(place) == guess.peg(place))
            .count();
        let matches: usize = guess
            .colours()
            .map(|colour| self.count_of(colour).min(guess.count_of(colour)))
            .sum();
        Reply {
            black,
            white: matches - black,
        }
    }

    pub fn length(self) -> usize {
        self.length.into()
    }

    /// Places are counted from 0.
    pub fn peg(self, place: usize) -> Colour {
        self.places[place]
    }

    pub fn pegs(self) -> impl Iterator<Item = Colour> {
        (0..self.length()).map(move |place| self.peg(place))
    }

    /// Lists each colour that the code holds, once.
    pub fn colours(self) -> impl Iterator<Item = Colour> {
        (0..self.length())
            .filter(move |&place| !self.places[..place].contains(&self.peg(place)))
            .map(move |place| self.peg(place))
    }

    pub fn count_of(self, colour: Colour) -> usize {
        self.pegs().filter(|&peg| peg == colour).count()
    }

    /// The caller has made sure that the pegs keep the rules.
    pub(super) fn new(pegs: &[Colour]) -> Self {
        let mut places = [Colour::default(); LONGEST];
        places[..pegs.len()].copy_from_slice(pegs);
        Self {
            places,
            length: pegs.len() as u8,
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

/// A Black is given for a colour in its place, and a White for one that belongs elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reply {
    pub black: usize,
    pub white: usize,
}

impl Reply {
    /// A Black is worth this much in [`Reply::index`], and a White is worth 1.
    pub const BLACK_WEIGHT: usize = LONGEST + 1;
    pub const INDICES: usize = LONGEST * Self::BLACK_WEIGHT + 1;

    pub fn win(length: usize) -> Self {
        Self {
            black: length,
            white: 0,
        }
    }

    /// Lists every reply that a combination of this length can give, from none to the win.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        (0..=length)
            .flat_map(move |black| (0..=length - black).map(move |white| Self { black, white }))
            // With all but one in place, the last has nowhere else to be.
            .filter(move |&reply| {
                reply
                    != Self {
                        black: length - 1,
                        white: 1,
                    }
            })
    }

    /// Gives each reply a small number of its own, for tables that have an entry for each.
    pub fn index(self) -> usize {
        self.black * Self::BLACK_WEIGHT + self.white
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} Black and {} White", self.black, self.white)
    }
}
