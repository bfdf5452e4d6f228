//! What can be proved of a level that parses.

mod notes;
mod reach;
mod states;
#[cfg(test)]
mod tests;
mod traps;
mod unreachable;

pub use reach::Obstacle;
use reach::Reach;
pub use states::MOST_STATES;
use states::{StateGraph, Until};

use crate::findings::{Category, Finding, Findings};
use crate::game::State;
use crate::level::{Direction, KeyId, Level, Pathway, RoomId};

const UNREACHABLE_ROOM: Category = Category::warning("unreachable-room");

#[derive(Debug, PartialEq, Eq)]
pub enum CheckFinding {
    /// `way_in` is a path that would lead there, but for a key or the end of the game.
    Unreachable {
        rooms: Vec<RoomId>,
        way_in: Option<Pathway>,
    },
    /// `moves` end with `path`, and leave the player stuck in `rooms`.
    Trap {
        loss: Loss,
        path: Pathway,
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
}

/// What a trap costs: the win on a level with a goal, and the way back to the start without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    TheWin,
    TheWayBack,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoSolution {
    NoGoal,
    Unwinnable(Obstacle),
    Undecided,
}

pub fn check(level: &Level) -> Findings<CheckFinding> {
    check_within(level, MOST_STATES)
}

/// Finds a shortest win.
pub fn solve(level: &Level, from: State) -> Result<Vec<Direction>, NoSolution> {
    solve_within(level, from, MOST_STATES)
}

fn check_within(level: &Level, budget: usize) -> Findings<CheckFinding> {
    let graph = StateGraph::explore(level, State::start(level), Until::Exhausted, budget);
    let reach = Reach::of(level, &graph);
    let mut findings = Findings::new();
    match (reach.obstacle(level), graph.nearest_win) {
        (Some(obstacle), _) => findings.push(CheckFinding::Unwinnable(obstacle)),
        (None, win) if !graph.is_complete => findings.push(CheckFinding::Undecided {
            win_found: win.is_some(),
        }),
        (None, Some(_)) => traps::report(level, &graph, Loss::TheWin, &mut findings),
        (None, None) => traps::report(level, &graph, Loss::TheWayBack, &mut findings),
    }
    unreachable::report(level, &reach, &mut findings);
    notes::report(level, &mut findings);
    findings
}

fn solve_within(level: &Level, from: State, budget: usize) -> Result<Vec<Direction>, NoSolution> {
    if level.goals().next().is_none() {
        return Err(NoSolution::NoGoal);
    }
    let graph = StateGraph::explore(level, from, Until::FirstWin, budget);
    match graph.nearest_win {
        Some(win) => Ok(graph.route_to(win)),
        None => Err(Reach::of(level, &graph)
            .obstacle(level)
            .map_or(NoSolution::Undecided, NoSolution::Unwinnable)),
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
        }
    }
}
