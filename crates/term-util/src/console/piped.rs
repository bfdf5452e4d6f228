//! Reads lines from a pipe or a file, in bounded memory however long they are.

use std::io::{self, BufRead, BufReader, Read, Write};

use super::LONGEST_LINE;
use crate::{Line, Stop};

/// A line this long is taken for one that will never end, such as `/dev/zero`.
const ENDLESS_LINE: u64 = 4 << 30;

/// Windows editors and PowerShell start a text with this mark, which is no part of its first line.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) struct PipedLines<R> {
    input: BufReader<R>,
    /// All the whole lines that have arrived are decoded together, which is much the quicker way.
    batch: String,
    /// The lines before this place in the batch have been given out.
    taken: usize,
}

impl<R: Read> PipedLines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(LONGEST_LINE, input),
            batch: String::new(),
            taken: 0,
        }
    }

    /// `output` is flushed only before a read that may block. That is rare enough to be
    /// fast, and often enough for a driver that waits for each answer.
    pub(super) fn next(&mut self, output: &mut impl Write) -> Result<Line<'_>, Stop> {
        if self.taken == self.batch.len() {
            output.flush()?;
            let Some(bytes) = self.read_whole_lines().map_err(Stop::Input)? else {
                return Ok(Line::TooLong);
            };
            if bytes.is_empty() {
                return Err(Stop::EndOfInput);
            }
            self.batch = String::from_utf8(bytes)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
            self.taken = 0;
        }
        let rest = &self.batch[self.taken..];
        let newline = rest.bytes().position(|byte| byte == b'\n');
        let line = &rest[..newline.unwrap_or(rest.len())];
        self.taken += rest.len().min(line.len() + 1);
        let line = line.strip_suffix('\r').unwrap_or(line);
        Ok(Line::Text(
            line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line),
        ))
    }

    /// Waits for one line, and gives it with any others that came along. Gives `None` if that
    /// line was too long, and has been skipped.
    fn read_whole_lines(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let mut limited = (&mut self.input).take(LONGEST_LINE as u64 + 1);
        limited.read_until(b'\n', &mut bytes)?;
        if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            self.skip_rest_of_line()?;
            return Ok(None);
        }
        // The buffer is no longer than the longest line, so no line in it is too long.
        let arrived = self.input.buffer();
        if let Some(last_newline) = arrived.iter().rposition(|&byte| byte == b'\n') {
            bytes.extend(&arrived[..=last_newline]);
            self.input.consume(last_newline + 1);
        }
        Ok(Some(bytes))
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
