//! Borrows the terminal, and gives it back however the program ends or is stopped.
//!
//! Every change to the terminal is noted in one [`Changes`], which can undo them all and do them
//! again. A drop, a panic and a signal all go through it, so none of them can miss a change.

mod changes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, panic};

pub(crate) use changes::{Changes, Screen};
pub(crate) use platform::has_hung_up;

/// The terminal is borrowed for as long as this lives. A program makes one, before any thread.
pub(crate) struct Terminal {
    changes: Arc<Mutex<Changes>>,
    #[cfg(unix)]
    pub(crate) signals: signals::Watcher,
}

impl Terminal {
    pub(crate) fn borrow() -> io::Result<Self> {
        let changes = Arc::new(Mutex::new(Changes::new()));
        undo_before_panic_message(&changes);
        #[cfg(windows)]
        platform::undo_at_ctrl_c(Arc::clone(&changes));
        let terminal = Self {
            #[cfg(unix)]
            signals: signals::Watcher::start(Arc::clone(&changes))?,
            changes,
        };
        terminal.changes().take_keyboard()?;
        Ok(terminal)
    }

    /// No signal is acted on while this is held, so nothing is drawn after the terminal is given back.
    pub(crate) fn changes(&self) -> MutexGuard<'_, Changes> {
        lock(&self.changes)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.changes().undo_for_good();
    }
}

/// A panic leaves the record of changes true, so a poisoned lock is still good.
fn lock(changes: &Mutex<Changes>) -> MutexGuard<'_, Changes> {
    changes.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping comes too late for a panic, whose message would vanish with the alternate screen.
fn undo_before_panic_message(changes: &Arc<Mutex<Changes>>) {
    let changes = Arc::downgrade(changes);
    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Waiting for the lock would hang if the panicking thread held it.
        if let Some(changes) = changes.upgrade()
            && let Ok(mut changes) = changes.try_lock()
        {
            changes.undo_for_good();
        }
        print_message(panic);
    }));
}

pub(crate) fn understands_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && !is_dumb() && platform::enable_escapes()
}

fn is_dumb() -> bool {
    let name = env::var("TERM").unwrap_or_default().to_lowercase();
    name.starts_with("dumb") || name == "cons25" || name == "emacs"
}

/// Emacs's shell edits and shows each line by itself, and then sends it whole.
pub(crate) fn is_emacs_shell() -> bool {
    env::var_os("INSIDE_EMACS").is_some() && is_dumb()
}

/// Gives the terminal's columns, if `stream` is one.
pub fn terminal_width(stream: &impl IsTerminal) -> Option<usize> {
    stream.is_terminal().then(|| size().0.into())
}

/// Gives the columns and rows. A terminal that reports none, as a serial line does, counts as 80x24.
pub(crate) fn size() -> (u16, u16) {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns, rows),
        _ => (80, 24),
    }
}
