//! The players' names, from the command line or from a prompt.

use term_util::{Line, Stop, printable, width};

use super::Setup;
use super::dialogue::Dialogue;
use crate::session::Contest;

const WIDEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
enum BadName {
    #[error("a name cannot be blank")]
    Blank,
    #[error("that name is too long; keep it within {WIDEST_NAME} characters")]
    TooLong,
}

/// Someone who plays alone is not asked for a name.
pub fn of_guesser(dialogue: &mut Dialogue, setup: &Setup) -> Result<String, Stop> {
    match (&setup.name, setup.settings.contest) {
        (Some(name), _) => Ok(name.clone()),
        (None, Contest::TwoPlayers(_)) => ask(dialogue),
        (None, _) => Ok("Player".to_owned()),
    }
}

fn ask(dialogue: &mut Dialogue) -> Result<String, Stop> {
    dialogue.introduce()?;
    // A long name spoils every prompt on a screen, but a script may give one.
    let widest = match dialogue.console.width() {
        Some(_) => WIDEST_NAME,
        None => usize::MAX,
    };
    loop {
        match read(
            dialogue
                .console
                .read_line("Player 2, please enter your name: ")?,
            widest,
        ) {
            Ok(name) => return Ok(name),
            Err(fault) => dialogue.say(format!("Try again: {fault}."))?,
        }
    }
}

fn read(line: Line<'_>, widest: usize) -> Result<String, BadName> {
    let Line::Text(text) = line else {
        return Err(BadName::TooLong);
    };
    let name = tidy(text).ok_or(BadName::Blank)?;
    if width(&name) > widest {
        return Err(BadName::TooLong);
    }
    Ok(name)
}

/// Makes a name safe to show. A blank name gives `None`.
pub fn tidy(name: &str) -> Option<String> {
    let name = name.trim_start_matches('\u{feff}').trim();
    (!name.is_empty()).then(|| printable(name).into_owned())
}
