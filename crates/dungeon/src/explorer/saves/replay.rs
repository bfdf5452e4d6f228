//! Plays a game again, on a level that may have been edited since.

use std::cell::LazyCell;
use std::collections::HashSet;

use crate::game::{Action, Session};
use crate::level::{Level, RoomId};

/// A name may be of any length, so only this many of its characters are kept.
const LONGEST_LABEL: usize = 32;
const MOST_ROOMS_LISTED: usize = 1000;

/// All that it takes to play a game again.
#[derive(Default)]
pub struct History {
    /// The [`room_labels`] of the level as it was.
    pub rooms: Vec<String>,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub action: Action,
    /// The [`label`] of the room that a move reached. Other actions have none.
    pub room: Option<String>,
}

pub struct Replay<'a> {
    pub session: Session<'a>,
    /// Whether the moves that led to the player's place all still work.
    pub is_whole: bool,
}

struct UndoPoint {
    was_whole: bool,
    is_in_session: bool,
}

impl History {
    pub fn of(session: &Session<'_>) -> Self {
        let level = session.level();
        let steps = session.log().iter().map(|event| Step {
            action: event.action,
            room: event
                .action
                .direction()
                .map(|_| label(level, event.after.room).to_owned()),
        });
        Self {
            rooms: room_labels(level),
            steps: steps.collect(),
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.steps.iter().map(|step| step.action)
    }
}

/// Plays a game as far as its moves still go through and reach the rooms that they did. Where an
/// old name has gone and a new one stands in its place, the room was renamed, so that mending a
/// name costs no game. A renamed room wins only if it did before.
///
/// A move that fails is left out with those that follow it, until an undo or a restart brings the
/// saved game back to a place that the replay can reach.
pub fn replay<'a>(level: &'a Level, History { rooms, steps }: &History) -> Replay<'a> {
    let names_now: LazyCell<HashSet<&str>, _> =
        LazyCell::new(|| level.rooms().map(|room| label(level, room)).collect());
    let entered = steps.iter().flat_map(|step| &step.room);
    let names_before: LazyCell<HashSet<&str>, _> =
        LazyCell::new(|| rooms.iter().chain(entered).map(String::as_str).collect());
    let is_same_room = |index: usize, room| {
        let (before, now) = (
            steps[index].room.as_deref().unwrap_or_default(),
            label(level, room),
        );
        let did_win = steps
            .get(index + 1)
            .is_some_and(|next| next.action.win().is_some());
        let is_renamed = || !names_now.contains(before) && !names_before.contains(now);
        before == now || (is_renamed() && (did_win || !level.is_goal(room)))
    };
    let try_move = |session: &mut Session<'_>, index, direction| {
        let next = session.state().step(level, direction);
        next.is_ok_and(|next| is_same_room(index, next.room))
            && session.apply(steps[index].action).took_effect()
    };
    let mut session = Session::new(level);
    let mut is_whole = true;
    let mut undo_points = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let was_whole = is_whole;
        match step.action {
            Action::Go(direction) => {
                is_whole = was_whole && try_move(&mut session, index, direction);
                undo_points.push(UndoPoint {
                    was_whole,
                    is_in_session: is_whole,
                });
            }
            Action::GoOn(direction) => {
                is_whole = was_whole && try_move(&mut session, index, direction);
            }
            Action::Restart => {
                session.apply(Action::Restart);
                is_whole = true;
                undo_points.push(UndoPoint {
                    was_whole,
                    is_in_session: true,
                });
            }
            Action::Hint => _ = session.apply(Action::Hint),
            Action::Settle(_) => {
                if is_whole && session.state().has_won(level) {
                    session.apply(step.action);
                }
            }
            Action::Undo => {
                let Some(point) = undo_points.pop() else {
                    return Replay {
                        session,
                        is_whole: false,
                    };
                };
                if point.is_in_session {
                    session.apply(Action::Undo);
                }
                is_whole = point.was_whole;
            }
        }
    }
    Replay { session, is_whole }
}

/// What a saved game calls the room.
pub fn label(level: &Level, room: RoomId) -> &str {
    let name = level.name(room);
    match name.char_indices().nth(LONGEST_LABEL) {
        Some((end, _)) => name[..end].trim_ascii_end(),
        None => name,
    }
}

pub fn room_labels(level: &Level) -> Vec<String> {
    let rooms = level.rooms().take(MOST_ROOMS_LISTED);
    rooms.map(|room| label(level, room).to_owned()).collect()
}
