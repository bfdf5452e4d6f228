//! A conversation in lines: the console, and what every such mode shows on it.

use std::fmt::Display;
use std::io::Write;

use term_util::{Console, Stop, width, wrap};

use super::entry::Entry;
use super::notice::with_notice;
use super::pegs::Pegs;
use super::wording;
use crate::rules::{Game, Turn};

pub struct Dialogue {
    pub console: Console,
    pub pegs: Pegs,
    pub instructions: String,
    pub has_shown_instructions: bool,
}

impl Dialogue {
    pub fn open(pegs: Pegs, instructions: String) -> Result<Self, Stop> {
        Ok(Self {
            console: Console::open()?.echoing(),
            pegs,
            instructions,
            has_shown_instructions: false,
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

    /// Shows the instructions, unless they have been shown before.
    pub fn introduce(&mut self) -> Result<(), Stop> {
        if self.has_shown_instructions {
            return Ok(());
        }
        self.show_instructions()
    }

    pub fn show_instructions(&mut self) -> Result<(), Stop> {
        self.has_shown_instructions = true;
        Ok(writeln!(self.console, "{}", self.instructions)?)
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        Ok(self.console.flush()?)
    }

    /// If `work` takes a while, a terminal is told that the computer is thinking.
    pub fn think<T>(&mut self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        if self.console.width().is_none() {
            return Ok(work());
        }
        self.flush()?;
        Ok(with_notice(|| "Thinking...".to_owned(), work))
    }

    /// A plain pipe gets no pegs, because its output is to read like the specification.
    pub fn shows_pegs(&self) -> bool {
        self.pegs.are_coloured() || self.console.width().is_some()
    }

    pub fn show_pegs(&mut self, turn: Turn) -> Result<(), Stop> {
        if self.shows_pegs() {
            self.show(format!("  {}", self.pegs.row(turn)).trim_end())?;
        }
        Ok(())
    }

    pub fn show_board(&mut self, game: &Game) -> Result<(), Stop> {
        for (number, &turn) in (1..).zip(game.turns()) {
            let guess = if self.shows_pegs() {
                self.pegs.row(turn)
            } else {
                format!("{} ", turn.guess)
            };
            self.show(format!("{number:2}. {guess} {}", turn.reply))?;
        }
        let tries = wording::counted(game.tries, "try", "tries");
        self.say(format!("{} of {tries} used.", game.turns().len()))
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
