//! Names made short, in such a way that no two become alike.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use term_util::{Glyphs, cut, width};

use crate::level::{KeyId, Level};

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

/// Gives the letter or two that stand for a key where its name would not fit.
pub fn key_tag(level: &Level, key: KeyId) -> String {
    key_tags(level).swap_remove(key.index())
}

/// A tag is the key's initial, or two of its letters if another key has that initial too. It never
/// holds a digit, which could be taken for a room's number.
pub(super) fn key_tags(level: &Level) -> Vec<String> {
    let letters_of = |key| {
        let words = level
            .key_name(key)
            .split(|sign: char| !sign.is_alphabetic());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.join(" ")
    };
    let names: Vec<String> = level.keys().map(letters_of).collect();
    let with_columns = |name: &'_ String| {
        let initial = name.chars().next().map(String::from).unwrap_or_default();
        let sharers = names
            .iter()
            .filter(|other| other.starts_with(&initial) && !other.is_empty());
        width(&initial) * sharers.count().min(2)
    };
    let columns = names.iter().map(with_columns);
    let mut tags = shortened(names.iter().map(String::as_str).zip(columns).collect());

    let alphabet = || ('A'..='Z').map(String::from);
    let pairs = alphabet().flat_map(|first| alphabet().map(move |second| first.clone() + &second));
    let taken: HashSet<String> = tags.iter().cloned().collect();
    let spare = alphabet().chain(pairs).filter(|tag| !taken.contains(tag));
    for (tag, spare) in tags.iter_mut().filter(|tag| tag.is_empty()).zip(spare) {
        *tag = spare;
    }
    tags
}

/// Shortens each name to the columns that come with it. A name is left empty rather than be the
/// same as another.
pub(super) fn shortened(names: Vec<(&str, usize)>) -> Vec<String> {
    let mut sharers: HashMap<&str, usize> = HashMap::new();
    for &(name, columns) in &names {
        *sharers.entry(start_of(name, columns)).or_default() += 1;
    }
    let mut taken = HashSet::new();
    let shorten = |&(name, columns): &(&str, usize)| {
        let start = start_of(name, columns);
        let is_clear = sharers[start] == 1 || start == name;
        let plain = is_clear.then(|| start.to_owned());
        let mut candidates = plain.into_iter().chain(contractions(name, columns));
        let free = candidates.find(|short| taken.insert(short.clone()));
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
fn start_of(name: &str, columns: usize) -> &str {
    let start = cut(name, columns);
    if name[start.len()..].starts_with(is_digit) {
        start.trim_end_matches(is_digit).trim_end()
    } else {
        start.trim_end()
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{read, seeded};

    fn tags_of(names: &[impl AsRef<str>]) -> Vec<String> {
        let lines = names
            .iter()
            .map(|name| format!("A > KEY > {}\n", name.as_ref()));
        let text = format!("A <> E <> B\n{}", lines.collect::<String>());
        key_tags(read(&text).level().unwrap())
    }

    #[test]
    fn a_tag_is_an_initial_where_that_is_enough() {
        let names = ["Coat", "Lamp", "Combination", "Cash Box", "922", "鍵"];
        assert_eq!(tags_of(&names), ["Co", "L", "Cm", "Ca", "A", "鍵"]);
    }

    #[test]
    fn sixty_four_keys_with_like_names_have_different_letters() {
        let names: Vec<String> = (0..64).map(|number| format!("K{number}")).collect();
        let tags = tags_of(&names);
        assert!(tags.concat().chars().all(char::is_alphabetic));
        assert_eq!(tags.iter().collect::<HashSet<_>>().len(), 64);
    }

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
