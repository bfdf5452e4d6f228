//! A run of games in which people guess, with their tally.
//!
//! A front end reads an [`Action`], hands it to [`Session::apply`], and words the [`Outcome`].
//! Nothing else changes a game, and nothing here reads or writes.

pub mod crack;
mod puzzle;
mod results;
mod settings;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::BTreeMap;

pub use puzzle::PuzzleInPlay;
pub use results::{Averages, FinishedGame, MatchResult, Player, Totals, match_result, points_for};
pub use settings::{Coaching, Contest, Length, Secret, Settings};

use crate::puzzle::{Puzzle, Step};
use crate::rules::{Code, Colour, Dice, Duplicate, Game, Keeper, Rejection, Rules, Status, Turn};
use crate::solver::{self, Adversary, Clue, Fact, HelpUsed, Hint, Left, NoClue, Opponent};

const ANSWERS_ALLOWED: usize = 3;

pub struct Session {
    settings: Settings,
    /// There is one player who guesses, or there are two who take turns to set and to guess.
    players: Vec<Player>,
    /// This many games came before the present one.
    games_before: usize,
    game: Game,
    /// There is nobody to answer guesses until the secret has been set.
    keeper: Option<Box<dyn Keeper>>,
    help: HelpGiven,
    /// In a puzzle, this has the rows that were given, and `game` has the answers.
    puzzle: Option<PuzzleInPlay>,
}

/// What the session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Setting,
    Guessing,
    Over,
}

#[derive(Debug)]
pub enum Action {
    SetSecret(Secret),
    SetPuzzle(Puzzle),
    Guess(Code),
    Hint,
    /// A clue passes over what the player has already struck off, as places and their colours.
    Clue {
        struck: Vec<(usize, Colour)>,
    },
    Left,
    Concede,
    NextGame,
}

#[derive(Debug)]
pub enum Outcome {
    /// The session has moved on to its next [`Stage`], and there is nothing more to tell.
    Ready,
    /// The guess was answered, and the game goes on.
    Answered(Turn),
    /// The guess was made before, so it costs no try.
    Repeated(Duplicate),
    /// An answer to a puzzle gets no reply. One that was given before costs nothing.
    WrongAnswer {
        answer: Code,
        is_repeat: bool,
    },
    Hint(Hint),
    Clue(Result<Clue, NoClue>),
    /// The clue of a puzzle, or `None` once the clues spell out the answer.
    Step(Option<Step>),
    Left(Left),
    /// This kind of help is off: all of it in a plain match, and all but clues in a puzzle.
    NoCoaching,
    Finished(FinishedGame),
    /// The action does not belong to the present stage, and has changed nothing.
    OutOfTurn,
}

#[derive(Default)]
struct HelpGiven {
    /// Each hint is filed under the guess that it was for, counted from 0.
    hints: BTreeMap<usize, Hint>,
    clues: Vec<Fact>,
    /// How often the player looked at what was left.
    lists: usize,
}

impl Session {
    /// A match takes two names, the first setter's first. Any other contest takes the guesser's.
    pub fn new(settings: Settings, names: Vec<String>) -> Self {
        let mut session = Self {
            settings,
            players: names.into_iter().map(Player::new).collect(),
            games_before: 0,
            game: Game::new(settings.rules, settings.tries),
            keeper: None,
            help: HelpGiven::default(),
            puzzle: None,
        };
        session.keeper = session.computer_as_keeper();
        session
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        match (self.stage(), action) {
            (Stage::Setting, Action::SetSecret(secret)) => {
                self.start_game(secret.rules, Some(Box::new(secret.code)))
            }
            (Stage::Setting, Action::SetPuzzle(puzzle)) => self.start_puzzle(puzzle),
            (Stage::Guessing, Action::Guess(guess)) => self.guess(guess),
            (Stage::Guessing, Action::Hint | Action::Clue { .. } | Action::Left)
                if self.settings.coaching() == Coaching::Off =>
            {
                Outcome::NoCoaching
            }
            (Stage::Guessing, Action::Hint | Action::Left) if self.puzzle.is_some() => {
                Outcome::NoCoaching
            }
            (Stage::Guessing, Action::Hint) => self.hint(),
            (Stage::Guessing, Action::Clue { struck }) => self.clue(&struck),
            (Stage::Guessing, Action::Left) => {
                self.help.lists += 1;
                Outcome::Left(solver::what_is_left(&self.game))
            }
            (Stage::Guessing, Action::Concede) => {
                self.game.concede();
                self.finish_game()
            }
            (Stage::Over, Action::NextGame) if self.has_next_game() => {
                self.games_before += 1;
                self.start_game(self.settings.rules, self.computer_as_keeper())
            }
            _ => Outcome::OutOfTurn,
        }
    }

    fn guess(&mut self, guess: Code) -> Outcome {
        let Some(keeper) = self.keeper.as_deref_mut() else {
            return Outcome::OutOfTurn;
        };
        let wrong_answer = |is_repeat| Outcome::WrongAnswer {
            answer: guess,
            is_repeat,
        };
        match self.game.guess(guess, keeper) {
            Ok(_) if self.game.status() != Status::Playing => self.finish_game(),
            Ok(_) if self.puzzle.is_some() => wrong_answer(false),
            Ok(turn) => Outcome::Answered(turn),
            Err(Rejection::Duplicate(_)) if self.puzzle.is_some() => wrong_answer(true),
            Err(Rejection::Duplicate(duplicate)) => Outcome::Repeated(duplicate),
            Err(Rejection::GameOver) => Outcome::OutOfTurn,
        }
    }

    fn finish_game(&mut self) -> Outcome {
        let Some(secret) = self.keeper.as_deref().map(Keeper::reveal) else {
            return Outcome::OutOfTurn;
        };
        let guesser = self.guesser_index();
        if self.game.status() == Status::Won {
            self.players[guesser].wins += 1;
        } else {
            self.players[guesser].losses += 1;
        }
        if let Some(setter) = self.setter_index() {
            self.players[setter].points.push(points_for(&self.game));
        }
        Outcome::Finished(FinishedGame {
            game: self.game.clone(),
            secret,
            guesser: self.guesser().clone(),
            seed: self.seed(),
            opponent: match self.settings.contest {
                Contest::Evil => Opponent::Evil,
                _ => Opponent::Secret(secret),
            },
            help: HelpUsed {
                hints: self.help.hints.len(),
                clues: self
                    .puzzle()
                    .map_or(self.help.clues.len(), PuzzleInPlay::clues_given),
                lists: self.help.lists,
            },
            puzzle: self.puzzle().map(PuzzleInPlay::puzzle).cloned(),
            copied_hints: self.copied_hints(),
            review: OnceCell::new(),
        })
    }

    fn start_game(&mut self, rules: Rules, keeper: Option<Box<dyn Keeper>>) -> Outcome {
        self.game = Game::new(rules, self.settings.tries);
        self.keeper = keeper;
        self.help = HelpGiven::default();
        self.puzzle = None;
        Outcome::Ready
    }

    fn start_puzzle(&mut self, puzzle: Puzzle) -> Outcome {
        self.game = Game::new(puzzle.rules(), Some(ANSWERS_ALLOWED));
        self.keeper = Some(Box::new(puzzle.secret()));
        self.puzzle = Some(PuzzleInPlay::new(puzzle));
        Outcome::Ready
    }

    fn computer_as_keeper(&self) -> Option<Box<dyn Keeper>> {
        let rules = self.settings.rules;
        match self.settings.contest {
            Contest::Solo { .. } => Some(Box::new(Dice::new(self.seed()?).code(rules))),
            Contest::Evil => Some(Box::new(Adversary::new(rules))),
            Contest::TwoPlayers(_) | Contest::Match(_) | Contest::Puzzle { .. } => None,
        }
    }

    /// Gives the seed of the present game or puzzle.
    pub fn seed(&self) -> Option<u64> {
        match self.settings.contest {
            Contest::Solo { seed } | Contest::Puzzle { seed, .. } => {
                Some(seed.wrapping_add(self.games_before as u64))
            }
            _ => None,
        }
    }

    /// Asking again before the next guess gives the same hint, and counts as one.
    fn hint(&mut self) -> Outcome {
        let index = self.game.turns().len();
        let given = self.help.hints.get(&index).copied();
        let Some(hint) = given.or_else(|| solver::hint(&self.game)) else {
            return Outcome::OutOfTurn;
        };
        self.help.hints.insert(index, hint);
        Outcome::Hint(hint)
    }

    fn copied_hints(&self) -> Vec<usize> {
        let turns = self.game.turns();
        let is_copied = |&index: &usize| {
            let hint = self.help.hints.get(&index);
            hint.is_some_and(|hint| hint.guess == turns[index].guess)
        };
        (0..turns.len()).filter(is_copied).collect()
    }

    fn clue(&mut self, struck: &[(usize, Colour)]) -> Outcome {
        if let Some(puzzle) = &mut self.puzzle {
            return Outcome::Step(puzzle.clue(struck));
        }
        let mut known = self.help.clues.clone();
        known.extend(
            struck
                .iter()
                .map(|&(place, colour)| Fact::NotAt(colour, place)),
        );
        let clue = solver::next_clue(&self.game, &known);
        if let Ok(clue) = &clue {
            self.help.clues.push(clue.fact);
        }
        Outcome::Clue(clue)
    }

    pub fn stage(&self) -> Stage {
        if self.keeper.is_none() {
            Stage::Setting
        } else if self.game.status() == Status::Playing {
            Stage::Guessing
        } else {
            Stage::Over
        }
    }

    /// There is only one game of the day.
    pub fn has_next_game(&self) -> bool {
        !self.settings.is_daily
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The game holds the guesses and the replies, but not the secret.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn puzzle(&self) -> Option<&PuzzleInPlay> {
        self.puzzle.as_ref()
    }

    pub fn guesser(&self) -> &Player {
        &self.players[self.guesser_index()]
    }

    /// Only in a match does the setter have a name and a score.
    pub fn setter(&self) -> Option<&Player> {
        self.setter_index().map(|index| &self.players[index])
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Tells whether one player of a match has set more secrets than the other.
    pub fn is_mid_round(&self) -> bool {
        matches!(&self.players[..], [first, second] if first.points.len() > second.points.len())
    }

    fn guesser_index(&self) -> usize {
        (self.games_before + 1) % self.players.len()
    }

    fn setter_index(&self) -> Option<usize> {
        let index = self.games_before % self.players.len();
        self.settings.is_match().then_some(index)
    }
}
