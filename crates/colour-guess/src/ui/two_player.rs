//! The game of the specification: Player 1 sets the combination.

use std::io::Write;

use term_util::{Line, Stop, printable};

use super::dialogue::Dialogue;
use super::entry::{Command, Entry, Mistake};
use super::guessing::Player;
use super::wording;
use crate::rules::{Code, Rules, Violation};

pub fn play(dialogue: &mut Dialogue<'_>, any_length: bool, hide: bool) -> Result<(), Stop> {
    let mut player = Player::new(match &dialogue.setup.name {
        Some(name) => name.clone(),
        None => ask_name(dialogue)?,
    });
    loop {
        let Some((rules, secret)) = take_secret(dialogue, any_length, hide)? else {
            return Ok(());
        };
        if dialogue.console.can_clear() {
            dialogue.console.clear()?;
            dialogue.say(format!(
                "{}\n{}\n",
                dialogue.pegs.key(rules),
                wording::REMINDER
            ))?;
        }
        let game = player.play(dialogue, rules, secret)?;
        if !dialogue.wants_another_game(&game)? {
            return Ok(());
        }
    }
}

fn ask_name(dialogue: &mut Dialogue<'_>) -> Result<String, Stop> {
    loop {
        if let Line::Text(name) = dialogue
            .console
            .read_line("Player 2, please enter your name: ")?
            && let Some(name) = tidy_name(name)
        {
            return Ok(name);
        }
    }
}

/// `None` for a blank one.
pub fn tidy_name(name: &str) -> Option<String> {
    let name = name.trim_start_matches('\u{feff}').trim();
    (!name.is_empty()).then(|| printable(name).into_owned())
}

/// `None` if Player 1 quits.
fn take_secret(
    dialogue: &mut Dialogue<'_>,
    any_length: bool,
    hide: bool,
) -> Result<Option<(Rules, Code)>, Stop> {
    let (setup, masked) = (dialogue.setup, hide || dialogue.console.must_mask());
    let instructions = wording::instructions(setup.mode, setup.rules, dialogue.pegs);
    let read = |entry: &Entry| -> Result<(Rules, Code), Mistake> {
        let colours = entry.colours(setup.rules.alphabet())?;
        let rules = if any_length {
            setup.rules.with_length(colours.len())?
        } else {
            setup.rules
        };
        Ok((rules, rules.code(&colours)?))
    };
    dialogue.console.in_private(|console| {
        // The private screen starts blank.
        if console.can_clear() {
            writeln!(console, "{instructions}")?;
        }
        loop {
            let entry = Entry::new(
                console.read_secret("Player 1, please enter your colour combination: ", masked)?,
            );
            match (entry.command(), read(&entry)) {
                (_, Ok(secret)) => return Ok(Some(secret)),
                (Some(Command::Quit), _) => return Ok(None),
                (Some(Command::Help), _) => writeln!(console, "{instructions}")?,
                (_, Err(mistake)) => {
                    writeln!(console, "Try again: {}.", explain(&mistake, masked))?
                }
            }
        }
    })
}

/// A mistyped secret is nearly the secret, so a masked one is not quoted.
fn explain(mistake: &Mistake, masked: bool) -> String {
    match mistake {
        Mistake::UnknownColour(_)
        | Mistake::UnknownLetter { .. }
        | Mistake::BreaksRule(Violation::NotInPalette(_))
            if masked =>
        {
            "part of that is not one of the colours above".to_owned()
        }
        Mistake::BreaksRule(Violation::Repeated(_)) if masked => {
            "this game has no repeats".to_owned()
        }
        _ => mistake.to_string(),
    }
}
