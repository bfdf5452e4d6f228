//! The words that can be typed in place of colours or a reply.
//!
//! A player's own symbols may spell one. A prompt that takes a code tries that first, and a slash,
//! which is in no code, always makes the command.

use crate::ui::entry::Entry;
use crate::ui::words::help::Pages;

pub const DOES_NOT_APPLY: &str = "That command does not apply here. Type help for those that do.";

/// Each prompt takes those that suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Rules,
    Board,
    Hint,
    Clue,
    Left,
    Review,
    ReviewTable,
    /// The entry goes on to say which guess.
    Retry,
    Undo,
    Quit,
}

impl Command {
    pub fn of(entry: &Entry) -> Option<Self> {
        Some(match keyword(entry).as_str() {
            "help" | "?" => Self::Help,
            "rules" => Self::Rules,
            "board" => Self::Board,
            "hint" => Self::Hint,
            "clue" => Self::Clue,
            "left" => Self::Left,
            "review" => Self::Review,
            "review table" => Self::ReviewTable,
            "undo" => Self::Undo,
            "quit" | "q" | "exit" | "concede" | "give up" => Self::Quit,
            _ if entry.after("retry").is_some() => Self::Retry,
            _ => return None,
        })
    }

    /// Gives the page that `help` or `rules` asks for.
    pub fn page(self, pages: &Pages) -> Option<&str> {
        if self == Self::Help {
            Some(&pages.commands)
        } else if self == Self::Rules {
            Some(&pages.rules)
        } else {
            None
        }
    }
}

/// To quit is to say no.
pub fn yes_or_no(entry: &Entry) -> Option<bool> {
    match keyword(entry).as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ if Command::of(entry) == Some(Command::Quit) => Some(false),
        _ => None,
    }
}

/// `played` is the word for what has just ended.
pub fn yes_or_no_please(played: &str) -> String {
    format!("Please answer Y or N, or type review to go over that {played}.")
}

/// An empty line or a no ends a prompt that has nothing more to ask.
pub fn has_had_enough(entry: &Entry) -> bool {
    entry.words() == Ok(&[]) || yes_or_no(entry) == Some(false)
}

fn keyword(entry: &Entry) -> String {
    let text = entry.text().to_ascii_lowercase();
    text.strip_prefix('/').unwrap_or(&text).to_owned()
}
