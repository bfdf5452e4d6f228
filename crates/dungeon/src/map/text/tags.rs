//! The letter or few that stand for a key where its name would not fit.

use std::collections::{HashMap, HashSet};

use term_util::width;

use super::names::{is_digit, start_of};
use crate::level::{KeyId, Level};

/// With wider tags, a room and its labels might not fit the narrowest map.
const WIDEST_TAG: usize = 3;

pub fn key_tag(level: &Level, key: KeyId) -> String {
    key_tags(level).swap_remove(key.index())
}

/// Each key takes its first abbreviation that could not stand for another key, in any letter case.
/// One that has none takes two letters that nothing else claims.
pub(super) fn key_tags(level: &Level) -> Vec<String> {
    let names: Vec<&str> = level.keys().map(|key| level.key_name(key)).collect();
    let choices: Vec<Vec<String>> = names.iter().map(|name| abbreviations(name)).collect();
    let mut claims: HashMap<String, usize> = HashMap::new();
    for choices in &choices {
        for choice in HashSet::<_>::from_iter(choices.iter().map(|choice| choice.to_uppercase())) {
            *claims.entry(choice).or_default() += 1;
        }
    }
    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |next| format!("{first}{next}")));
    let mut spare = pairs.filter(|pair| !claims.contains_key(pair));
    let tag = |(name, choices): (&str, Vec<String>)| {
        let is_clear = |choice: &String| choice == name || claims[&choice.to_uppercase()] == 1;
        let chosen = choices.into_iter().find(is_clear);
        chosen.or_else(|| spare.next()).unwrap_or_default()
    };
    names.iter().copied().zip(choices).map(tag).collect()
}

/// Gives the ways in which a person might shorten a name, the likeliest first.
fn abbreviations(name: &str) -> Vec<String> {
    let words = name.split(|sign: char| !sign.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let whole = words.concat();
    let initial = |word: &str| word.chars().take(1).collect::<String>();
    let number = &whole[whole.trim_end_matches(is_digit).len()..];
    let first = initial(&whole);
    let ending = match words[..] {
        _ if !number.is_empty() => number.to_owned(),
        [_, .., last] => initial(last),
        _ => String::new(),
    };
    let last_letter = whole.chars().next_back().filter(|_| number.is_empty());

    // A short name, or a number, is its own tag.
    let is_short = width(&whole) <= 2 || number == whole;
    let mut choices = Vec::from_iter(is_short.then(|| whole.clone()));
    choices.extend([first.clone(), first.clone() + &ending, number.to_owned()]);
    choices.extend([2, 3].map(|columns| start_of(&whole, columns).to_owned()));
    choices.extend(last_letter.map(|last| format!("{first}{last}")));
    // A wide character is a word in itself.
    let characters = whole.chars().take(8).map(String::from);
    choices.extend(characters.filter(|character| width(character) > 1));
    choices.retain(|choice| (1..=WIDEST_TAG).contains(&width(choice)));
    choices
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{read, seeded};

    fn tags_of(names: &[&str]) -> Vec<String> {
        let lines: String = names
            .iter()
            .map(|name| format!("A > KEY > {name}\n"))
            .collect();
        key_tags(read(&format!("A <> E <> B\n{lines}")).level().unwrap())
    }

    #[test]
    fn a_tag_is_what_a_person_would_pick() {
        for (names, tags) in [
            ("Lamp,Coat,Combination,Cash Box,922", "L,Coa,Com,CB,922"),
            ("K2,K,Axe,A", "K2,K,Ax,A"),
            ("Key 1,Key 2,Key 12,Key 100,Key", "K1,K2,K12,100,Key"),
            ("Key of Fire,Key of Ice,Red Key,Rusty Key", "KF,KI,Re,Ru"),
            ("Coin,Coins,金の鍵,金の箱,?", "Cn,Cs,鍵,箱,AA"),
        ] {
            assert_eq!(tags_of(&Vec::from_iter(names.split(','))).join(","), tags);
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_tag_is_no_other_keys_tag_or_name(names in prop::collection::btree_set("[AB東1]([AB1 -]{0,3}[AB12東])?", 1..=64)) {
            let names = Vec::from_iter(names.iter().map(String::as_str).filter(|name| !name.contains("  ")));
            let tags = tags_of(&names);
            for (index, tag) in tags.iter().enumerate() {
                prop_assert!((1..=WIDEST_TAG).contains(&width(tag)) && !tags[..index].contains(tag));
                prop_assert!(tag == names[index] || !names.contains(&tag.as_str()));
            }
        }
    }
}
