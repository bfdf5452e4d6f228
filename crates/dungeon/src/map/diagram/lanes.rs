//! Gives the legs that share a stretch of track a lane each, so that no line hides another.
//!
//! Lane 0 is the middle of a track, and belongs to a straight link if there is one. The other
//! legs fill the lanes outwards, each on the side that it turns to, which avoids most crossings.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::routes::Leg;
use super::tracks::sign;
use crate::map::chart::Axis;

/// Legs are given their lanes in this order, so the earlier ones lie nearer the middle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Straight,
    /// It comes from one side of the track and leaves on the other.
    Zigzag {
        start: Reverse<i32>,
    },
    /// It turns to one side only. A long one encloses a short one.
    Hook {
        length: Reverse<i32>,
    },
    Loop,
}

struct Claim {
    route: usize,
    leg: usize,
    stretch: RangeInclusive<i32>,
    shape: Shape,
    /// This is 1 for the east or south side of the track, and -1 for the other.
    side: i64,
}

pub(super) fn assign(routes: &mut [Vec<Leg>]) {
    let mut claims_by_track: BTreeMap<(Axis, i32), Vec<Claim>> = BTreeMap::new();
    for (route, legs) in routes.iter().enumerate() {
        for (index, leg) in legs.iter().enumerate() {
            let axis = Axis::of(leg.heading);
            let claims = claims_by_track.entry((axis, axis.across(leg.from)));
            claims.or_default().push(Claim::new(route, legs, index));
        }
    }
    for claims in claims_by_track.values_mut() {
        claims.sort_by_key(|claim| claim.shape);
        for (count, claim) in claims.iter().enumerate() {
            let outermost = claims[..count]
                .iter()
                .filter(|earlier| earlier.overlaps(claim))
                .map(|earlier| routes[earlier.route][earlier.leg].lane * claim.side)
                .max();
            let distance_out = outermost.map_or(0, |lane| (lane + 1).max(0));
            routes[claim.route][claim.leg].lane = distance_out * claim.side;
        }
    }
}

impl Claim {
    fn new(route: usize, legs: &[Leg], index: usize) -> Self {
        let leg = legs[index];
        let axis = Axis::of(leg.heading);
        let forwards = sign(leg.heading);
        let comes_from = index.checked_sub(1).map(|last| -sign(legs[last].heading));
        let leaves_to = legs.get(index + 1).map(|next| sign(next.heading));

        // A leg that ends at a wall does not reach the middle of that room's cell.
        let from = axis.along(leg.from) + if comes_from.is_none() { forwards } else { 0 };
        let to = axis.along(leg.to) - if leaves_to.is_none() { forwards } else { 0 };
        let start = from.min(to);
        let end = from.max(to);
        let is_loop = legs[0].from == legs[legs.len() - 1].to;
        let (shape, side) = match (comes_from, leaves_to) {
            // The two ends of a loop keep to one side, so that no other line comes between them.
            (None, Some(_)) | (Some(_), None) if is_loop => (Shape::Loop, 1),
            (None, None) => (Shape::Straight, 1),
            (Some(one), Some(other)) if one != other => {
                let start = Reverse(start);
                (Shape::Zigzag { start }, other * forwards)
            }
            (Some(side), _) | (_, Some(side)) => {
                let length = Reverse(end - start);
                (Shape::Hook { length }, side)
            }
        };
        Self {
            route,
            leg: index,
            stretch: start..=end,
            shape,
            side: side.into(),
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.stretch.start() <= other.stretch.end() && other.stretch.start() <= self.stretch.end()
    }
}
