//! The search against a naive one, which knows a level only as a [`Sketch`].

mod obstacles;
mod proofs;

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use proptest::prelude::*;

use self::obstacles::assert_is_true;
use super::*;
use crate::level::{Condition, Passage};
use crate::testing::{Sketch, puzzle_sketches, seeded, story_sketches};

/// A room, and the keys held.
type Standing = (usize, BTreeSet<usize>);

fn enter(sketch: &Sketch, room: usize, mut keys: BTreeSet<usize>) -> Standing {
    keys.retain(|&key| !sketch.drops.contains(&(room, key)));
    keys.extend((0..sketch.keys.len()).filter(|&key| sketch.keys[key] == room));
    (room, keys)
}

fn is_over(sketch: &Sketch, room: usize) -> bool {
    sketch.goals.contains(&room) || sketch.deadly.contains(&room)
}

fn step(sketch: &Sketch, (room, keys): &Standing, direction: Direction) -> Option<Standing> {
    let (to, lock) = sketch.exits[*room][direction.index()]?;
    let is_bar = sketch.is_bar(*room, direction);
    let may_pass = !is_over(sketch, *room) && lock.is_none_or(|key| keys.contains(&key) != is_bar);
    may_pass.then(|| enter(sketch, to, keys.clone()))
}

fn walk(sketch: &Sketch, moves: &[Direction]) -> Standing {
    moves
        .iter()
        .fold(enter(sketch, 0, [].into()), |standing, &direction| {
            step(sketch, &standing, direction).unwrap()
        })
}

fn distances(sketch: &Sketch, from: Standing) -> BTreeMap<Standing, usize> {
    let mut found = BTreeMap::new();
    let mut pending = VecDeque::from([(from, 0)]);
    while let Some((standing, distance)) = pending.pop_front() {
        found.entry(standing).or_insert_with_key(|standing| {
            let next = Direction::ALL
                .into_iter()
                .filter_map(|direction| step(sketch, standing, direction));
            pending.extend(next.map(|next| (next, distance + 1)));
            distance
        });
    }
    found
}

fn reachable(sketch: &Sketch) -> BTreeMap<Standing, usize> {
    distances(sketch, walk(sketch, &[]))
}

fn fewest_moves(sketch: &Sketch, targets: &[usize]) -> Option<usize> {
    reachable(sketch)
        .into_iter()
        .filter(|((room, _), _)| targets.contains(room))
        .map(|(_, distance)| distance)
        .min()
}

fn shortest_win(sketch: &Sketch) -> Option<usize> {
    fewest_moves(sketch, &sketch.goals)
}

fn unlocked(sketch: &Sketch) -> Sketch {
    let mut sketch = sketch.clone();
    for (_, key) in sketch.exits.iter_mut().flatten().flatten() {
        *key = None;
    }
    sketch
}

fn endless(sketch: &Sketch) -> Sketch {
    let mut sketch = sketch.clone();
    sketch.deadly.clear();
    sketch.goals.clear();
    sketch
}

fn is_safe(sketch: &Sketch, standing: &Standing) -> bool {
    let targets = if sketch.goals.is_empty() {
        &[0][..]
    } else {
        &sketch.goals
    };
    distances(sketch, standing.clone())
        .keys()
        .any(|(room, _)| targets.contains(room))
}

/// Each path that is a point of no return, with the fewest moves that end in it.
fn traps(sketch: &Sketch) -> BTreeMap<(usize, usize), usize> {
    let mut traps = BTreeMap::new();
    for (standing, distance) in reachable(sketch) {
        for direction in Direction::ALL
            .into_iter()
            .filter(|_| is_safe(sketch, &standing))
        {
            if step(sketch, &standing, direction)
                .is_some_and(|next| !is_safe(sketch, &next) && !sketch.deadly.contains(&next.0))
            {
                let fewest = traps
                    .entry((standing.0, direction.index()))
                    .or_insert(usize::MAX);
                *fewest = (distance + 1).min(*fewest);
            }
        }
    }
    traps
}

/// Asserts all that the words of a trap say about keys. `moves` lead into the trap.
fn assert_is_the_trouble(trouble: KeyTrouble, sketch: &Sketch, moves: &[Direction]) {
    let (&last, earlier) = moves.split_last().unwrap();
    let (before, stuck) = (walk(sketch, earlier), walk(sketch, moves));
    let beyond = distances(sketch, stuck.clone());
    let (KeyTrouble::Undone(door) | KeyTrouble::LeftBehind { door, .. }) = trouble;
    let has_key = |standing: &Standing| standing.1.contains(&door.condition.key().index());
    let mut at_door = beyond.keys().filter(|it| it.0 == door.path.from.index());
    assert!(at_door.any(|it| step(sketch, it, door.path.direction).is_none()));
    match trouble {
        KeyTrouble::Undone(_) => assert_eq!(
            (has_key(&before), has_key(&stuck)),
            (!door.is_bar(), door.is_bar())
        ),
        KeyTrouble::LeftBehind {
            room,
            is_always_needed,
            ..
        } => {
            assert_eq!(sketch.keys[door.condition.key().index()], room.index());
            assert!(!door.is_bar() && !beyond.keys().any(has_key));
            let at_step = reachable(sketch).into_keys().filter(|it| it.0 == before.0);
            let mut safe: Vec<_> = at_step.filter_map(|it| step(sketch, &it, last)).collect();
            safe.retain(|it| is_safe(sketch, it));
            assert!(safe.iter().any(has_key));
            assert_eq!(safe.iter().all(has_key), is_always_needed);
        }
    }
}

fn unreachable(sketch: &Sketch) -> BTreeSet<usize> {
    let reached = reachable(sketch);
    (0..sketch.exits.len())
        .filter(|room| !reached.keys().any(|standing| standing.0 == *room))
        .collect()
}

fn called_unreachable(findings: &[CheckFinding]) -> BTreeSet<usize> {
    let rooms = findings.iter().flat_map(|finding| match finding {
        CheckFinding::Unreachable { rooms, .. } => &rooms[..],
        _ => &[],
    });
    rooms.map(|room| room.index()).collect()
}

/// A text of every kind wherever one can stand. Passages `2k` and `2k + 1` of a room's text are
/// those with and without key `k`.
fn texts(level: &Level, room: RoomId) -> Vec<(Subject, usize, Option<Condition>)> {
    let mut subjects = Vec::new();
    subjects.extend(
        level
            .keys_in(room)
            .iter()
            .map(|key| Subject::Key(room, key)),
    );
    subjects.extend(
        level
            .drops_in(room)
            .iter()
            .map(|key| Subject::Drop(room, key)),
    );
    for path in level.paths_from(room) {
        subjects.push(Subject::Path(room, path.direction));
        if path.guard.is_some() && path.secret().is_none() {
            subjects.push(Subject::Guard(room, path.direction));
        }
    }
    let conditions = level
        .keys()
        .flat_map(|key| [Condition::With(key), Condition::Without(key)]);
    let passages = conditions
        .enumerate()
        .map(|(number, condition)| (Subject::Room(room), number, Some(condition)));
    let others = subjects.into_iter().map(|subject| (subject, 0, None));
    passages.chain(others).collect()
}

/// Every one of those texts that line mode prints on some walk.
fn shown_texts(sketch: &Sketch, level: &Level) -> HashSet<(Subject, usize)> {
    let rooms: Vec<RoomId> = level.rooms().collect();
    let mut shown = HashSet::new();
    let mut arrivals = vec![(BTreeSet::new(), walk(sketch, &[]))];
    for standing in reachable(sketch).into_keys() {
        if is_over(sketch, standing.0) {
            continue;
        }
        // A command that is not understood draws the room again.
        arrivals.push((standing.1.clone(), standing.clone()));
        for way in Direction::ALL {
            let next = step(sketch, &standing, way);
            shown.insert(match next {
                Some(_) => (Subject::Path(rooms[standing.0], way), 0),
                None => (Subject::Guard(rooms[standing.0], way), 0),
            });
            arrivals.extend(next.map(|next| (standing.1.clone(), next)));
        }
    }
    for (before, (room, after)) in arrivals {
        for key in level.keys() {
            let had = before.contains(&key.index());
            let passage = 2 * key.index() + usize::from(!had);
            shown.insert((Subject::Room(rooms[room]), passage));
            shown.extend(match (had, after.contains(&key.index())) {
                (true, false) => Some((Subject::Drop(rooms[room], key), 0)),
                (false, true) => Some((Subject::Key(rooms[room], key), 0)),
                _ => None,
            });
        }
    }
    shown
}

/// Half of these have keys that can hurt.
fn any_sketches(most_rooms: usize) -> impl Strategy<Value = Sketch> {
    prop_oneof![story_sketches(most_rooms), puzzle_sketches(most_rooms)]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_solution_wins_and_none_is_shorter(sketch in any_sketches(9)) {
        let level = &sketch.level();
        match solve(level, State::start(level)) {
            Ok(moves) => {
                prop_assert!(sketch.goals.contains(&walk(&sketch, &moves).0));
                prop_assert_eq!(Some(moves.len()), shortest_win(&sketch));
            }
            Err(NoSolution::NoGoal) => prop_assert!(sketch.goals.is_empty()),
            Err(NoSolution::Unwinnable(obstacle)) => assert_is_true(&obstacle, &sketch, &sketch.goals),
            Err(NoSolution::Undecided) => prop_assert!(false, "undecided"),
        }
    }

    #[test]
    fn every_room_has_a_shortest_way_or_a_true_obstacle(sketch in puzzle_sketches(7)) {
        let level = &sketch.level();
        let mut ending_rooms = Vec::new();
        for room in level.rooms() {
            match way_to_any(level, State::start(level), |other| other == room) {
                Ok(moves) => {
                    prop_assert_eq!(walk(&sketch, &moves).0, room.index());
                    prop_assert_eq!(Some(moves.len()), fewest_moves(&sketch, &[room.index()]));
                    if is_over(&sketch, room.index()) {
                        ending_rooms.push((room, moves.len()));
                    }
                }
                Err(NoSolution::Unwinnable(obstacle)) => {
                    assert_is_true(&obstacle, &sketch, &[room.index()]);
                    if let Cause::Shut(door, _) = obstacle.cause {
                        prop_assert!(!unreachable(&sketch).contains(&door.path.from.index()));
                    }
                }
                Err(other) => prop_assert!(false, "{other:?}"),
            }
        }
        let mut endings = endings(level);
        prop_assert!(endings.is_complete && endings.fewest_moves.is_sorted_by_key(|ending| ending.1));
        endings.fewest_moves.sort_by_key(|ending| ending.0.index());
        prop_assert_eq!(endings.fewest_moves, ending_rooms);
    }

    #[test]
    fn the_unseen_texts_are_exactly_those_that_no_walk_shows(sketch in any_sketches(4)) {
        let bare = sketch.level();
        let mut builder = sketch.builder();
        let shown = shown_texts(&sketch, &bare);
        let out_of_reach = unreachable(&sketch);
        let mut unseen = HashSet::new();
        for room in bare.rooms() {
            for (subject, passage, condition) in texts(&bare, room) {
                builder.add_text(subject, Passage { words: format!("{subject:?}"), condition });
                if !out_of_reach.contains(&room.index()) && !shown.contains(&(subject, passage)) {
                    unseen.insert((subject, passage));
                }
            }
        }
        for finding in check(&builder.build().unwrap()).findings.kept {
            if let CheckFinding::UnseenText { subject, passage, .. } = finding {
                prop_assert!(unseen.remove(&(subject, passage)));
            }
        }
        prop_assert_eq!(unseen, HashSet::new());
    }

    #[test]
    fn the_findings_are_exactly_those_of_the_naive_search(sketch in any_sketches(9)) {
        let findings = check(&sketch.level()).findings.kept;
        prop_assert_eq!(called_unreachable(&findings), unreachable(&sketch));
        prop_assert_eq!(
            findings.iter().any(|finding| matches!(finding, CheckFinding::Unwinnable(_))),
            !sketch.goals.is_empty() && shortest_win(&sketch).is_none()
        );
        let mut found = BTreeMap::new();
        for finding in &findings {
            if let CheckFinding::Trap { loss, path, key_trouble, moves, .. } = finding {
                if let Some(trouble) = key_trouble {
                    assert_is_the_trouble(*trouble, &sketch, moves);
                }
                prop_assert!(!is_safe(&sketch, &walk(&sketch, moves)));
                prop_assert_eq!(*loss == Loss::TheWayBack, sketch.goals.is_empty());
                prop_assert_eq!(found.insert((path.from.index(), path.direction.index()), moves.len()), None);
            }
        }
        prop_assert_eq!(found, traps(&sketch));
    }

    #[test]
    fn the_notes_are_exactly_the_bent_paths_and_the_unused_keys(sketch in any_sketches(5)) {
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
        for finding in check(&sketch.level()).findings.kept {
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
    fn a_search_that_runs_out_never_guesses(sketch in any_sketches(9), budget in 1..6_usize) {
        let level = &sketch.level();
        match shortest_way(level, State::start(level), |room| level.is_goal(room), budget) {
            Ok(moves) => prop_assert_eq!(Some(moves.len()), shortest_win(&sketch)),
            Err(NoSolution::Unwinnable(obstacle)) => assert_is_true(&obstacle, &sketch, &sketch.goals),
            Err(_) => {}
        }
        let findings = check_within(level, budget).findings.kept;
        prop_assert!(called_unreachable(&findings).is_subset(&unreachable(&sketch)));
        if !findings.iter().any(|finding| matches!(finding, CheckFinding::Undecided { .. } | CheckFinding::Unwinnable(_))) {
            prop_assert_eq!(findings, check(level).findings.kept);
        }
    }
}
