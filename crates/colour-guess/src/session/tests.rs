use super::*;
use crate::rules::{Alphabet, Colour, Repeats, Reply};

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
