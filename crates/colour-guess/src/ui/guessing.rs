//! A person guesses, against whoever keeps the combination.

use term_util::Stop;

use super::entry::Command;
use super::table::Table;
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
        table: &mut Table<'_>,
        rules: Rules,
        mut keeper: impl Keeper,
    ) -> Result<Game, Stop> {
        let mut game = Game::new(rules, table.setup.tries);
        table.say(format!("You {}", wording::announcement(&game)))?;
        while game.status() == Status::Playing {
            let number = game.turns().len() + 1;
            let entry = table.ask(&format!(
                "{}, enter your guess number {number}: ",
                self.name
            ))?;
            let guess = entry.code(rules);
            match entry.command().filter(|_| guess.is_err()) {
                Some(Command::Quit) => break,
                Some(Command::Help) => table.show_instructions()?,
                Some(Command::Board) => table.show_board(&game)?,
                Some(Command::Hint) => table.say(hint(&game))?,
                Some(Command::Review) => {
                    table.say("A review has to wait until the game is over.")?
                }
                _ => match guess {
                    Ok(guess) => {
                        let outcome = game.guess(guess, &mut keeper);
                        show_outcome(table, game.status(), outcome)?;
                    }
                    Err(mistake) => table.say(format!("Not counted: {mistake}."))?,
                },
            }
        }
        self.conclude(table, game.status(), &keeper)?;
        Ok(game)
    }

    fn conclude(
        &mut self,
        table: &mut Table<'_>,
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
            table.say(format!("{cause} The combination was {}.", keeper.reveal()))?;
            "loses."
        };
        let (wins, losses) = (
            counted(self.wins, "win", "wins"),
            counted(self.losses, "loss", "losses"),
        );
        table.say(format!(
            "{} {verdict} You now have {wins} and {losses}.",
            self.name
        ))
    }
}

fn show_outcome(
    table: &mut Table<'_>,
    status: Status,
    outcome: Result<Turn, Duplicate>,
) -> Result<(), Stop> {
    match outcome {
        Ok(turn) if status == Status::Won => table.show_pegs(turn),
        Ok(turn) => {
            table.say(format!("No win yet, you get {}", turn.reply))?;
            table.show_pegs(turn)
        }
        Err(Duplicate { number, turn }) => table.say(format!(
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
