//! Makes levels that are winnable and free of dead ends by construction.

use std::fmt;

use super::Dice;
use super::maze::Maze;
use crate::level::{Direction, MOST_KEYS};

const MOODS: &str = "AMBER ASHEN BARE BROKEN COLD CROOKED DAMP DARK DEEP DUSTY ECHOING EMPTY FADED \
    FLOODED FROZEN GILDED GREEN HIDDEN HIGH HOLLOW LONG LOST LOW MARBLE MISTY MOSSY NARROW OLD \
    PAINTED QUIET ROUND RUINED SALT SILENT SMOKY STEEP SUNKEN TILED WARM WINDY";
const PLACES: &str = "ALCOVE ARCADE ARMOURY ATTIC BAKERY BARRACKS BRIDGE CAVERN CELL CELLAR CHAPEL \
    CISTERN CLOISTER COURT CRYPT FORGE GALLERY GARDEN GROTTO HALL KENNEL KITCHEN LANDING LARDER \
    LIBRARY LOFT MILL PANTRY PASSAGE QUARRY SHRINE STABLE STAIR STUDY TOMB TOWER TUNNEL VAULT \
    WELL WORKSHOP";
const MATERIALS: [&str; 8] = [
    "BRASS", "IRON", "SILVER", "COPPER", "BONE", "GLASS", "JADE", "GOLD",
];
const SHAPES: [&str; 8] = [
    "", "BENT_", "TINY_", "HEAVY_", "WORN_", "THIN_", "CARVED_", "ROYAL_",
];

/// What to generate. Its `Display` is the level's text.
pub struct Recipe {
    rooms: usize,
    keys: usize,
    seed: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("a generated level has 2 to 100,000 rooms, not {0}")]
    Rooms(usize),
    #[error("too many keys: {rooms} rooms have space for {most} at most")]
    Keys { rooms: usize, most: usize },
}

impl Recipe {
    pub fn new(rooms: usize, keys: Option<usize>, seed: u64) -> Result<Self, RecipeError> {
        if !(2..=100_000).contains(&rooms) {
            return Err(RecipeError::Rooms(rooms));
        }
        // Each key has a room to itself, which is neither the start nor the goal.
        let most = MOST_KEYS.min(rooms - 2);
        match keys.unwrap_or((rooms / 6).min(3)) {
            keys if keys > most => Err(RecipeError::Keys { rooms, most }),
            keys => Ok(Self { rooms, keys, seed }),
        }
    }
}

/// A seed gives the same bytes in every release, so the order and spacing may never change.
impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rooms, keys, seed } = *self;
        let mut dice = Dice::new(seed);
        let maze = Maze::new(rooms, keys, &mut dice);
        let names = room_names(rooms, &mut dice);
        let list: Vec<&str> = maze
            .rooms_in_order
            .iter()
            .map(|&room| &*names[room])
            .collect();

        writeln!(
            out,
            "// dungeon --generate {rooms} --keys {keys} --seed {seed}"
        )?;
        writeln!(out, "{}\n", list.join(" "))?;
        for (zone, end) in maze.far_ends().into_iter().enumerate() {
            if zone < keys {
                writeln!(out, "{} > KEY > {}", names[end], key_name(zone))?;
            } else {
                writeln!(out, "{} > GOAL\n", names[end])?;
            }
        }
        for &room in &maze.rooms_in_order {
            for (direction, next) in Direction::ALL.into_iter().zip(maze.exits[room]) {
                let Some(next) = next else { continue };
                write!(out, "{} > {direction} > {}", names[room], names[next])?;
                if maze.zones[next] > maze.zones[room] {
                    write!(out, " > NEEDS > {}", key_name(maze.zones[next] - 1))?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}

/// Once every pair of words is used, they come round again with a number.
fn room_names(count: usize, dice: &mut Dice) -> Vec<String> {
    let mut pairs: Vec<(&str, &str)> = MOODS
        .split_whitespace()
        .flat_map(|mood| PLACES.split_whitespace().map(move |place| (mood, place)))
        .collect();
    dice.shuffle(&mut pairs);
    let name = |number: usize| match (pairs[number % pairs.len()], number / pairs.len()) {
        ((mood, place), 0) => format!("{mood}_{place}"),
        ((mood, place), round) => format!("{mood}_{place}_{}", round + 1),
    };
    (0..count).map(name).collect()
}

fn key_name(number: usize) -> String {
    format!(
        "{}{}",
        SHAPES[number / MATERIALS.len()],
        MATERIALS[number % MATERIALS.len()]
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::check::{self, NoSolution};
    use crate::game::State;
    use crate::testing::{checksum, read, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_generated_level_is_flawless_and_needs_every_key(
            rooms in prop_oneof![2..10_usize, 2..150_usize],
            keys in any::<prop::sample::Index>(),
            seed: u64,
        ) {
            let keys = keys.index(MOST_KEYS.min(rooms - 2) + 1);
            let text = Recipe::new(rooms, Some(keys), seed).unwrap().to_string();
            let parsed = read(&text);
            let level = parsed.level().unwrap();
            prop_assert!(parsed.findings.kept.is_empty());
            prop_assert_eq!(check::check(level).findings.kept, []);
            let goals = Vec::from_iter(level.rooms().filter(|&room| level.is_goal(room)));
            prop_assert_eq!((level.rooms().len(), level.key_count(), goals.len()), (rooms, keys, 1));
            prop_assert_eq!(level.keys_in(level.start()).iter().count(), 0);
            // A tree has two paths for each room but one, so any more make a loop.
            prop_assert!(rooms < 4 || level.paths().count() > 2 * (rooms - 1));

            let start = State::start(level);
            let end = check::solve(level, start).unwrap().into_iter().try_fold(start, |state, way| state.step(level, way));
            prop_assert_eq!(end.unwrap().keys.iter().count(), keys);
            if keys > 0 {
                let goal = level.name(goals[0]);
                let first_key = text.lines().find(|line| line.contains("> KEY >")).unwrap();
                let moved = read(&text.replace(first_key, &format!("{goal} > KEY > BRASS")));
                let outcome = check::solve(moved.level().unwrap(), start);
                prop_assert!(matches!(outcome, Err(NoSolution::Unwinnable(_))));
            }
        }
    }

    /// A small level is pinned whole by a transcript. This one uses every name.
    #[test]
    fn a_seed_names_its_level_for_good() {
        let text = Recipe::new(5000, Some(64), u64::MAX).unwrap().to_string();
        assert_eq!(checksum(&text), 14_220_787_048_137_221_799);
    }
}
