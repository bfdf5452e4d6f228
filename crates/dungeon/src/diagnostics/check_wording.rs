//! The cause and the fix of each thing that the search can find.

use super::report::Diagnostic;
use crate::check::{CheckFinding, Loss, MOST_STATES, NoSolution, Obstacle};
use crate::findings::Finding;
use crate::format::{Positions, Source};
use crate::level::{Level, Pathway, RoomId};
use crate::phrases::{grouped, listed, quoted};

const MOST_ROOMS_NAMED: usize = 5;

pub(super) fn word<'a>(
    finding: &'a CheckFinding,
    source: &Source,
    positions: &Positions,
    level: &'a Level,
) -> Diagnostic<'a> {
    let start = level.start();
    let (at, message, help, rooms): (_, _, _, &[RoomId]) = match finding {
        CheckFinding::Unreachable { rooms, way_in } => {
            let message = format!("no walk from the start gets to {}", names(level, rooms));
            let help = match way_in {
                Some(path) if level.is_goal(path.from) => {
                    format!(
                        "the way in leaves {}, where the game ends",
                        name(level, path.from)
                    )
                }
                Some(path) => format!(
                    "{} leads in, but no walk brings its key there",
                    door(level, *path)
                ),
                None if level.paths_from(start).next().is_none() => format!(
                    "play starts in {}, the first room listed, which has no exits",
                    name(level, start)
                ),
                None => "add a path that leads in from a room that can be reached".to_owned(),
            };
            (positions.room(rooms[0]), message, help, rooms)
        }
        CheckFinding::Trap {
            loss, path, rooms, ..
        } => {
            let (step, stuck) = (door(level, *path), names(level, rooms));
            let message = match loss {
                Loss::TheWayBack => format!(
                    "there is no way back to {} after {step}",
                    name(level, start)
                ),
                Loss::TheWin => format!("a player can no longer win after {step}"),
            };
            let mut help = format!("add a way out of {stuck}");
            if level.key_count() > 0 {
                help += ",\nor lock this path with a key that is needed later";
            }
            (positions.path(source, *path), message, help, rooms)
        }
        CheckFinding::Unwinnable(
            obstacle @ Obstacle::Lock {
                door,
                key_room,
                within_reach,
                ..
            },
        ) => {
            let help = match within_reach {
                true => format!(
                    "add a path that leads back from {}, or move the key",
                    name(level, *key_room)
                ),
                false => {
                    "move the key to where it can be fetched first, or remove the lock".to_owned()
                }
            };
            (
                positions.path(source, *door),
                unwinnable(level, obstacle),
                help,
                &[door.from, *key_room],
            )
        }
        CheckFinding::Unwinnable(obstacle @ Obstacle::Gap { goal }) => {
            let at = positions.first_goal().unwrap_or(positions.room(*goal));
            (
                at,
                unwinnable(level, obstacle),
                "add a path that closes the gap".to_owned(),
                &[*goal],
            )
        }
        CheckFinding::Undecided { win_found } => {
            let message = match win_found {
                true => format!(
                    "{}; the level can be won, but may have dead ends",
                    undecided()
                ),
                false => undecided(),
            };
            let help = "use fewer keys, or put each behind the lock of the one before".to_owned();
            (
                positions.first_goal().unwrap_or(positions.room(start)),
                message,
                help,
                &[],
            )
        }
    };
    let mut diagnostic = Diagnostic::new(finding.category(), Some(at), message, help);
    diagnostic.rooms = rooms.iter().map(|&room| level.name(room)).collect();
    if let CheckFinding::Trap { moves, .. } = finding {
        diagnostic.moves = Some(moves);
    }
    diagnostic
}

pub fn why_no_solution(level: &Level, reason: &NoSolution) -> String {
    match reason {
        NoSolution::NoGoal => "the level has no goal; mark one with `ROOM > GOAL`".to_owned(),
        NoSolution::Unwinnable(obstacle) => unwinnable(level, obstacle),
        NoSolution::Undecided => undecided(),
    }
}

fn unwinnable(level: &Level, obstacle: &Obstacle) -> String {
    let cause = match *obstacle {
        Obstacle::Gap { goal } => format!(
            "no chain of paths leads from {} to {}",
            name(level, level.start()),
            name(level, goal)
        ),
        Obstacle::Lock {
            door: path,
            key,
            key_room,
            within_reach,
        } => format!(
            "{} needs {}, which lies in {}, {}",
            door(level, path),
            quoted(level.key_name(key)),
            name(level, key_room),
            if within_reach {
                "with no way back to that lock"
            } else {
                "out of reach"
            }
        ),
    };
    format!("the level is unwinnable: {cause}")
}

fn undecided() -> String {
    format!(
        "undecided: the search stopped at its limit of {} states",
        grouped(MOST_STATES)
    )
}

fn door(level: &Level, path: Pathway) -> String {
    format!("going {} from {}", path.direction, name(level, path.from))
}

fn name(level: &Level, room: RoomId) -> String {
    quoted(level.name(room))
}

fn names(level: &Level, rooms: &[RoomId]) -> String {
    listed(
        rooms.iter().map(|&room| name(level, room)),
        MOST_ROOMS_NAMED,
    )
}
