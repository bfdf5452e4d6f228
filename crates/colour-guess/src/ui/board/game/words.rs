//! What the board says of a game, and what each key does in one.

use term_util::{Day, Glyphs, width};

use super::review::{Answer, LookBack, Page, Retry};
use super::{Games, Guessing, News, Phase};
use crate::rules::Game;
use crate::session::rounds::is_mid_round;
use crate::session::{Coaching, Contest, Session};
use crate::ui::board::view::Binding;
use crate::ui::board::words::{self, bind};
use crate::ui::entry::Mistake;
use crate::ui::words::share::{self, FrontEnd};
use crate::ui::words::{coach, game, grammar, help, rounds};

pub const NO_HELP_IN_A_RETRY: &str =
    "Try any guess, and it is priced at once. = shows what fits, and Esc goes back.";

const WHAT_FITS: Binding = bind("=", "what fits");

pub fn bindings(games: &Games, glyphs: Glyphs) -> Vec<Binding> {
    let settings = games.session.settings();
    let rules = settings.rules;
    match &games.phase {
        Phase::Setting(_) => vec![
            words::letters(rules),
            bind("Enter", "set"),
            words::TAKE_OUT,
            bind("Esc", "leave"),
        ],
        Phase::Guessing(_) => {
            let help: &[Binding] = match settings.coaching() {
                Coaching::On => &[bind("?", "clue"), WHAT_FITS, bind("+", "hint")],
                Coaching::Off => &[],
            };
            words::with_a_row_in_hand(rules, "guess", "concede", help, glyphs)
        }
        Phase::Over(look_back) if !look_back.is_reviewed => Vec::new(),
        Phase::Over(look_back) => {
            let mut retries = Vec::new();
            if look_back.chosen_row().is_some() {
                retries.push(bind("Enter", "try again"));
            }
            if look_back.worst_guess().is_some() {
                retries.push(bind("<", "retry worst guess"));
            }
            words::afterwards(&retries, games.day, glyphs)
        }
        Phase::Retrying(_) => {
            words::with_a_row_in_hand(rules, "guess", "go back", &[WHAT_FITS], glyphs)
        }
    }
}

/// Names give way to the figures when `columns` are few.
pub fn score(games: &Games, columns: usize, glyphs: Glyphs) -> String {
    if let Some(day) = games.day {
        return format!("Game of {day}");
    }
    let session = &games.session;
    let players = session.players();
    let in_full = match players {
        [player] => format!("{}: {}", player.name, game::tally(player)),
        _ => rounds::score(session),
    };
    if width(&in_full) <= columns {
        return in_full;
    }
    let names: usize = players.iter().map(|player| width(&player.name)).sum();
    let room = columns.saturating_sub(width(&in_full) - names) / players.len();
    players.iter().fold(in_full, |text, player| {
        text.replacen(&player.name, &glyphs.shorten(&player.name, room), 1)
    })
}

pub fn message(games: &Games, columns: usize) -> String {
    let session = &games.session;
    match &games.phase {
        Phase::Setting(_) => invitation_to_set(session),
        Phase::Guessing(guessing) => news(session, guessing),
        Phase::Over(look_back) => page(session, games.day, look_back, columns),
        Phase::Retrying(retry) => retry_text(retry, columns),
    }
}

fn news(session: &Session, guessing: &Guessing) -> String {
    match &guessing.news {
        _ if guessing.question.is_some() => words::THINKING.into(),
        News::Start => invitation_to_guess(session, guessing.play.game()),
        News::Answered(turn) => game::no_win(*turn),
        News::Help(help) => coach::help(help),
    }
}

pub fn bad_secret(mistake: &Mistake) -> String {
    format!("Try again: {}.", mistake.without_quoting())
}

pub fn no_verdict_yet(number: usize) -> String {
    format!("Guess {number} gets its verdict when the game is over.")
}

pub fn game_is_over(session: &Session, day: Option<Day>) -> String {
    format!("That game is over. {}", what_comes_next(session, day))
}

fn invitation_to_set(session: &Session) -> String {
    let settings = session.settings();
    let invitation = format!(
        "{}, type a secret of {} {}s for {} under the cover, and press Enter. {}",
        session.setter().map_or("Player 1", |setter| &setter.name),
        help::lengths(settings),
        settings.rules.alphabet().noun(),
        session.guesser().name,
        help::repeats(settings.rules),
    );
    if settings.is_match() {
        format!("{invitation} {}", help::scoring(settings))
    } else {
        invitation
    }
}

fn invitation_to_guess(session: &Session, game: &Game) -> String {
    let name = &session.guesser().name;
    let (tries, combination) = (
        grammar::tries(game.tries()),
        grammar::a_combination(game.rules),
    );
    let noun = game.rules.alphabet().noun();
    let repeats = help::repeats(session.settings().rules);
    let evil = match session.settings().contest {
        Contest::Evil => " I keep changing it, but I never lie.",
        Contest::TwoPlayers(_) | Contest::Solo { .. } | Contest::Match(_) => "",
    };
    format!(
        "{name}, you have {tries} for {combination}.{evil} {repeats} A Black is a right {noun} \
         in the right place, and a White is one in the wrong place."
    )
}

fn page(session: &Session, day: Option<Day>, look_back: &LookBack, columns: usize) -> String {
    let finished = &look_back.finished;
    let result = game::ending(finished).replace('\n', " ");
    match look_back.page {
        _ if !look_back.is_reviewed => format!("{result}\n{}", words::GOING_OVER),
        Page::Result => format!("{result}\n{}", what_comes_next(session, day)),
        Page::Guess(index) => {
            let verdict = &finished.review().verdicts[index];
            let (number, judgement) = (index + 1, coach::judgement(verdict));
            let comment = coach::comment(finished.review(), index, columns);
            match coach::narrowing(verdict).as_str() {
                "" => format!("Guess {number}: {judgement}. {comment}"),
                left => format!("Guess {number}: {judgement}. {left}. {comment}"),
            }
        }
        Page::Summary => coach::summary(finished.review(), Some(finished.help_used())),
    }
}

fn what_comes_next(session: &Session, day: Option<Day>) -> String {
    match session.setter() {
        Some(setter) if is_mid_round(session.players()) => {
            format!("{} sets next. Space goes on.", setter.name)
        }
        Some(_) => "Play another round? (Space/Esc)".into(),
        None if day.is_some() => words::AFTER_THE_DAY.into(),
        None => "Play another game? (Space/Esc)".into(),
    }
}

fn retry_text(retry: &Retry, columns: usize) -> String {
    let index = retry.game.turns().len();
    match &retry.answer {
        _ if retry.query.is_some() => words::THINKING.into(),
        Some(Answer::Priced(attempt)) => coach::attempt(attempt, columns),
        Some(Answer::WhatFits(left)) => coach::left(left),
        None => format!(
            "You are back before guess {}. Look for a better one than {}: each attempt is priced \
             at once, and the tally does not change.",
            index + 1,
            retry.look_back.finished.game.turns()[index].guess
        ),
    }
}

/// The game of the day has its own lines, and no tally to speak of.
pub fn farewell(games: &Games) -> String {
    let tally = match games.session.players() {
        _ if games.day.is_some() => return String::new(),
        [player] => format!("{} leaves with {}.", player.name, game::tally(player)),
        _ => rounds::match_result(&games.session),
    };
    let averages = share::averages(&games.averages).unwrap_or_default();
    format!("{tally}\n{averages}")
}

pub fn share_last_game(games: &Games, front_end: FrontEnd) -> Option<String> {
    share::game(
        games.last_game.as_ref()?,
        games.session.settings(),
        games.day,
        front_end,
    )
}
