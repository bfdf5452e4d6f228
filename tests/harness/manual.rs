//! Runs the examples in the manuals, and retakes their pictures.
//!
//! | In a manual | What it has to hold |
//! | --- | --- |
//! | a `console` block | shell commands with their output |
//! | a `text` block under `<!-- screen: RECIPE -->` | the screen, as text |
//! | `<!-- picture: FILE \| RECIPE -->` | the screen, as an SVG file |
//! | `<!-- output: FILE \| COMMAND -->` | what the command prints, as a file |
//!
//! A recipe is `COLUMNSxROWS | COMMAND | KEYS`, where `⏎` stands for Enter.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::terminal::{Terminal, search_path};
use super::{compare_file, is_blessing, screenshot, surroundings, workspace};

/// A new picture has nothing to be compared with, so the game is given this long to settle.
const TIME_TO_SETTLE: Duration = Duration::from_secs(3);

/// The front page, and the pages in this game's crate.
fn manuals() -> Vec<PathBuf> {
    fs::read_dir(env!("CARGO_MANIFEST_DIR"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|file| file.extension().is_some_and(|extension| extension == "md"))
        .chain([workspace().join("README.md")])
        .collect()
}

fn expect_file(file: &Path, current: &str) {
    if let Some(difference) = compare_file(file, current) {
        panic!("{difference}");
    }
}

#[test]
fn the_manuals_show_what_the_game_prints() {
    let mut examples = 0;
    for manual in manuals() {
        let text = fs::read_to_string(&manual).unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let mut pieces: Vec<String> = text.split("```").map(str::to_owned).collect();
        for block in (1..pieces.len()).step_by(2) {
            let heading = pieces[block - 1].trim_end().lines().last();
            let heading = heading.unwrap_or_default();
            if let Some(current) = rerun(heading, &pieces[block], scratch.path()) {
                pieces[block] = current;
                examples += 1;
            }
        }
        expect_file(&manual, &pieces.join("```"));
    }
    assert!(examples > 0);
}

#[test]
fn the_manuals_pictures_are_made_by_the_game() {
    let scratch = tempfile::tempdir().unwrap();
    let mut pictures = 0;
    let read = |manual| fs::read_to_string(manual).unwrap();
    let text: String = manuals().into_iter().map(read).collect();
    for line in text.lines() {
        if let Some(instruction) = instruction(line, "picture") {
            let (file, recipe) = instruction.split_once(" | ").unwrap();
            let file = workspace().join(file);
            let recorded = fs::read_to_string(&file).unwrap_or_default();
            let draw = |terminal: &Terminal| screenshot::svg(terminal.parser.screen());
            expect_file(&file, &capture(recipe, &recorded, scratch.path(), draw));
            pictures += 1;
        } else if let Some(instruction) = instruction(line, "output") {
            let (file, command) = instruction.split_once(" | ").unwrap();
            expect_file(&workspace().join(file), &output_of(command, scratch.path()));
        }
    }
    assert!(pictures > 0);
}

/// Gives what follows `<!-- KIND: `, if it is about this game.
fn instruction<'a>(line: &'a str, kind: &str) -> Option<&'a str> {
    line.strip_prefix(&format!("<!-- {kind}: "))?
        .strip_suffix(" -->")
        .filter(|instruction| runs_this_game(instruction))
}

fn runs_this_game(script: &str) -> bool {
    script.split_whitespace().any(|word| word == crate::NAME)
}

/// Gives `None` for a block that is no example of this game.
fn rerun(heading: &str, block: &str, folder: &Path) -> Option<String> {
    if let Some(recipe) = instruction(heading, "screen") {
        let draw = |terminal: &Terminal| format!("text\n{}\n", terminal.screen());
        return Some(capture(recipe, block, folder, draw));
    }
    let commands: Vec<&str> = block
        .strip_prefix("console\n")?
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .collect();
    if !commands.iter().any(|command| runs_this_game(command)) {
        return None;
    }
    let mut current = "console\n".to_owned();
    for command in commands {
        current += &format!("$ {command}\n{}", output_of(command, folder));
    }
    Some(current)
}

fn output_of(command: &str, folder: &Path) -> String {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", search_path())
        .env("TZ", surroundings::zone())
        .current_dir(folder)
        .stdin(Stdio::null());
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

/// Follows the recipe, and waits until the screen is drawn as it was recorded.
fn capture(recipe: &str, recorded: &str, folder: &Path, draw: fn(&Terminal) -> String) -> String {
    let [size, command, keys] = recipe.split(" | ").collect::<Vec<_>>()[..] else {
        panic!("{recipe}")
    };
    let (columns, rows) = size.split_once('x').unwrap();
    let size = (columns.parse().unwrap(), rows.parse().unwrap());
    let mut terminal = Terminal::run_in(folder, size, command);
    terminal.press(&keys.replace('⏎', "\r"));
    let start = Instant::now();
    terminal.wait_until(&format!("the recorded screen of {recipe}"), |terminal| {
        if is_blessing() {
            start.elapsed() > TIME_TO_SETTLE
        } else {
            draw(terminal) == recorded
        }
    });
    draw(&terminal)
}
