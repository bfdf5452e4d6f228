//! Measures each guess of a game against the solver's, and against chance.

use crate::rules::{Code, Game, Turn, turns_against};
use crate::solver::{Position, Solver, Strategy};

/// The figures are numbers of combinations that fit the replies.
pub struct Verdict {
    pub turn: Turn,
    pub before: usize,
    pub after: usize,
    pub expected: f64,
    pub solver_guess: Code,
    pub solver_expected: f64,
    /// The earlier replies, numbered from 1, that had already ruled the guess out.
    pub contradicts: Vec<usize>,
}

/// Ends early at replies that contradict each other, which only a person can give.
pub fn review(game: &Game) -> Vec<Verdict> {
    let (solver, mut position) = (
        Solver::new(game.rules, Strategy::Best),
        Position::start(game.rules),
    );
    let judge = |&turn: &Turn| {
        let solver_guess = solver.choose(&position)?;
        let before = position.count();
        let [expected, solver_expected] =
            [turn.guess, solver_guess].map(|guess| position.expected_after(guess));
        let contradicts = turns_against(&position.turns, turn.guess)
            .map(|(number, _)| number)
            .collect();
        position = position.then(turn);
        let after = position.count();
        Some(Verdict {
            turn,
            before,
            after,
            expected,
            solver_guess,
            solver_expected,
            contradicts,
        })
    };
    game.turns().iter().map_while(judge).collect()
}
