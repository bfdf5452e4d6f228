//! Pegs, as a terminal shows them. Letters and shapes say everything that colour does.

use crossterm::style::{Color, Stylize};

use crate::rules::{Colour, MOST_COLOURS, Reply, Rules, Turn};

pub const BLACK_PEG: &str = "■";
pub const WHITE_PEG: &str = "○";

// Of the 256 colours, those from 16 up look the same in every theme.
const BLACK: Color = Color::AnsiValue(16);
const WHITE: Color = Color::AnsiValue(231);
const GREY: Color = Color::AnsiValue(244);

/// A letter, and the ground and the ink of its peg. K is the usual letter for black.
const PAINTS: [(char, u8, Color); MOST_COLOURS] = [
    ('R', 160, WHITE),
    ('O', 208, BLACK),
    ('Y', 226, BLACK),
    ('G', 28, WHITE),
    ('B', 26, WHITE),
    ('P', 91, WHITE),
    ('T', 180, BLACK),
    ('E', 240, WHITE),
    ('W', 255, BLACK),
    ('K', 233, WHITE),
];

/// A symbol that stands for no colour takes the paint at its position in the alphabet.
fn paint_of(colour: Colour) -> (u8, Color) {
    let by_letter = PAINTS.iter().find(|paint| paint.0 == colour.letter());
    let &(_, ground, ink) = by_letter.unwrap_or(&PAINTS[colour.index()]);
    (ground, ink)
}

#[derive(Clone, Copy)]
pub struct Board {
    pub in_colour: bool,
}

impl Board {
    pub fn row(self, turn: Turn) -> String {
        let pegs: Vec<String> = turn.guess.pegs().map(|colour| self.peg(colour)).collect();
        format!("  {}  {}", pegs.join(" "), self.reply(turn.reply))
            .trim_end()
            .to_owned()
    }

    /// Four colours to a line, or one line of symbols.
    pub fn key(self, rules: Rules) -> String {
        if rules.alphabet().has_own_symbols() {
            let pegs: Vec<String> = rules
                .alphabet()
                .colours()
                .map(|colour| self.peg(colour))
                .collect();
            return format!("  {}", pegs.join(" "));
        }
        let line = |colours: &[Colour]| {
            let entry = |&colour: &Colour| format!("  {} {:8}", self.peg(colour), colour);
            colours
                .iter()
                .map(entry)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        let palette: Vec<Colour> = rules.alphabet().colours().collect();
        palette.chunks(4).map(line).collect::<Vec<_>>().join("\n")
    }

    fn peg(self, colour: Colour) -> String {
        if !self.in_colour {
            return colour.letter().into();
        }
        let (ground, ink) = paint_of(colour);
        format!(" {} ", colour.letter())
            .with(ink)
            .on(Color::AnsiValue(ground))
            .to_string()
    }

    /// On grey, so that Black is black and White is white on any background.
    fn reply(self, reply: Reply) -> String {
        let pegs = |shape: &str, count: usize, ink: Color| {
            let pegs = format!("{shape} ").repeat(count);
            if self.in_colour && count > 0 {
                pegs.with(ink).on(GREY).to_string()
            } else {
                pegs
            }
        };
        pegs(BLACK_PEG, reply.black, BLACK) + &pegs(WHITE_PEG, reply.white, WHITE)
    }
}
