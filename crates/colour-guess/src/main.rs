//! `cg`: Colour Guess.

mod analyse;
mod cli;
mod rules;
mod solver;
mod ui;

use std::io;
use std::process::ExitCode;

use cli::{Cli, Task};

fn main() -> ExitCode {
    run().map_or_else(
        |error| term_util::exit_code(error.as_ref()),
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> anyhow::Result<()> {
    let Some(cli) = term_util::parse_args::<Cli>()? else {
        return Ok(());
    };
    match cli.task()? {
        Task::Play(setup) => ui::run(&setup, cli.as_ref().look(&io::stdout()))?,
        Task::Analyse(analysis) => analyse::run(&analysis)?,
    }
    Ok(())
}
