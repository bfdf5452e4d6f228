//! Entries that the next person at the keyboard must not find.

use std::io::{self, Write};

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute, queue};
use unicode_width::UnicodeWidthStr;

use super::{Console, Input, Line, read_unedited};
use crate::Stop;
use crate::terminal::{self, Terminal};

/// Of one length, since the length of a secret gives part of it away.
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
        let Some(terminal) = self.terminal.as_ref().filter(|_| self.can_clear) else {
            return dialogue(self);
        };
        self.output.flush()?;
        terminal.enter_alternate_screen()?;
        queue!(self.output, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        let result = dialogue(self);
        // For terminals with no alternate screen; single rows go to no scrollback.
        for row in (0..terminal::size().1).rev() {
            queue!(
                self.output,
                cursor::MoveTo(0, row),
                Clear(ClearType::CurrentLine)
            )?;
        }
        self.output.flush()?;
        self.terminal.iter().for_each(Terminal::restore);
        result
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
        let line = match &mut self.input {
            Input::Edited(editor) => {
                output.flush()?;
                Line::Text(editor.read_secret(prompt, masked)?)
            }
            Input::Typed(lines) => {
                self.terminal.iter().try_for_each(Terminal::stop_echo)?;
                let line = read_unedited(lines, prompt, output);
                self.terminal.iter().for_each(Terminal::restore);
                let line = line?;
                writeln!(output, "{MASK}")?;
                return Ok(line);
            }
            Input::Piped(lines) => {
                let line = read_unedited(lines, prompt, output)?;
                let echo = if masked { MASK.into() } else { line.echo() };
                writeln!(
                    output,
                    "{}",
                    if self.echoes_piped_lines { &echo } else { "" }
                )?;
                return Ok(line);
            }
        };
        // Erased at once, before later lines can scroll it out of reach.
        let rows = (prompt.width() + line.echo().width()) / usize::from(terminal::size().0) + 1;
        let rows = u16::try_from(rows).unwrap_or(u16::MAX);
        execute!(
            output,
            cursor::MoveToPreviousLine(rows),
            Clear(ClearType::FromCursorDown)
        )?;
        Ok(line)
    }
}
