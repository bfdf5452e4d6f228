//! A combination of colours, and the scoring rule.

use std::fmt;

use super::{Colour, LONGEST, Reply};

/// A code is a combination of colours, be it a secret or a guess. Only `Rules` makes one.
///
/// Codes of one game sort as words do, in the order of its alphabet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// The places beyond `length` hold the default colour, and mean nothing.
    places: [Colour; LONGEST],
    length: u8,
}

impl Code {
    /// This is the scoring rule. It gives what this secret replies to `guess`.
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
