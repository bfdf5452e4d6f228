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

use std::io;
use std::time::Duration;

use anyhow::ensure;
use term_util::{
    ColourDepth, Field, FullScreen, Input, Key, Look, Stop, printable, terminal_width, wrap,
};

use super::setup::{PuzzleSetup, Seat, Setup, WIDEST_NAME, check_name};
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
    let games = Games::new(Session::new(setup.settings, names), setup.day);
    play(screen, games, look, |games| {
        let for_a_friend = game::share_last_game(games, front_end(look));
        parting_words(&game::farewell(games), for_a_friend)
    })
}

pub fn play_puzzles(setup: PuzzleSetup, look: Look) -> anyhow::Result<()> {
    let puzzles = Puzzles::new(session::puzzle::Session::new(setup.settings), setup.day);
    play(enter()?, puzzles, look, |puzzles| {
        let for_a_friend = puzzle::share_last_puzzle(puzzles, front_end(look));
        parting_words(&puzzle::farewell(puzzles), for_a_friend)
    })
}

fn enter() -> anyhow::Result<FullScreen> {
    ensure!(
        FullScreen::is_available(),
        "--board needs a terminal, and not a dumb one; plain cg plays anywhere"
    );
    Ok(FullScreen::enter()?)
}

/// The board vanishes with its screen, however that ends, and `worth_keeping` gives what stays.
fn play<P: Play>(
    mut screen: FullScreen,
    play: P,
    look: Look,
    worth_keeping: impl Fn(&P) -> String,
) -> anyhow::Result<()> {
    let board = &mut Board::new(play);
    let depth = ColourDepth::of_terminal();
    loop {
        screen.leave_behind(worth_keeping(&board.play));
        let frame = draw::screen(board, Window::from(screen.size()), look, depth);
        show(&mut screen, &frame, look)?;
        if board.play.has_work() {
            board.do_work()?;
            screen.leave_behind(worth_keeping(&board.play));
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
    let mut field = Field::default();
    let mut fault = None;
    loop {
        let mut input = screen.next_input(NO_WAIT)?;
        if input.is_none() {
            let window = Window::from(screen.size());
            let question = words::name_question(seat, field.before_cursor(), fault.as_ref());
            let whole = format!("{question}{}", printable(field.after_cursor()));
            let mut frame = draw::text_alone(&whole, window);
            frame.cursor = draw::text_alone(&question, window).cursor;
            show(screen, &frame, Look::default())?;
            input = screen.next_input(None)?;
        }
        match input {
            Some(Input::Key(Key::Enter)) => match check_name(field.line(), WIDEST_NAME, taken) {
                Ok(name) => return Ok(name),
                Err(bad_name) => {
                    fault = Some(bad_name);
                    field = Field::default();
                }
            },
            Some(Input::Key(Key::Esc)) => return Err(Stop::EndOfInput),
            Some(Input::Key(key)) => field.press(key),
            _ => {}
        }
    }
}

fn parting_words(farewell: &str, for_a_friend: Option<String>) -> String {
    let lines = wrap(farewell, columns()).chain(for_a_friend.as_deref());
    lines.map(|line| format!("{line}\n")).collect()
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
