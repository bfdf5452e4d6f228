//! The whole screen, with single keys and the mouse.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};

use crate::input::InputReader;
use crate::terminal::{self, Screen, Terminal};
use crate::{Input, Key, Point, Stop};

/// The whole screen and single keys, for as long as this lives.
pub struct FullScreen {
    terminal: Terminal,
    reader: InputReader,
    shown: Vec<String>,
}

impl FullScreen {
    /// Whether stdin and stdout are a terminal that can do this.
    pub fn is_available() -> bool {
        io::stdin().is_terminal() && terminal::understands_escapes(&io::stdout())
    }

    /// Enter it before starting any thread, so that every signal finds it.
    pub fn enter() -> Result<Self, Stop> {
        let terminal = Terminal::borrow()?;
        terminal.changes().switch_screen(Screen::Full)?;
        Ok(Self {
            terminal,
            reader: InputReader::default(),
            shown: Vec::new(),
        })
    }

    /// Asks the terminal to mark pasted text, which otherwise arrives as a run of keys.
    pub fn reporting_pastes(self) -> Result<Self, Stop> {
        self.terminal.changes().mark_pastes()?;
        Ok(self)
    }

    /// Sets what is left on the terminal once this screen has gone, even if Ctrl-C ends the program.
    pub fn leave_behind(&self, text: String) {
        self.terminal.changes().parting_words = text;
    }

    /// Gives the columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let (columns, rows) = terminal::size();
        (columns.into(), rows.into())
    }

    /// Shows one string a row, each exactly as wide as the screen. Only rows that changed
    /// are sent, and nothing is erased first, so nothing flickers.
    ///
    /// The terminal's cursor rests on `focus`, for a screen reader or a magnifier to follow.
    pub fn show(&mut self, rows: Vec<String>, focus: Option<Point>) -> Result<(), Stop> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate, cursor::Hide)?;
        for (number, row) in (0..=u16::MAX).zip(&rows) {
            if self.shown.get(usize::from(number)) != Some(row) {
                queue!(frame, cursor::MoveTo(0, number))?;
                // Erasing the end also clears up after a terminal that drew an emoji narrow.
                let text = row.trim_end_matches(' ');
                frame.extend(text.as_bytes());
                if text.len() < row.len() {
                    queue!(frame, Clear(ClearType::UntilNewLine))?;
                }
            }
        }
        if let Some(focus) = focus
            && let (Ok(column), Ok(row)) = (focus.x.try_into(), focus.y.try_into())
        {
            queue!(frame, cursor::MoveTo(column, row), cursor::Show)?;
        }
        queue!(frame, EndSynchronizedUpdate)?;
        self.shown = rows;
        match self.terminal.changes().draw(&frame) {
            Err(_) if terminal::has_hung_up() => Err(Stop::EndOfInput),
            drawn => Ok(drawn?),
        }
    }

    /// Waits until something happens, or gives `None` when `patience` runs out. A patience of
    /// zero gives what has already arrived. Ctrl-D comes back as a [`Stop`].
    pub fn next_input(&mut self, patience: Option<Duration>) -> Result<Option<Input>, Stop> {
        let input = match self.reader.next(&self.terminal, patience)? {
            Some(Input::Key(Key::Ctrl('d'))) => return Err(Stop::EndOfInput),
            Some(Input::Key(Key::Ctrl('l'))) => Some(Input::Redraw),
            input => input,
        };
        if input == Some(Input::Redraw) {
            self.shown.clear();
        }
        Ok(input)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        self.reader.wait_for_release(&self.terminal);
    }
}
