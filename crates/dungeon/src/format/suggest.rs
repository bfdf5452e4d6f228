//! "Did you mean", in time that grows only with the number of names.

/// Edit distance is quadratic, so one search may fill in this many cells of its tables.
const MOST_CELLS: usize = 4_000_000;

/// The first of the names that are the fewest edits from `typed`, if a slip could explain those.
pub(super) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_uppercase();
    let length = typed.chars().count();
    let typed_letters = letters(&typed);
    let (mut best, mut most_edits) = (None, (length / 3).max(1) + usize::from(length == 5));
    let mut cells_left = MOST_CELLS;
    for name in names {
        // One edit adds at most one kind of letter and takes away at most one.
        let name_letters = letters(name);
        let (gained, lost) = (name_letters & !typed_letters, typed_letters & !name_letters);
        if gained.count_ones().max(lost.count_ones()) as usize > most_edits {
            continue;
        }
        let name_length = name.chars().count();
        if name_length.abs_diff(length) > most_edits {
            continue;
        }
        let Some(left) = cells_left.checked_sub(length.saturating_mul(name_length).max(32)) else {
            break;
        };
        cells_left = left;
        let edits = strsim::osa_distance(&typed, &name.to_uppercase());
        if edits <= most_edits && edits < length {
            best = Some(name);
            let Some(fewer) = edits.checked_sub(1) else {
                break;
            };
            most_edits = fewer;
        }
    }
    best
}

/// A bit for each kind of ASCII character, in either case.
fn letters(name: &str) -> u128 {
    name.bytes()
        .filter(u8::is_ascii)
        .fold(0, |seen, byte| seen | 1 << byte.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn slips_are_matched_and_strangers_are_not() {
        let rooms = || ["START", "TOWER", "FOYER", "Küche", "B"].into_iter();
        assert_eq!(nearest("FOYRE", rooms()), Some("FOYER"));
        assert_eq!(nearest("foyr", rooms()), Some("FOYER"));
        assert_eq!(nearest("KUCHE", rooms()), Some("Küche"));
        assert_eq!(nearest("BALCONY", rooms()), None);
        assert_eq!(nearest("A", rooms()), None);
    }

    #[test]
    fn the_last_of_many_names_is_found() {
        let rooms: Vec<String> = (0..100_000).map(|number| format!("ROOM{number}")).collect();
        assert_eq!(
            nearest("ROM99999", rooms.iter().map(String::as_str)),
            Some("ROOM99999")
        );
    }
}
