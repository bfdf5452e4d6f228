//! Small pieces of English that the reports share.

use std::fmt::Display;

/// `1 room`, `2,500 rooms`.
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

/// A user's text in backquotes, cut if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("`{}...`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// `A`, `A and B`, `A, B, C and 7 more`.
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
