//! What each key asks for, and the line of help that says so.

use term_util::{Input, Key};

use super::state::{Explorer, Order};
use crate::built_in::PuzzleName;
use crate::level::{Direction, RoomId};

pub(super) enum Command {
    Play(Order),
    NextPage,
    NextPuzzle(PuzzleName),
    Quit,
}

pub(super) fn read(input: Input, explorer: &Explorer<'_>) -> Option<Command> {
    match input {
        Input::Key(key) => {
            command(key, explorer).or(Some(Command::Play(Order::RefuseKey(typed(key)))))
        }
        Input::Paste => Some(Command::Play(Order::RefusePaste)),
        _ => None,
    }
}

/// While the overview is open there is a cursor, and the keys mean other things.
fn command(key: Key, explorer: &Explorer<'_>) -> Option<Command> {
    let code = match key {
        Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    match (code, explorer.cursor) {
        (Key::Char('q'), _) => Some(Command::Quit),
        (Key::Char(' '), _) => Some(Command::NextPage),
        (Key::Char('n'), None) => explorer.puzzle_on_offer().map(Command::NextPuzzle),
        (_, None) => order_in_play(code).map(Command::Play),
        (_, Some(cursor)) => order_in_overview(code, cursor).map(Command::Play),
    }
}

fn typed(key: Key) -> Option<char> {
    match key {
        Key::Char(character) => Some(character),
        _ => None,
    }
}

fn order_in_play(code: Key) -> Option<Order> {
    match code {
        Key::Char('e') => Some(Order::WalkToUnexplored),
        Key::Char('m') => Some(Order::OpenOverview),
        Key::Char('u') => Some(Order::Undo),
        Key::Char('r') => Some(Order::Restart),
        Key::Char('c') => Some(Order::Continue),
        Key::Char('?') => Some(Order::Hint),
        _ => direction(code).map(Order::Go),
    }
}

fn order_in_overview(code: Key, cursor: RoomId) -> Option<Order> {
    match code {
        Key::Enter => Some(Order::WalkTo(cursor)),
        Key::Char('m') | Key::Esc => Some(Order::CloseOverview),
        _ => direction(code).map(|direction| Order::MoveCursor(cursor, direction)),
    }
}

fn direction(code: Key) -> Option<Direction> {
    match code {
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
