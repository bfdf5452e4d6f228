//! A conversation in lines: the console, and what every such mode shows on it.

use std::fmt::Display;
use std::io::Write;

use term_util::{Console, Stop};

use super::command::Command;
use crate::rules::{Game, Turn};
use crate::ui::entry::Entry;
use crate::ui::notice::{thinking, with_notice};
use crate::ui::words::grammar;
use crate::ui::words::help::Pages;
use crate::ui::words::pegs::Pegs;
use crate::ui::words::share::FrontEnd;

pub struct Dialogue {
    pub console: Console,
    pub pegs: Pegs,
    pub pages: Pages,
    pub has_shown_rules: bool,
}

impl Dialogue {
    pub fn open(pegs: Pegs, pages: Pages) -> Result<Self, Stop> {
        Ok(Self {
            console: Console::open()?.echoing(),
            pegs,
            pages,
            has_shown_rules: false,
        })
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Entry, Stop> {
        self.console.read_line(prompt).map(Entry::new)
    }

    /// Answers an entry for which a prompt has no use of its own: `help` and `rules` get their
    /// pages, and anything else gets `refusal`.
    pub fn help_or_refuse(&mut self, command: Option<Command>, refusal: &str) -> Result<(), Stop> {
        match command.and_then(|command| command.page(&self.pages)) {
            Some(page) => Ok(writeln!(self.console, "{page}")?),
            None => self.say(refusal),
        }
    }

    /// A pipe is not told, because its output is to read like the specification.
    pub fn mention_review(&mut self, played: &str) -> Result<(), Stop> {
        if self.is_on_terminal() {
            self.say(format!(
                "Type review to go over that {played}, or help for more."
            ))?;
        }
        Ok(())
    }

    /// Writes sentences, which a terminal gets wrapped to its width.
    pub fn say(&mut self, text: impl AsRef<str>) -> Result<(), Stop> {
        Ok(self.console.write_paragraph(text.as_ref())?)
    }

    /// Writes text that is already laid out, or that holds pegs.
    pub fn show(&mut self, text: impl Display) -> Result<(), Stop> {
        Ok(writeln!(self.console, "{text}")?)
    }

    /// Shows the rules, unless they have been shown before.
    pub fn introduce(&mut self) -> Result<(), Stop> {
        if self.has_shown_rules {
            return Ok(());
        }
        self.has_shown_rules = true;
        Ok(writeln!(self.console, "{}", self.pages.rules)?)
    }

    pub fn is_on_terminal(&self) -> bool {
        self.console.width().is_some()
    }

    /// A pipe has no edge.
    pub fn columns(&self) -> usize {
        self.console.width().unwrap_or(usize::MAX)
    }

    pub fn front_end(&self) -> FrontEnd {
        FrontEnd {
            command: "cg",
            glyphs: self.pegs.look.glyphs,
            columns: self.columns(),
        }
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        Ok(self.console.flush()?)
    }

    /// If `work` takes a while, a terminal is told that the computer is thinking.
    pub fn think<T>(&mut self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        if !self.is_on_terminal() {
            return Ok(work());
        }
        self.flush()?;
        Ok(with_notice(thinking, work))
    }

    /// A plain pipe gets no pegs, because its output is to read like the specification.
    pub fn shows_pegs(&self) -> bool {
        self.pegs.are_coloured() || self.is_on_terminal()
    }

    pub fn show_pegs(&mut self, turn: Turn) -> Result<(), Stop> {
        if self.shows_pegs() {
            self.show(format!("  {}", self.pegs.row(turn)).trim_end())?;
        }
        Ok(())
    }

    pub fn show_board(&mut self, game: &Game) -> Result<(), Stop> {
        self.show_rows(game.turns())?;
        let tries = grammar::tries(game.tries());
        self.say(format!("{} of {tries} used.", game.turns().len()))
    }

    pub fn show_rows(&mut self, turns: &[Turn]) -> Result<(), Stop> {
        for (number, &turn) in (1..).zip(turns) {
            let guess = if self.shows_pegs() {
                self.pegs.row(turn)
            } else {
                format!("{} ", turn.guess)
            };
            self.show(format!("{number:2}. {guess} {}", turn.reply))?;
        }
        Ok(())
    }
}
