//! What the tests of both games share. Each test binary says which game it is for.

pub mod common_behaviour;
#[cfg(unix)]
pub mod manual;
#[cfg(unix)]
pub mod screenshot;
#[cfg(unix)]
pub mod signals;
pub mod surroundings;
#[cfg(unix)]
pub mod terminal;
pub mod transcript;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The game, in an environment that does not depend on the user's.
pub fn game() -> assert_cmd::Command {
    // A game that was built for another machine is started through an emulator.
    let runner = env::var("GAME_RUNNER").unwrap_or_default();
    let mut words = runner.split_whitespace().chain([crate::BINARY]);
    let mut command = assert_cmd::Command::new(words.next().unwrap());
    command
        .args(words)
        .current_dir(surroundings::folder())
        .env("TZ", surroundings::zone())
        .env_remove("NO_COLOR")
        .env("TERM", "xterm-256color")
        .timeout(PATIENCE);
    command
}

/// Only a test that fails waits this long.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);

fn is_blessing() -> bool {
    env::var_os("BLESS").is_some()
}

/// Compares a file with what it should say now, and describes the first difference. With `BLESS`
/// set, it rewrites the file instead, unless it holds a specification's example.
fn compare_file(file: &Path, current: &str) -> Option<String> {
    let name = file.file_name().unwrap().to_string_lossy();
    if is_blessing() && !name.starts_with("specification") {
        fs::write(file, current).unwrap();
        return None;
    }
    let recorded = fs::read_to_string(file).unwrap();
    let lines = |text| str::lines(text).chain(["(the end)"]);
    let (index, (expected, found)) = lines(&recorded)
        .zip(lines(current))
        .enumerate()
        .find(|(_, (expected, found))| expected != found)?;
    Some(format!(
        "{}:{}\nexpected: {expected:?}\n   found: {found:?}",
        file.display(),
        index + 1
    ))
}
