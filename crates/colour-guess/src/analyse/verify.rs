//! Checks that a list of games, from any solver, is a strategy that a player could follow.
//!
//! It takes nothing on trust. Every reply is worked out again by the plain scoring rule, and no
//! part of our own solver is used.

use std::collections::HashMap;
use std::io::{self, BufRead, IsTerminal, Write};
use std::iter;

use term_util::{Stop, printable};

use super::report::{Notation, Report};
use crate::rules::{Code, Colour, Reply, Rules, Violation, seeded_secrets};

/// In bytes. A game of a thousand guesses is far shorter.
const LONGEST_LINE: usize = 1 << 16;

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
    #[error("{cause}\nA line is the guesses of one game, with the secret last, like {example}")]
    Unreadable { cause: Unreadable, example: String },
    #[error("it takes {guesses} guesses, and --tries allows {tries}")]
    OutOfTries { guesses: usize, tries: usize },
    #[error("guess {0} is the secret, but the game goes on")]
    GoesOn(usize),
    #[error("the secret {0} was already on line {1}")]
    SecretTwice(Code, usize),
    #[error("it opens with {}, but line {} opens with {}", .0, .1.line, .1.guess)]
    OtherOpening(Code, Precedent),
    #[error("guess {} is {}, but after the same replies line {} has {}", .0, .1, .2.line, .2.guess)]
    OtherGuess(usize, Code, Precedent),
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error("it is too long to be a game")]
    TooLong,
    #[error("guess {0} holds '{1}', which is no peg")]
    NotAPeg(usize, String),
    #[error(
        "guess {0} holds '{1}', which is no peg of this game\n\
         Name the games' own symbols with --symbols, as in --symbols 1-6, 0-9 or A-F."
    )]
    OtherSymbol(usize, char),
    #[error("guess {0}: {1}\nGive --verify the flags of the rules that the games were played by.")]
    BreaksRule(usize, Violation),
}

/// A guess, and the first line that made it in its position.
#[derive(Clone, Copy, Debug)]
struct Precedent {
    guess: Code,
    line: usize,
}

/// As much of the strategy as the lines so far have shown.
#[derive(Default)]
struct Strategy {
    /// Each run of replies leads to one guess.
    precedents: HashMap<Vec<Reply>, Precedent>,
    /// Each secret is kept with the number of its line.
    secrets: HashMap<Code, usize>,
    lengths: Vec<usize>,
}

pub fn verify(verification: &Verification) -> anyhow::Result<()> {
    if io::stdin().is_terminal() {
        // The report may be going to a file, and it can do without this reminder.
        let _ = writeln!(
            io::stderr(),
            "Type a game on each line, the secret last, and then end the input."
        );
    }
    let mut strategy = Strategy::default();
    for (number, line) in (1..).zip(lines(io::stdin().lock())) {
        read_game(&line.map_err(Stop::Input)?, verification)
            .and_then(|guesses| strategy.add(&guesses, number))
            .map_err(|fault| Rejection::Line(number, fault))?;
    }
    strategy.check_is_complete(verification.rules)?;
    let report = Report::new(&strategy.lengths);
    Ok(report
        .write(&mut io::stdout(), verification.notation)
        .map_err(Stop::Output)?)
}

/// A line ends at LF, CR LF or CR, or as soon as it is too long.
fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut bytes = input.bytes().peekable();
    iter::from_fn(move || {
        bytes.peek()?;
        let mut line = Vec::new();
        while line.len() <= LONGEST_LINE {
            match bytes.next() {
                Some(Ok(b'\r')) => {
                    bytes.next_if(|next| matches!(next, Ok(b'\n')));
                    break;
                }
                Some(Ok(b'\n')) | None => break,
                Some(Ok(byte)) => line.push(byte),
                Some(Err(error)) => return Some(Err(error)),
            }
        }
        Some(Ok(line))
    })
}

/// A blank line is a game of no guesses.
fn read_game(line: &[u8], verification: &Verification) -> Result<Vec<Code>, Fault> {
    let guesses = read_guesses(line, verification.rules).map_err(|cause| Fault::Unreadable {
        cause,
        example: example_line(verification.rules),
    })?;
    match verification.tries {
        Some(tries) if guesses.len() > tries => Err(Fault::OutOfTries {
            guesses: guesses.len(),
            tries,
        }),
        _ => Ok(guesses),
    }
}

fn read_guesses(line: &[u8], rules: Rules) -> Result<Vec<Code>, Unreadable> {
    if line.len() > LONGEST_LINE {
        return Err(Unreadable::TooLong);
    }
    let text = String::from_utf8_lossy(line);
    // A byte-order mark comes with the first line of a file that Windows saved.
    let words = text
        .split(|character: char| character.is_whitespace() || matches!(character, ',' | '\u{feff}'))
        .filter(|word| !word.is_empty());
    let mut guesses = Vec::new();
    for (number, word) in (1..).zip(words) {
        let read = |letter: char| match rules.alphabet().by_letter(letter) {
            Some(colour) => Ok(colour),
            None if letter.is_ascii_alphanumeric() => Err(Unreadable::OtherSymbol(number, letter)),
            None => Err(Unreadable::NotAPeg(
                number,
                printable(&letter.to_string()).into_owned(),
            )),
        };
        let pegs: Vec<Colour> = word.chars().map(read).collect::<Result<_, _>>()?;
        let guess = rules.code(&pegs);
        guesses.push(guess.map_err(|violation| Unreadable::BreaksRule(number, violation))?);
    }
    Ok(guesses)
}

fn example_line(rules: Rules) -> String {
    let mut guesses: Vec<String> = Vec::new();
    for (_, code) in seeded_secrets(rules, 1) {
        if !guesses.contains(&code.to_string()) {
            guesses.push(code.to_string());
        }
        if guesses.len() == 3 {
            break;
        }
    }
    guesses.join(" ")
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
            let precedent = *self
                .precedents
                .entry(replies.clone())
                .or_insert(Precedent { guess, line });
            if precedent.guess != guess {
                return Err(match number {
                    1 => Fault::OtherOpening(guess, precedent),
                    _ => Fault::OtherGuess(number, guess, precedent),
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
