//! The computer plays itself, and reports how it did.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use rayon::prelude::*;
use term_util::Stop;

use crate::report::{Notation, Report};
use crate::rules::{Code, Rules, seeded_secrets};
use crate::solver::{GameTree, Position, Solver, Strategy, play_all};

pub struct Analysis {
    pub rules: Rules,
    pub strategy: Strategy,
    pub first: Option<Code>,
    pub secrets: Secrets,
    pub output: Output,
}

#[derive(Clone, Copy)]
pub enum Secrets {
    All,
    /// These are the secrets of `--solo`, from this seed on.
    Sample {
        count: usize,
        seed: u64,
    },
}

#[derive(Clone, Copy)]
pub enum Output {
    Report(Notation),
    /// Each secret gets a line with the guesses that found it, as `--verify` reads them.
    Games,
}

pub fn run(analysis: &Analysis) -> anyhow::Result<()> {
    let rules = analysis.rules;
    let secrets: Vec<Code> = match analysis.secrets {
        Secrets::All => rules.codes().collect(),
        Secrets::Sample { count, seed } => seeded_secrets(rules, seed)
            .take(count)
            .map(|(_, secret)| secret)
            .collect(),
    };
    let solver = Solver::new(rules, analysis.strategy);
    let choose = |position: &Position| match analysis.first {
        Some(first) if position.is_start() => Some(first),
        _ => solver.choose(position),
    };
    let tree = with_progress(secrets.len(), |found| {
        play_all(rules, choose, &secrets, found)
    });
    let tree = tree.context("the strategy ran out of guesses")?;
    Ok(write(&tree, &secrets, analysis.output).map_err(Stop::Output)?)
}

fn write(tree: &GameTree, secrets: &[Code], output: Output) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match output {
        Output::Report(notation) => {
            let length = |&secret: &Code| tree.game(secret).count();
            let lengths: Vec<usize> = secrets.par_iter().map(length).collect();
            Report::new(&lengths).write(&mut out, notation)
        }
        Output::Games => {
            for &secret in secrets {
                let guesses: Vec<String> =
                    tree.game(secret).map(|guess| guess.to_string()).collect();
                writeln!(out, "{}", guesses.join(" "))?;
            }
            out.flush()
        }
    }
}

/// A terminal sees nothing during the first half second, and nothing is left behind on it.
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
