//! Wraps text of any length. textwrap takes some fifty bytes a word, so it is fed in pieces.

use std::borrow::Cow;

const LONGEST_PIECE: usize = 16 << 10;

/// No lines for no text.
pub(super) fn wrap(mut text: &str, width: usize) -> impl Iterator<Item = Cow<'_, str>> {
    let next_piece = move || {
        let most = &text[..text.floor_char_boundary(LONGEST_PIECE)];
        let piece = most
            .rsplit_once(' ')
            .filter(|_| most.len() < text.len())
            .map_or(most, |(words, _)| words);
        text = text[piece.len()..].trim_start();
        (!most.is_empty()).then_some(piece)
    };
    std::iter::from_fn(next_piece).flat_map(move |piece| textwrap::wrap(piece, width))
}

#[test]
fn no_word_is_lost_or_broken_where_pieces_meet() {
    let text = ["naïve"; 10_000].join(" ");
    let lines: Vec<_> = wrap(&text, 40).collect();
    assert_eq!(lines.join(" "), text);
    assert!(lines.iter().all(|line| line.chars().count() <= 40));
}
