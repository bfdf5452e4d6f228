//! What the board knows beyond the session, and what it therefore has in view.

use std::ops::Range;
use std::rc::Rc;

use super::draft::{CoveredText, Draft, Misstep};
use super::review::{Ending, Page, Retry};
use crate::puzzle::{NoPuzzle, Notes, Puzzle, Step};
use crate::rules::{Code, Duplicate, Game, Reply, Turn, USUAL_LENGTH, turns_against};
use crate::session::{Action, Averages, Contest, FinishedGame, Length, Outcome, Session, Stage};
use crate::solver::Verdict;
use crate::ui::entry::Mistake;

pub struct Board {
    pub session: Session,
    pub phase: Phase,
    /// The latest word on the game. It stays while the next guess is being made.
    pub news: Outcome,
    pub interruption: Option<Interruption>,
    pub work: Option<Work>,
    /// The highest row in view, if the player has scrolled.
    pub scrolled_to: Option<usize>,
    /// A text that is too long for a small window is shown in parts, and Tab gives the next.
    pub text_part: usize,
    pub last_game: Option<Rc<FinishedGame>>,
    pub averages: Averages,
}

pub enum Phase {
    Setting(CoveredText),
    Guessing(Draft),
    Over(Ending),
    Retrying(Box<Retry>),
}

/// Each of these takes the place of the news until the next key.
pub enum Interruption {
    Misstep(Misstep),
    BadSecret(Mistake),
    Repeated(Duplicate),
    NoCoaching,
    /// A finished row was clicked before the game was over.
    NoVerdictYet(usize),
    /// A peg's letter was typed after the game.
    GameIsOver,
    /// The next letter is struck from these places.
    AskingWhatToStrike(Range<usize>),
    /// Giving up takes two different keys, and the second is one that no guess is typed with.
    AskingToGiveUp,
}

/// Whatever may be slow waits until the screen has said that it is under way.
pub enum Work {
    MakePuzzle,
    AskTheCoach(Action),
    Review,
    Price(Code),
}

impl Board {
    pub fn new(session: Session) -> Self {
        Self {
            phase: Phase::first_of(&session),
            work: Work::before_play(&session),
            session,
            news: Outcome::Ready,
            interruption: None,
            scrolled_to: None,
            text_part: 0,
            last_game: None,
            averages: Averages::default(),
        }
    }

    /// The board's only way to change the session.
    pub fn apply(&mut self, action: Action) {
        match self.session.apply(action) {
            Outcome::Repeated(duplicate) => self.interrupt(Interruption::Repeated(duplicate)),
            Outcome::NoCoaching => self.interrupt(Interruption::NoCoaching),
            Outcome::Finished(finished) => {
                let finished = Rc::new(finished);
                self.last_game = Some(Rc::clone(&finished));
                self.phase = Phase::Over(Ending::new(finished));
                self.work = Some(Work::Review);
            }
            Outcome::OutOfTurn => {}
            news => {
                match (&news, &mut self.phase) {
                    (Outcome::Ready, phase) => {
                        *phase = Phase::first_of(&self.session);
                        self.work = Work::before_play(&self.session);
                    }
                    (
                        Outcome::Answered(_) | Outcome::WrongAnswer { .. },
                        Phase::Guessing(draft),
                    ) => draft.start_again(),
                    _ => {}
                }
                self.news = news;
            }
        }
    }

    pub fn interrupt(&mut self, interruption: Interruption) {
        self.interruption = Some(interruption);
    }

    pub fn do_work(&mut self) -> Result<(), NoPuzzle> {
        match (self.work.take(), &mut self.phase) {
            (Some(Work::MakePuzzle), _) => {
                let settings = self.session.settings();
                if let Contest::Puzzle { grade, .. } = settings.contest
                    && let Some(seed) = self.session.seed()
                {
                    self.apply(Action::SetPuzzle(Puzzle::new(settings.rules, grade, seed)?));
                }
            }
            (Some(Work::AskTheCoach(question)), _) => self.apply(question),
            (Some(Work::Review), Phase::Over(ending)) => {
                ending.work_out_the_review();
                self.averages.add(&ending.finished);
            }
            (Some(Work::Price(guess)), Phase::Retrying(retry)) => retry.price(guess),
            _ => {}
        }
        Ok(())
    }

    pub fn game_in_view(&self) -> Game {
        // A puzzle looks like a game at its last try.
        if let Some(in_play) = self.session.puzzle() {
            let puzzle = in_play.puzzle();
            let mut rows = puzzle.rows().to_vec();
            if matches!(self.phase, Phase::Over(_)) {
                let (guess, reply) = (puzzle.secret(), Reply::win(puzzle.rules().length()));
                rows.push(Turn { guess, reply });
            }
            return Game::reported(puzzle.rules(), Some(puzzle.rows().len() + 1), rows);
        }
        let settings = self.session.settings();
        match (&self.phase, settings.length()) {
            // While Player 1 chooses the length, the board grows with the secret.
            (Phase::Setting(text), Length::SetBySecret) => {
                let length = text.pegs_typed().max(USUAL_LENGTH);
                let rules = settings
                    .rules
                    .with_length(length.min(settings.rules.longest()));
                Game::new(rules.unwrap_or(settings.rules), settings.tries)
            }
            (Phase::Retrying(retry), _) => retry.game.clone(),
            _ => self.session.game().clone(),
        }
    }

    /// The rows of which the message speaks.
    pub fn cited_rows(&self) -> Vec<usize> {
        let numbers = match (&self.phase, &self.news) {
            (Phase::Over(ending), _) => match ending.page {
                Page::Guess(index) => vec![index + 1],
                _ => ending.step().map(Step::rows).unwrap_or_default(),
            },
            (Phase::Guessing(_), Outcome::Step(Some(step))) => step.rows(),
            (Phase::Guessing(_), Outcome::Clue(Ok(clue))) => clue.proof.clone(),
            (Phase::Guessing(_), &Outcome::WrongAnswer { answer, .. }) => {
                let game = self.game_in_view();
                let contradicted = turns_against(game.turns(), answer);
                contradicted.map(|(number, _)| number).take(1).collect()
            }
            _ => Vec::new(),
        };
        numbers.into_iter().map(|number| number - 1).collect()
    }

    /// The coach's verdicts on the rows, once the game is over and they are ready.
    pub fn verdicts(&self) -> &[Verdict] {
        match &self.phase {
            Phase::Over(ending) if self.work.is_none() && ending.finished.puzzle.is_none() => {
                &ending.finished.review().verdicts
            }
            _ => &[],
        }
    }

    /// A puzzle's notes, as the clues have left them or as they stand at this page of the review.
    pub fn notes(&self) -> Option<Notes> {
        let step = match &self.phase {
            Phase::Over(ending) => ending.step().or(ending.steps.last()),
            _ => None,
        };
        let after_clues = self.session.puzzle()?.notes();
        Some(step.map_or(after_clues, |step| step.notes))
    }
}

impl Phase {
    pub fn draft(&self) -> Option<&Draft> {
        match self {
            Self::Guessing(draft) => Some(draft),
            Self::Retrying(retry) => Some(&retry.draft),
            Self::Setting(_) | Self::Over(_) => None,
        }
    }

    pub fn draft_mut(&mut self) -> Option<&mut Draft> {
        match self {
            Self::Guessing(draft) => Some(draft),
            Self::Retrying(retry) => Some(&mut retry.draft),
            Self::Setting(_) | Self::Over(_) => None,
        }
    }

    fn first_of(session: &Session) -> Self {
        match session.stage() {
            Stage::Setting => Self::Setting(CoveredText::default()),
            _ => Self::Guessing(Draft::new(session.game().rules)),
        }
    }
}

impl Work {
    fn before_play(session: &Session) -> Option<Self> {
        let is_puzzle = matches!(session.settings().contest, Contest::Puzzle { .. });
        (is_puzzle && session.stage() == Stage::Setting).then_some(Self::MakePuzzle)
    }
}
