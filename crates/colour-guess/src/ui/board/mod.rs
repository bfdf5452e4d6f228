//! The game on the whole screen, drawn as a board.
//!
//! `state` applies each key and click, through the same [`Session`] as line mode, and `draft` is
//! the row being filled. `draw` shows the result, in the places that `layout` finds and the
//! sentences of `wording`. Only this file touches the terminal.

mod draft;
mod draw;
mod layout;
mod state;
#[cfg(test)]
mod tests;
mod wording;

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use term_util::{ColourDepth, FullScreen, Input, Look, Stop, terminal_width, width, wrap};

use super::setup::{Seat, Setup, WIDEST_NAME, check_name};
use super::share;
use crate::session::Session;
use draft::CTRL_U;
use draw::Frame;
use layout::Window;
use state::{Board, Flow};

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
        if board.needs_puzzle() {
            show_text(screen, wording::MAKING_PUZZLE)?;
            board.make_puzzle()?;
        }
        let frame = draw::board(board, Window::from(screen.size()), look, depth);
        show(screen, &frame, look)?;
        // Slow work waits until the screen has said that it is under way.
        if board.is_thinking() {
            let has_just_ended = board.has_just_ended();
            board.think();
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
            if !matches!(input, Input::Key(_)) || board.is_thinking() || board.scrolled_to.is_some()
            {
                break;
            }
            next = screen.next_input(NO_WAIT)?;
        }
    }
}

fn respond(board: &mut Board, input: &Input, frame: &Frame) -> Flow {
    match *input {
        Input::Key(event) => {
            if let Some(key) = key_of(event) {
                return board.press(key, &frame.rows_shown);
            }
        }
        Input::Click(button, point) => {
            if let Some(target) = frame.target_at(point) {
                return board.click(button, target, &frame.rows_shown);
            }
        }
        Input::Wheel(notches) => board.scroll(-notches as isize, &frame.rows_shown),
        _ => {}
    }
    Flow::Continue
}

fn show(screen: &mut FullScreen, frame: &Frame, look: Look) -> Result<(), Stop> {
    screen.show_with_cursor(look.paint_rows(&frame.canvas).collect(), frame.cursor)
}

fn show_text(screen: &mut FullScreen, text: &str) -> Result<(), Stop> {
    let frame = draw::text_alone(text, Window::from(screen.size()));
    show(screen, &frame, Look::default())
}

/// Asks on the board's own screen, so that a secret that was typed ahead is not lost or echoed.
fn ask_for_name(screen: &mut FullScreen, seat: &Seat, taken: &[String]) -> Result<String, Stop> {
    let mut typed = String::new();
    let mut fault = None;
    loop {
        let mut input = screen.next_input(NO_WAIT)?;
        if input.is_none() {
            let question = wording::name_question(seat, &typed, fault.as_ref());
            show_text(screen, &question)?;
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

/// Gives `None` for a chord that means nothing on the board.
fn key_of(event: KeyEvent) -> Option<KeyCode> {
    let is_chord = event
        .modifiers
        .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    match event.code {
        KeyCode::Char('u') if event.modifiers == KeyModifiers::CONTROL => Some(CTRL_U),
        KeyCode::Char(_) if is_chord => None,
        key => Some(key),
    }
}

/// The board vanishes with its screen, so what is worth keeping is written out afterwards.
fn leave_the_result(board: &Board, setup: &Setup, look: Look) -> Result<(), Stop> {
    let mut stdout = io::stdout();
    let columns = terminal_width(&stdout).unwrap_or(usize::MAX);
    for line in wrap(&wording::farewell(board), columns) {
        writeln!(stdout, "{line}")?;
    }
    if let Some(finished) = &board.last_game
        && let Some(lines) = share::for_a_friend(setup, finished, look.glyphs, columns)
    {
        writeln!(stdout, "{lines}")?;
    }
    Ok(stdout.flush()?)
}
