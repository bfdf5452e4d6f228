//! Whole strategies. `--analyse` runs one of ours against every secret, `--verify` checks anyone's
//! without the solver, and both print the same report.

mod report;
mod run;
mod verify;

pub use report::Notation;
pub use run::{Analysis, Method, Output, Secrets, run};
pub use verify::{Verification, verify};
