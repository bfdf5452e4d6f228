//! What the coach says of one guess: what was wrong with it, and what was better.

use std::ops::RangeInclusive;

use crate::solver::{Change, Choice, Grouping, Loss, Luck, Rating, Reason, Review, Verdict, Waste};
use crate::ui::words::grammar::{counted, listed, ordinal, percent};

/// Of a larger group, only one fewer than this are named.
const MOST_NAMED: usize = 4;

/// Gives the verdict in one or two words.
pub fn label(verdict: &Verdict) -> &'static str {
    match verdict.rating {
        Rating::Best if verdict.is_perfect() => "Perfect",
        Rating::Best => "Excellent",
        Rating::Good => "Good",
        Rating::Inaccuracy => "Inaccuracy",
        Rating::Mistake => "Mistake",
        Rating::Blunder => "Blunder",
        Rating::LearntNothing => "Learnt nothing",
    }
}

/// Gives the loss that decided the verdict in a few columns, or nothing if there was none.
pub fn cost(verdict: &Verdict) -> String {
    let loss = verdict.played.loss;
    match figure(loss.cost, loss.is_exact) {
        _ if loss.is_decided_by_chance() => format!("-{}%", in_points(loss.chance)),
        None => String::new(),
        Some(figure) if loss.is_exact => format!("+{figure}"),
        Some(figure) => format!("~+{figure}"),
    }
}

/// As in `0.27` or `about 0.3`.
pub(super) fn hedged_cost(loss: Loss) -> Option<String> {
    let hedge = if loss.is_exact { "" } else { "about " };
    figure(loss.cost, loss.is_exact).map(|figure| format!("{hedge}{figure}"))
}

/// Gives a fall in the chance of winning, as in `42 points`.
pub(super) fn points(chance: f64) -> String {
    match in_points(chance).as_str() {
        "1" => "1 point".to_owned(),
        figure => format!("{figure} points"),
    }
}

/// Whole points are rounded down, so that they never reach a worse verdict than the one given.
fn in_points(chance: f64) -> String {
    let points = 100.0 * chance + 1e-9;
    match points as usize {
        0 => shortest(points, 1..=6).unwrap_or_default(),
        whole => whole.to_string(),
    }
}

/// Writes a cost to as many places as it deserves, unless it then comes to nothing. A small exact
/// cost gets more places, so that it does not look like none.
pub(super) fn figure(cost: f64, is_exact: bool) -> Option<String> {
    shortest(cost, if is_exact { 2..=4 } else { 1..=1 })
}

/// Writes a number to the fewest of these decimal places with which it does not look like 0.
fn shortest(number: f64, places: RangeInclusive<usize>) -> Option<String> {
    places
        .map(|places| format!("{number:.places$}"))
        .find(|figure| figure.contains(|digit| ('1'..='9').contains(&digit)))
}

/// Says how far the reply cut down the combinations, unless it ended the game.
pub fn narrowing(verdict: &Verdict) -> String {
    if verdict.has_won() && verdict.after > 0 {
        return String::new();
    }
    format!("{} of {} left", verdict.after, verdict.before)
}

/// Gives whole sentences on the guess with this index.
pub fn comment(review: &Review, index: usize) -> String {
    let verdict = &review.verdicts[index];
    let sentences = match verdict.remedy() {
        None => vec![Some(praise(verdict, index)), outcome(verdict)],
        Some(better) => vec![
            wrong_idea(verdict),
            fault(verdict),
            Some(remedy(verdict, better)),
            best_guess(verdict, better),
            stakes(verdict),
            outcome(verdict),
        ],
    };
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn praise(verdict: &Verdict, index: usize) -> String {
    let unbeaten = if verdict.is_perfect() {
        "no guess does better"
    } else {
        "the solver knows no better guess"
    };
    let Grouping {
        fitting,
        groups,
        largest,
        could_win,
        ..
    } = verdict.played.grouping;
    if verdict.is_from_hint {
        "It was copied from a hint.".to_owned()
    } else if fitting == 1 {
        "It was the only combination left.".to_owned()
    } else if index == 0 {
        format!("As an opening, {unbeaten}.")
    } else if verdict.tries_left == 1 {
        "It fitted every reply, which is all that a last try can do.".to_owned()
    } else if could_win {
        format!("It fitted every reply, and {unbeaten}.")
    } else if largest == 1 {
        format!("It could not win, but it tells all {fitting} apart, and {unbeaten}.")
    } else {
        format!(
            "It could not win, but it splits the {fitting} into {groups} groups, leaving at most \
             {largest}, and {unbeaten}."
        )
    }
}

pub(super) fn wrong_idea(verdict: &Verdict) -> Option<String> {
    let is_explained = matches!(verdict.reason, Some(Reason::DidNotFit { .. }));
    (verdict.rating > Rating::Good && verdict.repair.is_none() && !is_explained)
        .then(|| "The idea was wrong: the solver finds no small change that mends it.".to_owned())
}

/// Says what was wrong with a guess, without giving the better one away.
pub(super) fn fault(verdict: &Verdict) -> Option<String> {
    let guess = verdict.turn.guess;
    Some(match verdict.reason.as_ref()? {
        Reason::DidNotFit { number, earlier } if earlier.guess == guess => {
            format!("It could not win: it had already been tried, as guess {number}.")
        }
        // This shows how to check a guess: take it for the secret, and score an earlier guess again.
        Reason::DidNotFit { number, earlier } => format!(
            "It could not win, since it ignored reply {number}: if {guess} were the secret, {} \
             would have got {}, not {} and {}.",
            earlier.guess,
            guess.reply_to(earlier.guess),
            earlier.reply.black,
            earlier.reply.white,
        ),
        Reason::Wasted {
            kind,
            place,
            numbers,
        } => waste(verdict, *kind, *place, numbers),
        Reason::Confused(group) => {
            let mut named: Vec<String> = group.iter().map(ToString::to_string).collect();
            if group.len() > MOST_NAMED {
                named.truncate(MOST_NAMED - 1);
                named.push(format!("{} others", group.len() - named.len()));
            }
            format!("It could not tell {} apart.", listed(&named, "and"))
        }
    })
}

fn waste(verdict: &Verdict, kind: Waste, place: usize, numbers: &[usize]) -> String {
    let guess = verdict.turn.guess;
    let noun = verdict.rules.alphabet().noun();
    let (colour, nth) = (guess.peg(place), ordinal(place));
    let pegs = counted(guess.count_of(colour), "peg", "pegs");
    let turns = listed(numbers, "and");
    let replies = match numbers {
        [_] => format!("reply {turns}"),
        _ => format!("replies {turns}"),
    };
    match kind {
        Waste::Absent => format!("It spent {pegs} on {colour}, which {replies} had ruled out."),
        Waste::Settled => {
            format!("It tested again what {replies} had settled: that the {nth} peg is {colour}.")
        }
        Waste::RuledOut => {
            format!("It tried {colour} as the {nth} peg, which {replies} had ruled out.")
        }
        Waste::Repeated => format!("It spent {pegs} on {colour}, and tested too few {noun}s."),
        Waste::Retested => {
            format!("It tried {colour} as the {nth} peg, as guess {turns} had already done.")
        }
        Waste::Untried => {
            format!("It spent too many pegs on new {noun}s, while old ones were still in doubt.")
        }
        Waste::Tried => {
            format!("It spent too many pegs on old {noun}s, while others were still untried.")
        }
    }
}

/// Names the better guess, and says what it would have come to.
fn remedy(verdict: &Verdict, better: Choice) -> String {
    let (guess, before) = (better.guess, verdict.before);
    let changed = match verdict.repair.map(|repair| repair.change) {
        None => guess.to_string(),
        Some(Change::Peg(colour, place)) => {
            format!("With {colour} as the {} peg, {guess}", ordinal(place))
        }
        Some(Change::Swap(one, other)) => {
            let (one, other) = (ordinal(one), ordinal(other));
            format!("With the {one} and {other} pegs swapped, {guess}")
        }
    };
    if let Some(Reason::DidNotFit { .. }) = verdict.reason {
        return match (before, verdict.tries_left) {
            (1, _) => format!("{changed} would have won, since nothing else fitted."),
            (_, 1) => format!("{changed} had a chance of 1 in {before} on this last try."),
            _ => format!("{changed} was as good a test, and could have won."),
        };
    }
    if verdict.rating == Rating::Good {
        return format!("{guess} was better, but only just.");
    }
    let gain = gain(verdict.played.grouping, better.grouping);
    match hedged_cost(better.loss) {
        _ if better.loss.is_decided_by_chance() => {
            let points = points(better.loss.chance);
            format!("{changed} would have lowered the chance of winning by only {points}{gain}.")
        }
        Some(cost) => format!("{changed} would have cost {cost}{gain}."),
        None if better.loss.is_exact => format!("{changed} would have been perfect{gain}."),
        None => format!("{changed} would have been excellent{gain}."),
    }
}

/// Names the solver's guess, unless the remedy is as good.
fn best_guess(verdict: &Verdict, remedy: Choice) -> Option<String> {
    let best = verdict.advised;
    (remedy.loss.cost > 0.0 || remedy.loss.chance > 0.0).then(|| match best.loss.is_exact {
        true => format!("The best guess was {}.", best.guess),
        false => format!("The solver's guess was {}.", best.guess),
    })
}

/// Gives a clause with the plainest figure in which the better guess is ahead, if there is one.
fn gain(played: Grouping, better: Grouping) -> String {
    if better.largest == 1 && better.fitting > 2 {
        format!(": it tells all {} apart", better.fitting)
    } else if better.largest < played.largest {
        format!(
            ": it leaves {} at worst, not {}",
            better.largest, played.largest
        )
    } else if better.groups > played.groups {
        format!(
            ": it can get {} different replies, not {}",
            better.groups, played.groups
        )
    } else if better.expected + 0.1 <= played.expected {
        format!(
            ": it leaves {:.1} on average, not {:.1}",
            better.expected, played.expected
        )
    } else {
        String::new()
    }
}

/// Where tries were short, says how much likelier the best guess was to win the game.
fn stakes(verdict: &Verdict) -> Option<String> {
    let Verdict {
        before, tries_left, ..
    } = *verdict;
    let (kept, possible) = (verdict.played.wins?, verdict.advised.wins?);
    if tries_left == 1 || kept >= possible {
        return None;
    }
    Some(if possible == before {
        format!(
            "That makes sure of a win in the {tries_left} tries left, where this guess's chance \
             was {}.",
            percent(kept, before)
        )
    } else {
        format!("The {tries_left} tries left then find {possible} of the {before}, not {kept}.")
    })
}

/// Tells how the reply turned out, where that matters. It is no part of the verdict.
fn outcome(verdict: &Verdict) -> Option<String> {
    let before = verdict.before;
    Some(match verdict.luck {
        Some(Luck::Won) if before == 2 => "It was a coin toss, and winning it was luck.".to_owned(),
        Some(Luck::Won) => format!("Winning with it was luck: the chance was 1 in {before}."),
        Some(Luck::LostToss) => "It was a coin toss, and losing it was bad luck.".to_owned(),
        None if verdict.after == 0 => {
            "No combination fits its reply and the earlier ones.".to_owned()
        }
        None => return None,
    })
}
