//! A game in progress. It changes only through [`Session::apply`], which does no I/O.

use super::history::{Entry, History};
use super::{Blocked, State};
use crate::level::{Direction, Ending, KeySet, Level, Pathway, RoomId};

pub struct Session<'a> {
    level: &'a Level,
    now: Moment,
    history: Option<History>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    /// A further move of the walk that a `Go` began. One `Undo` takes back the whole walk.
    GoOn(Direction),
    Undo,
    Restart,
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Arrived { found: KeySet },
    Blocked(Blocked),
    Undone,
    NothingToUndo,
    Restarted,
}

/// All that an undo puts back.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub state: State,
    pub moves: usize,
    /// The place in the log where play last began from the start.
    pub began_at: usize,
}

impl<'a> Session<'a> {
    /// Starts a game that keeps a log of its actions, and can undo them.
    pub fn new(level: &'a Level) -> Self {
        Self {
            history: Some(History::default()),
            ..Self::without_history(level)
        }
    }

    /// Starts a game with no log and no undo, which takes no more memory as it goes on.
    pub fn without_history(level: &'a Level) -> Self {
        Self {
            level,
            now: Moment::start(level, 0),
            history: None,
        }
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        let before = self.now;
        let outcome = match action {
            Action::Go(direction) | Action::GoOn(direction) => self.go(direction),
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
        };
        if let Some(history) = &mut self.history
            && outcome.changed_the_game()
        {
            history.record(action, before, self.now);
        }
        outcome
    }

    fn go(&mut self, direction: Direction) -> Outcome {
        match self.now.state.step(self.level, direction) {
            Ok(next) => {
                let found = next.keys.without(self.now.state.keys);
                self.now.state = next;
                self.now.moves += 1;
                Outcome::Arrived { found }
            }
            Err(blocked) => Outcome::Blocked(blocked),
        }
    }

    fn undo(&mut self) -> Outcome {
        match self.history.as_mut().and_then(History::take_back) {
            Some(moment) => {
                self.now = moment;
                Outcome::Undone
            }
            None => Outcome::NothingToUndo,
        }
    }

    fn restart(&mut self) -> Outcome {
        self.now = Moment::start(self.level, self.log().len());
        Outcome::Restarted
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn state(&self) -> State {
        self.now.state
    }

    /// Only moves that went through count.
    pub fn moves(&self) -> usize {
        self.now.moves
    }

    pub fn ending(&self) -> Option<Ending> {
        self.now.state.ending(self.level)
    }

    /// Every action that changed the game. A new session that is given them is the same game.
    pub fn log(&self) -> &[Entry] {
        self.history.as_ref().map_or(&[], History::log)
    }

    /// The place in the log of the last restart that was not undone, or else 0.
    pub fn began_at(&self) -> usize {
        self.now.began_at
    }

    /// Gives the keys that are held if the player is in `room`, and otherwise those that were
    /// held on last leaving it.
    pub fn keys_when_last_in(&self, room: RoomId) -> KeySet {
        if room == self.now.state.room {
            return self.now.state.keys;
        }
        let leaving = self.log().iter().rfind(|entry| entry.from == room);
        leaving.map_or_else(KeySet::default, |entry| entry.keys_before)
    }

    /// The paths that were walked from this place in the log on, undone or not.
    pub fn paths_walked_since(&self, place: usize) -> impl Iterator<Item = Pathway> {
        self.log()[place..]
            .iter()
            .filter_map(|entry| self.level.path(entry.from, entry.action.direction()?))
    }
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Go(direction) | Self::GoOn(direction) => Some(direction),
            Self::Undo | Self::Restart => None,
        }
    }
}

impl Outcome {
    pub fn changed_the_game(self) -> bool {
        !matches!(self, Self::Blocked(_) | Self::NothingToUndo)
    }
}

impl Moment {
    fn start(level: &Level, began_at: usize) -> Self {
        Self {
            state: State::start(level),
            moves: 0,
            began_at,
        }
    }
}
