//! The terminal as Unix has it.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::signal::{Signal, raise};
use nix::sys::termios::SpecialCharacterIndices::{VMIN, VTIME};
use nix::sys::termios::{InputFlags, LocalFlags, SetArg, Termios, tcdrain, tcgetattr, tcsetattr};
use nix::unistd::{getpgrp, tcgetpgrp};

use super::Keyboard;

pub(super) struct InputMode(Termios);

impl InputMode {
    pub(super) fn current() -> io::Result<Self> {
        // Until then the mode is the one that the shell edits its own lines in.
        wait_for_foreground();
        Ok(Self(tcgetattr(io::stdin())?))
    }

    pub(super) fn echoes(&self) -> bool {
        self.0.local_flags.contains(LocalFlags::ECHO)
    }

    pub(super) fn for_keyboard(&self, keyboard: Keyboard) -> Self {
        let mut mode = self.0.clone();
        mode.local_flags -= LocalFlags::ECHO | LocalFlags::ECHONL | LocalFlags::ICANON;
        mode.input_flags -= InputFlags::ICRNL | InputFlags::INLCR | InputFlags::IGNCR;
        if let Keyboard::Raw = keyboard {
            mode.local_flags -= LocalFlags::ISIG | LocalFlags::IEXTEN;
            mode.input_flags -= InputFlags::IXON;
        }
        // A read never waits. After a sequence that it does not know, crossterm reads on, and
        // would notice neither a resize nor its time-out until the next key.
        mode.control_chars[VMIN as usize] = 0;
        mode.control_chars[VTIME as usize] = 0;
        Self(mode)
    }

    pub(super) fn apply(&self) -> io::Result<()> {
        Ok(tcsetattr(io::stdin(), SetArg::TCSANOW, &self.0)?)
    }
}

/// Stdin can be written to, unless the shell opened it with `<`.
pub(super) fn open_echo() -> Option<File> {
    let stdin = io::stdin();
    let flags = OFlag::from_bits_truncate(fcntl(&stdin, FcntlArg::F_GETFL).ok()?);
    if flags.contains(OFlag::O_RDWR) {
        stdin.as_fd().try_clone_to_owned().ok().map(File::from)
    } else {
        File::options().write(true).open("/dev/tty").ok()
    }
}

pub(super) fn enable_escapes() -> bool {
    true
}

/// Whether the terminal that stdin was has closed.
pub(crate) fn has_hung_up() -> bool {
    tcgetattr(io::stdin()).is_err()
}

/// Whether the shell has the terminal now, so that its mode is not ours to set.
pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// The kernel stops a background job that makes this call, until it is brought forward.
pub(super) fn wait_for_foreground() {
    if is_in_background() {
        let _ = tcdrain(io::stdin());
    }
}

/// crossterm reports this signal as a resize, after which a full screen is drawn anew.
pub(super) fn ask_for_redraw() -> io::Result<()> {
    Ok(raise(Signal::SIGWINCH)?)
}
