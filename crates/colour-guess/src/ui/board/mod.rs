//! The game on the whole screen, drawn as a board.
//!
//! `keys` reads a key, `state` applies it (through the same [`Session`] as the line mode), and
//! `view` draws the result. Only this file and `naming` touch the terminal.

mod captions;
mod draft;
mod ending;
mod guessing;
mod keys;
mod layout;
mod naming;
mod panels;
mod picture;
mod request;
mod setting;
mod shapes;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod woodwork;

use std::io::{self, Write};

use term_util::{FullScreen, Look, Stop, terminal_width, wrap};

use super::{Setup, names, wording};
use crate::session::Session;
use keys::Key;
use layout::Window;
use state::{Board, Flow};

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let mut screen = FullScreen::enter()?;
    let names = names::complete(&setup.seats, |seat, taken| {
        naming::ask(&mut screen, look, seat, taken)
    })?;
    let mut board = Board::new(Session::new(setup.settings, names));
    match play_until_the_players_leave(&mut screen, &mut board, look) {
        Ok(()) | Err(Stop::EndOfInput) => {}
        Err(stop) => return Err(stop),
    }
    drop(screen);
    leave_the_result(&board)
}

fn play_until_the_players_leave(
    screen: &mut FullScreen,
    board: &mut Board,
    look: Look,
) -> Result<(), Stop> {
    loop {
        let frame = view::draw(board, Window::from(screen.size()), look);
        screen.show(look.paint_rows(&frame.canvas).collect())?;
        // Slow work waits until the screen has said that it is under way.
        if board.is_thinking() {
            board.think();
            continue;
        }
        // A run of keys, such as a paste, is drawn once. Paging has to know what is in view.
        let mut next = screen.next_key()?;
        while let Some(event) = next {
            if let Some(key) = Key::read(event)
                && board.press(key, frame.tries_shown.clone()) == Flow::Leave
            {
                return Ok(());
            }
            if board.is_thinking() || board.scrolled_to.is_some() {
                break;
            }
            next = screen.waiting_key()?;
        }
    }
}

/// The board vanishes with its screen, so what is worth keeping is written out afterwards.
fn leave_the_result(board: &Board) -> Result<(), Stop> {
    let mut stdout = io::stdout();
    let columns = terminal_width(&stdout).unwrap_or(usize::MAX);
    for line in wrap(&captions::farewell(&board.session), columns) {
        writeln!(stdout, "{line}")?;
    }
    if let Some(seed) = board.last_seed {
        let settings = board.session.settings();
        writeln!(stdout, "{}", wording::invitation(settings, seed, columns))?;
    }
    Ok(stdout.flush()?)
}
