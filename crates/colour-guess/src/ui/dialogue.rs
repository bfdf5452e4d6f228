//! A conversation in lines: the console, and what every such mode shows on it.

use std::io::Write;

use term_util::{Console, Look, Stop};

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
        self.console.read_line(prompt).map(Entry::new)
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> Result<(), Stop> {
        Ok(writeln!(self.console, "{}", line.as_ref())?)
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
            self.say(self.pegs.row(turn))?;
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
            self.say(format!("{number:2}. {}  {}{pegs}", turn.guess, turn.reply))?;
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
            Some(Command::Review) => self.say(review::table(last))?,
            Some(Command::Board) => self.show_board(last)?,
            Some(Command::Help) => self.show_instructions()?,
            _ => self.say("Please answer Y or N, or type review to go over that game.")?,
        }
        Ok(None)
    }
}
