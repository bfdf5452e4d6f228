//! A Unix terminal sends bytes, which are read here and given to the [`Decoder`].

use std::io;
use std::os::fd::AsFd;
use std::time::Instant;

use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};
use nix::unistd::read;
use terminput::Event;

use super::decoder::Decoder;
use crate::Stop;
use crate::terminal::{self, Terminal};

#[derive(Default)]
pub(super) struct Events {
    decoder: Decoder,
    /// When to stop waiting for the rest of an unfinished sequence.
    give_up_at: Option<Instant>,
}

impl Events {
    /// Gives `None` if nothing has come by the `deadline`.
    pub(super) fn next(
        &mut self,
        terminal: &Terminal,
        deadline: Option<Instant>,
    ) -> Result<Option<Event>, Stop> {
        let has_passed = |time: Option<Instant>| time.is_some_and(|time| time <= Instant::now());
        loop {
            if let Some(event) = self.decoder.next_event() {
                return Ok(Some(event));
            }
            let wake_at = deadline.into_iter().chain(self.give_up_at).min();
            let has_bytes = wait(terminal, wake_at).map_err(|error| Stop::Input(error.into()))?;
            if terminal.signals.take_redraw() {
                // Whoever draws asks for the size afresh.
                return Ok(Some(Event::Resize { cols: 0, rows: 0 }));
            } else if has_bytes {
                self.read_byte()?;
            } else if has_passed(self.give_up_at) {
                self.decoder.give_up();
                self.give_up_at = None;
            } else if has_passed(deadline) {
                return Ok(None);
            }
        }
    }

    /// What is read is lost to the shell, so this takes one byte, and goes round the buffer of
    /// [`io::Stdin`].
    fn read_byte(&mut self) -> Result<(), Stop> {
        let mut byte = [0];
        match read(io::stdin(), &mut byte) {
            Ok(0) => return Err(Stop::EndOfInput),
            Ok(_) => self.decoder.push(byte[0]),
            Err(Errno::EINTR | Errno::EAGAIN) => return Ok(()),
            Err(_) if terminal::has_hung_up() => return Err(Stop::EndOfInput),
            Err(error) => return Err(Stop::Input(error.into())),
        }
        self.give_up_at = self.decoder.patience().map(|more| Instant::now() + more);
        Ok(())
    }
}

/// Waits for bytes, for a reason to redraw or until `wake_at`, and says whether there are bytes.
///
/// It uses `select`, since macOS cannot `poll` every terminal.
fn wait(terminal: &Terminal, wake_at: Option<Instant>) -> nix::Result<bool> {
    let stdin = io::stdin();
    let mut readable = FdSet::new();
    readable.insert(stdin.as_fd());
    readable.insert(terminal.signals.redraws.as_fd());
    let mut time_left = wake_at.map(|time| {
        let time_left = time.saturating_duration_since(Instant::now());
        TimeVal::microseconds(time_left.as_micros() as i64)
    });
    match select(None, &mut readable, None, None, &mut time_left) {
        Ok(_) => Ok(readable.contains(stdin.as_fd())),
        Err(Errno::EINTR) => Ok(false),
        Err(error) => Err(error),
    }
}
