//! The coach's words. The facts behind them come from the solver, and nothing here prints.

mod comment;
mod review;
mod table;

pub use comment::{comment, cost, label};
pub use review::{help_used, review_in_words, summary};
pub use table::review_table;

use term_util::wrap;

use super::wording::{combinations, counted};
use crate::rules::Colour;
use crate::solver::{Clue, Fact, Hint, Left, NoClue};

/// No line of the coach's is wider than this.
const COLUMNS: usize = 80;

/// Gives the guess to try, and then the reason.
pub fn hint(hint: &Hint) -> [String; 2] {
    let advice = format!("Hint: try {} ({})", hint.guess, combinations(hint.fitting));
    let purpose = if hint.could_win {
        "It could win."
    } else {
        "It cannot win, but tells the rest apart."
    };
    let why = match (hint.fitting, hint.tries_left, hint.wins) {
        (1, _, _) => "It is sure to win, since nothing else fits.".to_owned(),
        (fitting, 1, _) => format!("{purpose} The chance on this last try is 1 in {fitting}."),
        (fitting, tries, Some(wins)) => {
            format!(
                "{purpose} Chance of winning in {tries} tries: {}.",
                percent(wins, fitting)
            )
        }
        (_, _, None) => purpose.to_owned(),
    };
    [advice, why]
}

pub fn clue(clue: &Result<Clue, NoClue>) -> String {
    match clue {
        Ok(Clue { fact, proof }) => {
            let guesses = if proof.len() == 1 { "guess" } else { "guesses" };
            format!(
                "{}: see {guesses} {}.",
                statement(*fact),
                listed(proof, "and")
            )
        }
        Err(NoClue::NothingCertain) => {
            "Nothing is certain yet: every place could still hold any colour.".to_owned()
        }
        Err(NoClue::NothingNew) => {
            "There is no new clue yet. Another guess may bring one.".to_owned()
        }
        Err(NoClue::WouldGiveItAway) => {
            "One more clue would give it away: only one combination fits the replies.".to_owned()
        }
    }
}

pub fn statement(fact: Fact) -> String {
    let pegs = |count: usize, how: &str, colour: Colour| match count {
        1 => format!("{colour} is there {how} once"),
        2 => format!("{colour} is there {how} twice"),
        _ => format!("{colour} is there {how} {count} times"),
    };
    match fact {
        Fact::At(colour, place) => format!("The {} peg is {colour}", ordinal(place)),
        Fact::NotAt(colour, place) => format!("The {} peg is not {colour}", ordinal(place)),
        Fact::Exactly(0, colour) => format!("There is no {colour}"),
        Fact::Exactly(count, colour) => pegs(count, "exactly", colour),
        Fact::AtLeast(count, colour) => pegs(count, "at least", colour),
        Fact::FewerThan(count, colour) => pegs(count - 1, "at most", colour),
    }
}

/// Places are named in words, since a number could be taken for one of the player's symbols.
pub fn ordinal(place: usize) -> &'static str {
    [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
    ][place]
}

pub fn left(left: &Left) -> String {
    if left.count == 0 {
        return "No combination fits these replies.".to_owned();
    }
    let mut lines = vec![format!("{}.", combinations(left.count))];
    for (place, colours) in left.places.iter().enumerate() {
        let letters: Vec<String> = colours
            .iter()
            .map(|colour| colour.letter().into())
            .collect();
        let peg = format!("The {} peg", ordinal(place));
        let verb = if colours.len() == 1 {
            "must be"
        } else {
            "can be"
        };
        lines.push(format!("  {peg:15} {verb:7} {}", letters.join(" ")));
    }
    if let Some(codes) = &left.combinations {
        let codes: Vec<String> = codes.iter().map(ToString::to_string).collect();
        let they_are = if codes.len() == 1 {
            "It is"
        } else {
            "They are"
        };
        let list = format!("{they_are} {}.", codes.join(" "));
        lines.extend(wrap(&list, COLUMNS).map(str::to_owned));
    }
    lines.join("\n")
}

/// Joins items as in `1`, `1 and 3` or `1, 2 and 3`.
pub fn listed(items: &[impl ToString], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Rounding never makes a chance look certain, or hopeless.
fn percent(wins: usize, of: usize) -> String {
    match (200 * wins + of) / (2 * of) {
        100 if wins < of => "over 99%".to_owned(),
        0 if wins > 0 => "under 1%".to_owned(),
        percent => format!("{percent}%"),
    }
}

fn guesses(count: usize) -> String {
    counted(count, "guess", "guesses")
}

#[test]
fn a_chance_is_never_rounded_to_certainty() {
    let shown = [0, 1, 1365, 4095, 4096].map(|wins| percent(wins, 4096));
    assert_eq!(shown, ["0%", "under 1%", "33%", "over 99%", "100%"]);
}
