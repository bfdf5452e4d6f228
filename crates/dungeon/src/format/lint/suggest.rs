//! "Did you mean", in time that grows only with the number of names.

/// Edit distance is quadratic, so a speller may fill in only this many cells of its tables.
const MOST_CELLS: usize = 4_000_000;
/// Even the smallest table takes as long to make as this many cells.
const FEWEST_CELLS: usize = 32;

pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    Speller::new().nearest(typed, names)
}

/// All of one speller's searches share one budget.
pub(super) struct Speller {
    cells_left: usize,
}

impl Speller {
    pub fn new() -> Self {
        Self {
            cells_left: MOST_CELLS,
        }
    }

    /// The first of the names that are the fewest edits from `typed`, if a slip could explain them.
    pub fn nearest<'a>(
        &mut self,
        typed: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        let typed = typed.to_uppercase();
        let length = typed.chars().count();
        let typed_letters = letters(&typed);
        let mut best = None;
        let mut most_edits = edits_in_a_slip(length);
        for name in names {
            // One edit adds at most one kind of letter, and takes away at most one.
            let name_letters = letters(name);
            let gained = (name_letters & !typed_letters).count_ones();
            let lost = (typed_letters & !name_letters).count_ones();
            if gained.max(lost) as usize > most_edits {
                continue;
            }
            let name_length = name.chars().count();
            if name_length.abs_diff(length) > most_edits {
                continue;
            }
            let cells = length.saturating_mul(name_length).max(FEWEST_CELLS);
            if cells > self.cells_left {
                break;
            }
            self.cells_left -= cells;
            let edits = strsim::osa_distance(&typed, &name.to_uppercase());
            if edits == 0 {
                return Some(name);
            }
            if edits <= most_edits && edits < length {
                best = Some(name);
                most_edits = edits - 1;
            }
        }
        best
    }
}

fn edits_in_a_slip(length: usize) -> usize {
    match length {
        0..=4 => 1,
        5 => 2,
        _ => length / 3,
    }
}

/// Gives a bit for each kind of ASCII character, in either case.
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
