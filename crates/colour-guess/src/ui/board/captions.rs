//! The words round the board: the score, the message, and what each key does.

use term_util::{Glyphs, width};

use super::ending::{Ending, Page};
use super::guessing::Help;
use super::layout::{Layout, Place};
use super::request::Interruption;
use super::state::{Board, Phase};
use crate::session::{Coaching, Session};
use crate::ui::{coach, wording};

pub const TITLE: &str = "COLOUR GUESS";

/// A binding is a key, and what it does now.
#[derive(Clone, Copy)]
pub struct Binding {
    pub key: &'static str,
    pub effect: &'static str,
}

/// Names give way to the figures when `columns` are few.
pub fn score(session: &Session, columns: usize, glyphs: Glyphs) -> String {
    let players = session.players();
    let in_full = match players {
        [player] => format!("{}: {}", player.name, wording::tally(player)),
        _ => wording::score(session),
    };
    let names: usize = players.iter().map(|player| width(&player.name)).sum();
    let room = columns.saturating_sub(width(&in_full) - names) / players.len();
    if width(&in_full) <= columns {
        return in_full;
    }
    players.iter().fold(in_full, |text, player| {
        text.replacen(&player.name, &glyphs.shorten(&player.name, room), 1)
    })
}

pub fn message(board: &Board) -> String {
    match (&board.interruption, &board.phase) {
        (Some(Interruption::Notice(notice)), _) => notice.clone(),
        (Some(Interruption::SeekingHint), _) => "Thinking...".to_owned(),
        (Some(Interruption::AskingWhichToStrike), _) => {
            "Type the colour to strike off the palette, or to put back.".to_owned()
        }
        (Some(Interruption::AskingToGiveUp), Phase::Guessing(_)) => {
            "Press ! to concede this game, or any other key to play on.".to_owned()
        }
        (Some(Interruption::AskingToGiveUp), _) => {
            "Press ! to leave, or any other key to stay.".to_owned()
        }
        (None, Phase::Over(ending)) => page(board, ending),
        (None, _) => board.news.clone(),
    }
}

fn page(board: &Board, ending: &Ending) -> String {
    let news = &board.news;
    let Some(review) = &ending.review else {
        return format!("{news}\nGoing over the game...");
    };
    match ending.page {
        Page::Result => {
            format!("{news}\n{}", what_comes_next(&board.session))
        }
        Page::Guess(index) => format!(
            "Guess {}: {}. {}",
            index + 1,
            coach::label(&review.verdicts[index]),
            coach::comment(review, index)
        ),
        Page::Summary => coach::summary(review, Some(ending.finished.help)),
    }
}

fn what_comes_next(session: &Session) -> String {
    let as_question = |prompt: &str| prompt.trim_end_matches([':', ' ']).to_owned();
    if session.is_mid_round() {
        format!("{} sets next.", session.guesser().name)
    } else if session.settings().is_match() {
        as_question(wording::ANOTHER_ROUND)
    } else {
        as_question(wording::PLAY_AGAIN)
    }
}

/// The keys that are hardest to guess come first, because a small window has room for only some.
pub fn bindings(board: &Board, layout: &Layout, glyphs: Glyphs) -> Vec<Binding> {
    let bind = |key, effect| Binding { key, effect };
    let up_and_down = glyphs.pick("↑ ↓", "Up/Down");
    let scroll = layout.scrolls().then_some(bind("PgUp/Dn", "scroll"));
    let has_own_symbols = board.session.settings().rules.alphabet().has_own_symbols();
    let letters = if has_own_symbols {
        "Symbols"
    } else {
        "Letters"
    };
    let bindings = match &board.phase {
        Phase::Setting(_) => vec![
            Some(bind("Enter", "set")),
            Some(bind("Backspace", "take out")),
            Some(bind("Esc", "leave")),
        ],
        Phase::Guessing(guessing) => vec![
            Some(bind("Enter", "guess")),
            Some(bind("Space", "hold")),
            Some(bind("-", "strike off")),
            match (board.session.settings().coaching(), guessing.next_help) {
                (Coaching::On, Help::Clue) => Some(bind("?", "clue")),
                (Coaching::On, Help::Hint) => Some(bind("?", "hint")),
                (Coaching::Off, _) => None,
            },
            Some(bind("Esc", "concede")),
            scroll,
            Some(bind(glyphs.pick("← →", "Left/Right"), "move")),
            Some(bind(up_and_down, "change")),
            Some(bind("Backspace", "take out")),
        ],
        Phase::Over(_) => vec![
            Some(bind(up_and_down, "review")),
            Some(bind("Space", "play on")),
            Some(bind("Esc", "leave")),
        ],
    };
    let mut bindings: Vec<Binding> = bindings.into_iter().flatten().collect();
    match (&board.phase, layout.keys) {
        (Phase::Over(_), _) => {}
        (_, Place::Beside) => bindings.insert(0, bind(letters, "place")),
        (_, Place::Below) => bindings.push(bind(letters, "place")),
    }
    bindings
}

pub fn farewell(session: &Session) -> String {
    match session.players() {
        [player] => format!("{} leaves with {}.", player.name, wording::tally(player)),
        _ => wording::match_result(session),
    }
}
