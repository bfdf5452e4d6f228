//! `--puzzle`, a line at a time.

use term_util::{Look, Stop, wrap};

use super::command::{Command, DOES_NOT_APPLY, yes_or_no, yes_or_no_please};
use super::daily;
use super::dialogue::Dialogue;
use crate::puzzle::{Grade, Puzzle};
use crate::session::{Action, FinishedGame, Outcome, PuzzleInPlay, Session};
use crate::ui::entry::Entry;
use crate::ui::setup::Setup;
use crate::ui::words::pegs::Pegs;
use crate::ui::words::puzzle as words;
use crate::ui::words::share;

pub fn play(setup: &Setup, grade: Grade, look: Look) -> anyhow::Result<()> {
    let rules = setup.settings.rules;
    let pegs = Pegs::new(look, rules);
    let dialogue = &mut Dialogue::open(pegs, words::pages(rules, pegs))?;
    let session = &mut Session::new(setup.settings, setup.names(|_, _| Ok(String::new()))?);
    while let Some(seed) = session.seed() {
        let puzzle = dialogue.think(|| Puzzle::new(rules, grade, seed))??;
        session.apply(Action::SetPuzzle(puzzle.clone()));
        show_puzzle(dialogue, &puzzle)?;
        // A script needs no introduction.
        if dialogue.is_on_terminal() && !dialogue.has_shown_rules {
            dialogue.has_shown_rules = true;
            dialogue.show(format!("\n{}", pegs.key()))?;
            dialogue.say(words::introduction(rules))?;
        }
        let finished = solve(dialogue, session, &puzzle)?;
        if setup.settings.is_daily {
            while let Some(entry) = daily::ask_for_a_look_back(dialogue)? {
                go_over(dialogue, &entry, &puzzle, daily::ONLY_ONE)?;
            }
        }
        let columns = dialogue.columns();
        if let Some(lines) = share::for_a_friend(setup, &finished, look.glyphs, columns) {
            dialogue.show(lines)?;
        }
        if setup.settings.is_daily || !play_the_next(dialogue, &puzzle)? {
            break;
        }
        session.apply(Action::NextGame);
    }
    Ok(dialogue.flush()?)
}

fn solve(
    dialogue: &mut Dialogue,
    session: &mut Session,
    puzzle: &Puzzle,
) -> Result<FinishedGame, Stop> {
    loop {
        let action = read_action(dialogue, session, puzzle)?;
        match dialogue.apply(session, action)? {
            Outcome::WrongAnswer { answer, is_repeat } => {
                dialogue.say(words::wrong_answer(puzzle, answer))?;
                let repeat = if is_repeat { words::REPEATED } else { "" };
                dialogue.say(format!("{repeat}{}", words::answers_left(session.game())))?;
            }
            Outcome::Step(step) => dialogue.say(words::clue(step.as_ref()))?,
            Outcome::NoCoaching => dialogue.say(words::ONLY_CLUES)?,
            Outcome::Finished(finished) => {
                dialogue.say(words::ending(&finished))?;
                return Ok(finished);
            }
            // The rest belong to other stages, or to other games.
            _ => {}
        }
    }
}

/// Asks until the player types something for the session. Anything else is answered here.
fn read_action(
    dialogue: &mut Dialogue,
    session: &Session,
    puzzle: &Puzzle,
) -> Result<Action, Stop> {
    loop {
        let entry = dialogue.ask("Your answer: ")?;
        let mistake = match entry.code(puzzle.rules()) {
            Ok(answer) => return Ok(Action::Guess(answer)),
            Err(mistake) => mistake,
        };
        match Command::of(&entry) {
            Some(Command::Quit) => return Ok(Action::Concede),
            Some(Command::Clue) => return Ok(Action::Clue { struck: Vec::new() }),
            Some(Command::Hint) => return Ok(Action::Hint),
            Some(Command::Left) => return Ok(Action::Left),
            Some(Command::Board) => {
                show_puzzle(dialogue, puzzle)?;
                let with_clues = session.puzzle().filter(|play| play.clues_given() > 0);
                if let Some(notes) = with_clues.map(PuzzleInPlay::notes) {
                    dialogue.say(words::notes(&notes))?;
                }
            }
            Some(Command::Review | Command::ReviewTable) => {
                dialogue.say("A review has to wait until the puzzle is over.")?;
            }
            other @ Some(_) => dialogue.help_or_refuse(other, DOES_NOT_APPLY)?,
            None => dialogue.say(format!("Not counted: {mistake}."))?,
        }
    }
}

fn play_the_next(dialogue: &mut Dialogue, puzzle: &Puzzle) -> Result<bool, Stop> {
    dialogue.mention_review("puzzle")?;
    loop {
        let entry = dialogue.ask("Play the next puzzle? (Y/N): ")?;
        match yes_or_no(&entry) {
            Some(answer) => return Ok(answer),
            None => go_over(dialogue, &entry, puzzle, &yes_or_no_please("puzzle"))?,
        }
    }
}

/// Carries out an entry that looks back on the puzzle. Any other gets `refusal`.
fn go_over(
    dialogue: &mut Dialogue,
    entry: &Entry,
    puzzle: &Puzzle,
    refusal: &str,
) -> Result<(), Stop> {
    match Command::of(entry) {
        Some(Command::Board) => show_puzzle(dialogue, puzzle),
        Some(Command::Review | Command::ReviewTable) => show_working(dialogue, puzzle),
        other => dialogue.help_or_refuse(other, refusal),
    }
}

fn show_puzzle(dialogue: &mut Dialogue, puzzle: &Puzzle) -> Result<(), Stop> {
    dialogue.say(words::heading(puzzle))?;
    dialogue.show_rows(puzzle.rows())
}

/// Steps have dashes, since numbers would be taken for those of the rows.
fn show_working(dialogue: &mut Dialogue, puzzle: &Puzzle) -> Result<(), Stop> {
    dialogue.show_rows(puzzle.rows())?;
    let columns = dialogue.columns().saturating_sub("- ".len());
    for step in dialogue.think(|| puzzle.working())? {
        let text = words::step(&step);
        let lines: Vec<&str> = wrap(&text, columns).collect();
        dialogue.show(format!("- {}", lines.join("\n  ")))?;
    }
    dialogue.say(format!("So the combination is {}.", puzzle.secret()))
}
