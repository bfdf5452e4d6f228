//! The game of the specification: a command a line, and the room drawn after each.

use std::io::{self, Write};

use term_util::{Console, Line, Stop, wrap};

use super::sentences;
use crate::game::{Action, Blocked, Outcome, Session};
use crate::level::{Direction, KeySet, Level, Text};

const COMMANDS: &[&str] = &["NORTH", "SOUTH", "EAST", "WEST", "QUIT"];

enum Command {
    Go(Direction),
    Quit,
    Unknown,
}

pub fn play(level: &Level) -> Result<(), Stop> {
    let mut console = Console::open()?.completing(COMMANDS);
    let mut session = Session::without_history(level);
    show_opening(&mut console, level)?;
    show_room(&mut console, &session, session.state().keys)?;
    while session.ending().is_none() {
        let mut just_found = KeySet::default();
        match read_command(console.read_line("")?) {
            Command::Go(direction) => match session.apply(Action::Go(direction)) {
                Outcome::Arrived { found } => just_found = found,
                Outcome::Blocked(blocked) => show_refusal(&mut console, &session, blocked)?,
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

fn show_opening(console: &mut Console, level: &Level) -> io::Result<()> {
    if let Some(title) = level.title() {
        write_paragraphs(console, &[title.to_owned()])?;
    }
    write_text(console, level.intro(), KeySet::default())
}

fn show_refusal(console: &mut Console, session: &Session<'_>, blocked: Blocked) -> io::Result<()> {
    let level = session.level();
    writeln!(console, "{}", sentences::refusal(level, blocked))?;
    if let Blocked::Locked { path, .. } = blocked {
        write_text(console, level.lock_text(path), session.state().keys)?;
    }
    Ok(())
}

fn show_room(console: &mut Console, session: &Session<'_>, just_found: KeySet) -> io::Result<()> {
    let level = session.level();
    let room = session.state().room;
    let held_before = session.state().keys.without(just_found);
    draw_room(console, session)?;
    write_text(console, level.text(room), held_before)?;
    for key in just_found.iter() {
        writeln!(console, "{}", sentences::found(level, key))?;
        write_text(console, level.key_text(room, key), held_before)?;
    }
    if let Some(ending) = session.ending() {
        writeln!(console, "{}", sentences::ending(ending, session.moves()))?;
    }
    Ok(())
}

/// Writes the room's name and its walls, with a letter in each wall that has a path.
fn draw_room(console: &mut Console, session: &Session<'_>) -> io::Result<()> {
    let level = session.level();
    let state = session.state();
    let has_path = |direction| state.path(level, direction).is_some();
    let top = match has_path(Direction::North) {
        true => b" ---N--- \n",
        false => b" ------- \n",
    };
    let middle = match (has_path(Direction::West), has_path(Direction::East)) {
        (true, true) => b"W       E\n",
        (true, false) => b"W       |\n",
        (false, true) => b"|       E\n",
        (false, false) => b"|       |\n",
    };
    let bottom = match has_path(Direction::South) {
        true => b" ---S--- \n",
        false => b" ------- \n",
    };
    let sides = b"|       |\n|       |\n";
    console.write_all(level.name(state.room).as_bytes())?;
    console.write_all(b"\n")?;
    console.write_all(top)?;
    console.write_all(sides)?;
    console.write_all(middle)?;
    console.write_all(sides)?;
    console.write_all(bottom)
}

/// Writes what a player who holds these keys reads. Most rooms of most levels have no text.
fn write_text(console: &mut Console, text: &Text, held: KeySet) -> io::Result<()> {
    if text.passages().is_empty() {
        return Ok(());
    }
    write_paragraphs(console, &text.paragraphs(held))
}

/// A terminal gets lines that fit it, and a pipe gets each paragraph on one line.
fn write_paragraphs(console: &mut Console, paragraphs: &[String]) -> io::Result<()> {
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if index > 0 {
            writeln!(console)?;
        }
        match console.width() {
            Some(width) => {
                wrap(paragraph, width).try_for_each(|line| writeln!(console, "{line}"))?
            }
            None => writeln!(console, "{paragraph}")?,
        }
    }
    Ok(())
}
