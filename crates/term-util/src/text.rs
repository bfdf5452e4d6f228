use std::borrow::Cow;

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

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn controls_are_spelled_out_and_other_text_is_kept() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}"),
            r"a\u{1b}[2J\u{9b}\u{202e}"
        );
        assert_eq!(printable("Zoë\t東京"), "Zoë 東京");
    }
}
