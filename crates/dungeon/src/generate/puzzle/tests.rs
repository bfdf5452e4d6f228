//! The promises of each grade, checked on the printed file by a search of the tests' own.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use term_util::{Glyphs, Look};

use super::{Dice, Grade, puzzle};
use crate::check;
use crate::game::{Session, State};
use crate::level::{Direction, Level, Pathway, RoomId};
use crate::map::{KnownMap, TextMap, Zoom, window};
use crate::paint::Painter;
use crate::testing::{checksum, read};

fn moves_from(level: &Level, state: State) -> impl Iterator<Item = (Direction, State)> {
    let go = move |direction| Some((direction, state.step(level, direction).ok()?));
    Direction::ALL.into_iter().filter_map(go)
}

fn reachable(level: &Level, from: State) -> HashSet<State> {
    let mut found = HashSet::new();
    let mut pending = vec![from];
    while let Some(state) = pending.pop() {
        if found.insert(state) {
            pending.extend(moves_from(level, state).map(|(_, next)| next));
        }
    }
    found
}

/// Every shortest win, as its states. Walks grow by a move at a time, and never return to a state
/// that a shorter walk has reached.
fn shortest_wins(level: &Level) -> Vec<Vec<State>> {
    let mut walks = vec![vec![State::start(level)]];
    let mut passed = HashSet::new();
    let end = |walk: &[State]| walk[walk.len() - 1];
    while !walks.is_empty() && !walks.iter().any(|walk| end(walk).has_won(level)) {
        passed.extend(walks.iter().map(|walk| end(walk)));
        let mut longer = Vec::new();
        for walk in &walks {
            let onward = moves_from(level, end(walk)).filter(|(_, next)| !passed.contains(next));
            longer.extend(onward.map(|(_, next)| [walk, &[next][..]].concat()));
        }
        walks = longer;
    }
    walks.retain(|walk| end(walk).has_won(level));
    walks
}

/// Gives the line of a door that goes one way as that of one that goes both.
fn both_ways(line: &str) -> String {
    match line.split(" > ").collect::<Vec<_>>()[..] {
        [from, way @ ("NORTH" | "SOUTH" | "EAST" | "WEST"), to] => {
            format!("{from} <> {way} <> {to}")
        }
        _ => line.to_owned(),
    }
}

fn broken_promise_of_a_river(
    text: &str,
    level: &Level,
    win: &[State],
    fewest_arrows: usize,
) -> Option<&'static str> {
    let opened: String = text.lines().map(|line| both_ways(line) + "\n").collect();
    let moves_if_opened = shortest_wins(read(&opened).level().unwrap())[0].len() - 1;
    let arrows: Vec<Pathway> = level
        .paths()
        .filter(|&path| level.way_back(path).is_none())
        .collect();
    let follows_arrow = |pair: &&[State]| {
        arrows
            .iter()
            .any(|path| (path.from, path.to) == (pair[0].room, pair[1].room))
    };
    if 4 * moves_if_opened > 3 * (win.len() - 1) {
        Some("a quarter shorter if doors went both ways")
    } else if win.windows(3).any(|three| three[0].room == three[2].room) {
        Some("going round, and never straight back")
    } else if win.windows(2).filter(follows_arrow).count() < fewest_arrows {
        Some("moves through one-way doors")
    } else {
        None
    }
}

fn broken_promise_of_a_market(level: &Level, win: &[State]) -> Option<&'static str> {
    let counts = |room| {
        (
            level.keys_in(room).iter().count(),
            level.drops_in(room).iter().count(),
        )
    };
    let would_trade = |state: State, room: RoomId| {
        !level.drops_in(room).intersection(state.keys).is_empty()
            && !level.keys_in(room).without(state.keys).is_empty()
    };
    let trades_in = |walk: &[State], room: RoomId| {
        let is_trade = |pair: &&[State]| pair[1].room == room && would_trade(pair[0], room);
        walk.windows(2).filter(is_trade).count()
    };
    let is_walked_round = |walk: &[State], stall: RoomId| {
        let beside = State {
            room: stall,
            ..walk[0]
        };
        let mut other_doors = moves_from(level, beside).filter(|(_, it)| it.room != walk[0].room);
        let before_entering = || walk.iter().take_while(|state| state.room != stall);
        would_trade(walk[0], stall)
            && other_doors.any(|(_, door)| before_entering().any(|it| it.room == door.room))
            && trades_in(walk, stall) > 0
    };
    let passes_one_by = |walk: &[State]| {
        moves_from(level, walk[0]).any(|(_, next)| is_walked_round(walk, next.room))
    };
    if !level
        .rooms()
        .all(|room| matches!(counts(room), (0, 0) | (1, 1)))
    {
        Some("a key for a key")
    } else if !level.rooms().any(|room| trades_in(win, room) > 1) {
        Some("a trade made twice")
    } else if !(0..win.len()).any(|moves| passes_one_by(&win[moves..])) {
        Some("a trade that would come too soon")
    } else {
        None
    }
}

fn broken_promise(grade: Grade, text: &str) -> Option<&'static str> {
    let Some(level) = &read(text).level else {
        return Some("a level that loads");
    };
    let (rooms, lengths, fewest_losses) = match grade {
        Grade::Easy => (9, 10..=16, 1),
        Grade::Medium => (12, 20..=30, 2),
        Grade::Hard => (16, 36..=50, 3),
        Grade::River => (12, 20..=30, 1),
        Grade::Market => (12, 20..=30, 4),
        Grade::HardRiver => (16, 36..=50, 2),
        Grade::HardMarket => (16, 36..=50, 6),
    };
    let [win] = &shortest_wins(level)[..] else {
        return Some("one shortest win");
    };
    let moves = win.len() - 1;
    let is_loss = |pair: &&[State]| !pair[0].keys.without(pair[1].keys).is_empty();
    let states = reachable(level, State::start(level));
    let reached: HashSet<_> = states.iter().map(|state| state.room).collect();
    let can_win = |&state: &State| reachable(level, state).iter().any(|end| end.has_won(level));
    if level.rooms().len() != rooms || reached.len() != rooms {
        Some("every room")
    } else if !lengths.contains(&moves) {
        Some("the fewest moves")
    } else if win.windows(2).filter(is_loss).count() < fewest_losses {
        Some("keys given up")
    } else if grade != Grade::Easy && states.len() < 2 * moves {
        Some("somewhere to go wrong")
    } else if !states.iter().all(can_win) {
        Some("never lost")
    } else {
        match grade {
            Grade::Easy | Grade::Medium | Grade::Hard => None,
            Grade::River => broken_promise_of_a_river(text, level, win, 10),
            Grade::HardRiver => broken_promise_of_a_river(text, level, win, 18),
            Grade::Market | Grade::HardMarket => broken_promise_of_a_market(level, win),
        }
    }
}

/// The file without one door, arrow, guard, drop, trade or key. The doors of a key go with it, or stand open.
fn simpler_files(text: &str, level: &Level) -> Vec<String> {
    let edited = |is_picked: &dyn Fn(&str) -> bool, keeps_door: bool| -> String {
        let edit = |line: &str| match line.split_once(" > ") {
            _ if !is_picked(line) => format!("{line}\n"),
            Some((door, _)) if keeps_door && door.contains("<>") => format!("{door}\n"),
            _ if keeps_door && both_ways(line) != line => both_ways(line) + "\n",
            _ => String::new(),
        };
        text.lines().map(edit).collect()
    };
    let mut files = Vec::new();
    for keeps_door in [true, false] {
        let is_part = |line: &&str| both_ways(line).contains("<>") || line.contains("DROP");
        for part in text.lines().filter(is_part) {
            files.push(edited(&|line| line == part, keeps_door));
        }
        for key in level.keys().map(|key| level.key_name(key)) {
            files.push(edited(&|line| line.ends_with(key), keeps_door));
        }
    }
    for room in level
        .rooms()
        .filter(|&room| !level.drops_in(room).is_empty())
    {
        let beginnings = ["KEY", "DROP"].map(|word| format!("{} > {word}", level.name(room)));
        files.push(edited(
            &|line| beginnings.iter().any(|it| line.starts_with(it)),
            false,
        ));
    }
    files.retain(|file| file != text);
    files
}

fn assert_fits_a_grid(level: &Level) {
    let mut cells = HashMap::from([(level.start(), (0, 0))]);
    for _ in level.rooms() {
        for path in level.paths() {
            if let Some(&(x, y)) = cells.get(&path.from) {
                let (east, south) = path.direction.offset();
                let cell = (x + east, y + south);
                assert_eq!(*cells.entry(path.to).or_insert(cell), cell);
            }
        }
    }
    let cells: HashSet<(i32, i32)> = cells.into_values().collect();
    let columns: HashSet<i32> = cells.iter().map(|cell| cell.0).collect();
    let rows: HashSet<i32> = cells.iter().map(|cell| cell.1).collect();
    assert_eq!(cells.len(), level.rooms().len());
    assert_eq!(columns.len() * rows.len(), cells.len());
    assert!(columns.len() <= 4 && rows.len() <= 4);
}

fn assert_is_in_boxes_at_80_columns(level: &Level) {
    let painter = Painter::new(Look::default());
    let map = TextMap::new(level, Glyphs::Unicode, Some(80)).unwrap();
    let map: String = map.lines().map(|line| painter.line(line) + "\n").collect();
    assert_eq!(map.matches('┌').count(), level.rooms().len(), "{map}");
    let known = KnownMap::of(&Session::new(level));
    let on_screen = window(
        &known,
        Zoom::Close,
        Glyphs::Unicode,
        level.start(),
        (80, 24),
    );
    assert!(on_screen.extent().across.end <= 80, "{map}");
}

fn wanderer_wins(level: &Level, moves: usize, dice: &mut Dice) -> bool {
    let mut state = State::start(level);
    let mut uses = HashMap::new();
    for _ in 0..moves {
        let mut exits: Vec<_> = moves_from(level, state).collect();
        dice.shuffle(&mut exits);
        exits.sort_by_key(|&(direction, _)| uses.get(&(state.room, direction)).copied());
        if let Some(&(direction, next)) = exits.first() {
            *uses.entry((state.room, direction)).or_insert(0) += 1;
            state = next;
        }
    }
    state.has_won(level)
}

/// Gives the files of these seeds, one after another.
fn assert_keeps_its_promises(grade: Grade, seeds: Range<u64>) -> String {
    let mut dice = Dice::new(0);
    let mut wanderings = Vec::new();
    let mut files = String::new();
    for seed in seeds {
        let text = puzzle(grade, seed, &format!("{}-{seed}", grade.name()));
        let parsed = read(&text);
        let level = parsed.level().unwrap();
        assert!(parsed.findings.kept.is_empty(), "{text}");
        assert_eq!(check::check(level).findings.kept, [], "{text}");
        assert_eq!(broken_promise(grade, &text), None, "{text}");
        assert!(level.is_puzzle() && level.key_count() <= 4, "{text}");
        assert!(level.rooms().all(|room| level.name(room).len() <= 6));
        let opening = level.intro().paragraphs(Default::default()).concat();
        assert_eq!(
            opening.ends_with("goes one way."),
            grade.name().ends_with("river")
        );
        assert_eq!(
            opening.ends_with("takes another."),
            grade.name().ends_with("market")
        );
        let initials = level.keys().map(|key| level.key_name(key).as_bytes()[0]);
        assert!(initials.eq((b'A'..).take(level.key_count())), "{text}");
        assert_fits_a_grid(level);
        assert_is_in_boxes_at_80_columns(level);
        for simpler in simpler_files(&text, level) {
            let promise = broken_promise(grade, &simpler);
            assert!(promise.is_some(), "{text}\ncould be\n{simpler}");
        }
        let moves = 2 * (shortest_wins(level)[0].len() - 1);
        wanderings.extend((0..100).map(|_| wanderer_wins(level, moves, &mut dice)));
        files += &text;
    }
    let percent = if grade == Grade::Easy { 10 } else { 1 };
    let wins = wanderings.iter().filter(|&&has_won| has_won).count();
    assert!(100 * wins < percent * wanderings.len(), "{wins} wins");
    files
}

/// The checksums are those of the puzzles as they were released. They may never change.
#[test]
fn puzzles_keep_their_promises_and_their_names() {
    let checksums = [
        (Grade::Easy, 1..7),
        (Grade::Medium, 1..4),
        (Grade::Hard, 1..4),
    ]
    .map(|(grade, seeds)| checksum(&assert_keeps_its_promises(grade, seeds)));
    assert_eq!(
        checksums,
        [
            2_121_863_830_487_041_179,
            9_153_072_460_243_950_433,
            17_141_556_802_884_281_584
        ]
    );
}

/// These may never change either.
#[test]
fn rivers_and_markets_keep_their_promises_and_their_names() {
    let grades = [
        Grade::River,
        Grade::Market,
        Grade::HardRiver,
        Grade::HardMarket,
    ];
    let checksums = grades.map(|grade| checksum(&assert_keeps_its_promises(grade, 1..4)));
    assert_eq!(
        checksums,
        [
            2_616_761_781_913_838_136,
            2_008_197_860_457_611_050,
            16_372_179_173_026_218_544,
            141_754_027_791_590_028
        ]
    );
}

#[test]
#[ignore = "takes minutes"]
fn many_puzzles_keep_their_promises() {
    for grade in Grade::ALL {
        assert_keeps_its_promises(grade, 0..150);
        assert_keeps_its_promises(grade, u64::MAX - 50..u64::MAX);
    }
}
