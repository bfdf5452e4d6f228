//! The search against a naive one, which knows a level only as a [`Sketch`].

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::testing::{Sketch, read, seeded, story_sketches};

/// A room, and the keys held.
type Place = (usize, BTreeSet<usize>);

fn enter(sketch: &Sketch, room: usize, mut keys: BTreeSet<usize>) -> Place {
    keys.extend((0..sketch.keys.len()).filter(|&key| sketch.keys[key] == room));
    (room, keys)
}

fn step(sketch: &Sketch, (room, keys): &Place, direction: Direction) -> Option<Place> {
    let (to, lock) = sketch.exits[*room][direction.index()]?;
    let is_over = sketch.goals.contains(room) || sketch.deadly.contains(room);
    let may_pass = !is_over && lock.is_none_or(|key| keys.contains(&key));
    may_pass.then(|| enter(sketch, to, keys.clone()))
}

fn walk(sketch: &Sketch, moves: &[Direction]) -> Place {
    moves
        .iter()
        .fold(enter(sketch, 0, [].into()), |place, &direction| {
            step(sketch, &place, direction).unwrap()
        })
}

fn distances(sketch: &Sketch, from: Place) -> BTreeMap<Place, usize> {
    let mut found = BTreeMap::new();
    let mut pending = VecDeque::from([(from, 0)]);
    while let Some((place, distance)) = pending.pop_front() {
        found.entry(place).or_insert_with_key(|place| {
            let next = Direction::ALL
                .into_iter()
                .filter_map(|direction| step(sketch, place, direction));
            pending.extend(next.map(|next| (next, distance + 1)));
            distance
        });
    }
    found
}

fn shortest_win(sketch: &Sketch) -> Option<usize> {
    let all = distances(sketch, walk(sketch, &[]));
    all.into_iter()
        .filter(|((room, _), _)| sketch.goals.contains(room))
        .map(|(_, distance)| distance)
        .min()
}

fn unlocked(sketch: &Sketch) -> Sketch {
    let mut sketch = sketch.clone();
    for (_, key) in sketch.exits.iter_mut().flatten().flatten() {
        *key = None;
    }
    sketch
}

fn harmless(sketch: &Sketch) -> Sketch {
    let mut sketch = sketch.clone();
    sketch.deadly.clear();
    sketch
}

fn is_safe(sketch: &Sketch, place: &Place) -> bool {
    let targets = if sketch.goals.is_empty() {
        &[0][..]
    } else {
        &sketch.goals
    };
    distances(sketch, place.clone())
        .keys()
        .any(|(room, _)| targets.contains(room))
}

/// Each path that is a point of no return, with the fewest moves that end in it.
fn traps(sketch: &Sketch) -> BTreeMap<(usize, usize), usize> {
    let mut traps = BTreeMap::new();
    for (place, distance) in distances(sketch, walk(sketch, &[])) {
        for direction in Direction::ALL
            .into_iter()
            .filter(|_| is_safe(sketch, &place))
        {
            if step(sketch, &place, direction)
                .is_some_and(|next| !is_safe(sketch, &next) && !sketch.deadly.contains(&next.0))
            {
                let fewest = traps
                    .entry((place.0, direction.index()))
                    .or_insert(usize::MAX);
                *fewest = (distance + 1).min(*fewest);
            }
        }
    }
    traps
}

fn unreachable(sketch: &Sketch) -> BTreeSet<usize> {
    let reached = distances(sketch, walk(sketch, &[]));
    (0..sketch.exits.len())
        .filter(|room| !reached.keys().any(|place| place.0 == *room))
        .collect()
}

fn called_unreachable(findings: &[CheckFinding]) -> BTreeSet<usize> {
    let rooms = findings.iter().flat_map(|finding| match finding {
        CheckFinding::Unreachable { rooms, .. } => &rooms[..],
        _ => &[],
    });
    rooms.map(|room| room.index()).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_solution_wins_and_none_is_shorter(sketch in story_sketches(9)) {
        let parsed = read(&sketch.text());
        let level = parsed.level().unwrap();
        match solve(level, State::start(level)) {
            Ok(moves) => {
                prop_assert!(sketch.goals.contains(&walk(&sketch, &moves).0));
                prop_assert_eq!(Some(moves.len()), shortest_win(&sketch));
            }
            Err(NoSolution::NoGoal) => prop_assert!(sketch.goals.is_empty()),
            Err(NoSolution::Unwinnable(obstacle)) => {
                prop_assert_eq!(shortest_win(&sketch), None);
                prop_assert_eq!(matches!(obstacle, Obstacle::Gap { .. }), shortest_win(&harmless(&unlocked(&sketch))).is_none());
                prop_assert_eq!(matches!(obstacle, Obstacle::Door { .. }), shortest_win(&unlocked(&sketch)).is_some());
                if let Obstacle::Door { door, key, .. } = obstacle {
                    let at_door = |place: &&Place| place.0 == door.from.index();
                    let reached = distances(&sketch, walk(&sketch, &[]));
                    let holds: Vec<bool> = reached.keys().filter(at_door).map(|place| place.1.contains(&key.index())).collect();
                    prop_assert!(!holds.is_empty() && !holds.contains(&true));
                }
            }
            Err(NoSolution::Undecided) => prop_assert!(false, "undecided"),
        }
    }

    #[test]
    fn the_findings_are_exactly_those_of_the_naive_search(sketch in story_sketches(9)) {
        let findings = check(read(&sketch.text()).level().unwrap()).kept;
        prop_assert_eq!(called_unreachable(&findings), unreachable(&sketch));
        prop_assert_eq!(
            findings.iter().any(|finding| matches!(finding, CheckFinding::Unwinnable(_))),
            !sketch.goals.is_empty() && shortest_win(&sketch).is_none()
        );
        let mut found = BTreeMap::new();
        for finding in &findings {
            if let CheckFinding::Trap { loss, path, moves, .. } = finding {
                prop_assert!(!is_safe(&sketch, &walk(&sketch, moves)));
                prop_assert_eq!(*loss == Loss::TheWayBack, sketch.goals.is_empty());
                prop_assert_eq!(found.insert((path.from.index(), path.direction.index()), moves.len()), None);
            }
        }
        prop_assert_eq!(found, traps(&sketch));
    }

    #[test]
    fn the_notes_are_exactly_the_bent_paths_and_the_unused_keys(sketch in story_sketches(5)) {
        let leads = |from: usize, way: Direction| sketch.exits[from][way.index()].map(|exit| exit.0);
        let mut bent = BTreeSet::new();
        let mut unused: BTreeSet<usize> = (0..sketch.keys.len()).collect();
        for (from, way, to, key) in sketch.paths() {
            let returns = |way| leads(to, way) == Some(from);
            if from != to && Direction::ALL.into_iter().any(returns) && !returns(way.opposite()) {
                bent.insert((from, way.index()));
            }
            unused.retain(|&other| key != Some(other));
        }
        let exit = |path: Pathway| (path.from.index(), path.direction.index());
        let mut unreported = bent.clone();
        for finding in check(read(&sketch.text()).level().unwrap()).kept {
            match finding {
                CheckFinding::BentReturn { path, back } => {
                    prop_assert!(bent.contains(&exit(path)));
                    unreported.retain(|&other| other != exit(path) && other != exit(back));
                }
                CheckFinding::UnusedKey(key) => prop_assert!(unused.remove(&key.index())),
                _ => {}
            }
        }
        prop_assert!(unreported.is_empty() && unused.is_empty());
    }

    #[test]
    fn a_search_that_runs_out_never_guesses(sketch in story_sketches(9), budget in 1..6_usize) {
        let parsed = read(&sketch.text());
        let level = parsed.level().unwrap();
        match solve_within(level, State::start(level), budget) {
            Ok(moves) => prop_assert_eq!(Some(moves.len()), shortest_win(&sketch)),
            Err(NoSolution::Unwinnable(_)) => prop_assert_eq!(shortest_win(&sketch), None),
            Err(_) => {}
        }
        let findings = check_within(level, budget).kept;
        prop_assert!(called_unreachable(&findings).is_subset(&unreachable(&sketch)));
        if !findings.iter().any(|finding| matches!(finding, CheckFinding::Undecided { .. } | CheckFinding::Unwinnable(_))) {
            prop_assert_eq!(findings, check(level).kept);
        }
    }
}
