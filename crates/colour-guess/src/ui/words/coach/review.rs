//! A whole review in words: a paragraph for each guess, a summary, and other guesses in their place.

use term_util::wrap;

use super::COLUMNS;
use super::comment::{comment, fault, figure, judgement, label_and_cost, narrowing, praise};
use super::endgame::{replies_to, what_to_see};
use crate::solver::{
    Attempt, Change, Contrast, Explanation, HelpUsed, Opponent, Reason, Review, Verdict,
};
use crate::ui::words::grammar::{counted, listed, spaced};

pub(super) const NOTHING_TO_REVIEW: &str = "There are no guesses to review.";
const ESTIMATES: &str = "The costs in this game are estimates.";

/// The lines fit `columns`, or the coach's own width if that is less.
pub fn review_in_words(review: &Review, help: Option<HelpUsed>, columns: usize) -> String {
    let columns = columns.min(COLUMNS);
    let mut lines: Vec<String> = Vec::new();
    for (index, verdict) in review.verdicts.iter().enumerate() {
        let mut margin = format!("{:2}. ", index + 1);
        let columns = columns.saturating_sub(margin.len());
        let paragraphs = [heading(verdict), comment(review, index, columns)];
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
        judgement(verdict),
    ];
    fields.retain(|field| !field.is_empty());
    fields.join("  ")
}

/// Prices a guess that was tried in the place of another. It leaves the best one to be found.
pub fn attempt(attempt: &Attempt, columns: usize) -> String {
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
    let remark = match &verdict.explanation {
        _ if attempt.is_best() => praise(verdict, *index),
        Explanation::Shown {
            contrast: Some(contrast),
            ..
        } => what_to_see(verdict, *contrast),
        Explanation::Told {
            reason: Some(reason),
            ..
        } => fault(verdict, reason),
        Explanation::Told {
            repair: Some(repair),
            ..
        } => nudge(repair.change).to_owned(),
        Explanation::Shown { .. } | Explanation::Told { .. } => {
            "There is a better guess.".to_owned()
        }
    };
    let hindsight = match verdict.before {
        before @ 2.. if verdict.has_won() => {
            format!(" It is the secret, but at the time it was just 1 of {before} that fitted.")
        }
        _ => String::new(),
    };
    let priced = label_and_cost(verdict);
    let text = format!("{guess}: {priced}. {comparison}{hindsight} {remark}");
    match &verdict.explanation {
        Explanation::Shown { left, .. } => {
            format!("{text}\n{}", replies_to(guess, left, "", columns))
        }
        Explanation::Told { .. } => text,
    }
}

/// Says how near a better guess is, where there is no plain reason to give.
fn nudge(repair: Change) -> &'static str {
    match repair {
        Change::Peg(..) => "One changed peg would win back at least half of the loss.",
        Change::Swap(..) => "One swap would win back at least half of the loss.",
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
    let opponent = match review.opponent {
        Opponent::Evil => "against this opponent",
        _ => "for this secret",
    };
    Some(format!(
        "The solver needs {} {opponent}: {}.",
        counted(game.len(), "guess", "guesses"),
        spaced(game)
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

/// Takes the worst of the poor guesses that have a split or a reason.
fn lesson(review: &Review) -> Option<String> {
    let index = review.worst(|verdict| habit(verdict).is_some())?;
    let habit = habit(&review.verdicts[index])?;
    Some(format!("The lesson of guess {}: {habit}.", index + 1))
}

/// Names the habit that would have mended a guess. Some habits pull against each other, so each
/// says when it applies.
fn habit(verdict: &Verdict) -> Option<String> {
    let noun = verdict.rules.alphabet().noun();
    let play_to_win = "on a last try, or when only a few combinations are left, play to win: \
                       suppose that your guess is the secret, and check it against each reply";
    let list_them = "when only a few combinations are left, list them";
    Some(match &verdict.explanation {
        Explanation::Shown { contrast, .. } => match (*contrast)? {
            Contrast::LastTry | Contrast::CouldNotWin => play_to_win.to_owned(),
            Contrast::FewerGroups if verdict.advised.grouping.could_win => {
                format!("{list_them}, and play one that tells most of the others apart")
            }
            Contrast::FewerGroups => format!(
                "{list_them}, and play a guess that tells most of them apart, even if it cannot win"
            ),
            Contrast::SlowerGroups => {
                format!("{list_them}, and look at what each reply would leave for the next guess")
            }
        },
        Explanation::Told { reason, .. } => match reason.as_ref()? {
            Reason::DidNotFit { .. } => play_to_win.to_owned(),
            Reason::OneReply if verdict.before <= 2 => play_to_win.to_owned(),
            Reason::OneReply => {
                "if you can tell what the reply will be, play another guess".to_owned()
            }
            Reason::Absent { .. } => format!(
                "while other {noun}s are still in doubt, spend no peg on one that is ruled out"
            ),
            Reason::Settled { .. } => "before the last try, use a settled place to test what is \
                                       still in doubt, though such a guess cannot win"
                .to_owned(),
            Reason::DroppedLead { .. } => format!(
                "once a guess has scored well, try some of its {noun}s again, to find out which \
                 were right"
            ),
            Reason::Repeated => format!(
                "while several {noun}s are in doubt, test one more of them rather than repeat a peg"
            ),
            Reason::FewNew { .. } => {
                format!("while some {noun}s have never been tried, bring more of them in")
            }
        },
    })
}
