//! Checks that a list of games, from any solver, is a strategy that a player could follow.
//!
//! It takes nothing on trust. Every reply is worked out again by the plain scoring rule, and no
//! part of our own solver is used.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};

use term_util::{Console, Line, Stop, printable};

use crate::report::{Notation, Report};
use crate::rules::{Code, Colour, Reply, Rules, Violation};

pub struct Verification {
    pub rules: Rules,
    /// No game may take more guesses than this.
    pub tries: Option<usize>,
    pub notation: Notation,
}

#[derive(Debug, thiserror::Error)]
enum Rejection {
    #[error("line {0}: {1}")]
    Line(usize, Fault),
    #[error("no line ends with the secret {first}: {found} of {expected} secrets are there")]
    Missing {
        first: Code,
        found: usize,
        expected: usize,
    },
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("it is too long to be a game")]
    TooLong,
    #[error("guess {0} holds '{1}', which is not a colour")]
    NotAColour(usize, String),
    #[error("guess {0}: {1}\nGive --verify the flags of the rules that the games were played by.")]
    BreaksRule(usize, Violation),
    #[error("it takes {guesses} guesses, and --tries allows {tries}")]
    OutOfTries { guesses: usize, tries: usize },
    #[error("guess {0} is the secret, but the game goes on")]
    GoesOn(usize),
    #[error("the secret {0} was already on line {1}")]
    SecretTwice(Code, usize),
    #[error("it opens with {}, but line {} opens with {}", .0, .1.line, .1.guess)]
    OtherOpening(Code, Step),
    #[error("guess {} is {}, but after the same replies line {} has {}", .0, .1, .2.line, .2.guess)]
    OtherGuess(usize, Code, Step),
}

/// A step is a guess, and the first line that made it in its position.
#[derive(Clone, Copy, Debug)]
struct Step {
    guess: Code,
    line: usize,
}

/// This is as much of the strategy as the lines so far have shown.
#[derive(Default)]
struct Strategy {
    /// Each run of replies leads to one guess.
    steps: HashMap<Vec<Reply>, Step>,
    /// Each secret is kept with the number of its line.
    secrets: HashMap<Code, usize>,
    lengths: Vec<usize>,
}

pub fn run(verification: &Verification) -> anyhow::Result<()> {
    let mut console = Console::open()?;
    if io::stdin().is_terminal() {
        // The report may be going to a file, and it can do without this reminder.
        let _ = writeln!(
            io::stderr(),
            "Type a game on each line, the secret last, and then end the input."
        );
    }
    let mut strategy = Strategy::default();
    for number in 1.. {
        let line = match console.read_line("") {
            Err(Stop::EndOfInput) => break,
            line => line?,
        };
        read_game(line, verification)
            .and_then(|guesses| strategy.add(&guesses, number))
            .map_err(|fault| Rejection::Line(number, fault))?;
    }
    strategy.check_is_complete(verification.rules)?;
    let report = Report::new(&strategy.lengths);
    Ok(report
        .write(&mut console, verification.notation)
        .map_err(Stop::Output)?)
}

/// A blank line is a game of no guesses.
fn read_game(line: Line<'_>, verification: &Verification) -> Result<Vec<Code>, Fault> {
    let Line::Text(text) = line else {
        return Err(Fault::TooLong);
    };
    let rules = verification.rules;
    let words = text
        .split(|character: char| character.is_whitespace() || character == ',')
        .filter(|word| !word.is_empty());
    let mut guesses = Vec::new();
    for (number, word) in (1..).zip(words) {
        let read = |letter: char| {
            let fault = || Fault::NotAColour(number, printable(&letter.to_string()).into_owned());
            rules.alphabet().by_letter(letter).ok_or_else(fault)
        };
        let pegs: Vec<Colour> = word.chars().map(read).collect::<Result<_, _>>()?;
        let guess = rules.code(&pegs);
        guesses.push(guess.map_err(|violation| Fault::BreaksRule(number, violation))?);
    }
    match verification.tries {
        Some(tries) if guesses.len() > tries => Err(Fault::OutOfTries {
            guesses: guesses.len(),
            tries,
        }),
        _ => Ok(guesses),
    }
}

impl Strategy {
    fn add(&mut self, guesses: &[Code], line: usize) -> Result<(), Fault> {
        let Some((&secret, misses)) = guesses.split_last() else {
            return Ok(());
        };
        if let Some(index) = misses.iter().position(|&guess| guess == secret) {
            return Err(Fault::GoesOn(index + 1));
        }
        if let Some(earlier) = self.secrets.insert(secret, line) {
            return Err(Fault::SecretTwice(secret, earlier));
        }
        let mut replies = Vec::new();
        for (number, &guess) in (1..).zip(guesses) {
            let step = *self
                .steps
                .entry(replies.clone())
                .or_insert(Step { guess, line });
            if step.guess != guess {
                return Err(match number {
                    1 => Fault::OtherOpening(guess, step),
                    _ => Fault::OtherGuess(number, guess, step),
                });
            }
            replies.push(secret.reply_to(guess));
        }
        self.lengths.push(guesses.len());
        Ok(())
    }

    fn check_is_complete(&self, rules: Rules) -> Result<(), Rejection> {
        match rules.codes().find(|code| !self.secrets.contains_key(code)) {
            Some(first) => Err(Rejection::Missing {
                first,
                found: self.secrets.len(),
                expected: rules.code_count(),
            }),
            None => Ok(()),
        }
    }
}
