//! Gives the terminal back before a signal stops or ends the program.
//!
//! No handler is installed. The signals are blocked, and one thread waits for them. When one
//! comes, that thread undoes our changes and raises the signal again, unblocked, so that it does
//! exactly what it would have done: end the program, stop it, or nothing if the parent has it
//! ignored. If the program is still there afterwards, the thread takes the terminal again.

use std::io;
use std::os::unix::thread::JoinHandleExt;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use nix::sys::pthread::{Pthread, pthread_kill};
use nix::sys::signal::Signal::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use nix::sys::signal::{SigSet, SigmaskHow, killpg, raise};
use nix::sys::termios::{FlushArg, tcflush};
use nix::unistd::getpgrp;

use super::{Changes, lock, platform};

/// Watches for signals until it is dropped. Threads that were started before it are not covered.
pub(super) struct Watcher {
    thread: JoinHandle<()>,
    requests: Sender<Request>,
    original_mask: SigSet,
}

enum Request {
    /// The sender is dropped when the job goes on again.
    SuspendJob {
        _until_continued: Sender<()>,
    },
    Finish,
}

impl Watcher {
    pub(super) fn start(changes: Arc<Mutex<Changes>>) -> io::Result<Self> {
        // Held back for good, this signal leaves a file that grows too large as a plain error.
        SigSet::from(SIGXFSZ).thread_block()?;
        let original_mask = watched().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        let (requests, received) = mpsc::channel();
        let thread = thread::Builder::new()
            .spawn(move || watch(&changes, &received))
            .inspect_err(|_| _ = original_mask.thread_set_mask())?;
        Ok(Self {
            thread,
            requests,
            original_mask,
        })
    }

    /// The caller waits here rather than in a read. When `kill` wakes a stopped job to end it, a
    /// read from the background would stop it again first.
    pub(super) fn suspend_job(&self) {
        let (_until_continued, continued) = mpsc::channel();
        self.request(Request::SuspendJob { _until_continued });
        let _ = continued.recv();
    }

    /// The thread wakes for signals alone, and SIGCONT is the one that harms nothing.
    fn request(&self, request: Request) {
        if self.requests.send(request).is_ok() {
            let _ = pthread_kill(self.thread.as_pthread_t() as Pthread, SIGCONT);
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.request(Request::Finish);
        let _ = self.original_mask.thread_set_mask();
    }
}

fn watched() -> SigSet {
    SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])
}

/// Errors are dropped, since they mean that the terminal is gone.
fn watch(changes: &Mutex<Changes>, requests: &Receiver<Request>) {
    while let Ok(signal) = watched().wait() {
        let mut changes = lock(changes);
        if signal != SIGCONT {
            give_way(&changes, || _ = raise(signal));
        }
        let request = requests.try_recv();
        match request {
            Ok(Request::Finish) => return,
            Ok(Request::SuspendJob { .. }) => give_way(&changes, || _ = killpg(getpgrp(), SIGTSTP)),
            Err(_) => {}
        }
        let _ = changes.redo();
    }
}

/// Runs `act` with the terminal as it was found and no signal held back.
fn give_way(changes: &Changes, act: impl FnOnce()) {
    if !platform::is_in_background() {
        // What was typed ahead may be a secret, which the shell would read and show.
        let _ = tcflush(io::stdin(), FlushArg::TCIFLUSH);
    }
    changes.undo();
    let _ = watched().thread_unblock();
    act();
    platform::wait_for_foreground();
    let _ = watched().thread_block();
}
