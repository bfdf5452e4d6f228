use std::io::{self, IsTerminal, Write};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute, queue};

use crate::Stop;
use crate::terminal::{self, Terminal};

/// The whole screen and single keys, for as long as this lives.
pub struct FullScreen {
    terminal: Terminal,
    shown: Vec<String>,
}

/// What the person at a full screen did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenEvent {
    Key(KeyEvent),
    /// Text was pasted, on a screen that is [`FullScreen::reporting_pastes`].
    Paste(String),
    /// The screen has to be shown again, since its size changed or another program had it.
    Redraw,
}

impl FullScreen {
    /// Whether stdin and stdout are a terminal that can do this.
    pub fn is_available() -> bool {
        io::stdin().is_terminal() && terminal::understands_escapes(&io::stdout())
    }

    pub fn enter() -> Result<Self, Stop> {
        let mut screen = Self {
            terminal: Terminal::guard()?,
            shown: Vec::new(),
        };
        // crossterm starts to listen for resizes at its first poll.
        event::poll(std::time::Duration::ZERO).map_err(Stop::Input)?;
        screen.take_over()?;
        Ok(screen)
    }

    /// Asks the terminal to mark pasted text, which otherwise arrives as a run of keys.
    pub fn reporting_pastes(self) -> Result<Self, Stop> {
        self.terminal.mark_pastes()?;
        Ok(self)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let (columns, rows) = terminal::size();
        (columns.into(), rows.into())
    }

    /// Shows one string a row, each exactly as wide as the screen. Only rows that changed
    /// are sent, and nothing is erased first, so nothing flickers.
    pub fn show(&mut self, rows: Vec<String>) -> Result<(), Stop> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        for (number, row) in (0..=u16::MAX).zip(&rows) {
            if self.shown.get(usize::from(number)) != Some(row) {
                queue!(frame, cursor::MoveTo(0, number))?;
                frame.extend(row.as_bytes());
            }
        }
        queue!(frame, EndSynchronizedUpdate)?;
        self.shown = rows;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        Ok(stdout.flush()?)
    }

    /// Blocks until something happens. Ctrl-C and Ctrl-D come back as a [`Stop`].
    pub fn next_event(&mut self) -> Result<ScreenEvent, Stop> {
        loop {
            match event::read().map_err(Stop::Input)? {
                Event::Key(key) if key.is_release() => {}
                Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    match key.code {
                        KeyCode::Char('c') => return Err(Stop::Interrupted),
                        KeyCode::Char('d') => return Err(Stop::EndOfInput),
                        KeyCode::Char('z') => self.suspend()?,
                        KeyCode::Char('l') => self.shown.clear(),
                        _ => return Ok(ScreenEvent::Key(key)),
                    }
                    return Ok(ScreenEvent::Redraw);
                }
                Event::Key(key) => return Ok(ScreenEvent::Key(key)),
                Event::Paste(text) => return Ok(ScreenEvent::Paste(text)),
                Event::Resize(..) => {
                    self.shown.clear();
                    return Ok(ScreenEvent::Redraw);
                }
                _ => {}
            }
        }
    }

    /// Does as [`FullScreen::next_event`], for a program that wants keys alone. `None` asks for
    /// a redraw.
    pub fn next_key(&mut self) -> Result<Option<KeyEvent>, Stop> {
        match self.next_event()? {
            ScreenEvent::Key(key) => Ok(Some(key)),
            ScreenEvent::Paste(_) | ScreenEvent::Redraw => Ok(None),
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        disable_raw_mode()?;
        self.terminal.restore();
        terminal::suspend_process()?;
        self.take_over()
    }

    fn take_over(&mut self) -> io::Result<()> {
        self.shown.clear();
        enable_raw_mode()?;
        self.terminal.enter_alternate_screen()?;
        execute!(io::stdout(), cursor::Hide, Clear(ClearType::All))
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        // crossterm keeps its own note of raw mode; `Terminal` restores the rest.
        let _ = disable_raw_mode();
    }
}
