//! What the coach says of particular games.

use super::{assert_splits, default_game};
use crate::rules::Dice;
use crate::solver::{self, Opponent, Rating, review};
use crate::testing::{code, fitting, game_of, groups, rules};
use crate::ui::words::coach::comment::figure;
use crate::ui::words::coach::{self, comment, hint, review_in_words, summary};

#[test]
fn a_hint_that_cannot_win_says_how_it_splits_the_rest() {
    let game = game_of(rules(4, 8, true), code("RGBY"), ["RROO", "RYYG"].map(code));
    let advice = solver::hint(&game).unwrap();
    let fitting = fitting(game.rules, game.turns());
    let groups = groups(&fitting, advice.guess);
    assert_eq!(
        (fitting.len(), groups.len(), fitting.contains(&advice.guess)),
        (30, 9, false)
    );
    let expected = format!(
        "It cannot be the secret, but it splits the 30 into 9 groups, leaving at most {}.",
        groups[0].len()
    );
    assert_eq!(hint(&advice)[1], expected);
}

#[test]
fn a_guess_that_was_copied_from_a_hint_is_marked() {
    let game = game_of(rules(3, 4, true), code("GYO"), ["RRO", "GYO"].map(code));
    let mut review = review(&game, Opponent::Unknown);
    review.verdicts[0].is_from_hint = true;
    assert_eq!(comment(&review, 0, 80), "It was copied from a hint.");
    assert!(!comment(&review, 1, 80).contains("hint"));
}

/// Gives the comment on the last guess, and the summary.
fn last_comment(secret: &str, guesses: &str) -> (String, String) {
    let (game, _) = default_game((secret, guesses));
    let review = review(&game, Opponent::Unknown);
    (
        comment(&review, game.turns().len() - 1, 76),
        summary(&review, None),
    )
}

#[test]
fn an_endgame_is_shown_whole_and_gives_the_lesson() {
    let (comment, summary) = last_comment("ROOP", "ROYG BBPP ROPT RTPG");
    assert_eq!(
        comment,
        "It gets the same reply from 3 of the 5, while the best guess tells them all apart.
Replies to RTPG:
  1B 1W: RORP ROOP ROEP       2B 1W: TOPG   4B 0W: RTPG (wins)
Replies to RROR, the best guess:
  0B 1W: TOPG   1B 0W: RTPG   1B 1W: ROEP   1B 2W: RORP   2B 0W: ROOP"
    );
    assert!(summary.contains("guess 4: when only a few combinations are left, list them"));
}

/// The best guess, OPTT, has two Tans as well.
#[test]
fn a_repeated_peg_is_not_blamed_in_an_endgame() {
    let (comment, _) = last_comment("OTPT", "RROY GGBP BTTO BOET YBTT");
    assert!(comment.starts_with("It gets the same reply from 3 of the 5"));
    assert!(comment.contains("1B 1W: OTGT OTPT TOTG ") && !comment.contains("Tan"));
}

#[test]
fn a_guess_that_learnt_nothing_got_one_reply_from_every_combination() {
    let (comment, summary) = last_comment("RPPG", "RRGG RROO RYGB BRYG");
    assert!(comment.starts_with("It gets the same reply from all 18 combinations"));
    assert!(summary.contains("guess 4: if you can tell what the reply will be"));
}

/// Its repair, RBPP, still has a pair.
#[test]
fn a_guess_that_leaves_a_good_reply_behind_is_blamed_for_that() {
    let (comment, _) = last_comment("ROOP", "ROYG BBPP");
    assert!(comment.starts_with("It tried nothing again that had scored in guess 1. With Red"));
}

#[test]
fn a_good_guess_takes_one_line() {
    let game = game_of(rules(4, 8, true), code("OTPT"), [code("RROY")]);
    let said = review_in_words(&review(&game, Opponent::Unknown), None, 80);
    let line = " 1. RROY  0 Black and 1 White  1160 of 4096 left  Good, cost 0.005 (best ROYG)\n\n";
    assert!(said.starts_with(line), "{said}");
}

#[test]
fn a_cost_is_never_rounded_into_another_verdict() {
    let exact = [0.0, 0.004, 0.096, 0.0999, 0.1, 1.0 / 6.0, 0.248, 0.597];
    assert_eq!(
        exact.map(|cost| figure(cost, true).unwrap_or_default()),
        [
            "", "0.004", "0.096", "0.0999", "0.10", "0.17", "0.248", "0.597"
        ]
    );
    assert_eq!(
        [0.04, 0.07, 0.14, 0.58].map(|cost| figure(cost, false).unwrap_or_default()),
        ["", "0.07", "0.1", "0.58"]
    );
}

#[test]
fn an_attempt_in_an_endgame_gets_its_own_split_and_not_the_best() {
    let secret = code("ROOP");
    let game = game_of(
        rules(4, 8, true),
        secret,
        ["ROYG", "BBPP", "ROPT", "RTPG"].map(code),
    );
    let left = fitting(game.rules, &game.turns()[..3]);
    for guess in ["ROEP", "EEEE", "YYYY", "OROR"].map(code) {
        let attempt = solver::attempt(&game, Opponent::Secret(secret), 3, guess).unwrap();
        let said = coach::attempt(&attempt, 20);
        let (_, split) = said.split_once('\n').unwrap();
        assert_splits(split, &left, &[guess]);
        assert!(
            split.lines().all(|line| line.len() <= 20) && !said.contains("RROR"),
            "{said}"
        );
    }
}

/// GGGG finds 291 of the 625 in the four tries left, and the best guess 557.
#[test]
fn a_heading_shows_the_chance_where_that_decided_the_verdict() {
    let guesses = ["RRRR", "OOOO", "YYYY", "GGGG"].map(code);
    let game = game_of(rules(4, 8, true), code("TEBE"), guesses);
    let review = review(&game, Opponent::Unknown);
    let said = review_in_words(&review, None, 80);
    assert!(
        said.contains("of 625 left  Blunder, chance down 42 points\n"),
        "{said}"
    );
    assert_eq!(coach::cost(&review.verdicts[3]), "chance -42%");
    assert_eq!(coach::cost(&review.verdicts[0]), "+0.57");
}

#[test]
fn digits_are_not_called_colours() {
    let rules = rules(3, 9, true);
    let mut dice = Dice::new(0);
    let mut said = String::new();
    for _ in 0..6 {
        let secret = dice.code(rules);
        let game = game_of(rules, secret, (0..4).map(|_| dice.code(rules)));
        said += &review_in_words(&review(&game, Opponent::Unknown), None, 80);
    }
    assert!(said.contains("digit") && !said.contains("colour"), "{said}");
}

/// After YGBT and YRGB, only YRBG and YGRB fit. RRRR learns nothing, and RRBG tells them apart.
#[test]
fn an_attempt_is_priced_against_the_guess_that_was_played() {
    let secret = code("YRBG");
    let game = game_of(
        rules(4, 8, true),
        secret,
        ["YGBT", "YRGB", "RRBG"].map(code),
    );
    let said = |guess| {
        coach::attempt(
            &solver::attempt(&game, Opponent::Secret(secret), 2, code(guess)).unwrap(),
            80,
        )
    };
    assert_eq!(
        said("YRBG"),
        "YRBG: Perfect. That is better than RRBG (Mistake, cost 0.50). It is the secret, but at the \
         time it was just 1 of 2 that fitted. It fitted every reply, and no guess does better."
    );
    assert_eq!(
        said("TTTT"),
        "TTTT: Learnt nothing, cost 1.00. That is worse than RRBG (Mistake, cost 0.50). It gets the \
         same reply from both combinations that were left."
    );
    assert!(said("RRBG").contains("cost 0.50. That is what you played. It could not win"));
    assert!(said("GRBG").contains("cost 0.50. That is as good as RRBG. It could not win"));
}

#[test]
fn an_attempt_that_is_nearly_the_best_gets_no_reason() {
    let secret = code("YRBG");
    let game = game_of(rules(4, 8, true), secret, [code("RRRR")]);
    let attempt = solver::attempt(&game, Opponent::Secret(secret), 0, code("RROY")).unwrap();
    assert!(coach::attempt(&attempt, 80).ends_with("There is a better guess."));
}

#[test]
fn a_total_of_nothing_is_not_called_perfect_play_unless_it_was() {
    let game = game_of(rules(3, 3, true), code("ROY"), [code("RRO")]);
    let mut review = review(&game, Opponent::Unknown);
    review.verdicts[0].played.loss.cost = 0.0;
    review.verdicts[0].rating = Rating::Good;
    assert!(summary(&review, None).starts_with("Total cost: nothing in expected guesses."));
    review.verdicts[0].played.loss.is_exact = false;
    assert!(summary(&review, None).starts_with("Total cost: too little to measure. The costs"));
}

#[test]
fn every_kind_of_help_is_owned_up_to() {
    let help = solver::HelpUsed {
        hints: 2,
        clues: 1,
        lists: 1,
    };
    assert_eq!(
        coach::help_used(help),
        "Help used: 2 hints, 1 clue and 1 look at what was left."
    );
}
