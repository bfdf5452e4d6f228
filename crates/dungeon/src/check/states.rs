//! Breadth-first search of the states that a player can reach.

use indexmap::IndexSet;

use crate::game::State;
use crate::level::{Direction, Level, RoomId};

/// This is enough for 1,000 rooms with 10 keys four times over, for every level without keys
/// that fits the file size, and for every generated one.
pub const MOST_STATES: usize = 4_000_000;

/// States are numbered as they are found, so a lower number is never farther from the first.
/// The numbers are stored as `u32`, which halves the memory of a search that goes to the limit.
pub(super) struct StateGraph {
    /// These hold only the keys of guards. Any other would double them, and change no route.
    pub states: Vec<State>,
    /// How each state was first reached. The first state was not reached by a move.
    origins: Vec<Option<Origin>>,
    successors: Vec<[Option<u32>; 4]>,
    /// Whether these are all the states that can be reached.
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
struct Origin {
    previous: u32,
    direction: Direction,
    moves: u32,
}

impl StateGraph {
    /// Searches until it has `budget` states, or until `is_enough`, which is told the room of
    /// each new state.
    pub(super) fn explore(
        level: &Level,
        from: State,
        budget: usize,
        mut is_enough: impl FnMut(RoomId) -> bool,
    ) -> Self {
        let useful = level.keys_of_paths();
        let without_useless_keys = |state: State| State {
            keys: state.keys.intersection(useful),
            ..state
        };
        let mut states = IndexSet::from([without_useless_keys(from)]);
        let mut origins: Vec<Option<Origin>> = vec![None];
        let mut successors = Vec::new();
        let mut is_cut_short = is_enough(from.room);

        while !is_cut_short && successors.len() < states.len() {
            let number = successors.len();
            let moves = origins[number].map_or(0, |origin| origin.moves) + 1;
            let mut onward = [None; 4];
            for direction in Direction::ALL {
                let Ok(next) = states[number].step(level, direction) else {
                    continue;
                };
                let (next_number, is_new) = states.insert_full(without_useless_keys(next));
                onward[direction.index()] = Some(next_number as u32);
                if is_new {
                    origins.push(Some(Origin {
                        previous: number as u32,
                        direction,
                        moves,
                    }));
                    is_cut_short |= is_enough(next.room) || states.len() > budget;
                }
            }
            successors.push(onward);
        }
        Self {
            states: states.into_iter().collect(),
            origins,
            successors,
            is_complete: !is_cut_short,
        }
    }

    pub(super) fn fewest_moves_to(&self, number: usize) -> usize {
        self.origins[number].map_or(0, |origin| origin.moves as usize)
    }

    /// The fewest moves from the first state to this one.
    pub(super) fn route_to(&self, mut number: usize) -> Vec<Direction> {
        let mut route = Vec::new();
        while let Some(origin) = self.origins[number] {
            route.push(origin.direction);
            number = origin.previous as usize;
        }
        route.reverse();
        route
    }

    /// The graph must be complete, here and in the methods below.
    pub(super) fn moves_from(&self, number: usize) -> impl Iterator<Item = (Direction, usize)> {
        let moves = Direction::ALL.into_iter().zip(self.successors[number]);
        moves.filter_map(|(direction, next)| Some((direction, next? as usize)))
    }

    /// Every move, as the state before, the direction and the state after. The nearest come first.
    pub(super) fn moves(&self) -> impl Iterator<Item = (usize, Direction, usize)> {
        (0..self.states.len()).flat_map(|from| {
            self.moves_from(from)
                .map(move |(direction, to)| (from, direction, to))
        })
    }

    /// Says for each state whether some walk from it arrives at a target, by allowed states alone.
    pub(super) fn can_reach_through(
        &self,
        is_allowed: impl Fn(State) -> bool,
        is_target: impl Fn(State) -> bool,
    ) -> Vec<bool> {
        let mut predecessors = vec![Vec::new(); self.states.len()];
        for (from, _, to) in self.moves() {
            if is_allowed(self.states[from]) {
                predecessors[to].push(from as u32);
            }
        }
        let mut reaches: Vec<bool> = self.states.iter().map(|&state| is_target(state)).collect();
        let mut pending: Vec<usize> = (0..reaches.len()).filter(|&to| reaches[to]).collect();
        while let Some(number) = pending.pop() {
            for &previous in &predecessors[number] {
                if !reaches[previous as usize] {
                    reaches[previous as usize] = true;
                    pending.push(previous as usize);
                }
            }
        }
        reaches
    }
}
