//! What the board knows beyond the session, and what each key and click does to it.
//!
//! A player's own symbols may be any letters and digits, so every command has a key that is
//! neither.

use std::ops::Range;
use std::rc::Rc;

use crossterm::event::{KeyCode, MouseButton};
use term_util::Line;

use super::draft::{Draft, Misstep, edit_text};
use crate::puzzle::{NoPuzzle, Notes, Puzzle, Step};
use crate::rules::{Code, Colour, Duplicate, Game, Reply, Turn, USUAL_LENGTH, turns_against};
use crate::session::{Action, Averages, Contest, FinishedGame, Length, Outcome, Session, Stage};
use crate::solver::Attempt;
use crate::ui::entry::{Entry, Mistake};
use crate::ui::secret;

pub struct Board {
    pub session: Session,
    pub phase: Phase,
    /// The latest word on the game. It stays while the next guess is being made.
    pub news: Outcome,
    pub interruption: Option<Interruption>,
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

/// The secret as it is typed. It is private to this file, so nothing that draws can show it.
#[derive(Default)]
pub struct CoveredText(String);

#[derive(Clone)]
pub struct Ending {
    pub finished: Rc<FinishedGame>,
    /// The cover lifts at once, and the review follows when it is ready.
    pub is_reviewed: bool,
    pub page: Page,
    /// The review of a puzzle is the reasoning that solves it.
    pub steps: Vec<Step>,
}

/// A second try at one guess of a finished game.
pub struct Retry {
    /// The game as it stood before that guess.
    pub game: Game,
    pub draft: Draft,
    pub attempt: Option<Attempt>,
    ending: Ending,
}

/// The text under the board tells of a finished game a page at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Result,
    Guess(usize),
    Summary,
    Step(usize),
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
    Thinking(Action),
    Pricing(Code),
    AskingWhichToStrikeOff,
    AskingWhichToStrikeFromHole,
    /// Giving up takes two different keys, and the second is one that no guess is typed with.
    AskingToGiveUp,
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy)]
pub enum Target {
    /// A click does as this key does.
    Key(KeyCode),
    Palette(Colour),
    /// A place in the row in hand.
    Hole(usize),
    /// One colour in the notes on one place.
    Note(usize, Colour),
    PlayedRow(usize),
    PlayedPeg {
        row: usize,
        place: usize,
        colour: Colour,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Leave,
}

impl Board {
    pub fn new(session: Session) -> Self {
        Self {
            phase: Phase::first_of(&session),
            session,
            news: Outcome::Ready,
            interruption: None,
            scrolled_to: None,
            text_part: 0,
            last_game: None,
            averages: Averages::default(),
        }
    }

    /// `rows_shown` tells the paging keys which rows are now in view.
    pub fn press(&mut self, key: KeyCode, rows_shown: &Range<usize>) -> Flow {
        // A page keeps one row of the last in view. Any other key goes back to where the game is.
        let page = rows_shown.len().saturating_sub(1).max(1) as isize;
        match key {
            KeyCode::PageUp => self.scroll(page, rows_shown),
            KeyCode::PageDown => self.scroll(-page, rows_shown),
            _ => self.scrolled_to = None,
        }
        self.text_part = match key {
            KeyCode::Tab => self.text_part + 1,
            _ => 0,
        };
        match (self.interruption.take(), &self.phase) {
            (Some(Interruption::AskingToGiveUp), _) if key != KeyCode::Char('!') => {}
            (Some(Interruption::AskingToGiveUp), Phase::Guessing(_)) => self.apply(Action::Concede),
            (Some(Interruption::AskingToGiveUp), _) => return Flow::Leave,
            (_, Phase::Setting(_)) => self.press_while_setting(key),
            (question, Phase::Guessing(_) | Phase::Retrying(_)) => {
                if let Err(misstep) = self.press_with_a_row_in_hand(key, question) {
                    self.interrupt(Interruption::Misstep(misstep));
                }
            }
            (_, Phase::Over(_)) => return self.press_after_the_game(key),
        }
        Flow::Continue
    }

    pub fn click(
        &mut self,
        button: MouseButton,
        target: Target,
        rows_shown: &Range<usize>,
    ) -> Flow {
        let key = match (button, target) {
            (MouseButton::Left, Target::Key(key)) => key,
            (MouseButton::Left, Target::Palette(colour)) => KeyCode::Char(colour.letter()),
            _ => {
                self.text_part = 0;
                self.interruption = self.click_on_the_board(button, target);
                return Flow::Continue;
            }
        };
        let flow = self.press(key, rows_shown);
        // Whoever clicks is looking at the row, and needs no guard against blind typing.
        if let Some(draft) = self.phase.draft_mut() {
            draft.forget_typing();
        }
        flow
    }

    pub fn scroll(&mut self, rows_up: isize, rows_shown: &Range<usize>) {
        self.scrolled_to = Some(rows_shown.end.saturating_add_signed(rows_up - 1));
    }

    /// Tells whether slow work is waiting for [`Board::think`].
    pub fn is_thinking(&self) -> bool {
        use Interruption::{Pricing, Thinking};
        self.has_just_ended() || matches!(self.interruption, Some(Thinking(_) | Pricing(_)))
    }

    pub fn has_just_ended(&self) -> bool {
        matches!(&self.phase, Phase::Over(ending) if !ending.is_reviewed)
    }

    pub fn needs_puzzle(&self) -> bool {
        let is_puzzle = matches!(self.session.settings().contest, Contest::Puzzle { .. });
        is_puzzle && self.session.stage() == Stage::Setting
    }

    pub fn make_puzzle(&mut self) -> Result<(), NoPuzzle> {
        let settings = self.session.settings();
        if let (Contest::Puzzle { grade, .. }, Some(seed)) = (settings.contest, self.session.seed())
        {
            self.apply(Action::SetPuzzle(Puzzle::new(settings.rules, grade, seed)?));
        }
        Ok(())
    }

    pub fn think(&mut self) {
        match (self.interruption.take(), &mut self.phase) {
            (Some(Interruption::Thinking(action)), _) => self.apply(action),
            (Some(Interruption::Pricing(guess)), Phase::Retrying(retry)) => {
                retry.attempt = retry.ending.finished.retry(retry.game.turns().len(), guess);
                retry.draft.start_again();
            }
            (_, Phase::Over(ending)) => {
                match &ending.finished.puzzle {
                    Some(puzzle) => ending.steps = puzzle.working(),
                    None => _ = ending.finished.review(),
                }
                ending.is_reviewed = true;
                self.averages.add(&ending.finished);
            }
            _ => {}
        }
    }

    fn click_on_the_board(&mut self, button: MouseButton, target: Target) -> Option<Interruption> {
        use MouseButton::{Left, Right};
        if let (Left, Target::PlayedRow(row) | Target::PlayedPeg { row, .. }) = (button, target) {
            match &mut self.phase {
                _ if self.session.puzzle().is_some() => {}
                Phase::Over(ending) => ending.page = Page::Guess(row),
                Phase::Retrying(_) => {}
                _ => return Some(Interruption::NoVerdictYet(row)),
            }
        }
        let draft = self.phase.draft_mut()?;
        match (button, target) {
            (Left, Target::Hole(place)) => draft.move_to(place),
            (Right, Target::Hole(place)) => {
                return draft.toggle_hold(place).err().map(Interruption::Misstep);
            }
            (Right, Target::PlayedPeg { place, colour, .. }) => draft.hold(place, colour),
            (Left, Target::Note(place, colour)) => draft.put(place, colour),
            (Right, Target::Note(place, colour)) => draft.strike_from(place, colour),
            (Right, Target::Palette(colour)) => draft.strike_off(colour),
            _ => {}
        }
        None
    }

    /// The setter cannot see a slip, so the whole entry is checked at Enter, and then forgotten.
    fn press_while_setting(&mut self, key: KeyCode) {
        let Phase::Setting(CoveredText(typed)) = &mut self.phase else {
            return;
        };
        match key {
            KeyCode::Esc => self.interrupt(Interruption::AskingToGiveUp),
            KeyCode::Enter => {
                let entry = Entry::new(Line::Text(typed));
                typed.clear();
                match secret::read(&entry, self.session.settings()) {
                    Ok(secret) => self.apply(Action::SetSecret(secret)),
                    Err(mistake) => self.interrupt(Interruption::BadSecret(mistake)),
                }
            }
            _ => edit_text(typed, key),
        }
    }

    fn press_with_a_row_in_hand(
        &mut self,
        key: KeyCode,
        question: Option<Interruption>,
    ) -> Result<(), Misstep> {
        use Interruption::{AskingWhichToStrikeFromHole, AskingWhichToStrikeOff};
        let Some(draft) = self.phase.draft_mut() else {
            return Ok(());
        };
        match (question, key) {
            (Some(AskingWhichToStrikeOff), KeyCode::Char(letter)) => {
                draft.strike_off(draft.colour_for(letter)?);
            }
            (Some(AskingWhichToStrikeFromHole), KeyCode::Char(letter)) => {
                draft.strike_from(draft.cursor(), draft.colour_for(letter)?);
            }
            (Some(AskingWhichToStrikeOff | AskingWhichToStrikeFromHole), _) => {}
            (_, KeyCode::Enter) => {
                let guess = draft.guess()?;
                self.play(guess);
            }
            (_, KeyCode::Char('-')) => self.interrupt(AskingWhichToStrikeOff),
            (_, KeyCode::Char('/')) if self.session.puzzle().is_some() => {
                self.interrupt(AskingWhichToStrikeFromHole)
            }
            (_, KeyCode::Char('?')) => {
                let struck = draft.struck();
                self.ask_the_coach(Action::Clue { struck });
            }
            (_, KeyCode::Char('=')) => self.ask_the_coach(Action::Left),
            (_, KeyCode::Char('+')) => self.ask_the_coach(Action::Hint),
            (_, KeyCode::Esc) => self.escape(),
            (_, KeyCode::Char('q' | 'Q')) if draft.colour_for('q').is_err() => self.escape(),
            _ => draft.edit(key)?,
        }
        Ok(())
    }

    fn play(&mut self, guess: Code) {
        match self.phase {
            Phase::Retrying(_) => self.interrupt(Interruption::Pricing(guess)),
            _ => self.apply(Action::Guess(guess)),
        }
    }

    fn ask_the_coach(&mut self, question: Action) {
        self.interrupt(match self.phase {
            Phase::Retrying(_) => Interruption::NoCoaching,
            _ => Interruption::Thinking(question),
        });
    }

    fn escape(&mut self) {
        match &self.phase {
            Phase::Retrying(retry) => self.phase = Phase::Over(retry.ending.clone()),
            _ => self.interrupt(Interruption::AskingToGiveUp),
        }
    }

    /// No key that makes a guess wipes the result: not a peg's letter, nor a second Enter.
    fn press_after_the_game(&mut self, key: KeyCode) -> Flow {
        let Phase::Over(ending) = &mut self.phase else {
            return Flow::Continue;
        };
        let alphabet = ending.finished.game.rules.alphabet();
        match key {
            KeyCode::Char(letter) if alphabet.by_letter(letter).is_some() => {
                self.interrupt(Interruption::GameIsOver);
            }
            KeyCode::Char(' ') if self.session.has_next_game() => self.apply(Action::NextGame),
            KeyCode::Esc | KeyCode::Char('n' | 'N' | 'q' | 'Q') => {
                if !self.session.is_mid_round() {
                    return Flow::Leave;
                }
                self.interrupt(Interruption::AskingToGiveUp);
            }
            KeyCode::Enter => {
                if let Some(retry) = ending.retry() {
                    self.phase = Phase::Retrying(Box::new(retry));
                }
            }
            KeyCode::Up | KeyCode::Down => ending.turn_page(key),
            _ => {}
        }
        Flow::Continue
    }

    /// The board's only way to change the session.
    fn apply(&mut self, action: Action) {
        match self.session.apply(action) {
            Outcome::Repeated(duplicate) => self.interrupt(Interruption::Repeated(duplicate)),
            Outcome::NoCoaching => self.interrupt(Interruption::NoCoaching),
            Outcome::Finished(finished) => {
                let finished = Rc::new(finished);
                self.last_game = Some(Rc::clone(&finished));
                self.phase = Phase::Over(Ending {
                    finished,
                    is_reviewed: false,
                    page: Page::Result,
                    steps: Vec::new(),
                });
            }
            Outcome::OutOfTurn => {}
            news => {
                match (&news, &mut self.phase) {
                    (Outcome::Ready, phase) => *phase = Phase::first_of(&self.session),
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

    fn interrupt(&mut self, interruption: Interruption) {
        self.interruption = Some(interruption);
    }
}

/// What is in view.
impl Board {
    pub fn game_in_view(&self) -> Game {
        // A puzzle looks like a game at its last try.
        if let Some(in_play) = self.session.puzzle() {
            let puzzle = in_play.puzzle();
            let mut game = Game::new(puzzle.rules(), Some(puzzle.rows().len() + 1));
            for &row in puzzle.rows() {
                game.record(row);
            }
            if matches!(self.phase, Phase::Over(_)) {
                let (guess, reply) = (puzzle.secret(), Reply::win(puzzle.rules().length()));
                game.record(Turn { guess, reply });
            }
            return game;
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

    /// The row that is being filled, or reviewed.
    pub fn current_row(&self) -> Option<usize> {
        match &self.phase {
            Phase::Setting(_) => None,
            Phase::Guessing(_) | Phase::Retrying(_) => Some(self.game_in_view().turns().len()),
            Phase::Over(ending) => match ending.page {
                Page::Guess(row) => Some(row),
                Page::Result | Page::Summary | Page::Step(_) => None,
            },
        }
    }

    /// The rows of which the message speaks.
    pub fn cited_rows(&self) -> Vec<usize> {
        match (&self.phase, &self.news) {
            (Phase::Over(ending), _) => ending.step().map(Step::rows).unwrap_or_default(),
            (Phase::Guessing(_), Outcome::Step(Some(step))) => step.rows(),
            (Phase::Guessing(_), Outcome::Clue(Ok(clue))) => {
                clue.proof.iter().map(|number| number - 1).collect()
            }
            (Phase::Guessing(_), &Outcome::WrongAnswer { answer, .. }) => {
                let game = self.game_in_view();
                let contradicted = turns_against(game.turns(), answer);
                contradicted.map(|(number, _)| number - 1).take(1).collect()
            }
            _ => Vec::new(),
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

    fn draft_mut(&mut self) -> Option<&mut Draft> {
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

impl CoveredText {
    pub fn pegs_typed(&self) -> usize {
        let is_peg = |character: &char| !matches!(character, ' ' | ',');
        self.0.chars().filter(is_peg).count()
    }
}

impl Ending {
    pub fn step(&self) -> Option<&Step> {
        match self.page {
            Page::Step(index) => self.steps.get(index),
            _ => None,
        }
    }

    /// Gives `None` on a page that is about no guess.
    fn retry(&self) -> Option<Retry> {
        let Page::Guess(index) = self.page else {
            return None;
        };
        let game = self.finished.before(index)?;
        Some(Retry {
            draft: Draft::new(game.rules),
            game,
            attempt: None,
            ending: self.clone(),
        })
    }

    /// Up climbs the board from the first guess, and Down reads on through a puzzle's steps. The
    /// pages go round.
    fn turn_page(&mut self, key: KeyCode) {
        let mut pages = vec![Page::Result];
        if self.finished.puzzle.is_some() {
            pages.extend((0..self.steps.len()).rev().map(Page::Step));
        } else {
            pages.extend((0..self.finished.game.turns().len()).map(Page::Guess));
            pages.push(Page::Summary);
        }
        if key == KeyCode::Down {
            pages.reverse();
        }
        let present = pages.iter().position(|&page| page == self.page);
        self.page = pages[present.map_or(0, |index| (index + 1) % pages.len())];
    }
}
