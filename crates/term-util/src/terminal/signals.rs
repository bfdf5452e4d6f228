//! Gives the terminal back before a signal stops or ends the program.
//!
//! No handler is installed. The signals are blocked, and one thread waits for them. When one
//! comes, that thread undoes our changes and raises the signal again, unblocked, so that it does
//! exactly what it would have done: end the program, stop it, or nothing if the parent has it
//! ignored. If the program is still there afterwards, the thread takes the terminal again.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::thread;

use nix::sys::signal::Signal::{
    self, SIGCHLD, SIGCONT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH, SIGXFSZ,
};
use nix::sys::signal::{SigSet, raise};

use super::{Changes, lock, platform};

/// The watching lasts as long as the program. Threads that were started before it are not covered.
pub(super) struct Watcher {
    /// The thread sends a byte here when the screen has to be drawn again.
    redraws: UnixStream,
    sender: Arc<UnixStream>,
}

impl Watcher {
    pub(super) fn start(changes: Arc<Mutex<Changes>>) -> io::Result<Self> {
        let (redraws, sender) = UnixStream::pair()?;
        redraws.set_nonblocking(true)?;
        sender.set_nonblocking(true)?;
        let sender = Arc::new(sender);
        let watcher = Self { redraws, sender };

        // Held back for good, this signal leaves a file that grows too large as a plain error.
        SigSet::from(SIGXFSZ).thread_block()?;
        watched().thread_block()?;
        let sender = Arc::clone(&watcher.sender);
        let thread = thread::Builder::new().spawn(move || watch(&changes, &sender));
        // Where the system allows no second thread, signals still have to end the program.
        if thread.is_err() {
            watched().thread_unblock()?;
        }
        Ok(watcher)
    }

    pub(super) fn redraws(&self) -> BorrowedFd<'_> {
        self.redraws.as_fd()
    }

    pub(super) fn take_redraw(&self) -> bool {
        (&self.redraws).read(&mut [0; 1024]).is_ok()
    }
}

/// Every signal but those that do nothing, and the two that keep a background job off the terminal.
fn watched() -> SigSet {
    let mut signals = SigSet::all();
    for signal in [SIGCHLD, SIGURG, SIGPIPE, SIGXFSZ, SIGTTIN, SIGTTOU] {
        signals.remove(signal);
    }
    signals
}

/// Errors in the loop are dropped, since they mean that the terminal is gone.
fn watch(changes: &Mutex<Changes>, mut redraws: &UnixStream) {
    while let Ok(signal) = next_signal() {
        if signal != Some(SIGWINCH) {
            let changes = lock(changes);
            if signal != Some(SIGCONT) {
                give_way(&changes, signal);
            }
            let _ = changes.redo();
        }
        let _ = redraws.write(&[0]);
    }
    // If signals cannot be waited for, they still need a thread that lets them through.
    let _ = watched().thread_unblock();
    loop {
        thread::park();
    }
}

/// Lets the signal act, with the terminal as it was found.
fn give_way(changes: &Changes, signal: Option<Signal>) {
    changes.drop_typed_ahead();
    changes.undo();
    if signal != Some(SIGTSTP) {
        changes.say_parting_words();
    }
    let _ = watched().thread_unblock();
    if let Some(signal) = signal {
        let _ = raise(signal);
    }
    platform::wait_for_foreground();
    let _ = watched().thread_block();
}

/// nix has no names for Linux's real-time signals, and cannot raise them. For one of those this
/// gives `None` and leaves it pending, so that it acts as soon as it is unblocked.
#[cfg(target_os = "linux")]
fn next_signal() -> nix::Result<Option<Signal>> {
    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
    use nix::sys::signalfd::{SfdFlags, SignalFd};

    let pending = SignalFd::with_flags(&watched(), SfdFlags::SFD_NONBLOCK)?;
    let mut readable = [PollFd::new(pending.as_fd(), PollFlags::POLLIN)];
    poll(&mut readable, PollTimeout::NONE)?;
    pending.set_mask(&watched().iter().collect())?;
    let number = pending.read_signal()?.map(|named| named.ssi_signo as i32);
    number.map(Signal::try_from).transpose()
}

#[cfg(not(target_os = "linux"))]
fn next_signal() -> nix::Result<Option<Signal>> {
    watched().iter().collect::<SigSet>().wait().map(Some)
}
