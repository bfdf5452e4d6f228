//! A run of games in which people guess: their turns, and the tally.
//!
//! A [`Session`] starts a [`GameInPlay`], which takes actions until it is over. The session then
//! takes it back, so that each game counts once.

use super::coaching::{Coach, Help, Question};
use super::rounds::points_for;
use super::{Contest, Secret, Settings};
use crate::rules::{Code, Dice, Duplicate, Ending, Game, Keeper, Rejection, Rules, Turn};
use crate::solver::{self, Adversary, Attempt, HelpUsed, Opponent, Review};

pub struct Session {
    settings: Settings,
    /// There is one player who guesses, or there are two who take turns to set and to guess.
    players: Vec<Player>,
    games_played: usize,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub wins: usize,
    pub losses: usize,
    /// In a match, each secret that this player set has earned one of these.
    pub points: Vec<usize>,
}

pub struct GameInPlay {
    game: Game,
    keeper: Box<dyn Keeper>,
    coach: Coach,
}

#[derive(Debug)]
pub enum Action {
    Guess(Code),
    Concede,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The guess was answered, and the game goes on.
    Answered(Turn),
    /// The guess was made before, so it costs no try.
    Repeated(Duplicate),
    /// The game is won, lost or conceded, and no further action changes it.
    Over,
}

/// It cannot reach the session, so looking back on it never changes the tally.
pub struct FinishedGame {
    pub game: Game,
    pub ending: Ending,
    pub secret: Code,
    /// The players' tallies include this game.
    pub guesser: Player,
    pub setter: Option<Player>,
    /// This seed gives the same game again.
    pub seed: Option<u64>,
    opponent: Opponent,
    coach: Coach,
}

impl Session {
    /// A match takes two names, the first setter's first. Any other contest takes the guesser's.
    pub fn new(settings: Settings, names: Vec<String>) -> Self {
        let player = |name| Player {
            name,
            wins: 0,
            losses: 0,
            points: Vec::new(),
        };
        Self {
            settings,
            players: names.into_iter().map(player).collect(),
            games_played: 0,
        }
    }

    pub fn start(&self, secret: Secret) -> GameInPlay {
        self.start_against(Box::new(secret.code), secret.rules)
    }

    /// Gives `None` if the secret is for a person to set.
    pub fn start_against_the_computer(&self) -> Option<GameInPlay> {
        let rules = self.settings.rules;
        let keeper: Box<dyn Keeper> = match self.settings.contest {
            Contest::Solo { .. } => Box::new(Dice::new(self.seed()?).code(rules)),
            Contest::Evil => Box::new(Adversary::new(rules)),
            Contest::TwoPlayers(_) | Contest::Match(_) => return None,
        };
        Some(self.start_against(keeper, rules))
    }

    fn start_against(&self, keeper: Box<dyn Keeper>, rules: Rules) -> GameInPlay {
        GameInPlay {
            game: Game::new(rules, self.settings.tries),
            keeper,
            coach: Coach::new(self.settings.coaching()),
        }
    }

    /// Adds the game to the tally. Any game that was not won is lost.
    pub fn finish(&mut self, play: GameInPlay) -> FinishedGame {
        let guesser = self.guesser_index();
        let ending = play.game.ending().unwrap_or(Ending::Conceded);
        if ending == Ending::Won {
            self.players[guesser].wins += 1;
        } else {
            self.players[guesser].losses += 1;
        }
        if let Some(setter) = self.setter_index() {
            self.players[setter].points.push(points_for(&play.game));
        }
        let secret = play.keeper.reveal();
        let finished = FinishedGame {
            game: play.game,
            ending,
            secret,
            guesser: self.guesser().clone(),
            setter: self.setter().cloned(),
            seed: self.seed(),
            opponent: self.settings.opponent(secret),
            coach: play.coach,
        };
        self.games_played += 1;
        finished
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Whoever guesses in the game under way, or else in the next.
    pub fn guesser(&self) -> &Player {
        &self.players[self.guesser_index()]
    }

    /// Only in a match does the setter have a name and a score.
    pub fn setter(&self) -> Option<&Player> {
        self.setter_index().map(|index| &self.players[index])
    }

    fn guesser_index(&self) -> usize {
        (self.games_played + 1) % self.players.len()
    }

    fn setter_index(&self) -> Option<usize> {
        let index = self.games_played % self.players.len();
        self.settings.is_match().then_some(index)
    }

    fn seed(&self) -> Option<u64> {
        let Contest::Solo { seed } = self.settings.contest else {
            return None;
        };
        Some(seed.wrapping_add(self.games_played as u64))
    }
}

impl GameInPlay {
    pub fn apply(&mut self, action: Action) -> Outcome {
        match action {
            Action::Guess(guess) => match self.game.guess(guess, self.keeper.as_mut()) {
                Ok(turn) if self.game.ending().is_none() => Outcome::Answered(turn),
                Ok(_) | Err(Rejection::GameOver) => Outcome::Over,
                Err(Rejection::Duplicate(duplicate)) => Outcome::Repeated(duplicate),
            },
            Action::Concede => {
                self.game.concede();
                Outcome::Over
            }
        }
    }

    /// Gives `None` where help is off.
    pub fn ask_the_coach(&mut self, question: Question) -> Option<Help> {
        self.coach.answer(&self.game, question)
    }

    /// The game holds the guesses and the replies, but not the secret.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl FinishedGame {
    /// The first call works the review out, which can take seconds in a large game.
    pub fn review(&self) -> &Review {
        self.coach.review(&self.game, self.opponent)
    }

    /// Prices `guess` in place of the one with this index.
    pub fn retry(&self, index: usize, guess: Code) -> Option<Attempt> {
        solver::attempt(&self.game, self.opponent, index, guess)
    }

    pub fn help_used(&self) -> HelpUsed {
        self.coach.help_used()
    }
}
