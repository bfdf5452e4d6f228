//! What each key asks for, and the line of help that says so.

use term_util::{Input, Key};

use super::state::{Command, Explorer};
use crate::level::{Direction, RoomId};

pub(super) fn read(input: Input, explorer: &Explorer<'_>) -> Option<Command> {
    match input {
        Input::Key(key) => Some(command(key, explorer).unwrap_or(Command::RefuseKey(key))),
        Input::Paste => Some(Command::RefusePaste),
        Input::Click(..) | Input::Wheel(_) | Input::Redraw => None,
    }
}

/// While the overview is open there is a cursor, and the keys mean other things.
fn command(key: Key, explorer: &Explorer<'_>) -> Option<Command> {
    let key = match key {
        Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    match (key, explorer.cursor) {
        (Key::Char('q'), _) => Some(Command::Quit),
        (Key::Char(' '), _) => Some(Command::NextPage),
        (Key::Char('n'), None) => explorer.puzzle_on_offer().map(Command::NextPuzzle),
        (_, None) => command_in_play(key),
        (_, Some(cursor)) => command_in_overview(key, cursor),
    }
}

fn command_in_play(key: Key) -> Option<Command> {
    match key {
        Key::Char('e') => Some(Command::WalkToUnexplored),
        Key::Char('m') => Some(Command::OpenOverview),
        Key::Char('u') => Some(Command::Undo),
        Key::Char('r') => Some(Command::Restart),
        Key::Char('c') => Some(Command::Continue),
        Key::Char('?') => Some(Command::Hint),
        _ => direction(key).map(Command::Go),
    }
}

fn command_in_overview(key: Key, cursor: RoomId) -> Option<Command> {
    match key {
        Key::Enter => Some(Command::WalkTo(cursor)),
        Key::Char('m') | Key::Esc => Some(Command::CloseOverview),
        _ => direction(key).map(|direction| Command::MoveCursor(cursor, direction)),
    }
}

fn direction(key: Key) -> Option<Direction> {
    match key {
        Key::Up | Key::Char('w' | 'k' | '8') => Some(Direction::North),
        Key::Down | Key::Char('s' | 'j' | '2') => Some(Direction::South),
        Key::Right | Key::Char('d' | 'l' | '6') => Some(Direction::East),
        Key::Left | Key::Char('a' | 'h' | '4') => Some(Direction::West),
        _ => None,
    }
}

/// Gives the help in one line if that fits `width`, and otherwise in two that fit 40 columns.
pub(super) fn help(explorer: &Explorer<'_>, width: usize) -> Vec<String> {
    let is_puzzle = explorer.session.level().is_puzzle();
    let halves = if explorer.cursor.is_some() && is_puzzle {
        ["Arrows choose a room", "m back  q quit"]
    } else if explorer.cursor.is_some() {
        ["Arrows choose a room  Enter walks there", "m back  q quit"]
    } else if explorer.puzzle_on_offer().is_some() {
        ["n next puzzle  u undo  r restart", "q quit"]
    } else if is_puzzle && explorer.offer().is_some() {
        [
            "Arrows move  u undo  r restart",
            "c continue  ? hint  q quit",
        ]
    } else if is_puzzle {
        ["Arrows/WASD/hjkl move", "u undo  r restart  ? hint  q quit"]
    } else if explorer.offer().is_some() {
        [
            "Arrows move  e next exit  m map  u undo",
            "r restart  c continue  ? hint  q quit",
        ]
    } else {
        [
            "Arrows/WASD/hjkl move  e to next exit",
            "m map  u undo  r restart  ? hint  q quit",
        ]
    };
    let one_line = halves.join("  ");
    if one_line.len() <= width {
        vec![one_line]
    } else {
        halves.map(str::to_owned).into()
    }
}
