//! From the bytes that an editor saved to text with `\n` line ends.

use encoding_rs::{UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::source::{Source, is_control};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("this is not plain text: line {line} has a code that is no letter or sign")]
    NotPlain { line: usize },
    #[error("line {line} is not UTF-8, and the file is not Windows-1252 either")]
    NotUtf8 { line: usize },
    #[error("the byte-order mark says {0}, but the text is not valid {0}")]
    Damaged(&'static str),
}

pub fn decode(bytes: Vec<u8>) -> Result<Source, DecodeError> {
    // Windows-1252 is read only because levels of the released formats may be in it.
    let utf8_ends_at = str::from_utf8(&bytes)
        .err()
        .map(|error| error.valid_up_to());
    let unless_marked = utf8_ends_at.map_or(UTF_8, |_| WINDOWS_1252);
    let (text, encoding, is_damaged) = unless_marked.decode(&bytes);
    if is_damaged {
        return Err(DecodeError::Damaged(encoding.name()));
    }
    let mut source = Source::new(tidied(&text));
    if encoding == WINDOWS_1252 {
        let length_in_text = |end| tidied(&WINDOWS_1252.decode(&bytes[..end]).0).len();
        source.first_not_utf8 = utf8_ends_at.map(length_in_text);
    }
    // WordPad ends rich text with a zero, but there is more to say of such a file than that.
    let fault = why_not_text(&source).filter(|_| !source.is_rich_text());
    fault.map_or(Ok(source), Err)
}

fn why_not_text(source: &Source) -> Option<DecodeError> {
    let not_plain = |offset| DecodeError::NotPlain {
        line: source.line_number(offset),
    };
    let Some(first_not_utf8) = source.first_not_utf8 else {
        return source.text().find('\0').map(not_plain);
    };
    // Any bytes at all are valid Windows-1252, so only control characters tell it from a picture.
    let mut controls = source
        .text()
        .match_indices(|character| character != '\n' && is_control(character));
    match controls.clone().find(|(_, control)| control.is_ascii()) {
        Some((offset, _)) => Some(not_plain(offset)),
        None => controls.next().map(|_| DecodeError::NotUtf8 {
            line: source.line_number(first_not_utf8),
        }),
    }
}

fn tidied(text: &str) -> String {
    // DOS tools end a file with Ctrl-Z.
    let text = text.strip_suffix('\x1a').unwrap_or(text);
    let text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.to_owned(),
    };
    // An accent can be part of its letter or follow it, and the two look the same.
    if is_nfc(&text) {
        text
    } else {
        text.nfc().collect()
    }
}
