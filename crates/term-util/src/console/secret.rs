//! Entries that the next person at the keyboard must not find.

use std::io::{self, Write};

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use super::editor::Editor;
use super::{Console, Echo, Input, Line, read_piped, read_typed};
use crate::terminal::{self, Screen};
use crate::{Stop, wrap};

/// The mask has one length, since the length of a secret gives part of it away.
const MASK: &str = "****";

impl Console {
    /// Whether stdout is a terminal that can be cleared.
    pub fn can_clear(&self) -> bool {
        self.can_clear
    }

    /// Whether a typed secret would stay in sight. [`Console::read_secret`] then always masks.
    pub fn must_mask(&self) -> bool {
        matches!(self.input, Input::Typed(_))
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

    /// Reads a line that is kept out of the history, and erased once entered if it can be.
    pub fn read_secret(&mut self, prompt: &str, masked: bool) -> Result<Line<'_>, Stop> {
        let output = &mut self.output;
        match &mut self.input {
            Input::Edited(editor) => read_and_erase(editor, prompt, masked, output),
            Input::Typed(editor) => {
                let line = read_typed(editor, prompt, Echo::Hidden, output)?;
                writeln!(output, "{MASK}")?;
                Ok(line)
            }
            Input::Piped(lines) => {
                let line = read_piped(lines, prompt, output)?;
                if self.echoes_piped_lines {
                    let echo = if masked { MASK.into() } else { line.echo() };
                    output.write_all(echo.as_bytes())?;
                }
                writeln!(output)?;
                Ok(line)
            }
        }
    }
}

fn read_and_erase<'a>(
    editor: &'a mut Editor,
    prompt: &str,
    masked: bool,
    output: &mut impl Write,
) -> Result<Line<'a>, Stop> {
    // The secret shares a single row with the end of the prompt.
    let columns = usize::from(terminal::size().0).saturating_sub(2);
    let mut rows: Vec<&str> = wrap(prompt, columns).collect();
    let space_after = &prompt[prompt.trim_end().len()..];
    let last_row = format!("{}{space_after}", rows.pop().unwrap_or_default());
    for row in &rows {
        writeln!(output, "{row}")?;
    }
    output.flush()?;

    let line = editor.read_secret(&last_row, masked)?;
    for _ in 0..=rows.len() {
        execute!(
            output,
            cursor::MoveToPreviousLine(1),
            Clear(ClearType::CurrentLine)
        )?;
    }
    Ok(line)
}
