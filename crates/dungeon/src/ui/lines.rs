//! The game of the specification: a command a line, and the room drawn after each.

use std::io::{self, Write};

use term_util::{Console, Line, Stop};

use super::wrap::wrap;
use super::{finds, refusal, victory};
use crate::game::State;
use crate::level::{Direction, Level};

const COMMANDS: &[&str] = &["NORTH", "SOUTH", "EAST", "WEST", "QUIT"];

const WALLS: &[u8; 71] = b"
 ------- \n\
|       |
|       |
|       |
|       |
|       |
 ------- \n";

enum Command {
    Go(Direction),
    Quit,
    Unknown,
}

pub fn play(level: &Level) -> Result<(), Stop> {
    let mut console = Console::open()?.completing(COMMANDS);
    let pictures = pictures();
    let mut state = State::start(level);
    let (mut found, mut moves) = (state.keys, 0);
    loop {
        let exits: usize = level
            .paths_from(state.room)
            .map(|path| 1 << path.direction.index())
            .sum();
        console.write_all(level.name(state.room).as_bytes())?;
        console.write_all(&pictures[exits])?;
        describe(&mut console, level.text(state.room))?;
        for find in finds(level, std::mem::take(&mut found)) {
            writeln!(console, "{find}")?;
        }
        if state.has_won(level) {
            writeln!(console, "{}", victory(moves))?;
            break;
        }
        match Command::read(console.read_line("")?) {
            Command::Go(direction) => match state.step(level, direction) {
                Ok(next) => {
                    (found, state, moves) = (next.keys.without(state.keys), next, moves + 1);
                }
                Err(blocked) => writeln!(console, "{}", refusal(level, blocked))?,
            },
            Command::Quit => break,
            Command::Unknown => writeln!(console, "What?")?,
        }
    }
    Ok(console.flush()?)
}

impl Command {
    fn read(line: Line<'_>) -> Self {
        let Line::Text(text) = line else {
            return Self::Unknown;
        };
        let word = text.trim_ascii();
        // Picked by its first letter and confirmed by its two ends, which overlap. Trying each
        // name in turn costs a mispredicted branch on most moves.
        let direction = match word.bytes().next().unwrap_or_default() {
            b'S' => Direction::South,
            b'E' => Direction::East,
            b'W' => Direction::West,
            _ => Direction::North,
        };
        let outline = |word: &str| {
            Some((
                word.len(),
                *word.as_bytes().first_chunk::<4>()?,
                *word.as_bytes().last_chunk::<4>()?,
            ))
        };
        match word {
            _ if outline(word) == outline(direction.name()) => Self::Go(direction),
            "QUIT" => Self::Quit,
            _ => Self::Unknown,
        }
    }
}

/// The room with each of the sixteen sets of exits, a bit to a direction.
fn pictures() -> [[u8; WALLS.len()]; 16] {
    std::array::from_fn(|exits| {
        let mut picture = *WALLS;
        for direction in Direction::ALL
            .into_iter()
            .filter(|way| exits >> way.index() & 1 == 1)
        {
            let (east, south) = direction.offset();
            let (column, row) = (4 + 4 * east, 3 + 3 * south);
            picture[(1 + row * 10 + column) as usize] = direction.letter().as_bytes()[0];
        }
        picture
    })
}

fn describe(console: &mut Console, text: &str) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    match console.width() {
        Some(width) => wrap(text, width).try_for_each(|line| writeln!(console, "{line}")),
        None => writeln!(console, "{text}"),
    }
}
