//! The table that goes over a finished game.

use crate::rules::Game;
use crate::solver::{self, Verdict};

const HEADINGS: [&str; 10] = [
    "#",
    "Guess",
    "Reply",
    "Before",
    "After",
    "Expect",
    "Solver",
    "Expect",
    "Luck",
    "Contradicts",
];
const LEGEND: &str = "\
Before and After count the combinations that fit. Expect is what a guess leaves
on average: compare yours with that of the Solver's guess to judge your skill.
Luck = Expect - After. Contradicts lists earlier replies that ruled a guess out.";

pub fn table(game: &Game) -> String {
    if game.turns().is_empty() {
        return "There are no guesses to review.".to_owned();
    }
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    rows.extend(
        (1..)
            .zip(solver::review(game))
            .map(|(number, verdict)| row(number, &verdict)),
    );
    let widths: [usize; 10] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() <= 80 {
        "  "
    } else {
        " "
    };
    let line = |row: &[String; 10]| {
        let cells = row
            .iter()
            .zip(widths)
            .zip(HEADINGS)
            .map(|((cell, width), heading)| match heading {
                "Guess" | "Solver" | "Contradicts" => format!("{cell:width$}"),
                _ => format!("{cell:>width$}"),
            });
        cells.collect::<Vec<_>>().join(gap).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect::<String>() + LEGEND
}

fn row(number: usize, verdict: &Verdict) -> [String; 10] {
    let decimals = usize::from(verdict.expected < 1000.0);
    let luck = verdict.expected - verdict.after as f64;
    let contradicted: Vec<String> = verdict.contradicts.iter().map(usize::to_string).collect();
    [
        number.to_string(),
        verdict.turn.guess.to_string(),
        format!(
            "{}B {}W",
            verdict.turn.reply.black, verdict.turn.reply.white
        ),
        verdict.before.to_string(),
        verdict.after.to_string(),
        format!("{:.decimals$}", verdict.expected),
        verdict.solver_guess.to_string(),
        format!("{:.decimals$}", verdict.solver_expected),
        format!("{luck:+.decimals$}"),
        if contradicted.is_empty() {
            "-".to_owned()
        } else {
            contradicted.join(",")
        },
    ]
}
