//! What each key and click does.
//!
//! A player's own symbols may be any letters and digits, so every command has a key that is
//! neither.

use std::ops::Range;

use term_util::{Button, Input, Key};

use super::draft::{Draft, Misstep};
use super::draw::{Frame, Target};
use super::marks::Mark;
use super::state::{Board, Flow, Interruption, Play, Response};
use super::words;
use crate::rules::{Code, Rules};
use crate::session::coaching::Question;
use crate::ui::entry::narrow;

/// `frame` is what the player is looking at.
pub fn respond(board: &mut Board<impl Play>, input: &Input, frame: &Frame) -> Flow {
    let response = match *input {
        Input::Key(Key::Char(typed)) => Some(press(board, Key::Char(narrow(typed)), frame)),
        Input::Key(key) => Some(press(board, key, frame)),
        Input::Click(Button::Left, point) => frame
            .target_at(point)
            .map(|target| click(board, target, frame)),
        Input::Click(Button::Right, point) => frame
            .target_at(point)
            .map(|target| right_click(board, target)),
        Input::Wheel(rows_down) => {
            board.scrolled_to = scrolled(&frame.rows_shown, -rows_down as isize);
            None
        }
        _ => None,
    };
    board.follow(response.unwrap_or(Response::Nothing))
}

fn scrolled(rows_shown: &Range<usize>, rows_up: isize) -> Option<usize> {
    Some(rows_shown.end.saturating_add_signed(rows_up - 1))
}

/// The keys that only move the view leave the rest alone. Any other goes back to the game.
fn press(board: &mut Board<impl Play>, key: Key, frame: &Frame) -> Response {
    // A page keeps one row of the last in view.
    let page = frame.rows_shown.len().saturating_sub(1).max(1) as isize;
    let interruption = board.interruption.take();
    match key {
        Key::PageUp => board.scrolled_to = scrolled(&frame.rows_shown, page),
        Key::PageDown => board.scrolled_to = scrolled(&frame.rows_shown, -page),
        Key::Tab => board.text_part += 1,
        _ => {
            board.scrolled_to = None;
            board.text_part = 0;
            return match interruption {
                Some(interruption) => answer(&mut board.play, interruption, key),
                None => board.play.press(key),
            };
        }
    }
    // Of all that is played, only the field of a secret heeds these keys.
    board.play.press(key)
}

/// A question takes the next key, whatever that is.
fn answer(play: &mut impl Play, interruption: Interruption, key: Key) -> Response {
    let is_confirmed = key == Key::Char('!');
    match interruption {
        Interruption::Remark(_) => return play.press(key),
        Interruption::AskingWhatToMark(mark) => {
            if let (Some(draft), Key::Char(letter)) = (play.draft_mut(), key) {
                match draft.colour_for(letter) {
                    Ok(colour) => draft.marks.toggle(mark, colour),
                    Err(misstep) => return explain(&misstep),
                }
            }
        }
        Interruption::AskingToConcede if is_confirmed => play.concede(),
        Interruption::AskingToLeave if is_confirmed => return Response::Leave,
        Interruption::AskingToConcede | Interruption::AskingToLeave => {}
    }
    Response::Nothing
}

/// What a key asks of a game or a puzzle that has a row in hand.
pub enum Request {
    Submit(Code),
    Ask(Question),
    Escape,
    /// The key concerned only the row.
    Handled(Response),
}

pub fn read_with_a_row_in_hand(draft: &mut Draft, key: Key) -> Request {
    let request = match key {
        Key::Enter => draft.guess().map(Request::Submit),
        Key::Char('?') => Ok(Request::Ask(Question::Clue {
            marked: draft.marks.facts(),
        })),
        Key::Char('=') => Ok(Request::Ask(Question::Left)),
        Key::Char('+') => Ok(Request::Ask(Question::Hint)),
        Key::Esc => Ok(Request::Escape),
        Key::Char('q' | 'Q') if draft.colour_for('q').is_err() => Ok(Request::Escape),
        Key::Char('-') => {
            let question = Interruption::AskingWhatToMark(Mark::StruckOff);
            Ok(Request::Handled(Response::Interrupt(question)))
        }
        _ => draft
            .edit(key)
            .map(|()| Request::Handled(Response::Nothing)),
    };
    request.unwrap_or_else(|misstep| Request::Handled(explain(&misstep)))
}

pub fn is_peg(key: Key, rules: Rules) -> bool {
    matches!(key, Key::Char(letter) if rules.alphabet().by_letter(letter).is_some())
}

/// After a game or a puzzle, these keys leave unless they are pegs.
pub fn leaves(key: Key) -> bool {
    matches!(key, Key::Esc | Key::Char('n' | 'N' | 'q' | 'Q'))
}

fn explain(misstep: &Misstep) -> Response {
    Response::remark(words::misstep(misstep))
}

fn click(board: &mut Board<impl Play>, target: Target, frame: &Frame) -> Response {
    match target {
        Target::Key(key) => return click_as_key(board, key, frame),
        Target::Palette(colour) => {
            return click_as_key(board, Key::Char(colour.letter()), frame);
        }
        Target::PlayedRow(row) | Target::PlayedPeg { row, .. } => {
            board.interruption = None;
            return board.play.choose_row(row);
        }
        Target::Hole(place) => {
            if let Some(draft) = board.play.draft_mut() {
                draft.move_to(place);
            }
        }
        Target::Note(place, colour) => {
            if let Some(draft) = board.play.draft_mut() {
                draft.put(place, colour);
                board.scrolled_to = None;
            }
        }
    }
    board.interruption = None;
    Response::Nothing
}

fn click_as_key(board: &mut Board<impl Play>, key: Key, frame: &Frame) -> Response {
    let response = press(board, key, frame);
    // Whoever clicks is looking at the row, and needs no guard against blind typing.
    if let Some(draft) = board.play.draft_mut() {
        draft.forget_typing();
    }
    response
}

fn right_click<P: Play>(board: &mut Board<P>, target: Target) -> Response {
    board.interruption = None;
    let Some(draft) = board.play.draft_mut() else {
        return Response::Nothing;
    };
    match target {
        Target::Hole(place) => {
            if let Err(misstep) = draft.toggle_hold(place) {
                return explain(&misstep);
            }
        }
        Target::PlayedPeg { place, colour, .. } => draft.hold(place, colour),
        Target::Note(place, colour) => draft.marks.toggle(Mark::StruckFrom { place }, colour),
        Target::Palette(colour) if P::MARKS_PRESENCE => draft.marks.cycle(colour),
        Target::Palette(colour) => draft.marks.toggle(Mark::StruckOff, colour),
        Target::Key(_) | Target::PlayedRow(_) => {}
    }
    Response::Nothing
}
