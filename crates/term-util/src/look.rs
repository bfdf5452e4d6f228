//! How output may look on a stream: with or without colour, and in Unicode or ASCII.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::Style;

use crate::{Canvas, width};

/// What a stream can show. [`CommonFlags::look`](crate::CommonFlags::look) finds it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub styling: Styling,
    pub glyphs: Glyphs,
}

/// Whether text may carry escape codes for colour and emphasis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Styling {
    #[default]
    Plain,
    Coloured,
}

/// The characters that pictures are drawn with. A user's own text is never changed to suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    /// Only the eight ANSI colours, bold and reverse can be relied on.
    Basic,
    /// There are 256 numbered colours.
    #[default]
    Indexed,
}

impl ColourDepth {
    /// Of stdout. Colour that is forced into a pipe may go anywhere, and gets the default.
    pub fn of_terminal() -> Self {
        match supports_color::on(supports_color::Stream::Stdout) {
            // A Windows console that takes escape codes has them all, and sets no variable to say so.
            Some(level) if !level.has_256 && !cfg!(windows) => Self::Basic,
            _ => Self::Indexed,
        }
    }
}

impl Look {
    /// Gives `text` in `style`, or as it is where there is no colour.
    pub fn paint(self, text: impl Display, style: impl Into<Style>) -> String {
        let style = style.into();
        match self.styling {
            Styling::Plain => text.to_string(),
            Styling::Coloured => format!("{style}{text}{style:#}"),
        }
    }

    /// Gives each row of `canvas` as a string of its full width.
    pub fn paint_rows<Ink>(self, canvas: &Canvas<Ink>) -> impl Iterator<Item = String>
    where
        Ink: Copy + Default + PartialEq + Into<Style>,
    {
        canvas.runs().map(move |runs| {
            runs.into_iter()
                .map(|(ink, text)| self.paint(text, ink))
                .collect()
        })
    }
}

impl Glyphs {
    /// Chooses between two ways to draw the same thing.
    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        match self {
            Glyphs::Unicode => unicode,
            Glyphs::Ascii => ascii,
        }
    }

    /// Makes `text` fit `columns`, with an ellipsis in place of what is cut off.
    pub fn shorten(self, text: &str, columns: usize) -> Cow<'_, str> {
        let kept = crate::cut(text, columns);
        if kept.len() == text.len() {
            return Cow::Borrowed(text);
        }
        let ellipsis = crate::cut(self.pick("…", "..."), columns);
        let kept = crate::cut(kept, columns - width(ellipsis));
        Cow::Owned(format!("{kept}{ellipsis}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortened_text_fits_and_shows_that_it_was_cut() {
        assert_eq!(Glyphs::Unicode.shorten("東京都", 6), "東京都");
        assert_eq!(Glyphs::Unicode.shorten("東京都", 4), "東…");
        assert_eq!(Glyphs::Ascii.shorten("Gatehouse", 7), "Gate...");
        assert_eq!(Glyphs::Ascii.shorten("Gatehouse", 2), "..");
    }
}
