//! The players' names, from the command line or from a prompt.

use term_util::{Line, Stop, printable};

use super::Setup;
use super::dialogue::Dialogue;
use crate::session::Contest;

/// Someone who plays alone is not asked for a name.
pub fn of_guesser(dialogue: &mut Dialogue, setup: &Setup) -> Result<String, Stop> {
    match (&setup.name, setup.settings.contest) {
        (Some(name), _) => Ok(name.clone()),
        (None, Contest::TwoPlayers(_)) => ask(dialogue),
        (None, _) => Ok("Player".to_owned()),
    }
}

fn ask(dialogue: &mut Dialogue) -> Result<String, Stop> {
    loop {
        let line = dialogue
            .console
            .read_line("Player 2, please enter your name: ")?;
        if let Line::Text(text) = line
            && let Some(name) = tidy(text)
        {
            return Ok(name);
        }
    }
}

/// Makes a name safe to show. A blank name gives `None`.
pub fn tidy(name: &str) -> Option<String> {
    let name = name.trim_start_matches('\u{feff}').trim();
    (!name.is_empty()).then(|| printable(name).into_owned())
}
