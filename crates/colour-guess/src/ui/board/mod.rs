//! The game on the whole screen, drawn as a board.
//!
//! `input` applies each key and click to the `state`, which plays through the same [`Session`] as
//! line mode. `draft` is the row being filled, and `review` is the look back at a game. `draw`
//! shows it all, in the places that `layout` finds and the sentences of `words`. Only this file
//! touches the terminal.

mod draft;
mod draw;
mod input;
mod layout;
mod review;
mod state;
#[cfg(test)]
mod tests;
mod words;

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::KeyCode;
use term_util::{ColourDepth, FullScreen, Input, Look, Stop, terminal_width, width, wrap};

use super::setup::{Seat, Setup, WIDEST_NAME, check_name};
use super::words::share;
use crate::session::Session;
use draw::Frame;
use input::{Flow, key_of, respond};
use layout::Window;
use state::{Board, Work};

/// With this patience, only what has already arrived is read.
const NO_WAIT: Option<Duration> = Some(Duration::ZERO);

/// Keys that were typed ahead are taken to have ended when none has come for this long.
const PAUSE: Option<Duration> = Some(Duration::from_millis(200));

pub fn play(setup: &Setup, look: Look) -> anyhow::Result<()> {
    let mut screen = FullScreen::enter()?.reporting_mouse()?;
    let names = setup.names(|seat, taken| ask_for_name(&mut screen, seat, taken))?;
    let mut board = Board::new(Session::new(setup.settings, names));
    if let Err(error) = play_until_the_players_leave(&mut screen, &mut board, look)
        && !matches!(error.downcast_ref(), Some(Stop::EndOfInput))
    {
        return Err(error);
    }
    drop(screen);
    Ok(leave_the_result(&board, setup, look)?)
}

fn play_until_the_players_leave(
    screen: &mut FullScreen,
    board: &mut Board,
    look: Look,
) -> anyhow::Result<()> {
    let depth = ColourDepth::of_terminal();
    loop {
        let frame = draw::screen(board, Window::from(screen.size()), look, depth);
        show(screen, &frame, look)?;
        if let Some(work) = &board.work {
            let has_just_ended = matches!(work, Work::Review);
            board.do_work()?;
            // A key that comes before the review was meant for the game, and must not wipe it.
            while has_just_ended && screen.next_input(PAUSE)?.is_some() {}
            continue;
        }
        // A run of keys, such as a paste, is drawn once. Paging and clicks have to know what is
        // in view, so the screen is drawn again after each.
        let mut next = screen.next_input(None)?;
        while let Some(input) = next {
            if respond(board, &input, &frame) == Flow::Leave {
                return Ok(());
            }
            let has_scrolled = board.scrolled_to.is_some();
            if !matches!(input, Input::Key(_)) || has_scrolled || board.work.is_some() {
                break;
            }
            next = screen.next_input(NO_WAIT)?;
        }
    }
}

fn show(screen: &mut FullScreen, frame: &Frame, look: Look) -> Result<(), Stop> {
    screen.show_with_cursor(look.paint_rows(&frame.canvas).collect(), frame.cursor)
}

/// Asks on the board's own screen, so that a secret that was typed ahead is not lost or echoed.
fn ask_for_name(screen: &mut FullScreen, seat: &Seat, taken: &[String]) -> Result<String, Stop> {
    let mut typed = String::new();
    let mut fault = None;
    loop {
        let mut input = screen.next_input(NO_WAIT)?;
        if input.is_none() {
            let question = words::name_question(seat, &typed, fault.as_ref());
            let frame = draw::text_alone(&question, Window::from(screen.size()));
            show(screen, &frame, Look::default())?;
            input = screen.next_input(None)?;
        }
        let Some(Input::Key(event)) = input else {
            continue;
        };
        match key_of(event) {
            Some(KeyCode::Enter) => match check_name(&typed, WIDEST_NAME, taken) {
                Ok(name) => return Ok(name),
                Err(bad_name) => {
                    fault = Some(bad_name);
                    typed.clear();
                }
            },
            Some(KeyCode::Esc) => return Err(Stop::EndOfInput),
            Some(key) => draft::edit_text(&mut typed, key),
            None => {}
        }
        // A name that is already too long is refused at Enter, and need not grow till then.
        if width(&typed) > 2 * WIDEST_NAME {
            typed.pop();
        }
    }
}

/// The board vanishes with its screen, so what is worth keeping is written out afterwards.
fn leave_the_result(board: &Board, setup: &Setup, look: Look) -> Result<(), Stop> {
    let mut stdout = io::stdout();
    let columns = terminal_width(&stdout).unwrap_or(usize::MAX);
    for line in wrap(&words::farewell(board), columns) {
        writeln!(stdout, "{line}")?;
    }
    if let Some(finished) = &board.last_game
        && let Some(lines) = share::for_a_friend(setup, finished, look.glyphs, columns)
    {
        writeln!(stdout, "{lines}")?;
    }
    Ok(stdout.flush()?)
}
