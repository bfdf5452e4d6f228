//! Builds a level from its text, and finds every finding in one pass.

use hashbrown::HashSet;

use super::parsed::statement_at;
use super::resolve::Resolver;
use super::room_list::{self, RoomList};
use super::syntax::{self, Fact};
use super::{
    LONGEST_PORTABLE_LINE, NameKind, ParseFinding, ParseFindingKind, Parsed, Positions, Source,
};
use crate::findings::Findings;
use crate::level::Names;
use crate::level::{Direction, KeyId, Level, MOST_KEYS, Room, RoomId};

pub fn parse(source: &Source) -> Parsed {
    let mut parser = Parser::new(source);
    let lines = source.lines();
    let contents = lines
        .clone()
        .map(syntax::content)
        .filter(|content| !content.is_empty());
    let list = room_list::find(contents.clone());
    match (&list, contents.clone().next()) {
        (Some(list), _) => parser.declare_rooms(list),
        (None, Some(first)) => parser.report(first, ParseFindingKind::NoRoomList),
        (None, None) => parser.report(&source.text()[..0], ParseFindingKind::Empty),
    }
    let is_past_heading = |content: &str| match &list {
        Some(list) => {
            content.as_ptr() > list.line.as_ptr()
                && !list
                    .fragments
                    .iter()
                    .any(|&fragment| std::ptr::eq(fragment, content))
        }
        None => content.contains('>'),
    };
    for line in lines {
        let content = syntax::content(line);
        if parser.vet_characters(line) && !content.is_empty() && is_past_heading(content) {
            parser.read_statement(content);
        }
    }
    parser.finish()
}

struct Parser<'a> {
    source: &'a Source,
    parsed: Parsed,
    /// False for a missing or garbled list, against which every name would be wrong.
    list_is_sound: bool,
    rooms: Resolver<'a>,
    /// They wait for the end, since a key may be placed below its lock.
    locks: Vec<Lock<'a>>,
    /// The last words of broken lines, any of which may have been meant to place a key.
    possible_keys: Names,
}

struct Lock<'a> {
    key: &'a str,
    door: Option<(RoomId, Direction)>,
    offset: u32,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source) -> Self {
        let draft = Level {
            room_names: Names::default(),
            key_names: Names::default(),
            rooms: Vec::new(),
            contents: Vec::new(),
        };
        Self {
            source,
            parsed: Parsed {
                draft,
                positions: Positions::default(),
                findings: Findings::new(),
            },
            list_is_sound: false,
            rooms: Resolver::new(source, NameKind::Room),
            locks: Vec::new(),
            possible_keys: Names::default(),
        }
    }

    fn declare_rooms(&mut self, list: &RoomList<'a>) {
        if let Some(title) = list.title {
            self.report(title, ParseFindingKind::Title);
        }
        if let Some(fragment) = list.fragments.first() {
            self.report(fragment, ParseFindingKind::SplitRoomList);
        }
        if let Some(comma) = list.line.matches(',').next() {
            self.report(comma, ParseFindingKind::CommaInRoomList);
        }
        self.list_is_sound = !list.line.contains(syntax::is_control);
        let mut repeated = HashSet::new();
        for name in [&list.line]
            .into_iter()
            .chain(&list.fragments)
            .flat_map(|line| room_list::names(line))
        {
            match self.parsed.draft.room_names.insert(name) {
                (_, true) => self.parsed.positions.rooms.push(self.offset_of(name)),
                (known, false) if repeated.insert(known as u32) => {
                    self.report(name, ParseFindingKind::DuplicateRoom);
                }
                _ => {}
            }
        }
        let count = self.parsed.draft.room_names.len();
        self.parsed.draft.rooms = vec![Room::default(); count];
        self.parsed.positions.paths = vec![[0; 4]; count];
    }

    /// False for a line that is not worth reading further.
    fn vet_characters(&mut self, line: &'a str) -> bool {
        if line.len() > LONGEST_PORTABLE_LINE
            && let Some((at, first_lost)) = line.char_indices().nth(LONGEST_PORTABLE_LINE)
        {
            self.report(
                &line[at..at + first_lost.len_utf8()],
                ParseFindingKind::LongLine,
            );
        }
        // No early exit, so that the usual line is checked many bytes at a time.
        if line
            .bytes()
            .fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'))
        {
            return true;
        }
        let Some((at, control)) = line
            .char_indices()
            .find(|&(_, found)| syntax::is_control(found))
        else {
            return true;
        };
        self.report(
            &line[at..at + control.len_utf8()],
            ParseFindingKind::ControlCharacter(control),
        );
        self.note_possible_key(&line.replace(syntax::is_control, ""));
        false
    }

    fn read_statement(&mut self, content: &'a str) {
        let names = &self.parsed.draft.room_names;
        let is_room = |name: &str| {
            names
                .find(name)
                .or_else(|| names.find_in_any_case(name))
                .is_some()
        };
        let statement = syntax::read(content, is_room);
        if let Some(arrow) = statement.arrow {
            self.report(arrow, ParseFindingKind::Arrow);
        }
        let room = statement.room.and_then(|name| self.room(name));
        match (statement.fact, room) {
            (
                Ok(Fact::Path {
                    direction,
                    to,
                    needs,
                }),
                from,
            ) => {
                if let (Some(from), Some(to)) = (from, self.room(to)) {
                    self.add_path(content, from, direction, to);
                }
                let (door, offset) = (from.map(|from| (from, direction)), self.offset_of(content));
                self.locks
                    .extend(needs.map(|key| Lock { key, door, offset }));
            }
            (Ok(Fact::Key(name)), room) => self.add_key(name, room),
            (Ok(Fact::Text(text)), Some(room)) => self.add_text(text, room),
            (Ok(Fact::Goal), Some(room)) => {
                self.parsed.draft.contents_mut(room).is_goal = true;
                self.parsed
                    .positions
                    .first_goal
                    .get_or_insert(self.source.span_of(content));
            }
            (Ok(Fact::Text(_) | Fact::Goal), None) => {}
            (Err(malformed), _) => {
                self.report(malformed.at, malformed.kind);
                self.note_possible_key(content);
                if let Some(to) = malformed.to {
                    self.room(to);
                }
            }
        }
    }

    fn add_path(&mut self, content: &str, from: RoomId, direction: Direction, to: RoomId) {
        let offset = self.offset_of(content);
        let Parsed {
            draft,
            positions,
            findings,
        } = &mut self.parsed;
        let written_at = &mut positions.paths[from.index()][direction.index()];
        if draft.rooms[from.index()].exits[direction.index()]
            .replace(to)
            .is_some()
        {
            let kind = ParseFindingKind::Overridden {
                by: self.source.span_of(content),
                from,
                direction,
            };
            findings.push(ParseFinding {
                at: statement_at(self.source, *written_at),
                kind,
            });
        }
        *written_at = offset;
    }

    fn add_key(&mut self, name: &'a str, room: Option<RoomId>) {
        let (number, is_new) = self.parsed.draft.key_names.insert(name);
        if is_new && name.contains(',') {
            self.report(name, ParseFindingKind::CommaInKey);
            room_list::names(name).for_each(|meant| self.note_possible_key(meant));
        } else if is_new && name.contains(syntax::is_space) {
            self.report(name, ParseFindingKind::SpaceInName(NameKind::Key));
        }
        if is_new && number == MOST_KEYS {
            self.report(name, ParseFindingKind::TooManyKeys);
        }
        if let (Some(key), Some(room)) = (KeyId::new(number), room) {
            let keys = &mut self.parsed.draft.contents_mut(room).keys;
            *keys = keys.with(key);
        }
    }

    fn add_text(&mut self, addition: &str, room: RoomId) {
        let text = &mut self.parsed.draft.contents_mut(room).text;
        for word in syntax::words(addition) {
            if !text.is_empty() {
                text.push(' ');
            }
            text.push_str(word);
        }
    }

    fn finish(mut self) -> Parsed {
        let Parsed {
            draft,
            positions,
            findings,
        } = &mut self.parsed;
        let mut keys = Resolver::new(self.source, NameKind::Key);
        for Lock { key, door, offset } in self.locks {
            if self.possible_keys.find(key).is_none()
                && let Some(number) = keys.resolve(key, &draft.key_names, findings)
                && let Some((room, direction)) = door
                // A later line may have replaced the path, and its lock with it.
                && positions.paths[room.index()][direction.index()] == offset
            {
                draft.rooms[room.index()].locks[direction.index()] = KeyId::new(number);
            }
        }
        self.rooms.annotate(&draft.room_names, &mut findings.kept);
        keys.annotate(&draft.key_names, &mut findings.kept);
        // GREAT HALL and GREAT TOWER list GREAT twice, but that is not what is wrong with them.
        if findings
            .kept
            .iter()
            .any(|it| matches!(it.kind, ParseFindingKind::SpaceInName(NameKind::Room)))
        {
            findings
                .kept
                .retain(|it| !matches!(it.kind, ParseFindingKind::DuplicateRoom));
        }
        findings.kept.sort_by_key(|finding| finding.at);
        self.parsed
    }

    fn room(&mut self, name: &str) -> Option<RoomId> {
        let Parsed {
            draft, findings, ..
        } = &mut self.parsed;
        let resolve = || self.rooms.resolve(name, &draft.room_names, findings);
        self.list_is_sound.then(resolve)?.map(RoomId::new)
    }

    fn note_possible_key(&mut self, line: &str) {
        let last_part = syntax::content(line)
            .rsplit('>')
            .find_map(|part| syntax::words(part).last());
        self.possible_keys.insert(last_part.unwrap_or_default());
    }

    fn offset_of(&self, part: &str) -> u32 {
        self.source.span_of(part).start as u32
    }

    fn report(&mut self, at: &str, kind: ParseFindingKind) {
        self.parsed.findings.push(ParseFinding {
            at: self.source.span_of(at),
            kind,
        });
    }
}
