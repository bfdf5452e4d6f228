//! Reads a map back from its characters, as a person would, for the tests to compare with the
//! level. It expects rooms called `R0`, `R1` and so on, and keys called `K0`, `K1` and so on.

use std::collections::HashMap;

use crate::level::Direction;

type Place = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Exit {
    pub from: usize,
    pub direction: Direction,
    pub to: usize,
    /// This is the key of its lock, or of its secret.
    pub lock: Option<usize>,
    pub is_secret: bool,
    pub shown_as: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shown {
    Line,
    LineWithArrowhead,
    Reference,
}

pub(super) struct Reader {
    rows: Vec<Vec<char>>,
    /// This gives the room whose box or brackets cover a place.
    covered: HashMap<Place, usize>,
    /// This gives the room or key that the legend has for a word of the compact form.
    glossary: HashMap<String, usize>,
    /// Each door is a room, a direction, and the first place outside the room.
    doors: Vec<(usize, Direction, Place)>,
    pub rooms: Vec<usize>,
    /// These are words such as `GOAL` and `K1`, from a room's box or from the list of rooms.
    pub marks: HashMap<usize, Vec<String>>,
}

impl Reader {
    pub(super) fn new(map: &str) -> Self {
        let mut reader = Self {
            rows: map.lines().map(|row| row.chars().collect()).collect(),
            covered: HashMap::new(),
            glossary: glossary(map),
            doors: Vec::new(),
            rooms: Vec::new(),
            marks: listed_marks(map),
        };
        let is_compact = !map.contains('┌');
        for y in 0..reader.rows.len() as i64 {
            for x in 0..reader.rows[y as usize].len() as i64 {
                match reader.at((x, y)) {
                    '┌' => reader.read_box(x, y),
                    '[' if is_compact => reader.read_brackets(x, y),
                    _ => {}
                }
            }
        }
        reader.rooms.sort_unstable();
        reader
    }

    /// The exits are in the order of their rooms, and then of their directions.
    pub(super) fn exits(&self) -> Vec<Exit> {
        let follow = |&(from, direction, start)| self.follow(from, direction, start);
        let mut exits: Vec<Exit> = self.doors.iter().map(follow).collect();
        exits.sort_by_key(|exit| (exit.from, exit.direction.index()));
        exits
    }

    fn read_box(&mut self, left: i64, top: i64) {
        let right = (left..).find(|&x| self.at((x, top)) == '┐').unwrap();
        let bottom = (top..).find(|&y| self.at((left, y)) == '└').unwrap();
        let room = self.meaning(self.text(left + 1..right, top + 1).trim());
        self.rooms.push(room);
        let second_line = self.text(left + 1..right, top + 2);
        self.marks.insert(room, marks_in(&second_line));
        for place in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            assert_eq!(self.covered.insert(place, room), None, "boxes overlap");
            if let Some(side) = "┴┬├┤".chars().position(|notch| notch == self.at(place)) {
                let direction = Direction::ALL[side];
                self.doors.push((room, direction, step(place, direction)));
            }
        }
    }

    /// Without notches, a door is a line or an arrow that leads away from the brackets.
    fn read_brackets(&mut self, left: i64, y: i64) {
        let right = (left..).find(|&x| self.at((x, y)) == ']').unwrap();
        let text = self.text(left + 1..right, y);
        let number = text.split_whitespace().next().unwrap();
        let room = self.meaning(number.trim_start_matches(['+', '*', 'k', '!']));
        self.rooms.push(room);
        let mut outside = vec![
            (Direction::West, (left - 1, y)),
            (Direction::East, (right + 1, y)),
        ];
        if self.at((left, y + 1)) == '┘' {
            outside.push((Direction::West, (left - 1, y + 1)));
        }
        if self.at((right, y + 1)) == '└' {
            outside.push((Direction::East, (right + 1, y + 1)));
        }
        for x in left..=right {
            self.covered.insert((x, y), room);
            outside.push((Direction::North, (x, y - 1)));
            outside.push((Direction::South, (x, y + 1)));
        }
        for (direction, mut place) in outside {
            let leaving = ["│▲↑", "│▼↓", "─►→", "─◄←"][direction.index()];
            if !leaving.contains(self.at(place)) {
                continue;
            }
            // A label on the south may hang from a short line. One on the north may not.
            let next = step(place, direction);
            if direction == Direction::South && self.at(place) == '│' && self.at(next) == '↓' {
                place = next;
            }
            self.doors.push((room, direction, place));
        }
    }

    fn follow(&self, from: usize, direction: Direction, start: Place) -> Exit {
        let mut lock = None;
        let mut named = None;
        let mut label = self.label(start, direction);
        if label.is_empty() {
            label = self.label_for_both_ways(start, direction);
        }
        for word in label.split_whitespace() {
            let meaning = self.meaning(word.trim_matches(['[', ']', '{', '}']));
            if word.starts_with(['[', '{', '#', '~']) {
                lock = Some(meaning);
            } else {
                named = Some(meaning);
            }
        }
        let (to, shown_as) = match named {
            Some(room) => (room, Shown::Reference),
            None => self.follow_line(start, direction),
        };
        Exit {
            from,
            direction,
            to,
            lock,
            is_secret: label.contains(['{', '~']),
            shown_as,
        }
    }

    fn follow_line(&self, mut place: Place, direction: Direction) -> (usize, Shown) {
        let mut last = ' ';
        while !self.covered.contains_key(&place) {
            last = self.at(place);
            assert_ne!(last, ' ', "a corridor breaks off at {place:?}");
            place = step(place, direction);
        }
        if last == ['▲', '▼', '►', '◄'][direction.index()] {
            (self.covered[&place], Shown::LineWithArrowhead)
        } else {
            (self.covered[&place], Shown::Line)
        }
    }

    /// Finds a lock or secret without an arrow, anywhere on a corridor or just right of it.
    fn label_for_both_ways(&self, mut place: Place, direction: Direction) -> String {
        while !self.covered.contains_key(&place) && self.at(place) != ' ' {
            let (x, y) = place;
            let line = ['│', '│', '─', '─'][direction.index()];
            let after = (x + 1..).take_while(|&x| !self.covered.contains_key(&(x, y)));
            let word: String = after
                .map(|x| self.at((x, y)))
                .take_while(char::is_ascii_graphic)
                .collect();
            let ends_in_arrow = self.at((x + 1 + word.len() as i64, y)) == '←';
            if self.at(place) == line && word.starts_with(['[', '{', '#', '~']) && !ends_in_arrow {
                return word;
            }
            place = step(place, direction);
        }
        String::new()
    }

    /// Gives the words beside the arrow at `start`. Those on the west run leftwards from it.
    fn label(&self, start: Place, direction: Direction) -> String {
        if self.at(start) != ['↑', '↓', '→', '←'][direction.index()] {
            return String::new();
        }
        let reading = match direction {
            Direction::West => Direction::West,
            _ => Direction::East,
        };
        let mut label = Vec::new();
        let mut place = step(start, reading);
        let mut spaces = 0;
        while !self.covered.contains_key(&place) && spaces < 2 {
            let character = self.at(place);
            spaces += usize::from(character == ' ');
            let has_name = label.last().is_some_and(char::is_ascii_alphanumeric)
                && !label.iter().any(|&sign| "#~".contains(sign));
            if !character.is_ascii() || (character == ' ' && has_name) {
                break;
            }
            label.push(character);
            place = step(place, reading);
        }
        if reading == Direction::West {
            label.reverse();
        }
        label.into_iter().collect()
    }

    fn meaning(&self, word: &str) -> usize {
        match self.glossary.get(word) {
            Some(&number) => number,
            None => word.strip_prefix(['R', 'K']).unwrap().parse().unwrap(),
        }
    }

    fn text(&self, columns: std::ops::Range<i64>, y: i64) -> String {
        columns.map(|x| self.at((x, y))).collect()
    }

    fn at(&self, (x, y): Place) -> char {
        let row = self.rows.get(y as usize);
        *row.and_then(|row| row.get(x as usize)).unwrap_or(&' ')
    }
}

/// Finds `7 R12` in the list of rooms, and `→#2 going this way needs the key K1` below it.
fn glossary(map: &str) -> HashMap<String, usize> {
    let mut glossary = HashMap::new();
    let (list, legend) = list_and_legend(map).unwrap_or_default();
    let words: Vec<&str> = list.split_whitespace().collect();
    for pair in words.windows(2) {
        if let Some(room) = pair[1].strip_prefix('R') {
            glossary.insert(pair[0].to_owned(), room.parse().unwrap());
        }
    }
    let mut tag = "";
    for word in legend.split_whitespace() {
        if let Some(rest) = word.strip_prefix('→') {
            tag = rest;
        } else if let Some(key) = word.strip_prefix('K') {
            glossary.insert(tag.to_owned(), key.parse().unwrap());
        }
    }
    glossary
}

/// Finds `R12 (GOAL, key K1)` in the list of rooms.
fn listed_marks(map: &str) -> HashMap<usize, Vec<String>> {
    let (list, _) = list_and_legend(map).unwrap_or_default();
    let read_entry = |entry: &str| {
        let room = entry.split_whitespace().next().unwrap();
        (room.parse().unwrap(), marks_in(entry))
    };
    list.split(" R").skip(1).map(read_entry).collect()
}

fn marks_in(text: &str) -> Vec<String> {
    let is_mark = |word: &&str| ["start", "GOAL", "LOSE"].contains(word) || word.starts_with('K');
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(is_mark).map(str::to_owned).collect()
}

/// Only the compact form has a list of rooms.
fn list_and_legend(map: &str) -> Option<(&str, &str)> {
    let (above, legend) = map.split_once("\nNorth is up. A room")?;
    Some((above.rsplit_once("\n\n")?.1, legend))
}

fn step((x, y): Place, direction: Direction) -> Place {
    let (east, south) = direction.offset();
    (x + i64::from(east), y + i64::from(south))
}
