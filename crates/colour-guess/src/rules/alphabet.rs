//! The colours that a game is played with: the specification's, or a player's own symbols.

use std::fmt;

use super::Violation;

/// A palette is a beginning of this list. A colour's letter is the first of its name.
const NAMES: [&str; 8] = [
    "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Tan", "Empty",
];

pub const FEWEST_COLOURS: usize = 2;
pub const STANDARD_COLOURS: usize = NAMES.len();
/// Enough for the ten digits of Bulls and Cows.
pub const MOST_COLOURS: usize = 10;

/// One kind of peg. Colours sort in the order of their alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour {
    index: u8,
    /// An ASCII capital or digit, or `None` for a colour of the specification.
    own_symbol: Option<u8>,
}

/// From two to ten different colours, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    len: usize,
    own_symbols: Option<[u8; MOST_COLOURS]>,
}

impl Alphabet {
    pub const STANDARD: Self = Self {
        len: STANDARD_COLOURS,
        own_symbols: None,
    };

    /// Takes the first `len` colours of the specification.
    pub fn standard(len: usize) -> Result<Self, Violation> {
        if !(FEWEST_COLOURS..=STANDARD_COLOURS).contains(&len) {
            return Err(Violation::Palette(len));
        }
        Ok(Self {
            len,
            own_symbols: None,
        })
    }

    /// Makes a colour of each letter or digit, and of each in a range such as `0-9` or `A-F`.
    /// Case makes no difference.
    pub fn of_symbols(text: &str) -> Result<Self, Violation> {
        let is_foreign = |&symbol: &char| !symbol.is_ascii_alphanumeric() && symbol != '-';
        if let Some(other) = text.chars().find(is_foreign) {
            return Err(Violation::NotASymbol(other));
        }
        let listed = spell_out_ranges(text.to_ascii_uppercase().as_bytes())?;
        let len = listed.len();
        if !(FEWEST_COLOURS..=MOST_COLOURS).contains(&len) {
            return Err(Violation::SymbolCount(len));
        }
        let mut symbols = [0; MOST_COLOURS];
        for (index, symbol) in listed.into_iter().enumerate() {
            if symbols.contains(&symbol) {
                return Err(Violation::SymbolTwice(symbol.into()));
            }
            symbols[index] = symbol;
        }
        Ok(Self {
            len,
            own_symbols: Some(symbols),
        })
    }

    pub fn len(self) -> usize {
        self.len
    }

    pub fn has_own_symbols(self) -> bool {
        self.own_symbols.is_some()
    }

    /// Gives the word for one of them, whose plural ends in s.
    pub fn noun(self) -> &'static str {
        if !self.has_own_symbols() {
            "colour"
        } else if self
            .colours()
            .all(|colour| colour.letter().is_ascii_digit())
        {
            "digit"
        } else {
            "symbol"
        }
    }

    pub fn colours(self) -> impl Iterator<Item = Colour> + Clone {
        (0..self.len).map(move |index| self.colour(index))
    }

    /// Gives the colour with this [`Colour::index`], which must be less than [`Alphabet::len`].
    pub fn colour(self, index: usize) -> Colour {
        Colour {
            index: index as u8,
            own_symbol: self.own_symbols.map(|symbols| symbols[index]),
        }
    }

    pub fn contains(self, colour: Colour) -> bool {
        colour.index() < self.len && self.colour(colour.index()) == colour
    }

    pub fn by_letter(self, letter: char) -> Option<Colour> {
        self.recognised()
            .find(|colour| colour.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn by_name(self, word: &str) -> Option<Colour> {
        let is_word = |name: &str| name.eq_ignore_ascii_case(word);
        self.recognised()
            .find(|colour| colour.name().is_some_and(is_word))
    }

    /// A small palette still recognises the colours that it leaves out, so that a player can be
    /// told that Tan is not in this game, rather than that it is no colour.
    fn recognised(self) -> impl Iterator<Item = Colour> {
        if self.has_own_symbols() {
            self.colours()
        } else {
            Self::STANDARD.colours()
        }
    }
}

fn spell_out_ranges(mut text: &[u8]) -> Result<Vec<u8>, Violation> {
    let mut symbols = Vec::new();
    loop {
        text = match *text {
            [] => return Ok(symbols),
            [b'-', ..] => return Err(Violation::NotARange),
            [first, b'-', last, ref rest @ ..] => {
                if first >= last || first.is_ascii_digit() != last.is_ascii_digit() {
                    return Err(Violation::NotARange);
                }
                symbols.extend(first..=last);
                rest
            }
            [symbol, ref rest @ ..] => {
                symbols.push(symbol);
                rest
            }
        };
    }
}

/// An alphabet is shown by its letters, as `--symbols` takes them.
impl fmt::Display for Alphabet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.colours().map(Colour::letter).collect::<String>())
    }
}

impl Colour {
    /// Gives the colour's position in its alphabet, from 0.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// A player's own symbols have no names.
    pub fn name(self) -> Option<&'static str> {
        match self.own_symbol {
            Some(_) => None,
            None => Some(NAMES[self.index()]),
        }
    }

    pub fn letter(self) -> char {
        match self.own_symbol {
            Some(symbol) => symbol.into(),
            None => NAMES[self.index()].as_bytes()[0].into(),
        }
    }
}

/// A colour is shown by its name, or by its symbol if it has no name.
impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => formatter.pad(name),
            None => self.letter().fmt(formatter),
        }
    }
}
