//! Takes a secret from the player who sets it, and leaves no trace of it for the one who guesses.

use std::io::Write;

use term_util::Stop;

use super::command::Command;
use super::dialogue::Dialogue;
use crate::session::{Secret, Settings};
use crate::ui::entry::Entry;
use crate::ui::setup::Masking;
use crate::ui::words::help;

/// Gives `None` if the setter quits. `recap` repeats any news that the private screen covers.
pub fn ask(
    dialogue: &mut Dialogue,
    prompt: &str,
    settings: Settings,
    masking: Masking,
    recap: Option<String>,
) -> Result<Option<Secret>, Stop> {
    let has_guesser_seen_the_rules = dialogue.has_shown_rules;
    let secret = ask_in_private(dialogue, prompt, settings, masking, recap)?;
    if secret.is_some() && dialogue.console.can_clear() {
        dialogue.console.clear()?;
        dialogue.show(format!("{}\n", dialogue.pegs.key()))?;
        if !has_guesser_seen_the_rules {
            let legend = help::legend(dialogue.pegs.look.glyphs, settings.rules.alphabet());
            dialogue.show(format!("{legend}\n"))?;
        }
        dialogue.say(help::way_out(settings.rules.alphabet()))?;
        dialogue.show("")?;
    }
    Ok(secret)
}

fn ask_in_private(
    dialogue: &mut Dialogue,
    prompt: &str,
    settings: Settings,
    masking: Masking,
    recap: Option<String>,
) -> Result<Option<Secret>, Stop> {
    let masked = masking == Masking::Always || dialogue.console.must_mask();
    // The private screen starts blank, so it needs the colour key at least.
    let heading = if !dialogue.has_shown_rules {
        format!("{}\n", dialogue.pages.rules)
    } else if dialogue.console.can_clear() {
        format!("{}\n\n", dialogue.pegs.key())
    } else {
        String::new()
    };
    dialogue.has_shown_rules = true;
    let pages = &dialogue.pages;
    dialogue.console.in_private(|console| {
        if let Some(recap) = recap.filter(|_| console.can_clear()) {
            console.write_paragraph(&recap)?;
            writeln!(console)?;
        }
        write!(console, "{heading}")?;
        loop {
            let entry = Entry::new(console.read_secret(prompt, masked)?);
            let refusal = match (entry.secret(settings), Command::of(&entry)) {
                (Ok(secret), _) => return Ok(Some(secret)),
                (_, Some(Command::Quit)) => return Ok(None),
                (_, Some(command)) => match command.page(pages) {
                    Some(page) => {
                        writeln!(console, "{page}")?;
                        continue;
                    }
                    None => "That command does not apply here. Type a combination, or quit.".into(),
                },
                (Err(mistake), None) if masked => {
                    format!("Try again: {}.", mistake.without_quoting())
                }
                (Err(mistake), None) => format!("Try again: {mistake}."),
            };
            console.write_paragraph(&refusal)?;
        }
    })
}
