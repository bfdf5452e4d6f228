//! The computer guesses, and a person replies.

use term_util::{Look, Stop};

use super::dialogue::Dialogue;
use super::entry::{Command, Entry, Mistake};
use super::instructions;
use super::pegs::Pegs;
use super::wording::{self, counted};
use crate::rules::{Code, Game, Reply, Rules, Status, Turn, turns_against};
use crate::solver::{Position, Solver, Strategy};

const CONTRADICTION: &str = "\
These replies contradict each other: no combination fits them all.
Type undo to take the last one back, or secret and your combination to have me
find the one that is wrong.";

enum Request {
    Reply(Reply),
    Played(Code),
    Secret(Code),
    Command(Command),
}

/// What the game is waiting for.
enum Stage {
    ReplyTo(Code),
    Correction,
    Over,
}

pub fn play(rules: Rules, tries: Option<usize>, look: Look) -> Result<(), Stop> {
    let dialogue = &mut Dialogue::open(look, instructions::for_cracking(rules, Pegs { look }))?;
    dialogue.show_instructions()?;
    let solver = Solver::new(rules, Strategy::Best);
    while play_game(dialogue, &solver, Game::new(rules, tries))? {}
    dialogue.flush()
}

/// Whether to play another.
fn play_game(dialogue: &mut Dialogue, solver: &Solver, mut game: Game) -> Result<bool, Stop> {
    dialogue.say(format!("I {}", wording::announcement(&game)))?;
    let mut stage = think(dialogue, solver, &game)?;
    loop {
        let entry = dialogue.ask(match stage {
            Stage::ReplyTo(_) => "Your reply: ",
            Stage::Correction => "Undo or secret: ",
            Stage::Over => wording::PLAY_AGAIN,
        })?;
        // A mistyped reply may be what ended the game, so it can be corrected even then.
        let corrects = entry.command() == Some(Command::Undo) || entry.after("secret").is_some();
        match (read(&entry, game.rules), &stage) {
            (_, Stage::Over) if !corrects => {
                if let Some(another) = dialogue.answer_after_game(&entry, &game)? {
                    return Ok(another);
                }
            }
            (Ok(Request::Command(Command::Quit)), _) => return Ok(false),
            (Ok(request), _) => stage = apply(dialogue, solver, &mut game, stage, request)?,
            (Err(Mistake::NotAReply), Stage::Correction) => dialogue.say(CONTRADICTION)?,
            (Err(mistake), _) => dialogue.say(format!("Try again: {mistake}."))?,
        }
    }
}

fn read(entry: &Entry, rules: Rules) -> Result<Request, Mistake> {
    if let Some(rest) = entry.after("played") {
        rest.code(rules).map(Request::Played)
    } else if let Some(rest) = entry.after("secret") {
        rest.code(rules).map(Request::Secret)
    } else if let Some(command @ (Command::Undo | Command::Board | Command::Help | Command::Quit)) =
        entry.command()
    {
        Ok(Request::Command(command))
    } else {
        entry.reply().map(Request::Reply)
    }
}

fn apply(
    dialogue: &mut Dialogue,
    solver: &Solver,
    game: &mut Game,
    stage: Stage,
    request: Request,
) -> Result<Stage, Stop> {
    let number = game.turns().len() + 1;
    match (request, &stage) {
        (Request::Reply(reply), &Stage::ReplyTo(guess)) => {
            let turn = Turn { guess, reply };
            if Position::can_occur(game.rules, turn) {
                game.record(turn);
                dialogue.show_pegs(turn)?;
                return think(dialogue, solver, game);
            }
            dialogue.say(format!(
                "Try again: no combination gives {reply} for {guess}."
            ))?;
        }
        (Request::Played(guess), Stage::ReplyTo(_)) => {
            dialogue.say(format!("Guess number {number} is now {guess}."))?;
            return Ok(Stage::ReplyTo(guess));
        }
        (Request::Reply(_) | Request::Played(_), _) => dialogue.say(CONTRADICTION)?,
        (Request::Secret(secret), _) => {
            dialogue.say(audit(game, secret))?;
            return Ok(Stage::Over);
        }
        (Request::Command(Command::Undo), _) => match game.undo() {
            Some(turn) => {
                dialogue.say(format!("Took back {}.", turn.reply))?;
                return propose(dialogue, game, turn.guess);
            }
            None => dialogue.say("There is no reply to take back.")?,
        },
        (Request::Command(Command::Board), _) => dialogue.show_board(game)?,
        (Request::Command(_), _) => dialogue.show_instructions()?,
    }
    Ok(stage)
}

fn think(dialogue: &mut Dialogue, solver: &Solver, game: &Game) -> Result<Stage, Stop> {
    let position = Position::after(game.rules, game.turns());
    let ending = match (solver.choose(&position), game.status()) {
        (None, _) => return dialogue.say(CONTRADICTION).map(|()| Stage::Correction),
        (Some(guess), Status::Playing) => return propose(dialogue, game, guess),
        (Some(_), Status::Won) => format!(
            "I win in {}!",
            counted(game.turns().len(), "guess", "guesses")
        ),
        (Some(_), Status::OutOfTries | Status::Conceded) => {
            format!(
                "You win! I am out of tries, and {}.\n\
 Type secret and your combination to have your replies checked.",
                wording::combinations(position.count())
            )
        }
    };
    dialogue.say(ending).map(|()| Stage::Over)
}

fn propose(dialogue: &mut Dialogue, game: &Game, guess: Code) -> Result<Stage, Stop> {
    dialogue.say(format!(
        "My guess number {}: {guess}",
        game.turns().len() + 1
    ))?;
    Ok(Stage::ReplyTo(guess))
}

fn audit(game: &Game, secret: Code) -> String {
    let correction = |(number, Turn { guess, reply })| {
        format!(
            "Reply {number} was wrong: {guess} gets {}, not {reply}.",
            secret.reply_to(guess)
        )
    };
    let corrections: Vec<String> = turns_against(game.turns(), secret)
        .map(correction)
        .collect();
    if corrections.is_empty() {
        format!("Every reply was right for {secret}.")
    } else {
        corrections.join("\n")
    }
}
