//! The whole screen and single keys.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};

use crate::Stop;
use crate::terminal::{self, Keyboard, Screen, Terminal};

/// A terminal that has closed is noticed within this time.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);
/// With no time at all, crossterm's poll would not look even at what it has already read.
const GLANCE: Duration = Duration::from_millis(1);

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

    /// Enter it before starting any thread, so that every signal finds it.
    pub fn enter() -> Result<Self, Stop> {
        let terminal = Terminal::borrow(Keyboard::Raw)?;
        // crossterm starts to listen for resizes at its first poll.
        event::poll(Duration::ZERO).map_err(Stop::Input)?;
        terminal.changes().switch_screen(Screen::Full)?;
        Ok(Self {
            terminal,
            shown: Vec::new(),
        })
    }

    /// Asks the terminal to mark pasted text, which otherwise arrives as a run of keys.
    pub fn reporting_pastes(self) -> Result<Self, Stop> {
        self.terminal.changes().mark_pastes()?;
        Ok(self)
    }

    /// Gives the columns and rows.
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
                // Erasing the end also clears up after a terminal that drew an emoji narrow.
                let text = row.trim_end_matches(' ');
                frame.extend(text.as_bytes());
                if text.len() < row.len() {
                    queue!(frame, Clear(ClearType::UntilNewLine))?;
                }
            }
        }
        queue!(frame, EndSynchronizedUpdate)?;
        self.shown = rows;
        Ok(self.terminal.changes().draw(&frame)?)
    }

    /// Blocks until something happens. Ctrl-C and Ctrl-D come back as a [`Stop`].
    pub fn next_event(&mut self) -> Result<ScreenEvent, Stop> {
        loop {
            if let Some(event) = self.interpret(read_event()?)? {
                return Ok(event);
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

    /// Gives a key that has already arrived, so that a run of keys need be drawn only once.
    /// `None` means that it is time to draw.
    pub fn waiting_key(&mut self) -> Result<Option<KeyEvent>, Stop> {
        // A failure is left for the next blocking read, which can tell whether it is a hang-up.
        while event::poll(GLANCE).unwrap_or(false) {
            match self.interpret(read_event()?)? {
                Some(ScreenEvent::Key(key)) => return Ok(Some(key)),
                Some(ScreenEvent::Paste(_) | ScreenEvent::Redraw) => break,
                None => {}
            }
        }
        Ok(None)
    }

    /// Gives `None` for an event that the program need not hear of.
    fn interpret(&mut self, event: Event) -> Result<Option<ScreenEvent>, Stop> {
        Ok(match event {
            Event::Key(key) if key.is_release() => None,
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
                KeyCode::Char('c') => return Err(Stop::Interrupted),
                KeyCode::Char('d') => return Err(Stop::EndOfInput),
                KeyCode::Char('z') => {
                    self.terminal.suspend();
                    None
                }
                KeyCode::Char('l') => Some(self.start_afresh()),
                _ => Some(ScreenEvent::Key(key)),
            },
            Event::Key(key) => Some(ScreenEvent::Key(key)),
            Event::Paste(text) => Some(ScreenEvent::Paste(text)),
            Event::Resize(..) => Some(self.start_afresh()),
            _ => None,
        })
    }

    fn start_afresh(&mut self) -> ScreenEvent {
        self.shown.clear();
        ScreenEvent::Redraw
    }
}

/// A closed terminal need not end the program by a signal, and crossterm would poll it for ever.
fn read_event() -> Result<Event, Stop> {
    loop {
        match event::poll(HANG_UP_CHECK) {
            Ok(true) => return event::read().map_err(Stop::Input),
            _ if terminal::has_hung_up() => return Err(Stop::EndOfInput),
            Ok(false) => {}
            Err(error) => return Err(Stop::Input(error)),
        }
    }
}
