//! `--puzzle`, a line at a time.

use term_util::{Look, Stop, wrap};

use super::command::{Command, DOES_NOT_APPLY, yes_or_no, yes_or_no_please};
use super::daily;
use super::dialogue::Dialogue;
use crate::puzzle::Puzzle;
use crate::session::puzzle::{Action, Outcome, PuzzleInPlay, Session};
use crate::ui::entry::Entry;
use crate::ui::setup::PuzzleSetup;
use crate::ui::words::pegs::Pegs;
use crate::ui::words::puzzle as words;
use crate::ui::words::share;

pub fn play(setup: PuzzleSetup, look: Look) -> anyhow::Result<()> {
    let PuzzleSetup { settings, day } = setup;
    let pegs = Pegs::new(look, settings.rules);
    let dialogue = &mut Dialogue::open(pegs, words::pages(settings.rules, pegs))?;
    let mut session = Session::new(settings);
    loop {
        let mut play = dialogue.think(|| session.deal())??;
        show_puzzle(dialogue, play.puzzle())?;
        // A script needs no introduction.
        if session.played() == 0 && dialogue.is_on_terminal() {
            dialogue.show(format!("\n{}", pegs.key()))?;
            dialogue.say(words::introduction(settings.rules))?;
        }
        solve(dialogue, &mut play)?;
        let finished = session.finish(play);
        dialogue.say(words::ending(&finished))?;
        if day.is_some() {
            while let Some(entry) = daily::ask_for_a_look_back(dialogue)? {
                go_over(dialogue, &entry, &finished.puzzle, daily::ONLY_ONE)?;
            }
        }
        dialogue.show(share::puzzle(&finished, day, dialogue.front_end()))?;
        if day.is_some() || !play_the_next(dialogue, &finished.puzzle)? {
            return Ok(dialogue.flush()?);
        }
    }
}

fn solve(dialogue: &mut Dialogue, play: &mut PuzzleInPlay) -> Result<(), Stop> {
    loop {
        let action = ask_for_answer(dialogue, play)?;
        match play.apply(action) {
            Outcome::Wrong(wrong) => {
                dialogue.say(words::contradiction(play.puzzle(), wrong.answer))?;
                dialogue.say(words::answers_left(wrong))?;
            }
            Outcome::Over => return Ok(()),
        }
    }
}

/// Asks until the player answers or gives up.
fn ask_for_answer(dialogue: &mut Dialogue, play: &mut PuzzleInPlay) -> Result<Action, Stop> {
    loop {
        let entry = dialogue.ask("Your answer: ")?;
        match (entry.code(play.puzzle().rules()), Command::of(&entry)) {
            (Ok(answer), _) => return Ok(Action::Answer(answer)),
            (Err(_), Some(Command::Quit)) => return Ok(Action::GiveUp),
            (Err(_), Some(command)) => carry_out(dialogue, play, command)?,
            (Err(mistake), None) => dialogue.say(format!("Not counted: {mistake}."))?,
        }
    }
}

fn carry_out(
    dialogue: &mut Dialogue,
    play: &mut PuzzleInPlay,
    command: Command,
) -> Result<(), Stop> {
    match command {
        Command::Clue => {
            let step = dialogue.think(|| play.clue(&[]))?;
            dialogue.say(words::clue(step.as_ref()))
        }
        Command::Hint | Command::Left => {
            dialogue.say("That would give the answer away. Type clue for one step.")
        }
        Command::Board => {
            show_puzzle(dialogue, play.puzzle())?;
            if play.clues_given() > 0 {
                dialogue.say(words::notes(&play.notes()))?;
            }
            Ok(())
        }
        Command::Review | Command::ReviewTable => {
            dialogue.say("A review has to wait until the puzzle is over.")
        }
        other => dialogue.help_or_refuse(Some(other), DOES_NOT_APPLY),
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
