//! What stands below a text map: the meaning of its signs, and all that did not fit on it.

use term_util::{width, wrap};

use super::Sheet;
use super::form::Strokes;
use super::labels::{self, Destination, Labels};
use crate::level::{Direction, Level, RoomId};
use crate::map::words::keys_in_full;

/// The meanings of the signs start in this column.
const MEANING_COLUMN: usize = 8;
const GAP_BETWEEN_NAMES: usize = 2;
const LOCKED: &str = "going this way needs the key";
const SECRET: &str = "this way is secret without the key";

pub(super) fn lines(labels: Labels<'_>, sheets: &[Sheet], columns: usize) -> Vec<String> {
    let strokes = Strokes::of(labels.names.glyphs);
    let mut legend = Legend {
        lines: Vec::new(),
        columns,
    };
    if labels.form.is_compact() {
        let figures = sheets.iter().flat_map(|sheet| &sheet.figures);
        let rooms: Vec<RoomId> = figures.map(|figure| figure.room).collect();
        legend.list_rooms(labels.names.level, &rooms);
        legend.lines.push(String::new());
        legend.say("North is up. A room is its number, and as much of its name as fits.");
        if sheets.len() > 1 {
            legend.say("Each strip lies east of the one above it.");
        }
        legend.explain_corridors(strokes, sheets);
        legend.explain_compact_form(labels, strokes, sheets);
    } else {
        legend.say(labels.names.glyphs.pick(
            "North is up. Each exit is a notch in the wall: ┴ ┬ ├ ┤",
            "North is up. Each exit is a + in the wall.",
        ));
        legend.explain_corridors(strokes, sheets);
        legend.explain_boxes(labels.names.level, strokes, sheets);
    }
    if has_door(sheets, Destination::Shared) {
        legend.say("A lock or secret with no arrow holds both ways.");
    }
    if !labels.form.is_compact() {
        legend.add_footnotes(labels);
    }
    legend.lines
}

fn has_door(sheets: &[Sheet], destination: Destination) -> bool {
    let figures = sheets.iter().flat_map(|sheet| &sheet.figures);
    let mut doors = figures.flat_map(|figure| &figure.doors);
    doors.any(|door| door.destination == destination)
}

struct Legend {
    lines: Vec<String>,
    columns: usize,
}

impl Legend {
    fn explain_corridors(&mut self, strokes: &Strokes, sheets: &[Sheet]) {
        let line = strokes.room.across;
        let arrowhead = strokes.arrowheads.towards(Direction::East);
        self.explain(&line.repeat(3), "a path both ways");
        self.explain(&format!("{line}{line}{arrowhead}"), "a path one way");
        if sheets.iter().any(Sheet::has_crossing) {
            let crossing = format!("{line}{}{line}", strokes.room.down);
            self.explain(&crossing, "two paths cross, and do not meet");
        }
    }

    fn explain_boxes(&mut self, level: &Level, strokes: &Strokes, sheets: &[Sheet]) {
        let arrow = strokes.arrows.towards(Direction::East);
        if has_door(sheets, Destination::Named) {
            self.explain(
                &format!("{arrow} NAME"),
                "this exit leads to NAME, which is drawn elsewhere",
            );
        }
        self.explain("start", "the room where play begins");
        if level.key_count() > 0 {
            self.explain("key K", "the key K lies in this room");
        }
        if level.paths().any(|path| path.lock().is_some()) {
            self.explain(&format!("{arrow}[K]"), &format!("{LOCKED} K"));
        }
        if level.paths().any(|path| path.secret().is_some()) {
            self.explain(&format!("{arrow}{{K}}"), &format!("{SECRET} K"));
        }
        self.explain_endings(level, "GOAL", "LOSE");
    }

    fn explain_compact_form(&mut self, labels: Labels<'_>, strokes: &Strokes, sheets: &[Sheet]) {
        let level = labels.names.level;
        let arrow = strokes.arrows.towards(Direction::East);
        if has_door(sheets, Destination::Named) {
            self.explain(
                &format!("{arrow}7"),
                "the exit that points this way leads to room 7",
            );
        }
        self.explain("+", "the room where play begins");
        self.explain_endings(level, "*", "!");
        if level.key_count() > 0 {
            self.explain("k", "a key lies in this room");
        }
        for key in level.keys() {
            let locked = level.paths().find(|path| path.lock() == Some(key));
            let secret = level.paths().find(|path| path.secret() == Some(key));
            for (example, meaning) in [(locked, LOCKED), (secret, SECRET)] {
                if let Some(path) = example {
                    let sign = format!("{arrow}{}", labels.condition(path));
                    self.explain(&sign, &format!("{meaning} {}", level.key_name(key)));
                }
            }
        }
    }

    fn explain_endings(&mut self, level: &Level, win: &str, loss: &str) {
        if level.goals().next().is_some() {
            self.explain(win, "entering this room wins");
        }
        if level.rooms().any(|room| level.is_deadly(room)) {
            self.explain(loss, "entering this room loses");
        }
    }

    fn add_footnotes(&mut self, labels: Labels<'_>) {
        let level = labels.names.level;
        for footnote in labels.names.footnotes() {
            self.say(&footnote);
        }
        for room in level.rooms() {
            if labels::key_list(labels.names, room).is_none() {
                let name = labels.names.room(room);
                self.say(&format!("{name} holds the {}", keys_in_full(level, room)));
            }
        }
    }

    /// Lists the names under their numbers, in as many columns as the longest one allows.
    fn list_rooms(&mut self, level: &Level, rooms: &[RoomId]) {
        let digits = rooms.len().to_string().len();
        let describe = |&room: &RoomId| {
            let name = level.name(room);
            match labels::marks(level, room, &keys_in_full(level, room)).as_str() {
                "" => name.to_owned(),
                marks => format!("{name} ({marks})"),
            }
        };
        let names: Vec<String> = rooms.iter().map(describe).collect();
        let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
        let entry_width = digits + 1 + widest + GAP_BETWEEN_NAMES;
        let per_line = (self.columns + GAP_BETWEEN_NAMES) / entry_width;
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
                let padding = " ".repeat(widest - width(name) + GAP_BETWEEN_NAMES);
                line += &format!("{:digits$} {name}{padding}", index + 1);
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
