//! What the saved games tell of a player's progress, for `--levels` and for a new puzzle.
//!
//! A puzzle takes up to half a second to make, so its games are judged by their text alone.

use std::iter;

use term_util::Day;

use super::results::Tally;
use super::saves::{self, SavedGame};
use super::wording;
use crate::built_in::{BUNDLED, BuiltIn, PuzzleName};
use crate::game::{Action, Session, Win};
use crate::generate::Grade;
use crate::{check, load};

const DAYS_SHOWN: usize = 7;
const PUZZLES_SHOWN: usize = 4;

/// Gives no lines for a player who has not played.
pub fn lines() -> Vec<String> {
    let days = iter::successors(Some(Day::today()), |day| Some(day.previous()));
    let days: Vec<Day> = days.take(DAYS_SHOWN).collect();
    let is_no_recent_daily = |puzzle| days.iter().all(|&day| PuzzleName::Daily(day) != puzzle);
    let puzzles = under_way(is_no_recent_daily).take(PUZZLES_SHOWN);
    let puzzles: Vec<String> = puzzles.map(|puzzle| puzzle.to_string()).collect();
    let stories = BUNDLED.iter().map(BuiltIn::Bundled);
    let endings: Vec<String> = stories.filter_map(endings_found).collect();
    let dailies: Vec<Option<String>> = days.iter().map(|&day| how_it_went(day)).collect();

    let mut lines = Vec::new();
    if !endings.is_empty() {
        lines.push(format!("Endings found: {}", endings.join(", ")));
    }
    if !puzzles.is_empty() {
        lines.push(format!("Puzzles under way: {}", puzzles.join(", ")));
    }
    if dailies.iter().any(Option::is_some) {
        let names = days.iter().map(|&day| PuzzleName::Daily(day).to_string());
        let width = names.clone().map(|name| name.len()).max().unwrap_or(0);
        for (name, result) in names.zip(dailies) {
            let result = result.unwrap_or_else(|| "Not played".to_owned());
            lines.push(format!("{name:width$}  {result}"));
        }
    }
    lines
}

pub fn latest_unfinished(grade: Grade) -> Option<PuzzleName> {
    under_way(|puzzle| puzzle.grade() == grade).next()
}

/// Gives the puzzles that were begun and never won, the one that was played last first.
fn under_way(is_wanted: impl Fn(PuzzleName) -> bool) -> impl Iterator<Item = PuzzleName> {
    let is_under_way = |&puzzle: &PuzzleName| {
        let games = saves::games_of(BuiltIn::Puzzle(puzzle));
        games.iter().any(SavedGame::shows_progress) && first_win(&games).is_none()
    };
    let puzzles = saves::puzzles_played().into_iter();
    puzzles
        .filter(move |&puzzle| is_wanted(puzzle))
        .filter(is_under_way)
}

fn how_it_went(day: Day) -> Option<String> {
    let games = saves::games_of(BuiltIn::Puzzle(PuzzleName::Daily(day)));
    match first_win(&games) {
        Some(win) => Some(wording::solved(win, None)),
        None if games.iter().any(SavedGame::shows_progress) => Some("Under way".to_owned()),
        None => games.first().map(|_| "Played".to_owned()),
    }
}

/// If several wins claim to be the first, or none does, it is that of the oldest game.
fn first_win(games: &[SavedGame]) -> Option<Win> {
    let actions = games.iter().flat_map(|game| game.history.actions());
    let wins = actions.filter_map(Action::win);
    wins.min_by_key(|win| !win.is_first)
}

/// Gives `burglar 2 of 3`, for a story that has been played and can be won.
fn endings_found(story: BuiltIn) -> Option<String> {
    let games = saves::games_of(story);
    if games.is_empty() {
        return None;
    }
    let level = load::level(&story.into()).ok()?.level;
    let replay = |game: &SavedGame| saves::replay(&level, &game.history).session;
    let games: Vec<Session<'_>> = games.iter().map(replay).collect();
    let found = games.iter().flat_map(Session::goals_entered).collect();
    let tally = Tally::new(found, &level, &check::endings(&level));
    (tally.total > 0).then(|| format!("{} {tally}", story.name()))
}
