//! A review as a table of figures. Scripts read it, so its fields stay as they are.

use super::COLUMNS;
use super::review::NOTHING_TO_REVIEW;
use crate::rules::{Turn, turns_against};
use crate::solver::{Review, Verdict};
use crate::ui::words::grammar::short_reply;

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
on average. It looks only one guess ahead, so less is not always better: judge
your skill by the verdicts, which look to the end of the game.
Luck = Expect - After. Contradicts lists earlier replies that ruled a guess out.";

type Cells = [String; HEADINGS.len()];

pub fn review_table(review: &Review) -> String {
    if review.verdicts.is_empty() {
        return NOTHING_TO_REVIEW.to_owned();
    }
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    let turns: Vec<Turn> = review.verdicts.iter().map(|verdict| verdict.turn).collect();
    for (index, verdict) in review.verdicts.iter().enumerate() {
        rows.push(row(verdict, &turns[..index]));
    }
    let widths: Vec<usize> = (0..HEADINGS.len())
        .map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0))
        .collect();
    let is_roomy = widths.iter().map(|width| width + 2).sum::<usize>() <= COLUMNS;
    let gap = if is_roomy { "  " } else { " " };
    let lines: Vec<String> = rows.iter().map(|row| line(row, &widths, gap)).collect();
    format!("{}\n{LEGEND}", lines.join("\n"))
}

fn line(row: &Cells, widths: &[usize], gap: &str) -> String {
    let cell = |column: usize| {
        let width = widths[column];
        match HEADINGS[column] {
            "Guess" | "Solver" | "Contradicts" => format!("{:width$}", row[column]),
            _ => format!("{:>width$}", row[column]),
        }
    };
    let cells: Vec<String> = (0..row.len()).map(cell).collect();
    let mut line = cells.join(gap).trim_end().to_owned();
    // A long list of contradictions takes the room of the padding before it.
    while line.len() > COLUMNS
        && let Some(spare) = line.rfind("  ")
    {
        line.remove(spare);
    }
    line
}

fn row(verdict: &Verdict, earlier: &[Turn]) -> Cells {
    let Verdict {
        turn,
        played,
        advised,
        ..
    } = verdict;
    let decimals = usize::from(played.grouping.expected < 1000.0);
    let luck = played.grouping.expected - verdict.after as f64;
    let ignored: Vec<String> = turns_against(earlier, turn.guess)
        .map(|(number, _)| number.to_string())
        .collect();
    [
        (earlier.len() + 1).to_string(),
        turn.guess.to_string(),
        short_reply(turn.reply),
        verdict.before.to_string(),
        verdict.after.to_string(),
        format!("{:.decimals$}", played.grouping.expected),
        advised.guess.to_string(),
        format!("{:.decimals$}", advised.grouping.expected),
        format!("{luck:+.decimals$}"),
        if ignored.is_empty() {
            "-".to_owned()
        } else {
            ignored.join(",")
        },
    ]
}
