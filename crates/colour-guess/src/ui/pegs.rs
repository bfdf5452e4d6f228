//! Pegs, as a line of text shows them. Letters and shapes say everything that colour does.

use anstyle::{Ansi256Color, Style};
use term_util::{Glyphs, Look, Styling};

use crate::rules::{Alphabet, Code, Colour, MOST_COLOURS, Reply, Rules, Turn};

// Of the 256 colours, those from 16 up look the same in every theme.
pub const BLACK: Ansi256Color = Ansi256Color(16);
pub const WHITE: Ansi256Color = Ansi256Color(231);
const GREY: Ansi256Color = Ansi256Color(244);

/// The colours of one kind of peg.
#[derive(Clone, Copy)]
pub struct Paint {
    letter: char,
    pub body: Ansi256Color,
    /// The underside of a large peg is darker.
    pub shade: Ansi256Color,
    ink: Ansi256Color,
}

/// K is the usual letter for black.
const PAINTS: [Paint; MOST_COLOURS] = [
    Paint::new('R', 160, 124, WHITE),
    Paint::new('O', 208, 166, BLACK),
    Paint::new('Y', 226, 178, BLACK),
    Paint::new('G', 28, 22, WHITE),
    Paint::new('B', 26, 19, WHITE),
    Paint::new('P', 91, 54, WHITE),
    Paint::new('T', 180, 137, BLACK),
    Paint::new('E', 240, 238, WHITE),
    Paint::new('W', 255, 249, BLACK),
    Paint::new('K', 16, 232, WHITE),
];

impl Paint {
    pub const fn new(letter: char, body: u8, shade: u8, ink: Ansi256Color) -> Self {
        Self {
            letter,
            body: Ansi256Color(body),
            shade: Ansi256Color(shade),
            ink,
        }
    }

    /// A symbol that is no colour's letter takes the first paint that nothing else has.
    pub fn of(colour: Colour, alphabet: Alphabet) -> Self {
        let by_letter = |colour: Colour| {
            PAINTS
                .into_iter()
                .find(|paint| paint.letter == colour.letter())
        };
        if let Some(paint) = by_letter(colour) {
            return paint;
        }
        let is_spare = |paint: &Self| {
            alphabet
                .colours()
                .all(|other| other.letter() != paint.letter)
        };
        let earlier = alphabet.colours().take(colour.index());
        let spares_taken = earlier.filter(|&other| by_letter(other).is_none()).count();
        PAINTS
            .into_iter()
            .filter(is_spare)
            .nth(spares_taken)
            .unwrap_or(PAINTS[0])
    }

    pub fn style(self) -> Style {
        self.ink.on(self.body)
    }
}

pub fn black_shape(glyphs: Glyphs) -> &'static str {
    glyphs.pick("■", "#")
}

pub fn white_shape(glyphs: Glyphs) -> &'static str {
    glyphs.pick("○", "o")
}

/// Draws a game's pegs in the look that the output allows.
#[derive(Clone, Copy)]
pub struct Pegs {
    pub look: Look,
    alphabet: Alphabet,
}

impl Pegs {
    pub fn new(look: Look, rules: Rules) -> Self {
        let alphabet = rules.alphabet();
        Self { look, alphabet }
    }

    /// Draws a guess with its reply beside it. Every row of a game has the same width.
    pub fn row(self, turn: Turn) -> String {
        let empty_holes = turn.guess.length() - turn.reply.black - turn.reply.white;
        let padding = "  ".repeat(empty_holes);
        format!(
            "{}  {}{padding}",
            self.code(turn.guess),
            self.reply(turn.reply)
        )
    }

    pub fn code(self, code: Code) -> String {
        self.side_by_side(code.pegs())
    }

    /// Lists the colours with their names, four to a line. Symbols have no names, and take one line.
    pub fn key(self) -> String {
        let alphabet = self.alphabet;
        if alphabet.has_own_symbols() {
            return format!("  {}", self.side_by_side(alphabet.colours()));
        }
        let entries: Vec<String> = alphabet
            .colours()
            .map(|colour| format!("  {} {colour:8}", self.peg(colour)))
            .collect();
        let lines: Vec<String> = entries
            .chunks(4)
            .map(|line| line.concat().trim_end().to_owned())
            .collect();
        lines.join("\n")
    }

    pub fn are_coloured(self) -> bool {
        self.look.styling == Styling::Coloured
    }

    fn side_by_side(self, colours: impl Iterator<Item = Colour>) -> String {
        let pegs: Vec<String> = colours.map(|colour| self.peg(colour)).collect();
        pegs.join(" ")
    }

    fn peg(self, colour: Colour) -> String {
        if !self.are_coloured() {
            return colour.letter().into();
        }
        let label = format!(" {} ", colour.letter());
        self.look
            .paint(label, Paint::of(colour, self.alphabet).style())
    }

    /// A reply stands on grey, so that Black is black and White is white on any background.
    fn reply(self, reply: Reply) -> String {
        let pegs = |shape: &str, count: usize, ink: Ansi256Color| match count {
            0 => String::new(),
            _ => self
                .look
                .paint(format!("{shape} ").repeat(count), ink.on(GREY)),
        };
        pegs(black_shape(self.look.glyphs), reply.black, BLACK)
            + &pegs(white_shape(self.look.glyphs), reply.white, WHITE)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_symbols_share_a_paint() {
        for symbols in ["ABCDEFGH", "0123456789", "RGBYWKCM12"] {
            let alphabet = Alphabet::of_symbols(symbols).unwrap();
            let bodies = alphabet
                .colours()
                .map(|colour| Paint::of(colour, alphabet).body);
            assert_eq!(bodies.collect::<BTreeSet<_>>().len(), symbols.len());
        }
    }
}
