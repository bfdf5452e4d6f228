//! Carries out a task: joins loading, the work itself and its report.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use term_util::{CommonFlags, FullScreen, Stop};

use crate::cli::{Purpose, Task};
use crate::diagnostics::{self, Counts, Report, snippets};
use crate::format::{self, Source};
use crate::game::State;
use crate::level::Level;
use crate::load::{self, LoadError};
use crate::{check, map, ui};

pub fn perform(task: Task<'_>, flags: &CommonFlags) -> Result<ExitCode> {
    let mut succeeded = true;
    match task {
        Task::NoLevel => {
            print(|out| writeln!(out, "No Level File Specified"))?;
            succeeded = false;
        }
        Task::Levels => print(ui::level_list::write)?,
        Task::Generate(recipe) => print(|out| write!(out, "{recipe}"))?,
        Task::Check {
            files,
            as_json,
            strict,
        } => {
            let total = check_files(files, as_json, flags.colours(&io::stdout()))?;
            succeeded = total.errors == 0 && !(strict && total.warnings > 0);
        }
        Task::Open(file, purpose) => succeeded = open(file, purpose, flags)?,
    }
    Ok(if succeeded {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn check_files(files: &[PathBuf], as_json: bool, in_colour: bool) -> Result<Counts, Stop> {
    let mut total = Counts::default();
    for file in files {
        check_file(file, |report| {
            total += report.counts();
            print(|out| match as_json {
                true => diagnostics::json::write(out, report),
                false => snippets::write(out, report, in_colour)
                    .and_then(|()| snippets::write_counts(out, report)),
            })
        })?;
    }
    if files.len() > 1 && !as_json {
        print(|out| snippets::write_total(out, files.len(), total))?;
    }
    Ok(total)
}

fn check_file<T>(file: &Path, conclude: impl FnOnce(&Report<'_>) -> T) -> T {
    let source = match fetch(file) {
        Ok(source) => source,
        Err(error) => return conclude(&Report::of_unloadable(file, &error)),
    };
    let parsed = format::parse(&source);
    let checked = parsed.level().map(|level| (level, check::check(level)));
    let mut report = Report::of_parsed(file, &source, &parsed);
    if let Some((level, findings)) = &checked {
        report.add_check_findings(&source, &parsed, level, findings);
    }
    conclude(&report)
}

/// False if the level has errors, which are then on stderr.
fn open(file: &Path, purpose: Purpose, flags: &CommonFlags) -> Result<bool> {
    let refuse = |report: Report<'_>| {
        // With stderr gone there is nobody left to tell.
        let _ = snippets::write(
            &mut io::stderr(),
            &report.errors_only(),
            flags.colours(&io::stderr()),
        );
        Ok(false)
    };
    let source = match fetch(file) {
        Ok(source) => source,
        Err(error) => return refuse(Report::of_unloadable(file, &error)),
    };
    let parsed = format::parse(&source);
    match parsed.level() {
        Some(level) => use_level(level, purpose, flags.colours(&io::stdout())).map(|()| true),
        None => refuse(Report::of_parsed(file, &source, &parsed)),
    }
}

fn use_level(level: &Level, purpose: Purpose, in_colour: bool) -> Result<()> {
    match purpose {
        Purpose::Play => ui::lines::play(level)?,
        Purpose::Explore => {
            ensure!(
                FullScreen::is_available(),
                "--explore needs a terminal, and not a dumb one; `dungeon FILE` plays anywhere"
            );
            ui::explorer::play(level, in_colour)?;
        }
        Purpose::Solve => {
            let moves = check::solve(level, State::start(level))
                .map_err(|reason| anyhow!(diagnostics::why_no_solution(level, &reason)))?;
            print(|out| {
                moves
                    .iter()
                    .try_for_each(|direction| writeln!(out, "{direction}"))
            })?;
        }
        Purpose::TextMap => {
            let sheet = map::text::sheet(level)?;
            print(|out| {
                map::text::write(out, level, &sheet, |canvas| {
                    ui::paint::rows(canvas, in_colour).collect()
                })
            })?;
        }
        Purpose::ListMap => print(|out| map::list::write(out, level))?,
        Purpose::DotMap => print(|out| map::dot::write(out, level))?,
    }
    Ok(())
}

fn fetch(file: &Path) -> Result<Source, LoadError> {
    let Some(bundled) = load::bundled(file) else {
        return load::read(file);
    };
    let _ = writeln!(
        io::stderr(),
        "note: there is no file {} here; using the built-in level",
        file.display()
    );
    bundled.source()
}

fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> Result<(), Stop> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
