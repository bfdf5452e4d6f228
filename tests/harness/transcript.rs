//! Plays the files in `tests/transcripts/`. CONTRIBUTING.md describes their format.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use super::{compare_file, game, workspace};

/// What a transcript's author writes. The output is recorded.
pub struct Transcript {
    comment: String,
    pub files: Vec<(String, String)>,
    pub runs: Vec<Run>,
}

#[derive(Default)]
pub struct Run {
    pub command: String,
    pub stdin: String,
    pub stdout: String,
}

pub fn folder() -> PathBuf {
    workspace().join("tests/transcripts").join(crate::NAME)
}

#[test]
fn every_transcript_is_what_the_game_prints() {
    let files: Vec<PathBuf> = fs::read_dir(folder())
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    let differences: Vec<String> = files
        .iter()
        .filter_map(|file| compare_file(file, &Transcript::read(file).replay()))
        .collect();
    assert!(differences.is_empty(), "\n{}", differences.join("\n\n"));
}

impl Transcript {
    pub fn read(file: &Path) -> Self {
        let mut transcript = Self {
            comment: String::new(),
            files: vec![],
            runs: vec![],
        };
        let mut section = "comment";
        let mut recorded = String::new();
        for line in fs::read_to_string(file).unwrap().lines() {
            if let Some(command) = line.strip_prefix("$ ") {
                transcript.runs.push(Run {
                    command: command.to_owned(),
                    ..Run::default()
                });
            } else if let Some(name) = line.strip_prefix("--- file ") {
                transcript.files.push((name.to_owned(), String::new()));
                section = "file";
            } else if let Some(name) = line.strip_prefix("--- ") {
                section = ["stdin", "stdout"]
                    .into_iter()
                    .find(|&known| known == name)
                    .unwrap_or("other");
            } else {
                let text = match section {
                    "comment" => &mut transcript.comment,
                    "file" => &mut transcript.files.last_mut().unwrap().1,
                    "stdin" => &mut transcript.runs.last_mut().unwrap().stdin,
                    "stdout" => &mut transcript.runs.last_mut().unwrap().stdout,
                    _ => &mut recorded,
                };
                writeln!(text, "{line}").unwrap();
            }
        }
        transcript
    }

    /// A new folder with the transcript's files in it.
    pub fn scratch(&self) -> tempfile::TempDir {
        let scratch = tempfile::tempdir().unwrap();
        self.files
            .iter()
            .for_each(|(name, text)| fs::write(scratch.path().join(name), text).unwrap());
        scratch
    }

    /// The transcript's text, with today's output.
    fn replay(&self) -> String {
        let scratch = self.scratch();
        let mut text = self.comment.clone();
        self.files
            .iter()
            .for_each(|(name, contents)| write!(text, "--- file {name}\n{contents}").unwrap());
        for run in &self.runs {
            let output = game()
                .args(run.arguments())
                .current_dir(&scratch)
                .write_stdin(&*run.stdin)
                .output()
                .unwrap();
            writeln!(text, "$ {}", run.command).unwrap();
            for (name, bytes) in [
                ("stdin", run.stdin.as_bytes()),
                ("stdout", &output.stdout),
                ("stderr", &output.stderr),
            ] {
                if !bytes.is_empty() {
                    write!(text, "--- {name}\n{}", str::from_utf8(bytes).unwrap()).unwrap();
                }
            }
            writeln!(text, "--- exit {}", output.status.code().unwrap()).unwrap();
        }
        let files_now = fs::read_dir(&scratch).unwrap().count();
        assert_eq!(files_now, self.files.len(), "a game wrote a file");
        text
    }
}

impl Run {
    pub fn arguments(&self) -> Vec<String> {
        let words = shlex::split(&self.command).unwrap();
        assert_eq!(words[0], crate::NAME);
        words[1..].to_vec()
    }
}
