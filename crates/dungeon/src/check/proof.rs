//! The good news of a check: what the search has shown to be so.

use std::collections::HashSet;

use super::states::StateGraph;
use crate::level::{Level, RoomId};

pub struct Proof {
    pub endings: Endings,
    /// From wherever a game goes on, it can still be won, or without a goal be led back to the start.
    pub nobody_gets_stuck: bool,
    /// This is known only of a level that can be won, after a whole search.
    pub is_shortest_win_unique: Option<bool>,
}

/// The rooms that end the game, by a win or a loss, and that some walk from the start gets to.
#[derive(Debug, PartialEq, Eq)]
pub struct Endings {
    /// The nearest comes first.
    pub fewest_moves: Vec<(RoomId, usize)>,
    /// This is false if the search stopped at its limit, so that there may be more.
    pub is_complete: bool,
}

impl Endings {
    pub(super) fn found_in(level: &Level, graph: &StateGraph) -> Self {
        let mut unmet = ending_rooms(level);
        let mut fewest_moves = Vec::new();
        for (number, state) in graph.states.iter().enumerate() {
            if state.ending(level).is_some() && unmet.remove(&state.room) {
                fewest_moves.push((state.room, graph.fewest_moves_to(number)));
            }
        }
        Self {
            fewest_moves,
            is_complete: unmet.is_empty() || graph.is_complete,
        }
    }
}

pub(super) fn ending_rooms(level: &Level) -> HashSet<RoomId> {
    level
        .rooms()
        .filter(|&room| level.ending(room).is_some())
        .collect()
}

pub(super) fn is_shortest_win_unique(level: &Level, graph: &StateGraph) -> Option<bool> {
    if !graph.is_complete {
        return None;
    }
    let wins = (0..graph.states.len()).filter(|&number| graph.states[number].has_won(level));
    let fewest = graph.fewest_moves_to(wins.clone().next()?);

    let mut shortest_walks = vec![0_u8; graph.states.len()];
    shortest_walks[0] = 1;
    for (from, _, to) in graph.moves() {
        if graph.fewest_moves_to(to) == graph.fewest_moves_to(from) + 1 {
            shortest_walks[to] = shortest_walks[to].saturating_add(shortest_walks[from]);
        }
    }
    let nearest = wins.take_while(|&win| graph.fewest_moves_to(win) == fewest);
    Some(nearest.map(|win| shortest_walks[win]).eq([1]))
}
