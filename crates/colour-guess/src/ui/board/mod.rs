//! A game or a puzzle on the whole screen, drawn as a board.
//!
//! `game` and `puzzle` each play through the same session as line mode, and give a `view` of it.
//! `input` hands them the keys and clicks, once it has seen to scrolling and to the row being
//! filled, the `draft`. `draw` shows the view, in the places that `layout` finds. Only this file
//! touches the terminal.

mod draft;
mod draw;
mod game;
mod input;
mod layout;
mod marks;
mod puzzle;
mod sizes;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use term_util::{ColourDepth, FullScreen, Input, Key, Look, Stop, terminal_width, width, wrap};

use super::setup::{Seat, Setup, WIDEST_NAME, check_name};
use super::words::share::FrontEnd;
use crate::session::{self, Session};
use draw::Frame;
use game::Games;
use input::respond;
use puzzle::Puzzles;
use sizes::Window;
use state::{Board, Flow, Play};

/// With this patience, only what has already arrived is read.
const NO_WAIT: Option<Duration> = Some(Duration::ZERO);

/// Keys that were typed ahead are taken to have ended when none has come for this long.
const PAUSE: Option<Duration> = Some(Duration::from_millis(200));

pub fn play_games(setup: &Setup, look: Look) -> anyhow::Result<()> {
    let mut screen = enter()?;
    let names = setup.names(|seat, taken| ask_for_name(&mut screen, seat, taken))?;
    let games = play(
        screen,
        Games::new(Session::new(setup.settings, names)),
        look,
    )?;
    let for_a_friend = game::share_last_game(&games, front_end(look));
    Ok(leave_behind(&game::farewell(&games), for_a_friend)?)
}

pub fn play_puzzles(settings: session::puzzle::Settings, look: Look) -> anyhow::Result<()> {
    let session = session::puzzle::Session::new(settings);
    let puzzles = play(enter()?, Puzzles::new(session), look)?;
    let for_a_friend = puzzle::share_last_puzzle(&puzzles, front_end(look));
    Ok(leave_behind(&puzzle::farewell(&puzzles), for_a_friend)?)
}

fn enter() -> anyhow::Result<FullScreen> {
    ensure!(
        FullScreen::is_available(),
        "--board needs a terminal, and not a dumb one; plain cg plays anywhere"
    );
    Ok(FullScreen::enter()?)
}

/// Gives the screen up when the players leave or the input ends, and gives `play` back.
fn play<P: Play>(mut screen: FullScreen, play: P, look: Look) -> anyhow::Result<P> {
    let mut board = Board::new(play);
    if let Err(error) = play_until_the_players_leave(&mut screen, &mut board, look)
        && !matches!(error.downcast_ref(), Some(Stop::EndOfInput))
    {
        return Err(error);
    }
    Ok(board.play)
}

fn play_until_the_players_leave(
    screen: &mut FullScreen,
    board: &mut Board<impl Play>,
    look: Look,
) -> anyhow::Result<()> {
    let depth = ColourDepth::of_terminal();
    loop {
        let frame = draw::screen(board, Window::from(screen.size()), look, depth);
        show(screen, &frame, look)?;
        if board.play.has_work() {
            board.do_work()?;
            // A key that comes before the review was meant for the game, and must not wipe it.
            while board.play.is_over() && screen.next_input(PAUSE)?.is_some() {}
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
            if !matches!(input, Input::Key(_)) || has_scrolled || board.play.has_work() {
                break;
            }
            next = screen.next_input(NO_WAIT)?;
        }
    }
}

fn show(screen: &mut FullScreen, frame: &Frame, look: Look) -> Result<(), Stop> {
    screen.show(look.paint_rows(&frame.canvas).collect(), frame.cursor)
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
        let Some(Input::Key(key)) = input else {
            continue;
        };
        match key {
            Key::Enter => match check_name(&typed, WIDEST_NAME, taken) {
                Ok(name) => return Ok(name),
                Err(bad_name) => {
                    fault = Some(bad_name);
                    typed.clear();
                }
            },
            Key::Esc => return Err(Stop::EndOfInput),
            _ => draft::edit_text(&mut typed, key),
        }
        // A name that is already too long is refused at Enter, and need not grow till then.
        if width(&typed) > 2 * WIDEST_NAME {
            typed.pop();
        }
    }
}

/// The board vanishes with its screen, so what is worth keeping is written out afterwards.
fn leave_behind(farewell: &str, for_a_friend: Option<String>) -> Result<(), Stop> {
    let mut stdout = io::stdout();
    for line in wrap(farewell, columns()) {
        writeln!(stdout, "{line}")?;
    }
    if let Some(lines) = for_a_friend {
        writeln!(stdout, "{lines}")?;
    }
    Ok(stdout.flush()?)
}

fn front_end(look: Look) -> FrontEnd {
    FrontEnd {
        command: "cg --board",
        glyphs: look.glyphs,
        columns: columns(),
    }
}

fn columns() -> usize {
    terminal_width(&io::stdout()).unwrap_or(usize::MAX)
}
