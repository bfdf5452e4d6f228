//! Each answer is checked by trying every code of a small game against the plain scoring rule.

use proptest::prelude::*;

use crate::rules::{Code, Reply, Turn};
use crate::solver::coach::facts::facts_by_kind;
use crate::solver::*;
use crate::testing::{code, fitting, game_of, rules, seeded, small_games};

fn holds_for_all(fact: Fact, codes: &[Code]) -> bool {
    codes.iter().all(|&code| fact.is_true_of(code))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn clues_are_proved_and_new_and_tell_all_but_the_secret((game, _) in small_games(0..6)) {
        let cited = |numbers: &[usize]| {
            let turns: Vec<Turn> = numbers.iter().map(|number| game.turns()[number - 1]).collect();
            fitting(game.rules, &turns)
        };
        let mut given = Vec::new();
        let mut open: Vec<Code> = game.rules.codes().collect();
        let excuse = loop {
            let Clue { fact, proof } = match next_clue(&game, &given) {
                Ok(clue) => clue,
                Err(excuse) => break excuse,
            };
            prop_assert!(holds_for_all(fact, &cited(&proof)), "{fact:?} is not proved");
            for spared in 0..proof.len() {
                let others = [&proof[..spared], &proof[spared + 1..]].concat();
                prop_assert!(!holds_for_all(fact, &cited(&others)), "{proof:?} is too long");
            }
            prop_assert!(!holds_for_all(fact, &open), "{fact:?} is no news");
            open.retain(|&code| fact.is_true_of(code));
            prop_assert!(open.len() > 1, "{fact:?} gives the secret away");
            given.push(fact);
        };

        let left = fitting(game.rules, game.turns());
        let mut untold = facts_by_kind(game.rules).concat();
        untold.retain(|&fact| holds_for_all(fact, &left) && !holds_for_all(fact, &open));
        for &fact in &untold {
            prop_assert_eq!(open.iter().filter(|&&code| fact.is_true_of(code)).count(), 1);
        }
        prop_assert_eq!(excuse, match (&untold[..], &given[..]) {
            ([], []) => NoClue::NothingCertain,
            ([], _) => NoClue::NothingNew,
            _ => NoClue::WouldGiveItAway,
        });
    }

    #[test]
    fn a_clue_skips_what_is_rightly_struck_off_and_trusts_no_wrong_note((game, secret) in small_games(1..5)) {
        let left = fitting(game.rules, game.turns());
        let first_two = game.rules.alphabet().colours().take(2);
        let strike_off = |colour| (0..secret.length()).map(move |place| Fact::NotAt(colour, place));
        let struck: Vec<Fact> = first_two.flat_map(strike_off).collect();
        let right: Vec<Fact> = struck.iter().copied().filter(|&fact| holds_for_all(fact, &left)).collect();
        let clue = next_clue(&game, &struck);
        prop_assert_eq!(&clue, &next_clue(&game, &right));
        if let Ok(Clue { fact, .. }) = clue {
            let is_open = |code: &Code| right.iter().all(|note| note.is_true_of(*code));
            let open: Vec<Code> = game.rules.codes().filter(is_open).collect();
            prop_assert!(holds_for_all(fact, &left) && !holds_for_all(fact, &open));
        }
    }

    #[test]
    fn what_is_left_is_what_fits((game, _) in small_games(0..4)) {
        let codes = fitting(game.rules, game.turns());
        let possible_at = |place| {
            let colours = game.rules.alphabet().colours();
            colours.filter(|&colour| codes.iter().any(|code| code.peg(place) == colour)).collect()
        };
        prop_assert_eq!(what_is_left(&game), Left {
            count: codes.len(),
            places: (0..game.rules.length()).map(possible_at).collect(),
            combinations: (codes.len() <= 60).then(|| codes.clone()),
        });
    }

    #[test]
    fn the_slips_are_the_replies_that_alone_rule_some_code_out(
        (game, _) in small_games(3..7),
        wrong in prop::collection::vec((0..3_usize, 0..3_usize, 0..3_usize), 1..=2),
    ) {
        let mut turns = game.turns().to_vec();
        for (index, black, white) in wrong {
            let index = index % turns.len();
            turns[index].reply = Reply { black, white };
        }
        let is_consistent = !fitting(game.rules, &turns).is_empty();
        prop_assert_eq!(can_all_be_true(game.rules, &turns), is_consistent);
        if !is_consistent {
            let mut expected = Vec::new();
            for (index, &turn) in turns.iter().enumerate() {
                let others = fitting(game.rules, &[&turns[..index], &turns[index + 1..]].concat());
                let is_given = |&reply: &Reply| others.iter().any(|code| code.reply_to(turn.guess) == reply);
                if !others.is_empty() {
                    let could_be = Reply::all(game.rules.length()).filter(is_given).collect();
                    expected.push(Slip { number: index + 1, turn, could_be });
                }
            }
            prop_assert_eq!(possible_slips(game.rules, &turns), expected);
        }
    }
}

/// TTRO has one colour right, and ROYY shows that it is Red or Orange, since there is no Yellow.
#[test]
fn a_clue_cites_only_the_replies_that_it_needs() {
    let game = game_of(
        rules(4, 8, true),
        code("RBBB"),
        ["TTRO", "GPEB", "ROYY", "YYYY"].map(code),
    );
    let tan = next_clue(&game, &[]).unwrap();
    assert_eq!(tan.fact, Fact::Exactly(0, code("TTT").peg(0)));
    assert_eq!(tan.proof, [1, 3, 4]);
    let yellow = next_clue(&game, &[tan.fact]).unwrap();
    assert_eq!(yellow.fact, Fact::Exactly(0, code("YYY").peg(0)));
    assert_eq!(yellow.proof, [4]);
}
