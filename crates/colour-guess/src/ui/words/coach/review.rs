//! A whole review in words: a paragraph for each guess, a summary, and other guesses in their place.

use term_util::wrap;

use super::COLUMNS;
use super::comment::{comment, fault, figure, label, narrowing, praise};
use crate::solver::{Attempt, HelpUsed, Opponent, Rating, Reason, Review, Verdict};
use crate::ui::words::grammar::{counted, listed};

pub(super) const NOTHING_TO_REVIEW: &str = "There are no guesses to review.";
const ESTIMATES: &str = "The costs in this game are estimates.";
/// Up to this many combinations, a player could write them all down.
const FEW_COMBINATIONS: usize = 12;

/// The lines fit `columns`, or the coach's own width if that is less.
pub fn review_in_words(review: &Review, help: Option<HelpUsed>, columns: usize) -> String {
    let columns = columns.min(COLUMNS);
    let mut lines: Vec<String> = Vec::new();
    for (index, verdict) in review.verdicts.iter().enumerate() {
        let paragraphs = [heading(verdict), comment(review, index)];
        let mut margin = format!("{:2}. ", index + 1);
        let columns = columns.saturating_sub(margin.len());
        for line in paragraphs.iter().flat_map(|text| wrap(text, columns)) {
            lines.push(format!("{margin}{line}"));
            margin = " ".repeat(margin.len());
        }
        lines.push(String::new());
    }
    lines.extend(wrap(&summary(review, help), columns).map(str::to_owned));
    lines.join("\n")
}

fn heading(verdict: &Verdict) -> String {
    let mut fields = vec![
        verdict.turn.guess.to_string(),
        verdict.turn.reply.to_string(),
        narrowing(verdict),
        label_and_cost(verdict),
    ];
    fields.retain(|field| !field.is_empty());
    fields.join("  ")
}

fn label_and_cost(verdict: &Verdict) -> String {
    let label = label(verdict);
    match figure(verdict.cost, verdict.is_exact) {
        None => label.to_owned(),
        Some(figure) if verdict.is_exact => format!("{label}, cost {figure}"),
        Some(figure) => format!("{label}, cost about {figure}"),
    }
}

/// Prices a guess that was tried in the place of another. It leaves the best one to be found.
pub fn attempt(attempt: &Attempt) -> String {
    let Attempt {
        index,
        verdict,
        original,
    } = attempt;
    let (guess, played) = (verdict.turn.guess, original.turn.guess);
    let was = label_and_cost(original);
    let comparison = if guess == played {
        "That is what you played.".to_owned()
    } else if original.is_worse_than(verdict) {
        format!("That is better than {played} ({was}).")
    } else if verdict.is_worse_than(original) {
        format!("That is worse than {played} ({was}).")
    } else {
        format!("That is as good as {played}.")
    };
    let remark = if attempt.is_best() {
        praise(verdict, *index)
    } else {
        fault(verdict).unwrap_or("Another guess is better, but only just.".to_owned())
    };
    let hindsight = match verdict.before {
        before @ 2.. if verdict.has_won() => {
            format!(" It is the secret, but at the time it was just 1 of {before} that fitted.")
        }
        _ => String::new(),
    };
    format!(
        "{guess}: {}. {comparison}{hindsight} {remark}",
        label_and_cost(verdict)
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
    let total = cost_in_words(review.total_cost(), review.is_exact());
    match (
        figure(review.total_cost(), review.is_exact()),
        review.is_exact(),
    ) {
        (Some(_), true) => format!("Total cost: {total} more than perfect play needs on average."),
        (None, true) => "Total cost: nothing in expected guesses.".to_owned(),
        (Some(_), false) => {
            format!("Total cost: {total} more than the solver needs on average. {ESTIMATES}")
        }
        (None, false) => format!("Total cost: {total}. {ESTIMATES}"),
    }
}

pub fn cost_in_words(cost: f64, is_exact: bool) -> String {
    match (figure(cost, is_exact), is_exact) {
        (Some(figure), true) => format!("{figure} guesses"),
        (None, true) => "nothing".to_owned(),
        (Some(figure), false) => format!("about {figure} guesses"),
        (None, false) => "too little to measure".to_owned(),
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
        counted(game.len(), "guess", "guesses"),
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

/// Names the habit that would have prevented the worst guess, if any was worse than good. Some
/// habits pull against each other, so each says when it applies.
fn lesson(review: &Review) -> Option<String> {
    let numbered = (1..).zip(&review.verdicts);
    let (number, worst) = numbered.reduce(|worst, next| {
        if next.1.is_worse_than(worst.1) {
            next
        } else {
            worst
        }
    })?;
    let better = worst.better.filter(|_| worst.rating > Rating::Good)?;
    let is_few = worst.before <= FEW_COMBINATIONS;
    let noun = worst.rules.alphabet().noun();
    let habit = match worst.reason.as_ref()? {
        Reason::DidNotFit { .. } => {
            "on a last try, or when only a few combinations are left, play to win: suppose that \
             your guess is the secret, and check it against each reply"
        }
        Reason::AbsentColours { .. } => &format!(
            "while other {noun}s are still in doubt, spend no peg on one that is ruled out"
        ),
        Reason::SettledPlaces { .. } => {
            "when some places are settled and there are tries to spare, use those places to test \
             what is still in doubt, though such a guess cannot win"
        }
        Reason::WrongPlace { .. } => &format!(
            "when a {noun} is ruled out of a place, move it to one where it could score a Black"
        ),
        Reason::OnlyNewColours { .. } => &format!(
            "once a guess has scored, keep some of its {noun}s and change the others, to find out \
             which of them it was"
        ),
        Reason::FewColours => {
            &format!("while many combinations are left, test more {noun}s at once")
        }
        Reason::Confused { .. } if is_few && !better.grouping.could_win => {
            "when the few combinations left are too alike to tell each other apart, and there are \
             tries to spare, a guess that cannot win may be best"
        }
        Reason::Confused { .. } if is_few => {
            "when only a few combinations are left, list them, and play the one that tells most \
             of the others apart"
        }
        Reason::Confused { .. } => {
            "while many combinations are left, it matters little whether a guess fits. Think which \
             reply is likeliest, and change pegs until that reply would tell you more"
        }
    };
    Some(format!("The lesson of guess {number}: {habit}."))
}
