//! The counts, lists and quotations that reports, maps and the explorer all put in their sentences.

use std::fmt::Display;

use term_util::Glyphs;

const MOST_QUOTED_COLUMNS: usize = 48;
const MOST_QUOTED_CHARACTERS: usize = 200;

/// Gives `1 room` or `2,500 rooms`.
pub fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Puts a user's text in backquotes.
pub fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// Cuts a long text, so that it fits a line of a diagnostic.
pub fn shortened(text: &str) -> String {
    // Accents take no columns, so the characters need a limit of their own.
    let start: String = text.chars().take(MOST_QUOTED_CHARACTERS).collect();
    Glyphs::Ascii
        .shorten(&start, MOST_QUOTED_COLUMNS)
        .to_string()
}

/// Gives `A`, `A and B` or `A, B, C and 7 more`.
pub fn listed(items: impl ExactSizeIterator<Item = impl Display>, most: usize) -> String {
    let left_out = items.len().saturating_sub(most);
    let mut shown: Vec<String> = items.take(most).map(|item| item.to_string()).collect();
    if left_out > 0 {
        shown.push(format!("{} more", grouped(left_out)));
    }
    match shown.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => shown.concat(),
    }
}
