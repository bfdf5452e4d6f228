//! The command line, and the one task that it asks for.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use term_util::{CommonFlags, Stop};

use crate::generate::Recipe;
use crate::load;

const EXAMPLES: &str = "\
Examples:
  dungeon test_dungeon.dg          type NORTH, SOUTH, EAST, WEST or QUIT
  dungeon --explore mansion.dg     play on the whole screen
  dungeon --check --strict my.dg   find every mistake in a level
  dungeon --map my.dg              draw it
  dungeon --generate 30 > new.dg   make a new one";

/// Walk through the rooms of a level file, or check, map, solve or generate one
#[derive(Parser)]
#[command(name = "dungeon", bin_name = "dungeon", version, after_help = EXAMPLES)]
pub struct Cli {
    /// A level file, or a built-in level; - is stdin, except in a game
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Play on the whole screen, with a map, undo and hints
    #[arg(long, group = "mode", help_heading = "Modes")]
    explore: bool,

    /// Report errors and warnings in one or more levels
    #[arg(long, group = "mode", help_heading = "Modes")]
    check: bool,

    /// Draw the level
    #[arg(long, group = "mode", help_heading = "Modes")]
    map: bool,

    /// Print a shortest win, a command a line
    #[arg(long, group = "mode", help_heading = "Modes")]
    solve: bool,

    /// Print a new level of 2 to 100000 rooms
    #[arg(long, group = "mode", help_heading = "Modes", value_name = "ROOMS")]
    generate: Option<usize>,

    /// List the built-in levels
    #[arg(long, group = "mode", help_heading = "Modes")]
    levels: bool,

    /// text or json for --check; text, list or dot for --map
    #[arg(long, hide_possible_values = true)]
    format: Option<Format>,

    /// Make --check fail on warnings too
    #[arg(long)]
    strict: bool,

    /// Keys for --generate [default: up to 3, by size]
    #[arg(long, value_name = "K")]
    keys: Option<usize>,

    /// Seed for --generate [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    List,
    Dot,
}

pub enum Task<'a> {
    NoLevel,
    Levels,
    Generate(Recipe),
    Check {
        files: &'a [PathBuf],
        as_json: bool,
        strict: bool,
    },
    Open(&'a Path, Purpose),
}

/// What to do with a level that has no errors.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Explore,
    Solve,
    TextMap,
    ListMap,
    DotMap,
}

impl Cli {
    pub fn task(&self) -> Result<Task<'_>, Stop> {
        let generates = self.generate.is_some();
        for (misused, rule) in [
            (self.strict && !self.check, "--strict goes with --check"),
            (
                self.format.is_some() && !self.check && !self.map,
                "--format goes with --check or --map",
            ),
            (
                self.keys.is_some() && !generates,
                "--keys goes with --generate",
            ),
            (
                self.seed.is_some() && !generates,
                "--seed goes with --generate",
            ),
            (
                !self.files.is_empty() && (generates || self.levels),
                "--generate and --levels take no FILE",
            ),
        ] {
            if misused {
                return usage(rule);
            }
        }
        if let Some(rooms) = self.generate {
            // Short enough to read out.
            let seed = self
                .seed
                .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
            return Recipe::new(rooms, self.keys, seed)
                .map(Task::Generate)
                .or_else(usage);
        }
        if self.levels {
            return Ok(Task::Levels);
        }
        let purpose = match self.format.unwrap_or(Format::Text) {
            Format::List | Format::Dot if self.check => {
                return usage("--check has the formats text and json");
            }
            _ if self.check && self.files.is_empty() => {
                return usage("--check needs at least one FILE");
            }
            format if self.check => {
                let as_json = matches!(format, Format::Json);
                return Ok(Task::Check {
                    files: &self.files,
                    as_json,
                    strict: self.strict,
                });
            }
            Format::Json => return usage("--map has the formats text, list and dot"),
            Format::List => Purpose::ListMap,
            Format::Dot => Purpose::DotMap,
            Format::Text if self.map => Purpose::TextMap,
            Format::Text if self.solve => Purpose::Solve,
            Format::Text if self.explore => Purpose::Explore,
            Format::Text => Purpose::Play,
        };
        match &self.files[..] {
            [] if purpose == Purpose::Play => Ok(Task::NoLevel),
            [] => usage("a level FILE is needed; `dungeon --levels` lists the built-in ones"),
            [file]
                if load::is_stdin(file) && matches!(purpose, Purpose::Play | Purpose::Explore) =>
            {
                usage("a game reads its moves from stdin, so the level cannot come from there")
            }
            [file] => Ok(Task::Open(file, purpose)),
            _ => usage("only --check takes more than one FILE"),
        }
    }
}

impl AsRef<CommonFlags> for Cli {
    fn as_ref(&self) -> &CommonFlags {
        &self.common
    }
}

fn usage<T>(mistake: impl ToString) -> Result<T, Stop> {
    Err(Stop::Usage(mistake.to_string()))
}
