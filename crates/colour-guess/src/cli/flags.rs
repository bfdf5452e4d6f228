//! The flags, as clap reads and checks them. Their doc comments are the text of `--help`.
//!
//! `-h` fits one screen, so it shows only the flags that have no heading.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, ValueEnum};
use term_util::CommonFlags;

use crate::puzzle::Grade;
use crate::rules::STANDARD_COLOURS;

const PLAY: &str = "More ways to play";
const RULES: &str = "Rules, in every mode";
const STRATEGIES: &str = "Whole strategies";

const FEW_EXAMPLES: &str = "\
Examples:
  cg Robert             two players; Robert guesses
  cg --board --daily    the game of the day, on a full-screen board
  cg --solo --length 5  guess five colours; --help has every such rule";

const EXAMPLES: &str = "\
Examples:
  cg Robert                    two players; Robert guesses
  cg --board --daily           the game of the day, on a full-screen board
  cg --daily 2026-12-25        the game of another day, or of yesterday
  cg --puzzle --grade medium   a puzzle that needs no luck
  cg --match Ann Bob           take turns to set, and keep score
  cg --solo --length 5         guess the computer's combination of five
  cg --crack --palette 6       get help at a classic board
  cg --analyse --palette 6     see the solver play all 1296 secrets";

/// Colour Guess: break a secret combination from Black and White replies
#[derive(Parser)]
#[command(name = "cg", bin_name = "cg", version)]
#[command(after_help = FEW_EXAMPLES, after_long_help = EXAMPLES)]
// Each `requires` names a group, because clap excuses a required flag that conflicts with another.
#[command(group = ArgGroup::new("a_match").arg("is_match"))]
#[command(group = ArgGroup::new("an_analysis").arg("analyse"))]
#[command(group = ArgGroup::new("a_report").args(["analyse", "verify"]))]
#[command(group = ArgGroup::new("dice").args(["solo", "puzzle", "sample"]))]
#[command(group = ArgGroup::new("a_puzzle").arg("puzzle"))]
pub struct Cli {
    /// The player who guesses, or the two players of a match
    pub(super) name: Vec<OsString>,

    /// Play alone: the computer sets the combination
    #[arg(long, group = "mode")]
    pub(super) solo: bool,

    /// Play the game or --puzzle of today, or of a date
    #[arg(long, conflicts_with_all = ["is_match", "evil", "crack", "analyse", "verify", "seed"])]
    pub(super) daily: bool,

    /// Find the one combination that fits rows already played
    #[arg(long, group = "mode", conflicts_with = "tries")]
    pub(super) puzzle: bool,

    /// The puzzle's grade: easy (default), medium or hard
    #[arg(long, value_parser = grade(), hide_possible_values = true, requires = "a_puzzle")]
    pub(super) grade: Option<Grade>,

    /// Take turns to set the secret, and keep score
    #[arg(long = "match", group = "mode")]
    pub(super) is_match: bool,

    /// Play on a full-screen board, with one player or two
    #[arg(long, conflicts_with_all = ["crack", "analyse", "verify"])]
    pub(super) board: bool,

    /// Let the computer guess, or help you against another game
    #[arg(long, group = "mode")]
    pub(super) crack: bool,

    /// The computer keeps changing its combination, but never lies
    #[arg(long, group = "mode", help_heading = PLAY, hide_short_help = true)]
    pub(super) evil: bool,

    /// Fix the secrets of --solo, --puzzle or --sample
    #[arg(long, value_name = "N", requires = "dice")]
    #[arg(help_heading = PLAY, hide_short_help = true)]
    pub(super) seed: Option<u64>,

    /// Mask each secret as a player types it
    #[arg(long, conflicts_with_all = ["solo", "daily", "puzzle", "evil", "crack", "analyse", "verify"])]
    #[arg(help_heading = PLAY, hide_short_help = true)]
    pub(super) hide: bool,

    /// Allow hints and clues in a match; other games always have them
    #[arg(long, requires = "a_match", help_heading = PLAY, hide_short_help = true)]
    pub(super) hints: bool,

    /// Pegs in a secret, 3 to 8 [default: 4, or Player 1's]
    #[arg(long, value_name = "N", help_heading = RULES, hide_short_help = true)]
    pub(super) length: Option<usize>,

    /// Use the first N of R O Y G B P T E, 2 to 8
    #[arg(long, value_name = "N", default_value_t = STANDARD_COLOURS)]
    #[arg(help_heading = RULES, hide_short_help = true)]
    pub(super) palette: usize,

    /// Use your own 2 to 10 letters or digits, such as 0-9, A-F or ACGT
    #[arg(long, value_name = "TEXT", conflicts_with = "palette")]
    #[arg(help_heading = RULES, hide_short_help = true)]
    pub(super) symbols: Option<String>,

    /// Allow no colour twice, in secrets and guesses alike
    #[arg(long, help_heading = RULES, hide_short_help = true)]
    pub(super) no_repeats: bool,

    /// Guesses allowed, 1 to 1000 [default: 7 to 15, by length]
    #[arg(long, value_name = "N", value_parser = count_up_to(1000))]
    #[arg(help_heading = RULES, hide_short_help = true)]
    pub(super) tries: Option<usize>,

    /// Play every secret, and report how the solver did
    #[arg(long, alias = "analyze", group = "mode")]
    #[arg(help_heading = STRATEGIES, hide_short_help = true)]
    pub(super) analyse: bool,

    /// best (default), optimal, minimax, parts or entropy
    #[arg(
        long,
        value_name = "NAME",
        hide_possible_values = true,
        requires = "an_analysis"
    )]
    #[arg(help_heading = STRATEGIES, hide_short_help = true)]
    pub(super) strategy: Option<StrategyName>,

    /// Begin with this guess
    #[arg(long, value_name = "CODE", requires = "an_analysis")]
    #[arg(help_heading = STRATEGIES, hide_short_help = true)]
    pub(super) first: Option<String>,

    /// Play only N seeded secrets, up to 1000000
    #[arg(long, value_name = "N", value_parser = count_up_to(1_000_000), requires = "an_analysis")]
    #[arg(help_heading = STRATEGIES, hide_short_help = true)]
    pub(super) sample: Option<usize>,

    /// text (default), json, or games for a line a secret
    #[arg(long, hide_possible_values = true, requires = "a_report")]
    #[arg(help_heading = STRATEGIES, hide_short_help = true)]
    pub(super) format: Option<Format>,

    /// Check such games on stdin, and report in text or json
    #[arg(long, group = "mode", help_heading = STRATEGIES, hide_short_help = true)]
    pub(super) verify: bool,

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

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).map(|name| match name.as_str() {
        "easy" => Grade::Easy,
        "medium" => Grade::Medium,
        _ => Grade::Hard,
    })
}

fn count_up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let count = text.parse().ok().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| format!("it must be from 1 to {most}"))
    }
}
