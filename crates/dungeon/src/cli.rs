//! The command line, and the one [`Mode`] that it asks for.

use std::path::PathBuf;

use clap::{ArgGroup, Parser, ValueEnum};
use term_util::{CommonFlags, Stop};

use crate::generate::Recipe;
use crate::modes::{MapFormat, Mode, ReportFormat, Strictness};
use crate::ui::explorer::Saving;
use crate::{built_in, load};

const NARROWEST_MAP: usize = 40;

/// Every usage error repeats this, and so shows which options go with which mode.
const USAGE: &str = "\
dungeon FILE
       dungeon --explore [--no-save] [--from ROOM] FILE
       dungeon --check [--strict] [--format text|json] FILE...
       dungeon --map [--format text|list|svg|dot] [--width N] FILE
       dungeon --solve [--to ROOM] FILE
       dungeon --print FILE
       dungeon --generate ROOMS [--keys K] [--seed N]
       dungeon --levels";

const EXAMPLES: &str = "\
Examples:
  dungeon test_dungeon.dg          type NORTH, SOUTH, EAST, WEST or QUIT
  dungeon --explore mansion.dg     play on the whole screen
  dungeon --check --strict my.dg   find every mistake in a level
  dungeon --map my.dg              draw it
  dungeon --generate 30 > new.dg   make a new one";

/// Walk through the rooms of a level file, or check, map, solve or generate one
#[derive(Parser)]
#[command(name = "dungeon", bin_name = "dungeon", version)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
// An option requires a group that holds its mode, because clap excuses a required flag that
// conflicts with one that is present, and every mode conflicts with the others.
#[command(groups = [
    ArgGroup::new("exploring").arg("explore"),
    ArgGroup::new("checking").arg("check"),
    ArgGroup::new("mapping").arg("map"),
    ArgGroup::new("formatting").args(["check", "map"]),
    ArgGroup::new("solving").arg("solve"),
    ArgGroup::new("generating").arg("generate"),
])]
pub struct Cli {
    /// A level file, or a built-in level; - is stdin, except in a game
    #[arg(value_name = "FILE", conflicts_with_all = ["generate", "levels"])]
    files: Vec<PathBuf>,

    /// Play on the whole screen, with a map, hints and saves
    #[arg(long, group = "mode", help_heading = "Explore")]
    explore: bool,

    /// Neither read nor write saved games
    #[arg(long, requires = "exploring", help_heading = "Explore")]
    no_save: bool,

    /// Start in ROOM, with the keys of a shortest way there; nothing is saved
    #[arg(
        long,
        requires = "exploring",
        help_heading = "Explore",
        value_name = "ROOM"
    )]
    from: Option<String>,

    /// Report the mistakes in each FILE (--format text or json)
    #[arg(long, group = "mode", requires = "files", help_heading = "Check")]
    check: bool,

    /// Fail on warnings too
    #[arg(long, requires = "checking", help_heading = "Check")]
    strict: bool,

    /// Draw the level
    #[arg(long, group = "mode", help_heading = "Map")]
    map: bool,

    /// text, list, svg or dot [default: text]
    #[arg(
        long,
        requires = "formatting",
        help_heading = "Map",
        hide_possible_values = true
    )]
    format: Option<Format>,

    /// Fit N columns, 40 or more [default: the terminal's]
    #[arg(long, requires = "mapping", help_heading = "Map", value_name = "N")]
    width: Option<usize>,

    /// Print a shortest win, a command a line
    #[arg(long, group = "mode", help_heading = "Solve")]
    solve: bool,

    /// Print a shortest way to ROOM instead
    #[arg(
        long,
        requires = "solving",
        help_heading = "Solve",
        value_name = "ROOM"
    )]
    to: Option<String>,

    /// Print a new level of 2 to 100000 rooms
    #[arg(long, group = "mode", help_heading = "Generate", value_name = "ROOMS")]
    generate: Option<usize>,

    /// The number of keys [default: up to 3, by size]
    #[arg(
        long,
        requires = "generating",
        help_heading = "Generate",
        value_name = "K"
    )]
    keys: Option<usize>,

    /// The same seed gives the same level [default: random]
    #[arg(
        long,
        requires = "generating",
        help_heading = "Generate",
        value_name = "N"
    )]
    seed: Option<u64>,

    /// Print a level's file, to read or to build on
    #[arg(long, group = "mode")]
    print: bool,

    /// List the built-in levels
    #[arg(long, group = "mode")]
    levels: bool,

    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    List,
    Svg,
    Dot,
}

impl Cli {
    pub fn mode(&self) -> Result<Mode, Stop> {
        let mode = if self.explore {
            Mode::Explore {
                file: self.file_to_play()?,
                from: self.from.clone(),
                saving: self.saving(),
            }
        } else if self.check {
            Mode::Check {
                format: self.report_format()?,
                files: self
                    .files
                    .iter()
                    .flat_map(|file| load::expand(file))
                    .collect(),
                strictness: self.strictness(),
            }
        } else if self.map {
            let format = self.map_format()?;
            Mode::Map(self.one_file()?, format)
        } else if self.solve {
            Mode::Solve {
                file: self.one_file()?,
                to: self.to.clone(),
            }
        } else if self.print {
            Mode::Print(self.one_file()?)
        } else if let Some(rooms) = self.generate {
            Mode::Generate(self.recipe(rooms)?)
        } else if self.levels {
            Mode::ListLevels
        } else if self.files.is_empty() {
            Mode::PlayWithoutLevel
        } else {
            Mode::Play(self.file_to_play()?)
        };
        Ok(mode)
    }

    fn one_file(&self) -> Result<PathBuf, Stop> {
        match &self.files[..] {
            [] => usage("a level FILE is needed; `dungeon --levels` lists the built-in ones"),
            [file] => Ok(file.clone()),
            _ => usage("only --check takes more than one FILE"),
        }
    }

    fn file_to_play(&self) -> Result<PathBuf, Stop> {
        let file = self.one_file()?;
        if load::is_stdin(&file) {
            return usage("a game reads its moves from stdin, so the level cannot come from there");
        }
        Ok(file)
    }

    fn saving(&self) -> Saving {
        if self.no_save || self.from.is_some() {
            Saving::Off
        } else {
            Saving::On
        }
    }

    fn strictness(&self) -> Strictness {
        if self.strict {
            Strictness::WarningsFail
        } else {
            Strictness::OnlyErrorsFail
        }
    }

    fn report_format(&self) -> Result<ReportFormat, Stop> {
        match self.format {
            None | Some(Format::Text) => Ok(ReportFormat::Text),
            Some(Format::Json) => Ok(ReportFormat::Json),
            Some(_) => usage("--check has the formats text and json"),
        }
    }

    fn map_format(&self) -> Result<MapFormat, Stop> {
        let width = self.width;
        if width.is_some_and(|width| width < NARROWEST_MAP) {
            return usage(format!("--width must be {NARROWEST_MAP} or more"));
        }
        match self.format {
            None | Some(Format::Text) => Ok(MapFormat::Text { width }),
            Some(Format::List) => Ok(MapFormat::List { width }),
            Some(Format::Json) => usage("--map has the formats text, list, svg and dot"),
            Some(_) if width.is_some() => usage("--width goes with the formats text and list"),
            Some(Format::Svg) => Ok(MapFormat::Svg),
            Some(Format::Dot) => Ok(MapFormat::Dot),
        }
    }

    fn recipe(&self, rooms: usize) -> Result<Recipe, Stop> {
        // A random seed is kept short enough to read out.
        let random_seed = || built_in::random_below(1_000_000_000);
        let seed = self.seed.unwrap_or_else(random_seed);
        Recipe::new(rooms, self.keys, seed).or_else(usage)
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
