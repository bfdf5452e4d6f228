//! A game that can be undone, restarted and replayed. It changes only through [`Session::apply`].

use super::step::{Arrival, Blocked, Game, State};
use crate::level::{Direction, Ending, KeySet, Level, RoomId};

pub struct Session<'a> {
    now: Moment<'a>,
    /// This only grows: an undo is one more event.
    log: Vec<Event>,
    undo_points: Vec<Moment<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    /// A further move of the walk that a `Go` began. One `Undo` takes back the whole walk.
    GoOn(Direction),
    Undo,
    Restart,
    /// This changes nothing, and is logged so that a result can own up to it.
    Hint,
    /// Writes down the result of the win that was just made, so that nothing later can change it.
    Settle(Win),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Win {
    /// Whether the level had no result before, in any game.
    pub is_first: bool,
    pub moves: usize,
    pub undos: usize,
    pub restarts: usize,
    pub hints: usize,
    /// These were taken in other games, and not in this one.
    pub other_hints: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Moved,
    Blocked(Blocked),
    Undone,
    NothingToUndo,
    Restarted,
    Noted,
}

/// An action that took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub action: Action,
    pub before: State,
    pub after: State,
}

/// All that an undo puts back.
#[derive(Clone, Copy)]
struct Moment<'a> {
    game: Game<'a>,
    began_at: usize,
    win: Option<Win>,
}

impl<'a> Session<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self {
            now: Moment {
                game: Game::new(level),
                began_at: 0,
                win: None,
            },
            log: Vec::new(),
            undo_points: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        let before = self.now;
        let outcome = match action {
            Action::Go(direction) | Action::GoOn(direction) => self.go(direction),
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            Action::Hint => Outcome::Noted,
            Action::Settle(win) => {
                self.now.win = Some(win);
                Outcome::Noted
            }
        };
        if outcome.took_effect() {
            self.record(action, before);
        }
        outcome
    }

    fn go(&mut self, direction: Direction) -> Outcome {
        match self.now.game.go(direction) {
            Ok(_) => Outcome::Moved,
            Err(blocked) => Outcome::Blocked(blocked),
        }
    }

    fn undo(&mut self) -> Outcome {
        match self.undo_points.pop() {
            Some(moment) => {
                self.now = moment;
                Outcome::Undone
            }
            None => Outcome::NothingToUndo,
        }
    }

    fn restart(&mut self) -> Outcome {
        self.now = Moment {
            game: Game::new(self.level()),
            began_at: self.log.len(),
            win: None,
        };
        Outcome::Restarted
    }

    fn record(&mut self, action: Action, before: Moment<'a>) {
        if let Action::Go(_) | Action::Restart = action {
            self.undo_points.push(before);
        }
        self.log.push(Event {
            action,
            before: before.game.state(),
            after: self.state(),
        });
    }

    pub fn level(&self) -> &'a Level {
        self.now.game.level()
    }

    pub fn state(&self) -> State {
        self.now.game.state()
    }

    pub fn moves(&self) -> usize {
        self.now.game.moves()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.now.game.ending()
    }

    /// A new session that is given the actions of these events is the same game.
    pub fn log(&self) -> &[Event] {
        &self.log
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.log.iter().map(|event| event.action)
    }

    /// The moves, undos and restarts: the log without what is only noted in it.
    pub fn course(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.log.iter().filter(|event| !event.action.is_note())
    }

    pub fn has_begun(&self) -> bool {
        self.course().next().is_some()
    }

    /// The result of the win that the player stands at, once it is settled.
    pub fn win(&self) -> Option<Win> {
        self.now.win
    }

    /// How the player came into their room, unless it was by an undo.
    pub fn last_arrival(&self) -> Option<Arrival> {
        let last = self.course().next_back();
        let Some(event) = last.filter(|event| event.action != Action::Restart) else {
            return Some(Arrival::at_start(self.level()));
        };
        let path = self
            .level()
            .path(event.before.room, event.action.direction()?);
        Some(Arrival::new(path, event.before.keys, self.state()))
    }

    /// Every goal that was entered, even if that was undone.
    pub fn goals_entered(&self) -> impl Iterator<Item = RoomId> {
        let rooms = self.log.iter().map(|event| event.after.room);
        let start = self.level().start();
        rooms
            .chain([start])
            .filter(|&room| self.level().is_goal(room))
    }

    /// The place in the log of the last restart that was not undone, or else 0.
    pub fn began_at(&self) -> usize {
        self.now.began_at
    }

    /// Gives the keys that are held if the player is in `room`, and otherwise those that were
    /// held on last leaving it.
    pub fn keys_when_last_in(&self, room: RoomId) -> KeySet {
        if room == self.state().room {
            return self.state().keys;
        }
        let leaving = self.log.iter().rfind(|event| event.before.room == room);
        leaving.map_or_else(KeySet::default, |event| event.before.keys)
    }
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Go(direction) | Self::GoOn(direction) => Some(direction),
            Self::Undo | Self::Restart | Self::Hint | Self::Settle(_) => None,
        }
    }

    pub fn is_note(self) -> bool {
        matches!(self, Self::Hint | Self::Settle(_))
    }

    pub fn win(self) -> Option<Win> {
        let Self::Settle(win) = self else { return None };
        Some(win)
    }
}

impl Outcome {
    pub fn took_effect(self) -> bool {
        !matches!(self, Self::Blocked(_) | Self::NothingToUndo)
    }
}
