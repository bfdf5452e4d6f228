//! The sentences that several modes share, and their grammar.

use super::Mode;
use super::pegs::Pegs;
use crate::rules::{Alphabet, Game, Rules, SHORTEST};

/// `1 loss`, `2 losses`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn combinations(count: usize) -> String {
    counted(count, "combination still fits", "combinations still fit")
}

pub fn announcement(game: &Game) -> String {
    let length = game.rules.length();
    let article = if length == 8 { "an" } else { "a" };
    format!(
        "have {} for {article} {length} colour combination.",
        counted(game.tries, "try", "tries")
    )
}

pub fn instructions(mode: Mode, rules: Rules, pegs: Pegs) -> String {
    let length = rules.length();
    let who = match mode {
        Mode::TwoPlayer {
            any_length: true, ..
        } => format!(
            "Player 1 sets a secret combination of {SHORTEST} to {} colours, and Player 2 guesses it.",
            rules.longest()
        ),
        Mode::TwoPlayer { .. } => format!(
            "Player 1 sets a secret combination of {length} colours, and Player 2 guesses it."
        ),
        Mode::Solo { .. } => {
            format!("I set a secret combination of {length} colours, and you guess it.")
        }
        Mode::Evil => format!(
            "You guess my combination of {length} colours. I keep changing it, but I never lie."
        ),
        Mode::Crack => format!("You think of a combination of {length} colours, and I guess it."),
    };
    let repeats = if rules.repeats() {
        "Colours may repeat."
    } else {
        "No colour may repeat, in a guess either."
    };
    let empty = if rules.alphabet() == Alphabet::STANDARD {
        " Empty counts like any other colour."
    } else {
        ""
    };
    let how = if mode == Mode::Crack {
        HOW_TO_REPLY
    } else if rules.alphabet().has_own_symbols() {
        HOW_TO_GUESS_SYMBOLS
    } else {
        HOW_TO_GUESS
    };
    let black = pegs.black_shape();
    let white = pegs.white_shape();
    format!(
        "COLOUR GUESS\n{who}\n{repeats}{empty}\n\n{}\n\n\
         Each guess gets a reply, which counts each peg once:\n  \
         {black} Black  a right colour in the right place\n  \
         {white} White  a right colour in the wrong place\n\n{how}\n",
        pegs.key(rules)
    )
}

const HOW_TO_GUESS: &str = "\
Type letters or names, in either case; spaces and commas are optional between
letters. A mistyped or repeated guess costs no try. Nor do hint, board (your
guesses so far) and help. Type quit to concede. After a game, type review to
see how well you played.";

const HOW_TO_GUESS_SYMBOLS: &str = "\
Type the symbols in either case; spaces and commas are optional. A mistyped or
repeated guess costs no try. Nor do hint, board (your guesses so far) and help.
Type quit to concede, and review after a game. If your symbols spell a command,
put a slash before it: /hint.";

const HOW_TO_REPLY: &str = "\
Reply with Black, then White: 2 1, 21, BBW or none. You may also type:
  undo          to take the last reply back
  played CODE   if that guess was made in place of mine
  secret CODE   to end the game, and have your replies checked
  board, help or quit; and after a game, review";

pub const REMINDER: &str = "Type your guess, or hint, board, help or quit.";
pub const PLAY_AGAIN: &str = "Play another game? (Y/N): ";
