//! What there is to say of one guess.

use super::grade::{Grade, Shortfall, Weighing};
use crate::rules::{Code, Colour, Reply, Turn, turns_against};
use crate::solver::{Fact, Position, Solver};

/// A reply is marked as lucky or unlucky when it leaves this many times what was expected.
const LUCKY_SHARE: f64 = 0.25;
const UNLUCKY_SHARE: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The guess won, though other combinations fitted too.
    Won,
    /// The guess was one of the two that fitted, and it was the other.
    LostToss,
    LeftFew,
    LeftMany,
}

/// A choice is a guess, with what it promised when it was made.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub guess: Code,
    pub could_win: bool,
    /// It leaves this many combinations, on average.
    pub expected: f64,
    /// This many of the fitting combinations are then found in the tries left, if that is known.
    pub wins: Option<usize>,
}

#[derive(Debug)]
pub struct Verdict {
    pub turn: Turn,
    /// The tries left include this one.
    pub tries_left: usize,
    /// These count the combinations that fitted before the reply, and after it.
    pub before: usize,
    pub after: usize,
    pub played: Choice,
    /// A hint would have given this.
    pub advised: Choice,
    /// There is one unless the grade is the best.
    pub better: Option<Choice>,
    pub grade: Grade,
    /// This many expected guesses were lost against perfect play.
    pub cost: f64,
    /// A cost that is not exact is an estimate.
    pub is_exact: bool,
    /// A guess is perfect only if it is proved that no other does better.
    pub is_perfect: bool,
    /// The replies of these earlier turns, numbered from 1, had already ruled the guess out.
    pub ignored: Vec<(usize, Turn)>,
    /// The guess holds these colours, though they had been ruled out.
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
        let weighing = Weighing::of(solver, position, turn.guess, tries_left)?;
        let advice = weighing.advice;
        let played = Choice::new(position, turn.guess, weighing.played_wins);
        let advised = Choice::new(position, advice.guess, advice.wins);
        let before = position.count();
        let parts = position.part_sizes(turn.guess);
        let after = parts
            .iter()
            .find(|part| part.0 == turn.reply)
            .map_or(0, |part| part.1);

        let shortfall = Shortfall::of(solver, position, played, &weighing, tries_left)?;
        let grade = if tries_left == 1 && !played.could_win {
            Grade::Blunder
        } else if parts.len() == 1 && !played.could_win {
            Grade::LearntNothing
        } else {
            shortfall.grade()
        };
        let better = (grade != Grade::Best).then(|| {
            if shortfall.model == advice.guess {
                advised
            } else {
                Choice::new(position, shortfall.model, None)
            }
        });
        let is_forced = played.could_win && (before == 1 || tries_left == 1);
        Some(Self {
            turn,
            tries_left,
            before,
            after,
            played,
            advised,
            better,
            grade,
            cost: shortfall.cost,
            is_exact: weighing.exact || is_forced,
            is_perfect: grade == Grade::Best && (is_forced || (weighing.exact && advice.proved)),
            ignored: turns_against(&position.turns, turn.guess).collect(),
            wasted: better.map_or_else(Vec::new, |better| wasted_colours(position, played, better)),
            luck: Luck::of(turn, played, before, after),
        })
    }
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
