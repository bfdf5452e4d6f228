//! The flags, as clap reads them. Their doc comments are the text of `--help`.

use std::ffi::OsString;

use clap::{ArgGroup, Parser, ValueEnum};
use term_util::CommonFlags;

use crate::rules::STANDARD_COLOURS;

const TWO_PLAYERS: &str = "Two players (the default)";
const ALONE: &str = "One player";
const COMPUTER: &str = "The computer guesses";
const STRATEGIES: &str = "Whole strategies";
const RULES: &str = "Rules, in every mode";

// clap excuses a required flag that conflicts with one that is given, so each `requires` below
// comes with the modes that it conflicts with.
const NOT_ANALYSE: [&str; 5] = ["is_match", "solo", "evil", "crack", "verify"];

const EXAMPLES: &str = "\
Examples:
  cg Robert                    two players; Robert guesses
  cg --board --solo            play the computer, on a full-screen board
  cg --match Ann Bob           take turns to set, and keep score
  cg --solo --length 5         guess the computer's combination of five
  cg --crack --palette 6       get help at a classic board
  cg --analyse --palette 6     see the solver play all 1296 secrets";

/// Colour Guess: break a secret combination from Black and White replies
#[derive(Parser)]
#[command(name = "cg", bin_name = "cg", version, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("seeded").args(["solo", "sample"]))]
#[command(group = ArgGroup::new("reporting").args(["analyse", "verify"]))]
pub struct Cli {
    /// The player who guesses, or the two players of a match
    pub(super) name: Vec<OsString>,

    /// Play on a full-screen board, with one player or two
    #[arg(long, conflicts_with_all = ["crack", "analyse", "verify"])]
    pub(super) board: bool,

    /// Mask each secret as it is typed
    #[arg(long, help_heading = TWO_PLAYERS)]
    #[arg(conflicts_with_all = ["solo", "evil", "crack", "analyse", "verify"])]
    pub(super) hide: bool,

    /// Take turns to set the secret, and keep score
    #[arg(long = "match", group = "mode", help_heading = TWO_PLAYERS)]
    pub(super) is_match: bool,

    /// Allow hints and clues in a match
    #[arg(long, help_heading = TWO_PLAYERS)]
    #[arg(requires = "is_match", conflicts_with_all = ["solo", "evil", "crack", "analyse", "verify"])]
    pub(super) hints: bool,

    /// The computer sets the combination
    #[arg(long, group = "mode", help_heading = ALONE)]
    pub(super) solo: bool,

    /// Play the game of the day, which everyone shares
    #[arg(long, help_heading = ALONE)]
    #[arg(conflicts_with_all = ["is_match", "evil", "crack", "analyse", "verify", "seed", "hide", "hints", "strategy", "first", "sample"])]
    pub(super) daily: bool,

    /// Fix the secrets of --solo (or of --sample, below)
    #[arg(long, value_name = "N", help_heading = ALONE)]
    #[arg(requires = "seeded")]
    pub(super) seed: Option<u64>,

    /// The computer keeps changing its combination, but never lies
    #[arg(long, group = "mode", help_heading = ALONE)]
    pub(super) evil: bool,

    /// Break your combination, or help you against another game
    #[arg(long, group = "mode", help_heading = COMPUTER)]
    pub(super) crack: bool,

    /// Play every secret, and report how the solver did
    #[arg(long, alias = "analyze", group = "mode", help_heading = STRATEGIES)]
    pub(super) analyse: bool,

    /// best (default), optimal, minimax, parts or entropy
    #[arg(long, value_name = "NAME", hide_possible_values = true, help_heading = STRATEGIES)]
    #[arg(requires = "analyse", conflicts_with_all = NOT_ANALYSE)]
    pub(super) strategy: Option<StrategyName>,

    /// Begin with this guess
    #[arg(long, value_name = "CODE", help_heading = STRATEGIES)]
    #[arg(requires = "analyse", conflicts_with_all = NOT_ANALYSE)]
    pub(super) first: Option<String>,

    /// Play only N seeded secrets, up to 1000000
    #[arg(long, value_name = "N", value_parser = count_up_to(1_000_000), help_heading = STRATEGIES)]
    #[arg(requires = "analyse", conflicts_with_all = NOT_ANALYSE)]
    pub(super) sample: Option<usize>,

    /// text (default), json, or games for a line a secret
    #[arg(long, hide_possible_values = true, help_heading = STRATEGIES)]
    #[arg(requires = "reporting")]
    pub(super) format: Option<Format>,

    /// Check such games on stdin, and report in text or json
    #[arg(long, group = "mode", help_heading = STRATEGIES)]
    pub(super) verify: bool,

    /// Pegs in a secret, 3 to 8 [default: 4, or Player 1's]
    #[arg(long, value_name = "N", help_heading = RULES)]
    pub(super) length: Option<usize>,

    /// Use the first N of R O Y G B P T E, 2 to 8
    #[arg(long, value_name = "N", default_value_t = STANDARD_COLOURS, help_heading = RULES)]
    pub(super) palette: usize,

    /// Use your own 2 to 10 letters or digits, like 0-9 or ACGT
    #[arg(long, value_name = "TEXT", conflicts_with = "palette", help_heading = RULES)]
    pub(super) symbols: Option<String>,

    /// Allow no colour twice, in secrets and guesses alike
    #[arg(long, help_heading = RULES)]
    pub(super) no_repeats: bool,

    /// Guesses allowed, 1 to 1000 [default: 7 to 15, by length]
    #[arg(long, value_name = "N", value_parser = count_up_to(1000), help_heading = RULES)]
    pub(super) tries: Option<usize>,

    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum StrategyName {
    Best,
    Optimal,
    Minimax,
    Parts,
    Entropy,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Games,
}

impl AsRef<CommonFlags> for Cli {
    fn as_ref(&self) -> &CommonFlags {
        &self.common
    }
}

fn count_up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let count = text.parse().ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| format!("it must be from 1 to {most}"))
    }
}
