//! Pegs, as a terminal shows them. Letters and shapes say everything that colour does.

use crossterm::style::{Color, Stylize};

use crate::rules::{Colour, MOST_COLOURS, Reply, Rules, Turn};

pub const BLACK_PEG: &str = "■";
pub const WHITE_PEG: &str = "○";

// Of the 256 colours, those from 16 up look the same in every theme.
const BLACK: Color = Color::AnsiValue(16);
const WHITE: Color = Color::AnsiValue(231);
const GREY: Color = Color::AnsiValue(244);

/// The ground and the ink of each peg, in the order of the alphabet.
const PEG_PAINTS: [(u8, Color); MOST_COLOURS] = [
    (160, WHITE),
    (208, BLACK),
    (226, BLACK),
    (28, WHITE),
    (26, WHITE),
    (91, WHITE),
    (180, BLACK),
    (240, WHITE),
    (44, BLACK),
    (212, BLACK),
];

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

    /// Four colours to a line.
    pub fn key(self, rules: Rules) -> String {
        let line = |colours: &[Colour]| {
            let entry = |&colour: &Colour| {
                format!("  {} {:8}", self.peg(colour), colour.name().unwrap_or(""))
            };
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
        let (ground, ink) = PEG_PAINTS[colour.index()];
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
