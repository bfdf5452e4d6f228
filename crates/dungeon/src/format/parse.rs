//! Builds a level from its text, and finds every mistake in the text as it goes.
//!
//! The names of the rooms and keys are learnt first. Then each line is split into its parts and
//! read as a statement, its names are looked up, and what it says goes to the level's builder.

use super::ParseFindingKind as Mistake;
use super::parts::Parts;
use super::resolve::Resolver;
use super::room_list::{self, RoomList};
use super::source::{Piece, is_control};
use super::statements::{Kind, Statement};
use super::{LONGEST_PORTABLE_LINE, NameKind, ParseFinding, Positions, Source, declare, recover};
use crate::findings::Findings;
use crate::level::{Ending, KeyId, Level, LevelBuilder, Names, Passage, Pathway, RoomId, Subject};

pub struct Parsed {
    level: Option<Level>,
    pub positions: Positions,
    /// These are in the order of the file.
    pub findings: Findings<ParseFinding>,
    /// The counts are of what could be read, even if there are errors.
    pub room_count: usize,
    pub path_count: usize,
}

impl Parsed {
    /// The level, if the file has no errors.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }
}

pub fn parse(source: &Source) -> Parsed {
    let mut parser = Parser::new(source);
    for line in source.lines() {
        parser.read_line(line);
    }
    parser.finish()
}

struct Parser<'a> {
    source: &'a Source,
    list: Option<RoomList<'a>>,
    /// Against a missing or garbled list every name would be wrong, so none is looked up.
    list_is_sound: bool,
    builder: LevelBuilder,
    positions: Positions,
    findings: Findings<ParseFinding>,
    rooms: Resolver,
    keys: Resolver,
    /// These are all the names in KEY lines, even those past the limit.
    key_names: Names,
    /// Broken lines may have been meant to place these keys, so they are not called missing.
    possible_keys: Names,
    unplaced_keys: Vec<Piece<'a>>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source) -> Self {
        let mut positions = Positions::default();
        let mut findings = Findings::new();
        let list = RoomList::find(source);
        let mut room_names = Names::default();
        match (&list, source.real_lines().next()) {
            (Some(list), _) => {
                room_names = declare::listed_rooms(list, &mut positions, &mut findings)
            }
            (None, Some(first)) => findings.push(Mistake::NoRoomList.at(first)),
            (None, None) => findings.push(Mistake::Empty.at(source.line_at(0).slice(0..0))),
        }
        let rooms = Resolver::new(NameKind::Room);
        let is_room = |name: &str| rooms.find(name, &room_names).is_some();
        let key_names = declare::keys(source, is_room, &mut findings);
        let mut builder = LevelBuilder::new(room_names);
        for name in key_names.iter() {
            builder.add_key(name);
        }
        Self {
            source,
            list_is_sound: list
                .as_ref()
                .is_some_and(|list| !list.line.text.contains(is_control)),
            list,
            builder,
            positions,
            findings,
            rooms,
            keys: Resolver::new(NameKind::Key),
            key_names,
            possible_keys: Names::default(),
            unplaced_keys: Vec::new(),
        }
    }

    fn read_line(&mut self, line: Piece<'a>) {
        if !self.has_plain_characters(line) {
            return;
        }
        let line = line.without_comment();
        let is_heading = match &self.list {
            Some(list) => list.covers(line),
            None => !line.text.contains('>'),
        };
        if line.text.is_empty() || is_heading {
            return;
        }
        let parts = Parts::of(line, |name| self.is_room(name));
        let statement = Statement::read(&parts);
        // An arrow among the words of a text is only text.
        let words = statement.as_ref().and_then(|statement| statement.words);
        if let Some(arrow) = parts.arrow
            && arrow.start < words.unwrap_or(line.end()).start
        {
            self.findings.push(Mistake::Arrow.at(arrow));
        }
        match statement {
            Some(statement) => self.apply(&statement),
            None => self.report_broken(&parts),
        }
    }

    /// Reports a line that is very long or holds a control character. The second is not read.
    fn has_plain_characters(&mut self, line: Piece<'a>) -> bool {
        let character_at =
            |(place, character): (usize, char)| line.slice(place..place + character.len_utf8());
        if line.text.len() > LONGEST_PORTABLE_LINE
            && let Some(first_lost) = line.text.char_indices().nth(LONGEST_PORTABLE_LINE)
        {
            self.findings
                .push(Mistake::LongLine.at(character_at(first_lost)));
        }
        if line.text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return true;
        }
        let Some(control) = line
            .text
            .char_indices()
            .find(|&(_, found)| is_control(found))
        else {
            return true;
        };
        self.findings
            .push(Mistake::ControlCharacter(control.1).at(character_at(control)));
        let key = recover::possible_key(line.without_comment());
        self.possible_keys.insert(&key.replace(is_control, ""));
        false
    }

    fn apply(&mut self, statement: &Statement<'a>) {
        let room = statement.room.and_then(|name| self.room(name));
        let destination = statement.destination.and_then(|name| self.room(name));
        let key = statement.key.and_then(|name| self.key(name));
        let Some(room) = room else { return };
        match statement.kind {
            Kind::Path | Kind::LockedPath => {
                if let (Some(direction), Some(to)) = (statement.direction, destination) {
                    let path = Pathway {
                        from: room,
                        direction,
                        to,
                        lock: key,
                        secret: None,
                    };
                    self.add_path(path, statement.line);
                }
            }
            Kind::Key => {
                if let Some(key) = key {
                    self.builder.place_key(key, room);
                }
            }
            Kind::Text => {
                if let Some(words) = statement.words {
                    self.builder.add_text(
                        Subject::Room(room),
                        Passage {
                            words: words.evenly_spaced(),
                            condition: None,
                        },
                    );
                }
            }
            Kind::Goal => {
                self.builder.set_ending(room, Ending::Win);
                self.positions
                    .first_goal
                    .get_or_insert(statement.line.span());
            }
        }
    }

    fn add_path(&mut self, path: Pathway, line: Piece<'a>) {
        if self.positions.has_path(path.from, path.direction) {
            self.findings
                .push_with(super::finding::OVERRIDDEN_PATH, || ParseFinding {
                    at: self.positions.path(self.source, path),
                    kind: Mistake::Overridden {
                        by: line.span(),
                        from: self.builder.room_names().get(path.from.index()).to_owned(),
                        direction: path.direction,
                    },
                });
        }
        self.builder.add_path(path);
        self.positions.add_path(path, line);
    }

    fn report_broken(&mut self, parts: &Parts<'a>) {
        let broken = recover::explain(parts, |name| self.is_room(name));
        self.findings.push(broken.mistake.at(broken.at));
        for name in broken.rooms {
            self.room(name);
        }
        self.possible_keys.insert(recover::possible_key(parts.line));
    }

    fn is_room(&self, name: &str) -> bool {
        self.rooms.find(name, self.builder.room_names()).is_some()
    }

    fn room(&mut self, name: Piece<'a>) -> Option<RoomId> {
        if !self.list_is_sound {
            return None;
        }
        let number = self
            .rooms
            .resolve(name, self.builder.room_names(), &mut self.findings)?;
        Some(self.builder.room(number))
    }

    fn key(&mut self, name: Piece<'a>) -> Option<KeyId> {
        if name.text.contains(',') && self.key_names.find(name.text).is_some() {
            for meant in room_list::names(name) {
                self.possible_keys.insert(meant.text);
            }
        }
        if self.keys.find(name.text, &self.key_names).is_none() {
            self.unplaced_keys.push(name);
            return None;
        }
        let number = self
            .keys
            .resolve(name, &self.key_names, &mut self.findings)?;
        self.builder.add_key(self.key_names.get(number))
    }

    fn finish(mut self) -> Parsed {
        for name in self.unplaced_keys {
            if self.possible_keys.find(name.text).is_none() {
                self.keys.resolve(name, &self.key_names, &mut self.findings);
            }
        }
        let kept = &mut self.findings.kept;
        self.rooms
            .annotate(self.source, self.builder.room_names(), kept);
        self.keys.annotate(self.source, &self.key_names, kept);
        // GREAT HALL and GREAT TOWER list GREAT twice, but that is not what is wrong with them.
        if kept
            .iter()
            .any(|it| matches!(it.kind, Mistake::SpaceInName(NameKind::Room)))
        {
            kept.retain(|it| !matches!(it.kind, Mistake::DuplicateRoom));
        }
        kept.sort_by_key(|finding| finding.at);
        Parsed {
            room_count: self.builder.room_names().len(),
            path_count: self.builder.path_count(),
            level: self.builder.build().filter(|_| !self.findings.has_errors()),
            positions: self.positions,
            findings: self.findings,
        }
    }
}
