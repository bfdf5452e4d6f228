//! The game on the whole screen, a key at a time.
//!
//! A key is read as an order (`keys`), the `expedition` carries it out and keeps the news of it,
//! `wording` puts that into sentences, and the `view` lays them out around the map.

mod camera;
mod expedition;
mod keys;
mod pane;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use term_util::{FullScreen, Look, Stop};

use crate::level::Level;
use crate::saves::Saves;

use expedition::Expedition;
use keys::Request;
use view::View;

/// Without `saves`, no saved game is read or written.
pub fn play<'a>(level: &'a Level, saves: Option<Saves<'a>>, look: Look) -> Result<(), Stop> {
    let mut expedition = Expedition::new(level, saves);
    let mut view = View::new(level, look);
    let mut screen = FullScreen::enter()?.reporting_pastes()?;
    loop {
        screen.show(view.frame(&expedition, screen.size()))?;
        // A search may take seconds, so the screen that announces it is shown first.
        if expedition.finish_search() {
            continue;
        }
        match keys::read(screen.next_event()?, expedition.cursor) {
            Some(Request::Quit) => return Ok(()),
            // Nobody should play on a screen that cannot show what happens.
            _ if !View::fits(screen.size()) => {}
            Some(Request::Give(order)) => {
                expedition.obey(order);
                view.page = 0;
            }
            Some(Request::NextPage) => view.page += 1,
            None => {}
        }
    }
}
