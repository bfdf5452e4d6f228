//! Maps are read back from their characters, as a person reads them.

use std::collections::HashMap;

use proptest::prelude::*;

use super::draw::step;
use super::*;
use crate::level::Direction;
use crate::sketch::{Sketch, read, seeded, sketches};
use term_util::{Canvas, Point};

struct Picture {
    rows: Vec<Vec<char>>,
    /// The room whose box covers each character.
    boxes: HashMap<(i64, i64), usize>,
}

impl Picture {
    fn of(sketch: &Sketch) -> Self {
        let parsed = read(&sketch.text());
        let level = parsed.level().unwrap();
        let sheet = Sheet::of_every_room(level);
        let mut canvas = Canvas::new(
            Point::default(),
            sheet.size().x as usize,
            sheet.size().y as usize,
        );
        sheet.draw(&mut canvas, &Seen::everything(level), None);
        let rows = canvas.runs().map(|runs| {
            runs.into_iter()
                .flat_map(|(_, text)| text.chars().collect::<Vec<_>>())
                .collect()
        });
        let mut picture = Self {
            rows: rows.collect(),
            boxes: HashMap::new(),
        };
        picture.find_boxes(sheet.size());
        picture
    }

    fn find_boxes(&mut self, size: Point) {
        for (left, top) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            if self.at(left, top) == '┌' {
                let right = (left..size.x).find(|&x| self.at(x, top) == '┐').unwrap();
                let bottom = (top..size.y).find(|&y| self.at(left, y) == '└').unwrap();
                let name: String = (left + 1..right).map(|x| self.at(x, top + 1)).collect();
                let room = name.trim()[1..].parse().unwrap();
                for place in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
                    assert_eq!(
                        self.boxes.insert(place, room),
                        None,
                        "one box covers another"
                    );
                }
            }
        }
    }

    fn at(&self, x: i64, y: i64) -> char {
        self.rows
            .get(y as usize)
            .and_then(|row| row.get(x as usize))
            .copied()
            .unwrap_or(' ')
    }

    fn paths(&self) -> Vec<(usize, Direction, usize, Option<usize>)> {
        let notch = |(&(x, y), &room): (&(i64, i64), &usize)| {
            let direction =
                Direction::ALL["┴┬├┤".chars().position(|notch| notch == self.at(x, y))?];
            let (to, lock) = self.follow(step(Point { x, y }, direction), direction);
            Some((room, direction, to, lock))
        };
        let mut paths: Vec<_> = self.boxes.iter().filter_map(notch).collect();
        paths.sort_by_key(|path| (path.0, path.1.index()));
        paths
    }

    fn follow(&self, mut point: Point, direction: Direction) -> (usize, Option<usize>) {
        // Labels on the west run leftwards, so they are read backwards.
        let way = if direction == Direction::West { -1 } else { 1 };
        let text: String = (0..12)
            .map(|step| self.at(point.x + way * step, point.y))
            .collect();
        let number = |text: &str| -> Option<usize> {
            let word: String = text
                .chars()
                .take_while(char::is_ascii_alphanumeric)
                .collect();
            let word = if way < 0 {
                word.chars().rev().collect()
            } else {
                word
            };
            word.get(1..)?.parse().ok()
        };
        let label = text
            .strip_prefix(['↑', '↓', '→', '←'][direction.index()])
            .unwrap_or_default();
        let lock = label.strip_prefix(['[', ']']).and_then(number);
        if let Some(to) = label[if lock.is_some() { 4 } else { 0 }..]
            .strip_prefix(' ')
            .and_then(number)
        {
            return (to, lock);
        }
        loop {
            if let Some(&to) = self.boxes.get(&(point.x, point.y)) {
                return (to, lock);
            }
            assert_ne!(self.at(point.x, point.y), ' ', "a corridor breaks off");
            point = step(point, direction);
        }
    }
}

/// Paths only between neighbours on a grid, some of them one-way.
fn grids() -> impl Strategy<Value = Sketch> {
    prop::collection::vec(any::<[bool; 4]>(), 20).prop_map(|doors| {
        let exits = doors.iter().zip(0..).map(|(doors, cell): (_, i32)| {
            Direction::ALL.map(|direction| {
                let (column, row) = (
                    cell % 5 + direction.offset().0,
                    cell / 5 + direction.offset().1,
                );
                let is_inside = (0..5).contains(&column) && (0..4).contains(&row);
                (doors[direction.index()] && is_inside)
                    .then_some(((row * 5 + column) as usize, None))
            })
        });
        Sketch {
            exits: exits.collect(),
            keys: vec![],
            goals: vec![],
        }
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_map_shows_every_path_and_no_other(sketch in prop_oneof![sketches(4), sketches(25)]) {
        let picture = Picture::of(&sketch);
        prop_assert!((0..sketch.exits.len()).all(|room| picture.boxes.values().any(|&drawn| drawn == room)));
        prop_assert_eq!(picture.paths(), sketch.paths());
    }

    #[test]
    fn a_grid_is_drawn_without_references(sketch in grids()) {
        let picture = Picture::of(&sketch);
        prop_assert_eq!(picture.paths(), sketch.paths());
        prop_assert!(!picture.rows.concat().iter().any(|&drawn| "↑↓→←".contains(drawn)));
    }
}
