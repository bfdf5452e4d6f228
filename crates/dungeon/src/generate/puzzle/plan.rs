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
// A trade has two signs, so a market fits 80 columns only with shorter names.
const MARKET_GOALS: &[&str] = &["Beach", "Gate", "Road", "Roof"];
const PLACES_TO_TRADE: &[&str] = &[
    "Bank", "Cafe", "Cart", "Deli", "Dock", "Fair", "Hut", "Inn", "Mart", "Mint", "Pier", "Pub",
    "Shed", "Shop", "Souk", "Tent",
];
const OTHER_PLACES: &[&str] = &[
    "Attic", "Bakery", "Barn", "Court", "Dairy", "Den", "Forge", "Grotto", "Hall", "Kiln",
    "Larder", "Loft", "Mill", "Nave", "Oven", "Pantry", "Porch", "Shrine", "Stable", "Study",
    "Tower", "Vault", "Vestry", "Yard",
];

/// What a puzzle is made of, besides locks and bars.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Rooms that give a key, and rooms that take one.
    Plain,
    /// The same, and doors that go one way.
    River,
    /// Rooms that give one key and take another.
    Market,
}

/// Cells are numbered row by row, and keys from 0.
#[derive(Clone)]
pub(super) struct Plan {
    kind: Kind,
    cells: Vec<Content>,
    /// There is one for each pair of neighbours.
    walls: Vec<Wall>,
    /// Each of these lies in exactly one cell, or in a market in one or more.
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
    Trade { gives: usize, takes: usize },
}

#[derive(Clone, Copy)]
struct Wall {
    from: usize,
    direction: Direction,
    to: usize,
    door: Option<Opening>,
}

/// A lock or a bar is the same from both sides.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Open,
    Locked(usize),
    Barred(usize),
    /// It leads only in the wall's direction.
    Forward,
    Backward,
}

impl Content {
    fn gives(self) -> Option<usize> {
        match self {
            Self::Key(key) | Self::Trade { gives: key, .. } => Some(key),
            Self::Empty | Self::Start | Self::Goal | Self::Drop(_) => None,
        }
    }

    fn takes(self) -> Option<usize> {
        match self {
            Self::Drop(key) | Self::Trade { takes: key, .. } => Some(key),
            Self::Empty | Self::Start | Self::Goal | Self::Key(_) => None,
        }
    }
}

impl Plan {
    pub(super) fn random(
        kind: Kind,
        columns: usize,
        rows: usize,
        keys: usize,
        dice: &mut Dice,
    ) -> Self {
        let mut plan = Self {
            kind,
            cells: vec![Content::Start, Content::Goal],
            walls: Vec::new(),
            keys: (0..keys).collect(),
        };
        if kind == Kind::Market {
            plan.cells.extend((0..keys).map(|takes| Content::Trade {
                gives: (takes + 1) % keys,
                takes,
            }));
        } else {
            plan.cells.extend((0..keys).map(Content::Key));
            plan.cells.extend((0..keys).map(Content::Drop));
        }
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
            (0, Content::Empty | Content::Trade { .. }) if self.kind == Kind::Market => {
                plan.cells[cell] = match dice.pick(&self.keys) {
                    gives if gives == key => Content::Empty,
                    gives => Content::Trade { gives, takes: key },
                };
            }
            (0, Content::Empty) => plan.cells[cell] = Content::Drop(key),
            (0, Content::Drop(_)) => plan.cells[cell] = Content::Empty,
            (0 | 1, _) => plan.cells.swap(cell, dice.below(self.cells.len())),
            _ => {
                let mut doors = vec![
                    None,
                    Some(Opening::Open),
                    Some(Opening::Locked(key)),
                    Some(Opening::Barred(key)),
                ];
                if self.kind == Kind::River {
                    doors.extend([Some(Opening::Forward), Some(Opening::Backward)]);
                }
                plan.walls[dice.below(self.walls.len())].door = dice.pick(&doors);
            }
        }
        plan
    }

    /// Every plan that has one key, drop, trade, door, lock, bar or arrow less.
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
            if cell.takes().is_some() {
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
            if cell.gives() == Some(key) || cell.takes() == Some(key) {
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

    /// A copy in which every door goes both ways.
    pub(super) fn both_ways(&self) -> Self {
        let mut plan = self.clone();
        for wall in &mut plan.walls {
            if let Some(Opening::Forward | Opening::Backward) = wall.door {
                wall.door = Some(Opening::Open);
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

    /// The level, with any names. This gives `None` if a key lies nowhere.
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
            if cell == Content::Goal {
                builder.set_ending(room, Ending::Win);
            }
            if let Some(key) = cell.gives() {
                builder.place_key(keys[key]?, room);
            }
            if let Some(key) = cell.takes() {
                builder.add_drop(keys[key]?, room);
            }
        }
        for wall in &self.walls {
            let guard = match wall.door {
                None => continue,
                Some(Opening::Open | Opening::Forward | Opening::Backward) => None,
                Some(Opening::Locked(key)) => Some(Guard::Lock(keys[key]?)),
                Some(Opening::Barred(key)) => Some(Guard::Bar(keys[key]?)),
            };
            let path = Pathway {
                from: rooms[wall.from],
                direction: wall.direction,
                to: rooms[wall.to],
                guard,
            };
            if wall.door != Some(Opening::Backward) {
                builder.add_path(path);
            }
            if wall.door != Some(Opening::Forward) {
                builder.add_path(path.reversed());
            }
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
        let rooms_with = |is_wanted: &dyn Fn(Content) -> bool| -> Vec<&str> {
            let named = self.cells.iter().zip(&rooms);
            named
                .filter_map(|(&cell, &room)| is_wanted(cell).then_some(room))
                .collect()
        };
        let mut start_first: Vec<_> = self.cells.iter().zip(&rooms).collect();
        start_first.sort_by_key(|&(&cell, _)| cell != Content::Start);
        let room_list: Vec<&str> = start_first.into_iter().map(|(_, &room)| room).collect();
        let goal = rooms_with(&|cell| cell == Content::Goal).concat();
        let twist = match self.kind {
            Kind::Plain => "",
            Kind::River => " A door with an arrow goes one way.",
            Kind::Market => " Each room that gives a key takes another.",
        };

        let mut text =
            format!("> TITLE > {title}\n> INTRO > Find your way to the {goal}.{twist}\n");
        text += &format!("> PUZZLE\n{}\n\n{goal} > GOAL\n", room_list.join(" "));
        for &key in &self.keys {
            for room in rooms_with(&|cell| cell.gives() == Some(key)) {
                text += &format!("{room} > KEY > {}\n", keys[key]);
            }
            for room in rooms_with(&|cell| cell.takes() == Some(key)) {
                text += &format!("{room} > DROP > {}\n", keys[key]);
            }
        }
        text += "\n";
        for wall in &self.walls {
            let (from, direction, to) = (rooms[wall.from], wall.direction, rooms[wall.to]);
            let path = format!("{from} <> {direction} <> {to}");
            text += &match wall.door {
                None => continue,
                Some(Opening::Open) => format!("{path}\n"),
                Some(Opening::Locked(key)) => format!("{path} > NEEDS > {}\n", keys[key]),
                Some(Opening::Barred(key)) => format!("{path} > UNLESS > {}\n", keys[key]),
                Some(Opening::Forward) => format!("{from} > {direction} > {to}\n"),
                Some(Opening::Backward) => format!("{to} > {} > {from}\n", direction.opposite()),
            };
        }
        text
    }

    fn room_names(&self, dice: &mut Dice) -> Vec<&'static str> {
        let (goals, mut places_to_lose_things) = match self.kind {
            Kind::Plain | Kind::River => (GOALS, PLACES_TO_LOSE_THINGS.to_vec()),
            Kind::Market => (MARKET_GOALS, PLACES_TO_TRADE.to_vec()),
        };
        let mut other_places = OTHER_PLACES.to_vec();
        dice.shuffle(&mut places_to_lose_things);
        dice.shuffle(&mut other_places);
        let name = |(number, cell): (usize, &Content)| match cell {
            Content::Start => dice.pick(STARTS),
            Content::Goal => dice.pick(goals),
            Content::Drop(_) | Content::Trade { .. } => places_to_lose_things[number],
            Content::Empty | Content::Key(_) => other_places[number],
        };
        self.cells.iter().enumerate().map(name).collect()
    }
}
