//! The terminal as Windows has it, without signals or job control.

use std::fs::File;
use std::io;

use crossterm_winapi::{ConsoleMode, Handle};

use super::Keyboard;

const ENABLE_PROCESSED_INPUT: u32 = 0x1;
const ENABLE_LINE_INPUT: u32 = 0x2;
const ENABLE_ECHO_INPUT: u32 = 0x4;

pub(super) struct InputMode(u32);

impl InputMode {
    pub(super) fn current() -> io::Result<Self> {
        ConsoleMode::from(Handle::input_handle()?).mode().map(Self)
    }

    pub(super) fn echoes(&self) -> bool {
        self.0 & ENABLE_ECHO_INPUT != 0
    }

    pub(super) fn for_keyboard(&self, keyboard: Keyboard) -> Self {
        let unwanted = match keyboard {
            Keyboard::Quiet => ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT,
            Keyboard::Raw => ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT,
        };
        Self(self.0 & !unwanted)
    }

    pub(super) fn apply(&self) -> io::Result<()> {
        ConsoleMode::from(Handle::input_handle()?).set_mode(self.0)
    }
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
