//! What keeps a target, such as a goal, out of reach, and what would let a walk get further.
//!
//! The search starts at the first shut door on the way to the target, and asks why no walk opens it.
//! Its key may lie behind another shut door, or the way back with the key may lead through one. Then
//! that door is the earlier obstacle, and is asked about in its turn.

use super::chains::{self, Chain};
use super::reach::Reach;
use super::states::StateGraph;
use crate::game::State;
use crate::level::{Condition, Level, Pathway, RoomId};

#[derive(Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub cause: Cause,
    /// A door nearer the target, which stays shut because of this.
    pub holds_up: Option<Door>,
}

/// A guarded path, with what it takes to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub path: Pathway,
    pub condition: Condition,
    /// Walks get to the room beyond it sooner than to the room that it leaves.
    pub is_way_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No chain of paths leads to this room at all.
    Gap(RoomId),
    /// Even with every door open, each way leads through a room that ends the game, such as `ending`.
    GameEnds { target: RoomId, ending: RoomId },
    /// Walks get to the door, and none gets through it with what [`Obstacle::holds_up`] asks for.
    Shut(Door, Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The key lies here, behind the door itself or behind one that waits for it.
    KeyOutOfReach(RoomId),
    KeyEndsGame(RoomId),
    /// This room gives the key of a lock, or drops that of a bar, but no chain leads on to the door.
    NoWayBack(RoomId),
    /// On the way to the door, this room drops the key of a lock, or gives that of a bar.
    Undone(RoomId),
    /// No walk suits both this door and the one that it holds up. The room is as for `Undone`.
    Clash(Option<RoomId>),
}

/// A change to the level.
#[derive(Clone, Copy, Debug)]
pub enum Remedy {
    RemoveGuard(Door),
    /// The key moves to where it can be fetched before this door.
    MoveKeyBefore(Door),
    /// The key moves out of the room that this door leaves.
    MoveKeyAway(Door),
    /// The room that this door leaves drops its key.
    AddDrop(Door),
    RemoveDrop(Door, RoomId),
    AddPathRound(Door, RoomId),
    AddPathBack(Door, RoomId),
    AddPathTo(RoomId),
    RemoveLose(RoomId),
}

struct Inquiry<'a> {
    level: &'a Level,
    graph: &'a StateGraph,
    reach: &'a Reach<'a>,
    /// None is asked about twice, so the inquiry ends, and goes no deeper than twice the keys.
    asked: Vec<Condition>,
}

impl Obstacle {
    /// Gives `None` if the level has no target, or if one may be in reach.
    pub(super) fn find(
        level: &Level,
        graph: &StateGraph,
        reach: &Reach<'_>,
        is_target: impl Fn(RoomId) -> bool,
    ) -> Option<Self> {
        let targets: Vec<RoomId> = level.rooms().filter(|&room| is_target(room)).collect();
        if targets.is_empty() || targets.iter().any(|&room| reach.contains(room)) {
            return None;
        }
        let mut inquiry = Inquiry {
            level,
            graph,
            reach,
            asked: Vec::new(),
        };
        Some(match inquiry.first_door_before(&targets) {
            Ok(door) => inquiry.why_shut(door, None),
            Err(cause) => Self {
                cause,
                holds_up: None,
            },
        })
    }

    /// Any one of these lets some walk get further, if all of its changes are made.
    pub fn remedies(&self, level: &Level) -> Vec<Vec<Remedy>> {
        use Remedy::*;
        let (door, reason) = match self.cause {
            Cause::GameEnds { target, ending } if level.is_deadly(ending) => {
                return vec![vec![AddPathTo(target)], vec![RemoveLose(ending)]];
            }
            Cause::Gap(target) | Cause::GameEnds { target, .. } => {
                return vec![vec![AddPathTo(target)]];
            }
            Cause::Shut(door, reason) => (door, reason),
        };
        let is_undone_at_door = door.is_undone_in(level, door.path.from);
        // It is no use bringing a key to a room that takes it away.
        let bring_key = |remedy| match is_undone_at_door {
            true => vec![vec![RemoveDrop(door, door.path.from), remedy]],
            false => vec![vec![remedy]],
        };
        let mut remedies = match reason {
            Reason::KeyOutOfReach(_) | Reason::KeyEndsGame(_) => bring_key(MoveKeyBefore(door)),
            Reason::NoWayBack(room) => bring_key(AddPathBack(door, room)),
            Reason::Undone(_) if door.is_bar() && is_undone_at_door => {
                vec![vec![MoveKeyAway(door)]]
            }
            Reason::Undone(_) if door.is_bar() => vec![vec![AddDrop(door)]],
            Reason::Undone(room) if is_undone_at_door => vec![vec![RemoveDrop(door, room)]],
            Reason::Undone(room) => {
                vec![vec![RemoveDrop(door, room)], vec![AddPathRound(door, room)]]
            }
            Reason::Clash(Some(room)) if !door.is_bar() => vec![vec![RemoveDrop(door, room)]],
            Reason::Clash(_) => vec![],
        };
        remedies.push(vec![RemoveGuard(door)]);
        remedies
    }
}

impl Reason {
    pub fn room(self) -> Option<RoomId> {
        match self {
            Self::KeyOutOfReach(room)
            | Self::KeyEndsGame(room)
            | Self::NoWayBack(room)
            | Self::Undone(room) => Some(room),
            Self::Clash(room) => room,
        }
    }
}

impl Door {
    pub(super) fn on(path: Pathway, graph: &StateGraph) -> Option<Self> {
        let mut rooms = graph.states.iter().map(|state| state.room);
        let sooner = rooms.find(|room| [path.from, path.to].contains(room));
        Some(Self {
            path,
            condition: path.guard?.condition(),
            is_way_back: sooner.is_some_and(|room| room != path.from),
        })
    }

    pub fn is_bar(self) -> bool {
        self.path.bar().is_some()
    }

    fn admits(self, state: State) -> bool {
        self.condition.is_met_by(state.keys)
    }

    pub fn is_undone_in(self, level: &Level, room: RoomId) -> bool {
        brings_about(level, room, self.condition.opposite())
    }
}

impl Inquiry<'_> {
    /// The targets are in the order of the rooms, and all out of reach.
    fn first_door_before(&self, targets: &[RoomId]) -> Result<Door, Cause> {
        let level = self.level;
        let reached = || level.rooms().filter(|&room| self.reach.contains(room));
        let is_to_target = |chain: &Chain| targets.binary_search(&chain.end).is_ok();
        let with_doors_open: Vec<Chain> = self.chains_from(reached()).collect();
        let nearest = with_doors_open.iter().copied().find(is_to_target);
        if let Some(door) = nearest.and_then(|chain| Door::on(chain.first, self.graph)) {
            return Ok(door);
        }
        let rooms = reached().chain(with_doors_open.iter().map(|chain| chain.end));
        Err(
            match chains::from(level, rooms, |_| true).find(is_to_target) {
                Some(Chain { first, end }) => Cause::GameEnds {
                    target: end,
                    ending: first.from,
                },
                None => Cause::Gap(targets[0]),
            },
        )
    }

    /// No walk gets through `door`.
    fn why_shut(&mut self, door: Door, holds_up: Option<Door>) -> Obstacle {
        self.asked.push(door.condition);
        let level = self.level;
        let because = |reason| Obstacle {
            cause: Cause::Shut(door, reason),
            holds_up,
        };
        if door.is_bar() && door.is_undone_in(level, door.path.from) {
            return because(Reason::Undone(door.path.from));
        }
        // A source gives the key of a lock, or drops that of a bar. A bar can do without one.
        let (endings, sources): (Vec<_>, Vec<_>) = level
            .rooms()
            .filter(|&room| brings_about(level, room, door.condition))
            .partition(|&room| level.ending(room).is_some());
        let in_reach = sources
            .iter()
            .copied()
            .filter(|&room| self.reach.contains(room));

        if let Some(source) = in_reach.clone().next() {
            if self
                .chains_from(in_reach)
                .all(|chain| chain.end != door.path.from)
            {
                return because(Reason::NoWayBack(source));
            }
        } else if let Some(&source) = sources.first() {
            match self.first_door_before(&sources) {
                Err(cause) => {
                    return Obstacle {
                        cause,
                        holds_up: Some(door),
                    };
                }
                Ok(earlier) if self.is_new(earlier) => return self.why_shut(earlier, Some(door)),
                Ok(_) if !door.is_bar() => return because(Reason::KeyOutOfReach(source)),
                Ok(_) => {}
            }
        } else if !door.is_bar() {
            return because(Reason::KeyEndsGame(endings[0]));
        }
        self.why_none_arrives_fit(door, holds_up)
    }

    /// Follows the walks that `door` would admit, as far as they get towards it.
    ///
    /// A search that was cut short never comes here, for it takes a door for shut only if its key is
    /// never found.
    fn why_none_arrives_fit(&mut self, door: Door, holds_up: Option<Door>) -> Obstacle {
        let (level, graph) = (self.level, self.graph);
        let at_door = door.path.from;
        let undone_in = |room| Obstacle {
            cause: Cause::Shut(door, Reason::Undone(room)),
            holds_up,
        };
        let fit = graph.states.iter().filter(|&&state| door.admits(state));
        let rooms = || fit.clone().map(|state| state.room);
        let keeps_fit = |path: Pathway| {
            level.ending(path.from).is_none()
                && (path.to == at_door || !door.is_undone_in(level, path.to))
        };
        let is_to_door = |chain: &Chain| chain.end == at_door;
        let chain = chains::from(level, rooms(), keeps_fit)
            .find(is_to_door)
            .or_else(|| self.chains_from(rooms()).find(is_to_door));

        if let Some(Chain { first, .. }) = chain {
            let passes = |state: &State| state.room == first.from && first.is_open_for(state.keys);
            let Some(earlier) = Door::on(first, graph).filter(|_| !fit.clone().any(passes)) else {
                return undone_in(first.to);
            };
            if self.is_new(earlier) && !graph.states.iter().any(passes) {
                return self.why_shut(earlier, Some(door));
            }
            let room = self.where_undone(earlier, |state| door.admits(state));
            let asks_for_other_key = earlier.condition.key() != door.condition.key();
            // Otherwise the way to the bar needs its key, and what is missing is a DROP.
            if !door.is_bar() || (room.is_some() && asks_for_other_key) {
                return Obstacle {
                    cause: Cause::Shut(earlier, Reason::Clash(room)),
                    holds_up: Some(door),
                };
            }
        }
        undone_in(self.where_undone(door, |_| true).unwrap_or(level.start()))
    }

    /// The nearest room that leaves a walk unfit for `door`, all the way to a wanted state there.
    fn where_undone(&self, door: Door, is_wanted: impl Fn(State) -> bool) -> Option<RoomId> {
        let states = &self.graph.states;
        let stays_unfit = self.graph.can_reach_through(
            |state| !door.admits(state),
            |state| state.room == door.path.from && is_wanted(state),
        );
        let mut moves = self.graph.moves();
        let (_, _, after) =
            moves.find(|&(from, _, to)| door.admits(states[from]) && stays_unfit[to])?;
        Some(states[after].room)
    }

    fn is_new(&self, door: Door) -> bool {
        !self.asked.contains(&door.condition)
    }

    /// These are the chains that a game would allow, if every door were open.
    fn chains_from(&self, rooms: impl Iterator<Item = RoomId>) -> impl Iterator<Item = Chain> {
        chains::from(self.level, rooms, |path| {
            self.level.ending(path.from).is_none()
        })
    }
}

/// Tells whether everyone who enters the room then meets the condition.
fn brings_about(level: &Level, room: RoomId, condition: Condition) -> bool {
    match condition {
        Condition::With(key) => level.keys_in(room).contains(key),
        Condition::Without(key) => level.drops_in(room).contains(key),
    }
}
