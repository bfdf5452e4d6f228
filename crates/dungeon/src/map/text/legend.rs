//! What a text map's signs mean: in a line or two for the explorer, and in full below a whole map.

use term_util::{Glyphs, width, wrap};

use super::density::{Density, Ink, InkedLine, Strokes, Zoom, line_width, run};
use super::drawing::Drawing;
use super::labels::{Destination, Labels, guard_sign};
use super::names::key_tag;
use crate::level::{Direction, Guard, KeyId, Level, RoomId};
use crate::map::wording::{has_text, keys_in_full, roles};

/// The meanings of the signs start in this column.
const MEANING_COLUMN: usize = 8;
const GAP: &str = "  ";

/// Gives the explorer's legend, in lines of at most `columns`. A roomy map needs none.
pub fn legend(level: &Level, zoom: Zoom, glyphs: Glyphs, columns: usize) -> Vec<InkedLine> {
    let signs = match Density::of(level, zoom) {
        Density::Roomy => Vec::new(),
        Density::Tight => signs_of_puzzle(level, glyphs),
        Density::Compact => signs_of_overview(),
    };
    let mut lines: Vec<InkedLine> = Vec::new();
    for entry in signs {
        let needed = GAP.len() as i64 + line_width(&entry);
        match lines.last_mut() {
            Some(line) if line_width(line) + needed <= columns as i64 => {
                line.push((Ink::Plain, GAP.to_owned()));
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}

fn explained(sign: InkedLine, meaning: &str) -> InkedLine {
    [sign, run(Ink::Plain, format!(" {meaning}"))].concat()
}

/// The first key is the example for all.
fn signs_of_puzzle(level: &Level, glyphs: Glyphs) -> Vec<InkedLine> {
    let mut signs = vec![
        explained(run(Ink::Player, "@"), "you"),
        explained(run(Ink::Goal, "GOAL"), "walk here to win"),
    ];
    if let Some(key) = level.keys().next() {
        let tag = key_tag(level, key);
        let mark = |sign| run(Ink::Key(key), format!("{sign}{tag}"));
        signs.push(explained(mark('+'), &format!("gives you key {tag}")));
        if has_drops(level) {
            signs.push(explained(mark('-'), &format!("takes key {tag} away")));
        }
        for guard in kinds_of_guard(level, key) {
            let meaning = match guard {
                Guard::Lock(_) | Guard::Secret(_) => format!("door opens with {tag}"),
                Guard::Bar(_) => format!("opens only without {tag}"),
            };
            let door = guard_sign(guard, &tag, Some(true), Density::Tight, glyphs);
            signs.push(explained(door, &meaning));
        }
        let barrier = Strokes::of(glyphs).barrier;
        signs.push(explained(run(Ink::Plain, "( )"), "open now"));
        signs.push(explained(
            run(Ink::Shut(key), format!("{barrier} {barrier}")),
            "shut now",
        ));
    }
    if level.paths().any(|path| level.way_back(path).is_none()) {
        signs.push(explained(run(Ink::Plain, one_way(glyphs)), "one way"));
    }
    signs
}

/// They are the same for every level, and so give none away.
fn signs_of_overview() -> Vec<InkedLine> {
    let signs = [
        ("@", "you"),
        ("+", "start"),
        ("*", "goal"),
        ("!", "lose"),
        ("k", "key"),
        ("d", "drop"),
        ("#", "lock"),
        ("~", "secret"),
        ("/", "bar"),
        ("?", "unseen"),
    ];
    let entry = |(sign, meaning)| explained(run(Ink::Strong, sign), meaning);
    signs.map(entry).to_vec()
}

/// Gives all that stands below the map of a whole level. It explains only what the level has.
pub(super) fn below_map(labels: &Labels<'_>, strips: &[Drawing], columns: usize) -> Vec<String> {
    let mut legend = Legend {
        labels,
        lines: Vec::new(),
        columns,
    };
    if labels.density == Density::Compact {
        legend.list_rooms();
        legend.lines.push(String::new());
        legend.say("North is up. A room is its number, and a short name if one fits.");
    } else {
        legend.say(labels.glyphs.pick(
            "North is up. Each exit is a notch in the wall: ┴ ┬ ├ ┤",
            "North is up. Each exit is a + in the wall.",
        ));
    }
    if strips.len() > 1 {
        legend.say("Each strip lies east of the one above it.");
    }
    legend.explain_paths(strips);
    legend.explain_rooms();
    legend.explain_guards(strips);
    legend.give_names_in_full();
    legend.list_paths_with_texts();
    legend.lines
}

struct Legend<'a> {
    labels: &'a Labels<'a>,
    lines: Vec<String>,
    columns: usize,
}

impl Legend<'_> {
    fn explain_paths(&mut self, strips: &[Drawing]) {
        let strokes = Strokes::of(self.labels.glyphs);
        let line = strokes.room.across;
        self.explain(&line.repeat(3), "a path both ways");
        self.explain(&one_way(self.labels.glyphs), "a path one way");
        if strips.iter().any(Drawing::has_crossing) {
            let crossing = format!("{line}{}{line}", strokes.room.down);
            self.explain(&crossing, "two paths cross, and do not meet");
        }
        if has_door(strips, Destination::Named) {
            let (name, meaning) = match self.labels.density {
                Density::Compact => ("7", "the exit that points this way leads to room 7"),
                _ => (" NAME", "this exit leads to NAME, which is drawn elsewhere"),
            };
            let arrow = strokes.arrows.towards(Direction::East);
            self.explain(&format!("{arrow}{name}"), meaning);
        }
    }

    fn explain_rooms(&mut self) {
        let level = self.labels.level;
        let [start, goal, deadly, key, drop] = match self.labels.density {
            Density::Roomy => ["start", "GOAL", "LOSE", "key K", "drops K"],
            Density::Tight => ["start", "GOAL", "LOSE", "+K", "-K"],
            Density::Compact => ["+", "*", "!", "k", "d"],
        };
        let which = match self.labels.density {
            Density::Roomy | Density::Tight => "the key K",
            Density::Compact => "a key",
        };
        self.explain(start, "the room where play begins");
        if level.goals().next().is_some() {
            self.explain(goal, "entering this room wins");
        }
        if level.rooms().any(|room| level.is_deadly(room)) {
            self.explain(deadly, "entering this room loses");
        }
        if level.key_count() > 0 {
            self.explain(key, &format!("{which} lies in this room"));
        }
        if has_drops(level) {
            self.explain(drop, &format!("entering this room takes {which} away"));
        }
    }

    fn explain_guards(&mut self, strips: &[Drawing]) {
        let Labels {
            level,
            density,
            glyphs,
            ..
        } = *self.labels;
        for guard in level
            .keys()
            .take(1)
            .flat_map(|key| kinds_of_guard(level, key))
        {
            let meaning = match guard {
                Guard::Lock(_) => "this way needs the key K",
                Guard::Secret(_) => "this way is secret without the key K",
                Guard::Bar(_) => "this way is shut while the key K is held",
            };
            let runs = guard_sign(guard, "K", None, density, glyphs).into_iter();
            self.explain(&runs.map(|(_, text)| text).collect::<String>(), meaning);
        }
        if has_door(strips, Destination::OneSided) {
            self.say("A sign beside an arrow holds only in that direction.");
        }
    }

    fn give_names_in_full(&mut self) {
        let labels = self.labels;
        let level = labels.level;
        for key in level.keys() {
            if labels.key(key) != level.key_name(key) {
                self.say(&format!(
                    "Key {} is {}",
                    labels.key(key),
                    level.key_name(key)
                ));
            }
        }
        // A compact map's list of rooms has said the rest.
        for room in level.rooms().filter(|_| labels.density != Density::Compact) {
            let short = labels.room(room);
            if short != level.name(room) {
                self.say(&format!("Room {short} is {}", level.name(room)));
            }
            for (keys, verb) in [
                (level.keys_in(room), "holds"),
                (level.drops_in(room), "takes away"),
            ] {
                if labels.are_too_many(keys) {
                    self.say(&format!("{short} {verb} the {}", keys_in_full(level, keys)));
                }
            }
        }
    }

    fn list_paths_with_texts(&mut self) {
        let level = self.labels.level;
        let paths: Vec<String> = level
            .paths()
            .filter(|&path| has_text(level, path))
            .map(|path| format!("{} from {}", path.direction, level.name(path.from)))
            .collect();
        if !paths.is_empty() {
            self.say(&format!("Paths with a text: {}.", paths.join(", ")));
        }
    }

    /// Lists the names under their numbers, in as many columns as the longest one allows.
    fn list_rooms(&mut self) {
        let rooms = self.labels.known.layout.rooms();
        let names: Vec<String> = rooms
            .map(|(room, _)| listed_room(self.labels.level, room))
            .collect();
        let digits = names.len().to_string().len();
        let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
        let per_line = (self.columns + GAP.len()) / (digits + 1 + widest + GAP.len());
        if per_line < 2 {
            for (number, name) in (1..).zip(&names) {
                self.add_indented(&format!("{number:digits$} "), name);
            }
            return;
        }
        let line_count = names.len().div_ceil(per_line);
        for first in 0..line_count {
            let mut line = String::new();
            for (index, name) in names.iter().enumerate().skip(first).step_by(line_count) {
                let padding = " ".repeat(widest - width(name));
                line += &format!("{:digits$} {name}{padding}{GAP}", index + 1);
            }
            self.lines.push(line.trim_end().to_owned());
        }
    }

    fn explain(&mut self, sign: &str, meaning: &str) {
        self.add_indented(&format!("{sign:MEANING_COLUMN$}"), meaning);
    }

    fn say(&mut self, sentence: &str) {
        self.add_indented("", sentence);
    }

    /// Adds `text` after `lead`. If it needs more lines, they start in the same column.
    fn add_indented(&mut self, lead: &str, text: &str) {
        let indent = " ".repeat(width(lead));
        let mut lead = lead;
        for line in wrap(text, self.columns.saturating_sub(indent.len())) {
            self.lines.push(format!("{lead}{line}"));
            lead = &indent;
        }
    }
}

/// Gives a room's name and what is special about it, as in `HALL (start, key BRASS)`.
fn listed_room(level: &Level, room: RoomId) -> String {
    let mut marks: Vec<String> = roles(level, room).map(str::to_owned).collect();
    for (keys, lead) in [(level.keys_in(room), ""), (level.drops_in(room), "drops ")] {
        if !keys.is_empty() {
            marks.push(format!("{lead}{}", keys_in_full(level, keys)));
        }
    }
    match marks[..] {
        [] => level.name(room).to_owned(),
        _ => format!("{} ({})", level.name(room), marks.join(", ")),
    }
}

fn one_way(glyphs: Glyphs) -> String {
    let strokes = Strokes::of(glyphs);
    strokes.room.across.repeat(2) + strokes.arrowheads.towards(Direction::East)
}

fn has_door(strips: &[Drawing], destination: Destination) -> bool {
    let rooms = strips.iter().flat_map(|strip| &strip.rooms);
    let mut doors = rooms.flat_map(|room| &room.doors);
    doors.any(|door| door.destination == destination)
}

fn has_drops(level: &Level) -> bool {
    level.rooms().any(|room| !level.drops_in(room).is_empty())
}

/// Gives each kind of guard that the level has, with `example` for its key.
fn kinds_of_guard(level: &Level, example: KeyId) -> impl Iterator<Item = Guard> {
    let is_used = |kind: &fn(KeyId) -> Guard| {
        let mut guards = level.paths().filter_map(|path| path.guard);
        guards.any(|guard| guard == kind(guard.key()))
    };
    let kinds: [fn(KeyId) -> Guard; 3] = [Guard::Lock, Guard::Secret, Guard::Bar];
    kinds
        .into_iter()
        .filter(is_used)
        .map(move |kind| kind(example))
}
