//! Makes a level from its text. This is the place to start reading how a file is understood.
//!
//! The names of the rooms and keys are learnt first. After that, `HALL > EAST > DEN` is read as a
//! [`Statement`], HALL and DEN are looked up, and the path is handed to the level's builder.

use std::collections::HashSet;

use super::finding::{Mistake, NameKind, OVERRIDDEN_PATH, ParseFinding};
use super::lint::broken_lines::Recovery;
use super::lint::slips;
use super::names::Declared;
use super::positions::Positions;
use super::room_list::RoomList;
use super::source::{Piece, Source, evenly_spaced};
use super::statement::{Kind, Statement};
use crate::findings::Findings;
use crate::level::{
    Condition, Direction, Ending, Guard, KeyId, Level, LevelBuilder, Passage, Pathway, RoomId,
    Subject,
};

pub fn parse(source: &Source) -> Parsed {
    let list = RoomList::find(source);
    let list = list.as_ref();
    let mut parser = Parser::new(source, list);
    let mut recovery = Recovery::new(source, list);
    let mut above = None;
    let is_list = |line| list.is_some_and(|list| list.covers(line));
    for line in source.real_lines().filter(|&line| !is_list(line)) {
        if let Some(statement) = Statement::read(line, |name| parser.declared.is_listed(name)) {
            parser.add(&statement);
            above = Some(statement);
        } else {
            let Parser {
                declared, findings, ..
            } = &mut parser;
            recovery.explain(line, above.as_ref(), declared, findings);
        }
    }
    match recovery.single_cause {
        Some(cause) if parser.findings.has_errors() => Parsed::refused_for(cause),
        _ => parser.finish(),
    }
}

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

    pub fn into_level(self) -> Option<Level> {
        self.level
    }

    fn refused_for(cause: ParseFinding) -> Self {
        let mut findings = Findings::new();
        findings.push(cause);
        Self {
            level: None,
            positions: Positions::default(),
            findings,
            room_count: 0,
            path_count: 0,
        }
    }
}

struct Parser<'a> {
    source: &'a Source,
    declared: Declared,
    builder: LevelBuilder,
    positions: Positions,
    findings: Findings<ParseFinding>,
    unplaced_keys: Vec<UnplacedKey<'a>>,
    /// Only lines of text have spoken of these exits, so a line for the path replaces nothing.
    implied_exits: HashSet<(RoomId, Direction)>,
}

/// A key that lies in no room is no error if later lines replace every path that asks for it.
struct UnplacedKey<'a> {
    name: Piece<'a>,
    line_start: usize,
    paths: Vec<Pathway>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source, list: Option<&RoomList<'_>>) -> Self {
        let mut findings = Findings::new();
        let declared = Declared::read(source, list, &mut findings);
        slips::check_characters(source, &mut findings);
        let mut builder = LevelBuilder::new(declared.rooms.names.clone());
        for name in declared.keys.names.iter() {
            builder.add_key(name);
        }
        Self {
            source,
            positions: Positions::new(declared.rooms.names.len()),
            declared,
            builder,
            findings,
            unplaced_keys: Vec::new(),
            implied_exits: HashSet::new(),
        }
    }

    /// A name that is wrong is reported, and then the statement adds nothing.
    fn add(&mut self, statement: &Statement<'a>) {
        if let Some(arrow) = statement.stray_arrow {
            self.findings.push(Mistake::Arrow.at(arrow));
        }
        slips::check_text(self.source, statement, &mut self.findings);
        let room = statement.room.and_then(|name| self.room(name));
        let destination = statement.destination.and_then(|name| self.room(name));
        let key = statement.key.and_then(|name| self.key(name));
        let paths = paths_of(statement, room, destination, key);
        for &path in &paths {
            match statement.kind {
                Kind::Walk => self.add_path_text(path, statement),
                _ => self.add_path(path, statement),
            }
        }
        match (statement.kind, room, key) {
            (Kind::Text, Some(room), _) => self.add_text(Subject::Room(room), None, statement),
            (Kind::With, Some(room), Some(key)) => {
                self.add_text(Subject::Room(room), Some(Condition::With(key)), statement);
            }
            (Kind::Without, Some(room), Some(key)) => {
                let condition = Some(Condition::Without(key));
                self.add_text(Subject::Room(room), condition, statement);
            }
            (Kind::Key, Some(room), Some(key)) => {
                let (held, dropped) = (self.builder.keys_in(room), self.builder.drops_in(room));
                if dropped.contains(key) && !held.contains(key) {
                    self.findings.push(Mistake::KeyAndDrop.at(statement.line));
                }
                self.builder.place_key(key, room);
                self.add_text(Subject::Key(room, key), None, statement);
            }
            (Kind::Drop, Some(room), Some(key)) => {
                let (held, dropped) = (self.builder.keys_in(room), self.builder.drops_in(room));
                if held.contains(key) && !dropped.contains(key) {
                    self.findings.push(Mistake::KeyAndDrop.at(statement.line));
                }
                self.builder.add_drop(key, room);
                self.add_text(Subject::Drop(room, key), None, statement);
            }
            (Kind::Goal, Some(room), _) => self.add_ending(room, Ending::Win, statement.line),
            (Kind::Lose, Some(room), _) => self.add_ending(room, Ending::Lose, statement.line),
            (Kind::Title, ..) => {
                let words = words_of(statement).unwrap_or_default();
                self.builder.add_title(&words);
            }
            (Kind::Intro, ..) => self.add_text(Subject::Intro, None, statement),
            (Kind::Puzzle, ..) => self.builder.mark_as_puzzle(),
            _ => {}
        }
        if let (Some(name), None) = (statement.key, key) {
            self.unplaced_keys.push(UnplacedKey {
                name,
                line_start: statement.line.start,
                paths,
            });
        }
    }

    fn room(&mut self, name: Piece<'a>) -> Option<RoomId> {
        let number = self.declared.room(name, &mut self.findings)?;
        Some(self.builder.room(number))
    }

    /// A key that lies nowhere is not yet reported.
    fn key(&mut self, name: Piece<'a>) -> Option<KeyId> {
        let keys = &mut self.declared.keys;
        keys.find(name.text)?;
        let number = keys.look_up(name, &mut self.findings)?;
        self.builder.add_key(keys.names.get(number))
    }

    fn add_path(&mut self, path: Pathway, statement: &Statement<'a>) {
        let earlier = self.builder.path(path.from, path.direction);
        // A guard's text may take several lines, and each of them repeats the path.
        let only_adds_text =
            earlier == Some(path) && path.guard.is_some() && statement.words.is_some();
        if !only_adds_text {
            self.set_path(path, statement.line);
        }
        if path.guard.is_some() {
            self.add_text(Subject::Guard(path.from, path.direction), None, statement);
        }
    }

    /// The line makes its path only if there is none, so a path can have both a guard and a text.
    fn add_path_text(&mut self, path: Pathway, statement: &Statement<'a>) {
        let earlier = self.builder.path(path.from, path.direction);
        if earlier.is_none_or(|earlier| earlier.to != path.to) {
            self.set_path(path, statement.line);
            self.implied_exits.insert((path.from, path.direction));
        }
        self.add_text(Subject::Path(path.from, path.direction), None, statement);
    }

    fn set_path(&mut self, path: Pathway, line: Piece<'a>) {
        if let Some(earlier) = self.builder.path(path.from, path.direction) {
            let was_implied = self.implied_exits.remove(&(path.from, path.direction));
            if !was_implied || earlier.to != path.to {
                self.report_replaced(path, line);
            }
        }
        self.builder.add_path(path);
        self.positions.add_path(path, line);
    }

    fn report_replaced(&mut self, path: Pathway, by: Piece<'a>) {
        self.findings.push_with(OVERRIDDEN_PATH, || ParseFinding {
            at: self.positions.path(self.source, path),
            mistake: Mistake::Overridden {
                by: by.span(),
                from: self.declared.rooms.names.get(path.from.index()).to_owned(),
                direction: path.direction,
            },
        });
    }

    fn add_text(
        &mut self,
        subject: Subject,
        condition: Option<Condition>,
        statement: &Statement<'a>,
    ) {
        if let Some(words) = words_of(statement) {
            self.builder.add_text(subject, Passage { words, condition });
            self.positions.add_passage(subject, statement.line);
        }
    }

    fn add_ending(&mut self, room: RoomId, ending: Ending, line: Piece<'a>) {
        let earlier = self.builder.set_ending(room, ending);
        if earlier.is_some_and(|earlier| earlier != ending) {
            self.findings.push(Mistake::GoalAndLose.at(line));
        }
        if ending == Ending::Win {
            self.positions.add_goal(room, line);
        }
    }

    fn finish(mut self) -> Parsed {
        self.check_names();
        self.findings.kept.sort_by_key(|finding| finding.at);
        self.positions.rooms = self.declared.rooms.spans;
        self.positions.keys = self.declared.keys.spans;
        Parsed {
            room_count: self.declared.rooms.names.len(),
            path_count: self.builder.path_count(),
            level: self.builder.build().filter(|_| !self.findings.has_errors()),
            positions: self.positions,
            findings: self.findings,
        }
    }

    /// Reports what can be said of the names only when every line has been read.
    fn check_names(&mut self) {
        let findings = &mut self.findings;
        for key in &self.unplaced_keys {
            let remains = |&path: &Pathway| self.positions.start_of(path) == key.line_start;
            if key.paths.is_empty() || key.paths.iter().any(remains) {
                self.declared.keys.look_up(key.name, findings);
            }
        }
        let Declared { rooms, keys, .. } = &self.declared;
        if rooms.spans.is_empty() && !findings.has_errors() {
            findings.push(Mistake::NoRooms.at(self.source.line_at(0).slice(0..0)));
        }
        if !self.declared.has_list {
            slips::check_rooms(&self.declared, findings);
        }
        let kept = &mut findings.kept;
        rooms.annotate(self.source, kept);
        keys.annotate(self.source, kept);
        // GREAT HALL and GREAT TOWER list GREAT twice, but that is not what is wrong with them.
        let has_space =
            |it: &ParseFinding| matches!(it.mistake, Mistake::SpaceInName(NameKind::Room));
        if kept.iter().any(has_space) {
            kept.retain(|it| !matches!(it.mistake, Mistake::DuplicateRoom));
        }
    }
}

/// Gives the path of a statement, if it has one, and the way back if it is written with `<>`.
fn paths_of(
    statement: &Statement<'_>,
    from: Option<RoomId>,
    to: Option<RoomId>,
    key: Option<KeyId>,
) -> Vec<Pathway> {
    let (Some(from), Some(direction), Some(to)) = (from, statement.direction, to) else {
        return Vec::new();
    };
    let guard = match statement.kind {
        Kind::Lock => key.map(Guard::Lock),
        Kind::Secret => key.map(Guard::Secret),
        Kind::Bar => key.map(Guard::Bar),
        _ => None,
    };
    let mut paths = vec![Pathway {
        from,
        direction,
        to,
        guard,
    }];
    if statement.goes_both_ways {
        paths.push(paths[0].reversed());
    }
    paths
}

fn words_of(statement: &Statement<'_>) -> Option<String> {
    statement.words.map(|words| evenly_spaced(words.text))
}
