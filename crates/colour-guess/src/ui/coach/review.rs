//! A whole review in words: a paragraph for each guess, and a summary.

use term_util::wrap;

use super::comment::{Figure, is_narrow_opening};
use super::{COLUMNS, comment, counted, guesses, label, listed};
use crate::solver::{Grade, HelpUsed, Opponent, Review, Verdict};

pub(super) const NOTHING_TO_REVIEW: &str = "There are no guesses to review.";
const ESTIMATES: &str = "The costs in this game are estimates.";
const INDENT: &str = "    ";

/// The lines fit `columns`, or the coach's own width if that is less.
pub fn review_in_words(review: &Review, help: Option<HelpUsed>, columns: usize) -> String {
    let columns = columns.min(COLUMNS);
    let mut lines: Vec<String> = Vec::new();
    for (index, verdict) in review.verdicts.iter().enumerate() {
        lines.extend(wrap(&heading(index + 1, verdict), columns).map(str::to_owned));
        let comment = comment(review, index);
        let paragraph = wrap(&comment, columns.saturating_sub(INDENT.len()));
        lines.extend(paragraph.map(|line| format!("{INDENT}{line}")));
        lines.push(String::new());
    }
    lines.extend(wrap(&summary(review, help), columns).map(str::to_owned));
    lines.join("\n")
}

fn heading(number: usize, verdict: &Verdict) -> String {
    let cost = match Figure::of(verdict) {
        Figure::Nothing | Figure::TooSmallToEstimate => String::new(),
        Figure::Exact(figure) => format!(", costing {figure} guesses"),
        Figure::Estimate(figure) => format!(", costing about {figure} guesses"),
    };
    let turn = verdict.turn;
    format!(
        "{number:2}. {}  {}  {}{cost}",
        turn.guess,
        turn.reply,
        label(verdict)
    )
}

pub fn summary(review: &Review, help: Option<HelpUsed>) -> String {
    if review.verdicts.is_empty() {
        return NOTHING_TO_REVIEW.to_owned();
    }
    let sentences = [
        Some(total_cost(review)),
        solver_game(review),
        help.map(help_used),
        lesson(review),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn total_cost(review: &Review) -> String {
    if review.verdicts.iter().all(|verdict| verdict.is_perfect) {
        return "Total cost: nothing, for this was perfect play.".to_owned();
    }
    let figure = if review.is_exact() {
        Figure::exact(review.total_cost())
    } else {
        Figure::estimate(review.total_cost())
    };
    match figure {
        Figure::Exact(total) => {
            format!("Total cost: {total} guesses more than perfect play needs on average.")
        }
        Figure::Nothing => "Total cost: nothing in expected guesses.".to_owned(),
        Figure::Estimate(total) => format!(
            "Total cost: about {total} guesses more than the solver needs on average. {ESTIMATES}"
        ),
        Figure::TooSmallToEstimate => format!("Total cost: too little to measure. {ESTIMATES}"),
    }
}

fn solver_game(review: &Review) -> Option<String> {
    let game = review.solver_game.as_ref()?;
    let codes: Vec<String> = game.iter().map(ToString::to_string).collect();
    let opponent = match review.opponent {
        Opponent::Evil => "against this opponent",
        _ => "for this secret",
    };
    Some(format!(
        "The solver needs {} {opponent}: {}.",
        guesses(game.len()),
        codes.join(" ")
    ))
}

pub fn help_used(help: HelpUsed) -> String {
    let kinds = [
        (help.hints, "hint", "hints"),
        (help.clues, "clue", "clues"),
        (
            help.lists,
            "look at what was left",
            "looks at what was left",
        ),
    ];
    let used: Vec<String> = kinds
        .into_iter()
        .filter(|&(count, ..)| count > 0)
        .map(|(count, one, many)| counted(count, one, many))
        .collect();
    if used.is_empty() {
        return "No hints were used.".to_owned();
    }
    format!("Help used: {}.", listed(&used, "and"))
}

/// Names the habit that would have prevented the worst guess, if any was worse than good.
fn lesson(review: &Review) -> Option<String> {
    let verdicts = &review.verdicts;
    let worse = |&one: &usize, &other: &usize| {
        let by_cost = verdicts[one].cost.total_cmp(&verdicts[other].cost);
        verdicts[one]
            .grade
            .cmp(&verdicts[other].grade)
            .then(by_cost)
    };
    // Of equals, the last is taken, so going backwards finds the earliest.
    let index = (0..verdicts.len()).rev().max_by(worse)?;
    let worst = &verdicts[index];
    let better = worst.better.filter(|_| worst.grade > Grade::Good)?;
    let habit = if is_narrow_opening(worst, index) {
        "open with more different colours"
    } else if better.could_win && !worst.played.could_win {
        "before you play a guess, suppose that it is the secret, and check it against each earlier reply"
    } else if !better.could_win && worst.played.could_win {
        "a guess that cannot win may still be best, if it tells more combinations apart"
    } else {
        "prefer a guess that could get many different replies, since each of them then leaves little"
    };
    Some(format!("The lesson of guess {}: {habit}.", index + 1))
}
