//! Reads typed lines without escape codes, for a dumb terminal or when stdout is a pipe.
//!
//! The terminal could do this itself, but it echoes a key as soon as the key arrives. It would
//! show a secret that is typed or pasted ahead of its prompt.

use std::io::{self, BufRead, BufReader, Stdin, Write};
use std::mem;
use std::sync::Arc;

use super::typing::{Edit, Typing};
use crate::terminal::{self, Terminal};
use crate::{Line, Stop, printable, width};

const CTRL_D: char = '\x04';
const CTRL_U: char = '\x15';
const CTRL_W: char = '\x17';
const BACKSPACE: char = '\x08';
const DELETE: char = '\x7f';

pub(super) struct PlainEditor {
    keys: BufReader<Stdin>,
    terminal: Arc<Terminal>,
    typing: Typing,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Echo {
    Shown,
    Hidden,
}

impl PlainEditor {
    pub(super) fn new(terminal: Arc<Terminal>) -> Self {
        Self {
            keys: BufReader::new(io::stdin()),
            terminal,
            typing: Typing::default(),
        }
    }

    /// Writes `prompt` to `output`, and reads the answer.
    pub(super) fn read(
        &mut self,
        prompt: &str,
        echo: Echo,
        output: &mut impl Write,
    ) -> Result<Line<'_>, Stop> {
        self.typing = Typing::default();
        self.note_current_line(prompt, echo);
        output.write_all(prompt.as_bytes())?;
        output.flush()?;
        // A line that was typed ahead is echoed in one piece, so that the output of a program
        // further down the pipe cannot land in the middle of it.
        let mut to_echo = String::new();
        loop {
            if self.keys.buffer().is_empty() {
                self.terminal.changes().echo(&mem::take(&mut to_echo))?;
                self.note_current_line(prompt, echo);
                terminal::wait_for_key();
            }
            let edit = match self.next_key().map_err(Stop::Input)? {
                Some('\n' | '\r') => break,
                None => return Err(Stop::EndOfInput),
                Some(CTRL_D) if self.typing.text().is_empty() => return Err(Stop::EndOfInput),
                Some(CTRL_D) => continue,
                Some(BACKSPACE | DELETE) => Edit::EraseCharacter,
                Some(CTRL_W) => Edit::EraseWord,
                Some(CTRL_U) => Edit::EraseLine,
                Some(character) => Edit::Add(character),
            };
            let erased = self.typing.apply(edit);
            if echo == Echo::Shown {
                to_echo += &echo_of(edit, &erased);
            }
        }
        let mut changes = self.terminal.changes();
        changes.set_current_line(String::new());
        if echo == Echo::Shown {
            changes.echo(&format!("{to_echo}\n"))?;
        }
        Ok(self.typing.line())
    }

    fn note_current_line(&self, prompt: &str, echo: Echo) {
        let entry = match echo {
            Echo::Shown => printable(self.typing.text()),
            Echo::Hidden => "".into(),
        };
        let line = format!("{prompt}{entry}");
        self.terminal.changes().set_current_line(line);
    }

    /// Gives `None` at the end of the input, and U+FFFD for bytes that are not UTF-8.
    fn next_key(&mut self) -> io::Result<Option<char>> {
        let mut bytes = Vec::new();
        while let Some(byte) = self.peek()? {
            bytes.push(byte);
            let decoded = str::from_utf8(&bytes);
            let is_invalid = decoded.is_err_and(|error| error.error_len().is_some());
            // A byte that cuts a character short is the start of the next key.
            if !is_invalid || bytes.len() == 1 {
                self.keys.consume(1);
            }
            if is_invalid {
                return Ok(Some(char::REPLACEMENT_CHARACTER));
            }
            if let Ok(key) = decoded {
                return Ok(key.chars().next());
            }
        }
        Ok(None)
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.keys.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                buffer => return Ok(buffer?.first().copied()),
            }
        }
    }
}

fn echo_of(edit: Edit, erased: &str) -> String {
    match edit {
        Edit::Add(character) => printable(&character.to_string()).into_owned(),
        _ => format!("{BACKSPACE} {BACKSPACE}").repeat(width(&printable(erased))),
    }
}
