//! A Windows console sends whole events, which crossterm reads.

use std::time::Instant;

use crossterm::event;
use terminput::Event;
use terminput_crossterm::to_terminput;

use crate::Stop;
use crate::terminal::Terminal;

#[derive(Default)]
pub(super) struct Events {}

impl Events {
    /// Gives `None` if nothing has come by the `deadline`.
    pub(super) fn next(
        &mut self,
        _: &Terminal,
        deadline: Option<Instant>,
    ) -> Result<Option<Event>, Stop> {
        loop {
            if let Some(deadline) = deadline {
                let time_left = deadline.saturating_duration_since(Instant::now());
                if !event::poll(time_left).map_err(Stop::Input)? {
                    return Ok(None);
                }
            }
            if let Ok(event) = to_terminput(event::read().map_err(Stop::Input)?) {
                return Ok(Some(event));
            }
        }
    }
}
