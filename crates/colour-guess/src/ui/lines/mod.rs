//! The game of the specification, played a line at a time. Start reading here.
//!
//! A line is asked for in `dialogue.rs`, and read in `ui/entry.rs`. `session/game.rs` applies it as
//! an [`Action`]: a guess is counted in `rules/game.rs`, and scored in `rules/code.rs`. Its
//! [`Outcome`] is then worded in `ui/words/game.rs`.

mod command;
mod dialogue;
mod secret;

// The rest are extras.
mod after_game;
mod coaching;
pub mod crack;
mod daily;
pub mod puzzle;
pub mod rounds;
pub mod solo;

use std::slice;

use term_util::{Look, Stop};

use crate::rules::Ending;
use crate::session::{Action, FinishedGame, GameInPlay, Outcome, Secret, Session};
use crate::ui::setup::{Masking, Seat, Setup, WIDEST_NAME, check_name};
use crate::ui::words::pegs::Pegs;
use crate::ui::words::{game as words, help};
use command::{Command, yes_or_no, yes_or_no_please};
use dialogue::Dialogue;

const PLAY_AGAIN: &str = "Play another game? (Y/N): ";

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let (dialogue, session) = &mut begin(setup, look)?;
    while let Some(secret) = ask_for_secret(dialogue, session, setup.masking, None)? {
        let game = session.start(secret);
        let finished = play_game(dialogue, session, game)?;
        if !play_again(dialogue, &finished)? {
            break;
        }
    }
    dialogue.flush()
}

/// Opens the dialogue, and asks for any name that the command line left out.
fn begin(setup: &Setup, look: Look) -> Result<(Dialogue, Session), Stop> {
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
        match check_name(dialogue.console.read_line(&seat.prompt())?, widest, taken) {
            Ok(name) => return Ok(name),
            Err(fault) => dialogue.say(format!("Try again: {fault}."))?,
        }
    }
}

/// Gives `None` if the setter quits. `recap` repeats any news that the setter's screen covers.
fn ask_for_secret(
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
fn play_game(
    dialogue: &mut Dialogue,
    session: &mut Session,
    mut play: GameInPlay,
) -> Result<FinishedGame, Stop> {
    dialogue.introduce()?;
    dialogue.say(words::announcement(play.game()))?;
    loop {
        let action = ask_for_guess(dialogue, &session.guesser().name, &mut play)?;
        match play.apply(action) {
            Outcome::Answered(turn) => {
                dialogue.say(words::no_win(turn))?;
                dialogue.show_pegs(turn)?;
            }
            Outcome::Repeated(duplicate) => dialogue.say(words::repeated(&duplicate))?,
            Outcome::Over => break,
        }
    }
    let finished = session.finish(play);
    show_result(dialogue, &finished)?;
    Ok(finished)
}

/// Asks until the player guesses or concedes.
fn ask_for_guess(
    dialogue: &mut Dialogue,
    name: &str,
    play: &mut GameInPlay,
) -> Result<Action, Stop> {
    let number = play.game().turns().len() + 1;
    loop {
        let entry = dialogue.ask(&format!("{name}, enter your guess number {number}: "))?;
        match (entry.code(play.game().rules), Command::of(&entry)) {
            (Ok(guess), _) => return Ok(Action::Guess(guess)),
            (Err(_), Some(Command::Quit)) => return Ok(Action::Concede),
            (Err(_), Some(command)) => coaching::carry_out(dialogue, play, command)?,
            (Err(mistake), None) => dialogue.say(format!("Not counted: {mistake}."))?,
        }
    }
}

fn show_result(dialogue: &mut Dialogue, finished: &FinishedGame) -> Result<(), Stop> {
    if let Some(&last) = finished.game.turns().last() {
        match finished.ending {
            Ending::Won => dialogue.show_pegs(last)?,
            Ending::OutOfTries => {
                dialogue.say(words::no_win(last))?;
                dialogue.show_pegs(last)?;
            }
            // The last guess has had its reply.
            Ending::Conceded => {}
        }
    }
    if let Some(loss) = words::loss(finished) {
        dialogue.say(loss)?;
        if dialogue.shows_pegs() {
            dialogue.show(format!("  {}", dialogue.pegs.code(finished.secret)))?;
        }
    }
    dialogue.say(words::result(finished))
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
