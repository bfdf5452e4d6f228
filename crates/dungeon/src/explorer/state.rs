//! A game in the explorer: the session, the map of what was seen in it, and the latest news.

use std::collections::HashSet;

use term_util::Key;

use super::results;
use super::saves::{Failure, Fit, Notice, Offer, Saves};
use super::walks::{Walk, WalkEnd, Walker};
use crate::built_in::PuzzleName;
use crate::check::{self, Endings, NoSolution};
use crate::game::{Action, Arrival, Outcome, Session, State};
use crate::level::{Direction, RoomId};
use crate::map::KnownMap;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Go(Direction),
    Undo,
    Restart,
    WalkToUnexplored,
    WalkTo(RoomId),
    Hint,
    Continue,
    OpenOverview,
    MoveCursor(RoomId, Direction),
    CloseOverview,
    RefusePaste,
    RefuseKey(Key),
    NextPage,
    NextPuzzle(PuzzleName),
    Quit,
}

/// What came of the last command, apart from any keys that were lost or found.
#[derive(Debug, PartialEq)]
pub(super) enum News {
    Nothing,
    Began,
    Edited { kept_place: bool },
    Applied(Outcome),
    Walked(WalkEnd),
    NothingUnexplored,
    NoKnownWay,
    NoWalksInPuzzle,
    SearchingForHint,
    Hint(Hint),
    Continued(Fit),
    NothingToContinue,
    Pasted,
    UnknownKey(Key),
}

#[derive(Debug, PartialEq)]
pub(super) enum Hint {
    Go(Direction),
    /// Some endings have been found, and this leads to one that has not.
    TowardsNewEnding(Direction),
    TowardsKnownEnding(Direction, RoomId),
    NoNewEndingInReach,
    NoSolution(NoSolution),
}

pub(super) struct Explorer<'a> {
    pub session: Session<'a>,
    pub map: KnownMap<'a>,
    /// The room that is chosen in the overview, while that is open.
    pub cursor: Option<RoomId>,
    pub news: News,
    /// The rooms that the last command entered.
    pub arrivals: Vec<Arrival>,
    /// These are searched for when they are first needed.
    pub endings: Option<Endings>,
    /// After an edit, whether the level can be won from its start. It is searched for once.
    pub can_be_won: Option<Result<(), NoSolution>>,
    pub circumstances: Circumstances,
    pub saves: Option<Saves<'a>>,
    pub notices: Vec<Notice>,
    pub failure_to_save: Option<Failure>,
    /// The first thing that is wrong with the level's file, in words.
    pub file_error: Option<String>,
}

/// How the player came to this game.
#[derive(Default)]
pub(super) struct Circumstances {
    /// A game that `--from` began earns no result.
    pub began_midway: bool,
    pub next_puzzle: Option<PuzzleName>,
    pub unfinished: Option<PuzzleName>,
    pub encoding_note: Option<String>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(
        session: Session<'a>,
        news: News,
        saves: Option<Saves<'a>>,
        circumstances: Circumstances,
    ) -> Self {
        let mut explorer = Self {
            map: KnownMap::of(&session),
            arrivals: session.last_arrival().into_iter().collect(),
            session,
            cursor: None,
            news,
            endings: None,
            can_be_won: None,
            circumstances,
            saves,
            notices: Vec::new(),
            failure_to_save: None,
            file_error: None,
        };
        explorer.save();
        // An author is not told of the same saved games after every edit.
        if explorer.news != News::Began {
            explorer.notices.clear();
        }
        explorer
    }

    pub(super) fn obey(&mut self, command: Command) {
        // Nothing has changed, and a key that is held down must not queue up searches.
        if command == Command::Hint && matches!(self.news, News::Hint(_)) {
            return;
        }
        // A slip of the finger must not take away what the player was reading.
        if !matches!(command, Command::RefuseKey(_) | Command::RefusePaste) {
            self.arrivals.clear();
        }
        self.news = match command {
            Command::Go(direction) => self.apply(Action::Go(direction)),
            Command::Undo => self.apply(Action::Undo),
            Command::Restart => self.apply(Action::Restart),
            Command::WalkToUnexplored | Command::WalkTo(_) if self.session.level().is_puzzle() => {
                News::NoWalksInPuzzle
            }
            Command::WalkToUnexplored => self.walk_to_unexplored(),
            Command::WalkTo(room) => self.walk_to(room),
            Command::Hint if self.session.ending().is_some() => News::Nothing,
            Command::Hint => News::SearchingForHint,
            Command::Continue => self.continue_saved_game(),
            Command::OpenOverview => self.put_cursor(Some(self.session.state().room)),
            Command::MoveCursor(from, direction) => {
                self.put_cursor(self.map.room_towards(from, direction).or(Some(from)))
            }
            Command::CloseOverview => self.put_cursor(None),
            Command::RefusePaste => News::Pasted,
            Command::RefuseKey(key) => News::UnknownKey(key),
            // These change what is shown or played, and leave this game as it is.
            Command::NextPage | Command::NextPuzzle(_) | Command::Quit => return,
        };
        self.map.catch_up(&self.session);
        self.save();
    }

    /// Runs the search that the last command left to do, and says whether there was one.
    pub(super) fn finish_search(&mut self) -> bool {
        let level = self.session.level();
        let wants_hint = self.news == News::SearchingForHint;
        let needs_endings =
            self.has_won() || level.is_puzzle() || (wants_hint && !self.endings_found().is_empty());
        if needs_endings && self.endings.is_none() {
            self.endings = Some(check::endings(level));
        } else if wants_hint {
            self.news = News::Hint(self.hint());
            self.session.apply(Action::Hint);
            self.save();
        } else if matches!(self.news, News::Edited { .. }) && self.can_be_won.is_none() {
            self.can_be_won = Some(check::solve(level, State::start(level)).map(drop));
        } else {
            return false;
        }
        true
    }

    pub(super) fn offer(&self) -> Option<&Offer<'a>> {
        self.saves.as_ref()?.offer()
    }

    pub(super) fn has_won(&self) -> bool {
        self.session.state().has_won(self.session.level())
    }

    pub(super) fn puzzle_on_offer(&self) -> Option<PuzzleName> {
        self.circumstances.next_puzzle.filter(|_| self.has_won())
    }

    /// The goals that can be reached, nearest first, with the fewest moves to each.
    pub(super) fn wins(&self) -> impl Iterator<Item = (RoomId, usize)> {
        let endings = self
            .endings
            .iter()
            .flat_map(|endings| &endings.fewest_moves);
        endings
            .copied()
            .filter(|&(room, _)| self.session.level().is_goal(room))
    }

    /// The goals that this player has entered, in this game or in a saved one.
    pub(super) fn endings_found(&self) -> HashSet<RoomId> {
        let saved = self.saves.iter().flat_map(Saves::other_games);
        let games = saved.chain([&self.session]);
        games.flat_map(Session::goals_entered).collect()
    }

    /// The fewest moves to the goal that the player is in.
    pub(super) fn fewest_moves_here(&self) -> Option<usize> {
        let (_, moves) = self
            .wins()
            .find(|&(room, _)| room == self.session.state().room)?;
        Some(moves)
    }

    /// The room whose name and text are shown.
    pub(super) fn room_in_view(&self) -> RoomId {
        self.cursor.unwrap_or(self.session.state().room)
    }

    fn apply(&mut self, action: Action) -> News {
        let outcome = self.session.apply(action);
        if outcome.took_effect() {
            self.arrivals.extend(self.session.last_arrival());
        }
        News::Applied(outcome)
    }

    /// Leads to the nearest ending that the player has not found, while there may be one.
    fn hint(&self) -> Hint {
        let (level, here) = (self.session.level(), self.session.state());
        let found = self.endings_found();
        let may_be_reached = |room| {
            let is_searched = self.endings.as_ref().is_some_and(|all| all.is_complete);
            !is_searched || self.wins().any(|(goal, _)| goal == room)
        };
        let is_new = |room| level.is_goal(room) && !found.contains(&room);
        let mut new_endings = level.rooms().filter(|&room| is_new(room));
        let seeks_another = !found.is_empty() && new_endings.any(may_be_reached);
        let is_target = |room| is_new(room) || (level.is_goal(room) && !seeks_another);
        let route = match check::way_to_any(level, here, is_target) {
            Ok(route) => route,
            Err(NoSolution::Unwinnable(_)) if seeks_another => return Hint::NoNewEndingInReach,
            Err(reason) => return Hint::NoSolution(reason),
        };
        // No hint is given in a room that ends the game, so the route has a move.
        let direction = route[0];
        let end = route
            .iter()
            .try_fold(here, |state, &way| state.step(level, way));
        match end {
            _ if seeks_another => Hint::TowardsNewEnding(direction),
            Ok(end) if found.contains(&end.room) => Hint::TowardsKnownEnding(direction, end.room),
            _ => Hint::Go(direction),
        }
    }

    fn walk_to_unexplored(&mut self) -> News {
        let walk = Walker::new(&self.session, &self.map).to_unexplored();
        walk.map_or(News::NothingUnexplored, |walk| self.walk(walk))
    }

    fn walk_to(&mut self, room: RoomId) -> News {
        let walk = Walker::new(&self.session, &self.map).to_room(room);
        walk.map_or(News::NoKnownWay, |walk| self.walk(walk))
    }

    fn walk(&mut self, walk: Walk) -> News {
        if let Some((&first, others)) = walk.route.split_first() {
            self.apply(Action::Go(first));
            for &direction in others {
                self.apply(Action::GoOn(direction));
            }
        }
        self.cursor = None;
        News::Walked(walk.end)
    }

    fn put_cursor(&mut self, cursor: Option<RoomId>) -> News {
        self.cursor = cursor;
        News::Nothing
    }

    fn continue_saved_game(&mut self) -> News {
        let saves = self.saves.as_mut();
        let Some(fit) = saves.and_then(|saves| saves.accept_offer(&mut self.session)) else {
            return News::NothingToContinue;
        };
        self.map = KnownMap::of(&self.session);
        News::Continued(fit)
    }

    /// A new win is settled first, so that it is saved with its result.
    pub(super) fn save(&mut self) {
        if self.has_won() && self.session.moves() > 0 && self.session.win().is_none() {
            let saved = self
                .saves
                .as_ref()
                .map(|saves| saves.all_games(self.session.level()));
            let win = results::earned(&self.session, &saved.unwrap_or_default());
            self.session.apply(Action::Settle(win));
        }
        if let Some(saves) = &mut self.saves {
            self.failure_to_save = saves.record(&self.session).err();
            self.notices = saves.take_notices();
        }
    }
}
