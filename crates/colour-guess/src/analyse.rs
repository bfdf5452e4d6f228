//! The computer plays itself, and reports how it did.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use term_util::Stop;

use crate::rules::{Code, Rules, seeded_secrets};
use crate::solver::{self, Histogram, Solver, Strategy};

const LONGEST_BAR: usize = 50;

pub struct Analysis {
    pub rules: Rules,
    pub strategy: Strategy,
    pub first: Option<Code>,
    /// How many secrets, and the first one's seed. `None` is every secret.
    pub sample: Option<(usize, u64)>,
    pub as_json: bool,
}

/// Scripts depend on these field names.
#[derive(Serialize)]
struct Json {
    secrets: usize,
    total: usize,
    average: f64,
    worst: usize,
    histogram: BTreeMap<usize, usize>,
}

pub fn run(analysis: &Analysis) -> Result<(), Stop> {
    let Analysis {
        rules,
        strategy,
        first,
        sample,
        as_json,
    } = *analysis;
    let secrets: Vec<Code> = match sample {
        Some((count, seed)) => seeded_secrets(rules, seed)
            .take(count)
            .map(|(_, secret)| secret)
            .collect(),
        None => rules.codes().collect(),
    };
    let solver = Solver::new(rules, strategy);
    let histogram = with_progress(secrets.len(), |found| {
        solver::analyse(&solver, first, &secrets, found)
    });
    let mut out = io::stdout().lock();
    if as_json {
        write_json(&mut out, &histogram)
    } else {
        write_text(&mut out, &histogram)
    }?;
    Ok(out.flush()?)
}

/// Shows nothing during the first half second, and leaves nothing behind.
fn with_progress<T>(secrets: usize, work: impl FnOnce(&AtomicUsize) -> T) -> T {
    let found = &AtomicUsize::new(0);
    if !io::stderr().is_terminal() {
        return work(found);
    }
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut line = String::new();
            while finished.recv_timeout(Duration::from_millis(500))
                == Err(RecvTimeoutError::Timeout)
            {
                line = format!(
                    "Played {} of {secrets} secrets. Ctrl-C stops.",
                    found.load(Ordering::Relaxed)
                );
                let _ = write!(io::stderr(), "\r{line}");
            }
            if !line.is_empty() {
                let _ = write!(io::stderr(), "\r{}\r", " ".repeat(line.len()));
            }
        });
        let result = work(found);
        drop(working);
        result
    })
}

fn write_text(out: &mut impl Write, histogram: &Histogram) -> io::Result<()> {
    writeln!(out, "Secrets:        {}", histogram.secrets())?;
    writeln!(out, "Total guesses:  {}", histogram.total())?;
    writeln!(out, "Average:        {:.4}", histogram.average())?;
    writeln!(
        out,
        "Worst case:     {}\n\nGuesses  Secrets",
        histogram.worst()
    )?;
    let commonest = histogram
        .rows()
        .map(|(_, secrets)| secrets)
        .max()
        .unwrap_or(1);
    for (guesses, secrets) in histogram.rows() {
        let bar = "#".repeat((secrets * LONGEST_BAR).div_ceil(commonest));
        writeln!(
            out,
            "{}",
            format!("{guesses:7}  {secrets:7}  {bar}").trim_end()
        )?;
    }
    Ok(())
}

fn write_json(out: &mut impl Write, histogram: &Histogram) -> io::Result<()> {
    let json = Json {
        secrets: histogram.secrets(),
        total: histogram.total(),
        average: histogram.average(),
        worst: histogram.worst(),
        histogram: histogram.rows().collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
