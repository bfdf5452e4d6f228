//! How each ink looks on a terminal. Colour only ever repeats what the characters say.
//!
//! A terminal does not tell whether its background is light or dark. So text is in its own colour,
//! or in one of middling brightness that stands out from both, or it brings its own background.

use anstyle::{Ansi256Color, AnsiColor, Style};
use term_util::{Canvas, ColourDepth, Look};

use crate::map::{Ink, InkedLine};

const GREEN: u8 = 28;
const TEAL: u8 = 30;
const CRIMSON: u8 = 161;
/// Amber, blue, magenta, teal, violet and olive.
const KEY_COLOURS: [u8; 6] = [130, 27, 164, TEAL, 97, 64];
/// None of the eight basic colours but magenta can be read on both white and black.
const KEY_BACKGROUNDS: [AnsiColor; 5] = [
    AnsiColor::Yellow,
    AnsiColor::Blue,
    AnsiColor::Magenta,
    AnsiColor::Cyan,
    AnsiColor::Green,
];

#[derive(Clone, Copy)]
pub struct Painter {
    look: Look,
    depth: ColourDepth,
}

impl Painter {
    pub fn new(look: Look) -> Self {
        let depth = ColourDepth::of_terminal();
        Self { look, depth }
    }

    /// Gives each row of `canvas` as a string of its full width.
    pub fn rows(self, canvas: &Canvas<Ink>) -> impl Iterator<Item = String> {
        canvas.runs().map(move |row| self.runs(row))
    }

    /// Gives a line without the spaces at its end.
    pub fn line(self, line: InkedLine) -> String {
        self.runs(line).trim_end().to_owned()
    }

    fn runs(self, runs: InkedLine) -> String {
        let painted = |(ink, text)| self.look.paint(text, style(ink, self.depth));
        runs.into_iter().map(painted).collect()
    }
}

fn style(ink: Ink, depth: ColourDepth) -> Style {
    let indexed = |colour| Ansi256Color(colour).on_default();
    match (ink, depth) {
        (Ink::Plain, _) => Style::new(),
        (Ink::Strong, _) => Style::new().bold(),
        (Ink::Cursor, _) => Style::new().bold().invert(),

        (Ink::Player | Ink::Goal, ColourDepth::Indexed) => indexed(GREEN).bold(),
        (Ink::Exit, ColourDepth::Indexed) => indexed(TEAL).bold(),
        (Ink::Deadly, ColourDepth::Indexed) => indexed(CRIMSON).bold(),
        (Ink::Key(key), ColourDepth::Indexed) => {
            indexed(KEY_COLOURS[key.index() % KEY_COLOURS.len()]).bold()
        }
        (Ink::Shut(key), ColourDepth::Indexed) => style(Ink::Key(key), depth).invert(),

        (Ink::Player | Ink::Goal | Ink::Exit, ColourDepth::Basic) => Style::new().bold(),
        (Ink::Deadly, ColourDepth::Basic) => on_background(AnsiColor::Red),
        (Ink::Key(key) | Ink::Shut(key), ColourDepth::Basic) => {
            on_background(KEY_BACKGROUNDS[key.index() % KEY_BACKGROUNDS.len()])
        }
    }
}

/// Bold makes white bright, and would make black grey.
fn on_background(colour: AnsiColor) -> Style {
    match colour {
        AnsiColor::Red | AnsiColor::Blue | AnsiColor::Magenta => AnsiColor::White.on(colour).bold(),
        _ => AnsiColor::Black.on(colour),
    }
}

#[cfg(test)]
mod tests {
    use anstyle::Color;

    use super::*;
    use crate::testing::read;

    /// The 16 colours of xterm, and of the Linux console.
    const PALETTES: [[u32; 16]; 2] = [
        [
            0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
            0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
        ],
        [
            0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa,
            0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
        ],
    ];
    const BLACK: u32 = 0x000000;
    const WHITE: u32 = 0xffffff;

    /// A basic colour is taken to brighten in bold, as it does on the Linux console.
    fn rgb(colour: Color, is_bold: bool, palette: &[u32; 16]) -> u32 {
        match colour {
            Color::Ansi(basic) => palette[basic as usize + 8 * usize::from(is_bold)],
            Color::Ansi256(Ansi256Color(index @ 16..=231)) => {
                let level =
                    |step: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)];
                level(36) << 16 | level(6) << 8 | level(1)
            }
            other => panic!("{other:?} has no fixed value"),
        }
    }

    /// This is the contrast ratio of WCAG 2.
    fn contrast(one: u32, other: u32) -> f64 {
        let luminance = |colour: u32| {
            let linear = |shift: u32| match f64::from(colour >> shift & 0xff) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            };
            0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)
        };
        let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn inks_of_keys() -> Vec<[Ink; 2]> {
        let keys: String = (0..6).map(|key| format!("A > KEY > K{key}\n")).collect();
        let keys = read(&format!("A\n{keys}")).level().unwrap().keys();
        keys.map(|key| [Ink::Key(key), Ink::Shut(key)]).collect()
    }

    #[test]
    fn the_measure_of_contrast_gives_the_published_figures() {
        assert!((contrast(BLACK, WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(0x767676, WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn every_ink_has_a_contrast_of_4_on_white_and_on_black() {
        use Ink::{Cursor, Deadly, Exit, Goal, Plain, Player, Strong};
        let others = [Plain, Strong, Player, Cursor, Exit, Goal, Deadly];
        for ink in inks_of_keys().concat().into_iter().chain(others) {
            for depth in [ColourDepth::Basic, ColourDepth::Indexed] {
                let style = style(ink, depth);
                let is_bold = style.get_effects().contains(anstyle::Effects::BOLD);
                for palette in &PALETTES {
                    for (text, paper) in [(BLACK, WHITE), (WHITE, BLACK)] {
                        let text = style
                            .get_fg_color()
                            .map_or(text, |colour| rgb(colour, is_bold, palette));
                        let paper = style
                            .get_bg_color()
                            .map_or(paper, |colour| rgb(colour, false, palette));
                        let ratio = contrast(text, paper);
                        assert!(ratio >= 4.0, "{ink:?} has {ratio:.2} in {depth:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn four_keys_differ_and_a_basic_terminal_gets_no_indexed_colour() {
        for depth in [ColourDepth::Basic, ColourDepth::Indexed] {
            let keys = inks_of_keys().into_iter().take(4);
            let codes: std::collections::HashSet<_> =
                keys.map(|[key, _]| style(key, depth).to_string()).collect();
            assert_eq!(codes.len(), 4);
            assert!(
                codes
                    .iter()
                    .all(|code| code.contains("8;5;") == (depth == ColourDepth::Indexed))
            );
        }
    }
}
