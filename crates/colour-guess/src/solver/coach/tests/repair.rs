//! To follow the coach's advice has to help, by a plain exact search.

use std::collections::BTreeMap;

use crate::rules::{Code, Colour, Dice, Game, Rules, Turn};
use crate::solver::search::tests::{Naive, NaiveLoss};
use crate::solver::*;
use crate::testing::{code, fitting, game_of, rules};

/// After the opening, two guesses in five fit the replies, and two miss by a peg. The fifth is all
/// of untried colours, if there are any.
fn imperfect_game(rules: Rules, opening: Code, dice: &mut Dice) -> Game {
    let secret = dice.code(rules);
    let mut guesses = vec![opening];
    loop {
        let game = game_of(rules, secret, guesses.clone());
        if game.ending().is_some() {
            return game;
        }
        let fitting = fitting(rules, game.turns());
        let mut pegs: Vec<Colour> = fitting[dice.below(fitting.len())].pegs().collect();
        let mut untried: Vec<Colour> = rules.alphabet().colours().collect();
        untried.retain(|&colour| guesses.iter().all(|guess| guess.count_of(colour) == 0));
        match dice.below(5) {
            0 | 1 => pegs[dice.below(rules.length())] = dice.code(rules).peg(0),
            2 if !untried.is_empty() => pegs.fill_with(|| untried[dice.below(untried.len())]),
            _ => {}
        }
        let guess = rules.code(&pegs).unwrap();
        guesses.extend((!guesses.contains(&guess)).then_some(guess));
    }
}

fn is_one_change_apart(one: Code, other: Code) -> bool {
    let reply = one.reply_to(other);
    let misplaced = one.length() - reply.black;
    misplaced == 1 || (misplaced, reply.white) == (2, 2)
}

const KINDS: [&str; 5] = ["Absent", "Settled", "DroppedLead", "Repeated", "FewNew"];

/// Gives nothing for a reason that is no kind of waste.
fn kind_of(reason: Option<&Reason>) -> Option<&'static str> {
    let name = format!("{:?}", reason?);
    KINDS.into_iter().find(|kind| name.starts_with(kind))
}

/// How much of this kind of waste a guess has.
fn amount(kind: &str, guess: Code, earlier: &[Turn], left: &[Code]) -> usize {
    let pegs = |is_counted: &dyn Fn(Colour, usize) -> bool| {
        let counted = |&place: &usize| is_counted(guess.peg(place), place);
        (0..guess.length()).filter(counted).count()
    };
    let is_new = |&colour: &Colour| earlier.iter().all(|turn| turn.guess.count_of(colour) == 0);
    let is_dropped = |turn: &&Turn| {
        2 * (turn.reply.black + turn.reply.white) >= guess.length()
            && guess.reply_to(turn.guess) == crate::rules::Reply { black: 0, white: 0 }
    };
    match kind {
        "Absent" => pegs(&|peg, _| left.iter().all(|code| code.count_of(peg) == 0)),
        "Settled" => pegs(&|peg, place| left.iter().all(|code| code.peg(place) == peg)),
        "DroppedLead" => earlier.iter().filter(is_dropped).count(),
        "Repeated" => guess.length() - guess.colours().count(),
        "FewNew" => guess.length() - guess.colours().filter(is_new).count(),
        _ => panic!("{kind} is no kind of waste"),
    }
}

#[test]
fn a_repair_wins_back_half_and_other_changes_that_follow_its_lesson_help_too() {
    let rules = rules(3, 5, true);
    let mut naive = Naive::new(rules);
    let mut dice = Dice::new(1);
    // For each lesson, how many of the changes that follow it help, out of how many.
    let mut helped: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for _ in 0..250 {
        let game = imperfect_game(rules, dice.code(rules), &mut dice);
        let verdicts = review(&game, Opponent::Unknown).verdicts;
        for (index, verdict) in verdicts.iter().enumerate() {
            // The naive search is too slow for more.
            let (Explanation::Told { repair, reason }, 11..=24) =
                (&verdict.explanation, verdict.before)
            else {
                continue;
            };
            let (played, earlier) = (verdict.turn.guess, &game.turns()[..index]);
            let left = fitting(rules, earlier);
            let position = Position::after(rules, earlier);
            let mut loss = |guess| naive.loss(&position, guess, verdict.tries_left);
            let lost = loss(played);
            let is_half = |other: NaiveLoss| match verdict.played.loss.is_decided_by_chance() {
                true => 2 * other.games <= lost.games,
                false => 2 * other.guesses <= lost.guesses && other.games <= lost.games,
            };
            let changes = || {
                rules
                    .codes()
                    .filter(|&each| is_one_change_apart(played, each))
            };
            let Some(repair) = repair else {
                let is_poor = verdict.rating > Rating::Good;
                assert!(
                    !is_poor || !changes().any(|each| is_half(loss(each))),
                    "{verdict:?}"
                );
                continue;
            };
            let Choice { guess, .. } = repair.choice;
            assert!(
                is_one_change_apart(played, guess) && is_half(loss(guess)),
                "{verdict:?}"
            );
            let guesses_lost = repair.choice.loss.cost * left.len() as f64;
            assert_eq!(guesses_lost.round() as u32, loss(guess).guesses);

            if let Some(kind) = kind_of(reason.as_ref()) {
                let amount = |kind, guess| amount(kind, guess, earlier, &left);
                let follows = |&other: &Code| {
                    amount(kind, other) < amount(kind, played)
                        && amount("Absent", other) <= amount("Absent", played)
                };
                let (helps, all) = helped.entry(kind).or_default();
                for other in changes().filter(follows) {
                    *helps += usize::from(loss(other) < lost);
                    *all += 1;
                }
            }
        }
    }
    assert!(helped.len() >= 3, "{helped:?}");
    let mostly_helps = |&(helps, all): &(usize, usize)| 3 * helps >= 2 * all;
    assert!(helped.values().all(mostly_helps), "{helped:?}");
}

#[test]
fn a_reason_is_a_mark_of_poor_guesses_and_never_as_true_of_the_best() {
    survey(45);
}

/// SOLVER.md gives these figures.
#[test]
#[ignore = "takes a minute"]
fn reasons_hold_over_200_games() {
    assert_eq!(survey(200), [292, 269, 206]);
}

/// Sets each poor guess that is not shown as an endgame against the best guess in its position.
/// Gives how many there were, how many got a repair, and how many were blamed for a waste.
fn survey(games: usize) -> [usize; 3] {
    let rules = rules(4, 8, true);
    let mut dice = Dice::new(1);
    let (mut poor, mut repaired, mut blamed) = (0, 0, 0);
    // For each kind, how often the poor guess has more than the best, and how often less.
    let mut compared: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    let openings = ["ROYG", "RROY", "RROO"].map(code);
    for opening in openings.into_iter().cycle().take(games) {
        let game = imperfect_game(rules, opening, &mut dice);
        let verdicts = review(&game, Opponent::Unknown).verdicts;
        for (index, verdict) in verdicts.iter().enumerate().skip(1) {
            let (Explanation::Told { repair, reason }, 11.., true) = (
                &verdict.explanation,
                verdict.before,
                verdict.rating > Rating::Good,
            ) else {
                continue;
            };
            let earlier = &game.turns()[..index];
            let left = fitting(rules, earlier);
            let amount = |kind, choice: Choice| amount(kind, choice.guess, earlier, &left);
            poor += 1;
            repaired += usize::from(repair.is_some());
            for kind in KINDS {
                let (played, best) = (amount(kind, verdict.played), amount(kind, verdict.advised));
                let (more, less) = compared.entry(kind).or_default();
                *more += usize::from(played > best);
                *less += usize::from(played < best);
            }
            if let Some(kind) = kind_of(reason.as_ref()) {
                blamed += 1;
                for better in [repair.unwrap().choice, verdict.advised] {
                    let has_less = amount(kind, better) < amount(kind, verdict.played);
                    assert!(has_less, "{verdict:?}");
                }
            }
        }
    }
    assert!(4 * repaired >= 3 * poor && 2 * blamed >= poor);
    assert!(compared.values().all(|&(more, less)| 2 * more > 3 * less));
    [poor, repaired, blamed]
}
