//! Reads a map back from its characters, as a person would, for the tests to compare with the
//! level. It expects rooms called `R0`, `R1` and so on, and keys called `K0`, `K1` and so on.

use std::collections::HashMap;
use std::ops::Range;

use crate::level::Direction;

type Position = (i64, i64);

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
    /// This gives the sign, such as `(no K1)`, or the words, such as `to R7`, that cover a place.
    labels: HashMap<Position, String>,
    /// This gives the room that a number stands for.
    numbers: HashMap<String, usize>,
    /// Each door is a room, a direction, and the first place outside the room.
    doors: Vec<(usize, Direction, Position)>,
    pub rooms: Vec<usize>,
    /// These are words such as `GOAL`, `+K1` and `-K2`, from inside a room.
    pub marks: HashMap<usize, Vec<String>>,
}

impl MapReader {
    pub fn new(map: &str) -> Self {
        let (picture, _) = map.split_once("North is up").unwrap();
        let mut reader = Self {
            rows: picture.lines().map(|row| row.chars().collect()).collect(),
            covered: HashMap::new(),
            labels: HashMap::new(),
            numbers: listed_numbers(picture),
            doors: Vec::new(),
            rooms: Vec::new(),
            marks: HashMap::new(),
        };
        for y in 0..reader.rows.len() as i64 {
            for x in 0..reader.rows[y as usize].len() as i64 {
                match [reader.at((x, y)), reader.at((x + 1, y))] {
                    ['┌', '─'] => reader.read_box(x, y),
                    ['[', _] if reader.at((x, y - 1)) != '[' => reader.read_brackets(x, y),
                    ['(' | '{', _] | ['t', 'o'] => reader.read_label(x, y),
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
        self.read_inside(left + 1..right, top + 1..bottom);
        let room = *self.rooms.last().unwrap();
        for place in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            assert_eq!(self.covered.insert(place, room), None, "boxes overlap");
            if let Some(side) = "┴┬├┤".chars().position(|notch| notch == self.at(place)) {
                let direction = Direction::ALL[side];
                self.doors.push((room, direction, step(place, direction)));
            }
        }
    }

    /// Without notches, a door is a line, an arrow or a stub that leads away from the brackets.
    fn read_brackets(&mut self, left: i64, top: i64) {
        let right = (left..).find(|&x| self.at((x, top)) == ']').unwrap();
        let below = (top..).find(|&y| self.at((left, y)) != '[').unwrap();
        self.read_inside(left + 1..right, top..below);
        let room = *self.rooms.last().unwrap();
        let places: Vec<Position> = (top..below)
            .flat_map(|y| (left..=right).map(move |x| (x, y)))
            .collect();
        self.covered
            .extend(places.iter().map(|&place| (place, room)));
        for direction in Direction::ALL {
            let leaving = ["│▲↑┌", "│▼↓└", "─►→", "─◄←"][direction.index()];
            for &place in &places {
                let outside = step(place, direction);
                if leaving.contains(self.at(outside)) {
                    self.doors.push((room, direction, outside));
                }
            }
        }
    }

    /// A room goes by its name, or its number, or both.
    fn read_inside(&mut self, across: Range<i64>, down: Range<i64>) {
        let text: String = down.map(|y| self.text(across.clone(), y) + " ").collect();
        let words: Vec<&str> = text.split_whitespace().collect();
        if let [number, name, ..] = words[..]
            && let Some(room) = name.strip_prefix('R')
        {
            self.numbers
                .entry(number.to_owned())
                .or_insert(room.parse().unwrap());
        }
        let marks = words[1..].iter().filter(|word| !word.starts_with('R'));
        let marks = marks.map(|&word| word.to_owned()).collect();
        let room = self.room_called(words[0]);
        self.rooms.push(room);
        self.marks.insert(room, marks);
    }

    fn read_label(&mut self, left: i64, y: i64) {
        let end = match self.at((left, y)) {
            't' => (left + 3..).find(|&x| !self.at((x, y)).is_ascii_alphanumeric()),
            _ => (left..).find(|&x| ")}".contains(self.at((x - 1, y))) && x > left),
        };
        let across = left..end.unwrap();
        let label = self.text(across.clone(), y);
        self.labels.extend(across.map(|x| ((x, y), label.clone())));
    }

    /// Walks from a door until it comes to a room, or to the name of one.
    fn follow(&self, from: usize, direction: Direction, start: Position) -> ReadExit {
        let mut sign = "";
        let mut place = start;
        let (to, shown_as) = loop {
            let before = self.at(step(place, direction.opposite()));
            if let Some(&room) = self.covered.get(&place) {
                let has_arrowhead = before == ['▲', '▼', '►', '◄'][direction.index()];
                break (
                    room,
                    [Shown::Line, Shown::LineWithArrowhead][usize::from(has_arrowhead)],
                );
            }
            let labels = self.labels_at(place, direction);
            let (names, signs): (Vec<&str>, _) =
                labels.iter().partition(|label| label.starts_with("to "));
            sign = signs.first().copied().unwrap_or(sign);
            if let Some(name) = names.first() {
                break (self.room_called(&name[3..]), Shown::Reference);
            }
            assert!(
                self.at(place) != ' ' || !labels.is_empty(),
                "a corridor breaks off at {place:?}"
            );
            place = step(place, direction);
        };
        let key = sign.trim_end_matches([')', '}']).split_once('K');
        ReadExit {
            from,
            direction,
            to,
            key: key.map(|(_, number)| number.parse().unwrap()),
            is_secret: sign.starts_with('{'),
            is_bar: sign.starts_with("(no "),
            shown_as,
        }
    }

    /// Gives the labels on a line or just beside it, but not one with an arrow for the way back.
    fn labels_at(&self, place: Position, direction: Direction) -> Vec<&str> {
        let arrow_back = ['↑', '↓', '→', '←'][direction.opposite().index()];
        let is_upright = matches!(direction, Direction::North | Direction::South);
        let reading = if is_upright {
            Direction::East
        } else {
            direction
        };
        let mut next = place;
        if !self.labels.contains_key(&place) && self.at(place) != arrow_back {
            next = step(place, reading);
        }
        let mut labels = Vec::new();
        loop {
            // In a box, a space stands before the name of a room.
            let after = step(next, reading);
            if self.at(next) == ' '
                && self
                    .labels
                    .get(&after)
                    .is_some_and(|label| label.starts_with("to "))
            {
                next = after;
            }
            let Some(label) = self.labels.get(&next) else {
                return labels;
            };
            while self.labels.get(&next) == Some(label) {
                next = step(next, reading);
            }
            labels.push(if self.at(next) == arrow_back {
                ""
            } else {
                label
            });
            if label.starts_with("to ") {
                return labels;
            }
        }
    }

    fn room_called(&self, word: &str) -> usize {
        match word.strip_prefix('R') {
            Some(room) => room.parse().unwrap(),
            None => self.numbers[word],
        }
    }

    fn text(&self, columns: Range<i64>, y: i64) -> String {
        columns.map(|x| self.at((x, y))).collect()
    }

    fn at(&self, (x, y): Position) -> char {
        let row = self.rows.get(y as usize);
        *row.and_then(|row| row.get(x as usize)).unwrap_or(&' ')
    }
}

/// Finds `7 = R12` in the list of rooms.
fn listed_numbers(picture: &str) -> HashMap<String, usize> {
    let words: Vec<&str> = picture.split_whitespace().collect();
    let entries = words.windows(3).filter(|entry| entry[1] == "=");
    entries
        .map(|entry| (entry[0].to_owned(), entry[2][1..].parse().unwrap()))
        .collect()
}

/// Checks that a legend explains each sign that the picture has, and no other.
pub fn assert_explains(legend: &str, picture: &str) {
    let signs: [(&str, &[&str]); 14] = [
        ("@ you", &["@"]),
        ("play begins here", &["start"]),
        ("walk here to win", &["GOAL"]),
        ("walk here and lose", &["LOSE"]),
        ("gives you key", &["+K"]),
        ("takes key", &["-K"]),
        ("needs key", &["(K", "▒K"]),
        ("secret without key", &["{K"]),
        ("opens only without key", &["no K"]),
        (
            "holds only from that side",
            &["→", "←", "↑(", "↓(", "↑{", "↓{", "↑▒", "↓▒"],
        ),
        ("one way", &["▲", "▼", "►", "◄"]),
        ("drawn elsewhere", &["to "]),
        ("an exit to try", &["?"]),
        ("shut now", &["▒"]),
    ];
    for (meaning, forms) in signs {
        let is_drawn = forms.iter().any(|form| picture.contains(form));
        assert_eq!(
            legend.contains(meaning),
            is_drawn,
            "{meaning}\n{picture}\n{legend}"
        );
    }
    let crosses = ["─│─", "─│►", "◄│─"]
        .iter()
        .any(|form| picture.contains(form));
    assert_eq!(
        legend.contains("paths cross"),
        crosses,
        "\n{picture}\n{legend}"
    );
}

fn step((x, y): Position, direction: Direction) -> Position {
    let (east, south) = direction.offset();
    (x + i64::from(east), y + i64::from(south))
}
