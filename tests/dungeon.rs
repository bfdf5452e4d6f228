//! `dungeon`, tested from outside.

mod harness;

mod dungeon {
    #[cfg(unix)]
    mod authoring;
    mod diagnostics;
    #[cfg(unix)]
    mod explorer;
    mod files;
    mod levels;
    mod limits;
    mod maps;
    mod puzzles;
    #[cfg(unix)]
    mod saves;
    #[cfg(unix)]
    mod terminal;
    mod usage;
}

use harness::common_behaviour::Probe;
#[cfg(unix)]
use harness::signals::Waiting;

const NAME: &str = "dungeon";
const BINARY: &str = env!("CARGO_BIN_EXE_dungeon");
const PROBE: Probe = Probe {
    arguments: &["test_dungeon.dg"],
    line: "EAST",
    answer: "No Path This Way",
    colourful: &["--map", "mansion"],
};

#[cfg(unix)]
const WAITING: &[Waiting] = &[Waiting {
    command: "dungeon --explore tutorial",
    prompt: "q quit",
    keys: "w",
    answer: "@YARD",
}];

/// These arguments print the seed of the day.
#[cfg(unix)]
const DAILY: &[&str] = &["--print", "daily"];
