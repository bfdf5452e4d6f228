//! A dialogue in lines, on a terminal or over pipes.
//!
//! While a [`Console`] is open the terminal echoes nothing by itself. What is typed shows only
//! once it is read, and only as the prompt that reads it chooses.

mod editor;
mod piped;
mod plain_editor;
mod secret;
mod secret_row;
mod typing;

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Stdin, Stdout, Write};
use std::sync::Arc;

use crossterm::{cursor, execute};

use crate::terminal::{self, Keyboard, Terminal};
use crate::{Stop, printable};
use editor::Editor;
use piped::PipedLines;
use plain_editor::{Echo, PlainEditor};

/// No line of more bytes than this is kept.
const LONGEST_LINE: usize = 64 << 10;

/// Stdin and a buffered stdout. Reading flushes when it has to; flush once more at the end.
pub struct Console {
    output: BufWriter<Stdout>,
    input: Input,
    /// This is present when stdin or stdout is a terminal.
    terminal: Option<Arc<Terminal>>,
    can_clear: bool,
    echoes_piped_lines: bool,
}

enum Input {
    Edited(Box<Editor>),
    /// Someone is typing, but escape codes would go to a pipe or a dumb terminal.
    Typed(PlainEditor),
    Piped(PipedLines<Stdin>),
}

/// One entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// The text has no line ending, and bytes that were not UTF-8 have become U+FFFD.
    Text(&'a str),
    /// The line was over 64 KiB, and was dropped.
    TooLong,
}

impl Console {
    /// Open the console before starting any thread, so that every signal finds it.
    pub fn open() -> Result<Self, Stop> {
        let is_typed = io::stdin().is_terminal();
        let can_clear = terminal::understands_escapes(&io::stdout());
        let terminal = if is_typed || can_clear {
            Some(Arc::new(Terminal::borrow(Keyboard::Quiet)?))
        } else {
            None
        };
        let input = match terminal.clone().filter(|_| is_typed) {
            Some(terminal) if can_clear => Input::Edited(Box::new(Editor::new(terminal)?)),
            Some(terminal) => Input::Typed(PlainEditor::new(terminal)),
            None => Input::Piped(PipedLines::new(io::stdin())),
        };
        Ok(Self {
            output: BufWriter::with_capacity(64 << 10, io::stdout()),
            input,
            terminal,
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

    /// Gives the screen's columns, if stdout is a terminal.
    pub fn width(&self) -> Option<usize> {
        // A game that plays through pipes asks often, and should not pay for a system call.
        self.terminal.as_ref()?;
        terminal::terminal_width(self.output.get_ref())
    }

    /// Shows `prompt`, and reads the line that answers it.
    pub fn read_line(&mut self, prompt: &str) -> Result<Line<'_>, Stop> {
        let output = &mut self.output;
        match &mut self.input {
            Input::Edited(editor) => {
                output.flush()?;
                let line = editor.read(prompt);
                let has_ended = matches!(line, Err(Stop::EndOfInput));
                if prompt.is_empty() && has_ended && !terminal::has_hung_up() {
                    // The editor ends the line, though nothing stood on it.
                    execute!(output, cursor::MoveToPreviousLine(1))?;
                }
                line
            }
            Input::Typed(editor) => read_typed(editor, prompt, Echo::Shown, output),
            Input::Piped(lines) => {
                let line = read_piped(lines, prompt, output)?;
                if self.echoes_piped_lines {
                    writeln!(output, "{}", line.echo())?;
                }
                Ok(line)
            }
        }
    }
}

fn read_typed<'a>(
    editor: &'a mut PlainEditor,
    prompt: &str,
    echo: Echo,
    output: &mut impl Write,
) -> Result<Line<'a>, Stop> {
    match editor.read(prompt, echo, output) {
        Ok(line) => Ok(line),
        Err(_) if terminal::has_hung_up() => Err(Stop::EndOfInput),
        Err(stop) => end_unanswered(prompt, output).and(Err(stop)),
    }
}

fn read_piped<'a>(
    lines: &'a mut PipedLines<Stdin>,
    prompt: &str,
    output: &mut impl Write,
) -> Result<Line<'a>, Stop> {
    output.write_all(prompt.as_bytes())?;
    let line = lines.next(output);
    if line.is_err() {
        end_unanswered(prompt, output)?;
    }
    line
}

/// Whatever is written next should not stand beside a prompt that got no answer.
fn end_unanswered(prompt: &str, output: &mut impl Write) -> Result<(), Stop> {
    if !prompt.is_empty() {
        writeln!(output)?;
    }
    Ok(output.flush()?)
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

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.output.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
