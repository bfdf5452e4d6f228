//! Puzzles: small grids in which a key shuts doors as well as opens them. Two [`Kind`]s add a
//! twist: a river has doors that go one way, and a market has rooms that trade keys.
//!
//! A random [`Plan`] is changed one door or room at a time, and a change is kept unless it leaves
//! the plan further from its grade. Once the plan makes the grade, whatever it can do without is
//! taken out. What is left is thrown away unless it still takes thought, and the search begins
//! again. So the seed decides only how long that takes, and every puzzle has passed every test.

mod plan;
mod survey;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::Dice;
use plan::{Kind, Plan};
use survey::Survey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    River,
    Market,
    HardRiver,
    HardMarket,
}

/// What a grade asks of a puzzle.
struct Standard {
    kind: Kind,
    columns: usize,
    rows: usize,
    most_keys: usize,
    fewest_moves: RangeInclusive<usize>,
    /// The best walk gives up a key at least this often.
    keys_given_up: usize,
    /// There are at least this many states for each move of the best walk.
    states_per_move: usize,
    /// The best walk passes at least this many wrong turns that a step back does not mend.
    costly_turns: usize,
    /// At most this many of the [`WANDERERS`] win.
    lucky_wanderers: usize,
    /// A plan that has not made the grade after this many changes is given up.
    most_changes: usize,
}

const WANDERERS: usize = 200;

/// Gives the text of a level file.
///
/// Each search is a fresh throw of the dice, and enough of them succeed that no seed needs many.
pub fn puzzle(grade: Grade, seed: u64, title: &str) -> String {
    let standard = grade.standard();
    let mut dice = Dice::new(seed);
    loop {
        if let Some(plan) = standard.climb(&mut dice) {
            let plan = standard.without_clutter(plan);
            if standard.takes_thought(&plan, &mut dice) {
                return plan.text(title, &mut dice);
            }
        }
    }
}

impl Grade {
    pub const ALL: [Self; 7] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::River,
        Self::Market,
        Self::HardRiver,
        Self::HardMarket,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::River => "river",
            Self::Market => "market",
            Self::HardRiver => "hard-river",
            Self::HardMarket => "hard-market",
        }
    }

    fn standard(self) -> Standard {
        match self {
            Self::Easy => Standard {
                kind: Kind::Plain,
                columns: 3,
                rows: 3,
                most_keys: 2,
                fewest_moves: 10..=16,
                keys_given_up: 1,
                states_per_move: 0,
                costly_turns: 1,
                lucky_wanderers: 10,
                most_changes: 1000,
            },
            Self::Medium => Standard {
                kind: Kind::Plain,
                columns: 4,
                rows: 3,
                most_keys: 3,
                fewest_moves: 20..=30,
                keys_given_up: 2,
                states_per_move: 2,
                costly_turns: 3,
                lucky_wanderers: 0,
                most_changes: 3000,
            },
            Self::Hard => Standard {
                kind: Kind::Plain,
                columns: 4,
                rows: 4,
                most_keys: 4,
                fewest_moves: 36..=50,
                keys_given_up: 3,
                states_per_move: 2,
                costly_turns: 5,
                lucky_wanderers: 0,
                most_changes: 6000,
            },
            Self::River => Standard {
                kind: Kind::River,
                keys_given_up: 1,
                most_changes: 1500,
                ..Self::Medium.standard()
            },
            Self::HardRiver => Standard {
                kind: Kind::River,
                keys_given_up: 2,
                most_changes: 3000,
                ..Self::Hard.standard()
            },
            Self::Market => Standard {
                kind: Kind::Market,
                most_keys: 4,
                keys_given_up: 4,
                ..Self::Medium.standard()
            },
            Self::HardMarket => Standard {
                kind: Kind::Market,
                keys_given_up: 6,
                ..Self::Hard.standard()
            },
        }
    }
}

impl Standard {
    fn climb(&self, dice: &mut Dice) -> Option<Plan> {
        let mut plan = Plan::random(self.kind, self.columns, self.rows, self.most_keys, dice);
        // Without an aim, nearly every puzzle would be as short as its grade allows.
        let aim = self.fewest_moves.start() + dice.below(self.fewest_moves.clone().count());
        let mut shortfall = usize::MAX;
        for _ in 0..self.most_changes {
            let changed = plan.changed(dice);
            let Some(survey) = Survey::of(&changed) else {
                continue;
            };
            let mut new_shortfall = self.shortfall(&survey)
                + self.dullness(&survey)
                + aim.saturating_sub(survey.fewest_moves());
            // This is slow to measure, and most changes have failed by now.
            if new_shortfall <= shortfall {
                new_shortfall += self.lack_of_twist(&changed, &survey);
            }
            if new_shortfall == 0 {
                return Some(changed);
            }
            if new_shortfall <= shortfall {
                plan = changed;
                shortfall = new_shortfall;
            }
        }
        // A twist leaves less room for a long walk, so there the aim is only a wish.
        (self.kind != Kind::Plain && self.is_met_by(&plan)).then_some(plan)
    }

    fn is_met_by(&self, plan: &Plan) -> bool {
        Survey::of(plan).is_some_and(|survey| {
            self.shortfall(&survey) == 0 && self.lack_of_twist(plan, &survey) == 0
        })
    }

    /// How far a plan is from the grade's promises. The weights only steer the search.
    fn shortfall(&self, survey: &Survey) -> usize {
        let moves = survey.fewest_moves();
        let too_short = self.fewest_moves.start().saturating_sub(moves);
        let too_long = moves.saturating_sub(*self.fewest_moves.end());
        let states_wanted = self.states_per_move * moves.max(*self.fewest_moves.start());
        4 * (too_short + too_long)
            + 4 * survey.rooms_out_of_reach()
            + 4 * self.keys_given_up.saturating_sub(survey.keys_given_up())
            + 2 * survey.forks()
            + 2 * survey.hopeless_states()
            + states_wanted.saturating_sub(survey.state_count())
    }

    /// How far a plan is from needing the idea of its kind.
    fn lack_of_twist(&self, plan: &Plan, survey: &Survey) -> usize {
        match self.kind {
            Kind::Plain => 0,
            Kind::River => {
                let moves = survey.fewest_moves();
                let both_ways = Survey::of(&plan.both_ways()).map_or(moves, |it| it.fewest_moves());
                both_ways.saturating_sub(moves * 3 / 4)
                    + (self.fewest_moves.start() / 2).saturating_sub(survey.one_way_moves())
                    + 2 * survey.about_turns()
            }
            Kind::Market => {
                4 * usize::from(!survey.repeats_a_trade())
                    + 4 * usize::from(!survey.goes_round_a_trade())
            }
        }
    }

    /// How far a plan is from asking for decisions. This is no excuse to keep any clutter.
    fn dullness(&self, survey: &Survey) -> usize {
        2 * self.costly_turns.saturating_sub(survey.costly_turns())
            + 4 * usize::from(self.kind == Kind::Plain && !survey.has_a_sacrifice())
    }

    fn without_clutter(&self, mut plan: Plan) -> Plan {
        let makes_the_grade = |plan: &Plan| self.is_met_by(plan);
        while let Some(simpler) = plan.simplifications().into_iter().find(makes_the_grade) {
            plan = simpler;
        }
        plan
    }

    fn takes_thought(&self, plan: &Plan, dice: &mut Dice) -> bool {
        Survey::of(plan).is_some_and(|survey| {
            let wins = (0..WANDERERS).filter(|_| survey.wanderer_wins(dice));
            plan.uses_every_key()
                && self.dullness(&survey) == 0
                && wins.count() <= self.lucky_wanderers
        })
    }
}
