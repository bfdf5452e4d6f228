//! What a plan is like to play, from a search of all its states.
//!
//! This is apart from the checker's search, which is free to change. A puzzle is not.

use std::collections::HashSet;

use super::plan::Plan;
use crate::game::State;
use crate::generate::Dice;
use crate::level::{Direction, KeySet, Level, RoomId};

/// The moves to a win from a state that has none.
const NEVER: usize = usize::MAX;

/// States are numbered as they are found, from the start's.
pub(super) struct Survey {
    level: Level,
    states: Vec<State>,
    successors: Vec<[Option<usize>; 4]>,
    moves_to_win: Vec<usize>,
    /// The states of a shortest win, from the start to the goal.
    best_walk: Vec<usize>,
}

impl Survey {
    /// Gives `None` for a plan that cannot be won.
    pub(super) fn of(plan: &Plan) -> Option<Self> {
        let mut survey = Self {
            level: plan.level()?,
            states: Vec::new(),
            successors: Vec::new(),
            moves_to_win: Vec::new(),
            best_walk: Vec::new(),
        };
        survey.find_states();
        survey.count_moves_to_win();
        let mut number = 0;
        survey.best_walk.push(number);
        while survey.moves_to_win[number] > 0 {
            number = survey.best_moves(number).next()?;
            survey.best_walk.push(number);
        }
        Some(survey)
    }

    fn find_states(&mut self) {
        let level = &self.level;
        // There are few enough states for a table with a slot for each.
        let mut numbers = vec![None; level.rooms().len() << level.key_count()];
        let mut number_of = |state: State, states: &mut Vec<State>| {
            let keys: usize = state.keys.iter().map(|key| 1 << key.index()).sum();
            let slot = keys * level.rooms().len() + state.room.index();
            *numbers[slot].get_or_insert_with(|| {
                states.push(state);
                states.len() - 1
            })
        };
        number_of(State::start(level), &mut self.states);
        while let Some(&state) = self.states.get(self.successors.len()) {
            self.successors.push(Direction::ALL.map(|direction| {
                let next = state.step(level, direction).ok()?;
                Some(number_of(next, &mut self.states))
            }));
        }
    }

    fn count_moves_to_win(&mut self) {
        let at_first = |state: &State| if state.has_won(&self.level) { 0 } else { NEVER };
        self.moves_to_win = self.states.iter().map(at_first).collect();
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for number in (0..self.states.len()).rev() {
                for next in self.successors[number].into_iter().flatten() {
                    let moves = self.moves_to_win[next].saturating_add(1);
                    if moves < self.moves_to_win[number] {
                        self.moves_to_win[number] = moves;
                        is_settled = false;
                    }
                }
            }
        }
    }

    fn moves_from(&self, number: usize) -> impl Iterator<Item = usize> {
        self.successors[number].into_iter().flatten()
    }

    fn best_moves(&self, number: usize) -> impl Iterator<Item = usize> {
        self.moves_from(number)
            .filter(move |&next| self.moves_to_win[next] < self.moves_to_win[number])
    }

    /// Each move of the best walk, as the states before and after it.
    fn best_steps(&self) -> impl Iterator<Item = (State, State)> {
        self.best_walk
            .windows(2)
            .map(|pair| (self.states[pair[0]], self.states[pair[1]]))
    }

    pub(super) fn fewest_moves(&self) -> usize {
        self.moves_to_win[0]
    }

    pub(super) fn state_count(&self) -> usize {
        self.states.len()
    }

    pub(super) fn hopeless_states(&self) -> usize {
        self.moves_to_win
            .iter()
            .filter(|&&moves| moves == NEVER)
            .count()
    }

    pub(super) fn rooms_out_of_reach(&self) -> usize {
        let mut is_reached = vec![false; self.level.rooms().len()];
        for state in &self.states {
            is_reached[state.room.index()] = true;
        }
        is_reached.iter().filter(|&&is_reached| !is_reached).count()
    }

    /// The places where another shortest win leaves the best walk.
    pub(super) fn forks(&self) -> usize {
        let is_fork = |&&number: &&usize| self.best_moves(number).count() > 1;
        self.best_walk.iter().filter(is_fork).count()
    }

    pub(super) fn keys_given_up(&self) -> usize {
        self.best_steps()
            .filter(|(before, after)| !before.keys.without(after.keys).is_empty())
            .count()
    }

    /// Whether the best walk goes through a door that was barred until it gave up a key.
    pub(super) fn has_a_sacrifice(&self) -> bool {
        let mut ever_held = KeySet::default();
        self.best_steps().any(|(before, after)| {
            ever_held = ever_held.union(before.keys);
            let mut paths = self.level.paths_from(before.room);
            let path = paths.find(|path| path.to == after.room);
            path.and_then(|path| path.bar())
                .is_some_and(|key| ever_held.contains(key))
        })
    }

    /// How often the best walk leaves a room by the door that it came in by.
    pub(super) fn about_turns(&self) -> usize {
        let turns_about =
            |three: &&[usize]| self.states[three[0]].room == self.states[three[2]].room;
        self.best_walk.windows(3).filter(turns_about).count()
    }

    pub(super) fn one_way_moves(&self) -> usize {
        let is_one_way = |(before, after): &(State, State)| {
            self.level
                .paths_from(after.room)
                .all(|path| path.to != before.room)
        };
        self.best_steps().filter(is_one_way).count()
    }

    /// The rooms where the best walk trades, once it has made so many moves.
    fn trades_after(&self, moves: usize) -> impl Iterator<Item = RoomId> {
        let steps = self.best_steps().skip(moves);
        steps.filter_map(|(before, after)| is_trade(before, after).then_some(after.room))
    }

    pub(super) fn repeats_a_trade(&self) -> bool {
        let mut rooms = HashSet::new();
        self.trades_after(0).any(|room| !rooms.insert(room))
    }

    /// Whether the best walk passes a trade by, goes round to another door of its room, and makes
    /// it only later.
    pub(super) fn goes_round_a_trade(&self) -> bool {
        self.best_walk.iter().enumerate().any(|(moves, &number)| {
            let here = self.states[number];
            let mut asides = self.moves_from(number).map(|next| self.states[next]);
            asides.any(|aside| {
                let walk_on = self.best_steps().skip(moves).map(|(_, after)| after.room);
                let mut meanwhile = walk_on.take_while(|&room| room != aside.room);
                let is_at_other_door = |room| {
                    room != here.room
                        && self
                            .level
                            .paths_from(aside.room)
                            .any(|path| path.to == room && path.is_open_for(here.keys))
                };
                is_trade(here, aside)
                    && meanwhile.any(is_at_other_door)
                    && self.trades_after(moves).any(|room| room == aside.room)
            })
        })
    }

    /// The moves off the best walk that cost more than a step there and back. To turn round is
    /// no temptation, and does not count.
    pub(super) fn costly_turns(&self) -> usize {
        let mut count = 0;
        let mut came_from = None;
        for &number in &self.best_walk {
            let is_costly = |&next: &usize| {
                Some(self.states[next].room) != came_from
                    && self.moves_to_win[next] > self.moves_to_win[number] + 1
            };
            count += self.moves_from(number).filter(is_costly).count();
            came_from = Some(self.states[number].room);
        }
        count
    }

    /// A wanderer takes an open exit that it has used least, for twice the fewest moves.
    pub(super) fn wanderer_wins(&self, dice: &mut Dice) -> bool {
        let mut uses = vec![[0; 4]; self.level.rooms().len()];
        let mut number = 0;
        for _ in 0..2 * self.fewest_moves() {
            let uses = &mut uses[self.states[number].room.index()];
            let mut sides = [0, 1, 2, 3];
            dice.shuffle(&mut sides);
            let exits = sides
                .into_iter()
                .filter_map(|side| Some((side, self.successors[number][side]?)));
            let Some((side, next)) = exits.min_by_key(|&(side, _)| uses[side]) else {
                break;
            };
            uses[side] += 1;
            number = next;
        }
        self.moves_to_win[number] == 0
    }
}

/// A room gives its key even to a player who has nothing to give for it, but that is no trade.
fn is_trade(before: State, after: State) -> bool {
    !before.keys.without(after.keys).is_empty() && !after.keys.without(before.keys).is_empty()
}
