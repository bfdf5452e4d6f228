//! The game of the specification: a command a line, and the room drawn after each.

use std::io::{self, Write};

use term_util::{Console, Line, Stop, wrap};

use super::sentences;
use crate::game::{Action, Outcome, Session};
use crate::level::{Direction, KeySet, Level};

const COMMANDS: &[&str] = &["NORTH", "SOUTH", "EAST", "WEST", "QUIT"];

const WALLS: [[u8; 10]; 7] = [
    *b" ------- \n",
    *b"|       |\n",
    *b"|       |\n",
    *b"|       |\n",
    *b"|       |\n",
    *b"|       |\n",
    *b" ------- \n",
];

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
                Outcome::Blocked(blocked) => {
                    writeln!(console, "{}", sentences::refusal(level, blocked))?;
                    write_prose(&mut console, &sentences::lock_text(&session, direction))?;
                }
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
        write_paragraph(console, title)?;
    }
    write_prose(console, &level.intro().paragraphs(KeySet::default()))
}

fn show_room(console: &mut Console, session: &Session<'_>, just_found: KeySet) -> io::Result<()> {
    let level = session.level();
    let room = session.state().room;
    let held_before = session.state().keys.without(just_found);
    draw_room(console, session)?;
    write_prose(console, &level.text(room).paragraphs(held_before))?;
    for key in just_found.iter() {
        writeln!(console, "{}", sentences::found(level, key))?;
        write_prose(console, &level.key_text(room, key).paragraphs(held_before))?;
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
    let mut picture = WALLS;
    for direction in Direction::ALL {
        if state.path(level, direction).is_some() {
            match direction {
                Direction::North => picture[0][4] = b'N',
                Direction::West => picture[3][0] = b'W',
                Direction::East => picture[3][8] = b'E',
                Direction::South => picture[6][4] = b'S',
            }
        }
    }
    console.write_all(level.name(state.room).as_bytes())?;
    console.write_all(b"\n")?;
    console.write_all(picture.as_flattened())
}

fn write_prose(console: &mut Console, paragraphs: &[String]) -> io::Result<()> {
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if index > 0 {
            writeln!(console)?;
        }
        write_paragraph(console, paragraph)?;
    }
    Ok(())
}

/// A terminal gets lines that fit it, and a pipe gets the paragraph on one line.
fn write_paragraph(console: &mut Console, words: &str) -> io::Result<()> {
    match console.width() {
        Some(width) => wrap(words, width).try_for_each(|line| writeln!(console, "{line}")),
        None => writeln!(console, "{words}"),
    }
}
