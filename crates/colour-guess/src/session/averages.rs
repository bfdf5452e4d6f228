//! How each guesser has done over a run of games.

use super::FinishedGame;

#[derive(Default)]
pub struct Averages {
    pub guessers: Vec<Totals>,
}

pub struct Totals {
    pub name: String,
    pub games: usize,
    guesses: usize,
    cost: f64,
    pub is_exact: bool,
}

impl Averages {
    /// A game that was conceded before its first guess has no guesses to average.
    pub fn add(&mut self, finished: &FinishedGame) {
        if finished.game.turns().is_empty() {
            return;
        }
        let totals = self.totals_of(&finished.guesser.name);
        totals.games += 1;
        totals.guesses += finished.game.turns().len();
        totals.cost += finished.review().total_cost();
        totals.is_exact &= finished.review().is_exact();
    }

    fn totals_of(&mut self, name: &str) -> &mut Totals {
        let known = self.guessers.iter().position(|totals| totals.name == name);
        let index = known.unwrap_or(self.guessers.len());
        if known.is_none() {
            self.guessers.push(Totals {
                name: name.to_owned(),
                games: 0,
                guesses: 0,
                cost: 0.0,
                is_exact: true,
            });
        }
        &mut self.guessers[index]
    }
}

impl Totals {
    pub fn average_guesses(&self) -> f64 {
        self.guesses as f64 / self.games as f64
    }

    pub fn average_cost(&self) -> f64 {
        self.cost / self.games as f64
    }
}
