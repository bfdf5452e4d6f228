//! `cg`, tested from outside.

mod harness;

mod cg {
    mod pipes;
    mod strength;
    #[cfg(unix)]
    mod terminal;
}

use harness::common_behaviour::Probe;

const NAME: &str = "cg";
const BINARY: &str = env!("CARGO_BIN_EXE_cg");
const PROBE: Probe = Probe {
    arguments: &["--solo"],
    line: "board",
    answer: "0 of 7 tries used.",
};
