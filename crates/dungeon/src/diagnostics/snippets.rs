//! A report as text, in the manner of rustc.

use std::io::{self, Write};
use std::iter;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use term_util::{Look, Styling, cut, printable, width, wrap};

use super::report::{Counts, Report};
use crate::findings::{Category, Severity};
use crate::format::{Diagnostic, Source, Span};
use crate::level::Direction;
use crate::wording::{counted, grouped, quoted};

/// Every line fits this width, unless a file's name alone is too long for it.
const COLUMNS: usize = 80;
/// The renderer shows all that is underlined, and its label, even where that does not fit.
const MOST_COLUMNS_MARKED: usize = 56;
/// The renderer measures a whole line for each finding in it, so a longer one is only named.
const MOST_BYTES_QUOTED: usize = 100_000;
const MOST_MOVES_SHOWN: usize = 200;

pub fn write(out: &mut impl Write, report: &Report, look: Look) -> io::Result<()> {
    let renderer = match look.styling {
        Styling::Coloured => Renderer::styled(),
        Styling::Plain => Renderer::plain(),
    };
    let renderer = renderer.term_width(COLUMNS);
    let file = printable(&report.file);
    for diagnostic in &report.diagnostics {
        let group = group(diagnostic, &file, &report.source);
        writeln!(out, "{}\n", renderer.render(&[group]))?;
    }
    for &(category, count) in &report.omitted {
        let noun = format!("more {} {}", category.code, category.severity.name());
        writeln!(out, "... and {}\n", counted(count, &noun))?;
    }
    Ok(())
}

/// Writes where play starts, and what the search from there has proved.
pub fn write_proved(out: &mut impl Write, report: &Report) -> io::Result<()> {
    const HEADING: &str = "proved: ";
    if let Some((room, line)) = &report.start {
        let start = format!(
            "start: {}, the first room named, on line {line}",
            quoted(room)
        );
        writeln!(out, "{}", wrapped(&start, COLUMNS))?;
    }
    let facts = wrapped(&report.proved.join(";\n"), COLUMNS - HEADING.len());
    for (number, line) in facts.lines().enumerate() {
        let heading = if number == 0 { HEADING } else { "" };
        writeln!(out, "{heading:0$}{line}", HEADING.len())?;
    }
    Ok(())
}

pub fn write_counts(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let file = printable(&report.file);
    let rooms = counted(report.rooms, "room");
    let paths = counted(report.paths, "path");
    let counts = format!("{rooms}, {paths}; {}", in_words(report.counts()));
    if width(&file) + ": ".len() + counts.len() <= COLUMNS {
        writeln!(out, "{file}: {counts}")
    } else {
        writeln!(out, "{file}:\n{}", wrapped(&counts, COLUMNS))
    }
}

pub fn write_total(out: &mut impl Write, files: usize, total: Counts) -> io::Result<()> {
    writeln!(out, "{}: {}", counted(files, "file"), in_words(total))
}

fn in_words(counts: Counts) -> String {
    let errors = counted(counts.errors, "error");
    let warnings = counted(counts.warnings, "warning");
    let notes = counted(counts.notes, "note");
    format!("{errors}, {warnings}, {notes}")
}

fn group<'a>(diagnostic: &Diagnostic, file: &'a str, source: &Source) -> Group<'a> {
    let Category { severity, code } = diagnostic.category;
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let heading = format!("{}[{code}]: ", severity.name());
    let title = wrapped(&diagnostic.message, COLUMNS - heading.len());
    let mut group = Group::with_title(level.primary_title(title).id(code));
    let mut last_line = 0;
    if let Some(at) = diagnostic.at {
        let also = diagnostic.also.map(|(span, label)| (span, Some(label)));
        for (span, label) in iter::once((at, None)).chain(also) {
            group = group.element(quotation(source, file, span, label));
            last_line = last_line.max(source.line_number(span.start));
        }
    } else {
        group = group.element(Origin::path(file));
    }
    let columns = COLUMNS - last_line.to_string().len() - " = help: ".len();
    let note = diagnostic.moves.as_deref().map(shortest_way);
    group
        .elements(note.map(|note| Level::NOTE.message(wrapped(&note, columns))))
        .element(Level::HELP.message(wrapped(&diagnostic.help, columns)))
}

/// The line that holds `span`, with the span underlined. The renderer cuts it to fit.
fn quotation<'a>(
    source: &Source,
    file: &'a str,
    span: Span,
    label: Option<&'static str>,
) -> Element<'a> {
    let line = source.line_around(span.start);
    let number = source.line_number(span.start);
    let between = |start, end| source.slice(Span { start, end });
    if line.end - line.start > MOST_BYTES_QUOTED {
        let column = between(line.start, span.start).chars().count() + 1;
        return Origin::path(file).line(number).char_column(column).into();
    }
    let before = printable(between(line.start, span.start));
    let marked = printable(source.slice(span));
    let after = printable(between(span.end, line.end));
    let underlined = cut(&marked, MOST_COLUMNS_MARKED - label.map_or(0, width));
    let kind = label.map_or(AnnotationKind::Primary, |_| AnnotationKind::Context);
    let annotation = kind.span(before.len()..before.len() + underlined.len());
    Snippet::source(format!("{before}{marked}{after}"))
        .path(file)
        .line_start(number)
        .fold(false)
        .annotation(annotation.label(label))
        .into()
}

/// The line breaks that are already in `text` are kept.
fn wrapped(text: &str, columns: usize) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    let rows: Vec<&str> = lines.iter().flat_map(|line| wrap(line, columns)).collect();
    rows.join("\n")
}

fn shortest_way(moves: &[Direction]) -> String {
    let shown: Vec<&str> = moves
        .iter()
        .take(MOST_MOVES_SHOWN)
        .map(|way| way.name())
        .collect();
    let mut note = format!("the shortest way in: {}", shown.join(" "));
    if moves.len() > shown.len() {
        note += &format!("\n... (`--format json` has all {})", grouped(moves.len()));
    }
    note
}
