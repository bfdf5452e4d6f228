//! The game of the specification, played a line at a time. Start reading here.
//!
//! Every sentence that the specification spells out stands in this file. A line is asked for in
//! `dialogue.rs` and read in `ui/entry.rs`. The [`Session`] applies it as an [`Action`]: a guess is
//! counted in `rules/game.rs`, and scored in `rules/code.rs`. Its [`Outcome`] is then worded here.
//!
//! `--solo` and `--evil` are the same game, in which the session needs no secret from Player 1.

mod after_game;
mod command;
pub mod crack;
mod daily;
mod dialogue;
pub mod puzzle;
pub mod rounds;
mod secret;
pub mod solo;

use std::slice;

use term_util::{Line, Look, Stop};

use crate::rules::Status;
use crate::session::{Action, FinishedGame, Outcome, Secret, Session};
use crate::ui::setup::{BadName, Masking, Seat, Setup, WIDEST_NAME, check_name};
use crate::ui::words::pegs::Pegs;
use crate::ui::words::{self, coach, help};
use command::{Command, DOES_NOT_APPLY, yes_or_no, yes_or_no_please};
use dialogue::Dialogue;

pub const PLAY_AGAIN: &str = "Play another game? (Y/N): ";

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let (dialogue, session) = &mut begin(setup, look)?;
    while let Some(secret) = ask_for_secret(dialogue, session, setup.masking, None)? {
        session.apply(Action::SetSecret(secret));
        let finished = play_game(dialogue, session)?;
        if !play_again(dialogue, &finished)? {
            break;
        }
        session.apply(Action::NextGame);
    }
    dialogue.flush()
}

/// Opens the dialogue, and asks for any name that the command line left out.
pub fn begin(setup: &Setup, look: Look) -> Result<(Dialogue, Session), Stop> {
    let pegs = Pegs::new(look, setup.settings.rules);
    let mut dialogue = Dialogue::open(pegs, help::for_guessing(setup, pegs))?;
    let names = setup.names(|seat, taken| ask_for_name(&mut dialogue, seat, taken))?;
    Ok((dialogue, Session::new(setup.settings, names)))
}

fn ask_for_name(dialogue: &mut Dialogue, seat: &Seat, taken: &[String]) -> Result<String, Stop> {
    dialogue.introduce()?;
    // A long name spoils every prompt on a screen, but a script may give one.
    let widest = if dialogue.is_on_terminal() {
        WIDEST_NAME
    } else {
        usize::MAX
    };
    loop {
        let name = match dialogue.console.read_line(&seat.prompt())? {
            Line::Text(text) => check_name(text, widest, taken),
            Line::TooLong => Err(BadName::TooLong),
        };
        match name {
            Ok(name) => return Ok(name),
            Err(fault) => dialogue.say(format!("Try again: {fault}."))?,
        }
    }
}

/// Gives `None` if the setter quits. `recap` repeats any news that the setter's screen covers.
pub fn ask_for_secret(
    dialogue: &mut Dialogue,
    session: &Session,
    masking: Masking,
    recap: Option<String>,
) -> Result<Option<Secret>, Stop> {
    let prompt = match session.setter() {
        None => "Player 1, please enter your colour combination: ".to_owned(),
        Some(setter) => format!("{}, please enter your colour combination: ", setter.name),
    };
    secret::ask(dialogue, &prompt, session.settings(), masking, recap)
}

/// Plays from the first guess to the result.
pub fn play_game(dialogue: &mut Dialogue, session: &mut Session) -> Result<FinishedGame, Stop> {
    dialogue.introduce()?;
    dialogue.say(words::game::announcement(session.game()))?;
    loop {
        let action = read_action(dialogue, session)?;
        match dialogue.apply(session, action)? {
            Outcome::Answered(turn) => {
                dialogue.say(words::game::no_win(turn))?;
                dialogue.show_pegs(turn)?;
            }
            Outcome::Repeated(duplicate) => dialogue.say(words::game::repeated(&duplicate))?,
            Outcome::Finished(finished) => {
                show_ending(dialogue, session, &finished)?;
                return Ok(finished);
            }
            Outcome::Hint(hint) => dialogue.say(coach::hint(&hint).join("\n"))?,
            Outcome::Clue(clue) => dialogue.say(coach::clue(&clue))?,
            Outcome::Left(left) => dialogue.say(coach::left(&left))?,
            Outcome::NoCoaching => dialogue.say(words::rounds::NO_COACHING)?,
            // The rest belong to other stages, or to a puzzle.
            _ => {}
        }
    }
}

/// Asks until the player types something for the session. Anything else is answered here.
fn read_action(dialogue: &mut Dialogue, session: &Session) -> Result<Action, Stop> {
    let game = session.game();
    let name = &session.guesser().name;
    let number = game.turns().len() + 1;
    loop {
        let entry = dialogue.ask(&format!("{name}, enter your guess number {number}: "))?;
        let mistake = match entry.code(game.rules) {
            Ok(guess) => return Ok(Action::Guess(guess)),
            Err(mistake) => mistake,
        };
        match Command::of(&entry) {
            Some(Command::Quit) => return Ok(Action::Concede),
            Some(Command::Hint) => return Ok(Action::Hint),
            Some(Command::Clue) => return Ok(Action::Clue { struck: Vec::new() }),
            Some(Command::Left) => return Ok(Action::Left),
            Some(Command::Board) => dialogue.show_board(game)?,
            Some(Command::Review | Command::ReviewTable) => {
                dialogue.say("A review has to wait until the game is over.")?
            }
            Some(Command::Retry) => dialogue.say("A retry has to wait until the game is over.")?,
            other @ Some(_) => dialogue.help_or_refuse(other, DOES_NOT_APPLY)?,
            None => dialogue.say(format!("Not counted: {mistake}."))?,
        }
    }
}

fn show_ending(
    dialogue: &mut Dialogue,
    session: &Session,
    finished: &FinishedGame,
) -> Result<(), Stop> {
    match (finished.game.status(), finished.game.turns().last()) {
        (Status::Won, Some(&turn)) => dialogue.show_pegs(turn)?,
        (Status::OutOfTries, Some(&turn)) => {
            dialogue.say(words::game::no_win(turn))?;
            dialogue.show_pegs(turn)?;
        }
        _ => {}
    }
    if let Some(loss) = words::game::loss(finished) {
        dialogue.say(loss)?;
        if dialogue.shows_pegs() {
            dialogue.show(format!("  {}", dialogue.pegs.code(finished.secret)))?;
        }
    }
    dialogue.say(words::game::result(session, finished))
}

fn play_again(dialogue: &mut Dialogue, finished: &FinishedGame) -> Result<bool, Stop> {
    dialogue.mention_review("game")?;
    let refusal = yes_or_no_please("game");
    loop {
        let entry = dialogue.ask(PLAY_AGAIN)?;
        match yes_or_no(&entry) {
            Some(answer) => return Ok(answer),
            None => after_game::go_over(dialogue, &entry, slice::from_ref(finished), &refusal)?,
        }
    }
}
