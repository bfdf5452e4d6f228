//! What the saved games tell of a player's progress, for `--levels` and for a new puzzle.
//!
//! A puzzle takes up to half a second to make, so its games are judged by their text alone.

use std::collections::HashSet;
use std::iter;

use term_util::Day;

use super::saves::{self, SavedGame};
use super::wording;
use crate::built_in::{BUNDLED, BuiltIn, PuzzleName};
use crate::game::Action;
use crate::generate::Grade;
use crate::level::{Level, RoomId};
use crate::{check, load};

const DAYS_SHOWN: usize = 7;
const PUZZLES_SHOWN: usize = 4;
/// Games of format 1 do not say whether they were won. No more puzzles are made to find that out.
const MOST_PUZZLES_MADE: usize = 2;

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
        for (&day, result) in days.iter().zip(dailies) {
            let result = result.unwrap_or_else(|| "Not played".to_owned());
            lines.push(format!("{}  {result}", PuzzleName::Daily(day)));
        }
    }
    lines
}

pub fn latest_unfinished(grade: Grade) -> Option<PuzzleName> {
    under_way(|puzzle| puzzle.grade() == grade).next()
}

/// Gives the puzzles that were begun and never won, the one that was played last first.
fn under_way(is_wanted: impl Fn(PuzzleName) -> bool) -> impl Iterator<Item = PuzzleName> {
    let mut puzzles_made = 0;
    saves::puzzles_played().into_iter().filter(move |&puzzle| {
        if !is_wanted(puzzle) {
            return false;
        }
        let games = saves::games_of(BuiltIn::Puzzle(puzzle));
        if games.is_empty() || games.iter().any(|game| game.first_win.is_some()) {
            return false;
        }
        if !games.iter().any(|game| may_hide_a_win(game, puzzle)) {
            return true;
        }
        puzzles_made += 1;
        puzzles_made <= MOST_PUZZLES_MADE && first_win(puzzle, games).is_none()
    })
}

fn how_it_went(day: Day) -> Option<String> {
    let puzzle = PuzzleName::Daily(day);
    let games = saves::games_of(BuiltIn::Puzzle(puzzle));
    (!games.is_empty()).then(|| first_win(puzzle, games).unwrap_or_else(|| "Under way".to_owned()))
}

/// `games` come with the one that was played last first.
fn first_win(puzzle: PuzzleName, games: Vec<SavedGame>) -> Option<String> {
    let mut had_hints = false;
    games.into_iter().rev().find_map(|mut game| {
        let had_earlier_hints = had_hints;
        had_hints |= game.steps.iter().any(|step| step.action == Action::Hint);
        if may_hide_a_win(&game, puzzle) {
            game = game.in_todays_format(&level_of(BuiltIn::Puzzle(puzzle))?)?;
        }
        let win = game.first_win?;
        let actions = game.steps[..win.steps].iter().map(|step| step.action);
        Some(wording::solved(win.moves, None, actions, had_earlier_hints))
    })
}

fn may_hide_a_win(game: &SavedGame, puzzle: PuzzleName) -> bool {
    game.is_of_format_1 && game.steps.len() >= puzzle.grade().shortest_win()
}

/// Gives `burglar 2 of 3`, for a story that has been played and can be won.
fn endings_found(story: BuiltIn) -> Option<String> {
    let games = saves::games_of(story);
    if games.is_empty() {
        return None;
    }
    let level = level_of(story)?;
    let mut found: HashSet<RoomId> = HashSet::new();
    for game in games {
        found.extend(saves::replay(&level, &game.steps).session.goals_entered());
    }
    let endings = check::endings(&level).fewest_moves;
    let goals = endings
        .iter()
        .filter(|&&(room, _)| level.is_goal(room))
        .count();
    (goals > 0).then(|| format!("{} {} of {goals}", story.name(), found.len()))
}

fn level_of(built_in: BuiltIn) -> Option<Level> {
    Some(load::level(&built_in.into()).ok()?.level)
}
