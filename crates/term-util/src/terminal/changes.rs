//! The record of what has been done to the terminal.

use std::fs::File;
use std::io::{self, Write};

use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

use super::platform::{self, InputMode};

const MARK_PASTES: &str = "\x1b[?2004h";
const STOP_MARKING_PASTES: &str = "\x1b[?2004l";

/// Where the program draws.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Screen {
    /// Lines scroll up among the shell's.
    Shared,
    /// Lines go to a screen of which nothing stays.
    Private,
    /// A picture fills a screen of which nothing stays. The mouse is reported, since its wheel
    /// would otherwise arrive as arrow keys.
    Full,
}

pub(crate) struct Changes {
    /// There is none if stdin is not a terminal.
    original_mode: Option<InputMode>,
    /// This is the terminal that is typed at, which need not be stdout.
    echo: Option<File>,
    screen: Screen,
    marks_pastes: bool,
    pub(crate) parting_words: String,
}

impl Changes {
    pub(super) fn new() -> Self {
        let original_mode = InputMode::current().ok();
        Self {
            echo: original_mode.as_ref().and_then(|_| platform::open_echo()),
            original_mode,
            screen: Screen::Shared,
            marks_pastes: false,
            parting_words: String::new(),
        }
    }

    pub(super) fn take_keyboard(&self) -> io::Result<()> {
        match &self.original_mode {
            Some(mode) => mode.for_keys(self.screen).apply(),
            None => Ok(()),
        }
    }

    pub(crate) fn switch_screen(&mut self, screen: Screen) -> io::Result<()> {
        self.leave_screen()?;
        self.screen = screen;
        self.redo()
    }

    pub(crate) fn mark_pastes(&mut self) -> io::Result<()> {
        self.marks_pastes = true;
        self.draw(MARK_PASTES.as_bytes())
    }

    pub(super) fn say_parting_words(&self) {
        if !self.parting_words.is_empty() {
            // With the terminal gone there is nobody left to tell.
            let _ = self.draw(self.parting_words.as_bytes());
        }
    }

    /// Sends all of `bytes` to stdout at once.
    pub(crate) fn draw(&self, bytes: &[u8]) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes)?;
        stdout.flush()
    }

    /// Shows `text` to the person typing.
    pub(crate) fn echo(&self, text: &str) -> io::Result<()> {
        match self.echo.as_ref() {
            Some(mut echo) => echo.write_all(text.as_bytes()),
            None => Ok(()),
        }
    }

    /// What was typed ahead may be a secret, which the shell would read and show.
    pub(crate) fn drop_typed_ahead(&self) {
        if self.original_mode.is_some() && !platform::is_in_background() {
            platform::drop_typed_ahead();
        }
    }

    /// Errors are dropped, since they mean that the terminal is gone.
    pub(super) fn undo(&self) {
        let _ = self.leave_screen();
        if let Some(mode) = &self.original_mode
            && !platform::is_in_background()
        {
            let _ = mode.apply();
        }
    }

    /// Undoes the changes and forgets them, so that a late signal finds nothing to do again.
    pub(super) fn undo_for_good(&mut self) {
        self.undo();
        self.say_parting_words();
        self.parting_words.clear();
        self.original_mode = None;
        self.screen = Screen::Shared;
    }

    /// Makes the changes, or makes them again.
    pub(super) fn redo(&self) -> io::Result<()> {
        self.take_keyboard()?;
        self.enter_screen()
    }

    fn enter_screen(&self) -> io::Result<()> {
        if self.screen == Screen::Shared {
            return Ok(());
        }
        let mut codes = Vec::new();
        queue!(codes, EnterAlternateScreen)?;
        queue!(codes, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        if self.screen == Screen::Full {
            // A row that the terminal finds wider than we do must not spill into the next.
            queue!(codes, cursor::Hide, DisableLineWrap)?;
            codes.extend(platform::REPORT_CLICKS.as_bytes());
        }
        if self.marks_pastes {
            codes.extend(MARK_PASTES.as_bytes());
        }
        self.draw(&codes)
    }

    fn leave_screen(&self) -> io::Result<()> {
        if self.screen == Screen::Shared {
            return Ok(());
        }
        let mut codes = Vec::new();
        if self.screen == Screen::Full {
            codes.extend(platform::STOP_REPORTING_CLICKS.as_bytes());
        }
        if self.marks_pastes {
            codes.extend(STOP_MARKING_PASTES.as_bytes());
        }
        // Not every terminal has an alternate screen. Rows are erased one at a time, because a
        // screen that is cleared whole is moved to the scrollback.
        for row in (0..super::size().1).rev() {
            queue!(codes, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        }
        queue!(codes, EnableLineWrap, LeaveAlternateScreen, cursor::Show)?;
        self.draw(&codes)
    }
}
