//! The computer plays itself, and reports how it did.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Context;
use term_util::Stop;

use super::report::{Notation, Report};
use crate::rules::{Code, Rules, seeded_secrets};
use crate::solver::{ANY_TRIES, GameTree, Position, Progress, Solver, Strategy, optimum, play_all};
use crate::ui::notice::with_notice;
use crate::ui::words::grammar::counted;

pub struct Analysis {
    pub rules: Rules,
    pub method: Method,
    pub first: Option<Code>,
    pub tries: Option<usize>,
    pub secrets: Secrets,
    pub output: Output,
}

#[derive(Clone, Copy)]
pub enum Method {
    /// Each guess is chosen when its turn comes, and there is no limit on tries.
    Play(Strategy),
    /// The whole game is solved first.
    Optimal,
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
    let tree = match analysis.method {
        Method::Play(strategy) => {
            if analysis.tries.is_some() {
                // The report can do without this note.
                let _ = writeln!(io::stderr(), "note: only --strategy optimal heeds --tries");
            }
            let solver = Solver::new(rules, strategy);
            let choose = |position: &Position| match analysis.first {
                Some(first) if position.is_start() => Some(first),
                _ => solver.choose(position),
            };
            play(rules, choose, &secrets)?
        }
        Method::Optimal => solve(rules, analysis.first, analysis.tries)?,
    };
    Ok(write(&tree, &secrets, analysis.output).map_err(Stop::Output)?)
}

fn solve(rules: Rules, first: Option<Code>, tries: Option<usize>) -> anyhow::Result<GameTree> {
    let tries = tries.unwrap_or(ANY_TRIES);
    let progress = Progress::new();
    let notice = || {
        let (opening, openings) = progress.opening();
        let totals = match progress.best_total() {
            Some(best) => format!(" needs {}+; best total {best}", progress.floor()),
            None => String::new(),
        };
        let positions = progress.positions();
        format!("Opening {opening}/{openings}{totals}; {positions} positions. Ctrl-C stops.")
    };
    let tree = with_notice(notice, || optimum(rules, first, tries, &progress));
    tree.with_context(|| {
        let opening = first.map_or(String::new(), |first| format!(" that begins with {first}"));
        let tries = counted(tries, "try", "tries");
        format!("no strategy{opening} finds every secret within {tries}")
    })
}

fn play(
    rules: Rules,
    choose: impl Fn(&Position) -> Option<Code> + Sync,
    secrets: &[Code],
) -> anyhow::Result<GameTree> {
    let found = AtomicUsize::new(0);
    let notice = || {
        let found = found.load(Ordering::Relaxed);
        format!("Played {found} of {} secrets. Ctrl-C stops.", secrets.len())
    };
    let tree = with_notice(notice, || play_all(rules, choose, secrets, &found));
    tree.context("the strategy ran out of guesses")
}

fn write(tree: &GameTree, secrets: &[Code], output: Output) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match output {
        Output::Report(notation) => {
            let length = |&secret: &Code| tree.game(secret).count();
            let lengths: Vec<usize> = secrets.iter().map(length).collect();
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
