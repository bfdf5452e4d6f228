//! The command line, and the one mode that it asks for.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};

use clap::{Parser, ValueEnum};
use term_util::{CommonFlags, Line, Stop};

use crate::analyse::{Analysis, Output, Secrets};
use crate::report::Notation;
use crate::rules::{Alphabet, Code, Repeats, Rules, SHORTEST, USUAL_LENGTH};
use crate::session::{Coaching, Contest, Length, Settings};
use crate::solver::{MOST_CODES_IN_FULL, Strategy};
use crate::ui::entry::Entry;
use crate::ui::names::{self, BadName, Seat};
use crate::ui::{Masking, Setup};
use crate::verify::Verification;

const EXAMPLES: &str = "\
Examples:
  cg Robert                    two players; Robert guesses
  cg --solo --length 5         guess the computer's combination of five
  cg --crack --palette 6       get help at a classic board
  cg --analyse --palette 6     see the solver play all 1296 secrets";

/// Colour Guess: break a secret combination from Black and White replies
#[derive(Parser)]
#[command(name = "cg", bin_name = "cg", version, after_help = EXAMPLES)]
pub struct Cli {
    /// The name of the player who guesses; it may be several words
    name: Vec<OsString>,

    /// The computer sets the combination
    #[arg(long, group = "mode", help_heading = "Modes")]
    solo: bool,

    /// The computer keeps changing its combination, but never lies
    #[arg(long, group = "mode", help_heading = "Modes")]
    evil: bool,

    /// Two players take turns to set, and keep score
    #[arg(long = "match", group = "mode", help_heading = "Modes")]
    is_match: bool,

    /// The computer guesses your combination
    #[arg(long, group = "mode", help_heading = "Modes")]
    crack: bool,

    /// The computer plays every secret, and reports how it did
    #[arg(long, alias = "analyze", group = "mode", help_heading = "Modes")]
    analyse: bool,

    /// Check a strategy on stdin, as --format games prints one
    #[arg(long, group = "mode", help_heading = "Modes")]
    verify: bool,

    /// Pegs in a combination, 3 to 8 [default: 4, or Player 1's]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    length: Option<usize>,

    /// Use the first N of R O Y G B P T E, 2 to 8
    #[arg(long, value_name = "N", default_value = "8", help_heading = "Rules")]
    palette: usize,

    /// Use your own 2 to 10 letters or digits as the colours
    #[arg(
        long,
        value_name = "TEXT",
        conflicts_with = "palette",
        help_heading = "Rules"
    )]
    symbols: Option<String>,

    /// Allow no colour twice, in secrets and guesses alike
    #[arg(long, help_heading = "Rules")]
    no_repeats: bool,

    /// Guesses allowed, 1 to 1000 [default: 7 to 15, by length]
    #[arg(long, value_name = "N", value_parser = count_up_to(1000), help_heading = "Rules")]
    tries: Option<usize>,

    /// Mask Player 1's combination as it is typed
    #[arg(long)]
    hide: bool,

    /// Allow hints and clues in a match
    #[arg(long)]
    hints: bool,

    /// Fix the secrets of --solo or --sample
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// For --analyse: best (default), minimax, parts, entropy
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    strategy: Option<StrategyName>,

    /// The first guess of --analyse
    #[arg(long, value_name = "CODE")]
    first: Option<String>,

    /// Make --analyse play N seeded secrets, up to 1000000
    #[arg(long, value_name = "N", value_parser = count_up_to(1_000_000))]
    sample: Option<usize>,

    /// text (default), json or, for --analyse only, games
    #[arg(long, hide_possible_values = true)]
    format: Option<Format>,

    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum StrategyName {
    Best,
    Minimax,
    Parts,
    Entropy,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Games,
}

/// What the flags ask for, with all that it needs.
pub enum Mode {
    /// People guess, a line at a time.
    Lines(Setup),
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
        self.check_that_flags_suit_the_mode()?;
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
        Ok(Mode::Lines(self.setup()?))
    }

    fn check_that_flags_suit_the_mode(&self) -> Result<(), Stop> {
        let has_two_players =
            !(self.solo || self.evil || self.crack || self.analyse || self.verify);
        if self.hide && !has_two_players {
            return Err(usage("--hide goes with the two-player game"));
        }
        if self.hints && !self.is_match {
            return Err(usage(
                "--hints goes with --match; other games always have hints",
            ));
        }
        let tunes_analysis = self.strategy.is_some()
            || self.first.is_some()
            || self.sample.is_some()
            || (self.format.is_some() && !self.verify);
        if tunes_analysis && !self.analyse {
            return Err(usage(
                "--strategy, --first, --sample and --format go with --analyse",
            ));
        }
        if self.seed.is_some() && !self.solo && self.sample.is_none() {
            return Err(usage("--seed goes with --solo or --sample"));
        }
        if !self.name.is_empty() && (self.crack || self.analyse) {
            return Err(usage("--crack and --analyse take no NAME"));
        }
        if !self.name.is_empty() && self.verify {
            return Err(usage(
                "--verify reads stdin, and takes no name: cg --verify < FILE",
            ));
        }
        Ok(())
    }

    fn rules(&self, default_length: usize) -> Result<Rules, Stop> {
        let alphabet = match &self.symbols {
            Some(symbols) => Alphabet::of_symbols(symbols),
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
        let contest = self.contest();
        let rules = match contest {
            Contest::TwoPlayers(Length::SetBySecret) => self.rules(SHORTEST)?,
            _ => self.rules(USUAL_LENGTH)?,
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
        })
    }

    fn contest(&self) -> Contest {
        if self.solo {
            let seed = self.seed.unwrap_or_else(random_seed);
            Contest::Solo { seed }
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
        let name = names::tidy(&self.name.join(" ".as_ref()).to_string_lossy());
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
            let name = name.and_then(|name| names::tidy(&name.to_string_lossy()));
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
            strategy: match self.strategy.unwrap_or(StrategyName::Best) {
                StrategyName::Best => Strategy::Best,
                StrategyName::Minimax => Strategy::Minimax,
                StrategyName::Parts => Strategy::Parts,
                StrategyName::Entropy => Strategy::Entropy,
            },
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

impl AsRef<CommonFlags> for Cli {
    fn as_ref(&self) -> &CommonFlags {
        &self.common
    }
}

/// The seed is short enough to read out to a friend.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn count_up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let count = text.parse().ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| format!("it must be from 1 to {most}"))
    }
}

fn usage(mistake: impl ToString) -> Stop {
    Stop::Usage(mistake.to_string())
}
