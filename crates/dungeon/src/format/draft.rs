//! A level in the making: it looks up the names in each statement, and tells the level's builder.

use super::ParseFindingKind as Mistake;
use super::declare::Declarer;
use super::finding::OVERRIDDEN_PATH;
use super::key_book::KeyBook;
use super::resolve::{Resolver, Spaces};
use super::room_list::RoomList;
use super::source::{Piece, evenly_spaced};
use super::statements::{Kind, Statement};
use super::{NameKind, ParseFinding, Parsed, Positions, Source};
use crate::findings::Findings;
use crate::level::{
    Condition, Ending, Guard, KeyId, LevelBuilder, Passage, Pathway, RoomId, Subject,
};

pub(super) struct Draft<'a> {
    source: &'a Source,
    builder: LevelBuilder,
    positions: Positions,
    findings: Findings<ParseFinding>,
    rooms: Resolver,
    /// Against a list with a control character in it any name could be wrong, so none is looked up.
    list_is_garbled: bool,
    pub keys: KeyBook<'a>,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source, list: Option<&RoomList<'_>>) -> Self {
        let mut positions = Positions::default();
        let mut findings = Findings::new();
        let mut declarer = Declarer {
            source,
            positions: &mut positions,
            findings: &mut findings,
        };
        let room_names = match list {
            Some(list) => declarer.listed_rooms(list),
            None => declarer.named_rooms(),
        };
        let list_is_garbled = list.is_some_and(RoomList::is_garbled);
        // A garbled line may not have been meant for a list at all.
        let spaces = if list.is_none() || list_is_garbled {
            Spaces::Allowed
        } else {
            Spaces::Forbidden
        };
        let rooms = Resolver::new(NameKind::Room, spaces);
        let is_listed = |name: &str| list.is_some() && rooms.find(name, &room_names).is_some();
        let key_names = declarer.keys(spaces, is_listed);
        let mut builder = LevelBuilder::new(room_names);
        for name in key_names.iter() {
            builder.add_key(name);
        }
        Self {
            source,
            builder,
            positions,
            findings,
            rooms,
            list_is_garbled,
            keys: KeyBook::new(key_names, spaces),
        }
    }

    /// A name that is wrong is reported, and then the statement adds nothing.
    pub fn add(&mut self, statement: &Statement<'a>) {
        let room = statement.room.and_then(|name| self.room(name));
        let destination = statement.destination.and_then(|name| self.room(name));
        let key = statement.key.and_then(|name| self.key(name));
        let paths = paths_of(statement, room, destination, key);
        match (statement.kind, room, key) {
            (Kind::Path | Kind::Lock | Kind::Secret, ..) => {
                for path in paths.into_iter().flatten() {
                    self.add_path(path, statement);
                }
            }
            (Kind::Text, Some(room), _) => self.add_text(Subject::Room(room), None, statement),
            (Kind::With, Some(room), Some(key)) => {
                self.add_text(Subject::Room(room), Some(Condition::With(key)), statement);
            }
            (Kind::Without, Some(room), Some(key)) => {
                self.add_text(
                    Subject::Room(room),
                    Some(Condition::Without(key)),
                    statement,
                );
            }
            (Kind::Key, Some(room), Some(key)) => {
                self.builder.place_key(key, room);
                self.add_text(Subject::Key(room, key), None, statement);
            }
            (Kind::Goal, Some(room), _) => self.add_ending(room, Ending::Win, statement.line),
            (Kind::Lose, Some(room), _) => self.add_ending(room, Ending::Lose, statement.line),
            (Kind::Title, ..) => self
                .builder
                .add_title(&words_of(statement).unwrap_or_default()),
            (Kind::Intro, ..) => self.add_text(Subject::Intro, None, statement),
            _ => {}
        }
        if let (Some(name), None) = (statement.key, key) {
            self.keys.note_unplaced(name, paths);
        }
    }

    fn add_path(&mut self, path: Pathway, statement: &Statement<'a>) {
        let earlier = self.builder.path(path.from, path.direction);
        // A lock's text may take several lines, and each of them repeats the path.
        let only_adds_text =
            earlier == Some(path) && path.lock().is_some() && statement.words.is_some();
        if !only_adds_text {
            if earlier.is_some() {
                self.findings.push_with(OVERRIDDEN_PATH, || ParseFinding {
                    at: self.positions.path(self.source, path),
                    kind: Mistake::Overridden {
                        by: statement.line.span(),
                        from: self.builder.room_names().get(path.from.index()).to_owned(),
                        direction: path.direction,
                    },
                });
            }
            self.builder.add_path(path);
            self.positions.add_path(path, statement.line);
        }
        if path.lock().is_some() {
            self.add_text(Subject::Guard(path.from, path.direction), None, statement);
        }
    }

    fn add_text(
        &mut self,
        subject: Subject,
        condition: Option<Condition>,
        statement: &Statement<'a>,
    ) {
        if let Some(words) = words_of(statement) {
            self.builder.add_text(subject, Passage { words, condition });
        }
    }

    fn add_ending(&mut self, room: RoomId, ending: Ending, line: Piece<'a>) {
        let earlier = self.builder.set_ending(room, ending);
        if earlier.is_some_and(|earlier| earlier != ending) {
            self.report(Mistake::GoalAndLose.at(line));
        }
        if ending == Ending::Win {
            self.positions.add_goal(room, line);
        }
    }

    pub fn is_room(&self, name: &str) -> bool {
        self.rooms.find(name, self.builder.room_names()).is_some()
    }

    pub fn room(&mut self, name: Piece<'a>) -> Option<RoomId> {
        if self.list_is_garbled {
            return None;
        }
        let number = self
            .rooms
            .resolve(name, self.builder.room_names(), &mut self.findings)?;
        Some(self.builder.room(number))
    }

    fn key(&mut self, name: Piece<'a>) -> Option<KeyId> {
        let name = self.keys.look_up(name, &mut self.findings)?;
        self.builder.add_key(name)
    }

    pub fn has_errors(&self) -> bool {
        self.findings.has_errors()
    }

    pub fn report(&mut self, finding: ParseFinding) {
        self.findings.push(finding);
    }

    pub fn finish(mut self) -> Parsed {
        self.keys
            .report_missing(self.source, &self.positions, &mut self.findings);
        let room_names = self.builder.room_names();
        if room_names.len() == 0 && !self.findings.has_errors() {
            self.findings
                .push(Mistake::NoRooms.at(self.source.line_at(0).slice(0..0)));
        }
        let kept = &mut self.findings.kept;
        self.rooms.annotate(self.source, room_names, kept);
        // GREAT HALL and GREAT TOWER list GREAT twice, but that is not what is wrong with them.
        if kept
            .iter()
            .any(|it| matches!(it.kind, Mistake::SpaceInName(NameKind::Room)))
        {
            kept.retain(|it| !matches!(it.kind, Mistake::DuplicateRoom));
        }
        kept.sort_by_key(|finding| finding.at);
        Parsed {
            room_count: room_names.len(),
            path_count: self.builder.path_count(),
            level: self.builder.build().filter(|_| !self.findings.has_errors()),
            positions: self.positions,
            findings: self.findings,
        }
    }
}

/// Gives the path of a statement, and its way back if it is written with `<>`.
fn paths_of(
    statement: &Statement<'_>,
    from: Option<RoomId>,
    to: Option<RoomId>,
    key: Option<KeyId>,
) -> [Option<Pathway>; 2] {
    let (Some(from), Some(direction), Some(to)) = (from, statement.direction, to) else {
        return [None, None];
    };
    let path = Pathway {
        from,
        direction,
        to,
        guard: match statement.kind {
            Kind::Lock => key.map(Guard::Lock),
            Kind::Secret => key.map(Guard::Secret),
            _ => None,
        },
    };
    let back = Pathway {
        from: to,
        direction: direction.opposite(),
        to: from,
        ..path
    };
    [Some(path), statement.goes_both_ways.then_some(back)]
}

fn words_of(statement: &Statement<'_>) -> Option<String> {
    statement.words.map(|words| evenly_spaced(words.text))
}
