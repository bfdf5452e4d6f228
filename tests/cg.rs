//! `cg`, tested from outside.

mod harness;

mod cg {
    #[cfg(unix)]
    mod board;
    mod coach;
    #[cfg(unix)]
    mod field;
    mod pipes;
    #[cfg(unix)]
    mod secret;
    mod strength;
    #[cfg(unix)]
    mod terminal;
    mod verify;
}

use harness::common_behaviour::Probe;
#[cfg(unix)]
use harness::signals::Waiting;

const NAME: &str = "cg";
const BINARY: &str = env!("CARGO_BIN_EXE_cg");
const PROBE: Probe = Probe {
    arguments: &["--solo"],
    line: "board",
    answer: "0 of 7 tries used.",
    colourful: &["--solo"],
};

#[cfg(unix)]
const WAITING: &[Waiting] = &[
    Waiting {
        command: "cg Robert",
        prompt: "colour combination:",
        keys: "TPBG\r",
        answer: "for a 4 colour combination",
    },
    Waiting {
        command: "cg --solo",
        prompt: "guess number 1:",
        keys: "RRRR\r",
        answer: "1: RRRR\n",
    },
    Waiting {
        command: "cg --board --solo --seed 1",
        prompt: "you have 7 tries",
        keys: "RRRR\r",
        answer: "No win yet",
    },
    Waiting {
        command: "env TERM=dumb cg --solo",
        prompt: "guess number 1:",
        keys: "RRRR\r",
        answer: "1: RRRR\n",
    },
];

/// These arguments print the seed of the day.
#[cfg(unix)]
const DAILY: &[&str] = &["--puzzle", "--daily"];
