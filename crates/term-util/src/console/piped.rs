//! Reads lines from a pipe or a file, in bounded memory however long they are.

use std::io::{self, BufRead, BufReader, Read, Write};

use crate::field::LONGEST_LINE;
use crate::{Line, Stop};

/// A line this long is taken for one that will never end, such as `/dev/zero`.
const ENDLESS_LINE: u64 = 4 << 30;

/// Windows editors and PowerShell start a text with this mark, which is no part of its first line.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) struct PipedLines<R> {
    input: BufReader<R>,
    bytes: Vec<u8>,
    line: String,
}

impl<R: Read> PipedLines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(LONGEST_LINE, input),
            bytes: Vec::new(),
            line: String::new(),
        }
    }

    /// `output` is flushed only before a read that may block. That is rare enough to be
    /// fast, and often enough for a driver that waits for each answer.
    pub(super) fn next(&mut self, output: &mut impl Write) -> Result<Line<'_>, Stop> {
        if !self.input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        self.bytes.clear();
        let mut limited = (&mut self.input).take(LONGEST_LINE as u64 + 1);
        let read = limited.read_until(b'\n', &mut self.bytes);
        if read.map_err(Stop::Input)? == 0 {
            return Err(Stop::EndOfInput);
        }
        let line = self.bytes.strip_suffix(b"\n").unwrap_or(&self.bytes);
        if line.len() > LONGEST_LINE {
            self.skip_rest_of_line().map_err(Stop::Input)?;
            return Ok(Line::TooLong);
        }
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        String::from_utf8_lossy(line)
            .as_ref()
            .clone_into(&mut self.line);
        Ok(Line::Text(self.line.trim_start_matches(BYTE_ORDER_MARK)))
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        let mut limited = (&mut self.input).take(ENDLESS_LINE);
        limited.skip_until(b'\n')?;
        if limited.limit() == 0 {
            return Err(io::Error::other("a line has not ended after 4 GiB"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_over_the_limit_is_one_entry_and_spares_its_neighbours() {
        let longest = "a".repeat(LONGEST_LINE);
        let too_long = "b".repeat(LONGEST_LINE + 1);
        let input = format!("{longest}\n{too_long}\nnext\r\nlast");
        let mut lines = PipedLines::new(input.as_bytes());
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
        let mut lines = PipedLines::new(io::repeat(b'x'));
        let Err(Stop::Input(cause)) = lines.next(&mut io::sink()) else {
            panic!("no error")
        };
        assert_eq!(cause.to_string(), "a line has not ended after 4 GiB");
    }
}
