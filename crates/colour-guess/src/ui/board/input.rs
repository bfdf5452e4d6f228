//! What each key and click does.
//!
//! A player's own symbols may be any letters and digits, so every command has a key that is
//! neither.

use std::ops::Range;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton};
use term_util::Input;

use super::draft::{CTRL_U, Misstep};
use super::draw::{Frame, Target};
use super::review::Page;
use super::state::{Board, Interruption, Phase, Work};
use crate::session::Action;

#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Leave,
}

/// `frame` is what the player is looking at.
pub fn respond(board: &mut Board, input: &Input, frame: &Frame) -> Flow {
    match *input {
        Input::Key(event) => {
            if let Some(key) = key_of(event) {
                return press(board, key, frame);
            }
        }
        Input::Click(button, point) => {
            if let Some(target) = frame.target_at(point) {
                return click(board, button, target, frame);
            }
        }
        Input::Wheel(rows_down) => {
            board.scrolled_to = scrolled(&frame.rows_shown, -rows_down as isize)
        }
        _ => {}
    }
    Flow::Continue
}

/// Gives `None` for a chord that means nothing on the board.
pub fn key_of(event: KeyEvent) -> Option<KeyCode> {
    let is_chord = event
        .modifiers
        .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    match event.code {
        KeyCode::Char('u') if event.modifiers == KeyModifiers::CONTROL => Some(CTRL_U),
        KeyCode::Char(_) if is_chord => None,
        key => Some(key),
    }
}

fn scrolled(rows_shown: &Range<usize>, rows_up: isize) -> Option<usize> {
    Some(rows_shown.end.saturating_add_signed(rows_up - 1))
}

/// The keys that only move the view leave the rest alone. Any other goes back to the game.
fn press(board: &mut Board, key: KeyCode, frame: &Frame) -> Flow {
    // A page keeps one row of the last in view.
    let page = frame.rows_shown.len().saturating_sub(1).max(1) as isize;
    let interruption = board.interruption.take();
    match key {
        KeyCode::PageUp => board.scrolled_to = scrolled(&frame.rows_shown, page),
        KeyCode::PageDown => board.scrolled_to = scrolled(&frame.rows_shown, -page),
        KeyCode::Tab => board.text_part += 1,
        _ => {
            board.scrolled_to = None;
            board.text_part = 0;
            return press_in_the_game(board, key, interruption);
        }
    }
    Flow::Continue
}

fn press_in_the_game(board: &mut Board, key: KeyCode, question: Option<Interruption>) -> Flow {
    use Interruption::AskingToGiveUp;
    match (question, &mut board.phase) {
        (Some(AskingToGiveUp), _) if key != KeyCode::Char('!') => {}
        (Some(AskingToGiveUp), Phase::Guessing(_)) => board.apply(Action::Concede),
        (Some(AskingToGiveUp), _) => return Flow::Leave,
        (_, Phase::Setting(text)) => match key {
            KeyCode::Esc => board.interrupt(AskingToGiveUp),
            KeyCode::Enter => match text.take_secret(board.session.settings()) {
                Ok(secret) => board.apply(Action::SetSecret(secret)),
                Err(mistake) => board.interrupt(Interruption::BadSecret(mistake)),
            },
            _ => text.edit(key),
        },
        (question, Phase::Guessing(_) | Phase::Retrying(_)) => {
            if let Err(misstep) = press_with_a_row_in_hand(board, key, question) {
                board.interrupt(Interruption::Misstep(misstep));
            }
        }
        (_, Phase::Over(_)) => return press_after_the_game(board, key),
    }
    Flow::Continue
}

fn press_with_a_row_in_hand(
    board: &mut Board,
    key: KeyCode,
    question: Option<Interruption>,
) -> Result<(), Misstep> {
    use Interruption::AskingWhatToStrike;
    let Some(draft) = board.phase.draft_mut() else {
        return Ok(());
    };
    match (question, key) {
        (Some(AskingWhatToStrike(places)), KeyCode::Char(letter)) => {
            draft.toggle_strike(places, draft.colour_for(letter)?);
        }
        (Some(AskingWhatToStrike(_)), _) => {}
        (_, KeyCode::Enter) => {
            let guess = draft.guess()?;
            match board.phase {
                Phase::Retrying(_) => board.work = Some(Work::Price(guess)),
                _ => board.apply(Action::Guess(guess)),
            }
        }
        (_, KeyCode::Char('-')) => board.interruption = Some(AskingWhatToStrike(draft.places())),
        (_, KeyCode::Char('/')) if board.session.puzzle().is_some() => {
            // Past the end of a full row, the place in question is the last.
            draft.move_to(draft.cursor());
            board.interruption = Some(AskingWhatToStrike(draft.cursor()..draft.cursor() + 1));
        }
        (_, KeyCode::Char('?')) => {
            let struck = draft.struck();
            ask_the_coach(board, Action::Clue { struck });
        }
        (_, KeyCode::Char('=')) => ask_the_coach(board, Action::Left),
        (_, KeyCode::Char('+')) => ask_the_coach(board, Action::Hint),
        (_, KeyCode::Esc) => escape(board),
        (_, KeyCode::Char('q' | 'Q')) if draft.colour_for('q').is_err() => escape(board),
        _ => draft.edit(key)?,
    }
    Ok(())
}

fn ask_the_coach(board: &mut Board, question: Action) {
    match board.phase {
        Phase::Retrying(_) => board.interrupt(Interruption::NoCoaching),
        _ => board.work = Some(Work::AskTheCoach(question)),
    }
}

fn escape(board: &mut Board) {
    match &board.phase {
        Phase::Retrying(retry) => board.phase = Phase::Over(retry.ending.clone()),
        _ => board.interrupt(Interruption::AskingToGiveUp),
    }
}

/// No key that makes a guess wipes the result: not a peg's letter, nor a second Enter.
fn press_after_the_game(board: &mut Board, key: KeyCode) -> Flow {
    let Phase::Over(ending) = &mut board.phase else {
        return Flow::Continue;
    };
    let alphabet = ending.finished.game.rules.alphabet();
    match key {
        KeyCode::Char(letter) if alphabet.by_letter(letter).is_some() => {
            board.interrupt(Interruption::GameIsOver);
        }
        KeyCode::Char(' ') if board.session.has_next_game() => board.apply(Action::NextGame),
        KeyCode::Esc | KeyCode::Char('n' | 'N' | 'q' | 'Q') => {
            if !board.session.is_mid_round() {
                return Flow::Leave;
            }
            board.interrupt(Interruption::AskingToGiveUp);
        }
        KeyCode::Enter => {
            if let Some(retry) = ending.retry() {
                board.phase = Phase::Retrying(Box::new(retry));
            }
        }
        KeyCode::Up => ending.turn_page(1),
        KeyCode::Down => ending.turn_page(-1),
        _ => {}
    }
    Flow::Continue
}

fn click(board: &mut Board, button: MouseButton, target: Target, frame: &Frame) -> Flow {
    let key = match (button, target) {
        (MouseButton::Left, Target::Key(key)) => key,
        (MouseButton::Left, Target::Palette(colour)) => KeyCode::Char(colour.letter()),
        _ => {
            board.interruption = click_on_the_board(board, button, target);
            return Flow::Continue;
        }
    };
    let flow = press(board, key, frame);
    // Whoever clicks is looking at the row, and needs no guard against blind typing.
    if let Some(draft) = board.phase.draft_mut() {
        draft.forget_typing();
    }
    flow
}

fn click_on_the_board(
    board: &mut Board,
    button: MouseButton,
    target: Target,
) -> Option<Interruption> {
    use MouseButton::{Left, Right};
    if let (Left, Target::PlayedRow(row) | Target::PlayedPeg { row, .. }) = (button, target) {
        match &mut board.phase {
            _ if board.session.puzzle().is_some() => {}
            Phase::Over(ending) => {
                ending.page = Page::Guess(row);
                board.text_part = 0;
            }
            Phase::Retrying(_) => {}
            _ => return Some(Interruption::NoVerdictYet(row)),
        }
    }
    let draft = board.phase.draft_mut()?;
    match (button, target) {
        (Left, Target::Hole(place)) => draft.move_to(place),
        (Right, Target::Hole(place)) => {
            return draft.toggle_hold(place).err().map(Interruption::Misstep);
        }
        (Right, Target::PlayedPeg { place, colour, .. }) => draft.hold(place, colour),
        (Left, Target::Note(place, colour)) => {
            draft.put(place, colour);
            board.scrolled_to = None;
        }
        (Right, Target::Note(place, colour)) => draft.toggle_strike(place..place + 1, colour),
        (Right, Target::Palette(colour)) => draft.toggle_strike(draft.places(), colour),
        _ => {}
    }
    None
}
