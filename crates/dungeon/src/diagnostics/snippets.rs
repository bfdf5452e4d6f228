//! A report as text, in the manner of rustc.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use term_util::{Look, Styling, printable, width, wrap};

use super::excerpt::Excerpt;
use super::report::{Diagnostic, severity_name};
use super::{Counts, Report};
use crate::findings::Severity;
use crate::format::{Source, Span};
use crate::level::Direction;
use crate::wording::{counted, grouped};

/// Every line fits this width, unless a file's name alone is too long for it.
const COLUMNS: usize = 80;
const MOST_MOVES_SHOWN: usize = 200;

pub fn write(out: &mut impl Write, report: &Report<'_>, look: Look) -> io::Result<()> {
    let renderer = match look.styling {
        Styling::Coloured => Renderer::styled(),
        Styling::Plain => Renderer::plain(),
    };
    // The excerpts already fit, so the renderer is kept from cutting them by a measure of its own.
    let renderer = renderer.term_width(1000);
    let file = printable(&report.file);
    for diagnostic in &report.diagnostics {
        writeln!(
            out,
            "{}\n",
            render(&renderer, diagnostic, &file, report.source)
        )?;
    }
    for &(category, count) in &report.omitted {
        let noun = format!(
            "more {} {}",
            category.code,
            severity_name(category.severity)
        );
        writeln!(out, "... and {}\n", counted(count, &noun))?;
    }
    Ok(())
}

pub fn write_counts(out: &mut impl Write, report: &Report<'_>) -> io::Result<()> {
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

fn render(
    renderer: &Renderer,
    diagnostic: &Diagnostic<'_>,
    file: &str,
    source: Option<&Source>,
) -> String {
    let code = diagnostic.category.code;
    let level = match diagnostic.category.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let heading = format!("{}[{code}]: ", severity_name(diagnostic.category.severity));
    let title = wrapped(&diagnostic.message, COLUMNS - heading.len());
    let title = level.primary_title(title).id(code);
    let (Some(source), Some(at)) = (source, diagnostic.at) else {
        let help = Level::HELP.message(wrapped(&diagnostic.help, COLUMNS - " = help: ".len()));
        return renderer.render(&[title.element(Origin::path(file)).element(help)]);
    };

    let mut places = vec![(at, None)];
    places.extend(diagnostic.also.map(|(span, label)| (span, Some(label))));
    let last_start = places
        .iter()
        .map(|(span, _)| span.start)
        .max()
        .unwrap_or_default();
    let margin = source.line_number(last_start).to_string().len();
    let mut group = Group::with_title(title);
    let mut corrections = Vec::new();
    for (span, label) in places {
        let columns = COLUMNS - margin - " | ".len();
        let Excerpt { text, marked } =
            Excerpt::of(source, span, columns, label.unwrap_or_default());
        // The renderer counts columns in the excerpt, which may begin in the middle of the line.
        let line = source.line_number(span.start);
        let place_after = |before: &str| format!(":{line}:{}\n", before.chars().count() + 1);
        let before = Span {
            end: span.start,
            ..source.line_around(span.start)
        };
        corrections.push((
            place_after(&text[..marked.start]),
            place_after(source.slice(before)),
        ));
        let kind = label.map_or(AnnotationKind::Primary, |_| AnnotationKind::Context);
        let snippet = Snippet::source(text)
            .path(file)
            .line_start(line)
            .fold(false);
        group = group.element(snippet.annotation(kind.span(marked).label(label)));
    }

    let columns = COLUMNS - margin - " = help: ".len();
    let note = diagnostic
        .moves
        .map(|moves| wrapped(&shortest_way(moves), columns));
    let help = Level::HELP.message(wrapped(&diagnostic.help, columns));
    let group = group
        .elements(note.map(|note| Level::NOTE.message(note)))
        .element(help);
    let mut rendered = renderer.render(&[group]);
    for (counted, real) in corrections {
        rendered = rendered.replacen(&counted, &real, 1);
    }
    rendered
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
