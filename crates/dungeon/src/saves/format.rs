//! The text of a saved game. Every later release must read what this one writes.
//!
//! ```text
//! dungeon saved game 1
//! level 5f0c6a3e9b1d2478
//! go NORTH YARD
//! then EAST KITCHEN
//! undo
//! restart
//! ```
//!
//! The first line gives the version of the format, and the second the level's fingerprint. Each
//! further line is an action. A move names the room that it reached, so that a replay can tell
//! where a changed level parts from the old one.

use crate::game::Action;
use crate::level::Direction;

const SIGNATURE: &str = "dungeon saved game ";
const VERSION: u64 = 1;
/// A name may be of any length, so only this many of its characters are saved.
const LONGEST_LABEL: usize = 32;

pub struct SavedGame<'a> {
    pub fingerprint: u64,
    /// These stop before the first line that makes no sense.
    pub steps: Vec<Step<'a>>,
    pub is_damaged: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step<'a> {
    pub action: Action,
    /// The [`label`] of the room that a move reached. Other actions have none.
    pub room: Option<&'a str>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Reads as much as makes sense. What an editor may have added (a byte-order mark, carriage
/// returns and blank lines) is passed over.
pub fn read(bytes: &[u8]) -> Result<SavedGame<'_>, Unreadable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut lines = bytes
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
        .map(|line| str::from_utf8(line).ok());
    let mut number_after = |prefix: &str, radix: u32| {
        let digits = lines.next()??.strip_prefix(prefix)?;
        u64::from_str_radix(digits, radix).ok()
    };
    match number_after(SIGNATURE, 10) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    }
    let mut game = SavedGame {
        fingerprint: number_after("level ", 16).ok_or(Unreadable::Damaged)?,
        steps: Vec::new(),
        is_damaged: false,
    };
    for line in lines {
        let Some(step) = line.and_then(read_step) else {
            game.is_damaged = true;
            break;
        };
        game.steps.push(step);
    }
    Ok(game)
}

fn read_step(line: &str) -> Option<Step<'_>> {
    let mut words = line.splitn(3, ' ');
    let verb = words.next()?;
    let direction = words.next();
    let room = words.next();
    let named = |name| Direction::ALL.into_iter().find(|way| way.name() == name);
    let action = match (verb, direction, room) {
        ("go", Some(direction), Some(_)) => Action::Go(named(direction)?),
        ("then", Some(direction), Some(_)) => Action::GoOn(named(direction)?),
        ("undo", None, None) => Action::Undo,
        ("restart", None, None) => Action::Restart,
        _ => return None,
    };
    Some(Step { action, room })
}

/// The two lines that a saved game starts with.
pub fn heading(fingerprint: u64) -> String {
    format!("{SIGNATURE}{VERSION}\nlevel {fingerprint:016x}\n")
}

/// The line for an action that left the player in the room of this name.
pub fn line(action: Action, room_name: &str) -> String {
    let room = label(room_name);
    match action {
        Action::Go(direction) => format!("go {direction} {room}\n"),
        Action::GoOn(direction) => format!("then {direction} {room}\n"),
        Action::Undo => "undo\n".to_owned(),
        Action::Restart => "restart\n".to_owned(),
    }
}

/// What a saved game calls the room of this name.
pub fn label(name: &str) -> &str {
    match name.char_indices().nth(LONGEST_LABEL) {
        Some((end, _)) => name[..end].trim_ascii_end(),
        None => name,
    }
}
