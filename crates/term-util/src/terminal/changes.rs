//! The record of what has been done to the terminal.

use std::fs::File;
use std::io::{self, Write};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    enable_raw_mode,
};
use crossterm::{cursor, queue};

use super::platform::{self, InputMode};

/// How keys reach the program. Either way they come one by one, and the terminal echoes none.
#[derive(Clone, Copy)]
pub(crate) enum Keyboard {
    /// The terminal still turns Ctrl-C and Ctrl-Z into signals.
    Quiet,
    /// Every key is the program's.
    Raw,
}

/// Where the program draws.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Screen {
    /// Lines scroll up among the shell's.
    Shared,
    /// Lines go to a screen of which nothing stays.
    Private,
    /// A picture fills a screen of which nothing stays.
    Full,
}

/// What a terminal tells a full screen only on request.
#[derive(Clone, Copy)]
pub(crate) enum Report {
    Pastes,
    Mouse,
}

impl Report {
    fn begin(self, codes: &mut impl Write) -> io::Result<()> {
        match self {
            Report::Pastes => queue!(codes, EnableBracketedPaste),
            Report::Mouse => queue!(codes, EnableMouseCapture),
        }
    }

    fn end(self, codes: &mut impl Write) -> io::Result<()> {
        match self {
            Report::Pastes => queue!(codes, DisableBracketedPaste),
            Report::Mouse => queue!(codes, DisableMouseCapture),
        }
    }
}

pub(crate) struct Changes {
    /// There is none if stdin is not a terminal.
    original_mode: Option<InputMode>,
    /// This is the terminal that is typed at, which need not be stdout.
    echo: Option<File>,
    keyboard: Keyboard,
    screen: Screen,
    reports: Vec<Report>,
    /// The prompt and entry under the cursor are shown again when a stopped program goes on.
    current_line: String,
}

impl Changes {
    pub(super) fn new(keyboard: Keyboard) -> Self {
        let original_mode = InputMode::current().ok();
        Self {
            echo: original_mode.as_ref().and_then(|_| platform::open_echo()),
            original_mode,
            keyboard,
            screen: Screen::Shared,
            reports: Vec::new(),
            current_line: String::new(),
        }
    }

    pub(super) fn take_keyboard(&mut self) -> io::Result<()> {
        if self.original_mode.is_some() {
            // crossterm tells a line feed from Enter only once it has set a raw mode itself.
            // Ours replaces that at once, and the original is ours to put back.
            enable_raw_mode()?;
        }
        self.set_keyboard(self.keyboard)
    }

    pub(crate) fn set_keyboard(&mut self, keyboard: Keyboard) -> io::Result<()> {
        self.keyboard = keyboard;
        match &self.original_mode {
            Some(mode) => mode.for_keyboard(self.keyboard).apply(),
            None => Ok(()),
        }
    }

    pub(crate) fn switch_screen(&mut self, screen: Screen) -> io::Result<()> {
        self.leave_screen()?;
        self.screen = screen;
        self.enter_screen()
    }

    pub(crate) fn ask_for(&mut self, report: Report) -> io::Result<()> {
        self.reports.push(report);
        report.begin(&mut io::stdout())?;
        io::stdout().flush()
    }

    pub(crate) fn set_current_line(&mut self, line: String) {
        self.current_line = line;
    }

    /// Sends all of `bytes` to stdout at once.
    pub(crate) fn draw(&self, bytes: &[u8]) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes)?;
        stdout.flush()
    }

    /// Shows `text` to the person typing. A terminal that came with its echo off is left alone,
    /// because something else, such as Emacs, does the echoing there.
    pub(crate) fn echo(&mut self, text: &str) -> io::Result<()> {
        match (&self.original_mode, &mut self.echo) {
            (Some(mode), Some(echo)) if mode.echoes() => echo.write_all(text.as_bytes()),
            _ => Ok(()),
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
        self.original_mode = None;
        self.screen = Screen::Shared;
    }

    /// Makes the changes again, and brings back what the user was looking at.
    #[cfg(unix)]
    pub(super) fn redo(&mut self) -> io::Result<()> {
        self.set_keyboard(self.keyboard)?;
        self.enter_screen()?;
        if self.screen == Screen::Full {
            return platform::ask_for_redraw();
        }
        self.echo(&format!("\r{}", self.current_line))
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
        }
        for report in &self.reports {
            report.begin(&mut codes)?;
        }
        self.draw(&codes)
    }

    fn leave_screen(&self) -> io::Result<()> {
        if self.screen == Screen::Shared {
            return Ok(());
        }
        let mut codes = Vec::new();
        for report in &self.reports {
            report.end(&mut codes)?;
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
