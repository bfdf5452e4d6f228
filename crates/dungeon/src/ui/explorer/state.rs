//! A game in the explorer: the session, the map of what was seen in it, and the latest news.

use super::walks;
use crate::check::{self, NoSolution};
use crate::game::{Action, Arrival, Blocked, Outcome, Session, State};
use crate::level::{Direction, Level, RoomId};
use crate::map::KnownMap;
use crate::saves::{Failure, Fit, Notice, Offer, Saves};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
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
    /// A key that means nothing, with its character if it has one.
    RefuseKey(Option<char>),
}

/// What came of the last order, apart from any keys that were found.
#[derive(Debug, PartialEq)]
pub(super) enum News {
    Nothing,
    Began,
    Blocked(Blocked),
    Undone,
    NothingToUndo,
    Restarted,
    AtUnexplored(Direction),
    NothingUnexplored,
    NoKnownWay,
    SearchingForHint,
    Hint(Solution),
    Continued(Fit),
    NothingToContinue,
    Pasted,
    UnknownKey(Option<char>),
}

pub(super) type Solution = Result<Vec<Direction>, NoSolution>;

pub(super) struct Explorer<'a> {
    pub session: Session<'a>,
    pub map: KnownMap<'a>,
    /// The room that is chosen in the overview, while that is open.
    pub cursor: Option<RoomId>,
    pub news: News,
    pub finds: Vec<Arrival>,
    pub notices: Vec<Notice>,
    /// The shortest win from the start, which is searched for once the game has been won.
    pub shortest_win: Option<Solution>,
    pub saves: Option<Saves<'a>>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(level: &'a Level, saves: Option<Saves<'a>>) -> Self {
        let session = Session::new(level);
        let mut explorer = Self {
            map: KnownMap::of(&session),
            session,
            cursor: None,
            news: News::Began,
            finds: Vec::new(),
            notices: Vec::new(),
            shortest_win: None,
            saves,
        };
        explorer.finds.push(Arrival::at_start(level));
        explorer.save();
        explorer
    }

    pub(super) fn obey(&mut self, order: Order) {
        // Nothing has changed, and a key that is held down must not queue up searches.
        if order == Order::Hint && matches!(self.news, News::Hint(_)) {
            return;
        }
        // A slip of the finger must not take away what the player was reading.
        if !matches!(order, Order::RefuseKey(_) | Order::RefusePaste) {
            self.finds.clear();
        }
        self.news = match order {
            Order::Go(direction) => self.apply(Action::Go(direction)),
            Order::Undo => self.apply(Action::Undo),
            Order::Restart => self.apply(Action::Restart),
            Order::WalkToUnexplored => self.walk_to_unexplored(),
            Order::WalkTo(room) => self.walk_to(room),
            Order::Hint if self.session.ending().is_some() => News::Nothing,
            Order::Hint => News::SearchingForHint,
            Order::Continue => self.continue_saved_game(),
            Order::OpenOverview => self.put_cursor(Some(self.session.state().room)),
            Order::MoveCursor(from, direction) => {
                self.put_cursor(self.map.room_towards(from, direction).or(Some(from)))
            }
            Order::CloseOverview => self.put_cursor(None),
            Order::RefusePaste => News::Pasted,
            Order::RefuseKey(key) => News::UnknownKey(key),
        };
        self.map.catch_up(&self.session);
        self.save();
    }

    /// Runs the search that the last order left to do, and says whether there was one.
    pub(super) fn finish_search(&mut self) -> bool {
        let level = self.session.level();
        if self.news == News::SearchingForHint {
            self.news = News::Hint(check::solve(level, self.session.state()));
            return true;
        }
        if self.session.state().has_won(level) && self.shortest_win.is_none() {
            self.shortest_win = Some(check::solve(level, State::start(level)));
            return true;
        }
        false
    }

    pub(super) fn offer(&self) -> Option<&Offer<'a>> {
        self.saves.as_ref()?.offer()
    }

    pub(super) fn failure_to_save(&self) -> Option<&Failure> {
        self.saves.as_ref()?.failure()
    }

    /// The room whose name and text are shown.
    pub(super) fn room_in_view(&self) -> RoomId {
        self.cursor.unwrap_or(self.session.state().room)
    }

    fn apply(&mut self, action: Action) -> News {
        match self.session.apply(action) {
            Outcome::Arrived(arrival) => {
                self.finds.push(arrival);
                News::Nothing
            }
            Outcome::Blocked(blocked) => News::Blocked(blocked),
            Outcome::Undone => News::Undone,
            Outcome::NothingToUndo => News::NothingToUndo,
            Outcome::Restarted => {
                self.finds.push(Arrival::at_start(self.session.level()));
                News::Restarted
            }
        }
    }

    /// The walk stops in front of the exit, since what lies behind it may be a pit.
    fn walk_to_unexplored(&mut self) -> News {
        let Some((route, exit)) = walks::route_to_unexplored(&self.session, &self.map) else {
            return News::NothingUnexplored;
        };
        self.walk(&route);
        News::AtUnexplored(exit)
    }

    fn walk_to(&mut self, room: RoomId) -> News {
        let Some(route) = walks::route_to(&self.session, &self.map, room) else {
            return News::NoKnownWay;
        };
        self.walk(&route);
        self.put_cursor(None)
    }

    fn walk(&mut self, route: &[Direction]) {
        if let Some((&first, others)) = route.split_first() {
            self.apply(Action::Go(first));
            for &direction in others {
                self.apply(Action::GoOn(direction));
            }
        }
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

    fn save(&mut self) {
        if let Some(saves) = &mut self.saves {
            saves.record(&self.session);
            self.notices = saves.take_notices();
        }
    }
}
