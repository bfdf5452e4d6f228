//! How a canvas looks on a terminal. Colour only ever repeats what the characters say.

use crossterm::style::{ContentStyle, Stylize};

use crate::map::{Canvas, Ink};

pub fn rows(canvas: &Canvas, in_colour: bool) -> impl Iterator<Item = String> {
    let paint = move |(ink, text): (Ink, String)| {
        if in_colour {
            style(ink).apply(text).to_string()
        } else {
            text
        }
    };
    canvas.rows().map(move |runs| runs.map(paint).collect())
}

/// The dark shades, which can be read on light backgrounds too.
fn style(ink: Ink) -> ContentStyle {
    let plain = ContentStyle::new();
    match ink {
        Ink::Plain => plain,
        Ink::Strong => plain.bold(),
        Ink::Player => plain.dark_green().bold(),
        Ink::Reference => plain.dark_cyan(),
        Ink::Untried => plain.dark_cyan().bold(),
        Ink::Key => plain.dark_yellow(),
        Ink::Lock => plain.dark_red(),
        Ink::Goal => plain.dark_magenta().bold(),
    }
}
