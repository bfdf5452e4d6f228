//! A whole review in words: a paragraph for each guess, and a summary.

use term_util::wrap;

use super::comment::figure;
use super::{COLUMNS, comment, counted, guesses, label};
use crate::solver::{Grade, HelpUsed, Opponent, Review, Verdict};

pub(super) const NOTHING_TO_REVIEW: &str = "There are no guesses to review.";
const INDENT: &str = "    ";

/// The lines fit `columns`, or the coach's own width if that is less.
pub fn review_in_words(review: &Review, help: HelpUsed, columns: usize) -> String {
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
    let about = if verdict.is_exact { "" } else { "about " };
    let cost = match figure(verdict.cost, verdict.is_exact) {
        Some(figure) => format!(", costing {about}{figure} guesses"),
        None => String::new(),
    };
    let turn = verdict.turn;
    format!(
        "{number:2}. {}  {}  {}{cost}",
        turn.guess,
        turn.reply,
        label(verdict)
    )
}

pub fn summary(review: &Review, help: HelpUsed) -> String {
    if review.verdicts.is_empty() {
        return NOTHING_TO_REVIEW.to_owned();
    }
    let sentences = [
        Some(total_cost(review)),
        solver_game(review),
        Some(help_used(help)),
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
    let is_exact = review.is_exact();
    let total = figure(review.total_cost(), is_exact).unwrap_or_else(|| "0".to_owned());
    if is_exact {
        format!("Total cost: {total} guesses more than perfect play needs on average.")
    } else {
        format!(
            "Total cost: about {total} guesses more than the solver needs on average. At these rules the costs are estimates."
        )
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

fn help_used(help: HelpUsed) -> String {
    let hints = counted(help.hints, "hint", "hints");
    let clues = counted(help.clues, "clue", "clues");
    match (help.hints, help.clues) {
        (0, 0) => "No hints were used.".to_owned(),
        (_, 0) => format!("Help used: {hints}."),
        _ => format!("Help used: {hints} and {clues}."),
    }
}

/// The one habit that would have helped most.
fn lesson(review: &Review) -> Option<String> {
    let faults = || {
        review
            .verdicts
            .iter()
            .filter(|verdict| verdict.grade > Grade::Good)
    };
    let cost_of = |could_win: bool| -> f64 {
        let faults = faults().filter(|verdict| verdict.played.could_win == could_win);
        faults.map(|verdict| verdict.cost).sum()
    };
    faults().next()?;
    let advice = if cost_of(true) > cost_of(false)
        || faults().all(|verdict| verdict.played.could_win)
    {
        "fitting the replies is not enough. Prefer a guess that could get many different replies, since each then leaves little."
    } else {
        "before you play a guess, suppose that it is the secret, and check that your earlier guesses would have got the replies that they did."
    };
    Some(format!("For next time: {advice}"))
}
