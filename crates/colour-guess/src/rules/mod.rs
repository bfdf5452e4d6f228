//! The rules of the game, with no I/O: which combinations there are, and how one is dealt.

mod alphabet;
mod code;
mod game;
#[cfg(test)]
mod tests;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub use alphabet::{Alphabet, Colour, FEWEST_COLOURS, MOST_COLOURS, STANDARD_COLOURS};
pub use code::{Code, Reply};
pub use game::{Duplicate, Ending, Game, Keeper, Rejection, Turn, turns_against};

pub const SHORTEST: usize = 3;
pub const USUAL_LENGTH: usize = 4;
pub const LONGEST: usize = 8;
/// The solver lists every code of a game, so no game may have more than the largest standard one.
pub const MOST_CODES: usize = STANDARD_COLOURS.pow(LONGEST as u32);

/// Which combinations there are. There is always at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    length: usize,
    alphabet: Alphabet,
    repeats: Repeats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Allowed,
    Forbidden,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("a combination has {SHORTEST} to {longest} {noun}s, not {found}")]
    Length {
        longest: usize,
        found: usize,
        noun: &'static str,
    },
    #[error("a palette has {FEWEST_COLOURS} to {STANDARD_COLOURS} colours, not {0}")]
    Palette(usize),
    #[error("a game has {FEWEST_COLOURS} to {MOST_COLOURS} symbols, not {0}")]
    SymbolCount(usize),
    #[error("a symbol is an ASCII letter or digit, and {0:?} is neither")]
    NotASymbol(char),
    #[error("the symbols must all differ, in either case, but {0} is there twice")]
    SymbolTwice(char),
    #[error("a range of symbols runs upwards between two digits or two letters, like 0-9 or A-F")]
    NotARange,
    #[error("without repeats, {length} pegs need {length} {noun}s, but the palette has {palette}")]
    TooFewColours {
        length: usize,
        palette: usize,
        noun: &'static str,
    },
    #[error("{length} pegs of {palette} symbols make over {MOST_CODES} combinations, the limit")]
    TooManyCodes { length: usize, palette: usize },
    #[error("the combination has {expected} {noun}s, not {found}")]
    WrongLength {
        expected: usize,
        found: usize,
        noun: &'static str,
    },
    #[error("{0} is not in this game's palette")]
    NotInPalette(Colour),
    #[error("{0} is there more than once, and this game has no repeats")]
    Repeated(Colour),
}

impl Rules {
    pub fn new(length: usize, alphabet: Alphabet, repeats: Repeats) -> Result<Self, Violation> {
        let palette = alphabet.len();
        let noun = alphabet.noun();
        if !(SHORTEST..=LONGEST).contains(&length) {
            return Err(Violation::Length {
                longest: LONGEST,
                found: length,
                noun,
            });
        }
        if repeats == Repeats::Forbidden && palette < length {
            return Err(Violation::TooFewColours {
                length,
                palette,
                noun,
            });
        }
        let rules = Self {
            length,
            alphabet,
            repeats,
        };
        if rules.code_count() > MOST_CODES {
            return Err(Violation::TooManyCodes { length, palette });
        }
        Ok(rules)
    }

    pub fn with_length(self, length: usize) -> Result<Self, Violation> {
        Self::new(length, self.alphabet, self.repeats)
    }

    /// Gives the greatest length that these colours allow.
    pub fn longest(self) -> usize {
        (self.length..=LONGEST)
            .rfind(|&length| self.with_length(length).is_ok())
            .unwrap_or(self.length)
    }

    pub fn code(self, pegs: &[Colour]) -> Result<Code, Violation> {
        if pegs.len() != self.length {
            return Err(Violation::WrongLength {
                expected: self.length,
                found: pegs.len(),
                noun: self.alphabet.noun(),
            });
        }
        for (place, &colour) in pegs.iter().enumerate() {
            if !self.alphabet.contains(colour) {
                return Err(Violation::NotInPalette(colour));
            }
            if !self.repeats() && pegs[..place].contains(&colour) {
                return Err(Violation::Repeated(colour));
            }
        }
        Ok(Code::new(pegs))
    }

    /// Lists every code, the lowest first.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.code_count()).map(move |number| self.numbered_code(number))
    }

    /// Reads `number` as a numeral with a digit for each place, which picks that place's peg.
    fn numbered_code(self, mut number: usize) -> Code {
        let mut codes_per_choice = self.code_count();
        self.deal(|choices| {
            codes_per_choice /= choices;
            let choice = number / codes_per_choice;
            number %= codes_per_choice;
            choice
        })
    }

    /// Fills each place in turn. `choose` is told how many colours it may have, and picks one.
    fn deal(self, mut choose: impl FnMut(usize) -> usize) -> Code {
        let mut available: Vec<Colour> = self.alphabet.colours().collect();
        let mut pegs = Vec::with_capacity(self.length);
        for _ in 0..self.length {
            let choice = choose(available.len());
            pegs.push(match self.repeats {
                Repeats::Allowed => available[choice],
                Repeats::Forbidden => available.remove(choice),
            });
        }
        Code::new(&pegs)
    }

    pub fn code_count(self) -> usize {
        let choices = |place| match self.repeats {
            Repeats::Allowed => self.colour_count(),
            Repeats::Forbidden => self.colour_count() - place,
        };
        (0..self.length).map(choices).product()
    }

    pub fn length(self) -> usize {
        self.length
    }

    pub fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    pub fn colour_count(self) -> usize {
        self.alphabet.len()
    }

    pub fn repeats(self) -> bool {
        self.repeats == Repeats::Allowed
    }

    pub fn usual_tries(self) -> usize {
        (2 * self.length - 1).max(7)
    }
}

/// Random choices that a seed fixes for good.
///
/// The dice bring a number into range themselves, because rand may change how it does that.
pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    /// Players share seeds, so what this gives must never change.
    pub fn code(&mut self, rules: Rules) -> Code {
        rules.deal(|choices| self.below(choices))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}

/// Gives the secrets of a run of games, each with the seed that starts a run with it.
pub fn seeded_secrets(rules: Rules, first_seed: u64) -> impl Iterator<Item = (u64, Code)> {
    (0..)
        .map(move |game| first_seed.wrapping_add(game))
        .map(move |seed| (seed, Dice::new(seed).code(rules)))
}
