//! What a player can pass on to a friend.

use super::setup::Setup;
use crate::rules::{Alphabet, USUAL_LENGTH};
use crate::session::Settings;

/// Gives the command that plays the game with this seed. If it does not fit beside its sentence,
/// it goes below, and is broken only as a shell allows, so that it can still be copied.
pub fn invitation(setup: &Setup, seed: u64, columns: usize) -> String {
    let sentence = "A friend can play this game with:";
    let board = if setup.is_on_board { " --board" } else { "" };
    let start = format!("cg{board} --solo --seed {seed}");
    let flags = rule_flags(setup.settings);
    let command = format!("{start}{flags}");
    if sentence.len() + 1 + command.len() <= columns {
        format!("{sentence} {command}")
    } else if command.len() <= columns || flags.is_empty() {
        format!("{sentence}\n{command}")
    } else {
        format!("{sentence}\n{start} \\\n{flags}")
    }
}

/// Each flag follows a space. Flags at their defaults are left out.
fn rule_flags(settings: Settings) -> String {
    let rules = settings.rules;
    let alphabet = rules.alphabet();
    let mut flags = String::new();
    if rules.length() != USUAL_LENGTH {
        flags += &format!(" --length {}", rules.length());
    }
    if alphabet.has_own_symbols() {
        flags += &format!(" --symbols {alphabet}");
    } else if alphabet != Alphabet::STANDARD {
        flags += &format!(" --palette {}", alphabet.len());
    }
    if !rules.repeats() {
        flags += " --no-repeats";
    }
    if let Some(tries) = settings.tries {
        flags += &format!(" --tries {tries}");
    }
    flags
}
