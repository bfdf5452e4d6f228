//! From the bytes that an editor saved to text with `\n` line ends.

use encoding_rs::{Encoding, WINDOWS_1252};
use memchr::memchr;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Source;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("this is a binary file, not text")]
    Binary,
    #[error("this looks like UTF-16 without a byte-order mark")]
    UnmarkedUtf16,
    #[error("the byte-order mark says {0}, but the text is not valid {0}")]
    Damaged(&'static str),
}

pub fn decode(bytes: Vec<u8>) -> Result<Source, DecodeError> {
    let mut text = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or(DecodeError::Damaged(encoding.name()))?
            .into_owned(),
        None if looks_like_utf16(&bytes) => return Err(DecodeError::UnmarkedUtf16),
        None => match String::from_utf8(bytes) {
            Ok(text) => text,
            // Windows-1252 takes any bytes at all, so it cannot be the judge of that.
            Err(error) if is_thick_with_controls(error.as_bytes()) => {
                return Err(DecodeError::Binary);
            }
            Err(error) => WINDOWS_1252
                .decode_without_bom_handling(error.as_bytes())
                .0
                .into_owned(),
        },
    };
    if memchr(0, text.as_bytes()).is_some() {
        return Err(DecodeError::Binary);
    }
    // DOS tools end a file with Ctrl-Z.
    if text.ends_with('\x1a') {
        text.pop();
    }
    if memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // An accent can be part of its letter or follow it, and the two look the same.
    if !text.is_ascii() && !is_nfc(&text) {
        text = text.nfc().collect();
    }
    Ok(Source::new(text))
}

fn looks_like_utf16(bytes: &[u8]) -> bool {
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let units = || bytes.as_chunks::<2>().0.iter().take(8);
    bytes.len() >= 4
        && (units().all(|&[low, high]| is_text(low) && high == 0)
            || units().all(|&[high, low]| is_text(low) && high == 0))
}

/// Random bytes are a tenth control characters.
fn is_thick_with_controls(bytes: &[u8]) -> bool {
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    bytes.iter().filter(is_control).count() > 1 + bytes.len() / 25
}
