//! A whole review in words: a paragraph for each guess, a summary, and other guesses in their place.

use term_util::wrap;

use super::COLUMNS;
use super::comment::{
    comment, fault, figure, hedged_cost, label, narrowing, points, praise, wrong_idea,
};
use crate::solver::{Attempt, Change, HelpUsed, Opponent, Rating, Reason, Review, Verdict, Waste};
use crate::ui::words::grammar::{counted, listed};

pub(super) const NOTHING_TO_REVIEW: &str = "There are no guesses to review.";
const ESTIMATES: &str = "The costs in this game are estimates.";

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

/// The figure is the one that decided the verdict.
fn label_and_cost(verdict: &Verdict) -> String {
    let (label, loss) = (label(verdict), verdict.played.loss);
    match hedged_cost(loss) {
        _ if verdict.played.wins == Some(0) => format!("{label}, no chance of winning"),
        _ if loss.is_decided_by_chance() => format!("{label}, chance down {}", points(loss.chance)),
        Some(cost) => format!("{label}, cost {cost}"),
        None => label.to_owned(),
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
        (fault(verdict).or_else(|| wrong_idea(verdict)))
            .unwrap_or_else(|| nudge(verdict).to_owned())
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

/// Says how near a better guess is, where there is no plain reason to give.
fn nudge(verdict: &Verdict) -> &'static str {
    match verdict.repair.map(|repair| repair.change) {
        Some(Change::Peg(..)) => "One changed peg would win back at least half of the loss.",
        Some(Change::Swap(..)) => "One swap would win back at least half of the loss.",
        None => "Another guess is better, but only just.",
    }
}

pub fn summary(review: &Review, help: Option<HelpUsed>) -> String {
    if review.verdicts.is_empty() {
        return NOTHING_TO_REVIEW.to_owned();
    }
    let sentences = [
        Some(total_cost(review)),
        chances_lost(review),
        solver_game(review),
        help.map(help_used),
    ];
    let figures: Vec<String> = sentences.into_iter().flatten().collect();
    match lesson(review) {
        Some(lesson) => format!("{}\n{lesson}", figures.join(" ")),
        None => figures.join(" "),
    }
}

fn total_cost(review: &Review) -> String {
    if review.verdicts.iter().all(Verdict::is_perfect) {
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

/// A cost counts only guesses, so it does not show this.
fn chances_lost(review: &Review) -> Option<String> {
    let numbered = (1..).zip(&review.verdicts);
    let numbers: Vec<usize> = numbered
        .filter(|(_, verdict)| verdict.played.loss.chance > 0.0)
        .map(|(number, _)| number)
        .collect();
    let guesses = match numbers[..] {
        [] => return None,
        [_] => "Guess",
        _ => "Guesses",
    };
    let numbers = listed(&numbers, "and");
    Some(format!(
        "{guesses} {numbers} lowered the chance of winning."
    ))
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

/// Names the habit that would have mended the worst guess that has a reason, if that was worse than
/// good. Some habits pull against each other, so each says when it applies.
fn lesson(review: &Review) -> Option<String> {
    let (number, worst) = (1..)
        .zip(&review.verdicts)
        .filter(|(_, verdict)| verdict.rating > Rating::Good && verdict.reason.is_some())
        .reduce(|worst, next| {
            if next.1.is_worse_than(worst.1) {
                next
            } else {
                worst
            }
        })?;
    let habit = match worst.reason.as_ref()? {
        Reason::DidNotFit { .. } => {
            "on a last try, or when only a few combinations are left, play to win: suppose that \
             your guess is the secret, and check it against each reply"
        }
        Reason::Wasted { kind, .. } => &habit_against(*kind, worst.rules.alphabet().noun()),
        Reason::Confused(_) if worst.remedy()?.grouping.could_win => {
            "when only a few combinations are left, list them, and play one that tells most of \
             the others apart"
        }
        Reason::Confused(_) => {
            "when only a few combinations are left, list them, and play a guess that tells most \
             of them apart, even if it cannot win"
        }
    };
    Some(format!("The lesson of guess {number}: {habit}."))
}

fn habit_against(waste: Waste, noun: &str) -> String {
    match waste {
        Waste::Absent => {
            format!("while other {noun}s are still in doubt, spend no peg on one that is ruled out")
        }
        Waste::Settled => "before the last try, use a settled place to test what is still in \
                           doubt, though such a guess cannot win"
            .to_owned(),
        Waste::RuledOut => {
            format!("when a {noun} is ruled out of a place, put one there that could score a Black")
        }
        Waste::Repeated => format!(
            "while several {noun}s are in doubt, test one more of them rather than repeat a peg"
        ),
        Waste::Retested => "when a guess is much like an earlier one, so is its reply. Move or \
                            change a peg that you have already tried in that place"
            .to_owned(),
        Waste::Untried => format!(
            "once a guess has scored, try some of its {noun}s again, to find out which it was"
        ),
        Waste::Tried => format!("while some {noun}s have never been tried, bring one of them in"),
    }
}
