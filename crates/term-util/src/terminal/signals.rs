//! Gives the terminal back before a signal stops or ends the program.
//!
//! The signals are blocked, and one thread waits for them. When one comes, that thread undoes our
//! changes and raises the signal again, unblocked, so that it does exactly what it would have done:
//! end the program, stop it, or nothing if the parent has it ignored. If the program is still there
//! afterwards, the thread takes the terminal again.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use nix::sys::signal::Signal::{
    self, SIGCHLD, SIGCONT, SIGINT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH, SIGXFSZ,
};
use nix::sys::signal::{SigSet, kill, killpg, raise};
use nix::unistd::{getpgrp, getpid};

use super::{Changes, is_emacs_shell, lock, platform};

/// The watching lasts as long as the program. Threads that were started before it are not covered.
pub(crate) struct Watcher {
    /// The thread sends a byte here when the screen has to be drawn again.
    pub(crate) redraws: UnixStream,
    shared: Arc<Shared>,
}

struct Shared {
    changes: Arc<Mutex<Changes>>,
    redraws: UnixStream,
    /// The next SIGTSTP is our own, and is to be passed on to the whole job.
    is_job_to_stop: AtomicBool,
}

impl Watcher {
    pub(super) fn start(changes: Arc<Mutex<Changes>>) -> io::Result<Self> {
        let (redraws, sender) = UnixStream::pair()?;
        redraws.set_nonblocking(true)?;
        sender.set_nonblocking(true)?;
        let shared = Arc::new(Shared {
            changes,
            redraws: sender,
            is_job_to_stop: AtomicBool::new(false),
        });
        let watcher = Self {
            redraws,
            shared: Arc::clone(&shared),
        };

        // macOS drops a signal that would be ignored before it can be waited for. Any handler stops that.
        for signal in [SIGWINCH, SIGCONT] {
            signal_hook::flag::register(signal as i32, Arc::default())?;
        }
        // Held back for good, this signal leaves a file that grows too large as a plain error.
        SigSet::from(SIGXFSZ).thread_block()?;
        watched().thread_block()?;
        let thread = thread::Builder::new().spawn(move || watch(&shared));
        // Where the system allows no second thread, signals still have to end the program.
        if thread.is_err() {
            watched().thread_unblock()?;
        }
        Ok(watcher)
    }

    /// Stops the whole job, once the terminal has been given back.
    pub(crate) fn stop_job(&self) {
        lock(&self.shared.changes).drop_typed_ahead();
        self.shared.is_job_to_stop.store(true, Ordering::SeqCst);
        let _ = kill(getpid(), SIGTSTP);
    }

    /// This is for a Ctrl-C that the terminal did not turn into its signal.
    pub(crate) fn interrupt_job(&self) {
        let _ = killpg(getpgrp(), SIGINT);
    }

    /// Whether the window changed, or another program had it, since this was last asked.
    pub(crate) fn take_redraw(&self) -> bool {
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
fn watch(shared: &Shared) {
    while let Ok(signal) = next_signal() {
        if signal != Some(SIGWINCH) {
            let changes = lock(&shared.changes);
            if signal != Some(SIGCONT) {
                let is_for_job =
                    signal == Some(SIGTSTP) && shared.is_job_to_stop.swap(false, Ordering::SeqCst);
                give_way(&changes, signal, is_for_job);
            }
            let _ = changes.redo();
        }
        // Emacs would take a prompt that is written again for a second question.
        if signal != Some(SIGWINCH) || !is_emacs_shell() {
            let _ = (&shared.redraws).write(&[0]);
        }
    }
    // If signals cannot be waited for, they still need a thread that lets them through.
    let _ = watched().thread_unblock();
    loop {
        thread::park();
    }
}

/// Lets the signal act, with the terminal as it was found.
fn give_way(changes: &Changes, signal: Option<Signal>, is_for_job: bool) {
    changes.drop_typed_ahead();
    changes.undo();
    if signal != Some(SIGTSTP) {
        changes.say_parting_words();
    }
    let _ = watched().thread_unblock();
    let _ = match signal {
        Some(signal) if is_for_job => killpg(getpgrp(), signal),
        Some(signal) => raise(signal),
        None => Ok(()),
    };
    platform::wait_for_foreground();
    let _ = watched().thread_block();
}

/// nix has no names for Linux's real-time signals, and cannot raise them. For one of those this
/// gives `None` and leaves it pending, so that it acts as soon as it is unblocked.
#[cfg(target_os = "linux")]
fn next_signal() -> nix::Result<Option<Signal>> {
    use std::os::fd::AsFd;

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
