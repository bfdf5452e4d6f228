//! `dungeon`: plays, checks, maps, solves and generates levels.

mod check;
mod cli;
mod diagnostics;
mod findings;
mod format;
mod game;
mod generate;
mod incoming;
mod level;
mod load;
mod map;
mod phrases;
#[cfg(test)]
mod sketch;
mod tasks;
mod ui;

use std::process::ExitCode;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| term_util::exit_code(error.as_ref()))
}

fn run() -> anyhow::Result<ExitCode> {
    match term_util::parse_args::<cli::Cli>()? {
        Some(cli) => tasks::perform(cli.task()?, cli.as_ref()),
        None => Ok(ExitCode::SUCCESS),
    }
}
