//! Names for generated rooms and keys. Changing a list changes what every seed gives.

use super::dice::Dice;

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

/// Once every pair of words is used, they come round again with a number.
pub(super) fn rooms(count: usize, dice: &mut Dice) -> Vec<String> {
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

pub(super) fn key(number: usize) -> String {
    format!(
        "{}{}",
        SHAPES[number / MATERIALS.len()],
        MATERIALS[number % MATERIALS.len()]
    )
}
