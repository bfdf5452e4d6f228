use super::averages::Averages;
use super::coaching::{Help, Question};
use super::*;
use crate::rules::{Code, Colour, Ending, Reply};
use crate::solver::HelpUsed;
use crate::testing::{code, rules};

fn session(contest: Contest) -> Session {
    let settings = Settings {
        contest,
        rules: rules(4, 8, true),
        tries: None,
    };
    Session::new(settings, vec!["Ann".into()])
}

fn against(secret: &str) -> (Session, GameInPlay) {
    let session = session(Contest::TwoPlayers(Length::Fixed));
    let pegs: Vec<Colour> = code(secret).pegs().collect();
    let play = session.start(session.settings().secret(&pegs).unwrap());
    (session, play)
}

fn guess(play: &mut GameInPlay, letters: &str) -> Outcome {
    play.apply(Action::Guess(code(letters)))
}

fn concede(session: &mut Session, mut play: GameInPlay) -> FinishedGame {
    assert_eq!(play.apply(Action::Concede), Outcome::Over);
    session.finish(play)
}

fn hint(play: &mut GameInPlay) -> Code {
    let Some(Help::Hint(hint)) = play.ask_the_coach(Question::Hint) else {
        panic!("no hint");
    };
    hint.guess
}

#[test]
fn a_guess_is_answered_once() {
    let (_, mut play) = against("YRBG");
    let reply = Reply { black: 2, white: 1 };
    assert!(matches!(guess(&mut play, "YGBT"), Outcome::Answered(turn) if turn.reply == reply));
    assert!(matches!(guess(&mut play, "YGBT"), Outcome::Repeated(_)));
    assert_eq!(play.game().turns().len(), 1);
}

#[test]
fn conceding_ends_the_game_and_counts_as_one_loss() {
    let (mut session, mut play) = against("YRBG");
    play.apply(Action::Concede);
    assert_eq!(guess(&mut play, "YRBG"), Outcome::Over);
    assert_eq!(concede(&mut session, play).ending, Ending::Conceded);
    assert_eq!((session.guesser().wins, session.guesser().losses), (0, 1));
}

#[test]
fn help_is_counted_and_only_a_hint_that_was_followed_is_marked() {
    let mut session = session(Contest::Solo { seed: 1 });
    let mut play = session.start_against_the_computer().unwrap();
    assert_ne!(hint(&mut play).to_string(), "RRRR");
    guess(&mut play, "RRRR");
    let hinted = hint(&mut play);
    assert_eq!(hint(&mut play), hinted);
    play.apply(Action::Guess(hinted));
    play.ask_the_coach(Question::Left);
    play.ask_the_coach(Question::Clue { marked: Vec::new() });
    let finished = concede(&mut session, play);
    let verdicts = &finished.review().verdicts;
    assert!(!verdicts[0].is_from_hint && verdicts[1].is_from_hint);
    let help = finished.help_used();
    assert_eq!((help.hints, help.clues, help.lists), (2, 1, 1));

    let next = session.start_against_the_computer().unwrap();
    assert_eq!(concede(&mut session, next).help_used(), HelpUsed::default());
}

#[test]
fn a_retry_goes_back_before_a_guess_and_is_answered_by_the_same_secret() {
    let (mut session, mut play) = against("GRPP");
    guess(&mut play, "ROYG");
    guess(&mut play, "BBBB");
    let finished = concede(&mut session, play);
    let before = finished.game.before(1).unwrap();
    assert_eq!(before.turns(), &finished.game.turns()[..1]);
    assert_eq!(before.ending(), None);
    assert!(finished.game.before(2).is_none());

    let attempt = finished.retry(1, code("GRPT")).unwrap();
    assert_eq!(attempt.verdict.turn.reply, Reply { black: 3, white: 0 });
}

#[test]
fn averages_leave_out_a_game_without_a_guess() {
    let mut session = session(Contest::Solo { seed: 1 });
    let mut averages = Averages::default();
    let mut cost = 0.0;
    for guesses in [&["RRRR"][..], &[], &["RRRR", "OOOO"]] {
        let mut play = session.start_against_the_computer().unwrap();
        for letters in guesses {
            guess(&mut play, letters);
        }
        let finished = concede(&mut session, play);
        cost += finished.review().total_cost();
        averages.add(&finished);
    }
    let totals = &averages.guessers[0];
    assert_eq!((totals.games, totals.average_guesses()), (2, 1.5));
    assert!(cost > 0.0);
    assert_eq!(totals.average_cost(), cost / 2.0);
}
