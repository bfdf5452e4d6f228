//! A report as one line of JSON. Scripts depend on these field names.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use term_util::printable;

use super::proof_wording::ReachedEnding;
use super::report::Report;
use crate::level::Direction;

#[derive(Serialize)]
struct JsonReport<'a> {
    file: &'a str,
    rooms: usize,
    paths: usize,
    start: Option<&'a str>,
    findings: Vec<JsonFinding<'a>>,
    omitted: BTreeMap<&'a str, usize>,
    endings: &'a [ReachedEnding],
}

#[derive(Serialize)]
struct JsonFinding<'a> {
    severity: &'a str,
    code: &'a str,
    line: Option<usize>,
    message: &'a str,
    help: &'a str,
    rooms: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [Direction]>,
}

/// JSON may hold characters that steer a terminal, such as U+009B. This writes them as escapes.
struct TerminalSafe;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let findings = report.diagnostics.iter().map(|diagnostic| JsonFinding {
        severity: diagnostic.category.severity.name(),
        code: diagnostic.category.code,
        line: report.line_of(diagnostic),
        message: &diagnostic.message,
        help: &diagnostic.help,
        rooms: &diagnostic.rooms,
        moves: diagnostic.moves.as_deref(),
    });
    let file = JsonReport {
        file: &report.file,
        rooms: report.rooms,
        paths: report.paths,
        start: report.start.as_ref().map(|(room, _)| room.as_str()),
        findings: findings.collect(),
        omitted: report
            .omitted
            .iter()
            .map(|&(category, count)| (category.code, count))
            .collect(),
        endings: &report.endings,
    };
    file.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        TerminalSafe,
    ))?;
    writeln!(out)
}

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        for character in fragment.split_inclusive(|_| true) {
            // Some readers take the two Unicode separators for the end of a line.
            if printable(character) == character && !character.starts_with(['\u{2028}', '\u{2029}'])
            {
                out.write_all(character.as_bytes())?;
            } else {
                for unit in character.encode_utf16() {
                    write!(out, "\\u{unit:04x}")?;
                }
            }
        }
        Ok(())
    }
}
