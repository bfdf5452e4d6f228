//! Says why no walk gets to a goal, or to a room that was asked for, and what would mend that.

use super::phrases::{going, key_name, name, undecided};
use crate::check::{Cause, Door, NoSolution, Obstacle, Reason, Remedy};
use crate::level::{Level, RoomId};
use crate::wording::shortened;

pub fn why_no_solution(level: &Level, reason: &NoSolution) -> String {
    match reason {
        NoSolution::NoGoal => "the level has no goal; mark one with `ROOM > GOAL`".to_owned(),
        NoSolution::Unwinnable(obstacle) => unwinnable(level, obstacle),
        NoSolution::Undecided => undecided(),
    }
}

/// Says why no walk gets to a room that was asked for by name.
pub fn why_no_way(level: &Level, room: RoomId, reason: &NoSolution) -> String {
    match reason {
        NoSolution::Unwinnable(obstacle) => format!(
            "no walk gets to {}: {}",
            name(level, room),
            in_the_way(level, obstacle)
        ),
        NoSolution::NoGoal | NoSolution::Undecided => why_no_solution(level, reason),
    }
}

pub(super) fn unwinnable(level: &Level, obstacle: &Obstacle) -> String {
    format!("the level is unwinnable: {}", in_the_way(level, obstacle))
}

pub(super) fn remedies(level: &Level, obstacle: &Obstacle) -> String {
    let remedies = obstacle.remedies(level).into_iter();
    let all_of =
        |changes: Vec<_>| Vec::from_iter(changes.iter().map(|&it| remedy(level, it))).join(" and ");
    Vec::from_iter(remedies.map(all_of)).join(",\nor ")
}

/// The fix for a way back whose guard comes from the `<>` of the way in.
pub(super) fn in_two_lines(level: &Level, door: Door) -> String {
    let (verb, keyword) = match (door.is_bar(), door.path.secret()) {
        (true, _) => ("bars", "UNLESS"),
        (false, Some(_)) => ("hides", "SECRET"),
        (false, None) => ("locks", "NEEDS"),
    };
    let [inside, outside] = [door.path.from, door.path.to].map(|room| shortened(level.name(room)));
    let key = shortened(level.key_name(door.condition.key()));
    let (way_in, way_back) = (door.path.direction.opposite(), door.path.direction);
    format!(
        "`<>` {verb} the way back too; to leave that open, write two lines:\n\
         `{outside} > {way_in} > {inside} > {keyword} > {key}`\n`{inside} > {way_back} > {outside}`"
    )
}

fn in_the_way(level: &Level, &Obstacle { cause, holds_up }: &Obstacle) -> String {
    // A room that is sought for the sake of a door gives its key, or drops it.
    let sought = |room| match holds_up {
        Some(door) if door.is_bar() => format!("the DROP in {}", name(level, room)),
        Some(_) => format!("the key in {}", name(level, room)),
        None => name(level, room),
    };
    let cause = match cause {
        Cause::Gap(target) => format!(
            "no chain of paths leads from {} to {}",
            name(level, level.start()),
            sought(target)
        ),
        Cause::GameEnds { target, ending } => format!(
            "each way to {} leads through a room where the game ends, such as {}",
            sought(target),
            name(level, ending)
        ),
        Cause::Shut(door, reason) => {
            let verb = if door.is_bar() {
                "is barred by"
            } else {
                "needs"
            };
            let mut why = why_shut(level, door, reason, holds_up);
            let at_door = door.path.from;
            if door.is_undone_in(level, at_door)
                && !matches!(reason, Reason::Undone(_) | Reason::Clash(_))
            {
                why += &format!(", and which {} takes away", name(level, at_door));
            }
            format!(
                "{} {verb} {}{why}",
                going(level, door.path),
                key_of(level, door)
            )
        }
    };
    match holds_up {
        Some(door) => format!(
            "{cause}; so no walk gets to {} {}",
            name(level, door.path.from),
            fit_for(level, door)
        ),
        None => cause,
    }
}

fn why_shut(level: &Level, door: Door, reason: Reason, holds_up: Option<Door>) -> String {
    let undoing = |room| match door.is_bar() {
        true => format!("{} gives", name(level, room)),
        false => format!("{} takes away", name(level, room)),
    };
    match reason {
        Reason::KeyOutOfReach(room) => {
            format!(", which lies in {}, out of reach", name(level, room))
        }
        Reason::KeyEndsGame(room) => {
            format!(", which lies in {}, where the game ends", name(level, room))
        }
        Reason::NoWayBack(room) => format!(
            ", which {} in {}, with no way back to that {}",
            if door.is_bar() { "is dropped" } else { "lies" },
            name(level, room),
            if door.is_bar() {
                "path"
            } else {
                guard_of(door)
            }
        ),
        Reason::Undone(room) if room == door.path.from => format!(", which {}", undoing(room)),
        Reason::Undone(room) if door.is_bar() => format!(
            ", which every walk brings there, as from {}",
            name(level, room)
        ),
        Reason::Undone(room) => format!(
            ", which is always lost on the way there, as in {}",
            name(level, room)
        ),
        Reason::Clash(room) => {
            let Some(later) =
                holds_up.filter(|later| later.condition.key() != door.condition.key())
            else {
                return String::new();
            };
            let which = room.map(|room| format!(", which {}", undoing(room)));
            format!(
                "{}, and no walk is there both {} and {}",
                which.unwrap_or_default(),
                fit_for(level, door),
                fit_for(level, later)
            )
        }
    }
}

fn remedy(level: &Level, remedy: Remedy) -> String {
    let room_of = |door: Door| name(level, door.path.from);
    match remedy {
        Remedy::RemoveGuard(door) => format!("remove the {}", guard_of(door)),
        Remedy::MoveKeyBefore(door) => format!(
            "move {} to where it can be fetched first",
            key_of(level, door)
        ),
        Remedy::MoveKeyAway(door) => {
            format!("move {} out of {}", key_of(level, door), room_of(door))
        }
        Remedy::AddDrop(door) => {
            format!("add a DROP of {} in {}", key_of(level, door), room_of(door))
        }
        Remedy::RemoveDrop(door, room) => format!(
            "remove the DROP of {} from {}",
            key_of(level, door),
            name(level, room)
        ),
        Remedy::AddPathRound(door, room) => format!(
            "add a path to {} that goes round {}",
            room_of(door),
            name(level, room)
        ),
        Remedy::AddPathBack(door, room) => format!(
            "add a path that leads from {} to {}",
            name(level, room),
            room_of(door)
        ),
        Remedy::AddPathTo(room) => format!(
            "add a path to {} from a room that can be reached",
            name(level, room)
        ),
        Remedy::RemoveLose(room) => format!("remove the LOSE of {}", name(level, room)),
    }
}

/// Gives ``with `Coin` `` for a lock, and ``without `Coin` `` for a bar.
fn fit_for(level: &Level, door: Door) -> String {
    let preposition = if door.is_bar() { "without" } else { "with" };
    format!("{preposition} {}", key_of(level, door))
}

fn key_of(level: &Level, door: Door) -> String {
    key_name(level, door.condition.key())
}

fn guard_of(door: Door) -> &'static str {
    match (door.is_bar(), door.path.secret()) {
        (true, _) => "UNLESS",
        (false, Some(_)) => "secret",
        (false, None) => "lock",
    }
}
