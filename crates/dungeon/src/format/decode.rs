//! From the bytes that an editor saved to text with `\n` line ends.

use encoding_rs::{UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::source::{Source, is_control};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("this is not plain text: line {line} has a code that is no letter or sign")]
    NotPlain { line: usize },
    #[error("the byte-order mark says {0}, but the text is not valid {0}")]
    Damaged(&'static str),
}

pub fn decode(bytes: Vec<u8>) -> Result<Source, DecodeError> {
    // Windows-1252 is read only because levels of the released formats may be in it.
    let unless_marked = match str::from_utf8(&bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1252,
    };
    let (text, encoding, is_damaged) = unless_marked.decode(&bytes);
    if is_damaged {
        return Err(DecodeError::Damaged(encoding.name()));
    }
    let text = tidied(&text);
    // Any bytes at all are valid Windows-1252, so only control characters tell it from a picture.
    let first_not_text = if encoding == WINDOWS_1252 {
        text.find(|character| character != '\n' && is_control(character))
    } else {
        text.find('\0')
    };
    let source = Source::new(text);
    match first_not_text.map(|offset| source.line_number(offset)) {
        Some(line) => Err(DecodeError::NotPlain { line }),
        None => Ok(source),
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
