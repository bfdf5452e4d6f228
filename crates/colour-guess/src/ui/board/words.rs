//! What the board says whatever is played on it, and how it names the keys.

use term_util::{Day, Glyphs, printable};

use super::draft::Misstep;
use super::marks::Mark;
use super::sizes::{SMALLEST_WINDOW, Window};
use super::state::Interruption;
use super::view::{Binding, View};
use crate::rules::Rules;
use crate::ui::setup::{BadName, Seat};
use crate::ui::words::clauses::known_counts;

pub const TITLE: &str = "COLOUR GUESS";
pub const THINKING: &str = "Thinking...";
pub const GOING_OVER: &str = "Going over the game...";
pub const AFTER_THE_DAY: &str = "Esc leaves, with a few lines to paste to a friend.";
pub const TAKE_OUT: Binding = bind("Backspace", "take out");
pub const SCROLL: Binding = bind("PgUp/Dn", "scroll");

pub const fn bind(key: &'static str, effect: &'static str) -> Binding {
    Binding { key, effect }
}

pub fn letters(rules: Rules) -> Binding {
    if rules.alphabet().has_own_symbols() {
        bind("Symbols", "place")
    } else {
        bind("Letters", "place")
    }
}

/// The keys that are hardest to guess come first, because a small window has room for only some.
pub fn with_a_row_in_hand(
    rules: Rules,
    enter: &'static str,
    escape: &'static str,
    others: &[Binding],
    glyphs: Glyphs,
) -> Vec<Binding> {
    let first = [
        letters(rules),
        bind("Enter", enter),
        bind("Esc", escape),
        bind("Space", "hold"),
        bind("-", "strike off"),
    ];
    let last = [
        bind(glyphs.pick("← →", "Left/Right"), "move"),
        bind(up_and_down(glyphs), "change"),
        TAKE_OUT,
    ];
    [&first, others, &last].concat()
}

pub fn afterwards(others: &[Binding], day: Option<Day>, glyphs: Glyphs) -> Vec<Binding> {
    let mut bindings = vec![bind(up_and_down(glyphs), "review")];
    bindings.extend(others);
    if day.is_none() {
        bindings.push(bind("Space", "play on"));
    }
    bindings.push(bind("Esc", "leave"));
    bindings
}

fn up_and_down(glyphs: Glyphs) -> &'static str {
    glyphs.pick("↑ ↓", "Up/Down")
}

/// This also stands in place of the reply when the row is full, to be clicked.
pub fn what_enter_does(bindings: &[Binding]) -> &'static str {
    let enter = bindings.iter().find(|binding| binding.key == "Enter");
    enter.map_or("", |binding| binding.effect)
}

/// A puzzle's notes have no place for counts, so those follow the message.
pub fn message(view: &View, interruption: Option<&Interruption>) -> String {
    let text = interruption.map_or(view.message.as_str(), interruption_text);
    match view.notes().as_ref().and_then(known_counts) {
        Some(counts) => format!("{text}\nNoted: {counts}"),
        None => text.to_owned(),
    }
}

fn interruption_text(interruption: &Interruption) -> &str {
    match interruption {
        Interruption::Remark(remark) => remark,
        Interruption::AskingWhatToMark(Mark::StruckFrom { .. }) => {
            "Type what to strike from the notes on this place, or to put back."
        }
        Interruption::AskingWhatToMark(Mark::StruckOff) => {
            "Type what to strike off the palette, or to put back."
        }
        Interruption::AskingWhatToMark(Mark::Present) => {
            "Type what to mark as present in the combination, or to unmark."
        }
        Interruption::AskingToConcede => {
            "Press ! to concede this game, or any other key to play on."
        }
        Interruption::AskingToLeave => "Press ! to leave, or any other key to stay.",
    }
}

pub fn misstep(misstep: &Misstep) -> String {
    match misstep {
        Misstep::NotInPalette(letter) => {
            format!(
                "'{}' is not in the palette.",
                printable(&letter.to_string())
            )
        }
        Misstep::EndOfRow => {
            "That is the end of the row. Enter plays it, and Backspace takes a peg out.".into()
        }
        Misstep::NothingToHold => {
            "Move to a peg with the arrows. Space then holds it for the next row.".into()
        }
        Misstep::HolesAreLeft => "Fill every hole first. Type, or click the palette.".into(),
        Misstep::LostLetter => "Not counted: some of what you typed is not in the row. \
                                Enter again plays it as it stands."
            .into(),
        Misstep::BreaksRule(violation) => format!("Not counted: {violation}."),
    }
}

pub fn next_part(is_last: bool) -> &'static str {
    if is_last {
        "[Tab: from the start]"
    } else {
        "[Tab: more]"
    }
}

pub fn name_question(seat: &Seat, typed: &str, fault: Option<&BadName>) -> String {
    let refusal = fault.map_or(String::new(), |fault| format!("Try again: {fault}.\n"));
    let typed = printable(typed);
    format!("{TITLE}\n\n{refusal}{}{typed}_", seat.prompt())
}

pub fn window_too_small() -> String {
    let Window { columns, rows } = SMALLEST_WINDOW;
    format!("The board needs a window of {columns}x{rows} or more.")
}
