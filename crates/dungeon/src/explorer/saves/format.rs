//! The text of a saved game. Every later release must read what this one writes.
//!
//! ```text
//! dungeon saved game 3
//! level 5f0c6a3e9b1d2478
//! rooms HALL > YARD > KITCHEN > HOME
//! go NORTH YARD
//! then EAST KITCHEN
//! undo
//! restart
//! hint
//! go WEST HOME
//! result first moves 1 undos 1 restarts 1 hints 1 other-hints 0
//! ```
//!
//! The first lines give the version of the format, the level's fingerprint and its rooms. Each
//! further line is an action. A move names the room that it reached, so that a replay can tell
//! where a changed level parts from the old one. A win is followed by its `result`, which can be
//! shown without the level. Format 2 has no `rooms`, and `won in` with the count of moves for a
//! `result`. Format 1 has neither that nor `hint`.

use super::replay::{History, Step, label, room_labels};
use crate::game::{Action, Event, Win};
use crate::level::{Direction, Ending, Guard, Level};

const SIGNATURE: &str = "dungeon saved game ";
const VERSION: u64 = 3;

pub struct SavedGame {
    pub fingerprint: u64,
    /// This stops before the first line that makes no sense.
    pub history: History,
    pub is_damaged: bool,
    version: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Reads as much as makes sense. What an editor may have added (a byte-order mark, carriage
/// returns and blank lines) is passed over.
pub fn read(bytes: &[u8]) -> Result<SavedGame, Unreadable> {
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
    let version = match number_after(SIGNATURE, 10) {
        Some(version @ 1..=VERSION) => version,
        Some(version) if version > VERSION => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    };
    let mut game = SavedGame {
        fingerprint: number_after("level ", 16).ok_or(Unreadable::Damaged)?,
        history: History::default(),
        is_damaged: false,
        version,
    };
    // Format 2 leaves the aids of a win to be counted from the lines above it.
    let mut so_far = Win {
        is_first: true,
        ..Win::default()
    };
    for line in lines {
        if let Some(rooms) = line.and_then(|line| line.strip_prefix("rooms ")) {
            game.history.rooms = rooms.split(" > ").map(str::to_owned).collect();
            continue;
        }
        let Some(step) = line.and_then(|line| read_step(line, so_far)) else {
            game.is_damaged = true;
            break;
        };
        so_far.undos += usize::from(step.action == Action::Undo);
        so_far.restarts += usize::from(step.action == Action::Restart);
        so_far.hints += usize::from(step.action == Action::Hint);
        game.history.steps.push(step);
    }
    Ok(game)
}

impl SavedGame {
    /// Hints alone are no progress, and of format 1 only a replay can tell whether it was won.
    pub fn shows_progress(&self) -> bool {
        self.version > 1 && !self.history.actions().all(Action::is_note)
    }

    pub fn is_of_todays_format(&self) -> bool {
        self.version == VERSION
    }
}

fn read_step(line: &str, so_far: Win) -> Option<Step> {
    let mut words = line.splitn(3, ' ');
    let named = |name| Direction::ALL.into_iter().find(|way| way.name() == name);
    let (action, room) = match (words.next()?, words.next(), words.next()) {
        ("go", Some(way), Some(room)) => (Action::Go(named(way)?), Some(room.to_owned())),
        ("then", Some(way), Some(room)) => (Action::GoOn(named(way)?), Some(room.to_owned())),
        ("undo", None, None) => (Action::Undo, None),
        ("restart", None, None) => (Action::Restart, None),
        ("hint", None, None) => (Action::Hint, None),
        ("result", Some(which @ ("first" | "later")), Some(counts)) => {
            (Action::Settle(read_win(which == "first", counts)?), None)
        }
        ("won", Some("in"), Some(moves)) => {
            let moves = moves.parse().ok()?;
            (Action::Settle(Win { moves, ..so_far }), None)
        }
        _ => return None,
    };
    Some(Step { action, room })
}

fn read_win(is_first: bool, counts: &str) -> Option<Win> {
    let mut words = counts.split(' ');
    let mut count_of = |name| {
        words.next().filter(|&word| word == name)?;
        words.next()?.parse().ok()
    };
    Some(Win {
        is_first,
        moves: count_of("moves")?,
        undos: count_of("undos")?,
        restarts: count_of("restarts")?,
        hints: count_of("hints")?,
        other_hints: count_of("other-hints")?,
    })
}

/// The lines that a saved game starts with.
pub fn heading(level: &Level, fingerprint: u64) -> String {
    let rooms = room_labels(level).join(" > ");
    format!("{SIGNATURE}{VERSION}\nlevel {fingerprint:016x}\nrooms {rooms}\n")
}

pub fn line(event: &Event, level: &Level) -> String {
    let room = label(level, event.after.room);
    match event.action {
        Action::Go(direction) => format!("go {direction} {room}\n"),
        Action::GoOn(direction) => format!("then {direction} {room}\n"),
        Action::Undo => "undo\n".to_owned(),
        Action::Restart => "restart\n".to_owned(),
        Action::Hint => "hint\n".to_owned(),
        Action::Settle(win) => format!(
            "result {} moves {} undos {} restarts {} hints {} other-hints {}\n",
            if win.is_first { "first" } else { "later" },
            win.moves,
            win.undos,
            win.restarts,
            win.hints,
            win.other_hints
        ),
    }
}

/// A number that changes when a level's rules do, but not with its prose or the order of its lines.
///
/// A level must get the same number in every release. A new kind of rule may add a new kind of
/// fact, since no older level has it.
pub fn fingerprint(level: &Level) -> u64 {
    let mut sum = hash(&["start", level.name(level.start())]);
    let mut add = |fact: &[&str]| sum = sum.wrapping_add(hash(fact));
    for room in level.rooms() {
        let name = level.name(room);
        for path in level.paths_from(room) {
            let direction = path.direction.name();
            add(&["path", name, direction, level.name(path.to)]);
            if let Some(guard) = path.guard {
                let kind = match guard {
                    Guard::Lock(_) => "lock",
                    Guard::Secret(_) => "secret",
                    Guard::Bar(_) => "bar",
                };
                add(&[kind, name, direction, level.key_name(guard.key())]);
            }
        }
        for key in level.key_names(level.drops_in(room)) {
            add(&["drop", name, key]);
        }
        for key in level.key_names(level.keys_in(room)) {
            add(&["key", name, key]);
        }
        match level.ending(room) {
            Some(Ending::Win) => add(&["goal", name]),
            Some(Ending::Lose) => add(&["lose", name]),
            None => {}
        }
    }
    sum
}

/// This is 64-bit FNV-1a, over the words with a line feed after each. The standard library's
/// hashers will not do, because they may differ between releases of Rust.
pub fn hash(words: &[&str]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for word in words {
        for byte in word.bytes().chain([b'\n']) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    hash
}
