use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, kill_current_process_group};
use rustix::termios::{LocalModes, OptionalActions, Termios, isatty, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

#[derive(Clone)]
pub(super) struct InputMode(Termios);

impl InputMode {
    pub(super) fn current() -> io::Result<Self> {
        Ok(Self(tcgetattr(io::stdin())?))
    }

    pub(super) fn without_echo(&self) -> Self {
        let mut mode = self.clone();
        mode.0
            .local_modes
            .remove(LocalModes::ECHO | LocalModes::ECHONL);
        mode
    }

    pub(super) fn apply(&self) -> io::Result<()> {
        Ok(tcsetattr(io::stdin(), OptionalActions::Now, &self.0)?)
    }
}

pub(super) fn enable_escapes() -> bool {
    true
}

/// Runs `clean_up`, then lets the signal end the process as it would have.
pub(super) fn before_fatal_signal(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            clean_up();
            let _ = emulate_default_handler(signal);
        }
    })?;
    if isatty(io::stdin()) {
        thread::Builder::new().spawn(raise_hang_up_when_terminal_closes)?;
    }
    Ok(())
}

/// The kernel tells only the session's leader of a hang-up. If that does not pass it on,
/// crossterm polls the dead terminal at full speed for ever.
fn raise_hang_up_when_terminal_closes() {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    if retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().contains(PollFlags::HUP)
    {
        let _ = raise(SIGHUP);
    }
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it is continued.
pub(crate) fn suspend_process() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}
