//! A game in the explorer: a session, and what the player has seen in it.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::check::{self, NoSolution};
use crate::game::{Action, Outcome, Session};
use crate::level::{Direction, Level, Pathway};
use crate::map::Seen;

#[derive(Clone, Copy)]
pub(super) enum Order {
    Act(Action),
    WalkToUnexplored,
    Hint,
}

/// What the player is told after an order.
pub(super) enum News {
    Of(Outcome),
    AtUnexplored(Direction),
    NothingUnexplored,
    Hint(Result<Vec<Direction>, NoSolution>),
}

pub(super) struct Expedition<'a> {
    pub session: Session<'a>,
    pub seen: Seen,
}

impl<'a> Expedition<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        Self {
            session: Session::new(level),
            seen: Seen::only_start(level),
        }
    }

    pub(super) fn obey(&mut self, order: Order) -> News {
        match order {
            Order::Act(action) => News::Of(self.apply(action)),
            Order::WalkToUnexplored => self.walk_to_unexplored(),
            Order::Hint => News::Hint(check::solve(self.session.level(), self.session.state())),
        }
    }

    fn apply(&mut self, action: Action) -> Outcome {
        let level = self.session.level();
        let began_at = self.session.began_at();
        let mut unseen_from = self.session.log().len();
        let outcome = self.session.apply(action);
        if action == Action::Restart || self.session.began_at() != began_at {
            self.seen = Seen::only_start(level);
            unseen_from = self.session.began_at();
        }
        for path in self.session.paths_walked_since(unseen_from) {
            self.seen.walk(level, path);
        }
        outcome
    }

    /// Stops in front of the exit, since what lies behind it may be a pit.
    fn walk_to_unexplored(&mut self) -> News {
        let level = self.session.level();
        let start = self.session.state();
        let mut arrivals: HashMap<_, _> = HashMap::from([(start.room, None::<Pathway>)]);
        let mut pending = VecDeque::from([start]);
        while let Some(state) = pending.pop_front() {
            for path in level.paths_from(state.room) {
                let Ok(next) = state.step(level, path.direction) else {
                    continue;
                };
                if !self.seen.has_path(path) {
                    let backwards =
                        std::iter::successors(arrivals[&state.room], |step| arrivals[&step.from]);
                    self.walk(backwards.map(|step| step.direction).collect());
                    return News::AtUnexplored(path.direction);
                }
                if !arrivals.contains_key(&next.room) {
                    arrivals.insert(next.room, Some(path));
                    pending.push_back(next);
                }
            }
        }
        News::NothingUnexplored
    }

    fn walk(&mut self, mut backwards: Vec<Direction>) {
        if let Some(first) = backwards.pop() {
            self.apply(Action::Go(first));
        }
        while let Some(next) = backwards.pop() {
            self.apply(Action::GoOn(next));
        }
    }
}
