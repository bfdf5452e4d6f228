//! Runs the examples in the manuals, and retakes their pictures.
//!
//! A `console` block is shell commands with their output. A `text` block under a line
//! `<!-- screen: COLUMNSxROWS | COMMAND | KEYS -->` is the screen after those keys.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::terminal::{Terminal, search_path};
use super::{compare_file, is_blessing, workspace};

#[test]
fn the_manuals_show_what_the_game_prints() {
    for manual in [
        workspace().join("README.md"),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md"),
    ] {
        let text = fs::read_to_string(&manual).unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let mut pieces: Vec<String> = text.split("```").map(str::to_owned).collect();
        let mut examples = 0;
        for block in (1..pieces.len()).step_by(2) {
            let heading = pieces[block - 1]
                .trim_end()
                .lines()
                .last()
                .unwrap_or_default();
            if let Some(current) = rerun(heading, &pieces[block], scratch.path()) {
                pieces[block] = current;
                examples += 1;
            }
        }
        assert!(examples > 0, "{} has no example", manual.display());
        if let Some(difference) = compare_file(&manual, &pieces.join("```")) {
            panic!("{difference}");
        }
    }
}

/// `None` for a block that is no example of this game.
fn rerun(heading: &str, block: &str, folder: &Path) -> Option<String> {
    let runs_this_game = |script: &str| script.split_whitespace().any(|word| word == crate::NAME);
    if let Some(recipe) = heading
        .strip_prefix("<!-- screen: ")
        .filter(|recipe| runs_this_game(recipe))
    {
        return Some(format!(
            "text\n{}\n",
            picture(recipe.trim_end_matches(" -->"), block, folder)
        ));
    }
    let commands: Vec<&str> = block
        .strip_prefix("console\n")?
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .collect();
    let with_output = |command: &&str| {
        let script = format!("exec 2>&1; {command}");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script])
            .env("PATH", search_path())
            .current_dir(folder)
            .stdin(Stdio::null());
        format!(
            "$ {command}\n{}",
            String::from_utf8(shell.output().unwrap().stdout).unwrap()
        )
    };
    let is_ours = commands.iter().any(|command| runs_this_game(command));
    is_ours.then(|| {
        format!(
            "console\n{}",
            commands.iter().map(with_output).collect::<String>()
        )
    })
}

fn picture(recipe: &str, recorded: &str, folder: &Path) -> String {
    let [size, command, keys] = recipe.split(" | ").collect::<Vec<_>>()[..] else {
        panic!("{recipe}")
    };
    let (columns, rows) = size.split_once('x').unwrap();
    let mut terminal = Terminal::run_in(
        folder,
        (columns.parse().unwrap(), rows.parse().unwrap()),
        command,
    );
    let start = Instant::now();
    terminal
        .press(&keys.replace('⏎', "\r"))
        .wait_until(recorded, |terminal| match is_blessing() {
            true => start.elapsed() > Duration::from_secs(2),
            false => format!("text\n{}\n", terminal.screen()) == recorded,
        });
    terminal.screen()
}
