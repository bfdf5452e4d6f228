//! The game of the specification: a command a line, and the room drawn after each.
//!
//! The explorer tells of refusals, keys and endings in the same words, and takes them from here.

use std::io::{self, IsTerminal, Write};

use term_util::{Console, Line, Stop};

use crate::game::{Arrival, Blocked, Game};
use crate::level::{Direction, Ending, KeyId, KeySet, Level, Text};

const COMMANDS: &[&str] = &["NORTH", "SOUTH", "EAST", "WEST", "QUIT"];
const ADVICE: &str =
    "note: the five commands are typed in capitals: NORTH, SOUTH, EAST, WEST, QUIT";

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Go(Direction),
    Quit,
    /// This is no command either, but the player seems to have meant one.
    NearMiss,
    Unknown,
}

/// A sentence of the game's, and the paragraphs that the level adds to it.
pub struct Remark {
    pub sentence: String,
    /// The key whose name ends the sentence.
    pub key: Option<KeyId>,
    pub paragraphs: Vec<String>,
}

pub fn play(level: &Level) -> Result<(), Stop> {
    let mut console = Console::open()?.completing(COMMANDS);
    let mut game = Game::new(level);
    let mut may_advise = io::stdin().is_terminal() && io::stderr().is_terminal();
    show_opening(&mut console, level)?;
    show_arrival(&mut console, &game, Arrival::at_start(level))?;
    while game.ending().is_none() {
        let held = game.state().keys;
        let command = read_command(console.read_line("")?);
        match command {
            Command::Go(direction) => match game.go(direction) {
                Ok(arrival) => show_arrival(&mut console, &game, arrival)?,
                Err(blocked) => {
                    write_remark(&mut console, &refusal(level, blocked, held))?;
                    show_room(&mut console, &game, held)?;
                }
            },
            Command::Quit => break,
            Command::NearMiss | Command::Unknown => {
                writeln!(console, "What?")?;
                show_room(&mut console, &game, held)?;
            }
        }
        if may_advise && command == Command::NearMiss {
            may_advise = false;
            console.flush()?;
            writeln!(io::stderr(), "{ADVICE}")?;
        }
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
        _ if text.split_whitespace().any(is_nearly_a_command) => Command::NearMiss,
        _ => Command::Unknown,
    }
}

fn is_nearly_a_command(word: &str) -> bool {
    let others = &["N", "S", "E", "W", "Q", "?", "HELP", "EXIT"];
    let mut known = COMMANDS.iter().chain(others);
    known.any(|known| known.eq_ignore_ascii_case(word))
}

/// Writes the room's name, its walls with a letter in each that has a path, and its text as it
/// reads for a player who holds these keys.
fn show_room(console: &mut Console, game: &Game<'_>, held: KeySet) -> io::Result<()> {
    let level = game.level();
    let room = game.state().room;
    let has_path = |direction| game.state().path(level, direction).is_some();
    let top = match has_path(Direction::North) {
        true => " ---N--- \n",
        false => " ------- \n",
    };
    let middle = match (has_path(Direction::West), has_path(Direction::East)) {
        (true, true) => "W       E\n",
        (true, false) => "W       |\n",
        (false, true) => "|       E\n",
        (false, false) => "|       |\n",
    };
    let bottom = match has_path(Direction::South) {
        true => " ---S--- \n",
        false => " ------- \n",
    };
    let sides = "|       |\n|       |\n";
    for part in [level.name(room), "\n", top, sides, middle, sides, bottom] {
        console.write_all(part.as_bytes())?;
    }
    write_text(console, level.text(room), held)
}

fn show_opening(console: &mut Console, level: &Level) -> io::Result<()> {
    if let Some(title) = level.title() {
        write_paragraphs(console, &[title.to_owned()])?;
    }
    write_text(console, level.intro(), KeySet::default())
}

fn show_arrival(console: &mut Console, game: &Game<'_>, arrival: Arrival) -> io::Result<()> {
    let level = game.level();
    if let Some(path) = arrival.path {
        write_text(console, level.path_text(path), arrival.held_before)?;
    }
    show_room(console, game, arrival.held_before)?;
    for remark in losses_and_finds(level, arrival) {
        write_remark(console, &remark)?;
    }
    if let Some(ending) = game.ending() {
        writeln!(console, "{}", verdict(ending, game.moves()))?;
    }
    Ok(())
}

pub fn refusal(level: &Level, blocked: Blocked, held: KeySet) -> Remark {
    match blocked {
        Blocked::NoPath | Blocked::GameOver => Remark {
            sentence: "No Path This Way".to_owned(),
            key: None,
            paragraphs: Vec::new(),
        },
        Blocked::Locked { path, key } => Remark {
            sentence: format!("Locked, You Need {}", level.key_name(key)),
            key: Some(key),
            paragraphs: level.guard_text(path).paragraphs(held),
        },
        Blocked::Barred { path, key } => Remark {
            sentence: format!("Barred, You Carry {}", level.key_name(key)),
            key: Some(key),
            paragraphs: level.guard_text(path).paragraphs(held),
        },
    }
}

pub fn losses_and_finds(level: &Level, arrival: Arrival) -> Vec<Remark> {
    let held = arrival.held_before;
    let losses = arrival.lost.iter().map(|key| Remark {
        sentence: format!("You Lost {}", level.key_name(key)),
        key: Some(key),
        paragraphs: level.drop_text(arrival.room, key).paragraphs(held),
    });
    let finds = arrival.found.iter().map(|key| Remark {
        sentence: format!("You Found {}", level.key_name(key)),
        key: Some(key),
        paragraphs: level.key_text(arrival.room, key).paragraphs(held),
    });
    losses.chain(finds).collect()
}

pub fn verdict(ending: Ending, moves: usize) -> String {
    let noun = if moves == 1 { "Move" } else { "Moves" };
    match ending {
        Ending::Win => format!("You Win In {moves} {noun}"),
        Ending::Lose => format!("You Lose In {moves} {noun}"),
    }
}

fn write_remark(console: &mut Console, remark: &Remark) -> io::Result<()> {
    writeln!(console, "{}", remark.sentence)?;
    write_paragraphs(console, &remark.paragraphs)
}

fn write_text(console: &mut Console, text: &Text, held: KeySet) -> io::Result<()> {
    write_paragraphs(console, &text.paragraphs(held))
}

fn write_paragraphs(console: &mut Console, paragraphs: &[String]) -> io::Result<()> {
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if index > 0 {
            writeln!(console)?;
        }
        console.write_paragraph(paragraph)?;
    }
    Ok(())
}
