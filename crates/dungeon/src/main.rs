//! `dungeon`: plays, checks, maps, solves and generates levels.
//!
//! The game of the specification starts in `lines.rs`.

mod built_in;
mod check;
mod cli;
mod diagnostics;
mod explorer;
mod findings;
mod format;
mod game;
mod generate;
mod level;
mod lines;
mod load;
mod map;
mod modes;
mod origin;
mod paint;
#[cfg(test)]
mod testing;
mod wording;

use std::process::ExitCode;

use cli::Cli;

/// The Linux archives are built with musl, whose own allocator takes twice as long over a search.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<modes::Failed>() => ExitCode::FAILURE,
        Err(error) => term_util::exit_code(error.as_ref()),
    }
}

fn run() -> anyhow::Result<()> {
    let Some(cli) = term_util::parse_args::<Cli>(&built_in::names())? else {
        return Ok(());
    };
    modes::run(cli.mode()?, cli.as_ref())
}
