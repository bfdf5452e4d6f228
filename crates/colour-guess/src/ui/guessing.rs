//! A person guesses, against whoever keeps the combination.

use term_util::Stop;

use super::dialogue::Dialogue;
use super::entry::Command;
use super::wording::{self, counted};
use crate::rules::{Duplicate, Game, Keeper, Rules, Status, Turn};
use crate::solver::{Position, Solver, Strategy};

pub struct Player {
    name: String,
    wins: usize,
    losses: usize,
}

impl Player {
    pub fn new(name: String) -> Self {
        Self {
            name,
            wins: 0,
            losses: 0,
        }
    }

    /// Plays one game, up to the tally.
    pub fn play(
        &mut self,
        dialogue: &mut Dialogue<'_>,
        rules: Rules,
        mut keeper: impl Keeper,
    ) -> Result<Game, Stop> {
        let mut game = Game::new(rules, dialogue.setup.tries);
        dialogue.say(format!("You {}", wording::announcement(&game)))?;
        while game.status() == Status::Playing {
            let number = game.turns().len() + 1;
            let entry = dialogue.ask(&format!(
                "{}, enter your guess number {number}: ",
                self.name
            ))?;
            let guess = entry.code(rules);
            match entry.command().filter(|_| guess.is_err()) {
                Some(Command::Quit) => break,
                Some(Command::Help) => dialogue.show_instructions()?,
                Some(Command::Board) => dialogue.show_board(&game)?,
                Some(Command::Hint) => dialogue.say(hint(&game))?,
                Some(Command::Review) => {
                    dialogue.say("A review has to wait until the game is over.")?
                }
                _ => match guess {
                    Ok(guess) => {
                        let outcome = game.guess(guess, &mut keeper);
                        show_outcome(dialogue, game.status(), outcome)?;
                    }
                    Err(mistake) => dialogue.say(format!("Not counted: {mistake}."))?,
                },
            }
        }
        self.conclude(dialogue, game.status(), &keeper)?;
        Ok(game)
    }

    fn conclude(
        &mut self,
        dialogue: &mut Dialogue<'_>,
        status: Status,
        keeper: &impl Keeper,
    ) -> Result<(), Stop> {
        let verdict = if status == Status::Won {
            self.wins += 1;
            "wins!"
        } else {
            self.losses += 1;
            let cause = if status == Status::OutOfTries {
                "Out of tries."
            } else {
                "You concede."
            };
            dialogue.say(format!("{cause} The combination was {}.", keeper.reveal()))?;
            "loses."
        };
        let (wins, losses) = (
            counted(self.wins, "win", "wins"),
            counted(self.losses, "loss", "losses"),
        );
        dialogue.say(format!(
            "{} {verdict} You now have {wins} and {losses}.",
            self.name
        ))
    }
}

fn show_outcome(
    dialogue: &mut Dialogue<'_>,
    status: Status,
    outcome: Result<Turn, Duplicate>,
) -> Result<(), Stop> {
    match outcome {
        Ok(turn) if status == Status::Won => dialogue.show_pegs(turn),
        Ok(turn) => {
            dialogue.say(format!("No win yet, you get {}", turn.reply))?;
            dialogue.show_pegs(turn)
        }
        Err(Duplicate { number, turn }) => dialogue.say(format!(
            "Not counted: you already tried {} as guess {number}, and got {}.",
            turn.guess, turn.reply
        )),
    }
}

/// It is given the game alone, so it cannot look at the secret.
fn hint(game: &Game) -> String {
    let position = Position::after(game.rules, game.turns());
    let guess = Solver::new(game.rules, Strategy::Best).choose(&position);
    let left = wording::combinations(position.count());
    guess.map_or_else(
        || left.clone(),
        |guess| format!("Hint: try {guess} ({left})"),
    )
}
