//! The input and output of each mode: a level is loaded, worked on, and the result is printed.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anyhow::{Result, anyhow, ensure};
use term_util::{CommonFlags, FullScreen, Stop, printable, terminal_width, wrap};

use crate::diagnostics::{self, Counts, Report, snippets};
use crate::explorer::{FollowedFile, Setup, progress};
use crate::game::State;
use crate::generate::Recipe;
use crate::level::{Direction, Level};
use crate::load::{self, Loaded};
use crate::map::{DotMap, ListMap, SvgMap, TextMap};
use crate::origin::{Asked, Origin};
use crate::{built_in, check, explorer, lines, paint};

/// What the user asked for, with all that is needed to do it.
pub enum Mode {
    Play(Origin),
    /// The specification gives its own answer to a game without a level.
    PlayWithoutLevel,
    Explore {
        origin: Origin,
        from: Option<String>,
        keeps_saves: bool,
    },
    Check {
        origins: Vec<Origin>,
        format: ReportFormat,
        warnings_fail: bool,
    },
    Map(Origin, MapFormat),
    Solve {
        origin: Origin,
        to: Option<String>,
    },
    Print(Origin),
    Generate(Recipe),
    ListLevels,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(Clone, Copy)]
pub enum MapFormat {
    Text { width: Option<usize> },
    List { width: Option<usize> },
    Svg,
    Dot,
}

/// A mode has failed, and has already said why.
#[derive(Debug, thiserror::Error)]
#[error("failed")]
pub struct Failed;

pub fn run(mode: Mode, flags: &CommonFlags) -> Result<()> {
    match mode {
        Mode::Play(origin) => play(&origin, flags),
        Mode::PlayWithoutLevel => ask_for_a_level(),
        Mode::Explore {
            origin,
            from,
            keeps_saves,
        } => explore(origin, from, keeps_saves, flags),
        Mode::Check {
            origins,
            format,
            warnings_fail,
        } => check(&origins, format, warnings_fail, flags),
        Mode::Map(origin, format) => map(&load_level(&origin, flags)?, format, flags),
        Mode::Solve { origin, to } => solve(&load_level(&origin, flags)?, to),
        Mode::Print(origin) => print_file(&origin, flags),
        Mode::Generate(recipe) => Ok(print(|out| write!(out, "{recipe}"))?),
        Mode::ListLevels => list_levels(),
    }
}

fn load_level(origin: &Origin, flags: &CommonFlags) -> Result<Level, Failed> {
    announce(origin);
    let loaded = load::level(origin).map_err(|report| show_errors(*report, flags))?;
    note_encoding(&loaded.report);
    Ok(loaded.level)
}

fn show_errors(report: Report, flags: &CommonFlags) -> Failed {
    note_encoding(&report);
    let look = flags.look(&io::stderr());
    // With stderr gone there is nobody left to tell.
    let _ = snippets::write(&mut io::stderr(), &report.errors_only(), look);
    Failed
}

/// A script is told nothing, since such a level loads as it always has.
fn note_encoding(report: &Report) {
    if let Some(words) = report.encoding_note()
        && io::stderr().is_terminal()
    {
        note(&words);
    }
}

fn ask_for_a_level() -> Result<()> {
    print(|out| writeln!(out, "No Level File Specified"))?;
    if io::stderr().is_terminal() {
        note("try `dungeon tutorial` or `dungeon --explore daily`");
        note("`dungeon --levels` lists the levels, and `dungeon -h` the rest");
    }
    Err(Failed.into())
}

fn play(origin: &Origin, flags: &CommonFlags) -> Result<()> {
    let level = load_level(origin, flags)?;
    if level.is_puzzle() && io::stderr().is_terminal() {
        let name = origin.name();
        note(&format!(
            "a puzzle needs its map: `dungeon --explore {}`",
            printable(&name.to_string_lossy())
        ));
    }
    Ok(lines::play(&level)?)
}

fn explore(
    origin: Origin,
    from: Option<String>,
    keeps_saves: bool,
    flags: &CommonFlags,
) -> Result<()> {
    announce(&origin);
    let followed = FollowedFile::new(&origin);
    let Loaded { level, report, .. } =
        load::level(&origin).map_err(|report| show_errors(*report, flags))?;
    let opening = match from {
        Some(room) => way_to(&level, &room)?,
        None => Vec::new(),
    };
    ensure!(
        FullScreen::is_available(),
        "--explore needs a terminal, and not a dumb one; `dungeon FILE` plays anywhere"
    );
    let is_new_puzzle = matches!(origin, Origin::BuiltIn(_, Asked::AtRandom));
    let new_puzzle = origin.puzzle().filter(|_| is_new_puzzle && keeps_saves);
    let setup = Setup {
        encoding_note: report.encoding_note(),
        unfinished: new_puzzle.and_then(|puzzle| progress::latest_unfinished(puzzle.grade())),
        origin,
        followed,
        keeps_saves,
        look: flags.look(&io::stdout()),
    };
    Ok(explorer::play(level, &opening, setup)?)
}

fn check(
    origins: &[Origin],
    format: ReportFormat,
    warnings_fail: bool,
    flags: &CommonFlags,
) -> Result<()> {
    let look = flags.look(&io::stdout());
    let mut total = Counts::default();
    for origin in origins {
        announce(origin);
        let report = match load::level(origin) {
            Ok(loaded) => loaded
                .report
                .with_check_of(&loaded.level, &loaded.positions),
            Err(report) => *report,
        };
        total += report.counts();
        print(|out| match format {
            ReportFormat::Json => diagnostics::json::write(out, &report),
            ReportFormat::Text => {
                snippets::write(out, &report, look)?;
                snippets::write_proved(out, &report)?;
                snippets::write_counts(out, &report)
            }
        })?;
    }
    if origins.len() > 1 && format == ReportFormat::Text {
        print(|out| snippets::write_total(out, origins.len(), total))?;
    }
    ensure!(total.errors == 0, Failed);
    ensure!(total.warnings == 0 || !warnings_fail, Failed);
    Ok(())
}

fn map(level: &Level, format: MapFormat, flags: &CommonFlags) -> Result<()> {
    let or_terminals = |width: Option<usize>| width.or_else(|| terminal_width(&io::stdout()));
    match format {
        MapFormat::Text { width } => {
            let look = flags.look(&io::stdout());
            let map = TextMap::new(level, look.glyphs, or_terminals(width))?;
            let painter = paint::Painter::new(look);
            let mut lines = map.lines().map(|line| painter.line(line));
            print(|out| lines.try_for_each(|line| writeln!(out, "{line}")))?;
        }
        MapFormat::List { width } => {
            let width = or_terminals(width);
            print(|out| write!(out, "{}", ListMap { level, width }))?;
        }
        MapFormat::Svg => {
            let map = SvgMap::new(level)?;
            print(|out| write!(out, "{map}"))?;
        }
        MapFormat::Dot => print(|out| write!(out, "{}", DotMap(level)))?,
    }
    Ok(())
}

fn solve(level: &Level, to: Option<String>) -> Result<()> {
    let moves = match to {
        Some(room) => way_to(level, &room)?,
        None => check::solve(level, State::start(level))
            .map_err(|reason| anyhow!(diagnostics::why_no_solution(level, &reason)))?,
    };
    print(|out| moves.iter().try_for_each(|step| writeln!(out, "{step}")))?;
    Ok(())
}

fn way_to(level: &Level, room_name: &str) -> Result<Vec<Direction>> {
    let room = diagnostics::find_room(level, room_name).map_err(|words| anyhow!(words))?;
    check::way_to_any(level, State::start(level), |other| other == room)
        .map_err(|reason| anyhow!(diagnostics::why_no_way(level, room, &reason)))
}

/// Prints the text as UTF-8, errors and all. A terminal is shown control characters as text.
fn print_file(origin: &Origin, flags: &CommonFlags) -> Result<()> {
    announce(origin);
    let source = load::source(origin).map_err(|report| show_errors(*report, flags))?;
    ensure!(!source.text().is_empty(), "the file is empty");
    if io::stdout().is_terminal() {
        let mut lines = source.text().lines().map(|line| line.replace('\t', " "));
        print(|out| lines.try_for_each(|line| writeln!(out, "{}", printable(&line))))?;
    } else {
        print(|out| write!(out, "{}", source.text()))?;
    }
    Ok(())
}

fn list_levels() -> Result<()> {
    let levels = built_in::catalogue();
    let width = levels.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, description) in levels {
        print(|out| writeln!(out, "{name:width$}  {description}"))?;
    }
    if let Some(columns) = terminal_width(&io::stdout()) {
        let progress = progress::lines();
        let rows: Vec<&str> = progress
            .iter()
            .flat_map(|line| wrap(line, columns))
            .collect();
        if !rows.is_empty() {
            print(|out| writeln!(out, "\n{}", rows.join("\n")))?;
        }
    }
    Ok(())
}

/// Says which level was opened, where that might surprise.
fn announce(origin: &Origin) {
    let Origin::BuiltIn(level, asked) = origin else {
        return;
    };
    let name = level.name();
    match asked {
        Asked::ByName => {}
        Asked::AsFile => note(&format!("using the built-in level {name}.dg")),
        Asked::AtRandom | Asked::ByAnotherName => note(&format!("this puzzle is {name}")),
    }
}

fn note(words: &str) {
    // One write keeps the note whole when both ends of a pipe give it at once.
    let _ = io::stderr().write_all(format!("note: {words}\n").as_bytes());
}

fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> Result<(), Stop> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
