//! Pegs, as a line of text shows them. Letters and shapes say everything that colour does.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use term_util::{ColourDepth, Glyphs, Look, Styling};

use crate::rules::{Alphabet, Code, Colour, MOST_COLOURS, Reply, Rules, Turn};

// Of the 256 colours, those from 16 up look the same in every theme.
pub const BLACK: Color = indexed(16);
pub const WHITE: Color = indexed(231);
const GREY: Color = indexed(244);

/// The colours of one kind of peg.
#[derive(Clone, Copy)]
pub struct Paint {
    pub body: Color,
    /// For the underside of a large peg.
    pub shade: Color,
    ink: Color,
}

/// Each letter's paint with 256 colours, and with eight. K is the usual letter for black.
///
/// The eight have no orange or tan, and it matters more that the specified colours all differ.
const PAINTS: [(char, Paint, Paint); MOST_COLOURS] = {
    use AnsiColor::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
    [
        ('R', Paint::new(160, 124, WHITE), Paint::basic(Red, White)),
        ('O', Paint::new(208, 166, BLACK), Paint::basic(White, Red)),
        (
            'Y',
            Paint::new(226, 178, BLACK),
            Paint::basic(Yellow, Black),
        ),
        ('G', Paint::new(28, 22, WHITE), Paint::basic(Green, Black)),
        ('B', Paint::new(26, 19, WHITE), Paint::basic(Blue, White)),
        ('P', Paint::new(91, 54, WHITE), Paint::basic(Magenta, White)),
        ('T', Paint::new(180, 137, BLACK), Paint::basic(Cyan, Black)),
        ('E', Paint::new(240, 238, WHITE), Paint::basic(Black, White)),
        ('W', Paint::new(255, 249, BLACK), Paint::basic(White, Black)),
        ('K', Paint::new(16, 232, WHITE), Paint::basic(Black, Cyan)),
    ]
};

pub const fn indexed(number: u8) -> Color {
    Color::Ansi256(Ansi256Color(number))
}

impl Paint {
    pub const fn new(body: u8, shade: u8, ink: Color) -> Self {
        Self {
            body: indexed(body),
            shade: indexed(shade),
            ink,
        }
    }

    pub const fn basic(body: AnsiColor, ink: AnsiColor) -> Self {
        Self {
            body: Color::Ansi(body),
            shade: Color::Ansi(body),
            ink: Color::Ansi(ink),
        }
    }

    /// A symbol that is no colour's letter takes the first paint that nothing else has.
    pub fn of(colour: Colour, alphabet: Alphabet, depth: ColourDepth) -> Self {
        let letters = PAINTS.map(|(letter, ..)| letter);
        let has_paint = |colour: &Colour| letters.contains(&colour.letter());
        if has_paint(&colour) {
            return Self::of_letter(colour.letter(), depth);
        }
        let is_spare = |&letter: &char| alphabet.colours().all(|other| other.letter() != letter);
        let earlier = alphabet.colours().take(colour.index());
        let spares_taken = earlier.filter(|other| !has_paint(other)).count();
        let spare = letters.into_iter().filter(is_spare).nth(spares_taken);
        Self::of_letter(spare.unwrap_or(letters[0]), depth)
    }

    pub fn of_letter(letter: char, depth: ColourDepth) -> Self {
        let found = PAINTS.into_iter().find(|&(own, ..)| own == letter);
        let (_, indexed, basic) = found.unwrap_or(PAINTS[0]);
        match depth {
            ColourDepth::Indexed => indexed,
            ColourDepth::Basic => basic,
        }
    }

    /// The white of the eight colours is a light grey, until it is made bold.
    pub fn style(self) -> Style {
        match self.ink {
            Color::Ansi(AnsiColor::White) => self.ink.on(self.body).bold(),
            _ => self.ink.on(self.body),
        }
    }

    /// A black peg on a black ground can be seen only by its outline.
    pub fn needs_outline(self) -> bool {
        self.body == Color::Ansi(AnsiColor::Black)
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
    depth: ColourDepth,
    alphabet: Alphabet,
}

impl Pegs {
    pub fn new(look: Look, rules: Rules) -> Self {
        Self {
            look,
            depth: ColourDepth::of_terminal(),
            alphabet: rules.alphabet(),
        }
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
            .paint(label, Paint::of(colour, self.alphabet, self.depth).style())
    }

    /// A reply has its own ground, so that Black is black and White is white on any background.
    fn reply(self, reply: Reply) -> String {
        let (black, white) = match self.depth {
            ColourDepth::Indexed => (BLACK.on(GREY), WHITE.on(GREY)),
            // There is no grey, so a White is a ring round the white ground, as in print.
            ColourDepth::Basic => {
                let print = AnsiColor::Black.on(AnsiColor::White);
                (print, print)
            }
        };
        let pegs = |shape: &str, count: usize, style: Style| match count {
            0 => String::new(),
            _ => self.look.paint(format!("{shape} ").repeat(count), style),
        };
        pegs(black_shape(self.look.glyphs), reply.black, black)
            + &pegs(white_shape(self.look.glyphs), reply.white, white)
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
            let paints = |depth| {
                let paint = move |colour| Paint::of(colour, alphabet, depth);
                alphabet.colours().map(paint)
            };
            let bodies: BTreeSet<_> = paints(ColourDepth::Indexed)
                .map(|paint| paint.body)
                .collect();
            assert_eq!(bodies.len(), symbols.len());
            let styles: BTreeSet<_> = paints(ColourDepth::Basic).map(Paint::style).collect();
            assert_eq!(styles.len(), symbols.len());
        }
    }
}
