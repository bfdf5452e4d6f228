//! What the coach says of one guess: what was wrong with it, and what was better.

use crate::rules::{Code, Colour};
use crate::solver::{Choice, Grouping, Luck, Rating, Reason, Review, Verdict};
use crate::ui::words::grammar::{counted, listed, ordinal, percent};

/// Gives the verdict in one or two words.
pub fn label(verdict: &Verdict) -> &'static str {
    match verdict.rating {
        Rating::Best if verdict.is_perfect => "Perfect",
        Rating::Best => "Excellent",
        Rating::Good => "Good",
        Rating::Inaccuracy => "Inaccuracy",
        Rating::Mistake => "Mistake",
        Rating::Blunder => "Blunder",
        Rating::LearntNothing => "Learnt nothing",
    }
}

/// Gives the cost in a few columns, or nothing if there was none.
pub fn cost(verdict: &Verdict) -> String {
    match figure(verdict.cost, verdict.is_exact) {
        None => String::new(),
        Some(figure) if verdict.is_exact => format!("+{figure}"),
        Some(figure) => format!("~+{figure}"),
    }
}

/// Writes a cost to as many places as it deserves, unless it then comes to nothing. A small exact
/// cost gets more places, so that it does not look like none.
pub(super) fn figure(cost: f64, is_exact: bool) -> Option<String> {
    let places = if is_exact { 2..=4 } else { 1..=1 };
    places
        .map(|places| format!("{cost:.places$}"))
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
    let sentences = match verdict.better {
        None => [Some(praise(verdict, index)), None, None, outcome(verdict)],
        Some(better) => [
            fault(verdict),
            Some(remedy(verdict, better)),
            stakes(verdict, better),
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
    let unbeaten = if verdict.is_perfect {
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
pub(super) fn fault(verdict: &Verdict) -> Option<String> {
    let guess = verdict.turn.guess;
    let noun = verdict.rules.alphabet().noun();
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
        Reason::AbsentColours { colours, proof } => {
            let pegs = guess.pegs().filter(|peg| colours.contains(peg)).count();
            format!(
                "It spent {} on {}, which {} had ruled out.",
                counted(pegs, "peg", "pegs"),
                listed(colours, "and"),
                replies(proof)
            )
        }
        Reason::SettledPlaces { pegs, proof } => {
            let peg = |&(colour, place): &(Colour, usize)| {
                format!("the {} peg is {colour}", ordinal(place))
            };
            let pegs: Vec<String> = pegs.iter().map(peg).collect();
            format!(
                "It tested again what {} had settled: that {}.",
                replies(proof),
                listed(&pegs, "and")
            )
        }
        Reason::WrongPlace {
            colour,
            place,
            proof,
        } => format!(
            "It tried {colour} as the {} peg, which {} had ruled out.",
            ordinal(*place),
            replies(proof)
        ),
        Reason::OnlyNewColours { .. } => {
            format!(
                "It tried only new {noun}s, so it could not show which of the old ones had scored."
            )
        }
        Reason::FewColours => format!("It tested only {}.", colours_in(guess, noun)),
        Reason::Confused { size, named, .. } if named.len() == *size => {
            format!("It could not tell {} apart.", listed(named, "and"))
        }
        Reason::Confused { reply, size, named } => {
            let named = listed(named, "and");
            let group = match verdict.played.grouping.groups {
                1 => format!("all {size} that fitted"),
                _ => format!("{size} of the {}", verdict.before),
            };
            format!("It could not tell {named} apart: {group} give it {reply}.")
        }
    })
}

/// Names the better guess, and says how it avoids the fault.
fn remedy(verdict: &Verdict, better: Choice) -> String {
    let (guess, before) = (better.guess, verdict.before);
    let noun = verdict.rules.alphabet().noun();
    let gain = gain(verdict.played.grouping, better.grouping);
    let Some(reason) = &verdict.reason else {
        return format!("{guess} was better, but only just.");
    };
    match reason {
        Reason::DidNotFit { .. } if before == 1 => {
            format!("Only {guess} was left, and it would have won.")
        }
        Reason::DidNotFit { .. } if verdict.tries_left == 1 => {
            format!("On this last try, {guess} had a chance of 1 in {before}.")
        }
        Reason::DidNotFit { .. } => format!("{guess} was as good a test, and could have won."),
        Reason::AbsentColours { .. } => format!("{guess} has no such {noun}{gain}."),
        Reason::SettledPlaces { .. } => format!("{guess} tries something else there{gain}."),
        Reason::WrongPlace { .. } => format!("{guess} has each peg where it could be right{gain}."),
        Reason::OnlyNewColours { in_doubt } => {
            format!("{guess} tries {} again{gain}.", listed(in_doubt, "and"))
        }
        Reason::FewColours => format!("{guess} tests {}{gain}.", colours_in(guess, noun)),
        Reason::Confused { .. } if better.grouping.largest == 1 && before > 2 => {
            format!("{guess} tells all {before} apart.")
        }
        Reason::Confused { .. } => format!("{guess} tells those apart{gain}."),
    }
}

/// Gives a clause with the plainest figure in which the better guess is ahead, if there is one.
fn gain(played: Grouping, better: Grouping) -> String {
    if better.largest == 1 && better.fitting > 2 {
        format!(", and tells all {} apart", better.fitting)
    } else if better.largest < played.largest {
        format!(
            ", and leaves {} at worst, not {}",
            better.largest, played.largest
        )
    } else if better.groups > played.groups {
        format!(
            ", and can get {} different replies, not {}",
            better.groups, played.groups
        )
    } else if better.expected + 0.1 <= played.expected {
        format!(
            ", and leaves {:.1} on average, not {:.1}",
            better.expected, played.expected
        )
    } else {
        String::new()
    }
}

/// Where tries were short, says how much likelier the better guess was to win the game.
fn stakes(verdict: &Verdict, better: Choice) -> Option<String> {
    let Verdict {
        before, tries_left, ..
    } = *verdict;
    let (kept, possible) = (verdict.played.wins?, better.wins?);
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

fn colours_in(guess: Code, noun: &str) -> String {
    counted(guess.colours().count(), noun, &format!("{noun}s"))
}

fn replies(numbers: &[usize]) -> String {
    match numbers {
        [number] => format!("reply {number}"),
        _ => format!("replies {}", listed(numbers, "and")),
    }
}
