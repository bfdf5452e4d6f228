//! The explorer's message line. Short enough for 40 columns, names aside.

use super::expedition::{Expedition, Outcome};
use crate::check::NoSolution;
use crate::level::{Direction, KeySet};
use crate::ui::{finds, refusal, victory};

pub(super) const SEARCHING: &str = "Searching...";

pub(super) fn outcome(expedition: &Expedition<'_>, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Arrived { found } if expedition.moves == 0 && *found == KeySet::default() => {
            "You are @. Each ? is an exit to try".into()
        }
        Outcome::Arrived { found } => finds(expedition.level, *found)
            .collect::<Vec<_>>()
            .join(". "),
        Outcome::Blocked(blocked) => refusal(expedition.level, *blocked),
        Outcome::Undone => "Undone".into(),
        Outcome::NothingToUndo => "Nothing to undo".into(),
        Outcome::Restarted => "Restarted; u takes that back".into(),
        Outcome::AtUnexplored(direction) => format!("Go {direction} for an unexplored exit"),
        Outcome::NothingUnexplored => "No unexplored exit is in reach".into(),
        Outcome::Hint(Ok(route)) => route
            .first()
            .map(|next| format!("Hint: go {next}"))
            .unwrap_or_default(),
        Outcome::Hint(Err(NoSolution::NoGoal)) => "No hint: this level has no goal".into(),
        Outcome::Hint(Err(NoSolution::Undecided)) => "No hint: the search is undecided".into(),
        Outcome::Hint(Err(NoSolution::Unwinnable(_))) => "The game can no longer be won".into(),
    }
}

/// `shortest` is `None` until it has been searched for.
pub(super) fn win(moves: usize, shortest: Option<&Result<Vec<Direction>, NoSolution>>) -> String {
    match shortest {
        None => victory(moves),
        Some(Ok(route)) => format!("{}. The fewest possible: {}", victory(moves), route.len()),
        Some(Err(_)) => format!("{}. The fewest possible: undecided", victory(moves)),
    }
}
