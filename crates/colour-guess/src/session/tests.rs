use super::*;
use crate::puzzle::Grade;
use crate::rules::{Alphabet, Repeats, Reply};
use crate::testing::code;

fn pegs(letters: &str) -> Vec<Colour> {
    let colour = |letter| Alphabet::STANDARD.by_letter(letter).unwrap();
    letters.chars().map(colour).collect()
}

fn settings(contest: Contest) -> Settings {
    Settings {
        contest,
        rules: Rules::new(4, Alphabet::STANDARD, Repeats::Allowed).unwrap(),
        tries: Some(2),
        is_daily: false,
    }
}

fn set(session: &mut Session, letters: &str) -> Outcome {
    let secret = session.settings().secret(&pegs(letters)).unwrap();
    session.apply(Action::SetSecret(secret))
}

fn guess(session: &mut Session, letters: &str) -> Outcome {
    let guess = session.game().rules.code(&pegs(letters)).unwrap();
    session.apply(Action::Guess(guess))
}

fn two_players() -> Session {
    Session::new(
        settings(Contest::TwoPlayers(Length::Fixed)),
        vec!["Ann".into()],
    )
}

#[test]
fn a_guess_is_answered_once() {
    let mut session = two_players();
    set(&mut session, "YRBG");
    let reply = Reply { black: 2, white: 1 };
    assert!(matches!(guess(&mut session, "YGBT"), Outcome::Answered(turn) if turn.reply == reply));
    assert!(matches!(guess(&mut session, "YGBT"), Outcome::Repeated(_)));
    assert_eq!(session.game().turns().len(), 1);
}

#[test]
fn conceding_ends_the_game_and_counts_as_one_loss() {
    let mut session = two_players();
    set(&mut session, "YRBG");
    session.apply(Action::Concede);
    assert_eq!(session.game().status(), Status::Conceded);
    assert!(matches!(session.apply(Action::Concede), Outcome::OutOfTurn));
    assert!(matches!(guess(&mut session, "YRBG"), Outcome::OutOfTurn));
    assert_eq!((session.guesser().wins, session.guesser().losses), (0, 1));
}

#[test]
fn a_game_under_way_cannot_be_skipped_or_given_another_secret() {
    let mut session = two_players();
    assert!(matches!(guess(&mut session, "YRBG"), Outcome::OutOfTurn));
    set(&mut session, "YRBG");
    assert!(matches!(set(&mut session, "RRRR"), Outcome::OutOfTurn));
    assert!(matches!(
        session.apply(Action::NextGame),
        Outcome::OutOfTurn
    ));
    assert!(matches!(guess(&mut session, "YRBG"), Outcome::Finished(_)));
}

fn finish(session: &mut Session) -> FinishedGame {
    match session.apply(Action::Concede) {
        Outcome::Finished(finished) => finished,
        other => panic!("{other:?}"),
    }
}

fn hint(session: &mut Session) -> Code {
    match session.apply(Action::Hint) {
        Outcome::Hint(hint) => hint.guess,
        other => panic!("{other:?}"),
    }
}

/// The secret of the first game is GRPP.
fn solo(is_daily: bool) -> Session {
    let settings = Settings {
        tries: None,
        is_daily,
        ..settings(Contest::Solo { seed: 1 })
    };
    Session::new(settings, vec!["Ann".into()])
}

#[test]
fn help_is_counted_and_only_a_hint_that_was_followed_is_marked() {
    let mut session = solo(false);
    assert_ne!(hint(&mut session).to_string(), "RRRR");
    guess(&mut session, "RRRR");
    let hinted = hint(&mut session);
    assert_eq!(hint(&mut session), hinted);
    session.apply(Action::Guess(hinted));
    session.apply(Action::Left);
    session.apply(Action::Clue { struck: Vec::new() });
    let finished = finish(&mut session);
    assert_eq!(finished.copied_hints, [1]);
    let help = finished.help;
    assert_eq!((help.hints, help.clues, help.lists), (2, 1, 1));

    session.apply(Action::NextGame);
    assert_eq!(finish(&mut session).help, HelpUsed::default());
}

#[test]
fn a_retry_goes_back_before_a_guess_and_is_answered_by_the_same_secret() {
    let mut session = solo(false);
    guess(&mut session, "ROYG");
    guess(&mut session, "BBBB");
    let finished = finish(&mut session);
    let before = finished.game.before(1).unwrap();
    assert_eq!(before.turns(), &finished.game.turns()[..1]);
    assert_eq!(before.status(), Status::Playing);
    assert!(finished.game.before(2).is_none());

    let attempt = finished.retry(1, code("GRPT")).unwrap();
    assert_eq!(attempt.verdict.turn.reply, Reply { black: 3, white: 0 });
}

#[test]
fn a_puzzle_takes_three_different_answers_and_the_next_has_the_next_seed() {
    let (seed, grade) = (7, Grade::Easy);
    let settings = settings(Contest::Puzzle { seed, grade });
    let puzzle = Puzzle::new(settings.rules, grade, seed).unwrap();
    let mut wrong = settings
        .rules
        .codes()
        .filter(|&code| code != puzzle.secret());
    let [first, second, third] = [(); 3].map(|()| wrong.next().unwrap());
    let mut session = Session::new(settings, vec!["Ann".into()]);
    session.apply(Action::SetPuzzle(puzzle.clone()));

    assert!(matches!(session.apply(Action::Hint), Outcome::NoCoaching));
    assert!(matches!(session.apply(Action::Left), Outcome::NoCoaching));
    for (answer, repeats) in [(first, false), (first, true), (second, false)] {
        let outcome = session.apply(Action::Guess(answer));
        assert!(matches!(outcome, Outcome::WrongAnswer { is_repeat, .. } if is_repeat == repeats));
    }
    assert!(matches!(
        session.apply(Action::Guess(third)),
        Outcome::Finished(_)
    ));
    assert_eq!(session.guesser().losses, 1);
    session.apply(Action::NextGame);
    assert_eq!((session.stage(), session.seed()), (Stage::Setting, Some(8)));
}

#[test]
fn there_is_one_game_of_the_day() {
    let mut session = solo(true);
    finish(&mut session);
    assert!(matches!(
        session.apply(Action::NextGame),
        Outcome::OutOfTurn
    ));
}

#[test]
fn averages_leave_out_a_game_without_a_guess() {
    let mut session = solo(false);
    let mut averages = Averages::default();
    let mut cost = 0.0;
    for guesses in [&["RRRR"][..], &[], &["RRRR", "OOOO"]] {
        for letters in guesses {
            guess(&mut session, letters);
        }
        let finished = finish(&mut session);
        cost += finished.review().total_cost();
        averages.add(&finished);
        session.apply(Action::NextGame);
    }
    let totals = &averages.guessers[0];
    assert_eq!((totals.games, totals.average_guesses()), (2, 1.5));
    assert!(cost > 0.0);
    assert_eq!(totals.average_cost(), cost / 2.0);
}
