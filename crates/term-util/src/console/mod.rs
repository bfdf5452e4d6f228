//! A dialogue in lines, on a terminal or over pipes.
//!
//! While a [`Console`] is open the terminal echoes nothing by itself. What is typed shows only
//! once it is read, and only as the prompt that reads it chooses.

mod editor;
mod piped;

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Stdin, Stdout, Write};
use std::sync::Arc;

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use crate::terminal::{self, Screen, Terminal};
use crate::{Line, Stop, printable, wrap};
use editor::{Echo, Editor};
use piped::PipedLines;

/// The mask has one length, since the length of a secret gives part of it away.
const MASK: &str = "****";

/// Emacs shows what is typed in its shell, unless the last line of output looks like this.
const PASSWORD_PROMPT: &str = "Password field for your answer: ";

/// Stdin and a buffered stdout. Reading flushes when it has to; flush once more at the end.
pub struct Console {
    output: BufWriter<Stdout>,
    source: Source,
    /// This is present when stdin or stdout is a terminal.
    terminal: Option<Arc<Terminal>>,
    shows_on_terminal: bool,
    can_clear: bool,
    echoes_piped_lines: bool,
}

enum Source {
    Typed(Editor),
    Piped(PipedLines<Stdin>),
}

impl Console {
    /// Open the console before starting any thread, so that every signal finds it.
    pub fn open() -> Result<Self, Stop> {
        let is_typed = io::stdin().is_terminal();
        let can_clear = terminal::understands_escapes(&io::stdout());
        let terminal = if is_typed || can_clear {
            Some(Arc::new(Terminal::borrow()?))
        } else {
            None
        };
        let source = match terminal.clone().filter(|_| is_typed) {
            Some(terminal) => Source::Typed(Editor::new(terminal)),
            None => Source::Piped(PipedLines::new(io::stdin())),
        };
        Ok(Self {
            output: BufWriter::with_capacity(64 << 10, io::stdout()),
            source,
            terminal,
            shows_on_terminal: io::stdout().is_terminal(),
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
        if let Source::Typed(editor) = &mut self.source {
            editor.completions = words;
        }
        self
    }

    /// Gives the screen's columns, if stdout is a terminal.
    pub fn width(&self) -> Option<usize> {
        self.shows_on_terminal.then(|| terminal::size().0.into())
    }

    /// A terminal gets lines that fit it. A pipe gets the text whole, since a script may be
    /// looking for it.
    pub fn write_paragraph(&mut self, text: &str) -> io::Result<()> {
        match self.width() {
            Some(columns) if !text.is_empty() => {
                wrap(text, columns).try_for_each(|line| writeln!(self, "{line}"))
            }
            _ => writeln!(self, "{text}"),
        }
    }

    /// Shows `prompt`, and reads the line that answers it.
    pub fn read_line(&mut self, prompt: &str) -> Result<Line<'_>, Stop> {
        let prompt = self.begin_prompt(prompt)?.last_row;
        match &mut self.source {
            Source::Typed(editor) => editor.read(prompt, Echo::Kept, &mut self.output),
            Source::Piped(lines) => {
                let line = read_piped(lines, prompt, &mut self.output)?;
                if self.echoes_piped_lines {
                    writeln!(self.output, "{}", line.echo())?;
                }
                Ok(line)
            }
        }
    }

    /// Reads a line that is kept out of the history, and erased once entered if it can be.
    pub fn read_secret(&mut self, prompt: &str, masked: bool) -> Result<Line<'_>, Stop> {
        let prompt = if self.must_mask() && terminal::is_emacs_shell() {
            self.write_paragraph(prompt.trim_end())?;
            PASSWORD_PROMPT
        } else {
            prompt
        };
        let prompt = self.begin_prompt(prompt)?;
        let output = &mut self.output;
        match &mut self.source {
            Source::Typed(editor) => {
                if !self.can_clear {
                    let line = editor.read(prompt.last_row, Echo::Hidden, output)?;
                    writeln!(output, "{MASK}")?;
                    return Ok(line);
                }
                let echo = if masked { Echo::Masked } else { Echo::Erased };
                let line = editor.read(prompt.last_row, echo, output)?;
                let erase_row = Clear(ClearType::CurrentLine);
                execute!(output, cursor::MoveToColumn(0), erase_row)?;
                for _ in 0..prompt.rows_above {
                    execute!(output, cursor::MoveUp(1), erase_row)?;
                }
                Ok(line)
            }
            Source::Piped(lines) => {
                let line = read_piped(lines, prompt.last_row, output)?;
                if self.echoes_piped_lines {
                    let echo = if masked { MASK.into() } else { line.echo() };
                    output.write_all(echo.as_bytes())?;
                }
                writeln!(output)?;
                Ok(line)
            }
        }
    }

    /// Whether stdout is a terminal that can be cleared.
    pub fn can_clear(&self) -> bool {
        self.can_clear
    }

    /// Whether a typed secret would stay in sight. [`Console::read_secret`] then always masks.
    pub fn must_mask(&self) -> bool {
        matches!(self.source, Source::Typed(_)) && !self.can_clear
    }

    /// Runs `dialogue` on a blank screen of which nothing stays, in the scrollback either.
    /// Where the screen cannot be cleared, it only runs it.
    ///
    /// Clearing alone will not do: terminals move what they clear to the scrollback, and
    /// purging that takes the user's history with it.
    pub fn in_private<T>(
        &mut self,
        dialogue: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let Some(terminal) = self.terminal.clone().filter(|_| self.can_clear) else {
            return dialogue(self);
        };
        self.output.flush()?;
        terminal.changes().switch_screen(Screen::Private)?;
        let result = dialogue(self);
        let flushed = self.output.flush();
        let left = terminal.changes().switch_screen(Screen::Shared);
        // Why the dialogue stopped says more than a failure to tidy up after it.
        let answer = result?;
        flushed.and(left)?;
        Ok(answer)
    }

    /// Starts at the top of a blank screen, if it can. What stood there goes to the scrollback.
    pub fn clear(&mut self) -> io::Result<()> {
        if self.can_clear {
            self.output
                .write_all(&b"\n".repeat(terminal::size().1.into()))?;
            execute!(self.output, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        }
        Ok(())
    }

    /// Writes all but the last row of a prompt that is too wide for the terminal.
    fn begin_prompt<'a>(&mut self, prompt: &'a str) -> io::Result<WrappedPrompt<'a>> {
        let mut rows_above = 0;
        let mut last_row = prompt;
        if let Some(columns) = self.width() {
            // A space and the cursor follow the last word.
            let mut rows: Vec<&str> = wrap(prompt, columns.saturating_sub(2)).collect();
            let last_words = rows.pop().unwrap_or_default();
            last_row = &prompt[prompt.rfind(last_words).unwrap_or(0)..];
            rows_above = rows.len();
            rows.iter().try_for_each(|row| writeln!(self, "{row}"))?;
        }
        Ok(WrappedPrompt {
            rows_above,
            last_row,
        })
    }
}

struct WrappedPrompt<'a> {
    rows_above: usize,
    last_row: &'a str,
}

fn read_piped<'a>(
    lines: &'a mut PipedLines<Stdin>,
    prompt: &str,
    output: &mut impl Write,
) -> Result<Line<'a>, Stop> {
    output.write_all(prompt.as_bytes())?;
    let line = lines.next(output);
    // Whatever is written next should not stand beside a prompt that got no answer.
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
            Line::TooLong | Line::Spoilt => "...".into(),
        }
    }
}

/// A game whose output fails ends before its player expects, who may have typed a secret ahead.
impl Drop for Console {
    fn drop(&mut self) {
        if let (Err(_), Some(terminal)) = (self.output.flush(), &self.terminal) {
            terminal.changes().drop_typed_ahead();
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
