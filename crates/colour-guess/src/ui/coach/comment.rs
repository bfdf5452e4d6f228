//! What the coach says of one guess: what was wrong with it, what was better, and how it went.

use super::{counted, listed, percent};
use crate::rules::Turn;
use crate::solver::{Choice, Grade, Luck, Review, Verdict};

/// A difference in what two guesses leave is a reason only if it is at least this large.
const MARKEDLY_FEWER: f64 = 0.9;

const COULD_HAVE_WON: &str = "it could have won at once";

/// Gives the verdict in one or two words.
pub fn label(verdict: &Verdict) -> &'static str {
    match verdict.grade {
        Grade::Best if verdict.is_perfect => "Perfect",
        Grade::Best => "Excellent",
        Grade::Good => "Good",
        Grade::Inaccuracy => "Inaccuracy",
        Grade::Mistake => "Mistake",
        Grade::Blunder => "Blunder",
        Grade::LearntNothing => "Learnt nothing",
    }
}

/// Gives the cost in a few columns, or nothing if there was none.
pub fn cost(verdict: &Verdict) -> String {
    match Figure::of(verdict) {
        Figure::Nothing | Figure::TooSmallToEstimate => String::new(),
        Figure::Exact(figure) => format!("+{figure}"),
        Figure::Estimate(figure) => format!("~+{figure}"),
    }
}

/// A figure is a cost, written to as many places as it deserves.
pub(super) enum Figure {
    Nothing,
    Exact(String),
    TooSmallToEstimate,
    Estimate(String),
}

impl Figure {
    pub(super) fn of(verdict: &Verdict) -> Self {
        if verdict.is_exact {
            Self::exact(verdict.cost)
        } else {
            Self::estimate(verdict.cost)
        }
    }

    /// A small cost gets more places, so that it does not look like none.
    pub(super) fn exact(cost: f64) -> Self {
        let figure = (2..=4).find_map(|places| unless_zero(cost, places));
        figure.map_or(Self::Nothing, Self::Exact)
    }

    pub(super) fn estimate(cost: f64) -> Self {
        unless_zero(cost, 1).map_or(Self::TooSmallToEstimate, Self::Estimate)
    }
}

fn unless_zero(cost: f64, places: usize) -> Option<String> {
    let figure = format!("{cost:.places$}");
    figure
        .contains(|digit| ('1'..='9').contains(&digit))
        .then_some(figure)
}

/// Gives whole sentences on the guess with this index.
pub fn comment(review: &Review, index: usize) -> String {
    let verdict = &review.verdicts[index];
    let sentences = match verdict.better {
        None => vec![Some(praise(verdict, index)), outcome(verdict)],
        Some(better) => vec![
            waste(verdict, index),
            ignored_reply(verdict),
            Some(improvement(verdict, better, index)),
            outcome(verdict),
        ],
    };
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn praise(verdict: &Verdict, index: usize) -> String {
    let unbeaten = if verdict.is_perfect {
        "no guess does better"
    } else {
        "the solver knows no better guess"
    };
    if verdict.before == 1 {
        "It was the only combination left.".to_owned()
    } else if index == 0 {
        format!("As an opening, {unbeaten}.")
    } else if verdict.tries_left == 1 {
        "It fitted every reply, which is all that a last try can do.".to_owned()
    } else if verdict.played.could_win {
        format!("It fitted every reply, and {unbeaten}.")
    } else {
        format!(
            "A good probe: {} had ruled it out, but {unbeaten}.",
            replies(&verdict.ignored)
        )
    }
}

/// Names the faults that need no figures.
fn waste(verdict: &Verdict, index: usize) -> Option<String> {
    let guess = verdict.turn.guess;
    if verdict.tries_left == 1 {
        Some("A last try has to fit every reply, and this one could not win.".to_owned())
    } else if verdict.grade == Grade::LearntNothing && verdict.before == 1 {
        Some(
            "The replies had already settled the secret, so there was nothing left to learn."
                .to_owned(),
        )
    } else if verdict.grade == Grade::LearntNothing {
        Some(
            "Every combination that fitted gives it this same reply, so it learnt nothing."
                .to_owned(),
        )
    } else if is_narrow_opening(verdict, index) {
        let colours = counted(guess.colours().count(), "colour", "colours");
        Some(format!(
            "It tests only {colours}, which is too few for an opening."
        ))
    } else if !verdict.wasted.is_empty() {
        let colours = listed(&verdict.wasted, "and");
        Some(format!(
            "It spent pegs on {colours}, which the replies had ruled out."
        ))
    } else {
        None
    }
}

pub(super) fn is_narrow_opening(verdict: &Verdict, index: usize) -> bool {
    let colours = |choice: Choice| choice.guess.colours().count();
    index == 0
        && verdict.grade > Grade::Good
        && verdict
            .better
            .is_some_and(|better| colours(verdict.played) < colours(better))
}

/// Shows how to check a guess: suppose that it is the secret, and score an earlier guess again.
fn ignored_reply(verdict: &Verdict) -> Option<String> {
    let &(number, earlier) = verdict.ignored.first()?;
    let guess = verdict.turn.guess;
    if earlier.guess == guess {
        return Some(format!("It had already been tried, as guess {number}."));
    }
    Some(format!(
        "It ignored {}: if {guess} were the secret, {} would have got {}, not {} and {}.",
        replies(&verdict.ignored),
        earlier.guess,
        guess.reply_to(earlier.guess),
        earlier.reply.black,
        earlier.reply.white,
    ))
}

/// Names the better guess, with the plainest reason that is true of it.
fn improvement(verdict: &Verdict, better: Choice, index: usize) -> String {
    let Verdict { played, before, .. } = *verdict;
    let guess = better.guess;
    if before == 1 {
        return format!("{guess} would have won.");
    }
    if verdict.tries_left == 1 {
        return format!("{guess} had a chance of 1 in {before}.");
    }
    let how_much = if verdict.grade == Grade::Good {
        "a little better"
    } else {
        "better"
    };
    let reason = match (better.wins, played.wins) {
        (Some(possible), Some(kept)) if kept < possible && possible == before => format!(
            "it makes sure of a win in the {} tries left, where this guess's chance was {}",
            verdict.tries_left,
            percent(kept, before)
        ),
        (Some(possible), Some(kept)) if kept < possible => format!(
            "with it, the {} tries left find {possible} of the {before} combinations, not {kept}",
            verdict.tries_left
        ),
        _ if before == 2 && better.could_win => COULD_HAVE_WON.to_owned(),
        _ if better.expected == 1.0 && played.expected > 1.0 => {
            format!("it would have told all {before} combinations apart")
        }
        _ if better.expected <= MARKEDLY_FEWER * played.expected => format!(
            "on average it leaves {} combinations, not {}",
            average(better.expected),
            average(played.expected)
        ),
        _ if index > 0 && better.could_win && !played.could_win => COULD_HAVE_WON.to_owned(),
        _ => "what it leaves is quicker to sort out".to_owned(),
    };
    format!("{guess} was {how_much}: {reason}.")
}

/// Tells how the reply turned out, which is no part of the verdict.
fn outcome(verdict: &Verdict) -> Option<String> {
    let Verdict { before, after, .. } = *verdict;
    let usual = average(verdict.played.expected);
    Some(match verdict.luck {
        Some(Luck::Won) if before == 2 => "It was a coin toss, and winning it was luck.".to_owned(),
        Some(Luck::Won) => format!("Winning with it was luck: the chance was 1 in {before}."),
        Some(Luck::LostToss) => "It was a coin toss, and losing it was bad luck.".to_owned(),
        Some(Luck::LeftFew) => {
            format!("The reply was lucky: it left {after} of {before}, where {usual} is average.")
        }
        Some(Luck::LeftMany) => {
            format!("The reply was unlucky: it left {after} of {before}, where {usual} is average.")
        }
        None if after == 0 => "No combination fits its reply and the earlier ones.".to_owned(),
        None if after == before => return None,
        None => format!("The reply cut {before} combinations to {after}."),
    })
}

fn replies(numbered: &[(usize, Turn)]) -> String {
    let numbers: Vec<usize> = numbered.iter().map(|&(number, _)| number).collect();
    match numbers.len() {
        1 => format!("reply {}", numbers[0]),
        2..=4 => format!("replies {}", listed(&numbers, "and")),
        many => format!("{many} earlier replies"),
    }
}

fn average(combinations: f64) -> String {
    let places = usize::from(combinations < 20.0);
    format!("{combinations:.places$}")
}
