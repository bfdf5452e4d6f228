//! Games on the board: from the secret, through the guesses, to the review.

mod review;
mod words;

use std::mem;
use std::rc::Rc;

use term_util::{Day, Field, Glyphs, Key};

use super::draft::Draft;
use super::input::{Request, is_peg, leaves, read_with_a_row_in_hand};
use super::state::{Interruption, Play, Response};
use super::view::{Cover, Scene, View};
use crate::rules::{Game, Rules, Turn, USUAL_LENGTH};
use crate::session::averages::Averages;
use crate::session::coaching::{Help, Question};
use crate::session::rounds::is_mid_round;
use crate::session::{Action, FinishedGame, GameInPlay, Length, Outcome, Session, Settings};
use crate::ui::entry::Entry;
use crate::ui::words::game::repeated;
use crate::ui::words::rounds::NO_COACHING;
use review::{LookBack, Page, Query, Retry};
pub use words::{farewell, share_last_game};

pub struct Games {
    session: Session,
    day: Option<Day>,
    phase: Phase,
    last_game: Option<Rc<FinishedGame>>,
    averages: Averages,
}

enum Phase {
    Setting(Field),
    Guessing(Box<Guessing>),
    Over(LookBack),
    Retrying(Box<Retry>),
}

struct Guessing {
    play: GameInPlay,
    draft: Draft,
    news: News,
    /// The coach has yet to answer this.
    question: Option<Question>,
}

/// The latest word on the game. It stays while the next guess is being made.
enum News {
    Start,
    Answered(Turn),
    Help(Help),
}

impl Games {
    pub fn new(session: Session, day: Option<Day>) -> Self {
        Self {
            phase: Phase::first_of(&session),
            session,
            day,
            last_game: None,
            averages: Averages::default(),
        }
    }

    fn apply(&mut self, action: Action) -> Response {
        let Phase::Guessing(guessing) = &mut self.phase else {
            return Response::Nothing;
        };
        match guessing.play.apply(action) {
            Outcome::Answered(turn) => {
                guessing.draft.start_again();
                guessing.news = News::Answered(turn);
            }
            Outcome::Repeated(duplicate) => return Response::remark(repeated(&duplicate)),
            Outcome::Over => self.finish(),
        }
        Response::Nothing
    }

    fn finish(&mut self) {
        let between_games = Phase::Setting(Field::blind());
        if let Phase::Guessing(guessing) = mem::replace(&mut self.phase, between_games) {
            let finished = Rc::new(self.session.finish(guessing.play));
            self.last_game = Some(Rc::clone(&finished));
            self.phase = Phase::Over(LookBack::new(finished));
        }
    }
}

impl Play for Games {
    const MARKS_PRESENCE: bool = false;

    fn scene(&self, columns: usize, glyphs: Glyphs) -> Scene<'_> {
        let settings = self.session.settings();
        let view = |rules, row_count, played: &[Turn], cover| View {
            rules,
            score: words::score(self, columns, glyphs),
            cover,
            row_count,
            played: played.to_vec(),
            draft: None,
            is_over: self.is_over(),
            chosen_row: None,
            cited: Vec::new(),
            verdicts: &[],
            message: words::message(self, columns),
            bindings: words::bindings(self, glyphs),
        };
        let view_of = |game: &Game, cover| view(game.rules, game.tries(), game.turns(), cover);
        Scene::Board(Box::new(match &self.phase {
            Phase::Setting(field) => {
                let is_peg = |character: &char| !character.is_whitespace() && *character != ',';
                let pegs_typed = field.text().chars().filter(is_peg).count();
                let rules = rules_while_setting(settings, pegs_typed);
                let tries = settings.tries.unwrap_or(rules.usual_tries());
                view(rules, tries, &[], Cover::Typing(pegs_typed))
            }
            Phase::Guessing(guessing) => View {
                draft: Some(&guessing.draft),
                cited: guessing.news.cited(),
                ..view_of(guessing.play.game(), Cover::Closed)
            },
            Phase::Over(look_back) => View {
                chosen_row: look_back.chosen_row(),
                verdicts: look_back.verdicts(),
                ..view_of(
                    &look_back.finished.game,
                    Cover::Open(look_back.finished.secret),
                )
            },
            Phase::Retrying(retry) => View {
                draft: Some(&retry.draft),
                ..view_of(&retry.game, Cover::Closed)
            },
        }))
    }

    fn draft_mut(&mut self) -> Option<&mut Draft> {
        match &mut self.phase {
            Phase::Guessing(guessing) => Some(&mut guessing.draft),
            Phase::Retrying(retry) => Some(&mut retry.draft),
            Phase::Setting(_) | Phase::Over(_) => None,
        }
    }

    fn press(&mut self, key: Key) -> Response {
        let settings = self.session.settings();
        match &mut self.phase {
            Phase::Setting(field) if key == Key::Enter => {
                let entry = Entry::new(mem::replace(field, Field::blind()).line());
                match entry.secret(settings) {
                    Ok(secret) => self.phase = Phase::guessing(self.session.start(secret)),
                    Err(mistake) => return Response::remark(words::bad_secret(&mistake)),
                }
            }
            Phase::Setting(field) => {
                // Esc spoils the entry too, since its question takes the next key.
                field.press(key);
                if key == Key::Esc {
                    return Response::Interrupt(Interruption::AskingToLeave);
                }
            }
            Phase::Guessing(guessing) => match read_with_a_row_in_hand(&mut guessing.draft, key) {
                Request::Handled(response) => return response,
                Request::Submit(guess) => return self.apply(Action::Guess(guess)),
                Request::Ask(question) => guessing.question = Some(question),
                Request::Escape => return Response::Interrupt(Interruption::AskingToConcede),
            },
            // No key that makes a guess wipes the result: not a peg's letter, nor a second Enter.
            Phase::Over(look_back) => match key {
                _ if is_peg(key, settings.rules) => {
                    return Response::remark(words::game_is_over(&self.session, self.day));
                }
                _ if leaves(key) && is_mid_round(self.session.players()) => {
                    return Response::Interrupt(Interruption::AskingToLeave);
                }
                _ if leaves(key) => return Response::Leave,
                Key::Char(' ') if self.day.is_none() => {
                    self.phase = Phase::first_of(&self.session);
                }
                _ => {
                    if let Some(retry) = look_back.press(key) {
                        self.phase = Phase::Retrying(Box::new(retry));
                    }
                }
            },
            Phase::Retrying(retry) => match read_with_a_row_in_hand(&mut retry.draft, key) {
                Request::Handled(response) => return response,
                Request::Submit(guess) => retry.query = Some(Query::Price(guess)),
                Request::Ask(Question::Left) => retry.query = Some(Query::WhatFits),
                Request::Ask(_) => return Response::remark(words::NO_HELP_IN_A_RETRY),
                Request::Escape => self.phase = Phase::Over(retry.look_back.clone()),
            },
        }
        Response::Nothing
    }

    fn choose_row(&mut self, row: usize) -> Response {
        match &mut self.phase {
            Phase::Guessing(_) => Response::remark(words::no_verdict_yet(row + 1)),
            Phase::Over(look_back) => {
                look_back.page = Page::Guess(row);
                Response::NewPage
            }
            Phase::Setting(_) | Phase::Retrying(_) => Response::Nothing,
        }
    }

    fn concede(&mut self) {
        self.apply(Action::Concede);
    }

    fn has_work(&self) -> bool {
        match &self.phase {
            Phase::Setting(_) => false,
            Phase::Guessing(guessing) => guessing.question.is_some(),
            Phase::Over(look_back) => !look_back.is_reviewed,
            Phase::Retrying(retry) => retry.query.is_some(),
        }
    }

    fn do_work(&mut self) -> anyhow::Result<Response> {
        match &mut self.phase {
            Phase::Setting(_) => {}
            Phase::Guessing(guessing) => {
                if let Some(question) = guessing.question.take() {
                    match guessing.play.ask_the_coach(question) {
                        Some(help) => guessing.news = News::Help(help),
                        None => return Ok(Response::remark(NO_COACHING)),
                    }
                }
            }
            Phase::Over(look_back) => {
                look_back.work_out_the_review();
                self.averages.add(&look_back.finished);
            }
            Phase::Retrying(retry) => retry.answer_the_query(),
        }
        Ok(Response::Nothing)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }
}

impl Phase {
    fn first_of(session: &Session) -> Self {
        match session.start_against_the_computer() {
            Some(play) => Self::guessing(play),
            None => Self::Setting(Field::blind()),
        }
    }

    fn guessing(play: GameInPlay) -> Self {
        Self::Guessing(Box::new(Guessing {
            draft: Draft::new(play.game().rules),
            play,
            news: News::Start,
            question: None,
        }))
    }
}

impl News {
    fn cited(&self) -> Vec<usize> {
        let Self::Help(Help::Clue(Ok(clue))) = self else {
            return Vec::new();
        };
        clue.proof.clone()
    }
}

/// While Player 1 chooses the length, the board grows with the secret.
fn rules_while_setting(settings: Settings, pegs_typed: usize) -> Rules {
    let rules = settings.rules;
    match settings.length() {
        Length::Fixed => rules,
        Length::SetBySecret => {
            let length = pegs_typed.max(USUAL_LENGTH).min(rules.longest());
            rules.with_length(length).unwrap_or(rules)
        }
    }
}
