//! A line on the terminal that says what is taking so long.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use term_util::{cut, terminal_width};

/// The notice appears after this long, and is brought up to date as often.
const PATIENCE: Duration = Duration::from_millis(300);

pub fn thinking() -> String {
    "Thinking...".to_owned()
}

/// Shows `notice` on stderr while `work` runs, if that is a terminal, and leaves nothing behind.
/// The cursor must be at the start of a line, and the notice must be ASCII.
pub fn with_notice<T>(notice: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    let Some(columns) = terminal_width(&io::stderr()) else {
        return work();
    };
    let (working, finished) = mpsc::channel();
    thread::scope(|scope| {
        let show = move || show_until(&finished, notice, columns, &mut io::stderr());
        // The work matters more than its notice, so it goes on even if no thread can start.
        let _ = thread::Builder::new().spawn_scoped(scope, show);
        let result = work();
        drop(working);
        result
    })
}

/// The work has finished when the other end of the channel is dropped.
fn show_until(
    finished: &Receiver<()>,
    mut notice: impl FnMut() -> String,
    columns: usize,
    terminal: &mut impl Write,
) -> io::Result<()> {
    let mut shown = 0;
    while finished.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
        let notice = notice();
        // A line that wrapped could not be written over.
        let line = cut(&notice, columns.saturating_sub(1));
        write!(terminal, "\r{line:shown$}")?;
        shown = shown.max(line.len());
    }
    if shown > 0 {
        write!(terminal, "\r{:shown$}\r", "")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_work_says_that_it_is_thinking_and_leaves_nothing_behind() {
        let (working, finished) = mpsc::channel();
        // This work lasts exactly until its notice is shown.
        let mut working = Some(working);
        let notice = || {
            working = None;
            thinking()
        };
        let mut terminal = Vec::new();
        show_until(&finished, notice, 80, &mut terminal).unwrap();
        assert_eq!(terminal, b"\rThinking...\r           \r");
    }

    #[test]
    fn quick_work_shows_nothing() {
        let (_, finished) = mpsc::channel();
        let mut terminal = Vec::new();
        show_until(&finished, thinking, 80, &mut terminal).unwrap();
        assert_eq!(terminal, b"");
    }
}
