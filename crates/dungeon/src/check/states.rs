//! Breadth-first search of the states that a player can reach.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::game::State;
use crate::incoming::Incoming;
use crate::level::{Direction, Level};

/// This is enough for 1,000 rooms with 10 keys four times over, for every level without keys
/// that fits the file size, and for every generated one.
pub const MOST_STATES: usize = 4_000_000;
const NOWHERE: u32 = u32::MAX;

/// States are numbered as they are found, so a lower number is never farther from the first.
pub(super) struct StateGraph {
    pub states: Vec<State>,
    /// For each state, this holds the state from which it was first reached, and by which move.
    arrivals: Vec<(u32, Direction)>,
    successors: Vec<[u32; 4]>,
    pub nearest_win: Option<usize>,
    /// Whether these are all the states that can be reached.
    pub is_complete: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    FirstWin,
    Exhausted,
}

impl StateGraph {
    pub(super) fn explore(level: &Level, from: State, until: Until, budget: usize) -> Self {
        // A key that opens nothing would double the states and change no answer.
        let useful = level.keys_of_paths();
        let without_useless_keys = |state: State| State {
            keys: state.keys.intersection(useful),
            ..state
        };
        let mut graph = Self {
            states: vec![without_useless_keys(from)],
            arrivals: vec![(0, Direction::North)],
            successors: Vec::new(),
            nearest_win: from.has_won(level).then_some(0),
            is_complete: false,
        };
        // The table holds only the numbers of the states, so that no state is stored twice.
        let hasher = DefaultHashBuilder::default();
        let mut numbers = HashTable::new();
        numbers.insert_unique(hasher.hash_one(without_useless_keys(from)), 0, |_| 0);

        while let Some(&state) = graph.states.get(graph.successors.len()) {
            if until == Until::FirstWin && graph.nearest_win.is_some() {
                return graph;
            }
            let mut successors = [NOWHERE; 4];
            for direction in Direction::ALL {
                let Ok(next) = state.step(level, direction).map(without_useless_keys) else {
                    continue;
                };
                let hash = hasher.hash_one(next);
                let known = numbers.find(hash, |&known| graph.states[known as usize] == next);
                successors[direction.index()] = match known {
                    Some(&known) => known,
                    None if graph.states.len() == budget => return graph,
                    None => {
                        let number = graph.add(level, next, direction);
                        let rehash = |&known: &u32| hasher.hash_one(graph.states[known as usize]);
                        *numbers.insert_unique(hash, number, rehash).get()
                    }
                };
            }
            graph.successors.push(successors);
        }
        graph.is_complete = true;
        graph
    }

    fn add(&mut self, level: &Level, state: State, direction: Direction) -> u32 {
        let number = self.states.len();
        self.states.push(state);
        self.arrivals
            .push((self.successors.len() as u32, direction));
        if state.has_won(level) {
            self.nearest_win.get_or_insert(number);
        }
        number as u32
    }

    /// The fewest moves from the first state to this one.
    pub(super) fn route_to(&self, mut number: usize) -> Vec<Direction> {
        let mut route = Vec::new();
        while number != 0 {
            let (previous, direction) = self.arrivals[number];
            route.push(direction);
            number = previous as usize;
        }
        route.reverse();
        route
    }

    pub(super) fn moves_from(&self, number: usize) -> impl Iterator<Item = (Direction, usize)> {
        let moves = Direction::ALL.into_iter().zip(self.successors[number]);
        moves
            .filter(|&(_, next)| next != NOWHERE)
            .map(|(direction, next)| (direction, next as usize))
    }

    /// Says for each state of a complete graph whether some walk from it arrives at a target.
    pub(super) fn can_reach(&self, is_target: impl Fn(State) -> bool) -> Vec<bool> {
        let numbers = 0..self.states.len();
        let edges = numbers.clone().flat_map(|from| {
            self.moves_from(from)
                .map(move |(direction, to)| (from, direction, to))
        });
        let incoming = Incoming::new(self.states.len(), edges);
        let mut reaches: Vec<bool> = self.states.iter().map(|&state| is_target(state)).collect();
        let mut pending: Vec<usize> = numbers.filter(|&number| reaches[number]).collect();
        while let Some(number) = pending.pop() {
            for (previous, _) in incoming.of(number) {
                if !reaches[previous] {
                    reaches[previous] = true;
                    pending.push(previous);
                }
            }
        }
        reaches
    }
}
