//! `cg`: Colour Guess. The game of the specification starts in `ui/lines/mod.rs`.

mod analyse;
mod cli;
mod puzzle;
mod rules;
mod session;
mod solver;
#[cfg(test)]
mod testing;
mod ui;

use std::io;
use std::process::ExitCode;

use cli::{Cli, Mode};

/// The Linux archives are built with musl, whose own allocator takes twice as long over a search.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => term_util::exit_code(error.as_ref()),
    }
}

fn run() -> anyhow::Result<()> {
    let Some(cli) = term_util::parse_args::<Cli>(&[])? else {
        return Ok(());
    };
    let look = cli.as_ref().look(&io::stdout());
    match cli.mode()? {
        Mode::TwoPlayers(setup) => ui::lines::play(&setup, look)?,
        Mode::Solo(setup) => ui::lines::solo::play(&setup, look)?,
        Mode::Match(setup) => ui::lines::rounds::play(&setup, look)?,
        Mode::Board(setup) => ui::board::play_games(&setup, look)?,
        Mode::Puzzle(setup) => ui::lines::puzzle::play(setup, look)?,
        Mode::PuzzleBoard(setup) => ui::board::play_puzzles(setup, look)?,
        Mode::Crack { rules, tries } => ui::lines::crack::play(rules, tries, look)?,
        Mode::Analyse(analysis) => analyse::run(&analysis)?,
        Mode::Verify(verification) => analyse::verify(&verification)?,
    }
    Ok(())
}
