//! Names made short, in such a way that no two become alike.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use term_util::{Glyphs, cut, width};

pub(super) const WIDEST_NAME: usize = 28;

/// Gives a name as a box shows it. A long one is cut, and ends in the number of its room or key.
pub(super) fn in_box(name: &str, index: usize, glyphs: Glyphs) -> Cow<'_, str> {
    if cut(name, WIDEST_NAME).len() == name.len() {
        return Cow::Borrowed(name);
    }
    let ending = format!("{}{}", glyphs.pick("…", "..."), index + 1);
    let start = cut(name, WIDEST_NAME - width(&ending));
    Cow::Owned(format!("{start}{ending}"))
}

/// Shortens each name to the columns that come with it. A name is left empty rather than be the
/// same as another, whether that is whole or short.
pub(super) fn shortened(names: Vec<(&str, usize)>) -> Vec<String> {
    let mut sharers: HashMap<&str, usize> = HashMap::new();
    for &(name, columns) in &names {
        *sharers.entry(start_of(name, columns)).or_default() += 1;
    }
    let whole: HashSet<&str> = names.iter().map(|&(name, _)| name).collect();
    let mut taken = HashSet::new();
    let shorten = |&(name, columns): &(&str, usize)| {
        let start = start_of(name, columns);
        let is_clear = sharers[start] == 1 || start == name;
        let plain = is_clear.then(|| start.to_owned());
        let mut candidates = plain.into_iter().chain(contractions(name, columns));
        let free = candidates.find(|short| {
            (short == name || !whole.contains(short.as_str())) && taken.insert(short.clone())
        });
        free.unwrap_or_default()
    };
    names.iter().map(shorten).collect()
}

/// Gives the start of `name` joined to its last word, and then to each of its later letters.
fn contractions(name: &str, columns: usize) -> impl Iterator<Item = String> {
    let number = &name[name.trim_end_matches(is_digit).len()..];
    let last_word = match name.rsplit_once([' ', '_', '-']) {
        _ if !number.is_empty() => number,
        Some((_, word)) => cut(word, columns / 2),
        None => "",
    };
    let head = start_of(name, columns.saturating_sub(1));
    let letters = cut(&name[head.len()..], WIDEST_NAME).matches(char::is_alphabetic);
    let endings = [last_word].into_iter().chain(letters);
    endings.filter_map(move |ending| {
        let start = start_of(name, columns.checked_sub(width(ending))?);
        (!start.is_empty() && !ending.is_empty()).then(|| format!("{start}{ending}"))
    })
}

/// A number in a name is kept whole or left out, since `CELL12` must not become `CELL1`.
pub(super) fn start_of(name: &str, columns: usize) -> &str {
    let start = cut(name, columns);
    match name[start.len()..].chars().next() {
        None => start,
        Some('0'..='9') => start
            .trim_end_matches(is_digit)
            .trim_end_matches([' ', '_']),
        Some(_) => start.trim_end_matches([' ', '_']),
    }
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn names_that_start_alike_are_told_apart_by_how_they_go_on() {
        let names = [
            "Roof",
            "Room One",
            "Root Cellar",
            "CELL12",
            "CELL13",
            "Hall",
        ];
        let short = shortened(names.map(|name| (name, 3)).to_vec());
        assert_eq!(short, ["Roo", "RoO", "RoC", "C12", "C13", "Hal"]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn short_names_fit_and_differ(names in prop::collection::vec(("[ab東][ab1 ]{0,5}", 0..6_usize), 1..12)) {
            let short = shortened(names.iter().map(|(name, columns)| (name.trim(), *columns)).collect());
            let mut seen = HashSet::new();
            for (short, (_, columns)) in short.iter().zip(&names) {
                prop_assert!(width(short) <= *columns);
                prop_assert!(short.is_empty() || seen.insert(short));
            }
        }
    }
}
