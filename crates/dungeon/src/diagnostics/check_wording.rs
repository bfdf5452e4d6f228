//! The cause and the fix of each thing that the checker can find in a level that loads.

use std::iter;

use super::obstacle_wording;
use super::phrases::{going, key_name, name, undecided};
use crate::check::{Cause, CheckFinding, Door, KeyTrouble, Loss, Obstacle, Reason, Unseen};
use crate::findings::Finding;
use crate::format::{self, Diagnostic, Positions, Source, Span};
use crate::level::{Level, Pathway, RoomId, Subject};
use crate::wording::{listed, quoted};

const MOST_ROOMS_NAMED: usize = 5;

/// A level, with the file that it was read from.
pub(super) struct CheckedFile<'a> {
    pub level: &'a Level,
    pub source: &'a Source,
    pub positions: &'a Positions,
}

/// What is wrong, and what would mend it.
struct Wording {
    cause: String,
    fix: String,
}

impl Wording {
    fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            fix: fix.into(),
        }
    }
}

impl CheckedFile<'_> {
    pub fn word(&self, finding: &CheckFinding) -> Diagnostic {
        let level = self.level;
        let diagnostic = |at: Span, wording: Wording, rooms: &[RoomId]| {
            Diagnostic::new(finding.category(), at, wording.cause, wording.fix)
                .about(rooms.iter().map(|&room| level.name(room)))
        };
        let at_start = self.positions.room(level.start());
        let at_goal = self.positions.first_goal().unwrap_or(at_start);
        match finding {
            CheckFinding::Unreachable { rooms, way_in } => diagnostic(
                self.positions.room(rooms[0]),
                unreachable(level, rooms, *way_in),
                rooms,
            ),
            CheckFinding::Trap {
                loss,
                path,
                key_trouble,
                moves,
                rooms,
            } => Diagnostic {
                moves: Some(moves.clone()),
                also: match key_trouble {
                    Some(KeyTrouble::LeftBehind { door, .. }) => {
                        Some((self.line_of(door.path), "this path needs it"))
                    }
                    Some(KeyTrouble::Undone(_)) | None => None,
                },
                ..diagnostic(
                    self.line_of(*path),
                    self.trap(*loss, *path, *key_trouble, rooms),
                    rooms,
                )
            },
            CheckFinding::Unwinnable(obstacle) => self.unwinnable(finding, obstacle),
            CheckFinding::Undecided { win_found } => {
                let mut cause = undecided();
                if *win_found {
                    cause += "; the level can be won, but may have dead ends";
                }
                let fix = "use fewer keys, or put each behind the lock of the one before";
                diagnostic(at_goal, Wording::new(cause, fix), &[])
            }
            CheckFinding::BentReturn { path, back } => {
                let (sound, slip) = self.sound_path_and_slip(*path, *back);
                let wording = bent_return(level, sound, slip);
                diagnostic(self.line_of(slip), wording, &[sound.from, sound.to])
                    .also(self.line_of(sound), "this is the other path")
            }
            CheckFinding::UnusedKey(key) => {
                let cause = format!("nothing needs the key {}", key_name(level, *key));
                let fix = "use it with NEEDS, SECRET, UNLESS, WITH or WITHOUT, or remove it";
                diagnostic(self.positions.key(*key), Wording::new(cause, fix), &[])
            }
            &CheckFinding::UnseenText {
                room,
                subject,
                passage,
                reason,
            } => {
                let from_last = level.text_of(subject).passages().len() - 1 - passage;
                let at = self.positions.passage(subject, from_last);
                let wording = unseen_text(level, room, subject, reason);
                diagnostic(at.unwrap_or(at_start), wording, &[room])
            }
            CheckFinding::StartIsGoal => {
                let cause = format!(
                    "play starts in the goal {}, so the game is won at once",
                    name(level, level.start())
                );
                let fix = "name another room first, or move the goal";
                let at = self.positions.goal(level.start()).unwrap_or(at_start);
                diagnostic(at, Wording::new(cause, fix), &[level.start()])
            }
        }
    }

    fn unwinnable(&self, finding: &CheckFinding, obstacle: &Obstacle) -> Diagnostic {
        let level = self.level;
        let held_up = obstacle.holds_up.map(|door| self.line_of(door.path));
        let (at, rooms) = match obstacle.cause {
            Cause::Gap(room) | Cause::GameEnds { ending: room, .. } => {
                (held_up.or(self.positions.first_goal()), vec![room])
            }
            Cause::Shut(door, reason) => {
                let other = reason.room().filter(|&room| room != door.path.from);
                (
                    Some(self.line_of(door.path)),
                    iter::once(door.path.from).chain(other).collect(),
                )
            }
        };
        let message = obstacle_wording::unwinnable(level, obstacle);
        let help = match obstacle.cause {
            Cause::Shut(door, Reason::Undone(_) | Reason::Clash(_))
                if self.is_guarded_by_way_in(door) =>
            {
                obstacle_wording::in_two_lines(level, door)
            }
            _ => obstacle_wording::remedies(level, obstacle),
        };
        let diagnostic = Diagnostic::new(finding.category(), at, message, help)
            .about(rooms.into_iter().map(|room| level.name(room)));
        match held_up {
            Some(line) if held_up != at => diagnostic.also(line, "so this path stays shut"),
            _ => diagnostic,
        }
    }

    fn trap(
        &self,
        loss: Loss,
        path: Pathway,
        trouble: Option<KeyTrouble>,
        rooms: &[RoomId],
    ) -> Wording {
        let level = self.level;
        let start = name(level, level.start());
        let step = going(level, path);
        let mut cause = match loss {
            Loss::TheWayBack => format!("there is no way back to {start} after {step}"),
            Loss::TheWin => format!("a player can no longer win after {step}"),
        };
        let mut fix = format!("add a way out of {}", names(level, rooms));
        let mut exits = rooms.iter().flat_map(|&room| level.paths_from(room));
        if exits.any(|exit| level.is_deadly(exit.to)) {
            fix += " that does not lose the game";
        }
        match trouble {
            Some(KeyTrouble::Undone(door)) => {
                let key = key_name(level, door.condition.key());
                if self.is_guarded_by_way_in(door) {
                    fix = obstacle_wording::in_two_lines(level, door);
                } else if door.is_bar() {
                    fix += &format!(",\nor a way to drop {key} after this step gives it");
                } else {
                    fix += &format!(",\nor a way to find {key} again after this step takes it");
                }
            }
            Some(KeyTrouble::LeftBehind {
                door,
                room,
                is_always_needed,
            }) => {
                let (key, room) = (key_name(level, door.condition.key()), name(level, room));
                cause += &format!(
                    " without {key}, which lies in {room}; {} needs it",
                    going(level, door.path)
                );
                fix = format!("add a way back to {room}, or put {key} beyond this path too");
                if is_always_needed && path.guard.is_none() {
                    fix += &format!(",\nor lock this path with {key}");
                }
            }
            None => {}
        }
        Wording::new(cause, fix)
    }

    /// Tells whether the door is the way back of a line with `<>`.
    fn is_guarded_by_way_in(&self, door: Door) -> bool {
        let way_in = self.level.way_back(door.path).filter(|_| door.is_way_back);
        way_in.is_some_and(|way_in| self.line_of(way_in) == self.line_of(door.path))
    }

    /// The later line is taken for the slip, unless only the earlier one can be straightened.
    fn sound_path_and_slip(&self, one: Pathway, other: Pathway) -> (Pathway, Pathway) {
        let likelihood = |sound: Pathway, slip: Pathway| {
            let is_unpaired = self.level.way_back(slip).is_none();
            (
                is_unpaired,
                has_free_way_back(self.level, sound),
                self.line_of(slip),
            )
        };
        if likelihood(one, other) > likelihood(other, one) {
            (one, other)
        } else {
            (other, one)
        }
    }

    fn line_of(&self, path: Pathway) -> Span {
        self.positions.path(self.source, path)
    }
}

/// Finds the room that a user has named, or says which one they may have meant.
pub fn find_room(level: &Level, typed: &str) -> Result<RoomId, String> {
    format::room_named(level, typed).ok_or_else(|| {
        let names = || level.rooms().map(|room| level.name(room));
        let capitals = typed.to_uppercase();
        let holding_it = || names().find(|name| name.to_uppercase().contains(&capitals));
        let advice = match format::nearest(typed, names()).or_else(holding_it) {
            Some(meant) => format!("did you mean {}?", quoted(meant)),
            None => "`--map --format list` names them all".to_owned(),
        };
        format!("the level has no room {}; {advice}", quoted(typed))
    })
}

fn unreachable(level: &Level, rooms: &[RoomId], way_in: Option<Pathway>) -> Wording {
    let start = name(level, level.start());
    let fix = match way_in.map(|path| (path, path.guard)) {
        Some((path, Some(guard))) if level.ending(path.from).is_none() => {
            let (step, key) = (going(level, path), key_name(level, guard.key()));
            match path.bar() {
                Some(_) => format!("{step} leads in, but every walk brings {key}, which bars it"),
                None => format!("{step} leads in, but no walk brings {key} there"),
            }
        }
        Some((path, _)) => format!(
            "the way in leaves {}, where the game ends",
            name(level, path.from)
        ),
        None if level.paths_from(level.start()).next().is_none() => {
            format!("play starts in {start}, the first room named, which has no exits")
        }
        None => "add a path that leads in from a room that can be reached".to_owned(),
    };
    Wording::new(
        format!("no walk from the start gets to {}", names(level, rooms)),
        fix,
    )
}

fn unseen_text(level: &Level, room: RoomId, subject: Subject, reason: Unseen) -> Wording {
    let (gives, drops) = (level.keys_in(room), level.drops_in(room));
    let room = name(level, room);
    // A path's texts depend on the keys held inside its room, and all others on those brought in.
    let is_of_path = matches!(subject, Subject::Path(..) | Subject::Guard(..));
    let held = |key, how_often| match is_of_path {
        true => format!("{} is {how_often} held in {room}", key_name(level, key)),
        false => format!(
            "{} is {how_often} held on arrival in {room}",
            key_name(level, key)
        ),
    };
    let is_of_room = matches!(subject, Subject::Room(_));
    let (fact, fix) = match reason {
        Unseen::AlwaysHeld(key) if is_of_path && gives.contains(key) => (
            format!("{room} gives {}", key_name(level, key)),
            "move the key to another room, or remove the text",
        ),
        Unseen::NeverHeld(key) if is_of_path && drops.contains(key) => (
            format!("{room} takes {} away", key_name(level, key)),
            "move the DROP to another room, or remove the text",
        ),
        Unseen::AlwaysHeld(key) if is_of_room && drops.contains(key) => (
            held(key, "always"),
            "WITHOUT asks what was held before the move;\nwrite the words on the DROP line instead",
        ),
        Unseen::NeverHeld(key) if is_of_room && gives.contains(key) => (
            held(key, "never"),
            "WITH asks what was held before the move;\nwrite the words on the KEY line instead",
        ),
        Unseen::AlwaysHeld(key) => (
            held(key, "always"),
            "let a player get there without the key, or remove the text",
        ),
        Unseen::NeverHeld(key) => (
            held(key, "never"),
            "let a player get there with the key, or remove the text",
        ),
        Unseen::GameOver => (
            format!("the game ends in {room}"),
            "remove the text, or make it the room's own",
        ),
    };
    let result = match subject {
        Subject::Intro | Subject::Room(_) => "",
        Subject::Key(..) => ", so it is never found there",
        Subject::Drop(..) => ", so it is never lost there",
        Subject::Path(..) => ", so nobody takes this path",
        Subject::Guard(..) => ", so this path stops nobody",
    };
    Wording::new(format!("no walk shows this text: {fact}{result}"), fix)
}

fn bent_return(level: &Level, sound: Pathway, slip: Pathway) -> Wording {
    let straight = sound.direction.opposite();
    let cause = format!(
        "{} lies {} of {}, but {} back is {}",
        name(level, sound.to),
        sound.direction,
        name(level, sound.from),
        if level.way_back(sound).is_some() {
            "a second way"
        } else {
            "the way"
        },
        slip.direction
    );
    let fix = match level.path(sound.to, straight) {
        None => format!("did you mean {straight}?"),
        Some(rival) if rival.to == sound.from => {
            format!("did you mean another room? {straight} already leads there")
        }
        Some(rival) => format!(
            "{straight} would be straight back, but it leads to {}",
            name(level, rival.to)
        ),
    };
    Wording::new(cause, fix)
}

fn has_free_way_back(level: &Level, path: Pathway) -> bool {
    level.path(path.to, path.direction.opposite()).is_none()
}

fn names(level: &Level, rooms: &[RoomId]) -> String {
    listed(
        rooms.iter().map(|&room| name(level, room)),
        MOST_ROOMS_NAMED,
    )
}
