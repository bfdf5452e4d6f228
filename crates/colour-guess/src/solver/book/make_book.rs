//! Makes the book again. The search is deterministic, so it must come out as it stands in the
//! files. With `BLESS=1` they are rewritten.

use std::collections::HashSet;
use std::fmt::Write;
use std::{env, fs};

use rayon::prelude::*;

use super::heading;
use crate::rules::{Alphabet, FEWEST_COLOURS, LONGEST, MOST_COLOURS, Repeats, Rules, SHORTEST};
use crate::solver::Position;
use crate::solver::kernel::cost::LOSS;
use crate::solver::kernel::symmetry::Symmetries;
use crate::solver::kernel::{Packed, Pool, Table};
use crate::solver::search::{ANY_TRIES, Breadth, Budget, Lookahead, Plan, sure_guess};
use crate::testing::rules;

/// A position is left out if this much work solves it. That is well within a hint's budget, and
/// little enough that `--analyse` can afford it in every position.
const QUICK: usize = 10_000_000;
/// After any two guesses of the default game, no hint takes more work than this.
const SLOW: usize = 50_000_000;
/// Every game of up to this many codes is solved.
const MOST_CODES: usize = 4096;

/// Five pegs of eight colours are searched after this opening, and within these tries.
/// The opening is the one that did best in a narrower search.
const OPENING: [usize; 5] = [0, 0, 1, 1, 2];
const TRIES: usize = 7;
/// This many guesses are tried in each of its positions.
const WIDTH: usize = 32;

#[test]
#[ignore = "takes three minutes"]
fn of_proved_games() {
    let bulls_and_cows = rules(4, 10, false);
    let small_games = every_game().filter(|game| game.code_count() <= MOST_CODES);
    let games: Vec<Rules> = small_games.chain([bulls_and_cows]).collect();
    let chapters: String = games.into_par_iter().with_max_len(1).map(solve).collect();
    compare("proved.txt", &chapters);
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn of_five_pegs() {
    let rules = rules(5, 8, true);
    let start = Position::start(rules);
    let pool = Pool::new(start.fitting.clone());
    let guess = Packed::of_pegs(OPENING.into_iter());
    let search = |position: &Position| {
        let table = Table::new(rules, &pool, &position.fitting);
        let budget = Budget::unlimited();
        let mut chapter = Chapter::new(&table, Breadth::Narrow(WIDTH), &budget);
        let plan = chapter.follow_one_plan(position, TRIES - 1);
        (plan.cost, chapter.text)
    };
    let positions = start.after_each_reply(guess);
    let (costs, lines): (Vec<u32>, String) =
        positions.par_iter().with_max_len(1).map(search).unzip();
    let cost = start.count() as u32 + costs.iter().sum::<u32>();
    let opening = line(&start, TRIES, Plan { guess, cost });
    compare(
        "five_pegs.txt",
        &format!("{}\n{opening}{lines}", heading(rules)),
    );
}

fn every_game() -> impl Iterator<Item = Rules> {
    let mut games = Vec::new();
    for repeats in [Repeats::Allowed, Repeats::Forbidden] {
        for length in SHORTEST..=LONGEST {
            for colours in FEWEST_COLOURS..=MOST_COLOURS {
                let alphabet = Alphabet::of_symbols(&"0123456789"[..colours]).unwrap();
                games.extend(Rules::new(length, alphabet, repeats));
            }
        }
    }
    games.into_iter()
}

/// Gives the chapter for one game, which is empty if the whole game is quickly solved.
fn solve(game: Rules) -> String {
    let start = Position::start(game);
    let pool = Pool::new(start.fitting.clone());
    let table = Table::new(game, &pool, &start.fitting);
    let budget = Budget::unlimited();
    let mut chapter = Chapter::new(&table, Breadth::Full, &budget);
    // People open the default game in every way, and its hints and reviews must still be perfect.
    let mut opened = Vec::new();
    if heading(game) == heading(rules(4, 8, true)) {
        opened = after_any_guess(&start, &start.fitting);
    }
    for position in opened.iter().chain([&start]) {
        chapter.follow_every_plan(position);
    }
    for position in &opened {
        for next in after_any_guess(position, &start.fitting) {
            chapter.write_every_plan(&next, SLOW);
        }
    }
    if chapter.text.is_empty() {
        return String::new();
    }
    format!("{}\n{}", heading(game), chapter.text)
}

/// Of the guesses that are equal by symmetry, only the lowest is played.
fn after_any_guess(position: &Position, codes: &[Packed]) -> Vec<Position> {
    let symmetries = Symmetries::after(position.rules.length(), &position.guesses());
    let guesses = codes.iter().filter(|&&guess| symmetries.is_lowest(guess));
    guesses
        .flat_map(|&guess| position.after_each_reply(guess))
        .collect()
}

struct Chapter<'a> {
    table: &'a Table<'a>,
    lookahead: Lookahead<'a>,
    text: String,
    /// The turns of each position that has been dealt with.
    done: HashSet<String>,
}

impl<'a> Chapter<'a> {
    fn new(table: &'a Table<'a>, breadth: Breadth, budget: &'a Budget) -> Self {
        Self {
            table,
            lookahead: Lookahead::new(table, breadth, budget),
            text: String::new(),
            done: HashSet::new(),
        }
    }

    fn follow_every_plan(&mut self, position: &Position) {
        for plan in self.write_every_plan(position, QUICK) {
            for next in position.after_each_reply(plan.guess) {
                self.follow_every_plan(&next);
            }
        }
    }

    /// Writes the best plan for each number of tries that has one of its own, unless this much
    /// `work` solves the position.
    fn write_every_plan(&mut self, position: &Position, work: usize) -> Vec<Plan> {
        let is_new = self.done.insert(turns(position));
        if !is_new || self.quick_plan(position, ANY_TRIES, work).is_some() {
            return Vec::new();
        }
        let plan = |tries, limit| self.lookahead.plan(position, tries, limit).unwrap();
        let least = plan(ANY_TRIES, LOSS).unwrap().cost;
        let mut plans = Vec::new();
        let mut limit = LOSS;
        for tries in 2.. {
            if let Some(better) = plan(tries, limit) {
                plans.push((tries, better));
                limit = better.cost;
            }
            if limit == least {
                break;
            }
        }
        for &(tries, plan) in plans.iter().rev() {
            self.text += &line(position, tries, plan);
        }
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    /// Writes the best plan that is found within the tries, and what follows it. The cost given is
    /// that of the plan as it will be played, with a full search wherever that is quick.
    fn follow_one_plan(&mut self, position: &Position, tries: usize) -> Plan {
        if let Some(plan) = self.quick_plan(position, tries, QUICK) {
            return plan;
        }
        let plan = self.lookahead.plan(position, tries, LOSS).unwrap();
        let guess = plan.unwrap().guess;
        let line_start = self.text.len();
        let mut cost = position.count() as u32;
        for next in position.after_each_reply(guess) {
            cost += self.follow_one_plan(&next, tries - 1).cost;
        }
        let plan = Plan { guess, cost };
        self.text
            .insert_str(line_start, &line(position, tries, plan));
        plan
    }

    fn quick_plan(&self, position: &Position, tries: usize, work: usize) -> Option<Plan> {
        if let Some(guess) = sure_guess(&position.fitting) {
            let cost = 2 * position.count() as u32 - 1;
            return Some(Plan { guess, cost });
        }
        let budget = Budget::of(work);
        let lookahead = Lookahead::new(self.table, Breadth::Full, &budget);
        lookahead.plan(position, tries, LOSS).ok()?
    }
}

fn line(position: &Position, tries: usize, plan: Plan) -> String {
    let turns = turns(position);
    format!(
        "{turns}: {} within {tries} total {}\n",
        plan.guess, plan.cost
    )
}

fn turns(position: &Position) -> String {
    let mut text = String::new();
    for turn in &position.turns {
        let guess = Packed::new(turn.guess);
        write!(text, "{guess}={}{} ", turn.reply.black, turn.reply.white).unwrap();
    }
    text.trim_end().to_owned()
}

fn compare(name: &str, text: &str) {
    let path = format!("{}/src/solver/book/{name}", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("BLESS").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
