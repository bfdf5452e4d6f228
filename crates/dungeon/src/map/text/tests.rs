use std::collections::HashMap;

use proptest::prelude::*;
use term_util::{Canvas, Glyphs, Look, Point, width};

use super::{Drawing, Ink, InkedLine, TextMap, Zoom, draw, legend};
use crate::game::{Action, Session};
use crate::level::{Direction, Level};
use crate::map::KnownMap;
use crate::paint::Painter;
use crate::testing::map_reader::{MapReader, ReadExit, Shown, assert_explains};
use crate::testing::{Sketch, actions, puzzle_sketches, read, seeded};

fn map_of(level: &Level, glyphs: Glyphs, width: Option<usize>) -> String {
    let map = TextMap::new(level, glyphs, width).unwrap();
    map.lines().map(|line| words_of(&line) + "\n").collect()
}

fn words_of(line: &InkedLine) -> String {
    let words: String = line.iter().map(|(_, text)| text.as_str()).collect();
    words.trim_end().to_owned()
}

/// Gives the explorer's drawing for a screen of 80 by 24, every row of it, and its legend.
fn in_game(
    level: &Level,
    actions: &[Action],
    zoom: Zoom,
    glyphs: Glyphs,
) -> (Drawing, Vec<InkedLine>, Vec<String>) {
    let mut session = Session::new(level);
    for &action in actions {
        session.apply(action);
    }
    let known = KnownMap::of(&session);
    let drawing = super::window(&known, zoom, glyphs, session.state().room, (80, 24));
    let rows = super::rows_of(&drawing).collect();
    let legend = legend(&known, &drawing, glyphs, (80, 9));
    (drawing, rows, legend.iter().map(words_of).collect())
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
        marks.extend(keys.map(|key| format!("+K{key}")));
        let drops = sketch.drops.iter().filter(|&&(dropper, _)| dropper == room);
        marks.extend(drops.map(|(_, key)| format!("-K{key}")));
        assert_eq!(reader.marks[&room], marks, "\n{map}");
    }
    for exit in exits
        .iter()
        .filter(|exit| exit.shown_as != Shown::Reference)
    {
        let way_back = exits.iter().find(|back| {
            (back.from, back.direction, back.to) == (exit.to, exit.direction.opposite(), exit.from)
        });
        // Across the page, two ways with different guards each have a line.
        let guard = |exit: &ReadExit| Some((exit.key?, exit.is_secret, exit.is_bar));
        let shares_line = way_back.is_some_and(|back| {
            exit.direction.offset().0 == 0
                || guard(exit).zip(guard(back)).is_none_or(|(a, b)| a == b)
        });
        assert_eq!(exit.shown_as == Shown::Line, shares_line, "{exit:?}\n{map}");
    }
    let (picture, legend) = map.split_once("North is up").unwrap();
    let picture: Vec<&str> = picture
        .lines()
        .filter(|line| !line.starts_with("Strip"))
        .collect();
    assert_explains(legend, &picture.join("\n"));
    let has_line = exits.iter().any(|exit| exit.shown_as == Shown::Line);
    assert_eq!(legend.contains("both ways"), has_line, "\n{map}");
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
    fn a_game_has_one_at_sign_and_a_legend_of_what_is_drawn(sketch in any_level(), actions in actions(), is_puzzle: bool) {
        let mut builder = sketch.builder();
        if is_puzzle {
            builder.mark_as_puzzle();
        }
        let level = builder.build().unwrap();
        for zoom in [Zoom::Close, Zoom::Overview] {
            let (drawing, rows, legend) = in_game(&level, &actions, zoom, Glyphs::Unicode);
            let picture: Vec<String> = rows.iter().map(words_of).collect();
            let Point { x, y } = drawing.player_point().unwrap();
            prop_assert_eq!(picture[y as usize].chars().nth(x as usize), Some('@'));
            prop_assert_eq!(picture.concat().matches('@').count(), 1);
            if is_puzzle || zoom == Zoom::Overview {
                assert_explains(&legend.join("\n"), &picture.join("\n"));
            }
        }
    }

    #[test]
    fn an_ascii_map_is_the_same_picture(sketch in any_level(), columns in 40..200_usize) {
        let unicode = map_of(&sketch.level(), Glyphs::Unicode, Some(columns));
        let ascii = map_of(&sketch.level(), Glyphs::Ascii, Some(columns));
        prop_assert!(ascii.is_ascii());
        // A corner of a box runs on into its wall, and a stub does not.
        let unicode = unicode.replace("┌─", "+─").replace("└─", "+─");
        let twins: HashMap<_, _> = "─│┌└┐┘┴┬├┤▲▼►◄↑↓→←".chars().zip(r"-|/\++++++^v><^v><".chars()).collect();
        let twin = |character| *twins.get(&character).unwrap_or(&character);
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
        let (_, rows, _) = in_game(parsed.level().unwrap(), actions, Zoom::Close, glyphs);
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
    let (_, rows, _) = in_game(level, &[], Zoom::Close, Glyphs::Unicode);
    let in_ink = |wanted| {
        let runs = rows.iter().flatten().filter(|(ink, _)| *ink == wanted);
        runs.map(|(_, text)| text.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(in_ink(Ink::Key(axe)), ["+A", "(no A)", "-A"]);
    assert_eq!(in_ink(Ink::Shut(axe)), ["▒A▒"]);
}

#[test]
fn the_explorers_legend_takes_its_examples_from_the_map() {
    let parsed = read(PUZZLE);
    let (.., legend) = in_game(
        parsed.level().unwrap(),
        &[],
        Zoom::Overview,
        Glyphs::Unicode,
    );
    let expected = [
        "@ you  GOAL walk here to win  +A gives you key A  -A takes key A away",
        "▒A▒ needs key A  (no A) opens only without key A  ──► one way  ▒ ▒ shut now",
        "A = Axe",
    ];
    assert_eq!(legend, expected);
}

#[test]
fn a_story_shows_no_drop_of_a_key_that_was_never_held() {
    let parsed = read(
        "Hall <> E <> Well\nHall <> W <> Shed\nShed > KEY > Axe\nShed > KEY > Rope\n\
        Well > DROP > Axe\nWell > DROP > Rope\n",
    );
    let picture = |walk: &[Direction], zoom| {
        let actions: Vec<Action> = walk.iter().copied().map(Action::Go).collect();
        let (_, rows, _) = in_game(parsed.level().unwrap(), &actions, zoom, Glyphs::Unicode);
        rows.iter().map(words_of).collect::<String>()
    };
    let [east, west] = [Direction::East, Direction::West];
    assert!(!picture(&[east], Zoom::Close).contains("-Axe"));
    assert!(!picture(&[east], Zoom::Overview).contains("-A"));
    assert!(picture(&[west, east, east], Zoom::Close).contains("-Axe -Rope"));
    assert!(picture(&[west, east, east], Zoom::Overview).contains("[-A -R]"));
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
    let (drawing, ..) = in_game(parsed.level().unwrap(), &[], Zoom::Close, Glyphs::Unicode);
    let extent = drawing.extent();
    assert!(extent.across.end <= 80 && extent.down.end <= 15);
}

#[test]
fn a_cut_name_is_not_taken_for_another_room_or_for_a_number() {
    let text = "Garden Shed <> E <> Garden\nGarden <> E <> 101\n101 <> E <> Garden Wall\n";
    let map = map_of(read(text).level().unwrap(), Glyphs::Unicode, Some(40));
    assert!(
        map.starts_with("[GarShe]───[Garden]───[3 101]───[GarWal]\n"),
        "{map}"
    );
}
