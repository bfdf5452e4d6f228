//! What the board says of a puzzle, and what each key does in one.

use term_util::{Day, Glyphs};

use super::{LookBack, News, Puzzles, Solving};
use crate::puzzle::Puzzle;
use crate::session::puzzle::Settings;
use crate::ui::board::view::Binding;
use crate::ui::board::words::{self, bind};
use crate::ui::words::grammar::counted;
use crate::ui::words::puzzle;
use crate::ui::words::share::{self, FrontEnd};

pub const ONLY_CLUES: &str = "A puzzle has only clues, which ? gives.";

pub fn heading(puzzle: &Puzzle, day: Option<Day>) -> String {
    match day {
        Some(day) => format!("Puzzle of {day}, {}", puzzle.grade()),
        None => format!("Puzzle {}, {}", puzzle.seed(), puzzle.grade()),
    }
}

pub fn bindings_while_solving(settings: Settings, glyphs: Glyphs) -> Vec<Binding> {
    let own = [
        bind("+", "is present"),
        bind("/", "strike here"),
        bind("?", "clue"),
    ];
    words::with_a_row_in_hand(settings.rules, "answer", "concede", &own, glyphs)
}

pub fn bindings_afterwards(look_back: &LookBack, day: Option<Day>, glyphs: Glyphs) -> Vec<Binding> {
    match look_back.steps {
        Some(_) => words::afterwards(&[], day, glyphs),
        None => Vec::new(),
    }
}

pub fn news(solving: &Solving) -> String {
    match &solving.news {
        _ if solving.clue_wanted.is_some() => words::THINKING.into(),
        News::Start => "Exactly one combination fits these replies. The notes at the top show \
                        what each place can hold."
            .into(),
        &News::Wrong(wrong) => {
            let why = puzzle::contradiction(solving.play.puzzle(), wrong.answer);
            format!("{why} {}", puzzle::answers_left(wrong))
        }
        News::Clue(step) => puzzle::clue(step.as_deref()),
    }
}

pub fn page(look_back: &LookBack, day: Option<Day>) -> String {
    let result = puzzle::ending(&look_back.finished).replace('\n', " ");
    match (&look_back.steps, look_back.step()) {
        (None, _) => format!("{result}\n{}", words::GOING_OVER),
        (Some(_), None) => {
            let next = what_comes_next(day);
            format!("{result} Down shows the reasoning.\n{next}")
        }
        (Some(steps), Some(step)) => {
            let step = puzzle::step(step);
            format!("Step {} of {}. {step}", look_back.page, steps.len())
        }
    }
}

pub fn puzzle_is_over(day: Option<Day>) -> String {
    format!("That game is over. {}", what_comes_next(day))
}

fn what_comes_next(day: Option<Day>) -> &'static str {
    if day.is_some() {
        words::AFTER_THE_DAY
    } else {
        "Play the next puzzle? (Space/Esc)"
    }
}

/// The puzzle of the day has its own lines, and no tally to speak of.
pub fn farewell(puzzles: &Puzzles) -> String {
    let session = &puzzles.session;
    if puzzles.day.is_some() || session.played() == 0 {
        return String::new();
    }
    let played = counted(session.played(), "puzzle", "puzzles");
    format!("You solved {} of {played}.\n", session.solved())
}

pub fn share_last_puzzle(puzzles: &Puzzles, front_end: FrontEnd) -> Option<String> {
    let last = puzzles.last_puzzle.as_ref()?;
    Some(share::puzzle(last, puzzles.day, front_end))
}
