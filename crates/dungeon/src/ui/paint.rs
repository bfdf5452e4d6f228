//! How a canvas looks on a terminal. Colour only ever repeats what the characters say.

use anstyle::{AnsiColor, Style};
use term_util::Look;

use crate::map::{Ink, Line};

/// Gives a line of a map, without the spaces at its end.
pub fn line(line: Line, look: Look) -> String {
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
