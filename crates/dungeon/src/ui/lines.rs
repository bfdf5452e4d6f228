//! The game of the specification: a command a line, and the room drawn after each.

use std::io::{self, Write};

use term_util::{Console, Line, Stop, wrap};

use super::{finds, refusal, victory};
use crate::game::{Action, Outcome, Session};
use crate::level::{Direction, KeySet, Level};

const COMMANDS: &[&str] = &["NORTH", "SOUTH", "EAST", "WEST", "QUIT"];

enum Command {
    Go(Direction),
    Quit,
    Unknown,
}

pub fn play(level: &Level) -> Result<(), Stop> {
    let mut console = Console::open()?.completing(COMMANDS);
    let mut session = Session::without_history(level);
    show_room(&mut console, &session, session.state().keys)?;
    while !session.has_won() {
        let mut just_found = KeySet::default();
        match read_command(console.read_line("")?) {
            Command::Go(direction) => match session.apply(Action::Go(direction)) {
                Outcome::Arrived { found } => just_found = found,
                Outcome::Blocked(blocked) => writeln!(console, "{}", refusal(level, blocked))?,
                // Only the explorer undoes and restarts.
                Outcome::Undone | Outcome::NothingToUndo | Outcome::Restarted => {}
            },
            Command::Quit => break,
            Command::Unknown => writeln!(console, "What?")?,
        }
        show_room(&mut console, &session, just_found)?;
    }
    Ok(console.flush()?)
}

fn read_command(line: Line<'_>) -> Command {
    let Line::Text(text) = line else {
        return Command::Unknown;
    };
    match text.trim_ascii() {
        "NORTH" => Command::Go(Direction::North),
        "SOUTH" => Command::Go(Direction::South),
        "EAST" => Command::Go(Direction::East),
        "WEST" => Command::Go(Direction::West),
        "QUIT" => Command::Quit,
        _ => Command::Unknown,
    }
}

fn show_room(console: &mut Console, session: &Session<'_>, just_found: KeySet) -> io::Result<()> {
    let level = session.level();
    draw_room(console, session)?;
    write_prose(
        console,
        &level
            .text(session.state().room)
            .paragraphs(session.state().keys)
            .concat(),
    )?;
    for find in finds(level, just_found) {
        writeln!(console, "{find}")?;
    }
    if session.has_won() {
        writeln!(console, "{}", victory(session.moves()))?;
    }
    Ok(())
}

/// Writes the room's name and its walls, with a letter in each wall that has a path.
fn draw_room(console: &mut Console, session: &Session<'_>) -> io::Result<()> {
    let level = session.level();
    let room = session.state().room;
    let door_or = |wall, direction: Direction| match level.path(room, direction) {
        Some(_) => direction.letter(),
        None => wall,
    };
    let name = level.name(room);
    let n = door_or("-", Direction::North);
    let s = door_or("-", Direction::South);
    let e = door_or("|", Direction::East);
    let w = door_or("|", Direction::West);
    write!(
        console,
        "{name}\n \
         ---{n}--- \n\
         |       |\n\
         |       |\n\
         {w}       {e}\n\
         |       |\n\
         |       |\n \
         ---{s}--- \n"
    )
}

/// A terminal gets lines that fit it, and a pipe gets the text on one line.
fn write_prose(console: &mut Console, text: &str) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    match console.width() {
        Some(width) => wrap(text, width).try_for_each(|line| writeln!(console, "{line}")),
        None => writeln!(console, "{text}"),
    }
}
