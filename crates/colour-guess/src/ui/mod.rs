//! The modes, a file each, and what they share.

mod crack;
mod dialogue;
pub mod entry;
mod evil;
mod guessing;
mod pegs;
mod review;
mod solo;
mod two_player;
mod wording;

use std::io::Write;

use term_util::{Console, Look, Stop};

use crate::rules::Rules;
use dialogue::Dialogue;
use pegs::Pegs;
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

pub fn run(setup: &Setup, look: Look) -> Result<(), Stop> {
    let mut dialogue = Dialogue {
        console: Console::open()?.echoing(),
        setup,
        pegs: Pegs { look },
    };
    dialogue.show_instructions()?;
    match setup.mode {
        Mode::TwoPlayer { any_length, hide } => two_player::play(&mut dialogue, any_length, hide),
        Mode::Solo { seed } => solo::play(&mut dialogue, seed),
        Mode::Evil => evil::play(&mut dialogue),
        Mode::Crack => crack::play(&mut dialogue),
    }?;
    Ok(dialogue.console.flush()?)
}

impl Setup {
    /// Someone who plays alone is not asked for a name.
    fn name_or_default(&self) -> String {
        self.name.clone().unwrap_or_else(|| "Player".to_owned())
    }
}
