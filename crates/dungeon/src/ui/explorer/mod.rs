//! The game on the whole screen, a key at a time.
//!
//! A key is read as an order (`keys`), the `state` carries it out and keeps the news of it,
//! `wording` puts that into sentences, and the `view` lays them out around the map.

mod keys;
mod scrolling;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod walks;
mod wording;

use std::io::{self, Write};

use term_util::{FullScreen, Look, Stop};

use crate::level::Level;
use crate::saves::Saves;

use keys::Command;
use state::Explorer;
use view::View;

/// Without `saves`, no saved game is read or written.
pub fn play<'a>(level: &'a Level, saves: Option<Saves<'a>>, look: Look) -> Result<(), Stop> {
    let mut explorer = Explorer::new(level, saves);
    let ended = read_keys(&mut explorer, View::new(level, look));
    if let Some(failure) = explorer.failure_to_save() {
        // With stderr gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", wording::not_saved(failure));
    }
    ended
}

fn read_keys(explorer: &mut Explorer<'_>, mut view: View) -> Result<(), Stop> {
    // The mouse does nothing here, but a wheel that is not reported arrives as arrow keys.
    let mut screen = FullScreen::enter()?.reporting_pastes()?.reporting_mouse()?;
    loop {
        let frame = view.frame(explorer, screen.size());
        screen.show_with_cursor(frame.rows, frame.focus)?;
        // A search may take seconds, so the screen that announces it is shown first.
        if explorer.finish_search() {
            continue;
        }
        let input = screen.next_input(None)?;
        match input.and_then(|input| keys::read(input, explorer.cursor)) {
            Some(Command::Quit) => return Ok(()),
            // Nobody should play on a screen that cannot show what happens.
            _ if !View::fits(screen.size()) => {}
            Some(Command::Play(order)) => {
                explorer.obey(order);
                view.page = 0;
            }
            Some(Command::NextPage) => view.page += 1,
            None => {}
        }
    }
}
