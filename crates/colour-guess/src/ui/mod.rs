//! The modes, a file each, and what they share.

mod board;
mod crack;
pub mod entry;
mod evil;
mod guessing;
mod review;
mod solo;
mod table;
mod two_player;
mod wording;

use std::io::Write;

use term_util::{Console, Stop};

use crate::rules::Rules;
use board::Board;
use table::Table;
pub use two_player::tidy_name;

pub struct Setup {
    pub mode: Mode,
    pub rules: Rules,
    /// `None` lets the length decide.
    pub tries: Option<usize>,
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// With `any_length`, each secret sets the length of its own game.
    TwoPlayer {
        any_length: bool,
        hide: bool,
    },
    Solo {
        seed: u64,
    },
    Evil,
    Crack,
}

pub fn run(setup: &Setup, in_colour: bool) -> Result<(), Stop> {
    let mut table = Table {
        console: Console::open()?.echoing(),
        setup,
        board: Board { in_colour },
    };
    table.show_instructions()?;
    match setup.mode {
        Mode::TwoPlayer { any_length, hide } => two_player::play(&mut table, any_length, hide),
        Mode::Solo { seed } => solo::play(&mut table, seed),
        Mode::Evil => evil::play(&mut table),
        Mode::Crack => crack::play(&mut table),
    }?;
    Ok(table.console.flush()?)
}

impl Setup {
    /// Someone who plays alone is not asked for a name.
    fn name_or_default(&self) -> String {
        self.name.clone().unwrap_or_else(|| "Player".to_owned())
    }
}
