//! What follows a game in line mode: the review, and a second try at a guess.

use term_util::{Line, Stop};

use super::command::{Command, has_had_enough};
use super::dialogue::Dialogue;
use crate::rules::Game;
use crate::session::FinishedGame;
use crate::solver::{self, HelpUsed, Review};
use crate::ui::entry::Entry;
use crate::ui::words::coach;

const HOW_TO_RETRY: &str = "Each attempt is priced, and none counts. You may also type board, left \
                            or hint. An empty line goes back.";

/// Carries out an entry that looks back on the last game, or on the two of the last round. Any
/// other gets `refusal`.
pub fn go_over(
    dialogue: &mut Dialogue,
    entry: &Entry,
    games: &[FinishedGame],
    refusal: &str,
) -> Result<(), Stop> {
    match Command::of(entry) {
        Some(Command::Retry) => match guess_to_retry(entry, games) {
            Some((finished, before)) => retry(dialogue, finished, &before),
            None => dialogue.say(which_guess(games)),
        },
        Some(command @ (Command::Board | Command::Review | Command::ReviewTable)) => {
            for finished in games {
                if games.len() > 1 {
                    dialogue.say(format!("\n{}'s guesses:", finished.guesser.name))?;
                }
                show(dialogue, command, finished)?;
            }
            Ok(())
        }
        other => dialogue.help_or_refuse(other, refusal),
    }
}

fn show(dialogue: &mut Dialogue, command: Command, finished: &FinishedGame) -> Result<(), Stop> {
    if command == Command::Board {
        return dialogue.show_board(&finished.game);
    }
    let review = dialogue.think(|| finished.review())?;
    show_review(dialogue, command, review, Some(finished.help_used()))
}

/// `command` is `review` or `review table`. A pipe always gets the table, because scripts read it.
pub fn show_review(
    dialogue: &mut Dialogue,
    command: Command,
    review: &Review,
    help: Option<HelpUsed>,
) -> Result<(), Stop> {
    if command == Command::ReviewTable {
        return dialogue.show(coach::review_table(review));
    }
    if !dialogue.is_on_terminal() && !review.verdicts.is_empty() {
        dialogue.show(format!("{}\n", coach::review_table(review)))?;
    }
    dialogue.show(coach::review_in_words(review, help, dialogue.columns()))
}

/// Reads `retry 2`, or `retry 2 Ann` after a round, and gives the game as it stood before that guess.
fn guess_to_retry<'a>(
    entry: &Entry,
    games: &'a [FinishedGame],
) -> Option<(&'a FinishedGame, Game)> {
    let rest = entry.after("retry")?;
    let (number, name) = rest.words().ok()?.split_first()?;
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    let name = name.join(" ");
    let named = |is_same: fn(&str, &str) -> bool| -> Vec<&FinishedGame> {
        let as_typed = |name: &str| Entry::new(Line::Text(name)).text();
        let is_named = |finished: &&FinishedGame| {
            name.is_empty() || is_same(&as_typed(&finished.guesser.name), &name)
        };
        games.iter().filter(is_named).collect()
    };
    let any_case = named(|one, other| one.to_lowercase() == other.to_lowercase());
    let same_case = named(|one, other| one == other);
    match (&any_case[..], &same_case[..]) {
        (&[finished], _) | (_, &[finished]) => Some((finished, finished.game.before(index)?)),
        _ => None,
    }
}

fn which_guess(games: &[FinishedGame]) -> String {
    let example = |finished: &FinishedGame| {
        let name = match games {
            [_] => String::new(),
            _ => format!(" {}", finished.guesser.name),
        };
        match finished.game.turns().len() {
            0 => None,
            1 => Some(format!("retry 1{name}")),
            last => Some(format!("retry 1{name} up to retry {last}{name}")),
        }
    };
    let examples: Vec<String> = games.iter().filter_map(example).collect();
    if examples.is_empty() {
        return "There are no guesses to try again.".to_owned();
    }
    format!("Say which guess to try again: {}.", examples.join(", or "))
}

/// Prices attempts until the player has found a best guess, or has had enough.
fn retry(dialogue: &mut Dialogue, finished: &FinishedGame, before: &Game) -> Result<(), Stop> {
    let index = before.turns().len();
    let number = index + 1;
    let played = finished.game.turns()[index].guess;
    dialogue.show_rows(before.turns())?;
    dialogue.say(format!(
        "You are back before guess {number}, which was {played}. Look for a better one.\n\
         {HOW_TO_RETRY}"
    ))?;
    loop {
        let entry = dialogue.ask(&format!("In place of {played}: "))?;
        let answer = match (entry.code(before.rules), Command::of(&entry)) {
            (Ok(guess), _) => {
                let Some(attempt) = dialogue.think(|| finished.retry(index, guess))? else {
                    return Ok(());
                };
                dialogue.show_pegs(attempt.verdict.turn)?;
                let answer = coach::attempt(&attempt, dialogue.columns());
                if attempt.is_best() {
                    return dialogue.say(answer);
                }
                answer
            }
            _ if has_had_enough(&entry) => return Ok(()),
            (_, Some(Command::Board)) => {
                dialogue.show_board(before)?;
                continue;
            }
            (_, Some(Command::Left)) => {
                coach::left(&dialogue.think(|| solver::what_is_left(before))?)
            }
            (_, Some(Command::Hint)) => {
                let hint = dialogue.think(|| solver::hint(before))?;
                hint.map(|hint| coach::hint(&hint).join("\n"))
                    .unwrap_or_default()
            }
            (_, Some(_)) => HOW_TO_RETRY.to_owned(),
            (Err(mistake), None) => format!("Try again: {mistake}."),
        };
        dialogue.say(answer)?;
    }
}
