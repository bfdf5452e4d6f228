//! A puzzle as a grid of cells with doors between them, which is easier to change than a level.

use crate::generate::Dice;
use crate::level::{Direction, Ending, Guard, KeyId, Level, LevelBuilder, Names, Pathway};

/// A key's initial is its letter on the map, so each key is named from a list of its own.
const KEY_NAMES: [[&str; 4]; 4] = [
    ["Acorn", "Amulet", "Anchor", "Axe"],
    ["Bell", "Bone", "Book", "Broom"],
    ["Candle", "Coin", "Comb", "Crown"],
    ["Dagger", "Dice", "Doll", "Drum"],
];
// Six letters fit a room's box when four boxes stand side by side in 80 columns.
const STARTS: &[&str] = &["Cell", "Cave", "Crypt", "Tomb"];
const GOALS: &[&str] = &["Garden", "Meadow", "Beach", "Roof"];
const PLACES_TO_LOSE_THINGS: &[&str] = &[
    "Abyss", "Bog", "Chasm", "Chute", "Drain", "Ford", "Marsh", "Moat", "Pit", "Pond", "Rapids",
    "Sewer", "Shaft", "Sluice", "Weir", "Well",
];
const OTHER_PLACES: &[&str] = &[
    "Attic", "Bakery", "Barn", "Court", "Dairy", "Den", "Forge", "Grotto", "Hall", "Kiln",
    "Larder", "Loft", "Mill", "Nave", "Oven", "Pantry", "Porch", "Shrine", "Stable", "Study",
    "Tower", "Vault", "Vestry", "Yard",
];

/// Cells are numbered row by row, and keys from 0.
#[derive(Clone)]
pub(super) struct Plan {
    cells: Vec<Content>,
    /// There is one for each pair of neighbours.
    walls: Vec<Wall>,
    /// Each of these lies in exactly one cell.
    keys: Vec<usize>,
}

/// A room has one thing at most, so that the map is read at a glance.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Empty,
    Start,
    Goal,
    Key(usize),
    Drop(usize),
}

#[derive(Clone, Copy)]
struct Wall {
    from: usize,
    direction: Direction,
    to: usize,
    door: Option<Opening>,
}

/// A door is the same from both sides.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Open,
    Locked(usize),
    Barred(usize),
}

impl Plan {
    pub(super) fn random(columns: usize, rows: usize, keys: usize, dice: &mut Dice) -> Self {
        let mut plan = Self {
            cells: vec![Content::Start, Content::Goal],
            walls: Vec::new(),
            keys: (0..keys).collect(),
        };
        plan.cells.extend((0..keys).map(Content::Key));
        plan.cells.extend((0..keys).map(Content::Drop));
        plan.cells.resize(columns * rows, Content::Empty);
        dice.shuffle(&mut plan.cells);
        for from in 0..columns * rows {
            let east = (from % columns + 1 < columns).then_some((Direction::East, from + 1));
            let south = (from / columns + 1 < rows).then_some((Direction::South, from + columns));
            for (direction, to) in east.into_iter().chain(south) {
                plan.walls.push(Wall {
                    from,
                    direction,
                    to,
                    door: Some(Opening::Open),
                });
            }
        }
        plan
    }

    /// A copy with one small change.
    pub(super) fn changed(&self, dice: &mut Dice) -> Self {
        let mut plan = self.clone();
        let key = dice.pick(&self.keys);
        let cell = dice.below(self.cells.len());
        match (dice.below(4), self.cells[cell]) {
            (0, Content::Empty) => plan.cells[cell] = Content::Drop(key),
            (0, Content::Drop(_)) => plan.cells[cell] = Content::Empty,
            (0 | 1, _) => plan.cells.swap(cell, dice.below(self.cells.len())),
            _ => {
                let doors = [
                    None,
                    Some(Opening::Open),
                    Some(Opening::Locked(key)),
                    Some(Opening::Barred(key)),
                ];
                plan.walls[dice.below(self.walls.len())].door = dice.pick(&doors);
            }
        }
        plan
    }

    /// Every plan that has one key, drop, door, lock or bar less.
    pub(super) fn simplifications(&self) -> Vec<Self> {
        let mut plans = Vec::new();
        for &key in &self.keys {
            for for_locks in [None, Some(Opening::Open)] {
                for for_bars in [None, Some(Opening::Open)] {
                    plans.push(self.without_key(key, for_locks, for_bars));
                }
            }
        }
        for (number, cell) in self.cells.iter().enumerate() {
            if let Content::Drop(_) = cell {
                let mut plan = self.clone();
                plan.cells[number] = Content::Empty;
                plans.push(plan);
            }
        }
        for simpler in [Some(Opening::Open), None] {
            for (number, wall) in self.walls.iter().enumerate() {
                if wall.door.is_some() && wall.door != simpler {
                    let mut plan = self.clone();
                    plan.walls[number].door = simpler;
                    plans.push(plan);
                }
            }
        }
        plans
    }

    fn without_key(
        &self,
        key: usize,
        for_locks: Option<Opening>,
        for_bars: Option<Opening>,
    ) -> Self {
        let mut plan = self.clone();
        plan.keys.retain(|&other| other != key);
        for cell in &mut plan.cells {
            if *cell == Content::Key(key) || *cell == Content::Drop(key) {
                *cell = Content::Empty;
            }
        }
        for wall in &mut plan.walls {
            if wall.door == Some(Opening::Locked(key)) {
                wall.door = for_locks;
            } else if wall.door == Some(Opening::Barred(key)) {
                wall.door = for_bars;
            }
        }
        plan
    }

    pub(super) fn uses_every_key(&self) -> bool {
        let has = |door| self.walls.iter().any(|wall| wall.door == Some(door));
        self.keys
            .iter()
            .all(|&key| has(Opening::Locked(key)) || has(Opening::Barred(key)))
    }

    /// The level, with any names. This gives `None` only if the generator has a fault.
    pub(super) fn level(&self) -> Option<Level> {
        let mut names = Names::default();
        for name in &OTHER_PLACES[..self.cells.len()] {
            names.insert(name);
        }
        let mut builder = LevelBuilder::new(names);
        // Play starts in a level's first room.
        let mut rooms: Vec<_> = (0..self.cells.len())
            .map(|cell| builder.room(cell))
            .collect();
        rooms.swap(
            0,
            self.cells.iter().position(|&cell| cell == Content::Start)?,
        );
        let mut keys: [Option<KeyId>; KEY_NAMES.len()] = Default::default();
        for &key in &self.keys {
            keys[key] = builder.add_key(KEY_NAMES[key][0]);
        }
        for (&cell, &room) in self.cells.iter().zip(&rooms) {
            match cell {
                Content::Empty | Content::Start => {}
                Content::Goal => _ = builder.set_ending(room, Ending::Win),
                Content::Key(key) => builder.place_key(keys[key]?, room),
                Content::Drop(key) => builder.add_drop(keys[key]?, room),
            }
        }
        for wall in &self.walls {
            let guard = match wall.door {
                None => continue,
                Some(Opening::Open) => None,
                Some(Opening::Locked(key)) => Some(Guard::Lock(keys[key]?)),
                Some(Opening::Barred(key)) => Some(Guard::Bar(keys[key]?)),
            };
            let path = Pathway {
                from: rooms[wall.from],
                direction: wall.direction,
                to: rooms[wall.to],
                guard,
            };
            builder.add_path(path);
            builder.add_path(path.reversed());
        }
        builder.build()
    }

    /// The level file, with names that the dice choose.
    pub(super) fn text(&self, title: &str, dice: &mut Dice) -> String {
        let rooms = self.room_names(dice);
        // The initials run from A without a gap, whichever keys were taken out.
        let mut keys = [""; KEY_NAMES.len()];
        for (&key, names) in self.keys.iter().zip(&KEY_NAMES) {
            keys[key] = dice.pick(names);
        }
        let rooms_with = |wanted: Content| {
            let named = self.cells.iter().zip(&rooms);
            named.filter_map(move |(&cell, &room)| (cell == wanted).then_some(room))
        };
        let mut start_first: Vec<_> = self.cells.iter().zip(&rooms).collect();
        start_first.sort_by_key(|&(&cell, _)| cell != Content::Start);
        let room_list: Vec<&str> = start_first.into_iter().map(|(_, &room)| room).collect();
        let goal: String = rooms_with(Content::Goal).collect();

        let mut text = format!("> TITLE > {title}\n> INTRO > Find your way to the {goal}.\n");
        text += &format!("> PUZZLE\n{}\n\n{goal} > GOAL\n", room_list.join(" "));
        for &key in &self.keys {
            for room in rooms_with(Content::Key(key)) {
                text += &format!("{room} > KEY > {}\n", keys[key]);
            }
            for room in rooms_with(Content::Drop(key)) {
                text += &format!("{room} > DROP > {}\n", keys[key]);
            }
        }
        text += "\n";
        for wall in &self.walls {
            let path = format!(
                "{} <> {} <> {}",
                rooms[wall.from], wall.direction, rooms[wall.to]
            );
            text += &match wall.door {
                None => continue,
                Some(Opening::Open) => format!("{path}\n"),
                Some(Opening::Locked(key)) => format!("{path} > NEEDS > {}\n", keys[key]),
                Some(Opening::Barred(key)) => format!("{path} > UNLESS > {}\n", keys[key]),
            };
        }
        text
    }

    fn room_names(&self, dice: &mut Dice) -> Vec<&'static str> {
        let mut places_to_lose_things = PLACES_TO_LOSE_THINGS.to_vec();
        let mut other_places = OTHER_PLACES.to_vec();
        dice.shuffle(&mut places_to_lose_things);
        dice.shuffle(&mut other_places);
        let name = |(number, cell): (usize, &Content)| match cell {
            Content::Start => dice.pick(STARTS),
            Content::Goal => dice.pick(GOALS),
            Content::Drop(_) => places_to_lose_things[number],
            Content::Empty | Content::Key(_) => other_places[number],
        };
        self.cells.iter().enumerate().map(name).collect()
    }
}
