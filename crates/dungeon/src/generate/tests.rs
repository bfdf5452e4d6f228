use proptest::prelude::*;

use super::*;
use crate::check::{self, NoSolution};
use crate::game::State;
use crate::testing::{read, seeded};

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
        prop_assert_eq!(check::check(level).kept, []);
        prop_assert_eq!((level.rooms().len(), level.key_count(), level.goals().count()), (rooms, keys, 1));
        prop_assert_eq!(level.keys_in(level.start()).iter().count(), 0);
        // A tree has two paths for each room but one, so any more make a loop.
        prop_assert!(rooms < 4 || level.paths().count() > 2 * (rooms - 1));

        let start = State::start(level);
        let end = check::solve(level, start).unwrap().into_iter().try_fold(start, |state, way| state.step(level, way));
        prop_assert_eq!(end.unwrap().keys.iter().count(), keys);
        if keys > 0 {
            let goal = level.name(level.goals().next().unwrap());
            let first_key = text.lines().find(|line| line.contains("> KEY >")).unwrap();
            let moved = read(&text.replace(first_key, &format!("{goal} > KEY > BRASS")));
            let outcome = check::solve(moved.level().unwrap(), start);
            prop_assert!(matches!(outcome, Err(NoSolution::Unwinnable(_))));
        }
    }
}

/// A small level is pinned whole by a transcript. This is FNV-1a of one that uses every name.
#[test]
fn a_seed_names_its_level_for_good() {
    let text = Recipe::new(5000, Some(64), u64::MAX).unwrap().to_string();
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    assert_eq!(hash, 14_220_787_048_137_221_799);
}
