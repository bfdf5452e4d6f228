//! The coach's words. The facts behind them come from the solver, and nothing here prints.

mod comment;
mod endgame;
mod review;
mod table;
#[cfg(test)]
mod tests;

pub use comment::{comment, cost, judgement, label, narrowing};
pub use review::{attempt, cost_in_words, help_used, review_in_words, summary};
pub use table::review_table;

use term_util::wrap;

use super::clauses::stated;
use super::grammar::{capitalised, combinations, listed, ordinal, percent, spaced};
use crate::rules::Colour;
use crate::session::coaching::Help;
use crate::solver::{Clue, Grouping, Hint, Left, NoClue};

/// No line of the coach's is wider than this.
const COLUMNS: usize = 80;

pub fn help(help: &Help) -> String {
    match help {
        Help::Hint(given) => hint(given).join("\n"),
        Help::Clue(given) => clue(given),
        Help::Left(given) => left(given),
    }
}

/// Gives the guess to try, then the reason, and then the chance of winning where that is known.
pub fn hint(hint: &Hint) -> Vec<String> {
    let Hint {
        guess,
        grouping,
        tries_left,
        wins,
    } = *hint;
    let fitting = grouping.fitting;
    let mut lines = vec![
        format!("Hint: try {guess} ({})", combinations(fitting)),
        purpose(grouping),
    ];
    if tries_left == 1 && fitting > 1 {
        lines[1] = format!("It could win. The chance on this last try is 1 in {fitting}.");
    } else if let Some(wins) = wins.filter(|_| fitting > 1) {
        let chance = percent(wins, fitting);
        lines.push(format!(
            "With best play from here, the chance of winning in {tries_left} tries is {chance}."
        ));
    }
    lines
}

/// Says what a guess of the solver's will do.
pub fn purpose(grouping: Grouping) -> String {
    let Grouping {
        fitting,
        groups,
        largest,
        could_win,
        ..
    } = grouping;
    match (could_win, largest) {
        _ if fitting == 1 => "It is sure to win, since nothing else fits.".to_owned(),
        (true, 1) => {
            "It could win, and if it does not, its reply will show which is the secret.".to_owned()
        }
        (false, 1) => {
            format!("It cannot be the secret, but its reply will show which of the {fitting} is.")
        }
        (true, _) => format!(
            "It could win, and it splits the {fitting} into {groups} groups, leaving at most {largest}."
        ),
        (false, _) => format!(
            "It cannot be the secret, but it splits the {fitting} into {groups} groups, leaving at most {largest}."
        ),
    }
}

pub fn clue(clue: &Result<Clue, NoClue>) -> String {
    match clue {
        Ok(Clue { fact, proof }) => {
            let guesses = if proof.len() == 1 { "guess" } else { "guesses" };
            let fact = capitalised(&stated(&[*fact]));
            format!("{fact}: see {guesses} {}.", listed(proof, "and"))
        }
        Err(NoClue::NothingCertain) => {
            "Nothing is certain yet: every place could still hold anything.".to_owned()
        }
        Err(NoClue::NothingNew) => {
            "There is no new clue yet. Another guess may bring one.".to_owned()
        }
        Err(NoClue::WouldGiveItAway) => {
            "One more clue would give it away: only one combination fits the replies.".to_owned()
        }
    }
}

/// One row of the table of what each place can still hold.
pub fn choices_for_place(place: usize, colours: &[Colour]) -> String {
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
    format!("  {peg:15} {verb:7} {}", letters.join(" "))
}

pub fn left(left: &Left) -> String {
    if left.count == 0 {
        return "No combination fits these replies.".to_owned();
    }
    let mut lines = vec![format!("{}.", combinations(left.count))];
    for (place, colours) in left.places.iter().enumerate() {
        lines.push(choices_for_place(place, colours));
    }
    if let Some(codes) = &left.combinations {
        let they_are = if codes.len() == 1 {
            "It is"
        } else {
            "They are"
        };
        let list = format!("{they_are} {}.", spaced(codes));
        lines.extend(wrap(&list, COLUMNS).map(str::to_owned));
    }
    lines.join("\n")
}
