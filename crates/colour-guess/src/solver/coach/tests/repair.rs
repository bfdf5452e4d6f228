//! To follow the coach's advice has to help, by a plain exact search.

use std::collections::BTreeMap;

use crate::rules::{Code, Colour, Dice, Game, Rules, Status, Turn};
use crate::solver::search::tests::{Naive, NaiveLoss};
use crate::solver::*;
use crate::testing::{code, fitting, game_of, rules};

/// After the opening, three guesses in five fit the replies, and the others miss by a peg.
fn careful_game(rules: Rules, opening: Code, dice: &mut Dice) -> Game {
    let secret = dice.code(rules);
    let mut guesses = vec![opening];
    loop {
        let game = game_of(rules, secret, guesses.clone());
        if game.status() != Status::Playing {
            return game;
        }
        let fitting = fitting(rules, game.turns());
        let mut pegs: Vec<Colour> = fitting[dice.below(fitting.len())].pegs().collect();
        if dice.below(5) < 2 {
            pegs[dice.below(rules.length())] = dice.code(rules).peg(0);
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

/// Tells whether a player who took the lesson to heart might play `changed` rather than `played`.
fn follows(lesson: Waste, played: Code, changed: Code, earlier: &[Turn], left: &[Code]) -> bool {
    let is_tried = |colour| earlier.iter().any(|turn| turn.guess.count_of(colour) > 0);
    let pegs = |guess: Code, is_counted: &dyn Fn(Colour, usize) -> bool| {
        let counted = |&place: &usize| is_counted(guess.peg(place), place);
        (0..guess.length()).filter(counted).count()
    };
    let fewer = |kind: &dyn Fn(Colour, usize) -> bool| pegs(changed, kind) < pegs(played, kind);
    let is_absent = |colour, _| left.iter().all(|code| code.count_of(colour) == 0);
    let new_colours = |guess: Code| guess.colours().filter(|&each| !is_tried(each)).count();
    let follows = match lesson {
        Waste::Absent => fewer(&is_absent),
        Waste::Settled => fewer(&|peg, place| left.iter().all(|code| code.peg(place) == peg)),
        Waste::RuledOut => fewer(&|peg, place| left.iter().all(|code| code.peg(place) != peg)),
        Waste::Repeated => changed.colours().count() > played.colours().count(),
        Waste::Retested => {
            fewer(&|peg, place| earlier.iter().any(|turn| turn.guess.peg(place) == peg))
        }
        Waste::Untried => fewer(&|colour, _| !is_tried(colour)),
        Waste::Tried => new_colours(changed) > new_colours(played),
    };
    follows && pegs(changed, &is_absent) <= pegs(played, &is_absent)
}

#[test]
fn a_repair_wins_back_half_and_other_changes_that_follow_its_lesson_help_too() {
    let rules = rules(3, 5, true);
    let mut naive = Naive::new(rules);
    let mut dice = Dice::new(1);
    // For each lesson, how many of the changes that follow it help, out of how many.
    let mut helped: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    for _ in 0..250 {
        let game = careful_game(rules, dice.code(rules), &mut dice);
        let verdicts = review(&game, Opponent::Unknown).verdicts;
        for (index, verdict) in verdicts.iter().enumerate() {
            // The naive search is too slow for more.
            if verdict.before > 20 {
                continue;
            }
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
            let Some(repair) = verdict.repair else {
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

            if let Some(Reason::Wasted { kind, .. }) = verdict.reason {
                assert!(follows(kind, played, guess, earlier, &left), "{verdict:?}");
                let (helps, all) = helped.entry(format!("{kind:?}")).or_default();
                for other in changes().filter(|&each| follows(kind, played, each, earlier, &left)) {
                    *helps += usize::from(loss(other) < lost);
                    *all += 1;
                }
            }
        }
    }
    assert_eq!(helped.len(), 7, "{helped:?}");
    let mostly_helps = |&(helps, all): &(usize, usize)| 3 * helps >= 2 * all;
    assert!(helped.values().all(mostly_helps), "{helped:?}");
}

#[test]
fn most_poor_guesses_of_the_default_game_have_a_repair() {
    let mut dice = Dice::new(1);
    let openings = ["ROYG", "RROY", "RROO"].map(code);
    let mut poor = Vec::new();
    for opening in openings.into_iter().cycle().take(45) {
        let game = careful_game(rules(4, 8, true), opening, &mut dice);
        let verdicts = review(&game, Opponent::Unknown).verdicts.into_iter();
        poor.extend(verdicts.skip(1).filter(|each| each.rating > Rating::Good));
    }
    let repaired = poor.iter().filter(|each| each.repair.is_some()).count();
    assert!(
        5 * repaired >= 4 * poor.len(),
        "{repaired} of {}",
        poor.len()
    );
}
