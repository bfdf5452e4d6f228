//! Reads lines of any length in bounded memory.

use std::io::{self, BufRead, BufReader, Read, Write};

use crate::{Line, Stop};

const LONGEST_LINE: usize = 64 << 10;
/// A line this long is taken for one that will never end, such as `/dev/zero`.
const ENDLESS_LINE: u64 = 4 << 30;

pub(super) struct BoundedLines<R> {
    input: BufReader<R>,
    /// Whole lines, decoded together: that is several times faster than one by one.
    batch: String,
    taken: usize,
}

impl<R: Read> BoundedLines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(LONGEST_LINE, input),
            batch: String::new(),
            taken: 0,
        }
    }

    /// `output` is flushed only before a read that may block. That is rare enough to be
    /// fast, and often enough for a driver that waits for each answer.
    #[inline(always)]
    pub(super) fn next(&mut self, output: &mut impl Write) -> Result<Line<'_>, Stop> {
        if self.taken == self.batch.len() && !self.read_batch(output)? {
            return Ok(Line::TooLong);
        }
        let rest = &self.batch[self.taken..];
        let line = &rest[..find_newline(rest.as_bytes()).unwrap_or(rest.len())];
        self.taken = self.batch.len().min(self.taken + line.len() + 1);
        Ok(Line::Text(line.strip_suffix('\r').unwrap_or(line)))
    }

    /// False if the next line was too long, and was skipped instead.
    #[cold]
    fn read_batch(&mut self, output: &mut impl Write) -> Result<bool, Stop> {
        let (mut bytes, mut length) = (Vec::new(), 0);
        loop {
            if self.input.buffer().is_empty() {
                output.flush()?;
            }
            let available = match self.input.fill_buf() {
                Ok([]) if length == 0 => return Err(Stop::EndOfInput),
                Ok([]) => break,
                Ok(available) => available,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(Stop::Input(error)),
            };
            // Lines that lie wholly in the buffer are short enough. One that began before it
            // has to be measured, so it makes a batch by itself.
            let newline = match length {
                0 => memchr::memrchr(b'\n', available),
                _ => memchr::memchr(b'\n', available),
            };
            let end = newline.map_or(available.len(), |newline| newline + 1);
            length += newline.unwrap_or(end) as u64;
            if length <= LONGEST_LINE as u64 {
                bytes.extend_from_slice(&available[..end]);
            }
            self.input.consume(end);
            if newline.is_some() {
                break;
            }
            if length > ENDLESS_LINE {
                return Err(Stop::Input(io::Error::other(
                    "a line has not ended after 4 GiB",
                )));
            }
        }
        if length > LONGEST_LINE as u64 {
            return Ok(false);
        }
        self.batch = String::from_utf8(bytes)
            .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned());
        self.taken = 0;
        Ok(true)
    }
}

/// Most commands end within eight bytes, where a call to `memchr` costs more than the search.
#[inline(always)]
fn find_newline(bytes: &[u8]) -> Option<usize> {
    let head = bytes.first_chunk::<8>().copied().unwrap_or_default();
    match u64::from_le_bytes(head.map(|byte| u8::from(byte == b'\n'))) {
        0 => memchr::memchr(b'\n', bytes),
        found => Some(found.trailing_zeros() as usize / 8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_over_the_limit_is_one_entry_and_spares_its_neighbours() {
        let (longest, too_long) = ("a".repeat(LONGEST_LINE), "b".repeat(LONGEST_LINE + 1));
        let input = format!("{longest}\n{too_long}\nnext\r\nlast");
        let mut lines = BoundedLines::new(input.as_bytes());
        for expected in [
            Line::Text(&longest),
            Line::TooLong,
            Line::Text("next"),
            Line::Text("last"),
        ] {
            assert_eq!(lines.next(&mut io::sink()).unwrap(), expected);
        }
        assert!(matches!(lines.next(&mut io::sink()), Err(Stop::EndOfInput)));
    }

    #[test]
    fn an_endless_line_ends_in_an_error() {
        let mut lines = BoundedLines::new(io::repeat(b'x'));
        let Err(Stop::Input(cause)) = lines.next(&mut io::sink()) else {
            panic!("no error")
        };
        assert_eq!(cause.to_string(), "a line has not ended after 4 GiB");
    }
}
