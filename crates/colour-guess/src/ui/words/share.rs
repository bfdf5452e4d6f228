//! What a player takes away: lines for a friend, which give no secret away, and averages.

use term_util::{Day, Glyphs, wrap};

use super::coach;
use super::grammar::{counted, tries};
use super::pegs::{black_shape, white_shape};
use crate::rules::{Alphabet, Ending, Reply, Rules, USUAL_LENGTH};
use crate::session::averages::{Averages, Totals};
use crate::session::puzzle::{self, FinishedPuzzle};
use crate::session::{FinishedGame, Settings};
use crate::solver::HelpUsed;

/// What the lines for a friend need to know of a front end.
#[derive(Clone, Copy)]
pub struct FrontEnd {
    /// This starts it, as in `cg --board`.
    pub command: &'static str,
    pub glyphs: Glyphs,
    pub columns: usize,
}

/// Gives the lines to paste for the game of the day, or the invitation to any other seeded game.
pub fn game(
    finished: &FinishedGame,
    settings: Settings,
    day: Option<Day>,
    front_end: FrontEnd,
) -> Option<String> {
    let seed = finished.seed?;
    let flags = rule_flags(settings.rules, settings.tries);
    let Some(day) = day else {
        return Some(invitation(
            &format!("--solo --seed {seed}"),
            &flags,
            front_end,
        ));
    };
    // With the seed, a friend who played on would get the next day's secret.
    let invitation = invitation(&format!("--daily {day}"), &flags, front_end);
    let result = game_result(finished, front_end.glyphs);
    let report = report(day, &result, finished.help_used(), front_end.columns);
    Some(format!("{report}\n{invitation}"))
}

/// Gives the lines to paste for the puzzle of the day, or the invitation to any other.
pub fn puzzle(finished: &FinishedPuzzle, day: Option<Day>, front_end: FrontEnd) -> String {
    let (seed, grade) = (finished.puzzle.seed(), finished.puzzle.grade());
    let mode = match day {
        Some(day) => format!("--puzzle --grade {grade} --daily {day}"),
        None => format!("--puzzle --grade {grade} --seed {seed}"),
    };
    let invitation = invitation(&mode, &rule_flags(finished.puzzle.rules(), None), front_end);
    let Some(day) = day else {
        return invitation;
    };
    let wrong = counted(finished.wrong_answers, "wrong answer", "wrong answers");
    let result = match finished.ending {
        puzzle::Ending::Solved => format!("I solved the {grade} puzzle, with {wrong}."),
        puzzle::Ending::GivenUp => format!("I gave up the {grade} puzzle, after {wrong}."),
        puzzle::Ending::OutOfAnswers { .. } => {
            format!("The {grade} puzzle beat me, after {wrong}.")
        }
    };
    let help = HelpUsed {
        clues: finished.clues_given,
        ..HelpUsed::default()
    };
    let report = report(day, &result, help, front_end.columns);
    format!("{report}\n{invitation}")
}

fn report(day: Day, result: &str, help: HelpUsed, columns: usize) -> String {
    let text = format!("Colour Guess {day}\n{result}\n{}", coach::help_used(help));
    wrap(&text, columns).collect::<Vec<_>>().join("\n")
}

fn game_result(finished: &FinishedGame, glyphs: Glyphs) -> String {
    let game = &finished.game;
    let length = game.rules.length();
    let turns = game.turns().iter();
    let mut lines: Vec<String> = turns
        .map(|turn| reply_pegs(turn.reply, length, glyphs))
        .collect();
    let used = format!("{} of {}", game.turns().len(), tries(game.tries()));
    lines.push(match finished.ending {
        Ending::Won => format!("Won in {used}."),
        Ending::OutOfTries => format!("Lost after {used}."),
        Ending::Conceded => format!("Conceded after {used}."),
    });
    if !game.turns().is_empty() {
        let review = finished.review();
        let cost = coach::cost_in_words(review.total_cost(), review.is_exact());
        lines.push(format!("Cost against perfect play: {cost}."));
        if review.lowered_the_chance() {
            lines.push("Some chance of winning was given away.".to_owned());
        }
    }
    lines.join("\n")
}

/// Empty holes are drawn too, so that a reply of nothing is still a row.
fn reply_pegs(reply: Reply, length: usize, glyphs: Glyphs) -> String {
    // In chat, a row that began with the ASCII board's `#` would be a heading.
    let black = glyphs.pick(black_shape(Glyphs::Unicode), "X");
    let mut pegs = vec![black; reply.black];
    pegs.extend(vec![white_shape(glyphs); reply.white]);
    pegs.resize(length, glyphs.pick("·", "."));
    pegs.join(" ")
}

/// If the command does not fit beside its sentence, it goes below, and is broken only as a shell
/// allows, so that it can still be copied.
fn invitation(mode: &str, flags: &str, front_end: FrontEnd) -> String {
    let sentence = "A friend can play this game with:";
    let columns = front_end.columns;
    let start = format!("{} {mode}", front_end.command);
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
fn rule_flags(rules: Rules, tries: Option<usize>) -> String {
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
    if let Some(tries) = tries {
        flags += &format!(" --tries {tries}");
    }
    flags
}

/// Says how each guesser did on average, if there were several games to average.
pub fn averages(averages: &Averages) -> Option<String> {
    let sentence = |totals: &Totals| {
        format!(
            "Over {} games, {} made {:.1} guesses on average. \
             The average cost against perfect play was {}.",
            totals.games,
            totals.name,
            totals.average_guesses(),
            coach::cost_in_words(totals.average_cost(), totals.is_exact)
        )
    };
    let several = averages.guessers.iter().filter(|totals| totals.games > 1);
    let sentences: Vec<String> = several.map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join("\n"))
}
