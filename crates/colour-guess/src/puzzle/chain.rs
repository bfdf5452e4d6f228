//! Steps are found without knowing which will be needed. So a chain of them is played again with
//! one change after another, and keeps each change that leaves it sound and no harder.

use super::Notes;
use super::step::{Step, effort_of, end_of};
use crate::solver::Fact;

/// Makes a step's argument from other notes, if it still holds and is news.
type Replay = fn(&Step, Notes) -> Option<Step>;

pub(super) struct Chain<Goal> {
    start: Notes,
    pub steps: Vec<Step>,
    again: Replay,
    /// Tells whether the notes at the end are enough.
    goal: Goal,
}

impl<Goal: Fn(Notes) -> bool> Chain<Goal> {
    pub fn new(start: Notes, steps: Vec<Step>, again: Replay, goal: Goal) -> Self {
        Self {
            start,
            steps,
            again,
            goal,
        }
    }

    pub fn without_spare_steps(mut self) -> Self {
        for index in (0..self.steps.len()).rev() {
            let mut others = self.steps.clone();
            others.remove(index);
            self.try_instead(&others, self.again);
        }
        self
    }

    pub fn without_spare_facts(mut self, may_go: impl Fn(Fact) -> bool) -> Self {
        let (steps, again) = (self.steps.iter(), self.again);
        let facts: Vec<Fact> = steps.flat_map(|step| step.facts.clone()).collect();
        for spared in facts.into_iter().filter(|&fact| may_go(fact)) {
            self.try_instead(&self.steps.clone(), |step, notes| {
                let mut new = again(step, notes)?;
                new.facts
                    .retain(|fact| *fact != spared && step.facts.contains(fact));
                Step::new(notes, new.argument, new.facts)
            });
        }
        self
    }

    /// Lets each step take in any later one with which `join` makes a single step of it.
    pub fn with_steps_joined(mut self, join: impl Fn(&Step, &Step) -> Option<Step>) -> Self {
        for first in 0..self.steps.len() {
            for later in (first + 1..self.steps.len()).rev() {
                let mut steps = self.steps.clone();
                if let Some(joined) = steps.get(later).and_then(|step| join(&steps[first], step)) {
                    steps[first] = joined;
                    self.try_instead(&steps, self.again);
                }
            }
        }
        self
    }

    /// Moves each step that gives only asides to just before the first step that needs it.
    pub fn with_asides_put_off(mut self, is_aside: impl Fn(Fact) -> bool) -> Self {
        for first in (0..self.steps.len()).rev() {
            for index in first.. {
                let mut swapped = self.steps.clone();
                let Some([aside, next, ..]) = swapped.get_mut(index..) else {
                    break;
                };
                let can_wait = aside.facts.iter().all(|&fact| is_aside(fact))
                    && (self.again)(next, aside.before).is_some();
                std::mem::swap(aside, next);
                if !can_wait || !self.try_instead(&swapped, self.again) {
                    break;
                }
            }
        }
        self
    }

    /// Plays these steps from the start, and tells whether they have replaced the chain's own.
    fn try_instead(&mut self, steps: &[Step], play: impl Fn(&Step, Notes) -> Option<Step>) -> bool {
        let mut played = Vec::new();
        for step in steps {
            played.extend(play(step, end_of(self.start, &played)));
        }
        let is_as_good = effort_of(&played) <= effort_of(&self.steps)
            && (self.goal)(end_of(self.start, &played));
        if is_as_good {
            self.steps = played;
        }
        is_as_good
    }
}
