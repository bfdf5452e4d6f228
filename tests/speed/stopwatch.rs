//! Times a game's real binary.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

#[expect(clippy::print_stdout, reason = "a benchmark may panic")]
pub fn report(what: &str, time: Duration, note: &str) {
    let line = format!("{what:52} {:9.1} ms  {note}", time.as_secs_f64() * 1000.0);
    println!("{}", line.trim_end());
}

/// Reports the median of some runs, with the output thrown away.
pub fn time_runs(what: &str, runs: usize, arguments: &[&str], stdin: Option<&Path>) {
    let run = |_| {
        let stdin = stdin.map_or(Stdio::null(), |file| File::open(file).unwrap().into());
        let start = Instant::now();
        let status = Command::new(crate::BINARY)
            .args(arguments)
            .stdin(stdin)
            .stdout(Stdio::null())
            .status();
        assert!(status.unwrap().success(), "{what}");
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(run).collect();
    times.sort();
    report(what, times[runs / 2], "");
}

/// A running game, driven over pipes.
pub struct Dialogue {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(crate::BINARY);
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }

    /// Sends `input`, and gives the first line that holds one of the `markers`, and the wait for it.
    pub fn exchange(&mut self, input: &str, markers: &[&str]) -> (String, Duration) {
        let start = Instant::now();
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        let line = lines.find(|line| markers.iter().any(|marker| line.contains(marker)));
        (line.unwrap(), start.elapsed())
    }

    /// Known on Linux only.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes: u64 = status
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()?;
        Some(kilobytes * 1024 / 1_000_000)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        // Waiting closes stdin first, which ends the game.
        self.child.wait().unwrap();
    }
}

pub fn memory_note(megabytes: Option<u64>) -> String {
    megabytes
        .map(|peak| format!("{peak} MB"))
        .unwrap_or_default()
}
