//! What a player takes away: lines for a friend, which give no secret away, and averages.

use term_util::{Glyphs, wrap};

use super::coach;
use super::grammar::{counted, tries};
use super::pegs::{black_shape, white_shape};
use crate::puzzle::Grade;
use crate::rules::{Alphabet, Game, Reply, Status, USUAL_LENGTH};
use crate::session::{Averages, Contest, FinishedGame, Settings, Totals};
use crate::ui::setup::Setup;

/// Gives the lines to paste for the game of the day, or the invitation to any other seeded game.
pub fn for_a_friend(
    setup: &Setup,
    finished: &FinishedGame,
    glyphs: Glyphs,
    columns: usize,
) -> Option<String> {
    let seed = finished.seed?;
    let invitation = invitation(setup, seed, columns);
    if !setup.settings.is_daily {
        return Some(invitation);
    }
    let outcome = match &finished.puzzle {
        Some(puzzle) => puzzle_result(puzzle.grade(), &finished.game),
        None => game_result(finished, glyphs),
    };
    let result = format!(
        "Colour Guess {}\n{outcome}\n{}",
        date(seed),
        coach::help_used(finished.help)
    );
    let mut lines: Vec<&str> = wrap(&result, columns).collect();
    lines.push(&invitation);
    Some(lines.join("\n"))
}

/// The seed of the day is its date, as in 20261225.
fn date(seed: u64) -> String {
    format!(
        "{}-{:02}-{:02}",
        seed / 10_000,
        seed / 100 % 100,
        seed % 100
    )
}

fn game_result(finished: &FinishedGame, glyphs: Glyphs) -> String {
    let game = &finished.game;
    let length = game.rules.length();
    let turns = game.turns().iter();
    let mut lines: Vec<String> = turns
        .map(|turn| reply_pegs(turn.reply, length, glyphs))
        .collect();
    let used = format!("{} of {}", game.turns().len(), tries(game.tries()));
    lines.push(match game.status() {
        Status::Won => format!("Won in {used}."),
        Status::OutOfTries => format!("Lost after {used}."),
        Status::Conceded | Status::Playing => format!("Conceded after {used}."),
    });
    if !game.turns().is_empty() {
        let review = finished.review();
        let cost = coach::cost_in_words(review.total_cost(), review.is_exact());
        lines.push(format!("Cost against perfect play: {cost}."));
    }
    lines.join("\n")
}

fn puzzle_result(grade: Grade, answers: &Game) -> String {
    let wrong = |count| counted(count, "wrong answer", "wrong answers");
    let given = answers.turns().len();
    match answers.status() {
        Status::Won => format!("I solved the {grade} puzzle, with {}.", wrong(given - 1)),
        Status::Conceded => format!("I gave up the {grade} puzzle, after {}.", wrong(given)),
        _ => format!("The {grade} puzzle beat me, after {}.", wrong(given)),
    }
}

/// Empty holes are drawn too, so that a reply of nothing is still a row.
fn reply_pegs(reply: Reply, length: usize, glyphs: Glyphs) -> String {
    let mut pegs = vec![black_shape(glyphs); reply.black];
    pegs.extend(vec![white_shape(glyphs); reply.white]);
    pegs.resize(length, glyphs.pick("·", "."));
    pegs.join(" ")
}

/// Gives the command that plays the game with this seed. If it does not fit beside its sentence,
/// it goes below, and is broken only as a shell allows, so that it can still be copied.
pub fn invitation(setup: &Setup, seed: u64, columns: usize) -> String {
    let sentence = "A friend can play this game with:";
    let board = if setup.is_on_board { " --board" } else { "" };
    let start = match setup.settings.contest {
        Contest::Puzzle { grade, .. } => {
            format!("cg{board} --puzzle --grade {grade} --seed {seed}")
        }
        _ => format!("cg{board} --solo --seed {seed}"),
    };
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
