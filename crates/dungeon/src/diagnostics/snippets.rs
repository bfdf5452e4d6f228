//! A report as text, in the manner of rustc.

use std::io::{self, Write};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use term_util::{Look, Styling, printable};

use super::report::{Diagnostic, severity_name};
use super::{Counts, Report};
use crate::findings::Severity;
use crate::format::{Source, Span};
use crate::level::Direction;
use crate::phrases::{counted, grouped};

/// Of a long line, so many characters are shown on each side of the place, and twice that of it.
const CONTEXT: usize = 30;
const MOST_MOVES_SHOWN: usize = 200;

pub fn write(out: &mut impl Write, report: &Report<'_>, look: Look) -> io::Result<()> {
    // Lines are shortened here, before the renderer measures 32 MiB of one.
    let renderer = if look.styling == Styling::Coloured {
        Renderer::styled()
    } else {
        Renderer::plain()
    }
    .term_width(1000);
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
    let (rooms, paths) = (counted(report.rooms, "room"), counted(report.paths, "path"));
    writeln!(
        out,
        "{}: {rooms}, {paths}; {}",
        printable(&report.file),
        in_words(report.counts())
    )
}

pub fn write_total(out: &mut impl Write, files: usize, total: Counts) -> io::Result<()> {
    writeln!(out, "{}: {}", counted(files, "file"), in_words(total))
}

fn in_words(
    Counts {
        errors,
        warnings,
        notes,
    }: Counts,
) -> String {
    [
        counted(errors, "error"),
        counted(warnings, "warning"),
        counted(notes, "note"),
    ]
    .join(", ")
}

fn render(
    renderer: &Renderer,
    diagnostic: &Diagnostic<'_>,
    file: &str,
    source: Option<&Source>,
) -> String {
    let level = match diagnostic.category.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = level
        .primary_title(printable(&diagnostic.message))
        .id(diagnostic.category.code);
    let help: Vec<_> = diagnostic.help.lines().map(printable).collect();
    let help = Level::HELP.message(help.join("\n"));
    let (Some(source), Some(at)) = (source, diagnostic.at) else {
        return renderer.render(&[title.element(Origin::path(file)).element(help)]);
    };
    let mut group = Group::with_title(title);
    let mut corrections = Vec::new();
    let also = diagnostic
        .also
        .map(|(span, label)| (span, AnnotationKind::Context, Some(label)));
    for (span, kind, label) in [(at, AnnotationKind::Primary, None)]
        .into_iter()
        .chain(also)
    {
        let line = source.line_number(span.start);
        let extent = source.line_around(span.start);
        let (text, marked) = excerpt(source, extent, span);
        // The renderer counts columns in the excerpt, which may begin in mid-line.
        let place = |before: &str| format!(":{line}:{}\n", before.chars().count() + 1);
        corrections.push((
            place(&text[..marked.start]),
            place(source.slice(Span {
                start: extent.start,
                end: span.start,
            })),
        ));
        let snippet = Snippet::source(text)
            .path(file)
            .line_start(line)
            .fold(false);
        group = group.element(snippet.annotation(kind.span(marked).label(label)));
    }
    let moves = diagnostic
        .moves
        .map(|moves| Level::NOTE.message(shortest_way(moves)));
    let rendered = renderer.render(&[group.elements(moves).element(help)]);
    corrections.iter().fold(rendered, |text, (counted, real)| {
        text.replacen(counted, real, 1)
    })
}

/// The line, shortened if need be, and where `span` lies in that.
fn excerpt(source: &Source, line: Span, span: Span) -> (String, Range<usize>) {
    let piece = |start: usize, end: usize| source.slice(Span { start, end });
    let (before, marked, after) = (
        piece(line.start, span.start),
        source.slice(span),
        piece(span.end, line.end),
    );
    let is_short = source.slice(line).chars().nth(4 * CONTEXT).is_none();
    let head = |text: &str, most: usize| match text.char_indices().nth(most) {
        Some((cut, _)) if !is_short => format!("{}...", printable(&text[..cut])),
        _ => printable(text).into_owned(),
    };
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) if !is_short => format!("...{}", printable(&before[cut..])),
        _ => printable(before).into_owned(),
    };
    let (marked, after) = (head(marked, 2 * CONTEXT), head(after, CONTEXT));
    (
        format!("{before}{marked}{after}"),
        before.len()..before.len() + marked.len(),
    )
}

fn shortest_way(moves: &[Direction]) -> String {
    let shown: Vec<&str> = moves
        .iter()
        .take(MOST_MOVES_SHOWN)
        .map(|way| way.name())
        .collect();
    let mut note = textwrap::fill(&format!("the shortest way in: {}", shown.join(" ")), 66);
    if moves.len() > shown.len() {
        note += &format!("\n... (`--format json` has all {})", grouped(moves.len()));
    }
    note
}
