//! A game in which the computer guesses, and a person replies.
//!
//! People make slips, so a reply can be corrected at any time, even after it has ended the game.

use crate::puzzle::{Notes, Step, next_step};
use crate::rules::{Code, Ending, Game, Reply, Rules, Turn, turns_against};
use crate::solver::{
    Grouping, Opponent, Position, Slip, Solver, Strategy, can_all_be_true, possible_slips,
};

pub struct Session {
    solver: Solver,
    game: Game,
    stage: Stage,
    /// What the clues have established.
    notes: Notes,
    /// For each turn, whether its guess was the player's own.
    is_own: Vec<bool>,
}

#[derive(Debug)]
pub enum Stage {
    /// The guess is waiting for its reply.
    Guessed {
        number: usize,
        guess: Code,
        fitting: Fitting,
        /// What the guess is for, if the computer chose it.
        grouping: Option<Grouping>,
    },
    /// No combination fits the replies, and these are the ones that could be to blame.
    Contradiction(Vec<Slip>),
    Won {
        guesses: usize,
        secret: Code,
    },
    OutOfTries {
        fitting: Fitting,
    },
    SecretTold(Code),
}

/// The combinations that fit the replies so far.
#[derive(Clone, Copy, Debug)]
pub enum Fitting {
    Only(Code),
    /// Every row was the player's own, so this may be a puzzle, and its answer has to be asked for.
    OnlyButUntold,
    Several(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// This answers the guess that is waiting.
    Reply(Reply),
    /// This guess was made in place of the one that is waiting.
    Played(Code),
    /// This guess was made in its place, and has been answered.
    Answered(Turn),
    /// The reply to guess `number`, counted from 1, should have been this one.
    Fix {
        number: usize,
        reply: Reply,
    },
    Undo,
    Secret(Code),
    Clue,
}

#[derive(Debug)]
pub enum Outcome {
    Recorded(Turn),
    Replaced {
        number: usize,
        guess: Code,
    },
    Fixed {
        number: usize,
        turn: Turn,
    },
    TookBack(Reply),
    /// `wrong` has the turns, with their numbers, whose replies this secret does not give.
    Checked {
        secret: Code,
        wrong: Vec<(usize, Turn)>,
    },
    /// `answer` is known once the clues have spelt it out.
    Clue {
        step: Option<Box<Step>>,
        answer: Option<Code>,
    },
    /// The action has changed nothing.
    Refused(Refusal),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No combination at all gives this reply to this guess.
    Impossible(Turn),
    /// No guess is waiting for a reply, or no clue can be drawn from a contradiction.
    WrongStage,
    NoGuessShown,
    NoSuchReply(usize),
    NothingToUndo,
}

impl Session {
    pub fn new(rules: Rules, tries: Option<usize>) -> Self {
        let solver = Solver::new(rules, Strategy::Best);
        let game = Game::new(rules, tries);
        let stage = stage_of(&game, &solver, &[]);
        Self {
            solver,
            game,
            stage,
            notes: Notes::blank(rules),
            is_own: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        let win = Reply::win(self.game.rules.length());
        match (action, &self.stage) {
            // Any other reply would be a contradiction, and to explain that would tell the answer.
            (Action::Reply(reply), stage) if stage.withholds_its_guess() && reply != win => {
                Outcome::Refused(Refusal::NoGuessShown)
            }
            (
                Action::Reply(reply),
                &Stage::Guessed {
                    guess, grouping, ..
                },
            ) => self.record(Turn { guess, reply }, grouping.is_none()),
            (Action::Answered(turn), Stage::Guessed { .. }) => self.record(turn, true),
            (Action::Played(guess), &Stage::Guessed { number, .. }) => {
                self.stage.replace_guess(guess);
                Outcome::Replaced { number, guess }
            }
            (Action::Reply(_) | Action::Answered(_) | Action::Played(_), _) => {
                Outcome::Refused(Refusal::WrongStage)
            }
            (Action::Fix { number, reply }, _) => self.fix(number, reply),
            (Action::Clue, _) => self.clue(),
            (Action::Undo, _) => self.undo(),
            (Action::Secret(secret), _) => {
                self.stage = Stage::SecretTold(secret);
                let wrong = turns_against(self.game.turns(), secret).collect();
                Outcome::Checked { secret, wrong }
            }
        }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn opponent(&self) -> Opponent {
        match self.stage {
            Stage::Won { secret, .. } | Stage::SecretTold(secret) => Opponent::Secret(secret),
            Stage::Guessed { .. } | Stage::Contradiction(_) | Stage::OutOfTries { .. } => {
                Opponent::Unknown
            }
        }
    }

    fn record(&mut self, turn: Turn, is_own: bool) -> Outcome {
        if !can_all_be_true(self.game.rules, &[turn]) {
            return Outcome::Refused(Refusal::Impossible(turn));
        }
        self.is_own.push(is_own);
        self.go_on_from([self.game.turns(), &[turn]].concat());
        Outcome::Recorded(turn)
    }

    fn go_on_from(&mut self, turns: Vec<Turn>) {
        self.game = Game::reported(self.game.rules, Some(self.game.tries()), turns);
        self.stage = stage_of(&self.game, &self.solver, &self.is_own);
    }

    fn fix(&mut self, number: usize, reply: Reply) -> Outcome {
        let mut turns = self.game.turns().to_vec();
        let Some(fixed) = number.checked_sub(1).and_then(|index| turns.get_mut(index)) else {
            return Outcome::Refused(Refusal::NoSuchReply(number));
        };
        fixed.reply = reply;
        let turn = *fixed;
        if !can_all_be_true(self.game.rules, &[turn]) {
            return Outcome::Refused(Refusal::Impossible(turn));
        }
        self.go_on_from(turns);
        self.notes = Notes::blank(self.game.rules);
        Outcome::Fixed { number, turn }
    }

    /// The same guess is asked again, since it is still on the player's board.
    fn undo(&mut self) -> Outcome {
        let Some((&Turn { guess, reply }, earlier)) = self.game.turns().split_last() else {
            return Outcome::Refused(Refusal::NothingToUndo);
        };
        self.is_own.pop();
        self.go_on_from(earlier.to_vec());
        self.notes = Notes::blank(self.game.rules);
        self.stage.replace_guess(guess);
        Outcome::TookBack(reply)
    }

    fn clue(&mut self) -> Outcome {
        if !can_all_be_true(self.game.rules, self.game.turns()) {
            return Outcome::Refused(Refusal::WrongStage);
        }
        let step = next_step(self.notes, self.game.turns()).map(Box::new);
        if let Some(step) = &step {
            self.notes = step.notes;
        }
        let answer = self.notes.answer();
        Outcome::Clue { step, answer }
    }
}

impl Stage {
    fn replace_guess(&mut self, other: Code) {
        if let Self::Guessed {
            guess, grouping, ..
        } = self
            && *guess != other
        {
            *guess = other;
            *grouping = None;
        }
    }

    /// The computer's guess would be the answer.
    pub fn withholds_its_guess(&self) -> bool {
        matches!(
            self,
            Self::Guessed {
                fitting: Fitting::OnlyButUntold,
                grouping: Some(_),
                ..
            }
        )
    }

    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Guessed { .. } | Self::Contradiction(_))
    }
}

fn stage_of(game: &Game, solver: &Solver, is_own: &[bool]) -> Stage {
    let turns = game.turns();
    let position = Position::after(game.rules, turns);
    let contradiction = || Stage::Contradiction(possible_slips(game.rules, turns));
    let fitting = match (position.fitting().next(), position.count()) {
        (None, _) => return contradiction(),
        (Some(_), 1) if !is_own.contains(&false) => Fitting::OnlyButUntold,
        (Some(answer), 1) => Fitting::Only(answer),
        (Some(_), count) => Fitting::Several(count),
    };
    // After a fix, the guess that won need not be the last.
    let win = Reply::win(game.rules.length());
    if let Some(index) = turns.iter().position(|turn| turn.reply == win) {
        return Stage::Won {
            guesses: index + 1,
            secret: turns[index].guess,
        };
    }
    if game.ending() == Some(Ending::OutOfTries) {
        return Stage::OutOfTries { fitting };
    }
    match solver.advise(&position, game.tries() - turns.len()) {
        Some(advice) => Stage::Guessed {
            number: turns.len() + 1,
            guess: advice.guess,
            fitting,
            grouping: Some(position.grouping(advice.guess)),
        },
        None => contradiction(),
    }
}
