use proptest::prelude::*;
use term_util::{Canvas, Glyphs, Look, Point, width};

use super::{Drawing, Ink, InkedLine, TextMap, Zoom, draw, legend};
use crate::game::{Action, Session};
use crate::level::{Direction, Level};
use crate::map::KnownMap;
use crate::paint::Painter;
use crate::testing::map_reader::{MapReader, Shown};
use crate::testing::{Sketch, actions, puzzle_sketches, read, seeded};

fn map_of(level: &Level, glyphs: Glyphs, width: Option<usize>) -> String {
    let map = TextMap::new(level, glyphs, width).unwrap();
    map.lines().map(|line| words_of(&line) + "\n").collect()
}

fn words_of(line: &InkedLine) -> String {
    let words: String = line.iter().map(|(_, text)| text.as_str()).collect();
    words.trim_end().to_owned()
}

/// Gives the explorer's drawing for a window of 80 by 17, and every row of it.
fn in_game(
    level: &Level,
    actions: &[Action],
    zoom: Zoom,
    glyphs: Glyphs,
) -> (Drawing, Vec<InkedLine>) {
    let mut session = Session::new(level);
    for &action in actions {
        session.apply(action);
    }
    let known = KnownMap::of(&session);
    let drawing = Drawing::for_window(&known, zoom, glyphs, session.state().room, (80, 17));
    let rows = super::rows_of(&drawing).collect();
    (drawing, rows)
}

/// Reads the map back, compares it with the level, and says how each path was shown.
fn read_back(sketch: &Sketch, map: &str) -> Vec<Shown> {
    let reader = MapReader::new(map);
    let rooms: Vec<usize> = (0..sketch.exits.len()).collect();
    assert_eq!(reader.rooms, rooms, "\n{map}");
    let exits = reader.exits();
    let paths: Vec<_> = exits
        .iter()
        .map(|exit| (exit.from, exit.direction, exit.to, exit.key))
        .collect();
    assert_eq!(paths, sketch.paths(), "\n{map}");
    for exit in &exits {
        assert_eq!(exit.is_secret, sketch.is_secret(exit.from, exit.direction));
        assert_eq!(exit.is_bar, sketch.is_bar(exit.from, exit.direction));
    }
    for room in rooms {
        let mut marks: Vec<String> = Vec::new();
        marks.extend((room == 0).then(|| "start".into()));
        marks.extend(sketch.goals.contains(&room).then(|| "GOAL".into()));
        marks.extend(sketch.deadly.contains(&room).then(|| "LOSE".into()));
        let keys = (0..sketch.keys.len()).filter(|&key| sketch.keys[key] == room);
        marks.extend(keys.map(|key| format!("K{key}")));
        let drops = sketch.drops.iter().filter(|&&(dropper, _)| dropper == room);
        marks.extend(drops.map(|(_, key)| format!("-K{key}")));
        assert_eq!(reader.marks[&room], marks, "\n{map}");
    }
    for exit in exits
        .iter()
        .filter(|exit| exit.shown_as != Shown::Reference)
    {
        let has_way_back = exits.iter().any(|back| {
            (back.from, back.direction, back.to) == (exit.to, exit.direction.opposite(), exit.from)
        });
        assert_eq!(
            exit.shown_as == Shown::Line,
            has_way_back,
            "{exit:?}\n{map}"
        );
    }
    exits.iter().map(|exit| exit.shown_as).collect()
}

/// Makes levels whose paths only join neighbours on a grid, some one way and some locked.
fn grids() -> impl Strategy<Value = Sketch> {
    let door = prop::option::of(prop::option::weighted(0.2, 0..2_usize));
    prop::collection::vec(prop::array::uniform4(door), 20).prop_map(|doors| {
        let exits = doors.iter().zip(0..).map(|(doors, cell): (_, i32)| {
            Direction::ALL.map(|direction| {
                let column = cell % 5 + direction.offset().0;
                let row = cell / 5 + direction.offset().1;
                let is_inside = (0..5).contains(&column) && (0..4).contains(&row);
                let lock = doors[direction.index()].filter(|_| is_inside)?;
                Some(((row * 5 + column) as usize, lock))
            })
        });
        Sketch {
            exits: exits.collect(),
            keys: vec![3, 11],
            goals: vec![],
            deadly: Vec::new(),
            secrets: Vec::new(),
            bars: Vec::new(),
            drops: Vec::new(),
        }
    })
}

fn any_level() -> impl Strategy<Value = Sketch> {
    prop_oneof![
        puzzle_sketches(4),
        puzzle_sketches(25),
        puzzle_sketches(60),
        grids()
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_map_shows_every_path_and_no_other(sketch in any_level()) {
        read_back(&sketch, &map_of(&sketch.level(), Glyphs::Unicode, None));
    }

    #[test]
    fn a_narrow_map_fits_and_drops_nothing(sketch in any_level(), columns in 40..120_usize) {
        let map = map_of(&sketch.level(), Glyphs::Unicode, Some(columns));
        prop_assert!(map.lines().all(|line| width(line) <= columns), "\n{}", map);
        read_back(&sketch, &map);
    }

    #[test]
    fn a_grid_is_drawn_without_references(sketch in grids()) {
        let shown = read_back(&sketch, &map_of(&sketch.level(), Glyphs::Unicode, None));
        prop_assert!(!shown.contains(&Shown::Reference));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_window_shows_what_the_whole_drawing_has_there(sketch in any_level(), x in 0..60_i64, y in 0..30_i64) {
        let map = TextMap::new(&sketch.level(), Glyphs::Unicode, None).unwrap();
        let rows_from = |corner, width, height| {
            let mut canvas = Canvas::new(corner, width, height);
            draw(&map.strips[0], &mut canvas, None);
            Painter::new(Look::default()).rows(&canvas).collect::<Vec<_>>()
        };
        let whole = rows_from(Point::default(), 70, 40);
        for (row, shown) in whole[y as usize..].iter().zip(rows_from(Point { x, y }, 10, 3)) {
            prop_assert_eq!(row.chars().skip(x as usize).take(10).collect::<String>(), shown);
        }
    }

    #[test]
    fn the_players_point_is_the_only_at_sign(sketch in any_level(), actions in actions(), is_puzzle: bool) {
        let mut builder = sketch.builder();
        if is_puzzle {
            builder.mark_as_puzzle();
        }
        let level = builder.build().unwrap();
        for zoom in [Zoom::Close, Zoom::Overview] {
            let (drawing, rows) = in_game(&level, &actions, zoom, Glyphs::Unicode);
            let picture: Vec<String> = rows.iter().map(words_of).collect();
            let Point { x, y } = drawing.player_point().unwrap();
            prop_assert_eq!(picture[y as usize].chars().nth(x as usize), Some('@'));
            prop_assert_eq!(picture.concat().matches('@').count(), 1);
        }
    }

    #[test]
    fn an_ascii_map_is_the_same_picture(sketch in any_level(), columns in 40..200_usize) {
        let unicode = map_of(&sketch.level(), Glyphs::Unicode, Some(columns));
        let ascii = map_of(&sketch.level(), Glyphs::Ascii, Some(columns));
        prop_assert!(ascii.is_ascii());
        let corner = if unicode.contains('┌') { '+' } else { '\'' };
        let twins: Vec<_> = "─│┌┐┴┬├┤▲▼►◄↑↓→←".chars().zip("-|++++++^v><^v><".chars()).collect();
        let twin = |character| match twins.iter().find(|(fancy, _)| *fancy == character) {
            Some(&(_, plain)) => plain,
            None if "└┘".contains(character) => corner,
            None => character,
        };
        let (picture, _) = unicode.split_once("North is up").unwrap();
        prop_assert!(ascii.starts_with(&picture.chars().map(twin).collect::<String>()));
    }
}

#[test]
fn long_names_are_given_in_full_at_any_width() {
    let rooms = ["東京".repeat(30), "W".repeat(100), "e\u{301}x".repeat(40)];
    let key = "K".repeat(70);
    let [a, b, c] = &rooms;
    let text = format!("{a} {b} {c}\n{a}>E>{b}>NEEDS>{key}\n{b}>E>{c}\n{c}>W>{a}\n{a}>KEY>{key}");
    let parsed = read(&text);
    let level = parsed.level().unwrap();
    for columns in (20..200).step_by(9) {
        let map = map_of(level, Glyphs::Unicode, Some(columns));
        assert!(map.lines().all(|line| width(line) <= columns), "\n{map}");
        let unbroken: String = map.split_whitespace().collect();
        assert!(unbroken.contains(&key), "\n{map}");
        assert!(
            level
                .rooms()
                .all(|room| unbroken.contains(level.name(room)))
        );
    }
}

const PUZZLE: &str = "> PUZZLE\nHall <> E <> Shed\nShed > KEY > Axe\nShed <> S <> Well > NEEDS > Axe\n\
    Well > DROP > Axe\nWell > W > Gate > UNLESS > Axe\nGate > GOAL\n";

#[test]
fn a_puzzle_is_shown_whole_and_its_doors_open_and_shut() {
    let parsed = read(PUZZLE);
    let picture = |actions: &[Action], glyphs| {
        let (_, rows) = in_game(parsed.level().unwrap(), actions, Zoom::Close, glyphs);
        rows.iter().map(words_of).collect::<Vec<_>>()
    };
    let without_axe = [
        "╔═══════════╗        ┌─────────┐",
        "║  @Hall    ╟────────┤ Shed +A │",
        "╚═══════════╝        └────┬────┘",
        "                         ▒A▒",
        "┌───────────┐        ┌────┴────┐",
        "│ Gate GOAL │◄(no A)─┤ Well -A │",
        "└───────────┘        └─────────┘",
    ];
    assert_eq!(picture(&[], Glyphs::Unicode), without_axe);
    let with_axe = [
        "+-----------+        #=========#",
        "|   Hall    +--------+@Shed +A #",
        "+-----------+        #====+====#",
        "                         (A)",
        "+-----------+        +----+----+",
        "| Gate GOAL |<#no A#-+ Well -A |",
        "+-----------+        +---------+",
    ];
    assert_eq!(
        picture(&[Action::Go(Direction::East)], Glyphs::Ascii),
        with_axe
    );
}

#[test]
fn a_key_shares_its_ink_with_its_locks_bars_and_drops() {
    let parsed = read(PUZZLE);
    let level = parsed.level().unwrap();
    let axe = level.keys().next().unwrap();
    let (_, rows) = in_game(level, &[], Zoom::Close, Glyphs::Unicode);
    let in_ink = |wanted| {
        let runs = rows.iter().flatten().filter(|(ink, _)| *ink == wanted);
        runs.map(|(_, text)| text.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(in_ink(Ink::Key(axe)), ["+A", "A", "-A"]);
    assert_eq!(in_ink(Ink::Shut(axe)), ["▒A▒"]);
}

#[test]
fn the_explorers_legends_explain_a_puzzles_signs() {
    let parsed = read(PUZZLE);
    let lines = |zoom| {
        let lines = legend(parsed.level().unwrap(), zoom, Glyphs::Unicode, 80);
        lines.iter().map(words_of).collect::<Vec<_>>()
    };
    let close = [
        "@ you  GOAL walk here to win  +A gives you key A  -A takes key A away",
        "(A) door opens with A  (no A) opens only without A  ( ) open now  ▒ ▒ shut now",
        "──► one way",
    ];
    assert_eq!(lines(Zoom::Close), close);
    let overview =
        "@ you  + start  * goal  ! lose  k key  d drop  # lock  ~ secret  / bar  ? unseen";
    assert_eq!(lines(Zoom::Overview), [overview]);
}

#[test]
fn a_story_shows_no_drop_of_a_key_that_was_never_held() {
    let parsed = read(
        "Hall <> E <> Well\nHall <> W <> Shed\nShed > KEY > Axe\nShed > KEY > Rope\n\
        Well > DROP > Axe\nWell > DROP > Rope\n",
    );
    let picture = |walk: &[Direction], zoom| {
        let actions: Vec<Action> = walk.iter().copied().map(Action::Go).collect();
        let (_, rows) = in_game(parsed.level().unwrap(), &actions, zoom, Glyphs::Unicode);
        rows.iter().map(words_of).collect::<String>()
    };
    let [east, west] = [Direction::East, Direction::West];
    assert!(!picture(&[east], Zoom::Close).contains("drops"));
    assert!(picture(&[east], Zoom::Overview).contains("[@2 Well"));
    assert!(picture(&[west, east, east], Zoom::Close).contains("drops A, R"));
    assert!(picture(&[west, east, east], Zoom::Overview).contains("[@d3 Well"));
}

#[test]
fn the_widest_hard_puzzle_fits_80_columns() {
    let mut text = "> PUZZLE\nRoomAA > KEY > Axe\nRoomDD > GOAL\n".to_owned();
    for pair in ["AB", "BC", "CD"] {
        let (one, next) = pair.split_at(1);
        for line in ["A", "B", "C", "D"] {
            text += &format!("Room{line}{one} <> E <> Room{line}{next} > UNLESS > Axe\n");
            text += &format!("Room{one}{line} <> S <> Room{next}{line} > UNLESS > Axe\n");
        }
        text += &format!("RoomA{next} > DROP > Axe\n");
    }
    let parsed = read(&text);
    let (drawing, _) = in_game(parsed.level().unwrap(), &[], Zoom::Close, Glyphs::Unicode);
    let extent = drawing.extent();
    assert!(extent.across.end <= 80 && extent.down.end <= 15);
}

#[test]
fn the_overview_gives_keys_letters_and_rooms_different_names() {
    let rooms = ["Roof", "Room One", "Root Cellar", "Rookery"];
    let keys = ["Coat", "Combination", "Cash Box"];
    let mut text = String::new();
    for (pair, key) in rooms.windows(2).zip(keys) {
        text += &format!(
            "{} <> E <> {} > NEEDS > {key}\nRoof > KEY > {key}\n",
            pair[0], pair[1]
        );
    }
    let map = map_of(read(&text).level().unwrap(), Glyphs::Unicode, Some(48));
    assert!(
        map.starts_with("[+k1 Ro]─#Co─[2 Room]─#Cm─[3 Root]─#Ca─[4 Rook]\n"),
        "{map}"
    );
}
