//! Reads a map back from its characters, as a person would, for the tests to compare with the
//! level. It expects rooms called `R0`, `R1` and so on, and keys called `K0`, `K1` and so on.

use std::collections::HashMap;

use crate::level::Direction;

type Position = (i64, i64);

const SIGN_STARTS: [char; 5] = ['[', '{', '#', '~', '/'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadExit {
    pub from: usize,
    pub direction: Direction,
    pub to: usize,
    /// The key of its guard.
    pub key: Option<usize>,
    pub is_secret: bool,
    pub is_bar: bool,
    pub shown_as: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Line,
    LineWithArrowhead,
    Reference,
}

pub struct MapReader {
    rows: Vec<Vec<char>>,
    /// This gives the room whose box or brackets cover a place.
    covered: HashMap<Position, usize>,
    /// This gives the room or key that the legend has for a number or a tag.
    glossary: HashMap<String, usize>,
    /// Each door is a room, a direction, and the first place outside the room.
    doors: Vec<(usize, Direction, Position)>,
    pub rooms: Vec<usize>,
    /// These are words such as `GOAL`, `K1` and `-K2`, from a room's box or from the list of rooms.
    pub marks: HashMap<usize, Vec<String>>,
}

impl MapReader {
    pub fn new(map: &str) -> Self {
        let mut reader = Self {
            rows: map.lines().map(|row| row.chars().collect()).collect(),
            covered: HashMap::new(),
            glossary: glossary(map),
            doors: Vec::new(),
            rooms: Vec::new(),
            marks: HashMap::new(),
        };
        reader.read_list(map);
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
    pub fn exits(&self) -> Vec<ReadExit> {
        let follow = |&(from, direction, start)| self.follow(from, direction, start);
        let mut exits: Vec<ReadExit> = self.doors.iter().map(follow).collect();
        exits.sort_by_key(|exit| (exit.from, exit.direction.index()));
        exits
    }

    fn read_box(&mut self, left: i64, top: i64) {
        let right = (left..).find(|&x| self.at((x, top)) == '┐').unwrap();
        let bottom = (top..).find(|&y| self.at((left, y)) == '└').unwrap();
        let words =
            self.text(left + 1..right, top + 1) + " " + &self.text(left + 1..right, top + 2);
        let room = self.meaning(words.split_whitespace().next().unwrap());
        self.rooms.push(room);
        self.marks.insert(room, self.marks_in(&words));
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
        let room = self.meaning(number.trim_start_matches(['+', '*', 'k', 'd', '!']));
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

    fn follow(&self, from: usize, direction: Direction, start: Position) -> ReadExit {
        let mut key = None;
        let mut named = None;
        let mut label = self.label(start, direction);
        if label.is_empty() {
            label = self.sign_on_corridor(start, direction);
        }
        for word in label.replace("no ", "").split_whitespace() {
            let meaning = self.meaning(word.trim_matches(|sign: char| !sign.is_alphanumeric()));
            if word.starts_with(SIGN_STARTS) {
                key = Some(meaning);
            } else {
                named = Some(meaning);
            }
        }
        let (to, shown_as) = match named {
            Some(room) => (room, Shown::Reference),
            None => self.follow_line(start, direction),
        };
        ReadExit {
            from,
            direction,
            to,
            key,
            is_secret: label.contains(['{', '~']),
            is_bar: label.contains("[no ") || label.contains('/'),
            shown_as,
        }
    }

    fn follow_line(&self, mut place: Position, direction: Direction) -> (usize, Shown) {
        let mut last = ' ';
        while !self.covered.contains_key(&place) {
            last = self.at(place);
            assert!(!self.is_gap(place), "a corridor breaks off at {place:?}");
            place = step(place, direction);
        }
        if last == ['▲', '▼', '►', '◄'][direction.index()] {
            (self.covered[&place], Shown::LineWithArrowhead)
        } else {
            (self.covered[&place], Shown::Line)
        }
    }

    /// Finds a sign without an arrow, anywhere on a corridor or just right of it.
    fn sign_on_corridor(&self, mut place: Position, direction: Direction) -> String {
        let line = ["│▲", "│▼", "─►", "─◄"][direction.index()];
        while !self.covered.contains_key(&place) && !self.is_gap(place) {
            let (x, y) = place;
            if let Some(sign) = self.sign_across(place, direction) {
                return sign;
            }
            let words = self.words_beside(place, Direction::East);
            let ends_in_arrow = self.at((x + 1 + words.len() as i64, y)) == '←';
            if line.contains(self.at(place)) && words.starts_with(SIGN_STARTS) && !ends_in_arrow {
                return words.trim_end().to_owned();
            }
            place = step(place, direction);
        }
        String::new()
    }

    /// Between two boxes, a sign may stand across a corridor that runs north or south.
    fn sign_across(&self, (x, y): Position, direction: Direction) -> Option<String> {
        let is_upright = matches!(direction, Direction::North | Direction::South);
        let leftwards = (0..=x)
            .rev()
            .take_while(|&x| self.at((x, y)).is_ascii() && !self.is_gap((x, y)));
        let start = leftwards
            .filter(|_| is_upright)
            .find(|&x| "[{".contains(self.at((x, y))))?;
        let end = (x..).find(|&x| "]}".contains(self.at((x, y))))?;
        Some(self.text(start..end + 1, y))
    }

    /// Gives the words beside the arrow at `start`. Those on the west run leftwards from it.
    fn label(&self, start: Position, direction: Direction) -> String {
        match direction {
            _ if self.at(start) != ['↑', '↓', '→', '←'][direction.index()] => String::new(),
            Direction::West => self.words_beside(start, direction).chars().rev().collect(),
            _ => self.words_beside(start, Direction::East),
        }
    }

    /// Reads a sign, or a name, or a sign and then a name.
    fn words_beside(&self, start: Position, reading: Direction) -> String {
        let mut words = String::new();
        let mut place = step(start, reading);
        let mut gaps = 0;
        while !self.covered.contains_key(&place) && self.at(place).is_ascii() {
            if self.is_gap(place) {
                let has_name = gaps > 0 || !(words.is_empty() || words.contains(SIGN_STARTS));
                if has_name {
                    break;
                }
                gaps += 1;
            }
            words.push(self.at(place));
            place = step(place, reading);
        }
        words
    }

    /// Finds `R12 (GOAL, key K1)` in the compact form's list of rooms.
    fn read_list(&mut self, map: &str) {
        for entry in list_of_rooms(map).split(" R").skip(1) {
            let room = entry.split_whitespace().next().unwrap();
            self.marks
                .insert(room.parse().unwrap(), self.marks_in(entry));
        }
    }

    /// A key that the room takes away is given with a minus.
    fn marks_in(&self, text: &str) -> Vec<String> {
        let mut marks = Vec::new();
        let mut sign = "";
        for word in text.split([' ', ',', '(', ')']) {
            match word.split_at_checked(1) {
                _ if ["start", "GOAL", "LOSE"].contains(&word) => marks.push(word.to_owned()),
                _ if word.starts_with("drop") => sign = "-",
                Some(("+", tag)) => marks.push(format!("K{}", self.meaning(tag))),
                Some(("-", tag)) => marks.push(format!("-K{}", self.meaning(tag))),
                Some(("K", _)) => marks.push(format!("{sign}{word}")),
                _ => {}
            }
        }
        marks
    }

    fn meaning(&self, word: &str) -> usize {
        match self.glossary.get(word) {
            Some(&number) => number,
            None => word.strip_prefix(['R', 'K']).unwrap().parse().unwrap(),
        }
    }

    /// The space in `[no K1]` is no gap.
    fn is_gap(&self, (x, y): Position) -> bool {
        self.at((x, y)) == ' ' && self.text(x - 3..x, y) != "[no"
    }

    fn text(&self, columns: std::ops::Range<i64>, y: i64) -> String {
        columns.map(|x| self.at((x, y))).collect()
    }

    fn at(&self, (x, y): Position) -> char {
        let row = self.rows.get(y as usize);
        *row.and_then(|row| row.get(x as usize)).unwrap_or(&' ')
    }
}

/// Finds `7 R12` in the list of rooms, and `Key A is K1` below it.
fn glossary(map: &str) -> HashMap<String, usize> {
    let mut glossary = HashMap::new();
    let words: Vec<&str> = list_of_rooms(map).split_whitespace().collect();
    for pair in words.windows(2) {
        if let Some(room) = pair[1].strip_prefix('R') {
            glossary.insert(pair[0].to_owned(), room.parse().unwrap());
        }
    }
    for line in map.lines() {
        if let Some((tag, key)) = line
            .strip_prefix("Key ")
            .and_then(|rest| rest.split_once(" is K"))
        {
            glossary.insert(tag.to_owned(), key.parse().unwrap());
        }
    }
    glossary
}

/// Only the compact form has a list of rooms.
fn list_of_rooms(map: &str) -> &str {
    let (above, _) = map.split_once("\nNorth is up. A room").unwrap_or_default();
    above.rsplit_once("\n\n").unwrap_or_default().1
}

fn step((x, y): Position, direction: Direction) -> Position {
    let (east, south) = direction.offset();
    (x + i64::from(east), y + i64::from(south))
}
