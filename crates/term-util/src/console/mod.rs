//! A dialogue in lines, on a terminal or over pipes.

mod editor;
mod piped;
mod secret;

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Stdin, Stdout, Write};

use crossterm::{cursor, execute};

use crate::terminal::{self, Terminal};
use crate::{Stop, printable};
use editor::Editor;
use piped::PipedLines;

/// No line of more bytes than this is kept.
const LONGEST_LINE: usize = 64 << 10;

/// Stdin and a buffered stdout. Reading flushes when it has to; flush once more at the end.
pub struct Console {
    output: BufWriter<Stdout>,
    input: Input,
    /// Present when stdin or stdout is a terminal.
    terminal: Option<Terminal>,
    can_clear: bool,
    echoes_piped_lines: bool,
}

enum Input {
    Edited(Box<Editor>),
    /// A terminal that does its own editing and echo, since ours would send escape codes
    /// to a pipe or a dumb terminal.
    Typed(PipedLines<Stdin>),
    Piped(PipedLines<Stdin>),
}

/// One entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// Without its line ending. Bytes that are not UTF-8 have become U+FFFD.
    Text(&'a str),
    /// Over 64 KiB, and dropped.
    TooLong,
}

impl Console {
    pub fn open() -> Result<Self, Stop> {
        let (stdin, stdout) = (io::stdin(), io::stdout());
        let (typed, can_clear) = (stdin.is_terminal(), terminal::understands_escapes(&stdout));
        Ok(Self {
            terminal: (typed || can_clear).then(Terminal::guard).transpose()?,
            input: match (typed, can_clear) {
                (true, true) => Input::Edited(Box::new(Editor::new()?)),
                (true, false) => Input::Typed(PipedLines::new(stdin)),
                (false, _) => Input::Piped(PipedLines::new(stdin)),
            },
            output: BufWriter::with_capacity(64 << 10, stdout),
            can_clear,
            echoes_piped_lines: false,
        })
    }

    /// Writes each piped line after its prompt, as a terminal would show it.
    pub fn echoing(mut self) -> Self {
        self.echoes_piped_lines = true;
        self
    }

    /// Lets Tab complete these words.
    pub fn completing(mut self, words: &'static [&'static str]) -> Self {
        if let Input::Edited(editor) = &mut self.input {
            editor.complete(words);
        }
        self
    }

    /// The screen's columns, if stdout is a terminal.
    pub fn width(&self) -> Option<usize> {
        let on_terminal = self.terminal.is_some() && self.output.get_ref().is_terminal();
        on_terminal.then(|| terminal::size().0.into())
    }

    pub fn read_line(&mut self, prompt: &str) -> Result<Line<'_>, Stop> {
        let output = &mut self.output;
        match &mut self.input {
            Input::Edited(editor) => {
                output.flush()?;
                let line = editor.read(prompt);
                if prompt.is_empty() && matches!(line, Err(Stop::EndOfInput)) {
                    // The editor ends the line, though nothing stood on it.
                    execute!(output, cursor::MoveToPreviousLine(1))?;
                }
                line.map(Line::Text)
            }

            Input::Typed(lines) => read_unedited(lines, prompt, output),
            Input::Piped(lines) => {
                let line = read_unedited(lines, prompt, output)?;
                if self.echoes_piped_lines {
                    writeln!(output, "{}", line.echo())?;
                }
                Ok(line)
            }
        }
    }
}

fn read_unedited<'a>(
    lines: &'a mut PipedLines<Stdin>,
    prompt: &str,
    output: &mut impl Write,
) -> Result<Line<'a>, Stop> {
    output.write_all(prompt.as_bytes())?;
    let line = lines.next(output);
    if line.is_err() && !prompt.is_empty() {
        writeln!(output)?;
        output.flush()?;
    }
    line
}

impl<'a> Line<'a> {
    fn echo(self) -> Cow<'a, str> {
        match self {
            Line::Text(text) => printable(text),
            Line::TooLong => "...".into(),
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.output.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
