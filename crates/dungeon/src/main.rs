//! `dungeon`: plays, checks, maps, solves and generates levels.
//!
//! The game of the specification starts in `ui/lines.rs`.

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
mod saves;
#[cfg(test)]
mod sketch;
mod tasks;
mod ui;

use std::process::ExitCode;

use cli::{Cli, Mode};
use tasks::with_level;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| term_util::exit_code(error.as_ref()))
}

fn run() -> anyhow::Result<ExitCode> {
    let Some(cli) = term_util::parse_args::<Cli>()? else {
        return Ok(ExitCode::SUCCESS);
    };
    let flags = cli.as_ref();
    match cli.mode()? {
        Mode::Play(file) => with_level(&file, flags, |level| Ok(ui::lines::play(level)?)),
        Mode::PlayWithoutLevel => tasks::ask_for_a_level(),
        Mode::Explore(file, saving) => with_level(&file, flags, |level| {
            tasks::explore(level, &file, saving, flags)
        }),
        Mode::Check {
            files,
            format,
            strictness,
        } => tasks::check(&files, format, strictness, flags),
        Mode::Map(file, format) => {
            with_level(&file, flags, |level| tasks::map(level, format, flags))
        }
        Mode::Solve(file) => with_level(&file, flags, tasks::solve),
        Mode::Generate(recipe) => tasks::generate(&recipe),
        Mode::ListLevels => tasks::list_levels(),
    }
}
