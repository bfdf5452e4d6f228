//! Text as a terminal shows it: made harmless, measured, cut and wrapped.

use std::borrow::Cow;
use std::iter;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Spells out control characters (`\u{1b}`), so that a user's text cannot steer the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers_terminal) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            _ if steers_terminal(character) => shown.extend(character.escape_unicode()),
            _ => shown.push(character),
        }
    }
    Cow::Owned(shown)
}

fn steers_terminal(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders_text
}

/// The number of columns that a line of text takes on a terminal.
///
/// Each grapheme is measured by itself, because a terminal gives each its own cells. Measured
/// whole, a text would be credited with ligatures, such as Arabic's, that save it no room.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// The longest start of `text` that fits `columns`. No grapheme is split.
pub fn cut(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (start, grapheme) in text.grapheme_indices(true) {
        used += width(grapheme);
        if used > columns {
            return &text[..start];
        }
    }
    text
}

/// Breaks `text` into lines of at most `columns`, where the Unicode rules allow a break.
///
/// A word that is wider than a line is split between graphemes, so that nothing is lost. A line
/// is too wide only if it is a single grapheme. An empty text has no lines.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    let mut rest = text;
    iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = rest.split_at(end_of_first_line(rest, columns));
        rest = after;
        Some(line.trim_end())
    })
}

/// The spaces after a line's last word count as part of the line, and need no room.
fn end_of_first_line(text: &str, columns: usize) -> usize {
    let first_grapheme = text.graphemes(true).next().unwrap_or(text);
    let fitting = cut(text, columns).len().max(first_grapheme.len());
    let limit = text.len() - text[fitting..].trim_start().len();
    // The rules look one character past a break. Showing them no more keeps the work linear.
    let next_character = text[limit..].chars().next().map_or(0, char::len_utf8);
    let mut end = limit;
    for (place, opportunity) in linebreaks(&text[..limit + next_character]) {
        if place > limit {
            break;
        }
        if opportunity == BreakOpportunity::Mandatory {
            return place;
        }
        if !ends_inside_flag(&text[..place]) {
            end = place;
        }
    }
    end
}

/// The rules allow a break after any hyphen, but `--no-repeats` is one word.
fn ends_inside_flag(line: &str) -> bool {
    let word = line.rsplit(char::is_whitespace).next().unwrap_or(line);
    word.ends_with('-')
        && word
            .trim_start_matches(['`', '\'', '"', '('])
            .starts_with('-')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn lines(text: &str, columns: usize) -> Vec<&str> {
        wrap(text, columns).collect()
    }

    #[test]
    fn controls_are_spelled_out_and_other_text_is_kept() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}"),
            r"a\u{1b}[2J\u{9b}\u{202e}"
        );
        assert_eq!(printable("Zoë\t東京"), "Zoë 東京");
    }

    #[test]
    fn a_terminal_gives_each_grapheme_its_own_cells() {
        assert_eq!(width("Zoe\u{308}"), 3);
        assert_eq!(width("東京"), 4);
        assert_eq!(width("⚠️w"), 3);
        assert_eq!(width("لا"), 2);
    }

    #[test]
    fn lines_break_between_words_and_where_the_text_says() {
        assert_eq!(lines("one two  three", 7), ["one two", "three"]);
        assert_eq!(lines("one\n\ntwo three", 20), ["one", "", "two three"]);
        assert_eq!(lines("a abcdefgh", 5), ["a", "abcde", "fgh"]);
        assert_eq!(lines("", 5), [""; 0]);
    }

    #[test]
    fn a_flag_is_one_word() {
        assert_eq!(lines("or use --evil", 10), ["or use", "--evil"]);
        assert_eq!(lines("or `--no-repeats`", 14), ["or", "`--no-repeats`"]);
        assert_eq!(lines("try -h", 5), ["try", "-h"]);
        assert_eq!(lines("a full-screen", 10), ["a full-", "screen"]);
    }

    #[test]
    fn japanese_fills_the_line_but_no_line_starts_with_a_full_stop() {
        assert_eq!(lines("Sign: 東京都庁舎", 12), ["Sign: 東京都", "庁舎"]);
        assert_eq!(lines("東京都。庁", 6), ["東京", "都。庁"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn wrapping_loses_nothing_and_every_line_fits(
            text in "(⚠️|東|。|لا|e\u{308}|[a-c]{1,9}|[ ,/-]){0,40}",
            columns in 2..30_usize,
        ) {
            let lines = lines(&text, columns);
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            prop_assert!(lines.iter().all(|line| width(line) <= columns));
        }
    }
}
