//! Finds each path a way between the rooms.
//!
//! Routes run on a grid that is twice as fine as the layout's. Its odd columns and rows go through
//! the layout's cells, and its even ones are the gutters between them. A route steps out of its
//! door, turns a few times and steps in at the other end. Of the few such shapes it takes the
//! shortest that meets no room. One of them keeps to the gutters, so there is always a way.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::level::{Direction, Level, Pathway};
use crate::map::grid::{Axis, Cell};
use crate::map::layout::Layout;
use crate::map::picture::pairs;

/// A bend counts as much as this many steps.
const COST_OF_A_BEND: i32 = 2;

/// The line of a path. It starts at the door of `out`, and ends at that of `back`, if any.
pub(super) struct Route {
    pub out: Pathway,
    pub back: Option<Pathway>,
    pub legs: Vec<Leg>,
}

/// A straight piece of a route, between two cells of the fine grid.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub heading: Direction,
    pub from: Cell,
    pub to: Cell,
    /// Legs that would hide each other run side by side. Lane 0 is the middle.
    pub lane: i64,
}

/// Every path of the level is in exactly one route.
pub(super) fn routes(level: &Level, layout: &Layout) -> Vec<Route> {
    let route = |(out, back)| Route {
        out,
        back,
        legs: shortest_way(layout, out, back),
    };
    let mut routes: Vec<Route> = pairs(level).into_iter().map(route).collect();
    assign_lanes(&mut routes);
    routes
}

/// Gives the cell of the fine grid that lies on a cell of the layout.
pub(super) fn on_fine_grid(cell: Cell) -> Cell {
    Cell {
        column: 2 * cell.column + 1,
        row: 2 * cell.row + 1,
    }
}

/// A path with no way back may end at any wall of its room.
fn shortest_way(layout: &Layout, out: Pathway, back: Option<Pathway>) -> Vec<Leg> {
    let cell_of = |room| on_fine_grid(layout.cell(room).unwrap_or_default());
    let start = cell_of(out.from);
    let end = cell_of(out.to);
    let first = start + out.direction.into();
    let mut ways = Vec::new();
    for wall in Direction::ALL {
        if back.is_none_or(|back| back.direction == wall) {
            let last = end + wall.into();
            for [one, other] in middle_corners(first, last) {
                ways.extend(legs_through(&[start, first, one, other, last, end]));
            }
        }
    }
    let cost = |leg: &Leg| leg.from.distance_to(leg.to) + COST_OF_A_BEND;
    ways.sort_by_key(|legs| legs.iter().map(cost).sum::<i32>());
    let clear = ways.into_iter().find(|legs| is_clear(layout, legs));
    clear.expect("the gutters join every wall to every other")
}

/// Gives the two ends of each middle leg that is tried between `first` and `last`. It runs along
/// the column or the row of either, or along one beside that.
fn middle_corners(first: Cell, last: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let near = |axis: Axis| {
        let offsets = [0, -1, 1].into_iter();
        offsets.flat_map(move |offset| [first, last].map(|end| axis.along(end) + offset))
    };
    let on_row = move |row| [first, last].map(|end| Cell { row, ..end });
    let on_column = move |column| [first, last].map(|end| Cell { column, ..end });
    let on_rows = near(Axis::NorthSouth).map(on_row);
    on_rows.chain(near(Axis::EastWest).map(on_column))
}

/// Gives nothing if the way would turn back on itself.
fn legs_through(corners: &[Cell]) -> Option<Vec<Leg>> {
    let mut legs: Vec<Leg> = Vec::new();
    for (&from, &to) in corners.iter().zip(&corners[1..]) {
        let is_nearer =
            |&heading: &Direction| (from + heading.into()).distance_to(to) < from.distance_to(to);
        let Some(heading) = Direction::ALL.into_iter().find(is_nearer) else {
            continue;
        };
        match legs.last_mut() {
            Some(leg) if leg.heading == heading => leg.to = to,
            Some(leg) if leg.heading == heading.opposite() => return None,
            _ => legs.push(Leg {
                heading,
                from,
                to,
                lane: 0,
            }),
        }
    }
    Some(legs)
}

fn is_clear(layout: &Layout, legs: &[Leg]) -> bool {
    let holds_room = |fine: Cell| {
        let cell = Cell {
            column: fine.column / 2,
            row: fine.row / 2,
        };
        on_fine_grid(cell) == fine && layout.room_at(cell).is_some()
    };
    let mut cell = legs[0].from;
    for (index, leg) in legs.iter().enumerate() {
        while cell != leg.to {
            cell = cell + leg.heading.into();
            let has_arrived = index + 1 == legs.len() && cell == leg.to;
            if holds_room(cell) && !has_arrived {
                return false;
            }
        }
    }
    true
}

/// Straight routes choose first, and then the short legs. Each takes the free lane that is nearest
/// the middle on the side that it turns to, which avoids most crossings.
fn assign_lanes(routes: &mut [Route]) {
    let mut order = Vec::new();
    for (route, Route { legs, .. }) in routes.iter().enumerate() {
        for (index, leg) in legs.iter().enumerate() {
            order.push((legs.len() > 1, leg.from.distance_to(leg.to), route, index));
        }
    }
    order.sort_unstable();
    let mut taken: HashMap<(Axis, i32, i64), Vec<RangeInclusive<i32>>> = HashMap::new();
    for (_, _, route, index) in order {
        let legs = &mut routes[route].legs;
        let axis = Axis::of(legs[index].heading);
        let track = axis.other().along(legs[index].from);
        let stretch = stretch(legs, index);
        let overlaps = |other: &RangeInclusive<i32>| {
            other.start() <= stretch.end() && stretch.start() <= other.end()
        };
        loop {
            let others = taken.entry((axis, track, legs[index].lane)).or_default();
            if !others.iter().any(overlaps) {
                others.push(stretch);
                break;
            }
            legs[index].lane += side_turned_to(legs, index);
        }
    }
}

/// Says which part of its column or row a leg takes up. One that ends at a wall does not reach the
/// middle of that room's cell.
fn stretch(legs: &[Leg], index: usize) -> RangeInclusive<i32> {
    let Leg {
        heading,
        mut from,
        mut to,
        ..
    } = legs[index];
    if index == 0 {
        from = from + heading.into();
    }
    if index + 1 == legs.len() {
        to = to - heading.into();
    }
    let [from, to] = [from, to].map(|cell| Axis::of(heading).along(cell));
    from.min(to)..=from.max(to)
}

/// Gives 1 if the route goes on to the east or the south of a leg, and otherwise -1.
fn side_turned_to(legs: &[Leg], index: usize) -> i64 {
    let turn = match legs.get(index + 1) {
        Some(next) => next.heading,
        None => legs[index.saturating_sub(1)].heading.opposite(),
    };
    match turn {
        Direction::East | Direction::South => 1,
        Direction::West | Direction::North => -1,
    }
}
