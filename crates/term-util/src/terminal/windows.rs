//! The terminal as Windows has it, without signals or job control.

use std::fs::File;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, process};

use crossterm::event;
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Changes, Screen, lock};

const ENABLE_PROCESSED_INPUT: u32 = 0x1;
const ENABLE_LINE_INPUT: u32 = 0x2;
const ENABLE_ECHO_INPUT: u32 = 0x4;
const ENABLE_WINDOW_INPUT: u32 = 0x8;
const ENABLE_MOUSE_INPUT: u32 = 0x10;
const ENABLE_EXTENDED_FLAGS: u32 = 0x80;

/// The mouse is asked for by the input mode.
pub(super) const REPORT_CLICKS: &str = "";
pub(super) const STOP_REPORTING_CLICKS: &str = "";

/// Unix shells give this code to a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub(super) struct InputMode(u32);

impl InputMode {
    pub(super) fn current() -> io::Result<Self> {
        ConsoleMode::from(Handle::input_handle()?).mode().map(Self)
    }

    /// Keys come one by one and unechoed. A full screen also takes the mouse from the console,
    /// which would select text with it.
    pub(super) fn for_keys(&self, screen: Screen) -> Self {
        let mode = match screen {
            Screen::Shared | Screen::Private => self.0 & !(ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT),
            Screen::Full => ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS,
        };
        Self(mode | ENABLE_PROCESSED_INPUT)
    }

    pub(super) fn apply(&self) -> io::Result<()> {
        ConsoleMode::from(Handle::input_handle()?).set_mode(self.0)
    }
}

/// Without the handler Ctrl-C still ends the program, so a failure to set it is no error.
pub(super) fn undo_at_ctrl_c(changes: Arc<Mutex<Changes>>) {
    let _ = ctrlc::set_handler(move || {
        let mut changes = lock(&changes);
        changes.undo_for_good();
        process::exit(INTERRUPTED);
    });
}

pub(super) fn open_echo() -> Option<File> {
    File::options().write(true).open("CONOUT$").ok()
}

pub(super) fn enable_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// Windows ends a program whose console closes.
pub(crate) fn has_hung_up() -> bool {
    false
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(super) fn drop_typed_ahead() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}
