//! Makes a level from its lines. This is the place to start reading how a file is understood.
//!
//! `HALL > EAST > DEN` is read as a [`Statement`], HALL and DEN are looked up, and the level's
//! builder is handed the path. No line is kept, since a file can have millions.

use std::collections::HashSet;

use super::names::Declared;
use super::positions::Positions;
use super::source::{Piece, evenly_spaced};
use super::statement::{Line, NamedPath, Statement, may_place_key};
use crate::level::{
    Condition, Direction, Ending, KeyId, LevelBuilder, Passage, Pathway, RoomId, Subject,
};

/// All that could be read of a file, whatever its mistakes.
pub(super) struct Draft<'a> {
    pub declared: Declared<'a>,
    pub builder: LevelBuilder,
    pub positions: Positions,
}

/// What the parser meets on its way. It judges none of it.
pub(super) enum Event<'a> {
    Statement(&'a Line<'a>),
    /// A line fits no form.
    BrokenLine,
    OverriddenPath {
        from: &'a str,
        direction: Direction,
        /// Where the line of the earlier path starts.
        replaced_at: usize,
        by: Piece<'a>,
    },
    KeyAndDrop(Piece<'a>),
    GoalAndLose(Piece<'a>),
}

pub(super) fn draft<'a>(mut declared: Declared<'a>, mut tell: impl FnMut(Event<'_>)) -> Draft<'a> {
    // A line may ask for a key that a later line places.
    for whole in declared.lines_beside_list().filter(may_place_key) {
        if let Some(Statement::Key { key, .. }) = declared.read(whole).map(|line| line.statement) {
            declared.keys.declare(key);
        }
    }
    let mut parser = Parser::new(declared, &mut tell);
    for whole in parser.declared.lines_beside_list() {
        match parser.declared.read(whole) {
            Some(line) => {
                parser.add(&line);
                (parser.tell)(Event::Statement(&line));
            }
            None => (parser.tell)(Event::BrokenLine),
        }
    }
    parser.finish()
}

struct Parser<'a, 'b> {
    declared: Declared<'a>,
    builder: LevelBuilder,
    positions: Positions,
    tell: &'b mut dyn FnMut(Event<'_>),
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

impl<'a, 'b> Parser<'a, 'b> {
    fn new(declared: Declared<'a>, tell: &'b mut dyn FnMut(Event<'_>)) -> Self {
        let mut builder = LevelBuilder::new(declared.rooms.names.clone());
        for name in declared.keys.names.iter() {
            builder.add_key(name);
        }
        Self {
            positions: Positions::new(declared.rooms.names.len()),
            declared,
            builder,
            tell,
            unplaced_keys: Vec::new(),
            implied_exits: HashSet::new(),
        }
    }

    /// What has an unknown name is left out, and `lint` reports the name.
    fn add(&mut self, line: &Line<'a>) {
        match line.statement {
            Statement::Path(path) => {
                for path in self.paths(path) {
                    self.add_path(path, line);
                }
            }
            Statement::GuardedPath { path, guard, key } => {
                let paths = self.paths(path);
                let guard = self.key(key, line, &paths).map(guard);
                for path in paths {
                    self.add_guarded_path(Pathway { guard, ..path }, line);
                }
            }
            Statement::PathText(path) => {
                for path in self.paths(path) {
                    self.add_path_text(path, line);
                }
            }
            Statement::RoomText(room) => {
                if let Some(room) = self.room(room) {
                    self.add_any_words(Subject::Room(room), None, line);
                }
            }
            Statement::ConditionalText {
                room,
                condition,
                key,
            } => {
                if let Some((room, key)) = self.room(room).zip(self.key(key, line, &[])) {
                    self.add_any_words(Subject::Room(room), Some(condition(key)), line);
                }
            }
            Statement::Key { room, key } => {
                if let Some((room, key)) = self.room(room).zip(self.key(key, line, &[])) {
                    self.add_key(room, key, line);
                }
            }
            Statement::Drop { room, key } => {
                if let Some((room, key)) = self.room(room).zip(self.key(key, line, &[])) {
                    self.add_drop(room, key, line);
                }
            }
            Statement::Ending(room, ending) => {
                if let Some(room) = self.room(room) {
                    self.add_ending(room, ending, line);
                }
            }
            Statement::Title => {
                if let Some(words) = line.words {
                    self.builder.add_title(&evenly_spaced(words.text));
                }
            }
            Statement::Intro => self.add_any_words(Subject::Intro, None, line),
            Statement::Puzzle => self.builder.mark_as_puzzle(),
        }
    }

    /// Without a list, the rooms are those that the statements name, each as it is first spelt.
    fn room(&mut self, name: Piece<'a>) -> Option<RoomId> {
        if self.declared.list.is_none() && !self.declared.rooms.contains(name.text) {
            self.declared.rooms.declare(name);
            self.builder.add_room(&evenly_spaced(name.text));
            self.positions.add_room();
        }
        let number = self.declared.look_up_room(name)?;
        Some(self.builder.room(number))
    }

    /// `paths` are those that the key is to guard.
    fn key(&mut self, name: Piece<'a>, line: &Line<'a>, paths: &[Pathway]) -> Option<KeyId> {
        let keys = &mut self.declared.keys;
        if !keys.contains(name.text) {
            self.unplaced_keys.push(UnplacedKey {
                name,
                line_start: line.whole.start,
                paths: paths.to_vec(),
            });
            return None;
        }
        let number = keys.look_up(name)?;
        self.builder.add_key(keys.names.get(number))
    }

    /// Gives the path, and the way back if it is written with `<>`.
    fn paths(&mut self, named: NamedPath<'a>) -> Vec<Pathway> {
        let Some((from, to)) = self.room(named.from).zip(self.room(named.to)) else {
            return Vec::new();
        };
        let path = Pathway {
            from,
            direction: named.direction,
            to,
            guard: None,
        };
        match named.goes_both_ways {
            true => vec![path, path.reversed()],
            false => vec![path],
        }
    }

    fn add_path(&mut self, path: Pathway, line: &Line<'a>) {
        if let Some(earlier) = self.builder.path(path.from, path.direction) {
            let was_implied = self.implied_exits.remove(&(path.from, path.direction));
            if !was_implied || earlier.to != path.to {
                (self.tell)(Event::OverriddenPath {
                    from: self.declared.rooms.names.get(path.from.index()),
                    direction: path.direction,
                    replaced_at: self.positions.start_of(path),
                    by: line.whole,
                });
            }
        }
        self.builder.add_path(path);
        self.positions.add_path(path, line.whole);
    }

    fn add_guarded_path(&mut self, path: Pathway, line: &Line<'a>) {
        // A guard's text may take several lines, and each of them repeats the path.
        let is_repeated =
            path.guard.is_some() && self.builder.path(path.from, path.direction) == Some(path);
        if line.words.is_none() || !is_repeated {
            self.add_path(path, line);
        }
        self.add_any_words(Subject::Guard(path.from, path.direction), None, line);
    }

    /// The line makes its path only if there is none, so a path can have both a guard and a text.
    fn add_path_text(&mut self, path: Pathway, line: &Line<'a>) {
        let earlier = self.builder.path(path.from, path.direction);
        if earlier.is_none_or(|earlier| earlier.to != path.to) {
            self.add_path(path, line);
            self.implied_exits.insert((path.from, path.direction));
        }
        self.add_any_words(Subject::Path(path.from, path.direction), None, line);
    }

    fn add_key(&mut self, room: RoomId, key: KeyId, line: &Line<'a>) {
        if self.builder.drops_in(room).contains(key) && !self.builder.keys_in(room).contains(key) {
            (self.tell)(Event::KeyAndDrop(line.whole));
        }
        self.builder.place_key(key, room);
        self.add_any_words(Subject::Key(room, key), None, line);
    }

    fn add_drop(&mut self, room: RoomId, key: KeyId, line: &Line<'a>) {
        if self.builder.keys_in(room).contains(key) && !self.builder.drops_in(room).contains(key) {
            (self.tell)(Event::KeyAndDrop(line.whole));
        }
        self.builder.add_drop(key, room);
        self.add_any_words(Subject::Drop(room, key), None, line);
    }

    fn add_any_words(&mut self, subject: Subject, condition: Option<Condition>, line: &Line<'a>) {
        if let Some(words) = line.words {
            let words = evenly_spaced(words.text);
            self.builder.add_text(subject, Passage { words, condition });
            self.positions.add_passage(subject, line.whole);
        }
    }

    fn add_ending(&mut self, room: RoomId, ending: Ending, line: &Line<'a>) {
        let earlier = self.builder.set_ending(room, ending);
        if earlier.is_some_and(|earlier| earlier != ending) {
            (self.tell)(Event::GoalAndLose(line.whole));
        }
        if ending == Ending::Win {
            self.positions.add_goal(room, line.whole);
        }
    }

    fn finish(mut self) -> Draft<'a> {
        for key in &self.unplaced_keys {
            let remains = |&path: &Pathway| self.positions.start_of(path) == key.line_start;
            if key.paths.is_empty() || key.paths.iter().any(remains) {
                self.declared.keys.look_up(key.name);
            }
        }
        Draft {
            declared: self.declared,
            builder: self.builder,
            positions: self.positions,
        }
    }
}
