//! A conversation in lines: the console, and what every such mode shows on it.

use std::fmt::Display;
use std::io::Write;

use term_util::{Console, Look, Stop, width, wrap};

use super::entry::{Command, Entry};
use super::pegs::Pegs;
use super::{review, wording};
use crate::rules::{Game, Turn};

pub struct Dialogue {
    pub console: Console,
    pub pegs: Pegs,
    pub instructions: String,
}

impl Dialogue {
    pub fn open(look: Look, instructions: String) -> Result<Self, Stop> {
        Ok(Self {
            console: Console::open()?.echoing(),
            pegs: Pegs { look },
            instructions,
        })
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Entry, Stop> {
        let prompt = lead_in(&mut self.console, prompt)?;
        self.console.read_line(&prompt).map(Entry::new)
    }

    /// Writes sentences, which a terminal gets wrapped to its width.
    pub fn say(&mut self, text: impl AsRef<str>) -> Result<(), Stop> {
        say(&mut self.console, text.as_ref())
    }

    /// Writes text that is already laid out, or that holds pegs.
    pub fn show(&mut self, text: impl Display) -> Result<(), Stop> {
        Ok(writeln!(self.console, "{text}")?)
    }

    pub fn show_instructions(&mut self) -> Result<(), Stop> {
        Ok(writeln!(self.console, "{}", self.instructions)?)
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        Ok(self.console.flush()?)
    }

    /// A plain pipe gets no pegs, because its output is to read like the specification.
    pub fn show_pegs(&mut self, turn: Turn) -> Result<(), Stop> {
        if self.pegs.are_coloured() || self.console.width().is_some() {
            self.show(self.pegs.row(turn))?;
        }
        Ok(())
    }

    pub fn show_board(&mut self, game: &Game) -> Result<(), Stop> {
        for (number, &turn) in (1..).zip(game.turns()) {
            let pegs = if self.pegs.are_coloured() {
                self.pegs.row(turn)
            } else {
                String::new()
            };
            self.show(format!("{number:2}. {}  {}{pegs}", turn.guess, turn.reply))?;
        }
        let tries = wording::counted(game.tries, "try", "tries");
        self.say(format!("{} of {tries} used.", game.turns().len()))
    }

    pub fn wants_another_game(&mut self, last: &Game) -> Result<bool, Stop> {
        loop {
            let entry = self.ask(wording::PLAY_AGAIN)?;
            if let Some(another) = self.answer_after_game(&entry, last)? {
                return Ok(another);
            }
        }
    }

    /// Tells whether to play again, or gives `None` if the question still stands.
    pub fn answer_after_game(&mut self, entry: &Entry, last: &Game) -> Result<Option<bool>, Stop> {
        match entry.command() {
            Some(Command::Yes) => return Ok(Some(true)),
            Some(Command::No) => return Ok(Some(false)),
            Some(Command::Review) => self.show(review::table(last))?,
            Some(Command::Board) => self.show_board(last)?,
            Some(Command::Help) => self.show_instructions()?,
            _ => self.say("Please answer Y or N, or type review to go over that game.")?,
        }
        Ok(None)
    }
}

/// A pipe gets each line whole, because a script may be looking for it.
pub fn say(console: &mut Console, text: &str) -> Result<(), Stop> {
    match console.width() {
        Some(columns) if !text.is_empty() => {
            for line in wrap(text, columns) {
                writeln!(console, "{line}")?;
            }
        }
        _ => writeln!(console, "{text}")?,
    }
    Ok(())
}

/// Writes the first lines of a prompt that is too wide for the terminal, and gives its last line.
pub fn lead_in(console: &mut Console, prompt: &str) -> Result<String, Stop> {
    let Some(columns) = console.width().filter(|&columns| width(prompt) > columns) else {
        return Ok(prompt.to_owned());
    };
    let mut lines: Vec<&str> = wrap(prompt, columns).collect();
    let last = lines.pop().unwrap_or_default();
    for line in lines {
        writeln!(console, "{line}")?;
    }
    Ok(format!("{last} "))
}
