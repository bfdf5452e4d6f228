//! The edges into each node of a graph in which at most four leave a node.

use std::iter;

use crate::level::Direction;

const END: u32 = u32::MAX;

/// Each node has a linked list, which is threaded through one table with four slots a node.
pub struct Incoming {
    first: Vec<u32>,
    next: Vec<u32>,
}

impl Incoming {
    pub fn new(nodes: usize, edges: impl Iterator<Item = (usize, Direction, usize)>) -> Self {
        let mut first = vec![END; nodes];
        let mut next = vec![END; nodes * 4];
        for (from, direction, to) in edges {
            let slot = from * 4 + direction.index();
            next[slot] = first[to];
            first[to] = slot as u32;
        }
        Self { first, next }
    }

    /// Where each edge into `node` starts, and which way it leaves there.
    pub fn of(&self, node: usize) -> impl Iterator<Item = (usize, Direction)> {
        let present = |slot: u32| (slot != END).then_some(slot as usize);
        iter::successors(present(self.first[node]), move |&slot| {
            present(self.next[slot])
        })
        .map(|slot| (slot / 4, Direction::ALL[slot % 4]))
    }
}
