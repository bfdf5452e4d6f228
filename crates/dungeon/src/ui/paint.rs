//! How a canvas looks on a terminal. Colour only ever repeats what the characters say.

use anstyle::{AnsiColor, Style};
use term_util::{Canvas, Look};

use crate::map::{Ink, InkedLine};

#[derive(Clone, Copy)]
pub struct Painter {
    look: Look,
}

impl Painter {
    pub fn new(look: Look) -> Self {
        Self { look }
    }

    /// Gives each row of `canvas` as a string of its full width.
    pub fn rows(self, canvas: &Canvas<Ink>) -> impl Iterator<Item = String> {
        self.look.paint_rows(canvas)
    }

    /// Gives a line without the spaces at its end.
    pub fn line(self, inked: InkedLine) -> String {
        line(inked, self.look)
    }
}

/// Gives a line of a map, without the spaces at its end.
pub fn line(line: InkedLine, look: Look) -> String {
    let runs = line.into_iter().map(|(ink, text)| look.paint(text, ink));
    runs.collect::<String>().trim_end().to_owned()
}

/// These are the dark shades, which can be read on light backgrounds too.
impl From<Ink> for Style {
    fn from(ink: Ink) -> Self {
        match ink {
            Ink::Plain => Style::new(),
            Ink::Strong => Style::new().bold(),
            Ink::Player => AnsiColor::Green.on_default().bold(),
            Ink::Cursor => Style::new().bold().invert(),
            Ink::Reference => AnsiColor::Cyan.on_default(),
            Ink::Untried => AnsiColor::Cyan.on_default().bold(),
            Ink::Key => AnsiColor::Yellow.on_default(),
            Ink::Lock => AnsiColor::Red.on_default(),
            Ink::Deadly => AnsiColor::Red.on_default().bold(),
            Ink::Goal => AnsiColor::Magenta.on_default().bold(),
        }
    }
}
