//! The shape of a generated level.
//!
//! A tree grows over a rectangle of cells, and its rooms are dealt into zones in the order of
//! their growth. Key `n` lies in zone `n` and opens every way into zone `n + 1`, while the way
//! back to a lower zone is always open. So each key is needed, and no move can lose the game.

use std::collections::VecDeque;

use super::Dice;
use crate::level::Direction;

/// One wall in so many is opened, to make loops.
const LOOP_ODDS: usize = 6;
/// One room in so many branches off an older room. The rest carry a corridor on.
const BRANCH_ODDS: usize = 5;

/// Rooms are numbered by their cells, row by row.
pub(super) struct Maze {
    width: usize,
    /// The start comes first.
    pub rooms_in_order: Vec<usize>,
    pub exits: Vec<[Option<usize>; 4]>,
    pub zones: Vec<usize>,
}

impl Maze {
    pub(super) fn new(rooms: usize, keys: usize, dice: &mut Dice) -> Self {
        let mut maze = Self {
            width: (rooms - 1).isqrt() + 1,
            rooms_in_order: Vec::with_capacity(rooms),
            exits: vec![[None; 4]; rooms],
            zones: vec![usize::MAX; rooms],
        };
        maze.grow_tree(keys + 1, dice);
        maze.open_loops(dice);
        maze
    }

    /// Gives, for each zone, its room that is farthest from the start. No shortest way to another
    /// room of that zone leads through it, so the last one can be the goal.
    pub(super) fn far_ends(&self) -> Vec<usize> {
        let start = self.rooms_in_order[0];
        let mut ends = vec![start; self.zones.iter().max().map_or(0, |last| last + 1)];
        let mut seen = vec![false; self.exits.len()];
        seen[start] = true;
        let mut pending = VecDeque::from([start]);
        while let Some(room) = pending.pop_front() {
            ends[self.zones[room]] = room;
            for next in self.exits[room].into_iter().flatten() {
                if !seen[next] {
                    seen[next] = true;
                    pending.push_back(next);
                }
            }
        }
        ends
    }

    fn grow_tree(&mut self, zone_count: usize, dice: &mut Dice) {
        let rooms = self.exits.len();
        let start = dice.below(rooms);
        self.zones[start] = 0;
        self.rooms_in_order.push(start);
        // A zone grows from its own rooms while it can, so that it has few doors.
        let mut own = vec![start];
        let mut older = Vec::new();
        while self.rooms_in_order.len() < rooms {
            // The start does not count, so that the first key never lies in it.
            let zone = (self.rooms_in_order.len() - 1) * zone_count / (rooms - 1);
            if own.last().is_some_and(|&room| self.zones[room] != zone) {
                older.append(&mut own);
            }
            let branches = own.is_empty() || dice.below(BRANCH_ODDS) == 0;
            let tips = if own.is_empty() { &mut older } else { &mut own };
            let place = if branches {
                dice.below(tips.len())
            } else {
                tips.len() - 1
            };
            let room = tips[place];
            let free: Vec<_> = self
                .beside(room)
                .filter(|&(_, cell)| self.zones[cell] == usize::MAX)
                .collect();
            if free.is_empty() {
                tips.swap_remove(place);
                continue;
            }
            let (direction, next) = free[dice.below(free.len())];
            self.join(room, direction, next);
            self.zones[next] = zone;
            self.rooms_in_order.push(next);
            own.push(next);
        }
    }

    fn open_loops(&mut self, dice: &mut Dice) {
        let walls = (0..self.exits.len())
            .flat_map(|room| {
                self.beside(room)
                    .map(move |(direction, next)| (room, direction, next))
            })
            .filter(|&(room, direction, next)| {
                room < next && self.exits[room][direction.index()].is_none()
            });
        let mut walls: Vec<_> = walls.collect();
        dice.shuffle(&mut walls);
        // Walls between zones come last: each would be one more lock.
        walls.sort_by_key(|&(room, _, next)| self.zones[room] != self.zones[next]);
        for &(room, direction, next) in &walls[..walls.len().div_ceil(LOOP_ODDS)] {
            self.join(room, direction, next);
        }
    }

    fn beside(&self, room: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        let width = self.width;
        let rooms = self.exits.len();
        Direction::ALL.into_iter().filter_map(move |direction| {
            let (east, south) = direction.offset();
            let column = (room % width).checked_add_signed(east as isize)?;
            let cell = (room / width).checked_add_signed(south as isize)? * width + column;
            (column < width && cell < rooms).then_some((direction, cell))
        })
    }

    fn join(&mut self, room: usize, direction: Direction, next: usize) {
        self.exits[room][direction.index()] = Some(next);
        self.exits[next][direction.opposite().index()] = Some(room);
    }
}
