//! Finds each link a way between the rooms.
//!
//! Routes run on a grid that is twice as fine as the layout's. Its odd columns and rows, or
//! tracks, go through the layout's cells, and its even ones are the gutters between them. No
//! gutter holds a room, so there is always a way. The search prefers one that is short, has few
//! bends and crosses few of the routes that were found before it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::Link;
use super::tracks::sign;
use crate::level::Direction;
use crate::map::chart::Axis;
use crate::map::layout::Layout;
use crate::map::{Cell, Chart};

/// A route turns only on tracks that are this near one of its ends, so that a long route takes
/// no longer to find than a short one.
const TURNING_DISTANCE: i32 = 3;

const COST_OF_A_STEP: i32 = 2;
const COST_OF_A_BEND: i32 = 3;
const COST_OF_A_CROSSING: i32 = 4;
const COST_OF_SHARING_A_TRACK: i32 = 1;

/// A straight piece of a route, between two cells of the fine grid.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub heading: Direction,
    pub from: Cell,
    pub to: Cell,
    /// Every leg is in the middle of its track until the lanes are assigned.
    pub lane: i64,
}

/// Gives the legs of each link's route, in the order of the links.
pub(super) fn find(layout: &Layout, links: &[Link]) -> Vec<Vec<Leg>> {
    let mut router = Router {
        layout,
        traffic: HashMap::new(),
    };
    let mut shortest_first: Vec<usize> = (0..links.len()).collect();
    shortest_first.sort_by_key(|&index| {
        let (start, end) = router.ends(links[index]);
        (!router.is_straight(links[index]), start.distance_to(end))
    });
    let mut routes = vec![Vec::new(); links.len()];
    for index in shortest_first {
        routes[index] = router.route(links[index]);
    }
    routes
}

/// Gives the cell of the fine grid that lies on a cell of the layout.
pub(super) fn on_fine_grid(cell: Cell) -> Cell {
    Cell {
        column: 2 * cell.column + 1,
        row: 2 * cell.row + 1,
    }
}

struct Router<'a> {
    layout: &'a Layout,
    /// This counts the routes that enter a cell along each axis.
    traffic: HashMap<(Cell, Axis), i32>,
}

/// A route has come to `cell`, and its last step was towards `heading`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Arrival {
    cell: Cell,
    heading: Direction,
}

impl Router<'_> {
    fn route(&mut self, link: Link) -> Vec<Leg> {
        let (start, end) = self.ends(link);
        let heading = link.out.direction;
        if start == end {
            return loop_from(start, heading);
        }
        let steps = if self.is_straight(link) {
            straight_steps(start, heading, end)
        } else {
            self.search(link)
        };
        let mut legs: Vec<Leg> = Vec::new();
        for Arrival { cell, heading } in steps {
            *self.traffic.entry((cell, Axis::of(heading))).or_default() += 1;
            match legs.last_mut() {
                Some(leg) if leg.heading == heading => leg.to = cell,
                last => {
                    let from = last.map_or(start, |leg| leg.to);
                    legs.push(Leg {
                        heading,
                        from,
                        to: cell,
                        lane: 0,
                    });
                }
            }
        }
        legs
    }

    fn ends(&self, link: Link) -> (Cell, Cell) {
        let cell_of = |room| on_fine_grid(self.layout.cell_of(room));
        (cell_of(link.out.from), cell_of(link.out.to))
    }

    fn is_straight(&self, Link { out, back }: Link) -> bool {
        let start = self.layout.cell_of(out.from);
        self.layout.first_room_towards(start, out.direction) == Some(out.to)
            && back.is_none_or(|back| back.direction == out.direction.opposite())
    }

    /// This is Dijkstra's search. A one-way link may end at any wall of its room.
    fn search(&self, link: Link) -> Vec<Arrival> {
        let (start, end) = self.ends(link);
        let first = Arrival {
            cell: start + link.out.direction.into(),
            heading: link.out.direction,
        };
        // Each candidate is an arrival and the candidate that it came from.
        let mut candidates: Vec<(Arrival, Option<usize>)> = vec![(first, None)];
        let mut cheapest_first = BinaryHeap::from([Reverse((0, 0))]);
        let mut least_costs: HashMap<Arrival, i32> = HashMap::from([(first, 0)]);
        while let Some(Reverse((cost, index))) = cheapest_first.pop() {
            let here = candidates[index].0;
            if here.cell == end {
                return steps_to(index, &candidates);
            }
            for heading in Direction::ALL {
                let Some(cell) = next_stop(here.cell, heading, start, end) else {
                    continue;
                };
                let is_allowed = if cell == end {
                    link.back
                        .is_none_or(|back| back.direction == heading.opposite())
                } else {
                    !self.holds_room(cell)
                };
                let next = Arrival { cell, heading };
                let cost = cost + self.cost_of_step(here, next);
                let is_better = least_costs.get(&next).is_none_or(|&least| cost < least);
                if is_allowed && is_better && heading != here.heading.opposite() {
                    least_costs.insert(next, cost);
                    cheapest_first.push(Reverse((cost, candidates.len())));
                    candidates.push((next, Some(index)));
                }
            }
        }
        unreachable!("the gutters join every wall to every other")
    }

    fn cost_of_step(&self, from: Arrival, to: Arrival) -> i32 {
        let traffic = |axis| self.traffic.get(&(to.cell, axis)).copied().unwrap_or(0);
        let mut cost = COST_OF_A_STEP * from.cell.distance_to(to.cell);
        if from.heading != to.heading {
            cost += COST_OF_A_BEND;
        }
        if !self.holds_room(to.cell) {
            let axis = Axis::of(to.heading);
            cost += COST_OF_SHARING_A_TRACK * traffic(axis);
            cost += COST_OF_A_CROSSING * traffic(axis.other());
        }
        cost
    }

    fn holds_room(&self, fine: Cell) -> bool {
        let cell = Cell {
            column: fine.column / 2,
            row: fine.row / 2,
        };
        on_fine_grid(cell) == fine && self.layout.room_at(cell).is_some()
    }
}

/// Gives the next cell towards `heading` at which a route may turn. The stretch between the
/// surroundings of its two ends is one long step, which only a gutter allows.
fn next_stop(cell: Cell, heading: Direction, start: Cell, end: Cell) -> Option<Cell> {
    let axis = Axis::of(heading);
    let low = axis.along(start).min(axis.along(end));
    let high = axis.along(start).max(axis.along(end));
    let next = axis.along(cell) + sign(heading);
    if next < (low - TURNING_DISTANCE).max(0) || next > high + TURNING_DISTANCE {
        return None;
    }
    let between = low + TURNING_DISTANCE + 1..high - TURNING_DISTANCE;
    let is_in_gutter = axis.across(cell) % 2 == 0;
    let skipped = match between.contains(&next) {
        true if !is_in_gutter => return None,
        true => between.len() as i32,
        false => 0,
    };
    let step = Cell::from(heading);
    Some(Cell {
        column: cell.column + step.column * (skipped + 1),
        row: cell.row + step.row * (skipped + 1),
    })
}

fn steps_to(last: usize, candidates: &[(Arrival, Option<usize>)]) -> Vec<Arrival> {
    let indices = std::iter::successors(Some(last), |&index| candidates[index].1);
    let mut steps: Vec<Arrival> = indices.map(|index| candidates[index].0).collect();
    steps.reverse();
    steps
}

fn straight_steps(mut cell: Cell, heading: Direction, end: Cell) -> Vec<Arrival> {
    let mut steps = Vec::new();
    while cell != end {
        cell = cell + heading.into();
        steps.push(Arrival { cell, heading });
    }
    steps
}

/// The middle leg has no length here. It gets one when the other two are given their lanes.
fn loop_from(room: Cell, heading: Direction) -> Vec<Leg> {
    let gutter = room + heading.into();
    let sideways = match Axis::of(heading) {
        Axis::NorthSouth => Direction::East,
        Axis::EastWest => Direction::South,
    };
    let leg = |heading, from, to| Leg {
        heading,
        from,
        to,
        lane: 0,
    };
    vec![
        leg(heading, room, gutter),
        leg(sideways, gutter, gutter),
        leg(heading.opposite(), gutter, room),
    ]
}
