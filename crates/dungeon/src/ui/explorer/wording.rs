//! The explorer's message line. Short enough for 40 columns, names aside.

use super::expedition::{Expedition, News};
use crate::check::NoSolution;
use crate::game::Outcome;
use crate::level::{Direction, KeySet};
use crate::ui::{finds, refusal, victory};

pub(super) const SEARCHING: &str = "Searching...";

pub(super) fn news(expedition: &Expedition<'_>, news: &News) -> String {
    match news {
        News::Of(Outcome::Arrived { found })
            if expedition.session.moves() == 0 && *found == KeySet::default() =>
        {
            "You are @. Each ? is an exit to try".into()
        }
        News::Of(Outcome::Arrived { found }) => finds(expedition.session.level(), *found)
            .collect::<Vec<_>>()
            .join(". "),
        News::Of(Outcome::Blocked(blocked)) => refusal(expedition.session.level(), *blocked),
        News::Of(Outcome::Undone) => "Undone".into(),
        News::Of(Outcome::NothingToUndo) => "Nothing to undo".into(),
        News::Of(Outcome::Restarted) => "Restarted; u takes that back".into(),
        News::AtUnexplored(direction) => format!("Go {direction} for an unexplored exit"),
        News::NothingUnexplored => "No unexplored exit is in reach".into(),
        News::Hint(Ok(route)) => route
            .first()
            .map(|next| format!("Hint: go {next}"))
            .unwrap_or_default(),
        News::Hint(Err(NoSolution::NoGoal)) => "No hint: this level has no goal".into(),
        News::Hint(Err(NoSolution::Undecided)) => "No hint: the search is undecided".into(),
        News::Hint(Err(NoSolution::Unwinnable(_))) => "The game can no longer be won".into(),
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
