//! The command line, and the one [`Mode`] that it asks for.
//!
//! `-h` fits one screen, so it shows only the flags that have no heading.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgGroup, Command, Parser};
use term_util::{CommonFlags, Stop};

use crate::generate::Recipe;
use crate::modes::{MapFormat, Mode, ReportFormat};
use crate::origin::Origin;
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

const PLAY: &str = "More for players";
const WRITE: &str = "For authors";
const GENERATE: &str = "New levels";

const FEW_EXAMPLES: &str = "\
Examples:
  dungeon tutorial           type NORTH, SOUTH, EAST, WEST or QUIT
  dungeon --explore theatre  play a story on the whole screen
  dungeon --explore daily    solve today's puzzle";

const EXAMPLES: &str = "\
Examples:
  dungeon tutorial                  type NORTH, SOUTH, EAST, WEST or QUIT
  dungeon --explore theatre         play a story on the whole screen
  dungeon --explore daily           solve today's puzzle
  dungeon --print tutorial > my.dg  begin a level of your own
  dungeon --explore my.dg           play it, and see each edit as you save
  dungeon --check --strict my.dg    find every mistake in it
  dungeon --map my.dg               draw it
  dungeon --generate 30 > new.dg    make a level at random";

/// Walk through the rooms of a level file, or check, map, solve or generate one
#[derive(Parser)]
#[command(name = "dungeon", bin_name = "dungeon", version)]
#[command(override_usage = USAGE, after_help = FEW_EXAMPLES, after_long_help = EXAMPLES)]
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
    #[arg(hide_short_help = true)]
    files: Vec<PathBuf>,

    /// Play on the whole screen, with a map, hints and saves
    #[arg(long, group = "mode")]
    explore: bool,

    /// List the built-in levels and puzzles, which serve as a FILE
    #[arg(long, group = "mode")]
    levels: bool,

    /// Report the mistakes in each FILE
    #[arg(long, group = "mode", requires = "files")]
    check: bool,

    /// Draw the level
    #[arg(long, group = "mode")]
    map: bool,

    /// Neither read nor write saved games
    #[arg(long, requires = "exploring")]
    #[arg(help_heading = PLAY, hide_short_help = true)]
    no_save: bool,

    /// Print a shortest win, a command a line
    #[arg(long, group = "mode")]
    #[arg(help_heading = PLAY, hide_short_help = true)]
    solve: bool,

    /// Print a level's file, to read or to build on
    #[arg(long, group = "mode")]
    #[arg(help_heading = WRITE, hide_short_help = true)]
    print: bool,

    /// Explore from ROOM, with the keys of a shortest way there; no saves
    #[arg(long, value_name = "ROOM", requires = "exploring")]
    #[arg(help_heading = WRITE, hide_short_help = true)]
    from: Option<String>,

    /// Have --solve print a shortest way to ROOM
    #[arg(long, value_name = "ROOM", requires = "solving")]
    #[arg(help_heading = WRITE, hide_short_help = true)]
    to: Option<String>,

    /// Have --check fail on warnings too
    #[arg(long, requires = "checking")]
    #[arg(help_heading = WRITE, hide_short_help = true)]
    strict: bool,

    /// text (the default); json for --check; list, svg or dot for --map
    #[arg(long, requires = "formatting", hide_possible_values = true)]
    #[arg(value_parser = AnyFormat, help_heading = WRITE, hide_short_help = true)]
    format: Option<String>,

    /// Fit the map to N columns, 40 or more [default: the terminal's]
    #[arg(long, value_name = "N", requires = "mapping")]
    #[arg(help_heading = WRITE, hide_short_help = true)]
    width: Option<usize>,

    /// Print a new level of 2 to 100000 rooms
    #[arg(long, value_name = "ROOMS", group = "mode")]
    #[arg(help_heading = GENERATE, hide_short_help = true)]
    generate: Option<usize>,

    /// The number of keys [default: up to 3, by size]
    #[arg(long, value_name = "K", requires = "generating")]
    #[arg(help_heading = GENERATE, hide_short_help = true)]
    keys: Option<usize>,

    /// The same seed gives the same level [default: random]
    #[arg(long, value_name = "N", requires = "generating")]
    #[arg(help_heading = GENERATE, hide_short_help = true)]
    seed: Option<u64>,

    #[command(flatten)]
    common: CommonFlags,
}

/// Shells complete every format. A wrong one is left for the mode to refuse, which knows its own.
#[derive(Clone)]
struct AnyFormat;

impl TypedValueParser for AnyFormat {
    type Value = String;

    fn parse_ref(
        &self,
        cli: &Command,
        flag: Option<&Arg>,
        word: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(cli, flag, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let formats = ["text", "json", "list", "svg", "dot"];
        Some(Box::new(formats.into_iter().map(PossibleValue::new)))
    }
}

impl Cli {
    pub fn mode(&self) -> Result<Mode, Stop> {
        let mode = if self.explore {
            Mode::Explore {
                origin: self.level_to_play()?,
                from: self.from.clone(),
                keeps_saves: !self.no_save && self.from.is_none(),
            }
        } else if self.check {
            let files = self.files.iter().flat_map(|file| load::expand(file));
            Mode::Check {
                format: self.report_format()?,
                origins: files
                    .map(|file| Origin::of(&file))
                    .collect::<Result<_, _>>()?,
                warnings_fail: self.strict,
            }
        } else if self.map {
            let format = self.map_format()?;
            Mode::Map(self.one_level()?, format)
        } else if self.solve {
            Mode::Solve {
                origin: self.one_level()?,
                to: self.to.clone(),
            }
        } else if self.print {
            Mode::Print(Origin::to_print(self.one_file()?)?)
        } else if let Some(rooms) = self.generate {
            Mode::Generate(self.recipe(rooms)?)
        } else if self.levels {
            Mode::ListLevels
        } else if self.files.is_empty() {
            Mode::PlayWithoutLevel
        } else {
            Mode::Play(self.level_to_play()?)
        };
        Ok(mode)
    }

    fn one_file(&self) -> Result<&Path, Stop> {
        match &self.files[..] {
            [] => usage("a level FILE is needed; `dungeon --levels` lists the built-in ones"),
            [file] => Ok(file),
            _ => usage("only --check takes more than one FILE"),
        }
    }

    fn one_level(&self) -> Result<Origin, Stop> {
        Origin::of(self.one_file()?)
    }

    fn level_to_play(&self) -> Result<Origin, Stop> {
        let origin = self.one_level()?;
        if let Origin::Stdin = origin {
            return usage("a game reads its moves from stdin, so the level cannot come from there");
        }
        Ok(origin)
    }

    fn report_format(&self) -> Result<ReportFormat, Stop> {
        match self.format.as_deref() {
            None | Some("text") => Ok(ReportFormat::Text),
            Some("json") => Ok(ReportFormat::Json),
            Some(_) => usage("--check has the formats text and json"),
        }
    }

    fn map_format(&self) -> Result<MapFormat, Stop> {
        let width = self.width;
        if width.is_some_and(|width| width < NARROWEST_MAP) {
            return usage(format!("--width must be {NARROWEST_MAP} or more"));
        }
        match self.format.as_deref() {
            None | Some("text") => Ok(MapFormat::Text { width }),
            Some("list") => Ok(MapFormat::List { width }),
            Some("svg" | "dot") if width.is_some() => {
                usage("--width goes with the formats text and list")
            }
            Some("svg") => Ok(MapFormat::Svg),
            Some("dot") => Ok(MapFormat::Dot),
            Some(_) => usage("--map has the formats text, list, svg and dot"),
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
