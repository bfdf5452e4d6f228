//! A game in which the computer guesses, and a person replies.
//!
//! People make slips, so a reply can be corrected at any time, even after it has ended the game.

use crate::rules::{Code, Game, Reply, Rules, Status, Turn, turns_against};
use crate::solver::{Opponent, Position, Slip, Solver, Strategy, can_all_be_true, possible_slips};

pub struct Session {
    solver: Solver,
    game: Game,
    stage: Stage,
}

/// The stage says where the game stands.
#[derive(Debug, PartialEq, Eq)]
pub enum Stage {
    /// The guess is waiting for its reply, and this many combinations fit the earlier ones.
    Guessed {
        number: usize,
        guess: Code,
        fitting: usize,
    },
    /// No combination fits the replies, and these are the ones that could be to blame.
    Contradiction(Vec<Slip>),
    Won {
        guesses: usize,
        secret: Code,
    },
    OutOfTries {
        fitting: usize,
    },
    SecretTold(Code),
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
}

#[derive(Debug, PartialEq, Eq)]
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
    /// The action has changed nothing.
    Refused(Refusal),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No combination at all gives this reply to this guess.
    Impossible(Turn),
    NoGuessIsWaiting,
    NoSuchReply(usize),
    NothingToUndo,
}

impl Session {
    pub fn new(rules: Rules, tries: Option<usize>) -> Self {
        let solver = Solver::new(rules, Strategy::Best);
        let game = Game::new(rules, tries);
        let stage = stage_of(&game, &solver);
        Self {
            solver,
            game,
            stage,
        }
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        match (action, &mut self.stage) {
            (Action::Reply(reply), &mut Stage::Guessed { guess, .. }) => {
                self.record(Turn { guess, reply })
            }
            (Action::Answered(turn), Stage::Guessed { .. }) => self.record(turn),
            (
                Action::Played(guess),
                Stage::Guessed {
                    number,
                    guess: waiting,
                    ..
                },
            ) => {
                *waiting = guess;
                Outcome::Replaced {
                    number: *number,
                    guess,
                }
            }
            (Action::Reply(_) | Action::Answered(_) | Action::Played(_), _) => {
                Outcome::Refused(Refusal::NoGuessIsWaiting)
            }
            (Action::Fix { number, reply }, _) => self.fix(number, reply),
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
            _ => Opponent::Unknown,
        }
    }

    fn record(&mut self, turn: Turn) -> Outcome {
        if !can_all_be_true(self.game.rules, &[turn]) {
            return Outcome::Refused(Refusal::Impossible(turn));
        }
        self.game.record(turn);
        self.stage = stage_of(&self.game, &self.solver);
        Outcome::Recorded(turn)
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
        self.game = Game::new(self.game.rules, Some(self.game.tries));
        for turn in turns {
            self.game.record(turn);
        }
        self.stage = stage_of(&self.game, &self.solver);
        Outcome::Fixed { number, turn }
    }

    /// The same guess is asked again, since it is still on the player's board.
    fn undo(&mut self) -> Outcome {
        let Some(Turn { guess, reply }) = self.game.undo() else {
            return Outcome::Refused(Refusal::NothingToUndo);
        };
        self.stage = stage_of(&self.game, &self.solver);
        if let Stage::Guessed { guess: waiting, .. } = &mut self.stage {
            *waiting = guess;
        }
        Outcome::TookBack(reply)
    }
}

impl Stage {
    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Guessed { .. } | Self::Contradiction(_))
    }
}

fn stage_of(game: &Game, solver: &Solver) -> Stage {
    let turns = game.turns();
    let position = Position::after(game.rules, turns);
    let fitting = position.count();
    let contradiction = || Stage::Contradiction(possible_slips(game.rules, turns));
    if fitting == 0 {
        return contradiction();
    }
    // After a fix, the guess that won need not be the last.
    let win = Reply::win(game.rules.length());
    if let Some(index) = turns.iter().position(|turn| turn.reply == win) {
        return Stage::Won {
            guesses: index + 1,
            secret: turns[index].guess,
        };
    }
    if game.status() == Status::OutOfTries {
        return Stage::OutOfTries { fitting };
    }
    match solver.advise(&position, game.tries - turns.len()) {
        Some(advice) => Stage::Guessed {
            number: turns.len() + 1,
            guess: advice.guess,
            fitting,
        },
        None => contradiction(),
    }
}
