//! Puzzles on the board: the notes stand in place of the cover, and the answer is the last row.

mod words;

use std::mem;

use term_util::{Day, Glyphs, Key};

use super::draft::Draft;
use super::input::{Request, is_peg, leaves, read_with_a_row_in_hand};
use super::marks::Mark;
use super::state::{Interruption, Play, Response};
use super::view::{Cover, Scene, View};
use crate::puzzle::{Notes, Puzzle, Step};
use crate::rules::{Reply, Turn, turns_against};
use crate::session::coaching::Question;
use crate::session::puzzle::{Action, FinishedPuzzle, Outcome, PuzzleInPlay, Session, WrongAnswer};
use crate::solver::Fact;
pub use words::{farewell, share_last_puzzle};

pub struct Puzzles {
    session: Session,
    day: Option<Day>,
    phase: Phase,
    last_puzzle: Option<FinishedPuzzle>,
}

enum Phase {
    Dealing,
    Solving(Box<Solving>),
    Over(Box<LookBack>),
}

struct Solving {
    play: PuzzleInPlay,
    draft: Draft,
    news: News,
    /// A clue has been asked for, with these marks made.
    clue_wanted: Option<Vec<Fact>>,
}

/// The latest word on the puzzle. It stays while the answer is being made.
enum News {
    Start,
    Wrong(WrongAnswer),
    Clue(Option<Box<Step>>),
}

struct LookBack {
    finished: FinishedPuzzle,
    /// The notes as the clues left them.
    notes: Notes,
    /// The reasoning, which is worked out after the result has been shown.
    steps: Option<Vec<Step>>,
    /// The result is page 0, and each step has the page of its number.
    page: usize,
}

impl Puzzles {
    pub fn new(session: Session, day: Option<Day>) -> Self {
        Self {
            session,
            day,
            phase: Phase::Dealing,
            last_puzzle: None,
        }
    }

    fn apply(&mut self, action: Action) {
        let Phase::Solving(solving) = &mut self.phase else {
            return;
        };
        match solving.play.apply(action) {
            Outcome::Wrong(wrong) => {
                solving.draft.start_again();
                solving.news = News::Wrong(wrong);
            }
            Outcome::Over => self.finish(),
        }
    }

    fn finish(&mut self) {
        if let Phase::Solving(solving) = mem::replace(&mut self.phase, Phase::Dealing) {
            let notes = solving.play.notes();
            let finished = self.session.finish(solving.play);
            self.last_puzzle = Some(finished.clone());
            self.phase = Phase::Over(Box::new(LookBack {
                finished,
                notes,
                steps: None,
                page: 0,
            }));
        }
    }
}

impl Play for Puzzles {
    const MARKS_PRESENCE: bool = true;

    fn scene(&self, _columns: usize, glyphs: Glyphs) -> Scene<'_> {
        let settings = self.session.settings();
        let view = |puzzle: &Puzzle, notes, message, bindings| View {
            rules: puzzle.rules(),
            score: words::heading(puzzle, self.day),
            cover: Cover::Notes(notes),
            row_count: puzzle.rows().len() + 1,
            played: puzzle.rows().to_vec(),
            draft: None,
            is_over: self.is_over(),
            chosen_row: None,
            cited: Vec::new(),
            verdicts: &[],
            message,
            bindings,
        };
        Scene::Board(Box::new(match &self.phase {
            Phase::Dealing => return Scene::Notice("Making a puzzle..."),
            Phase::Solving(solving) => {
                let (puzzle, notes) = (solving.play.puzzle(), solving.play.notes());
                let bindings = words::bindings_while_solving(settings, glyphs);
                View {
                    draft: Some(&solving.draft),
                    cited: solving.cited(),
                    ..view(puzzle, notes, words::news(solving), bindings)
                }
            }
            Phase::Over(look_back) => {
                let puzzle = &look_back.finished.puzzle;
                let answer = Turn {
                    guess: puzzle.secret(),
                    reply: Reply::win(puzzle.rules().length()),
                };
                let bindings = words::bindings_afterwards(look_back, self.day, glyphs);
                View {
                    played: [puzzle.rows(), &[answer]].concat(),
                    cited: look_back.step().map(Step::rows).unwrap_or_default(),
                    ..view(
                        puzzle,
                        look_back.notes(),
                        words::page(look_back, self.day),
                        bindings,
                    )
                }
            }
        }))
    }

    fn draft_mut(&mut self) -> Option<&mut Draft> {
        match &mut self.phase {
            Phase::Solving(solving) => Some(&mut solving.draft),
            Phase::Dealing | Phase::Over(_) => None,
        }
    }

    fn press(&mut self, key: Key) -> Response {
        let settings = self.session.settings();
        match &mut self.phase {
            Phase::Dealing => {}
            Phase::Solving(solving) if key == Key::Char('/') => {
                let draft = &mut solving.draft;
                // Past the end of a full row, the place in question is the last.
                draft.move_to(draft.cursor());
                let mark = Mark::StruckFrom {
                    place: draft.cursor(),
                };
                return Response::Interrupt(Interruption::AskingWhatToMark(mark));
            }
            Phase::Solving(_) if key == Key::Char('+') => {
                return Response::Interrupt(Interruption::AskingWhatToMark(Mark::Present));
            }
            Phase::Solving(solving) => match read_with_a_row_in_hand(&mut solving.draft, key) {
                Request::Handled(response) => return response,
                Request::Submit(answer) => self.apply(Action::Answer(answer)),
                Request::Ask(Question::Clue { marked }) => solving.clue_wanted = Some(marked),
                Request::Ask(Question::Hint | Question::Left) => {
                    return Response::remark(words::ONLY_CLUES);
                }
                Request::Escape => return Response::Interrupt(Interruption::AskingToConcede),
            },
            Phase::Over(look_back) => match key {
                _ if is_peg(key, settings.rules) => {
                    return Response::remark(words::puzzle_is_over(self.day));
                }
                _ if leaves(key) => return Response::Leave,
                Key::Char(' ') if self.day.is_none() => self.phase = Phase::Dealing,
                Key::Up => look_back.turn_page(-1),
                Key::Down => look_back.turn_page(1),
                _ => {}
            },
        }
        Response::Nothing
    }

    /// The rows of a puzzle were given, and have no verdicts.
    fn choose_row(&mut self, _row: usize) -> Response {
        Response::Nothing
    }

    fn concede(&mut self) {
        self.apply(Action::GiveUp);
    }

    fn has_work(&self) -> bool {
        match &self.phase {
            Phase::Dealing => true,
            Phase::Solving(solving) => solving.clue_wanted.is_some(),
            Phase::Over(look_back) => look_back.steps.is_none(),
        }
    }

    fn do_work(&mut self) -> anyhow::Result<Response> {
        match &mut self.phase {
            Phase::Dealing => {
                self.phase = Phase::Solving(Box::new(Solving {
                    play: self.session.deal()?,
                    draft: Draft::new(self.session.settings().rules),
                    news: News::Start,
                    clue_wanted: None,
                }));
            }
            Phase::Solving(solving) => {
                if let Some(marked) = solving.clue_wanted.take() {
                    solving.news = News::Clue(solving.play.clue(&marked).map(Box::new));
                }
            }
            Phase::Over(look_back) => look_back.steps = Some(look_back.finished.puzzle.working()),
        }
        Ok(Response::Nothing)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }
}

impl Solving {
    fn cited(&self) -> Vec<usize> {
        match &self.news {
            News::Start | News::Clue(None) => Vec::new(),
            News::Clue(Some(step)) => step.rows(),
            News::Wrong(wrong) => {
                let contradicted = turns_against(self.play.puzzle().rows(), wrong.answer);
                contradicted.map(|(number, _)| number).take(1).collect()
            }
        }
    }
}

impl LookBack {
    fn steps(&self) -> &[Step] {
        self.steps.as_deref().unwrap_or_default()
    }

    fn step(&self) -> Option<&Step> {
        self.steps().get(self.page.checked_sub(1)?)
    }

    /// The notes as they stand at this page. The result has those of the last step.
    fn notes(&self) -> Notes {
        let step = self.step().or(self.steps().last());
        step.map_or(self.notes, |step| step.notes)
    }

    /// The pages go round.
    fn turn_page(&mut self, pages_on: isize) {
        let pages = self.steps().len() as isize + 1;
        self.page = (self.page as isize + pages_on).rem_euclid(pages) as usize;
    }
}
