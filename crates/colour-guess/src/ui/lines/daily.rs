//! The game or puzzle of the day has no play-again prompt, so this one offers the look back.

use term_util::Stop;

use super::command::has_had_enough;
use super::dialogue::Dialogue;
use crate::ui::entry::Entry;

pub const ONLY_ONE: &str = "A day has only one game. Add a date to --daily to play another day's.";

/// Gives `None` when it is time for the lines to share, which the end of the input gets too.
pub fn ask_for_a_look_back(dialogue: &mut Dialogue) -> Result<Option<Entry>, Stop> {
    match dialogue.ask("Type review, or press Enter for the lines to share: ") {
        Ok(entry) if !has_had_enough(&entry) => Ok(Some(entry)),
        Ok(_) | Err(Stop::EndOfInput) => {
            dialogue.show("")?;
            Ok(None)
        }
        Err(stop) => Err(stop),
    }
}
