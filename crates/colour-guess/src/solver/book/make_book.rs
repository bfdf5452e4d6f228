//! Writes `book.txt`. The search is deterministic, so the same code writes the same book.

use std::fs;

use rayon::prelude::*;

use crate::rules::Turn;
use crate::rules::tests::rules;
use crate::solver::kernel::Packed;
use crate::solver::position::parts;
use crate::solver::search::{Lookahead, OneStep};
use crate::solver::{Position, Strategy, book};

struct Chapter {
    length: usize,
    palette: usize,
    most_guesses: usize,
    /// How many first guesses are searched, and how many in each later position.
    openings: usize,
    width: usize,
    /// Positions with fewer secrets are left to the search during play.
    fewest_secrets: usize,
}

const CHAPTERS: [Chapter; 3] = [
    Chapter {
        length: 4,
        palette: 6,
        most_guesses: 6,
        openings: 2,
        width: 400,
        fewest_secrets: 3,
    },
    Chapter {
        length: 4,
        palette: 8,
        most_guesses: 6,
        openings: 1,
        width: 400,
        fewest_secrets: 3,
    },
    Chapter {
        length: 5,
        palette: 8,
        most_guesses: 7,
        openings: 3,
        width: 6,
        fewest_secrets: 7,
    },
];

#[test]
#[ignore = "takes minutes, and rewrites book.txt"]
fn make_book() {
    let book: String = CHAPTERS.iter().map(Chapter::text).collect();
    assert!(book.len() <= 64_000, "{} bytes", book.len());
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/book/book.txt"),
        book,
    )
    .unwrap();
}

impl Chapter {
    fn text(&self) -> String {
        let rules = rules(self.length, self.palette, true);
        let (solver, start) = (OneStep::new(rules, Strategy::Best), Position::start(rules));
        let openings = solver.shortlist(&start.fitting, &[], self.openings);
        let with_opening = |opening: Packed| {
            let search = |position: &Position| {
                let mut search = Lookahead::new(&solver, vec![opening], self.width, usize::MAX);
                let mut lines = String::new();
                (self.write(&mut search, position, &mut lines), lines)
            };
            let (totals, lines): (Vec<usize>, String) = split(&start, opening)
                .par_iter()
                .with_max_len(1)
                .map(search)
                .unzip();

            (
                totals.iter().sum::<usize>(),
                format!("{}{}\n{lines}", book::heading(rules), opening.unpack(rules)),
            )
        };
        openings.into_iter().map(with_opening).min().unwrap().1
    }

    /// Gives the position's total. Those below it are in the search's memory by then.
    fn write(&self, search: &mut Lookahead<'_>, position: &Position, lines: &mut String) -> usize {
        let depth = position.turns.len();
        let plan = search
            .plan(&position.fitting, self.most_guesses - depth, usize::MAX)
            .unwrap()
            .unwrap();
        if position.count() >= self.fewest_secrets {
            *lines += &format!(
                "{}{}\n",
                book::entry(depth, position.turns[depth - 1].reply),
                plan.guess.unpack(position.rules)
            );
            for next in split(position, plan.guess) {
                self.write(search, &next, lines);
            }
        }
        plan.total
    }
}

fn split(position: &Position, guess: Packed) -> Vec<Position> {
    parts(&position.fitting, guess)
        .map(|(reply, _)| {
            position.then(Turn {
                guess: guess.unpack(position.rules),
                reply,
            })
        })
        .collect()
}
