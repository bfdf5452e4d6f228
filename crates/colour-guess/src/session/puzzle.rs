//! A run of puzzles: the answers and the clues of each, and the tally.

use std::vec;

use crate::puzzle::{Grade, NoPuzzle, Notes, Puzzle, Step};
use crate::rules::{Code, Rules};
use crate::solver::Fact;

const ANSWERS_ALLOWED: usize = 3;

#[derive(Clone, Copy)]
pub struct Settings {
    pub rules: Rules,
    pub grade: Grade,
    /// The first puzzle has this seed, and each later puzzle has the next one.
    pub seed: u64,
}

pub struct Session {
    settings: Settings,
    played: usize,
    solved: usize,
}

pub struct PuzzleInPlay {
    puzzle: Puzzle,
    wrong_answers: Vec<Code>,
    ending: Option<Ending>,
    /// The steps that no clue has reached yet. They are not worked out until one is asked for.
    steps_left: Option<vec::IntoIter<Step>>,
    notes: Notes,
    clues_given: usize,
}

pub enum Action {
    Answer(Code),
    GiveUp,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Wrong(WrongAnswer),
    /// No further action changes the puzzle.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongAnswer {
    pub answer: Code,
    /// An answer that was given before costs nothing.
    pub is_repeat: bool,
    pub answers_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    OutOfAnswers { last: Code },
    GivenUp,
}

#[derive(Clone)]
pub struct FinishedPuzzle {
    pub puzzle: Puzzle,
    pub ending: Ending,
    pub wrong_answers: usize,
    pub clues_given: usize,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            played: 0,
            solved: 0,
        }
    }

    /// This can take a second or so.
    pub fn deal(&self) -> Result<PuzzleInPlay, NoPuzzle> {
        let Settings { rules, grade, .. } = self.settings;
        let seed = self.settings.seed.wrapping_add(self.played as u64);
        Ok(PuzzleInPlay {
            puzzle: Puzzle::new(rules, grade, seed)?,
            wrong_answers: Vec::new(),
            ending: None,
            steps_left: None,
            notes: Notes::blank(rules),
            clues_given: 0,
        })
    }

    /// Adds the puzzle to the tally.
    pub fn finish(&mut self, play: PuzzleInPlay) -> FinishedPuzzle {
        let ending = play.ending.unwrap_or(Ending::GivenUp);
        self.played += 1;
        self.solved += usize::from(ending == Ending::Solved);
        FinishedPuzzle {
            puzzle: play.puzzle,
            ending,
            wrong_answers: play.wrong_answers.len(),
            clues_given: play.clues_given,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn solved(&self) -> usize {
        self.solved
    }
}

impl PuzzleInPlay {
    pub fn apply(&mut self, action: Action) -> Outcome {
        if self.ending.is_some() {
            return Outcome::Over;
        }
        let ending = match action {
            Action::GiveUp => Ending::GivenUp,
            Action::Answer(answer) if answer == self.puzzle.secret() => Ending::Solved,
            Action::Answer(answer) => match self.count_as_wrong(answer) {
                WrongAnswer {
                    answers_left: 0, ..
                } => Ending::OutOfAnswers { last: answer },
                wrong => return Outcome::Wrong(wrong),
            },
        };
        self.ending = Some(ending);
        Outcome::Over
    }

    fn count_as_wrong(&mut self, answer: Code) -> WrongAnswer {
        let is_repeat = self.wrong_answers.contains(&answer);
        if !is_repeat {
            self.wrong_answers.push(answer);
        }
        WrongAnswer {
            answer,
            is_repeat,
            answers_left: ANSWERS_ALLOWED - self.wrong_answers.len(),
        }
    }

    /// Passes over any step that the player has already taken, by marking what it shows. Gives
    /// `None` once there is nothing left to tell.
    pub fn clue(&mut self, marked: &[Fact]) -> Option<Step> {
        let mut right_marks = marked.to_vec();
        right_marks.retain(|mark| mark.is_true_of(self.puzzle.secret()));
        let steps = self
            .steps_left
            .get_or_insert_with(|| self.puzzle.working().into_iter());
        for step in steps {
            let known = self.notes.with_marks(&right_marks);
            self.notes = step.notes;
            if !step.facts.iter().all(|&fact| known.show(fact)) {
                self.clues_given += 1;
                return Some(step);
            }
        }
        None
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What the clues have established.
    pub fn notes(&self) -> Notes {
        self.notes
    }

    pub fn clues_given(&self) -> usize {
        self.clues_given
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn session() -> Session {
        Session::new(Settings {
            rules: crate::testing::rules(4, 8, true),
            grade: Grade::Easy,
            seed: 7,
        })
    }

    #[test]
    fn a_puzzle_takes_three_different_answers_and_the_next_has_the_next_seed() {
        let mut session = session();
        let mut play = session.deal().unwrap();
        let secret = play.puzzle().secret();
        let mut wrong = play.puzzle().rules().codes().filter(|&code| code != secret);
        let [first, second, last] = [(); 3].map(|()| wrong.next().unwrap());
        for (answer, is_repeat, answers_left) in
            [(first, false, 2), (first, true, 2), (second, false, 1)]
        {
            let wrong = WrongAnswer {
                answer,
                is_repeat,
                answers_left,
            };
            assert_eq!(play.apply(Action::Answer(answer)), Outcome::Wrong(wrong));
        }
        assert_eq!(play.apply(Action::Answer(last)), Outcome::Over);
        assert_eq!(play.apply(Action::Answer(secret)), Outcome::Over);
        assert_eq!(session.finish(play).ending, Ending::OutOfAnswers { last });
        assert_eq!((session.solved(), session.played()), (0, 1));
        assert_eq!(session.deal().unwrap().puzzle().seed(), 8);
    }

    #[test]
    fn a_clue_passes_over_right_strikes_and_learns_nothing_from_wrong_ones() {
        let puzzle = session().deal().unwrap().puzzle;
        let steps = puzzle.working();
        let first_clue = |marked: &[Fact]| session().deal().unwrap().clue(marked).unwrap().facts;
        let mut strikes = Vec::new();
        for colour in puzzle.rules().alphabet().colours() {
            strikes.extend((0..4).map(|place| Fact::NotAt(colour, place)));
        }
        let (by_first_step, mut wrong): (Vec<Fact>, Vec<Fact>) =
            (strikes.iter()).partition(|&&strike| steps[0].notes.show(strike));
        wrong.retain(|strike| !strike.is_true_of(puzzle.secret()));

        assert_eq!(first_clue(&by_first_step), steps[1].facts);
        assert_eq!(first_clue(&wrong), steps[0].facts);
    }
}
