//! Changes to the terminal's state, and their undoing on every way out of the program.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

pub(crate) use platform::suspend_process;

/// Restores the terminal when dropped, on a panic and on a fatal signal.
pub(crate) struct Terminal(Arc<Changes>);

struct Changes {
    original_mode: Option<platform::InputMode>,
    on_alternate_screen: AtomicBool,
}

impl Terminal {
    pub(crate) fn guard() -> io::Result<Self> {
        let changes = Arc::new(Changes {
            original_mode: platform::InputMode::current().ok(),
            on_alternate_screen: AtomicBool::new(false),
        });
        // Dropping comes too late for a panic: its message would vanish with the alternate screen.
        let (for_panic, print_message) = (Arc::downgrade(&changes), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            for_panic.upgrade().inspect(|changes| changes.undo());
            print_message(panic);
        }));
        let for_signal = Arc::downgrade(&changes);
        platform::before_fatal_signal(move || {
            for_signal.upgrade().inspect(|changes| changes.undo());
        })?;
        Ok(Self(changes))
    }

    pub(crate) fn enter_alternate_screen(&self) -> io::Result<()> {
        self.0.on_alternate_screen.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)
    }

    pub(crate) fn mark_pastes(&self) -> io::Result<()> {
        execute!(io::stdout(), crossterm::event::EnableBracketedPaste)
    }

    pub(crate) fn stop_echo(&self) -> io::Result<()> {
        self.0
            .original_mode
            .as_ref()
            .map_or(Ok(()), |mode| mode.without_echo().apply())
    }

    pub(crate) fn restore(&self) {
        self.0.undo();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.restore();
    }
}

impl Changes {
    /// Errors are dropped: they mean that the terminal is gone.
    fn undo(&self) {
        if let Some(mode) = &self.original_mode {
            let _ = mode.apply();
        }
        if self.on_alternate_screen.swap(false, Ordering::SeqCst) {
            // Locked, so that a frame that is being written ends first.
            let _ = execute!(
                io::stdout().lock(),
                crossterm::event::DisableBracketedPaste,
                LeaveAlternateScreen,
                cursor::Show
            );
        }
    }
}

pub(crate) fn understands_escapes(stream: &impl IsTerminal) -> bool {
    // The terminals on which rustyline does no editing.
    let is_dumb = |name: String| ["dumb", "cons25", "emacs"].contains(&&*name.to_lowercase());
    stream.is_terminal() && !env::var("TERM").is_ok_and(is_dumb) && platform::enable_escapes()
}

/// Columns and rows. A terminal that reports none, as a serial line does, counts as 80x24.
pub(crate) fn size() -> (u16, u16) {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns, rows),
        _ => (80, 24),
    }
}
