//! The terminal as Unix has it.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::termios::SpecialCharacterIndices::{VMIN, VSUSP, VTIME};
use nix::sys::termios::{
    _POSIX_VDISABLE, FlushArg, InputFlags, LocalFlags, SetArg, Termios, tcdrain, tcflush,
    tcgetattr, tcsetattr,
};
use nix::unistd::{getpgrp, tcgetpgrp};

use super::Screen;

/// crossterm would also ask for every motion of the mouse. These ask for buttons and the wheel
/// alone, in the encoding that has no limit on the column.
pub(super) const REPORT_CLICKS: &str = "\x1b[?1000h\x1b[?1006h";
pub(super) const STOP_REPORTING_CLICKS: &str = "\x1b[?1006l\x1b[?1000l";

pub(super) struct InputMode(Termios);

impl InputMode {
    pub(super) fn current() -> io::Result<Self> {
        // Until then the mode is the one that the shell edits its own lines in.
        wait_for_foreground();
        Ok(Self(tcgetattr(io::stdin())?))
    }

    /// Keys come one by one and unechoed, and Ctrl-S does not freeze the screen.
    pub(super) fn for_keys(&self, _: Screen) -> Self {
        let mut mode = self.0.clone();
        mode.local_flags -= LocalFlags::ECHO | LocalFlags::ECHONL;
        mode.local_flags -= LocalFlags::ICANON | LocalFlags::IEXTEN;
        mode.input_flags -= InputFlags::ICRNL | InputFlags::INLCR | InputFlags::IGNCR;
        mode.input_flags -= InputFlags::IXON;
        // As a signal, Ctrl-C works while the program is busy. It must not discard output on the
        // way, which may be the erasing of a secret.
        let can_signal_us = tcgetpgrp(io::stdin()).is_ok();
        mode.local_flags.set(LocalFlags::ISIG, can_signal_us);
        mode.local_flags |= LocalFlags::NOFLSH;
        // Ctrl-Z is read as a key. As a signal it would stop a script around the program at once,
        // and the shell would have the terminal back before a secret could be erased.
        mode.control_chars[VSUSP as usize] = _POSIX_VDISABLE;
        mode.control_chars[VMIN as usize] = 1;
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

pub(super) fn drop_typed_ahead() {
    let _ = tcflush(io::stdin(), FlushArg::TCIFLUSH);
}
