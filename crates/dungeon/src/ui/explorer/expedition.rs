//! A game in the explorer: where the player is, what they have seen, and how to take it back.

use std::collections::VecDeque;
use std::mem;

use hashbrown::HashSet;

use crate::check::{self, NoSolution};
use crate::game::{Blocked, State};
use crate::level::{Direction, KeySet, Level, Pathway};
use crate::map::Seen;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Go(Direction),
    Undo,
    Restart,
    WalkToUnexplored,
    Hint,
}

/// What came of an action.
pub(super) enum Outcome {
    Arrived { found: KeySet },
    Blocked(Blocked),
    Undone,
    NothingToUndo,
    Restarted,
    AtUnexplored(Direction),
    NothingUnexplored,
    Hint(Result<Vec<Direction>, NoSolution>),
}

pub(super) struct Expedition<'a> {
    pub level: &'a Level,
    pub state: State,
    pub moves: usize,
    pub seen: Seen,
    past: Vec<Moment>,
}

struct Moment {
    state: State,
    moves: usize,
    /// Only a restart forgets the map, so only its undoing brings one back.
    seen: Option<Box<Seen>>,
}

impl<'a> Expedition<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        Self {
            level,
            state: State::start(level),
            moves: 0,
            seen: Seen::only_start(level),
            past: vec![],
        }
    }

    pub(super) fn has_won(&self) -> bool {
        self.state.has_won(self.level)
    }

    pub(super) fn apply(&mut self, action: Action) -> Outcome {
        match action {
            Action::Go(direction) => self.go(direction),
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            Action::WalkToUnexplored => self.walk_to_unexplored(),
            Action::Hint => Outcome::Hint(check::solve(self.level, self.state)),
        }
    }

    fn go(&mut self, direction: Direction) -> Outcome {
        match self.state.step(self.level, direction) {
            Ok(next) => {
                let found = next.keys.without(self.state.keys);
                if let Some(path) = self.level.path(self.state.room, direction) {
                    self.seen.walk(self.level, path);
                }
                self.advance(next, self.moves + 1, None);
                Outcome::Arrived { found }
            }
            Err(blocked) => Outcome::Blocked(blocked),
        }
    }

    fn undo(&mut self) -> Outcome {
        let Some(Moment { state, moves, seen }) = self.past.pop() else {
            return Outcome::NothingToUndo;
        };
        (self.state, self.moves) = (state, moves);
        if let Some(seen) = seen {
            self.seen = *seen;
        }
        Outcome::Undone
    }

    fn restart(&mut self) -> Outcome {
        let forgotten = mem::replace(&mut self.seen, Seen::only_start(self.level));
        self.advance(State::start(self.level), 0, Some(Box::new(forgotten)));
        Outcome::Restarted
    }

    /// Stops in front of the exit, since what lies behind it may be a pit.
    fn walk_to_unexplored(&mut self) -> Outcome {
        let mut visited: HashSet<_> = HashSet::from([self.state.room]);
        let mut pending = VecDeque::from([(self.state, 0)]);
        while let Some((state, distance)) = pending.pop_front() {
            let open = |path: Pathway| Some((path, state.step(self.level, path.direction).ok()?));
            for (path, next) in self.level.paths_from(state.room).filter_map(open) {
                if !self.seen.has_path(path) {
                    if distance > 0 {
                        self.advance(state, self.moves + distance, None);
                    }
                    return Outcome::AtUnexplored(path.direction);
                }
                if visited.insert(next.room) {
                    pending.push_back((next, distance + 1));
                }
            }
        }
        Outcome::NothingUnexplored
    }

    fn advance(&mut self, state: State, moves: usize, seen: Option<Box<Seen>>) {
        self.past.push(Moment {
            state: self.state,
            moves: self.moves,
            seen,
        });
        (self.state, self.moves) = (state, moves);
    }
}
