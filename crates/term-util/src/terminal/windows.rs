use std::io;

use crossterm_winapi::{ConsoleMode, Handle};

const ENABLE_ECHO_INPUT: u32 = 0x4;

pub(super) struct InputMode(u32);

impl InputMode {
    pub(super) fn current() -> io::Result<Self> {
        ConsoleMode::from(Handle::current_in_handle()?)
            .mode()
            .map(Self)
    }

    pub(super) fn without_echo(&self) -> Self {
        Self(self.0 & !ENABLE_ECHO_INPUT)
    }

    pub(super) fn apply(&self) -> io::Result<()> {
        ConsoleMode::from(Handle::current_in_handle()?).set_mode(self.0)
    }
}

pub(super) fn enable_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// Windows has no such signals.
pub(super) fn before_fatal_signal(_clean_up: impl FnOnce()) -> io::Result<()> {
    Ok(())
}

/// Windows has no job control.
pub(crate) fn suspend_process() -> io::Result<()> {
    Ok(())
}
