//! The rules of the game, with no I/O.

mod code;
mod colour;
mod dice;
mod game;
mod reply;
#[cfg(test)]
pub mod tests;

pub use code::Code;
pub use colour::Colour;
pub use dice::{Dice, seeded_secrets};
pub use game::{Duplicate, Game, Keeper, Status, Turn, turns_against};
pub use reply::Reply;

pub const SHORTEST: usize = 3;
pub const USUAL_LENGTH: usize = 4;
pub const LONGEST: usize = 8;

/// Which combinations there are. There is always at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    length: usize,
    palette: usize,
    repeats: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("a combination has {SHORTEST} to {LONGEST} colours, not {0}")]
    Length(usize),
    #[error("a palette has 2 to 8 colours, not {0}")]
    Palette(usize),
    #[error("without repeats, {length} pegs need {length} colours, but the palette has {palette}")]
    TooFewColours { length: usize, palette: usize },
    #[error("the combination has {expected} colours, not {found}")]
    WrongLength { expected: usize, found: usize },
    #[error("{} is not in this game's palette", .0.name())]
    NotInPalette(Colour),
    #[error("{} is there more than once, and this game has no repeats", .0.name())]
    Repeated(Colour),
}

impl Rules {
    pub fn new(length: usize, palette: usize, repeats: bool) -> Result<Self, Violation> {
        if !(SHORTEST..=LONGEST).contains(&length) {
            Err(Violation::Length(length))
        } else if !(2..=Colour::ALL.len()).contains(&palette) {
            Err(Violation::Palette(palette))
        } else if !repeats && palette < length {
            Err(Violation::TooFewColours { length, palette })
        } else {
            Ok(Self {
                length,
                palette,
                repeats,
            })
        }
    }

    pub fn with_length(self, length: usize) -> Result<Self, Violation> {
        Self::new(length, self.palette, self.repeats)
    }

    pub fn code(self, colours: &[Colour]) -> Result<Code, Violation> {
        if colours.len() != self.length {
            return Err(Violation::WrongLength {
                expected: self.length,
                found: colours.len(),
            });
        }
        for (place, &colour) in colours.iter().enumerate() {
            if !self.palette().contains(&colour) {
                return Err(Violation::NotInPalette(colour));
            }
            if !self.repeats && colours[..place].contains(&colour) {
                return Err(Violation::Repeated(colour));
            }
        }
        Ok(Code::pack(colours.iter().copied()))
    }

    /// Every code, lowest first.
    pub fn codes(self) -> Vec<Code> {
        Code::all(self)
    }

    pub fn code_count(self) -> usize {
        (0..self.length)
            .map(|placed| {
                if self.repeats {
                    self.palette
                } else {
                    self.palette - placed
                }
            })
            .product()
    }

    pub fn length(self) -> usize {
        self.length
    }

    pub fn palette(self) -> &'static [Colour] {
        &Colour::ALL[..self.palette]
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    pub fn usual_tries(self) -> usize {
        (2 * self.length - 1).max(7)
    }
}
