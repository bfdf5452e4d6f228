//! Rounds the corners of a route.

use term_util::Point;

const LARGEST_RADIUS: i64 = 40;
/// A line is straight for this far from each wall, so that an arrowhead sits square on it.
pub const ARROWHEAD_LENGTH: i64 = 10;

/// A piece of a line, which starts where the one before it ended.
#[derive(Clone, Copy)]
pub enum Piece {
    Straight {
        to: Point,
    },
    /// This is a cubic Bézier curve.
    Bend {
        controls: [Point; 2],
        to: Point,
    },
}

/// Gives the pieces of a line that starts at the first of `corners`, and ends at the last.
pub fn rounded(corners: &[Point]) -> Vec<Piece> {
    let last = corners.len() - 1;
    let mut pieces = Vec::new();
    for index in 1..last {
        let corner = corners[index];
        // Two bends share the leg between them, but a leg from a wall has only one.
        let space_towards = |other: usize| {
            let length = distance(corner, corners[other]);
            if other == 0 || other == last {
                length - ARROWHEAD_LENGTH
            } else {
                length / 2
            }
        };
        let radius_towards = |other| space_towards(other).min(LARGEST_RADIUS);
        let before = radius_towards(index - 1);
        let after = radius_towards(index + 1);
        pieces.push(Piece::Straight {
            to: towards(corner, corners[index - 1], before),
        });
        // With its controls two fifths of the way out, a bend is nearly a quarter of an ellipse.
        pieces.push(Piece::Bend {
            controls: [
                towards(corner, corners[index - 1], before * 2 / 5),
                towards(corner, corners[index + 1], after * 2 / 5),
            ],
            to: towards(corner, corners[index + 1], after),
        });
    }
    pieces.push(Piece::Straight { to: corners[last] });
    pieces
}

/// Gives the point that is `length` from `from` on the way to `to`, which is in line with it.
pub fn towards(from: Point, to: Point, length: i64) -> Point {
    Point {
        x: from.x + (to.x - from.x).signum() * length,
        y: from.y + (to.y - from.y).signum() * length,
    }
}

fn distance(one: Point, other: Point) -> i64 {
    (one.x - other.x).abs() + (one.y - other.y).abs()
}
