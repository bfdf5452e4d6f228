//! `cargo bench -p dungeon`

#[cfg(unix)]
mod explorer;
#[path = "../dungeon/levels.rs"]
mod levels;
mod stopwatch;
#[cfg(unix)]
#[path = "../harness/surroundings.rs"]
mod surroundings;
#[cfg(unix)]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../harness/terminal.rs"]
mod terminal;

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use stopwatch::{Dialogue, memory_note, report, time_runs};

const BINARY: &str = env!("CARGO_BIN_EXE_dungeon");
const DIRECTIONS: [&str; 4] = ["NORTH", "SOUTH", "EAST", "WEST"];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let save = |name: &str, text: &[u8]| {
        let file = scratch.path().join(name);
        fs::write(&file, text).unwrap();
        file.to_str().unwrap().to_owned()
    };
    let [tiny, small, large, huge] =
        [3, 1500, 10_000, 100_000].map(|rooms| save(&rooms.to_string(), tangle(rooms).as_bytes()));
    let walk: String = (0..1_000_000)
        .map(|step| format!("{}\n", DIRECTIONS[scrambled(step) % 4]))
        .collect();
    let walk = save("walk", walk.as_bytes());

    time_runs("start and quit", 101, &[&tiny], None);
    time_runs("1,000,000 piped moves", 7, &[&tiny], Some(Path::new(&walk)));
    time_runs("load 1,500 rooms", 15, &[&small], None);
    time_runs("load 10,000 rooms", 7, &[&large], None);
    time_runs("load 100,000 rooms", 7, &[&huge], None);
    time_runs("--check, 100,000 rooms", 5, &["--check", &huge], None);
    time_runs(
        "list map, 100,000 rooms",
        5,
        &["--map", "--format", "list", &huge],
        None,
    );
    time_runs(
        "dot map, 100,000 rooms",
        5,
        &["--map", "--format", "dot", &huge],
        None,
    );

    let generate = ["--generate", "100000", "--keys", "64", "--seed", "1"];
    time_runs("--generate, 100,000 rooms and 64 keys", 5, &generate, None);
    let maze = save(
        "maze",
        &Command::new(BINARY).args(generate).output().unwrap().stdout,
    );
    time_search("--check of that level", &maze);
    time_search(
        "--check, 1,000 rooms and 10 keys in any order",
        &save("ring", levels::ring_with_ten_keys().as_bytes()),
    );
    time_search(
        "--check, up to the limit of states",
        &save("hub", levels::hub_with_keys(22).0.as_bytes()),
    );
    for grade in [
        "easy",
        "medium",
        "hard",
        "river",
        "market",
        "hard-river",
        "hard-market",
    ] {
        time_puzzles(grade);
    }
    #[cfg(unix)]
    explorer::time_a_long_game(scratch.path());
    #[cfg(unix)]
    time_the_list_of_levels(scratch.path());
}

/// Every puzzle is won, so that the search for those under way has to read them all.
#[cfg(unix)]
fn time_the_list_of_levels(scratch: &Path) {
    let game = "go EAST Hall\ngo WEST Den\n".repeat(30);
    let game = format!("dungeon saved game 2\nlevel 0000000000000000\n{game}won in 60\n");
    let today = term_util::Day::today();
    let days = std::iter::successors(Some(today), |day| Some(day.previous()));
    for day in days.take(1_000) {
        let folder = scratch.join(format!("state/dungeon/medium-{}", day.seed()));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("1.txt"), &game).unwrap();
    }
    let start = Instant::now();
    let list = "XDG_STATE_HOME=$PWD/state dungeon --levels";
    terminal::Terminal::run_in(scratch, (80, 24), list).wait_for("Solved in 60 moves");
    report("--levels, with 1,000 saved puzzles", start.elapsed(), "");
}

/// Four paths from every room, to anywhere.
fn tangle(rooms: usize) -> String {
    let mut level = levels::room_list(rooms);
    for path in 0..4 * rooms {
        writeln!(
            level,
            "R{} > {} > R{}",
            path / 4,
            DIRECTIONS[path % 4],
            scrambled(path) % rooms
        )
        .unwrap();
    }
    level
}

fn scrambled(number: usize) -> usize {
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(number as u64 + 1)) >> 33) as usize
}

fn time_search(what: &str, level: &str) {
    // The second file is stdin, which keeps the process there to be measured.
    let mut check = Dialogue::start(&["--check", level, "-"]);
    let (_, time) = check.exchange("", &["0 errors"]);
    report(what, time, &memory_note(check.peak_megabytes()));
}

fn time_puzzles(grade: &str) {
    let time = |seed| {
        let start = Instant::now();
        let output = Command::new(BINARY)
            .args(["--print", &format!("{grade}-{seed}")])
            .output();
        assert!(output.unwrap().status.success(), "{grade}-{seed}");
        start.elapsed()
    };
    let mut times: Vec<_> = (1..=200).map(time).collect();
    times.sort();
    report(&format!("{grade} puzzle, median of 200"), times[100], "");
    report(&format!("{grade} puzzle, slowest of 200"), times[199], "");
}
