//! What is said of an obstacle is true, and each of its remedies lets a walk get further.

use super::*;

/// Every move of every walk, as the standings before and after it.
fn moves(sketch: &Sketch) -> Vec<(Standing, Direction, Standing)> {
    let mut moves = Vec::new();
    for before in reachable(sketch).into_keys() {
        for way in Direction::ALL {
            moves.extend(step(sketch, &before, way).map(|after| (before.clone(), way, after)));
        }
    }
    moves
}

fn key_of(door: Door) -> usize {
    door.condition.key().index()
}

fn is_fit(door: Door, (_, keys): &Standing) -> bool {
    keys.contains(&key_of(door)) != door.is_bar()
}

fn has_chain(sketch: &Sketch, from: usize, to: usize) -> bool {
    let standings = distances(&unlocked(sketch), (from, [].into()));
    standings.keys().any(|standing| standing.0 == to)
}

/// Asserts all that the messages about an obstacle say.
pub(super) fn assert_is_true(obstacle: &Obstacle, sketch: &Sketch, targets: &[usize]) {
    assert_eq!(fewest_moves(sketch, targets), None);
    let standings: Vec<Standing> = reachable(sketch).into_keys().collect();
    let at = |door: Door| {
        standings
            .iter()
            .filter(move |standing| standing.0 == door.path.from.index())
    };
    let gives = |door: Door, room: RoomId| sketch.keys[key_of(door)] == room.index();
    let drops = |door: Door, room: RoomId| sketch.drops.contains(&(room.index(), key_of(door)));
    let serves = |door: Door, room| {
        if door.is_bar() {
            drops(door, room)
        } else {
            gives(door, room)
        }
    };
    let undoes = |door: Door, room| {
        if door.is_bar() {
            gives(door, room)
        } else {
            drops(door, room)
        }
    };
    let is_sought = |room: RoomId| match obstacle.holds_up {
        Some(door) => serves(door, room),
        None => targets.contains(&room.index()),
    };
    if let Some(door) = obstacle.holds_up {
        assert!(!at(door).any(|standing| is_fit(door, standing)));
    }
    let (door, reason) = match obstacle.cause {
        Cause::Gap(target) => {
            return assert!(is_sought(target) && !has_chain(&endless(sketch), 0, target.index()));
        }
        Cause::GameEnds { target, ending } => {
            assert!(is_sought(target) && !has_chain(sketch, 0, target.index()));
            assert!(is_over(sketch, ending.index()) && has_chain(sketch, 0, ending.index()));
            return assert!(has_chain(&endless(sketch), ending.index(), target.index()));
        }
        Cause::Shut(door, reason) => (door, reason),
    };
    let at_door = door.path.from.index();
    let mut fit = at(door).filter(|standing| is_fit(door, standing));
    match reason {
        Reason::Clash(_) => assert!(!fit.any(|it| is_fit(obstacle.holds_up.unwrap(), it))),
        _ => assert_eq!(fit.next(), None),
    }
    match reason {
        Reason::KeyOutOfReach(room) => {
            assert!(gives(door, room) && unreachable(sketch).contains(&room.index()))
        }
        Reason::KeyEndsGame(room) => assert!(gives(door, room) && is_over(sketch, room.index())),
        Reason::NoWayBack(room) => {
            assert!(serves(door, room) && !has_chain(sketch, room.index(), at_door))
        }
        Reason::Undone(room) | Reason::Clash(Some(room)) => {
            assert!(undoes(door, room) && !unreachable(sketch).contains(&room.index()));
            assert!(has_chain(sketch, room.index(), at_door));
        }
        Reason::Clash(None) => {}
    }
}

/// Adds a path from the first of `rooms` that has a side free, if any has.
fn add_path(sketch: &mut Sketch, rooms: Vec<usize>, to: RoomId) -> Option<()> {
    let has_space = |&room: &usize| !is_over(sketch, room) && sketch.exits[room].contains(&None);
    let from = rooms.into_iter().find(has_space)?;
    *sketch.exits[from].iter_mut().find(|exit| exit.is_none())? = Some((to.index(), None));
    Some(())
}

/// Does what the remedy says. Gives `None` if no room has a side free for a path that it adds.
fn mended(sketch: &Sketch, remedy: Remedy) -> Option<Sketch> {
    let rooms_where = |is_wanted: &dyn Fn(&Standing) -> bool| {
        let standings = reachable(sketch).into_keys().filter(is_wanted);
        standings.map(|standing| standing.0).collect()
    };
    let mut sketch = sketch.clone();
    match remedy {
        Remedy::RemoveGuard(Door { path, .. }) => {
            sketch.exits[path.from.index()][path.direction.index()] = Some((path.to.index(), None))
        }
        Remedy::MoveKeyBefore(door) => sketch.keys[key_of(door)] = door.path.from.index(),
        Remedy::MoveKeyAway(door) => sketch.keys[key_of(door)] = sketch.exits.len(),
        Remedy::AddDrop(door) => sketch.drops.push((door.path.from.index(), key_of(door))),
        Remedy::RemoveDrop(door, room) => sketch
            .drops
            .retain(|&drop| drop != (room.index(), key_of(door))),
        Remedy::AddPathRound(door, _) => add_path(
            &mut sketch,
            rooms_where(&|it| is_fit(door, it)),
            door.path.from,
        )?,
        Remedy::AddPathBack(door, room) => {
            add_path(&mut sketch, vec![room.index()], door.path.from)?
        }
        Remedy::AddPathTo(room) => add_path(&mut sketch, rooms_where(&|_| true), room)?,
        Remedy::RemoveLose(room) => sketch.deadly.retain(|&other| other != room.index()),
    }
    Some(sketch)
}

/// Tells whether some walk makes the move that the remedy is meant to allow.
fn meets_aim(sketch: &Sketch, obstacle: &Obstacle, remedy: Remedy) -> bool {
    // Where two doors clash, a walk must pass the one while it is fit for the other.
    let is_clash = matches!(obstacle.cause, Cause::Shut(_, Reason::Clash(_)));
    let later = obstacle.holds_up.filter(|_| is_clash);
    let is_aim = |(before, way, after): &(Standing, Direction, Standing)| match remedy {
        Remedy::RemoveGuard(door)
        | Remedy::MoveKeyBefore(door)
        | Remedy::MoveKeyAway(door)
        | Remedy::AddDrop(door) => {
            (before.0, *way) == (door.path.from.index(), door.path.direction)
                && later.is_none_or(|later| is_fit(later, before))
        }
        Remedy::AddPathRound(door, _) | Remedy::AddPathBack(door, _) => {
            after.0 == door.path.from.index() && is_fit(door, after)
        }
        Remedy::RemoveDrop(door, room) => after.0 == room.index() && is_fit(door, after),
        Remedy::AddPathTo(room) => after.0 == room.index(),
        Remedy::RemoveLose(room) => before.0 == room.index(),
    };
    // An ending is an obstacle however many doors stand before it, so those are opened.
    let moves = match remedy {
        Remedy::RemoveLose(_) => moves(&unlocked(sketch)),
        _ => moves(sketch),
    };
    moves.iter().any(is_aim)
}

/// Random paths seldom need a way back. These lead both ways along a tree, past many guards and drops.
fn mazes() -> impl Strategy<Value = Sketch> {
    const ROOMS: usize = 7;
    const KEYS: usize = 3;
    let guard = || prop::option::weighted(0.3, (0..KEYS, prop::bool::weighted(0.3)));
    let way_back = prop::option::weighted(0.9, guard());
    let branches = prop::collection::vec((0..ROOMS, guard(), way_back), ROOMS - 1);
    let keys = prop::collection::vec(0..ROOMS, KEYS);
    let drops = prop::collection::vec((0..ROOMS, 0..KEYS), 0..6);
    (branches, keys, drops).prop_map(|(branches, keys, mut drops)| {
        drops.retain(|&(room, key)| keys[key] != room);
        let mut sketch = Sketch {
            exits: vec![[None; 4]; ROOMS],
            keys,
            drops,
            ..Sketch::default()
        };
        for (room, (earlier, there, back)) in (1..).zip(branches) {
            let parent = earlier % room;
            for (from, to, guard) in [(parent, room, Some(there)), (room, parent, back)] {
                let free_side = sketch.exits[from].iter().position(Option::is_none);
                let Some((side, guard)) = free_side.zip(guard) else {
                    continue;
                };
                sketch.exits[from][side] = Some((to, guard.map(|(key, _)| key)));
                if guard.is_some_and(|(_, is_bar)| is_bar) {
                    sketch.bars.push((from, Direction::ALL[side]));
                }
            }
        }
        sketch
    })
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn doing_what_the_help_says_lets_a_walk_get_further(
        sketch in prop_oneof![1 => puzzle_sketches(7), 4 => mazes()],
    ) {
        let level = &sketch.level();
        for room in level.rooms() {
            let way = way_to_any(level, State::start(level), |other| other == room);
            let Err(NoSolution::Unwinnable(obstacle)) = way else { continue };
            assert_is_true(&obstacle, &sketch, &[room.index()]);
            for changes in obstacle.remedies(level) {
                let remedy = changes[changes.len() - 1];
                let gets_there = |sketch: &Sketch| meets_aim(sketch, &obstacle, remedy);
                prop_assert!(!gets_there(&sketch), "{obstacle:?} {remedy:?}");
                let mended = changes.iter().try_fold(sketch.clone(), |sketch, &change| mended(&sketch, change));
                prop_assert!(mended.as_ref().is_none_or(gets_there), "{obstacle:?} {remedy:?}");
            }
        }
    }
}
