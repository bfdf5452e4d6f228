//! What can be proved of a level that parses, by a search of every state that a player can reach.
//!
//! A key can shut a path as well as open one, and can be lost, so to hold more is not always
//! better. Whatever is reported is true of some walk, or of every walk.

mod chains;
mod notes;
mod obstacle;
mod proof;
mod reach;
mod states;
#[cfg(test)]
mod tests;
mod warnings;

pub use notes::Unseen;
pub use obstacle::{Cause, Door, Obstacle, Reason, Remedy};
pub use proof::{Endings, Proof};
use reach::Reach;
pub use states::MOST_STATES;
use states::StateGraph;

use crate::findings::{Category, Finding, Findings};
use crate::game::State;
use crate::level::{Direction, KeyId, Level, Pathway, RoomId, Subject};

const UNREACHABLE_ROOM: Category = Category::warning("unreachable-room");

#[derive(Debug, PartialEq, Eq)]
pub enum CheckFinding {
    /// `way_in` is a path that would lead there, but for its guard or the end of the game.
    Unreachable {
        rooms: Vec<RoomId>,
        way_in: Option<Pathway>,
    },
    /// `moves` end with `path`, and leave the player stuck in `rooms`.
    Trap {
        loss: Loss,
        path: Pathway,
        key_trouble: Option<KeyTrouble>,
        moves: Vec<Direction>,
        rooms: Vec<RoomId>,
    },
    Unwinnable(Obstacle),
    /// There are more states than the budget.
    Undecided {
        win_found: bool,
    },
    /// `back` returns to where `path` began, and nothing returns in the opposite direction.
    BentReturn {
        path: Pathway,
        back: Pathway,
    },
    UnusedKey(KeyId),
    StartIsGoal,
    /// Walks get to `room`, but none shows the passage that has this number in its text.
    UnseenText {
        room: RoomId,
        subject: Subject,
        passage: usize,
        reason: Unseen,
    },
}

/// What a trap costs: the win on a level with a goal, and the way back to the start without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    TheWin,
    TheWayBack,
}

/// Why a door is shut to a player who is stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyTrouble {
    /// The step into the trap takes the key of this lock, or gives that of this bar.
    Undone(Door),
    /// The same step is safe for some players, who have fetched the door's key from `room`.
    LeftBehind {
        door: Door,
        room: RoomId,
        /// The step is safe for nobody else.
        is_always_needed: bool,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoSolution {
    NoGoal,
    Unwinnable(Obstacle),
    Undecided,
}

pub struct Verdict {
    pub findings: Findings<CheckFinding>,
    pub proof: Proof,
}

pub fn check(level: &Level) -> Verdict {
    check_within(level, MOST_STATES)
}

/// Finds a shortest win.
pub fn solve(level: &Level, from: State) -> Result<Vec<Direction>, NoSolution> {
    way_to_any(level, from, |room| level.is_goal(room))
}

/// Finds a shortest way to one of some rooms. The level need not have a goal.
pub fn way_to_any(
    level: &Level,
    from: State,
    is_target: impl Fn(RoomId) -> bool,
) -> Result<Vec<Direction>, NoSolution> {
    shortest_way(level, from, is_target, MOST_STATES)
}

pub fn endings(level: &Level) -> Endings {
    let mut unmet = proof::ending_rooms(level);
    let graph = StateGraph::explore(level, State::start(level), MOST_STATES, |room| {
        unmet.remove(&room);
        unmet.is_empty()
    });
    Endings::found_in(level, &graph)
}

fn check_within(level: &Level, budget: usize) -> Verdict {
    let graph = StateGraph::explore(level, State::start(level), budget, |_| false);
    let reach = Reach::of(level, &graph);
    let win_found = graph.states.iter().any(|state| state.has_won(level));
    let mut findings = Findings::default();
    match Obstacle::find(level, &graph, &reach, |room| level.is_goal(room)) {
        Some(obstacle) => findings.push(CheckFinding::Unwinnable(obstacle)),
        None if !graph.is_complete => findings.push(CheckFinding::Undecided { win_found }),
        None if win_found => warnings::report_traps(level, &graph, Loss::TheWin, &mut findings),
        None => warnings::report_traps(level, &graph, Loss::TheWayBack, &mut findings),
    }
    let proof = Proof {
        endings: Endings::found_in(level, &graph),
        // Each finding so far is that somebody gets stuck, or may.
        nobody_gets_stuck: findings.kept.is_empty(),
        is_shortest_win_unique: proof::is_shortest_win_unique(level, &graph),
    };
    warnings::report_unreachable(level, &reach, &mut findings);
    notes::report(level, &graph, &mut findings);
    Verdict { findings, proof }
}

fn shortest_way(
    level: &Level,
    from: State,
    is_target: impl Fn(RoomId) -> bool,
    budget: usize,
) -> Result<Vec<Direction>, NoSolution> {
    if !level.rooms().any(&is_target) {
        return Err(NoSolution::NoGoal);
    }
    let graph = StateGraph::explore(level, from, budget, &is_target);
    match graph.states.iter().position(|state| is_target(state.room)) {
        Some(nearest) => Ok(graph.route_to(nearest)),
        None => Err(
            Obstacle::find(level, &graph, &Reach::of(level, &graph), is_target)
                .map_or(NoSolution::Undecided, NoSolution::Unwinnable),
        ),
    }
}

impl Loss {
    fn category(self) -> Category {
        match self {
            Self::TheWin => Category::warning("dead-end"),
            Self::TheWayBack => Category::warning("no-way-back"),
        }
    }
}

impl Finding for CheckFinding {
    fn category(&self) -> Category {
        match self {
            Self::Unreachable { .. } => UNREACHABLE_ROOM,
            Self::Trap { loss, .. } => loss.category(),
            Self::Unwinnable(_) => Category::error("unwinnable"),
            Self::Undecided { .. } => Category::warning("undecided"),
            Self::BentReturn { .. } => Category::note("bent-return"),
            Self::UnusedKey(_) => Category::note("unused-key"),
            Self::StartIsGoal => Category::note("start-is-goal"),
            Self::UnseenText { .. } => Category::note("unseen-text"),
        }
    }
}
