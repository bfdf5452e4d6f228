//! A check claims all that the naive search shows, and after a search that was cut short no more.

use super::*;

/// Tries every sequence of so many moves.
fn wins_in(sketch: &Sketch, from: &Standing, moves: usize) -> usize {
    if moves == 0 {
        return usize::from(sketch.goals.contains(&from.0));
    }
    let onward = Direction::ALL
        .into_iter()
        .filter_map(|way| step(sketch, from, way));
    onward.map(|next| wins_in(sketch, &next, moves - 1)).sum()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn what_is_proved_is_so(sketch in any_sketches(9), budget in prop_oneof![1..6_usize, Just(1000)]) {
        let level = &sketch.level();
        let Proof { endings, nobody_gets_stuck, is_shortest_win_unique } = check_within(level, budget).proof;

        let found: BTreeSet<_> = endings.fewest_moves.iter().map(|&(room, moves)| (room.index(), moves)).collect();
        let rooms = (0..sketch.exits.len()).filter(|&room| is_over(&sketch, room));
        let all: BTreeSet<_> = rooms.filter_map(|room| Some((room, fewest_moves(&sketch, &[room])?))).collect();
        prop_assert!(found.is_subset(&all) && (found == all || !endings.is_complete));

        let start = walk(&sketch, &[]);
        let is_stuck = |it: &Standing| !is_safe(&sketch, it) && !sketch.deadly.contains(&it.0);
        let is_sound = is_safe(&sketch, &start) && !reachable(&sketch).keys().any(is_stuck);
        let is_unique = shortest_win(&sketch).map(|moves| wins_in(&sketch, &start, moves) == 1);
        if reachable(&sketch).len() <= budget {
            prop_assert!(endings.is_complete);
            prop_assert_eq!((nobody_gets_stuck, is_shortest_win_unique), (is_sound, is_unique));
        } else {
            prop_assert!(is_sound || !nobody_gets_stuck);
            prop_assert!(is_shortest_win_unique.is_none() || is_shortest_win_unique == is_unique);
        }
    }
}
