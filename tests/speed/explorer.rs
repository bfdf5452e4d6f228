//! The explorer at its busiest: a saved game that has seen every room of a large grid.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::levels::room_list;
use crate::stopwatch::report;
use crate::terminal::Terminal;

/// A square of this side has just over 100,000 rooms.
const SIDE: usize = 317;

/// Each time runs from the start or the key to the new count of moves on the screen.
pub fn time_a_long_game(scratch: &Path) {
    fs::write(scratch.join("grid.dg"), grid()).unwrap();
    let explore = |size| {
        let script = "XDG_STATE_HOME=$PWD exec dungeon --explore grid.dg";
        Terminal::run_in(scratch, size, script)
    };
    explore((80, 24)).press("rq").finish();
    let mut folders = fs::read_dir(scratch.join("dungeon")).unwrap();
    let save = folders.next().unwrap().unwrap().path().join("1.txt");
    let walk = walk_through_every_room();
    let game = fs::read_to_string(&save).unwrap() + &walk;
    let walked = walk.lines().count();

    for (columns, rows) in [(80, 24), (300, 80)] {
        fs::write(&save, &game).unwrap();
        let start = Instant::now();
        let mut screen = explore((columns, rows));
        screen.press("c").wait_for(&format!("Moves {walked} "));
        let what = format!("open and continue 100,000 moves, {columns}x{rows}");
        report(&what, start.elapsed(), "");

        let mut times = Vec::new();
        for (moves, key) in (walked + 1..).zip(["w", "a", "s", "d"].repeat(250)) {
            let start = Instant::now();
            screen.send(key).wait_for(&format!("Moves {moves} "));
            times.push(start.elapsed());
        }
        times.sort();
        let slowest = format!("slowest of 1,000: {:.1?}", times[999]);
        report(
            &format!("a move there, {columns}x{rows}"),
            times[500],
            &slowest,
        );
    }
}

fn grid() -> String {
    let mut level = room_list(SIDE * SIDE);
    for room in 0..SIDE * SIDE {
        if room % SIDE > 0 {
            writeln!(level, "R{room} <> WEST <> R{}", room - 1).unwrap();
        }
        if room >= SIDE {
            writeln!(level, "R{room} <> NORTH <> R{}", room - SIDE).unwrap();
        }
    }
    level
}

/// Gives the lines of a saved game that goes along each row in turn, and then to the middle.
fn walk_through_every_room() -> String {
    let mut directions = Vec::new();
    for row in 0..SIDE {
        if row > 0 {
            directions.push("SOUTH");
        }
        directions.extend([if row % 2 == 0 { "EAST" } else { "WEST" }; SIDE - 1]);
    }
    directions.extend(["NORTH", "WEST"].repeat(SIDE / 2));

    let mut lines = String::new();
    let mut room = 0;
    for direction in directions {
        match direction {
            "NORTH" => room -= SIDE,
            "SOUTH" => room += SIDE,
            "EAST" => room += 1,
            _ => room -= 1,
        }
        writeln!(lines, "go {direction} R{room}").unwrap();
    }
    lines
}
