//! One game: its guesses, their replies, and when it is over.

use super::{Code, Reply, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub guess: Code,
    pub reply: Reply,
}

/// Whoever answers the guesses. Usually that is simply the secret, a [`Code`].
pub trait Keeper {
    fn answer(&mut self, guess: Code) -> Reply;

    /// Gives a combination that fits every answer so far.
    fn reveal(&self) -> Code;
}

impl Keeper for Code {
    fn answer(&mut self, guess: Code) -> Reply {
        self.reply_to(guess)
    }

    fn reveal(&self) -> Code {
        *self
    }
}

/// Only a guess or a concession changes a game.
#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    tries: usize,
    turns: Vec<Turn>,
    conceded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfTries,
    Conceded,
}

/// Why a guess was not counted.
#[derive(Debug, PartialEq, Eq)]
pub enum Rejection {
    Duplicate(Duplicate),
    GameOver,
}

/// The same guess was made before, as guess `number`.
#[derive(Debug, PartialEq, Eq)]
pub struct Duplicate {
    pub number: usize,
    pub turn: Turn,
}

impl Game {
    pub fn new(rules: Rules, tries: Option<usize>) -> Self {
        Self::reported(rules, tries, Vec::new())
    }

    /// A game that was played elsewhere, with whatever slips were made there.
    pub fn reported(rules: Rules, tries: Option<usize>, turns: Vec<Turn>) -> Self {
        Self {
            rules,
            tries: tries.unwrap_or(rules.usual_tries()),
            turns,
            conceded: false,
        }
    }

    pub fn guess(&mut self, guess: Code, keeper: &mut dyn Keeper) -> Result<Turn, Rejection> {
        if self.ending().is_some() {
            return Err(Rejection::GameOver);
        }
        for (number, &turn) in (1..).zip(&self.turns) {
            if turn.guess == guess {
                return Err(Rejection::Duplicate(Duplicate { number, turn }));
            }
        }
        let turn = Turn {
            guess,
            reply: keeper.answer(guess),
        };
        self.turns.push(turn);
        Ok(turn)
    }

    /// Conceding a game that is already over changes nothing.
    pub fn concede(&mut self) {
        self.conceded = true;
    }

    /// Gives the game as it stood before a guess, counted from 0, if there was such a guess.
    pub fn before(&self, index: usize) -> Option<Self> {
        (index < self.turns.len()).then(|| Self {
            turns: self.turns[..index].to_vec(),
            conceded: false,
            ..*self
        })
    }

    pub fn tries(&self) -> usize {
        self.tries
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// There is none while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        match self.turns.last() {
            Some(turn) if turn.reply == Reply::win(self.rules.length()) => Some(Ending::Won),
            _ if self.turns.len() >= self.tries => Some(Ending::OutOfTries),
            _ if self.conceded => Some(Ending::Conceded),
            _ => None,
        }
    }
}

/// Gives the turns, numbered from 1, whose replies rule out `secret`.
pub fn turns_against(turns: &[Turn], secret: Code) -> impl Iterator<Item = (usize, Turn)> {
    (1..)
        .zip(turns.iter().copied())
        .filter(move |(_, turn)| secret.reply_to(turn.guess) != turn.reply)
}
