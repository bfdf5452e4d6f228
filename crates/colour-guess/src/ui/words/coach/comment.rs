//! What the coach says of one guess: what was wrong with it, and what was better.

use super::endgame::{replies_to, the_best, what_to_see};
use crate::solver::{
    Change, Choice, Explanation, Grouping, Loss, Luck, Rating, Reason, Repair, Review, Verdict,
};
use crate::ui::words::grammar::{capitalised, counted, listed, ordinal, percent};

/// An estimate is written to one decimal place, in which less than this is nothing.
const LEAST_ESTIMATE: f64 = 0.05;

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
        _ if loss.is_decided_by_chance() => format!("chance -{}%", in_points(loss.chance)),
        None => String::new(),
        Some(figure) if loss.is_exact => format!("+{figure}"),
        Some(figure) => format!("~+{figure}"),
    }
}

/// The figure is the one that decided the verdict.
pub(super) fn label_and_cost(verdict: &Verdict) -> String {
    let (label, loss) = (label(verdict), verdict.played.loss);
    match hedged_cost(loss) {
        _ if verdict.played.wins == Some(0) => format!("{label}, no chance of winning"),
        _ if loss.is_decided_by_chance() => format!("{label}, chance down {}", points(loss.chance)),
        Some(cost) => format!("{label}, cost {cost}"),
        None => label.to_owned(),
    }
}

/// A good guess gets no comment, so this names the better one.
pub fn judgement(verdict: &Verdict) -> String {
    if verdict.rating != Rating::Good {
        return label_and_cost(verdict);
    }
    let priced = if verdict.played.loss.is_decided_by_chance() {
        // The short form leaves room on the line.
        format!("{}, {}", label(verdict), cost(verdict))
    } else {
        label_and_cost(verdict)
    };
    let best = verdict.advised;
    let whose = if best.loss.is_exact { "best" } else { "solver" };
    format!("{priced} ({whose} {})", best.guess)
}

/// As in `0.27` or `about 0.3`.
fn hedged_cost(loss: Loss) -> Option<String> {
    let hedge = if loss.is_exact { "" } else { "about " };
    figure(loss.cost, loss.is_exact).map(|figure| format!("{hedge}{figure}"))
}

/// Gives a fall in the chance of winning, as in `42 points`.
fn points(chance: f64) -> String {
    match in_points(chance).as_str() {
        "1" => "1 point".to_owned(),
        figure => format!("{figure} points"),
    }
}

/// Whole points are rounded down, so that they never reach a worse verdict than the one given.
fn in_points(chance: f64) -> String {
    let points = 100.0 * chance + 1e-9;
    match points as usize {
        0 => shortest(points, 1, |shown| 0.0 < shown && shown < 1.0),
        whole => whole.to_string(),
    }
}

/// Writes a cost, unless it comes to nothing. It gets more places where rounding would make it
/// look like none, or like the cost of another verdict.
pub(super) fn figure(cost: f64, is_exact: bool) -> Option<String> {
    let rating = Rating::of_cost(cost);
    let is_something = rating > Rating::Best && (is_exact || cost >= LEAST_ESTIMATE);
    let places = if is_exact { 2 } else { 1 };
    is_something.then(|| shortest(cost, places, |shown| Rating::of_cost(shown) == rating))
}

/// Writes a number to the fewest decimal places, from `fewest` on, with which it is not misleading.
fn shortest(number: f64, fewest: usize, is_fair: impl Fn(f64) -> bool) -> String {
    (fewest..f64::DIGITS as usize)
        .map(|places| format!("{number:.places$}"))
        .find(|figure| figure.parse().is_ok_and(&is_fair))
        .unwrap_or_else(|| number.to_string())
}

/// Says how far the reply cut down the combinations, unless it ended the game.
pub fn narrowing(verdict: &Verdict) -> String {
    if verdict.has_won() && verdict.after > 0 {
        return String::new();
    }
    format!("{} of {} left", verdict.after, verdict.before)
}

/// Gives whole sentences on the guess with this index, and then any splits, which fit `columns`.
pub fn comment(review: &Review, index: usize, columns: usize) -> String {
    let verdict = &review.verdicts[index];
    let mut splits = Vec::new();
    let mut sentences = match (verdict.rating, &verdict.explanation) {
        (Rating::Best, _) => vec![Some(praise(verdict, index))],
        (Rating::Good, _) => Vec::new(),
        (_, Explanation::Shown { left, contrast }) => {
            let aside = format!(", {}", the_best(verdict));
            splits.push(replies_to(verdict.played.guess, left, "", columns));
            splits.push(replies_to(verdict.advised.guess, left, &aside, columns));
            vec![contrast.map(|contrast| what_to_see(verdict, contrast))]
        }
        (_, Explanation::Told { repair, reason }) => vec![
            reason.as_ref().map(|reason| fault(verdict, reason)),
            Some(remedy(verdict, *repair, reason.as_ref())),
            repair.and_then(|repair| best_guess(verdict, repair.choice)),
            stakes(verdict),
        ],
    };
    sentences.push(outcome(verdict));
    let sentences: Vec<String> = sentences.into_iter().flatten().collect();
    [vec![sentences.join(" ")], splits].concat().join("\n")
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

/// Says what was wrong with a guess, without giving the better one away.
pub(super) fn fault(verdict: &Verdict, reason: &Reason) -> String {
    let guess = verdict.turn.guess;
    let noun = verdict.rules.alphabet().noun();
    let replies = |proof: &[usize]| match proof {
        [number] => format!("reply {number}"),
        _ => format!("replies {}", listed(proof, "and")),
    };
    match reason {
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
        Reason::OneReply => match verdict.before {
            2 => "It gets the same reply from both combinations that were left.".to_owned(),
            all => format!("It gets the same reply from all {all} combinations that were left."),
        },
        Reason::Absent { colour, proof } => format!(
            "It spent {} on {colour}, which {} had ruled out.",
            counted(guess.count_of(*colour), "peg", "pegs"),
            replies(proof)
        ),
        Reason::Settled { place, proof } => format!(
            "It tested again what {} had settled: that the {} peg is {}.",
            replies(proof),
            ordinal(*place),
            guess.peg(*place)
        ),
        Reason::DroppedLead { number } => {
            format!("It tried nothing again that had scored in guess {number}.")
        }
        Reason::Repeated => match guess.colours().count() {
            1 => format!("It tested only one {noun}."),
            colours => format!("It tested only {colours} different {noun}s."),
        },
        Reason::FewNew {
            brought_in: 0,
            untried,
        } => format!("It brought in no new {noun}, with {untried} still untried."),
        Reason::FewNew {
            brought_in,
            untried,
        } => format!("It brought in only {brought_in} of the {untried} untried {noun}s."),
    }
}

/// Names the repair, or else the best guess, and says what it would have come to.
fn remedy(verdict: &Verdict, repair: Option<Repair>, reason: Option<&Reason>) -> String {
    let better = repair.map_or(verdict.advised, |repair| repair.choice);
    let (guess, before) = (better.guess, verdict.before);
    let changed = match repair.map(|repair| repair.change) {
        None => guess.to_string(),
        Some(Change::Peg(colour, place)) => {
            format!("With {colour} as the {} peg, {guess}", ordinal(place))
        }
        Some(Change::Swap(one, other)) => {
            let (one, other) = (ordinal(one), ordinal(other));
            format!("With the {one} and {other} pegs swapped, {guess}")
        }
    };
    if let Some(Reason::DidNotFit { .. }) = reason {
        return match (before, verdict.tries_left) {
            (1, _) => format!(
                "Only {guess} was left, so only one reply was possible, and {guess} would have won."
            ),
            (_, 1) => format!("{changed} had a chance of 1 in {before} on this last try."),
            _ => format!("{changed} was as good a test, and could have won."),
        };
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

/// Names the solver's guess, unless the repair is as good.
fn best_guess(verdict: &Verdict, repair: Choice) -> Option<String> {
    let falls_short = repair.loss.cost > 0.0 || repair.loss.chance > 0.0;
    let best = capitalised(the_best(verdict));
    falls_short.then(|| format!("{best} was {}.", verdict.advised.guess))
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
