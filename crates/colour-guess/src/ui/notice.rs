//! A line on the terminal that says what is taking so long.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use term_util::{cut, terminal_width};

/// The notice appears after this long, and is brought up to date as often.
const PATIENCE: Duration = Duration::from_millis(300);

/// Shows `notice` on stderr while `work` runs, if that is a terminal, and leaves nothing behind.
/// The cursor must be at the start of a line, and the notice must be ASCII.
pub fn with_notice<T>(notice: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    let Some(columns) = terminal_width(&io::stderr()) else {
        return work();
    };
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut shown = 0;
            while finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let notice = notice();
                // A line that wrapped could not be written over.
                let line = cut(&notice, columns.saturating_sub(1));
                // The work matters more than its notice, so a failure to show it is passed over.
                let _ = write!(io::stderr(), "\r{line:shown$}");
                shown = shown.max(line.len());
            }
            if shown > 0 {
                let _ = write!(io::stderr(), "\r{:shown$}\r", "");
            }
        });
        let result = work();
        drop(working);
        result
    })
}
