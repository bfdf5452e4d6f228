//! Turns the flags, which clap has checked against each other, into the one mode that they ask for.

mod date;
mod flags;

use std::hash::{BuildHasher, RandomState};

use term_util::{Day, Line, Stop};

use crate::analyse::{Analysis, Method, Notation, Output, Secrets, Verification};
use crate::puzzle::{Grade, MOST_CODES, NoPuzzle};
use crate::rules::{Alphabet, Code, Repeats, Rules, SHORTEST, USUAL_LENGTH};
use crate::session::{Coaching, Contest, Length, Settings, puzzle};
use crate::solver::{MOST_CODES_IN_FULL, MOST_CODES_TO_SOLVE, Strategy};
use crate::ui::entry::{Entry, narrow};
use crate::ui::setup::{BadName, Masking, PuzzleSetup, Seat, Setup, tidy_name};
pub use flags::Cli;
use flags::{Format, StrategyName};

pub enum Mode {
    /// The game of the specification.
    TwoPlayers(Setup),
    /// A person guesses the computer's secrets, a line at a time.
    Solo(Setup),
    /// Two people take turns to guess, a line at a time.
    Match(Setup),
    /// People guess, on the whole screen.
    Board(Setup),
    /// A person solves puzzles, a line at a time.
    Puzzle(PuzzleSetup),
    /// A person solves puzzles, on the whole screen.
    PuzzleBoard(PuzzleSetup),
    /// The computer guesses.
    Crack {
        rules: Rules,
        tries: Option<usize>,
    },
    Analyse(Analysis),
    Verify(Verification),
}

impl Cli {
    pub fn mode(&self) -> Result<Mode, Stop> {
        self.check_that_a_name_has_a_player()?;
        if self.analyse {
            let rules = self.rules(USUAL_LENGTH)?;
            return Ok(Mode::Analyse(self.analysis(rules)?));
        }
        if self.verify {
            return Ok(Mode::Verify(self.verification()?));
        }
        if self.crack {
            let rules = self.rules(USUAL_LENGTH)?;
            let tries = self.tries;
            return Ok(Mode::Crack { rules, tries });
        }
        if self.puzzle && self.board {
            return Ok(Mode::PuzzleBoard(self.puzzle_setup()?));
        }
        if self.puzzle {
            return Ok(Mode::Puzzle(self.puzzle_setup()?));
        }
        let setup = self.setup()?;
        Ok(match setup.settings.contest {
            _ if self.board => Mode::Board(setup),
            Contest::Match(_) => Mode::Match(setup),
            Contest::TwoPlayers(_) => Mode::TwoPlayers(setup),
            Contest::Solo { .. } | Contest::Evil => Mode::Solo(setup),
        })
    }

    /// clap would refuse the name and then show it in its line of usage.
    fn check_that_a_name_has_a_player(&self) -> Result<(), Stop> {
        if self.name.is_empty() {
            Ok(())
        } else if self.verify {
            Err(usage(
                "--verify reads stdin, and takes no name: cg --verify < FILE",
            ))
        } else if self.crack || self.analyse {
            Err(usage("--crack and --analyse take no NAME"))
        } else {
            Ok(())
        }
    }

    /// A puzzle has no use for a name, so a word that chooses one would be dropped unseen.
    fn check_that_no_puzzle_is_named(&self) -> Result<(), Stop> {
        let words = self.words();
        let is_a_grade = |word: &&String| matches!(word.as_str(), "easy" | "medium" | "hard");
        let flag = if let Some(grade) = words.iter().find(is_a_grade) {
            format!("--grade {grade}")
        } else if self.daily {
            return Ok(());
        } else {
            match (date::day_among(&words), &words[..]) {
                (Ok(Some(day)), _) => format!("--daily {day}"),
                (_, [seed]) if seed.parse::<u64>().is_ok() => format!("--seed {seed}"),
                (Err(bad_date), _) => return Err(bad_date),
                (Ok(None), _) => return Ok(()),
            }
        };
        Err(usage(format!(
            "to choose that puzzle, write --puzzle {flag}"
        )))
    }

    fn rules(&self, default_length: usize) -> Result<Rules, Stop> {
        let alphabet = match &self.symbols {
            Some(symbols) => Alphabet::of_symbols(&symbols.chars().map(narrow).collect::<String>()),
            None => Alphabet::standard(self.palette),
        };
        let repeats = if self.no_repeats {
            Repeats::Forbidden
        } else {
            Repeats::Allowed
        };
        let length = self.length.unwrap_or(default_length);
        Rules::new(length, alphabet.map_err(usage)?, repeats).map_err(usage)
    }

    fn setup(&self) -> Result<Setup, Stop> {
        let day = self.day()?;
        let contest = self.contest(day);
        let rules = if contest == Contest::TwoPlayers(Length::SetBySecret) {
            self.rules(SHORTEST)?
        } else {
            self.rules(USUAL_LENGTH)?
        };
        let masking = if self.hide {
            Masking::Always
        } else {
            Masking::WhereNeeded
        };
        Ok(Setup {
            settings: Settings {
                contest,
                rules,
                tries: self.tries,
            },
            seats: self.seats(contest)?,
            masking,
            day,
        })
    }

    fn puzzle_setup(&self) -> Result<PuzzleSetup, Stop> {
        self.check_that_no_puzzle_is_named()?;
        let rules = self.rules(USUAL_LENGTH)?;
        if rules.code_count() > MOST_CODES {
            return Err(usage(NoPuzzle::TooManyCodes(rules.code_count())));
        }
        let day = self.day()?;
        let settings = puzzle::Settings {
            rules,
            grade: self.grade.unwrap_or(Grade::Easy),
            seed: self.first_seed(day),
        };
        Ok(PuzzleSetup { settings, day })
    }

    fn first_seed(&self, day: Option<Day>) -> u64 {
        day.map(Day::seed).or(self.seed).unwrap_or_else(random_seed)
    }

    fn day(&self) -> Result<Option<Day>, Stop> {
        if !self.daily {
            return Ok(None);
        }
        Ok(Some(
            date::day_among(&self.words())?.unwrap_or_else(Day::today),
        ))
    }

    fn words(&self) -> Vec<String> {
        let words = self.name.iter().map(|word| word.to_string_lossy());
        words.map(String::from).collect()
    }

    fn guessers_name(&self) -> Option<String> {
        let mut words = self.words();
        if self.daily {
            words.retain(|word| Day::named(word) == Ok(None));
        }
        tidy_name(&words.join(" "))
    }

    fn contest(&self, day: Option<Day>) -> Contest {
        if self.solo || self.daily {
            Contest::Solo {
                seed: self.first_seed(day),
            }
        } else if self.evil {
            Contest::Evil
        } else if self.is_match && self.hints {
            Contest::Match(Coaching::On)
        } else if self.is_match {
            Contest::Match(Coaching::Off)
        } else if self.length.is_some() {
            Contest::TwoPlayers(Length::Fixed)
        } else {
            Contest::TwoPlayers(Length::SetBySecret)
        }
    }

    fn seats(&self, contest: Contest) -> Result<Vec<Seat>, Stop> {
        let name = self.guessers_name();
        let name = match contest {
            Contest::Match(_) => return self.seats_in_a_match(),
            Contest::TwoPlayers(_) => name,
            // Someone who plays alone is not asked for a name.
            Contest::Solo { .. } | Contest::Evil => name.or(Some("Player".to_owned())),
        };
        Ok(vec![Seat { number: 2, name }])
    }

    fn seats_in_a_match(&self) -> Result<Vec<Seat>, Stop> {
        if self.name.len() > 2 {
            return Err(usage(
                "--match takes two names; put a name of several words in quotes",
            ));
        }
        let seat = |number: usize| {
            let name = self.name.get(number - 1);
            let name = name.and_then(|name| tidy_name(&name.to_string_lossy()));
            Seat { number, name }
        };
        let first = seat(1);
        let second = seat(2);
        if first.name.is_some() && first.name == second.name {
            return Err(usage(BadName::Taken));
        }
        Ok(vec![first, second])
    }

    fn analysis(&self, rules: Rules) -> Result<Analysis, Stop> {
        let method = self.method(rules)?;
        if self.sample.is_none() && rules.code_count() > MOST_CODES_IN_FULL {
            return Err(usage(format!(
                "these rules have {} secrets, and --analyse plays {MOST_CODES_IN_FULL} at most; \
                 add --sample N to play N of them",
                rules.code_count()
            )));
        }
        let read = |text: &str| -> Result<Code, Stop> {
            let code = Entry::new(Line::Text(text)).code(rules);
            code.map_err(|mistake| usage(format!("--first is no guess: {mistake}")))
        };
        Ok(Analysis {
            rules,
            method,
            tries: self.tries,
            first: self.first.as_deref().map(read).transpose()?,
            secrets: match self.sample {
                Some(count) => Secrets::Sample {
                    count,
                    seed: self.seed.unwrap_or(0),
                },
                None => Secrets::All,
            },
            output: self.output(),
        })
    }

    fn method(&self, rules: Rules) -> Result<Method, Stop> {
        let codes = rules.code_count();
        Ok(match self.strategy.unwrap_or(StrategyName::Best) {
            StrategyName::Optimal if codes > MOST_CODES_TO_SOLVE => {
                return Err(usage(format!(
                    "these rules have {codes} secrets, and optimal solves {MOST_CODES_TO_SOLVE} at most"
                )));
            }
            StrategyName::Optimal => Method::Optimal,
            StrategyName::Best => Method::Play(Strategy::Best),
            StrategyName::Minimax => Method::Play(Strategy::Minimax),
            StrategyName::Parts => Method::Play(Strategy::Parts),
            StrategyName::Entropy => Method::Play(Strategy::Entropy),
        })
    }

    fn verification(&self) -> Result<Verification, Stop> {
        let Output::Report(notation) = self.output() else {
            return Err(usage(
                "--verify prints text or json; --format games goes with --analyse",
            ));
        };
        Ok(Verification {
            rules: self.rules(USUAL_LENGTH)?,
            tries: self.tries,
            notation,
        })
    }

    fn output(&self) -> Output {
        match self.format.unwrap_or(Format::Text) {
            Format::Text => Output::Report(Notation::Text),
            Format::Json => Output::Report(Notation::Json),
            Format::Games => Output::Games,
        }
    }
}

/// The seed is short enough to read out to a friend.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn usage(mistake: impl ToString) -> Stop {
    Stop::Usage(mistake.to_string())
}
