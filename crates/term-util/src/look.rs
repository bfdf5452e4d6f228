//! How output may look on a stream: with or without colour, and in Unicode or ASCII.

use std::borrow::Cow;
use std::env;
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
    /// Colour that is forced into a pipe most likely comes out on the same terminal, in a pager.
    pub fn of_terminal() -> Self {
        let setting = |name| env::var(name).unwrap_or_default();
        let claims_more = matches!(&*setting("COLORTERM"), "truecolor" | "24bit");
        if lacks_256_colours(&setting("TERM")) && !claims_more {
            Self::Basic
        } else {
            Self::Indexed
        }
    }
}

/// Nearly every terminal has them, whatever its name, so only the exceptions are listed.
fn lacks_256_colours(name: &str) -> bool {
    let mut parts = name.split('-');
    let family = parts.next().unwrap_or(name);
    let is_a_vt = |model: &str| model.starts_with(|first: char| first.is_ascii_digit());
    let is_few = |part| matches!(part, "8color" | "16color" | "88color");
    matches!(name, "xterm" | "xterm-color" | "screen" | "screen.linux")
        || matches!(family, "linux" | "ansi")
        || family.strip_prefix("vt").is_some_and(is_a_vt)
        || parts.any(is_few)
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
    fn only_the_terminals_that_are_known_to_lack_256_colours_go_without() {
        let few = "linux linux-16color vt100 vt220-w ansi xterm screen rxvt-16color xterm-8color";
        for name in few.split(' ') {
            assert!(lacks_256_colours(name), "{name}");
        }
        let many = "xterm-kitty alacritty foot xterm-ghostty wezterm vte-256color screen-256color";
        for name in many.split(' ') {
            assert!(!lacks_256_colours(name), "{name}");
        }
    }

    #[test]
    fn shortened_text_fits_and_shows_that_it_was_cut() {
        assert_eq!(Glyphs::Unicode.shorten("東京都", 6), "東京都");
        assert_eq!(Glyphs::Unicode.shorten("東京都", 4), "東…");
        assert_eq!(Glyphs::Ascii.shorten("Gatehouse", 7), "Gate...");
        assert_eq!(Glyphs::Ascii.shorten("Gatehouse", 2), "..");
    }
}
