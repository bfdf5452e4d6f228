//! Things that are allowed, but are more often a slip than a choice.

use std::collections::VecDeque;

use super::CheckFinding;
use super::states::StateGraph;
use crate::findings::Findings;
use crate::game::State;
use crate::level::{Condition, KeyId, KeySet, Level, Pathway, RoomId, Subject};

/// Why no walk shows a text. A key is held, or not, at the moment when the text would be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    AlwaysHeld(KeyId),
    NeverHeld(KeyId),
    /// The text belongs to a path out of a room that ends the game.
    GameOver,
}

pub(super) fn report(level: &Level, graph: &StateGraph, findings: &mut Findings<CheckFinding>) {
    if level.is_goal(level.start()) {
        findings.push(CheckFinding::StartIsGoal);
    }
    let used = level.keys_of_paths().union(keys_of_texts(level));
    for key in level.keys().filter(|&key| !used.contains(key)) {
        findings.push(CheckFinding::UnusedKey(key));
    }
    for path in level.paths() {
        let Some(back) = bent_way_back(level, path) else {
            continue;
        };
        // Two paths that are each other's bent way back make one finding.
        let is_reported = bent_way_back(level, back) == Some(path) && back.from < path.from;
        if !is_reported {
            findings.push(CheckFinding::BentReturn { path, back });
        }
    }
    if graph.is_complete {
        let on_arrival = held_on_arrival(level, graph);
        for room in level.rooms() {
            report_unseen_texts(level, room, &on_arrival, findings);
        }
    }
}

/// The keys that decide whether some text is shown.
fn keys_of_texts(level: &Level) -> KeySet {
    let of_room = |room| {
        let conditions = level.text(room).passages().iter();
        let conditions = conditions.filter_map(|passage| passage.condition);
        let has_text = move |&key: &KeyId| !level.drop_text(room, key).passages().is_empty();
        let dropped = level.drops_in(room).iter().filter(has_text);
        conditions.map(Condition::key).chain(dropped)
    };
    level.rooms().flat_map(of_room).collect()
}

/// Gives a path that returns to where `path` began, if none returns the opposite way.
fn bent_way_back(level: &Level, path: Pathway) -> Option<Pathway> {
    if path.to == path.from || level.way_back(path).is_some() {
        return None;
    }
    // A path that is already half of a straight pair is the less likely slip.
    level
        .paths_from(path.to)
        .filter(|back| back.to == path.from)
        .min_by_key(|&back| level.way_back(back).is_some())
}

fn report_unseen_texts(
    level: &Level,
    room: RoomId,
    in_every_room: &[Option<Held>],
    findings: &mut Findings<CheckFinding>,
) {
    let Some(on_arrival) = in_every_room[room.index()] else {
        return;
    };
    let play_goes_on = level.ending(room).is_none();
    let inside = on_arrival.after_entering(level, room);
    let mut report = |subject, passage, reason: Option<Unseen>| {
        if let Some(reason) = reason
            && passage < level.text_of(subject).passages().len()
        {
            findings.push(CheckFinding::UnseenText {
                room,
                subject,
                passage,
                reason,
            });
        }
    };

    // A room's text is read on arrival, and again whenever the room is drawn.
    let on_reading = match play_goes_on {
        true => on_arrival.or(inside),
        false => on_arrival,
    };
    let mut previous = None;
    for (number, passage) in level.text(room).passages().iter().enumerate() {
        // Lines that follow each other under one condition are one text to their author.
        if let Some(condition) = passage.condition
            && passage.condition != previous
        {
            report(Subject::Room(room), number, on_reading.rules_out(condition));
        }
        previous = passage.condition;
    }
    for key in level.drops_in(room).iter() {
        let reason = on_arrival.rules_out(Condition::With(key));
        report(Subject::Drop(room, key), 0, reason);
    }
    for key in level.keys_in(room).iter() {
        let reason = on_arrival.rules_out(Condition::Without(key));
        report(Subject::Key(room, key), 0, reason);
    }
    for path in level.paths_from(room) {
        for subject_of in [Subject::Path, Subject::Guard] {
            let subject = |path: Pathway| subject_of(path.from, path.direction);
            let why_unseen = |path: Pathway| {
                let held = in_every_room[path.from.index()]?;
                why_path_text_is_unseen(level, path, subject(path), held)
            };
            // A `<>` line gives both paths one text, which either may show.
            let is_same = |&back: &Pathway| {
                level.text_of(subject(back)) == level.text_of(subject(path))
                    && in_every_room[back.from.index()].is_some()
            };
            let order = |path: Pathway| (path.from, path.direction.index());
            let is_ours_to_report = |back| why_unseen(back).is_some() && order(path) < order(back);
            if level
                .way_back(path)
                .filter(is_same)
                .is_none_or(is_ours_to_report)
            {
                report(subject(path), 0, why_unseen(path));
            }
        }
    }
}

fn why_path_text_is_unseen(
    level: &Level,
    path: Pathway,
    subject: Subject,
    on_arrival: Held,
) -> Option<Unseen> {
    if level.ending(path.from).is_some() {
        return Some(Unseen::GameOver);
    }
    let passes = path.guard?.condition();
    let inside = on_arrival.after_entering(level, path.from);
    inside.rules_out(match subject {
        Subject::Guard(..) => passes.opposite(),
        _ => passes,
    })
}

/// Gives `None` for a room that is out of reach.
///
/// The graph's states leave out the keys that only texts ask about. Such a key changes no route,
/// so it is enough to carry along each move whether it may be held, and whether it must be.
fn held_on_arrival(level: &Level, graph: &StateGraph) -> Vec<Option<Held>> {
    let mut in_states = vec![None; graph.states.len()];
    let mut on_arrival = vec![None; level.rooms().len()];
    in_states[0] = Some(Held::exactly(State::start(level).keys));
    on_arrival[level.start().index()] = Some(Held::exactly(KeySet::default()));
    let mut pending = VecDeque::from([0]);
    while let Some(number) = pending.pop_front() {
        let Some(held) = in_states[number] else {
            continue;
        };
        for (_, next) in graph.moves_from(number) {
            let room = graph.states[next].room;
            widen(&mut on_arrival[room.index()], held);
            if widen(&mut in_states[next], held.after_entering(level, room)) {
                pending.push_back(next);
            }
        }
    }
    on_arrival
}

/// Adds more walks to those that are known, and tells whether that changed anything.
fn widen(known: &mut Option<Held>, more: Held) -> bool {
    let wider = known.map_or(more, |known| known.or(more));
    known.replace(wider) != Some(wider)
}

/// The keys that are held at some point, over all the walks that get there.
#[derive(Clone, Copy, PartialEq)]
struct Held {
    always: KeySet,
    sometimes: KeySet,
}

impl Held {
    fn exactly(keys: KeySet) -> Self {
        Self {
            always: keys,
            sometimes: keys,
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            always: self.always.intersection(other.always),
            sometimes: self.sometimes.union(other.sometimes),
        }
    }

    fn after_entering(self, level: &Level, room: RoomId) -> Self {
        Self {
            always: State::entering(level, room, self.always).keys,
            sometimes: State::entering(level, room, self.sometimes).keys,
        }
    }

    fn rules_out(self, condition: Condition) -> Option<Unseen> {
        match condition {
            Condition::With(key) if !self.sometimes.contains(key) => Some(Unseen::NeverHeld(key)),
            Condition::Without(key) if self.always.contains(key) => Some(Unseen::AlwaysHeld(key)),
            _ => None,
        }
    }
}
