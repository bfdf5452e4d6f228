//! What there is to say of one guess.

use crate::rules::{Code, Colour, Reply, Turn, turns_against};
use crate::solver::coach::Weighing;
use crate::solver::{Fact, Position, Solver};

/// The least cost, in expected guesses, that earns each grade. A wasted guess costs 1.
const GRADES_BY_COST: [(f64, Grade); 4] = [
    (0.6, Grade::Blunder),
    (0.25, Grade::Mistake),
    (0.1, Grade::Inaccuracy),
    (ROUNDING_ERROR, Grade::Good),
];
/// The least fall in the chance of winning that earns each grade.
const GRADES_BY_CHANCE_LOST: [(f64, Grade); 4] = [
    (0.3, Grade::Blunder),
    (0.1, Grade::Mistake),
    (0.03, Grade::Inaccuracy),
    (ROUNDING_ERROR, Grade::Good),
];
const ROUNDING_ERROR: f64 = 1e-9;
/// An estimate is too rough to tell a smaller cost from none.
const LEAST_ESTIMATED_COST: f64 = 0.05;

/// A reply is marked as lucky or unlucky when it leaves this many times what was expected.
const LUCKY_SHARE: f64 = 0.25;
const UNLUCKY_SHARE: f64 = 1.5;

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    /// The reply was known before the guess was made.
    LearntNothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The guess won, though other combinations fitted too.
    Won,
    /// The guess was one of the two that fitted, and it was the other.
    LostToss,
    LeftFew,
    LeftMany,
}

/// A guess, and what it promised when it was made.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub guess: Code,
    pub could_win: bool,
    /// How many combinations it leaves, on average.
    pub expected: f64,
    /// How many of the fitting combinations are then found in the tries left, where that is known.
    pub wins: Option<usize>,
}

#[derive(Debug)]
pub struct Verdict {
    pub turn: Turn,
    /// This guess is one of them.
    pub tries_left: usize,
    /// How many combinations fitted before the reply, and how many after it.
    pub before: usize,
    pub after: usize,
    pub played: Choice,
    /// What a hint would have said.
    pub advised: Choice,
    /// There is one unless the grade is the best.
    pub better: Option<Choice>,
    pub grade: Grade,
    /// The expected guesses that were lost against perfect play.
    pub cost: f64,
    /// Whether the cost is exact, rather than an estimate.
    pub is_exact: bool,
    /// Whether it is proved that no guess does better than this one.
    pub is_perfect: bool,
    /// The earlier turns, numbered from 1, whose replies had already ruled the guess out.
    pub ignored: Vec<(usize, Turn)>,
    /// The colours that the guess holds, and the better one does not, though they had been ruled out.
    pub wasted: Vec<Colour>,
    pub luck: Option<Luck>,
}

impl Verdict {
    /// There is none if the replies before this turn contradict each other.
    pub(super) fn new(
        solver: &Solver,
        position: &Position,
        turn: Turn,
        tries_left: usize,
    ) -> Option<Self> {
        let weighing = solver.weigh(position, turn.guess, tries_left)?;
        let advice = weighing.advice;
        let played = Choice::new(position, turn.guess, weighing.played_wins);
        let advised = Choice::new(position, advice.guess, advice.wins);
        let before = position.count();
        let parts = position.part_sizes(turn.guess);
        let after = parts
            .iter()
            .find(|part| part.0 == turn.reply)
            .map_or(0, |part| part.1);

        let wins_lost = match (advised.wins, played.wins) {
            (Some(possible), Some(kept)) => possible.saturating_sub(kept),
            _ => 0,
        };
        // On the last try any combination that fits is as good as another.
        let is_last_chance = tries_left == 1 && played.could_win;
        let (model, cost) = if is_last_chance || turn.guess == advice.guess {
            (turn.guess, 0.0)
        } else {
            model_and_cost(solver, position, &weighing, tries_left)?
        };
        let grade = if tries_left == 1 && !played.could_win {
            Grade::Blunder
        } else if parts.len() == 1 && !played.could_win {
            Grade::LearntNothing
        } else {
            let chance_lost = wins_lost as f64 / before as f64;
            Grade::of(cost, GRADES_BY_COST).max(Grade::of(chance_lost, GRADES_BY_CHANCE_LOST))
        };
        let better = if grade == Grade::Best {
            None
        } else if model == advice.guess || wins_lost > 0 || grade >= Grade::Blunder {
            Some(advised)
        } else {
            Some(Choice::new(position, model, None))
        };
        let is_forced = is_last_chance || (before == 1 && played.could_win);
        Some(Self {
            turn,
            tries_left,
            before,
            after,
            played,
            advised,
            better,
            grade,
            cost,
            is_exact: weighing.exact || is_forced,
            is_perfect: grade == Grade::Best && (is_forced || (weighing.exact && advice.proved)),
            ignored: turns_against(&position.turns, turn.guess).collect(),
            wasted: better.map_or_else(Vec::new, |better| wasted_colours(position, played, better)),
            luck: Luck::of(turn, played, before, after),
        })
    }
}

/// The guess to measure the played one against, and how far the played one falls short of it.
///
/// When tries are short, perfect play may spend guesses on making sure of the win. That is no
/// fault, so the cost is then counted from the advice, and not from the quickest guess.
fn model_and_cost(
    solver: &Solver,
    position: &Position,
    weighing: &Weighing,
    tries_left: usize,
) -> Option<(Code, f64)> {
    let advice = weighing.advice;
    if advice.proved && advice.guess != weighing.best_guess {
        let advised = solver.weigh(position, advice.guess, tries_left)?;
        return Some((advice.guess, (weighing.played - advised.played).max(0.0)));
    }
    let cost = weighing.played - weighing.best;
    let is_noise = !weighing.exact && cost < LEAST_ESTIMATED_COST;
    Some((weighing.best_guess, if is_noise { 0.0 } else { cost }))
}

/// A colour that is known to be absent can be useful padding, so it is no waste if the better
/// guess has some too.
fn wasted_colours(position: &Position, played: Choice, better: Choice) -> Vec<Colour> {
    let is_absent =
        |colour: &Colour| Fact::Exactly(0, *colour).follows_from(position.rules, &position.turns);
    if better.guess.colours().any(|colour| is_absent(&colour)) {
        return Vec::new();
    }
    played.guess.colours().filter(is_absent).collect()
}

impl Choice {
    fn new(position: &Position, guess: Code, wins: Option<usize>) -> Self {
        Self {
            guess,
            could_win: turns_against(&position.turns, guess).next().is_none(),
            expected: position.expected_after(guess),
            wins,
        }
    }
}

impl Grade {
    fn of(loss: f64, scale: [(f64, Self); 4]) -> Self {
        let earned = scale.into_iter().find(|&(least, _)| loss >= least);
        earned.map_or(Self::Best, |(_, grade)| grade)
    }
}

impl Luck {
    fn of(turn: Turn, played: Choice, before: usize, after: usize) -> Option<Self> {
        let share = after as f64 / played.expected;
        if after == 0 || before == 1 {
            None
        } else if turn.reply == Reply::win(turn.guess.length()) {
            Some(Self::Won)
        } else if before == 2 && played.could_win {
            Some(Self::LostToss)
        } else if share <= LUCKY_SHARE {
            Some(Self::LeftFew)
        } else if share >= UNLUCKY_SHARE {
            Some(Self::LeftMany)
        } else {
            None
        }
    }
}
