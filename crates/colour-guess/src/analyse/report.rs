//! How many guesses a strategy takes, as `--analyse` and `--verify` both report it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

const LONGEST_BAR: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Text,
    Json,
}

/// Scripts depend on these field names.
#[derive(Serialize)]
pub struct Report {
    secrets: usize,
    total: usize,
    average: f64,
    worst: usize,
    /// This maps each number of guesses, from one to the worst, to how many secrets took that many.
    histogram: BTreeMap<usize, usize>,
}

impl Report {
    /// `lengths` has the number of guesses in each game.
    pub fn new(lengths: &[usize]) -> Self {
        let total = lengths.iter().sum();
        let worst = lengths.iter().copied().max().unwrap_or(0);
        let mut histogram: BTreeMap<usize, usize> =
            (1..=worst).map(|guesses| (guesses, 0)).collect();
        for &length in lengths {
            *histogram.entry(length).or_default() += 1;
        }
        Self {
            secrets: lengths.len(),
            total,
            average: total as f64 / lengths.len() as f64,
            worst,
            histogram,
        }
    }

    pub fn write(&self, out: &mut impl Write, notation: Notation) -> io::Result<()> {
        match notation {
            Notation::Text => self.write_text(out)?,
            Notation::Json => writeln!(out, "{}", serde_json::to_string(self)?)?,
        }
        out.flush()
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Secrets:        {}", self.secrets)?;
        writeln!(out, "Total guesses:  {}", self.total)?;
        writeln!(out, "Average:        {:.4}", self.average)?;
        writeln!(out, "Worst case:     {}", self.worst)?;
        writeln!(out, "\nGuesses  Secrets")?;
        let commonest = self.histogram.values().copied().max().unwrap_or(1);
        for (guesses, secrets) in &self.histogram {
            let bar = "#".repeat((secrets * LONGEST_BAR).div_ceil(commonest));
            let row = format!("{guesses:7}  {secrets:7}  {bar}");
            writeln!(out, "{}", row.trim_end())?;
        }
        Ok(())
    }
}
