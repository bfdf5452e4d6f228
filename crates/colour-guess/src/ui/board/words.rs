//! The board's own words: the score, the message under the board, and what each key does.

use crossterm::event::KeyCode;
use term_util::{Glyphs, printable, width};

use super::draft::Misstep;
use super::layout::{SMALLEST_WINDOW, Window};
use super::review::{Ending, Page, Retry};
use super::state::{Board, Interruption, Phase};
use crate::session::{Coaching, Contest, FinishedGame, Outcome, PuzzleInPlay, Session};
use crate::ui::setup::{BadName, Seat};
use crate::ui::words::puzzle as puzzle_wording;
use crate::ui::words::{coach, game, grammar, help, rounds, share};

pub const TITLE: &str = "COLOUR GUESS";
pub const MAKING_PUZZLE: &str = "Making a puzzle...";
pub const SCROLL: Binding = bind("PgUp/Dn", "scroll");

/// A key, and what it does now.
#[derive(Clone, Copy)]
pub struct Binding {
    pub key: &'static str,
    pub effect: &'static str,
}

impl Binding {
    /// The key for which a click on this stands. There is none if it names several.
    pub fn key_code(self) -> Option<KeyCode> {
        match self.key {
            "Enter" => Some(KeyCode::Enter),
            "Esc" => Some(KeyCode::Esc),
            "Backspace" => Some(KeyCode::Backspace),
            "Space" => Some(KeyCode::Char(' ')),
            sign => sign.parse().ok().map(KeyCode::Char),
        }
    }
}

const fn bind(key: &'static str, effect: &'static str) -> Binding {
    Binding { key, effect }
}

/// The keys that are hardest to guess come first, because a small window has room for only some.
pub fn bindings(board: &Board, glyphs: Glyphs) -> Vec<Binding> {
    let settings = board.session.settings();
    let letters = if settings.rules.alphabet().has_own_symbols() {
        bind("Symbols", "place")
    } else {
        bind("Letters", "place")
    };
    let up_and_down = glyphs.pick("↑ ↓", "Up/Down");
    let take_out = bind("Backspace", "take out");
    match &board.phase {
        Phase::Setting(_) => vec![
            letters,
            bind("Enter", "set"),
            take_out,
            bind("Esc", "leave"),
        ],
        Phase::Guessing(_) | Phase::Retrying(_) => {
            let is_retry = matches!(board.phase, Phase::Retrying(_));
            let mut bindings = vec![
                letters,
                bind("Enter", what_enter_does(&board.session)),
                bind("Esc", if is_retry { "go back" } else { "concede" }),
                bind("Space", "hold"),
                bind("-", "strike off"),
            ];
            if board.session.puzzle().is_some() {
                bindings.extend([bind("/", "strike here"), bind("?", "clue")]);
            } else if settings.coaching() == Coaching::On && !is_retry {
                bindings.extend([bind("?", "clue"), bind("=", "what fits"), bind("+", "hint")]);
            }
            let left_and_right = glyphs.pick("← →", "Left/Right");
            bindings.extend([
                bind(left_and_right, "move"),
                bind(up_and_down, "change"),
                take_out,
            ]);
            bindings
        }
        Phase::Over(_) if board.work.is_some() => Vec::new(),
        Phase::Over(ending) => {
            let mut bindings = vec![bind(up_and_down, "review")];
            if matches!(ending.page, Page::Guess(_)) {
                bindings.push(bind("Enter", "try again"));
            }
            if board.session.has_next_game() {
                bindings.push(bind("Space", "play on"));
            }
            bindings.push(bind("Esc", "leave"));
            bindings
        }
    }
}

/// This also stands in place of the reply when the row is full, to be clicked.
pub fn what_enter_does(session: &Session) -> &'static str {
    if session.puzzle().is_some() {
        "answer"
    } else {
        "guess"
    }
}

/// Names give way to the figures when `columns` are few.
pub fn score(session: &Session, columns: usize, glyphs: Glyphs) -> String {
    let puzzle = session.puzzle().map(PuzzleInPlay::puzzle);
    match (puzzle, session.settings().is_daily) {
        (Some(puzzle), true) => return format!("Puzzle of the day, {}", puzzle.grade()),
        (Some(puzzle), false) => return format!("Puzzle {}, {}", puzzle.seed(), puzzle.grade()),
        (None, true) => return "Game of the day".into(),
        (None, false) => {}
    }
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

pub fn message(board: &Board) -> String {
    let session = &board.session;
    let text = match (&board.work, &board.interruption, &board.phase) {
        (Some(_), _, Phase::Over(ending)) => {
            format!(
                "{}\nGoing over the game...",
                result(session, &ending.finished)
            )
        }
        (Some(_), ..) => "Thinking...".into(),
        (_, Some(interruption), _) => interruption_text(interruption, board),
        (.., Phase::Setting(_)) => invitation_to_set(session),
        (.., Phase::Guessing(_)) => news(session, &board.news),
        (.., Phase::Over(ending)) => page(session, ending),
        (.., Phase::Retrying(retry)) => retry_text(retry),
    };
    match board
        .notes()
        .as_ref()
        .and_then(puzzle_wording::known_counts)
    {
        Some(counts) => format!("{text}\nNoted: {counts}"),
        None => text,
    }
}

fn news(session: &Session, outcome: &Outcome) -> String {
    let puzzle = session.puzzle().map(PuzzleInPlay::puzzle);
    match (outcome, puzzle) {
        (Outcome::Answered(turn), _) => game::no_win(*turn),
        (Outcome::Clue(clue), _) => coach::clue(clue),
        (Outcome::Hint(hint), _) => coach::hint(hint).join("\n"),
        (Outcome::Left(left), _) => coach::left(left),
        (Outcome::Step(step), _) => puzzle_wording::clue(step.as_ref()),
        (&Outcome::WrongAnswer { answer, is_repeat }, Some(puzzle)) => {
            let why = puzzle_wording::wrong_answer(puzzle, answer);
            let repeat = if is_repeat {
                puzzle_wording::REPEATED
            } else {
                ""
            };
            let left = puzzle_wording::answers_left(session.game());
            format!("{why} {repeat}{left}")
        }
        (_, Some(_)) => "Exactly one combination fits these replies. The notes at the top show \
                         what each place can hold."
            .into(),
        (_, None) => invitation_to_guess(session),
    }
}

fn interruption_text(interruption: &Interruption, board: &Board) -> String {
    match (interruption, &board.phase) {
        (Interruption::Misstep(misstep), _) => misstep_text(misstep),
        (Interruption::BadSecret(mistake), _) => {
            format!("Try again: {}.", mistake.without_quoting())
        }
        (Interruption::Repeated(duplicate), _) => game::repeated(duplicate),
        (Interruption::NoCoaching, Phase::Retrying(_)) => {
            "Try any guess, and it is priced at once. Esc goes back to the review.".into()
        }
        (Interruption::NoCoaching, _) if board.session.puzzle().is_some() => {
            "A puzzle has only clues, which ? gives.".into()
        }
        (Interruption::NoCoaching, _) => rounds::NO_COACHING.into(),
        (Interruption::NoVerdictYet(row), _) => {
            format!("Guess {} gets its verdict when the game is over.", row + 1)
        }
        (Interruption::GameIsOver, _) => {
            format!("That game is over. {}", what_comes_next(&board.session))
        }
        (Interruption::AskingWhatToStrike(places), _) if places.len() == 1 => {
            "Type what to strike from the notes on this place, or to put back.".into()
        }
        (Interruption::AskingWhatToStrike(_), _) => {
            "Type what to strike off the palette, or to put back.".into()
        }
        (Interruption::AskingToGiveUp, Phase::Guessing(_)) => {
            "Press ! to concede this game, or any other key to play on.".into()
        }
        (Interruption::AskingToGiveUp, _) => "Press ! to leave, or any other key to stay.".into(),
    }
}

fn misstep_text(misstep: &Misstep) -> String {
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

fn invitation_to_set(session: &Session) -> String {
    let settings = session.settings();
    let invitation = format!(
        "{}, type a secret of {} {}s for {} under the cover, and press Enter. {}",
        rounds::setter(session),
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

fn invitation_to_guess(session: &Session) -> String {
    let name = &session.guesser().name;
    let game = session.game();
    let (tries, combination) = (
        grammar::tries(game.tries()),
        grammar::a_combination(game.rules),
    );
    let noun = game.rules.alphabet().noun();
    let repeats = help::repeats(session.settings().rules);
    let evil = match session.settings().contest {
        Contest::Evil => " I keep changing it, but I never lie.",
        _ => "",
    };
    format!(
        "{name}, you have {tries} for {combination}.{evil} {repeats} A Black is a right {noun} \
         in the right place, and a White is one in the wrong place."
    )
}

fn result(session: &Session, finished: &FinishedGame) -> String {
    let lines = match finished.puzzle {
        Some(_) => puzzle_wording::ending(finished),
        None => game::ending(session, finished),
    };
    lines.replace('\n', " ")
}

fn page(session: &Session, ending: &Ending) -> String {
    let finished = &ending.finished;
    match ending.page {
        Page::Result => {
            let (result, next) = (result(session, finished), what_comes_next(session));
            match finished.puzzle {
                Some(_) => format!("{result} Down shows the reasoning.\n{next}"),
                None => format!("{result}\n{next}"),
            }
        }
        Page::Step(index) => {
            let step = puzzle_wording::step(&ending.steps[index]);
            format!("Step {} of {}. {step}", index + 1, ending.steps.len())
        }
        Page::Guess(index) => {
            let verdict = &finished.review().verdicts[index];
            let (number, label) = (index + 1, coach::label(verdict));
            let comment = coach::comment(finished.review(), index);
            match coach::narrowing(verdict).as_str() {
                "" => format!("Guess {number}: {label}. {comment}"),
                left => format!("Guess {number}: {label}, {left}. {comment}"),
            }
        }
        Page::Summary => coach::summary(finished.review(), Some(finished.help)),
    }
}

fn what_comes_next(session: &Session) -> String {
    if session.is_mid_round() {
        format!("{} sets next. Space goes on.", session.guesser().name)
    } else if session.settings().is_match() {
        "Play another round? (Space/Esc)".into()
    } else if !session.has_next_game() {
        "Esc leaves, with a few lines to paste to a friend.".into()
    } else if session.puzzle().is_some() {
        "Play the next puzzle? (Space/Esc)".into()
    } else {
        "Play another game? (Space/Esc)".into()
    }
}

fn retry_text(retry: &Retry) -> String {
    let index = retry.game.turns().len();
    match &retry.attempt {
        Some(attempt) => coach::attempt(attempt),
        None => format!(
            "You are back before guess {}. Look for a better one than {}: each attempt is priced \
             at once, and the tally does not change.",
            index + 1,
            retry.ending.finished.game.turns()[index].guess
        ),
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

/// The game of the day has its own lines, and no tally to speak of.
pub fn farewell(board: &Board) -> String {
    let tally = match board.session.players() {
        _ if board.session.settings().is_daily => return String::new(),
        [player] if matches!(board.session.settings().contest, Contest::Puzzle { .. }) => {
            let puzzles = grammar::counted(player.wins + player.losses, "puzzle", "puzzles");
            format!("You solved {} of {puzzles}.", player.wins)
        }
        [player] => format!("{} leaves with {}.", player.name, game::tally(player)),
        _ => rounds::match_result(&board.session),
    };
    let averages = share::averages(&board.averages).unwrap_or_default();
    format!("{tally}\n{averages}")
}
