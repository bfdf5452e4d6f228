//! The walks that `e` and the overview take for the player, over paths that the player knows.
//!
//! A walk saves keystrokes and nothing else. It stops where there is something new to read or to
//! see, and it leaves to the player every move that could cost them something.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::game::{Session, State};
use crate::level::{Direction, KeyId, KeySet, Level, Pathway, RoomId};
use crate::map::{Knowledge, KnownMap};

pub(super) struct Walk {
    pub route: Vec<Direction>,
    pub end: WalkEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum WalkEnd {
    ChosenRoom,
    /// The walk stops in front of the exit, since what lies behind it may be a pit.
    Unexplored(Direction),
    SomethingNew,
    /// The next move would have this cost.
    Choice(Direction, Cost),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cost {
    Loses(KeyId),
    /// This key bars some path.
    PicksUp(KeyId),
}

/// One move of a route, with the player's state before it and after it.
#[derive(Clone, Copy)]
struct Move {
    path: Pathway,
    before: State,
    after: State,
}

pub(super) struct Walker<'a> {
    session: &'a Session<'a>,
    level: &'a Level,
    map: &'a KnownMap<'a>,
    keys_of_bars: KeySet,
}

impl<'a> Walker<'a> {
    pub(super) fn new(session: &'a Session<'a>, map: &'a KnownMap<'a>) -> Self {
        let level = session.level();
        Self {
            session,
            level,
            map,
            keys_of_bars: level.paths().filter_map(Pathway::bar).collect(),
        }
    }

    pub(super) fn to_room(&self, room: RoomId) -> Option<Walk> {
        self.walk(|state| (state.room == room).then_some(WalkEnd::ChosenRoom))
    }

    /// Walks to the nearest exit that is open and untried.
    pub(super) fn to_unexplored(&self) -> Option<Walk> {
        self.walk(|state| {
            let exit = self.open_exits(state, Knowledge::Untried).next()?;
            Some(WalkEnd::Unexplored(exit.path.direction))
        })
    }

    /// A route that costs nothing is taken even if it is longer.
    fn walk(&self, ends_at: impl Fn(State) -> Option<WalkEnd>) -> Option<Walk> {
        let (moves, end) = self
            .search(&ends_at, |next| self.cost(next).is_none())
            .or_else(|| self.search(&ends_at, |_| true))?;
        let read = self.words_read();
        let mut route = Vec::new();
        for &next in &moves {
            if let Some(cost) = self.cost(next) {
                let end = WalkEnd::Choice(next.path.direction, cost);
                return Some(Walk { route, end });
            }
            route.push(next.path.direction);
            if route.len() < moves.len() && self.shows_something_new(next, &read) {
                let end = WalkEnd::SomethingNew;
                return Some(Walk { route, end });
            }
        }
        Some(Walk { route, end })
    }

    /// Searches breadth first. Each room is entered once, so a key that lies on the way is used,
    /// but no detour is made for one.
    fn search(
        &self,
        ends_at: impl Fn(State) -> Option<WalkEnd>,
        is_allowed: impl Fn(Move) -> bool,
    ) -> Option<(Vec<Move>, WalkEnd)> {
        let start = self.session.state();
        let mut entered_by = HashMap::from([(start.room, None)]);
        let mut pending = VecDeque::from([start]);
        while let Some(state) = pending.pop_front() {
            if let Some(end) = ends_at(state) {
                return Some((retrace(&entered_by, state.room), end));
            }
            for next in self.open_exits(state, Knowledge::Known) {
                if is_allowed(next) && !entered_by.contains_key(&next.after.room) {
                    entered_by.insert(next.after.room, Some(next));
                    pending.push_back(next.after);
                }
            }
        }
        None
    }

    fn open_exits(&self, before: State, knowledge: Knowledge) -> impl Iterator<Item = Move> {
        self.level
            .paths_from(before.room)
            .filter(move |&path| self.map.knowledge(path) == knowledge)
            .filter_map(move |path| {
                let after = before.step(self.level, path.direction).ok()?;
                Some(Move {
                    path,
                    before,
                    after,
                })
            })
    }

    fn cost(&self, Move { before, after, .. }: Move) -> Option<Cost> {
        let lost = before.keys.without(after.keys);
        let burdens = after
            .keys
            .without(before.keys)
            .intersection(self.keys_of_bars);
        let mut costs = lost
            .iter()
            .map(Cost::Loses)
            .chain(burdens.iter().map(Cost::PicksUp));
        costs.next()
    }

    fn shows_something_new(&self, next: Move, read: &HashSet<&str>) -> bool {
        let mut words = self.words_on_arrival(Some(next.path), next.after.room, next.before.keys);
        let mut secrets = self.open_exits(next.after, Knowledge::Hidden);
        words.any(|words| !read.contains(words)) || secrets.next().is_some()
    }

    /// What was read stays read, whatever is undone.
    fn words_read(&self) -> HashSet<&'a str> {
        let at_start = self.words_on_arrival(None, self.level.start(), KeySet::default());
        let mut read: HashSet<&str> = at_start.collect();
        for event in self.session.log() {
            if let Some(direction) = event.action.direction() {
                let path = self.level.path(event.before.room, direction);
                read.extend(self.words_on_arrival(path, event.after.room, event.before.keys));
            }
        }
        read
    }

    fn words_on_arrival(
        &self,
        path: Option<Pathway>,
        room: RoomId,
        held: KeySet,
    ) -> impl Iterator<Item = &'a str> {
        let path_text = path.map(|path| self.level.path_text(path));
        let texts = path_text.into_iter().chain([self.level.text(room)]);
        texts
            .flat_map(move |text| text.passages_for(held))
            .map(|passage| passage.words.as_str())
    }
}

fn retrace(entered_by: &HashMap<RoomId, Option<Move>>, mut room: RoomId) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(last) = entered_by[&room] {
        moves.push(last);
        room = last.before.room;
    }
    moves.reverse();
    moves
}
