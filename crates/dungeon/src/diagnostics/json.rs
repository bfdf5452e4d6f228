//! A report as one line of JSON. Scripts depend on these field names.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Report;
use super::report::severity_name;
use crate::level::Direction;

#[derive(Serialize)]
struct File<'a> {
    file: &'a str,
    rooms: usize,
    paths: usize,
    findings: Vec<Entry<'a>>,
    omitted: BTreeMap<&'a str, usize>,
}

#[derive(Serialize)]
struct Entry<'a> {
    severity: &'a str,
    code: &'a str,
    line: Option<usize>,
    message: &'a str,
    help: &'a str,
    rooms: &'a [&'a str],
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves<'a>>,
}

struct Moves<'a>(&'a [Direction]);

pub fn write(out: &mut impl Write, report: &Report<'_>) -> io::Result<()> {
    let findings = report.diagnostics.iter().map(|diagnostic| Entry {
        severity: severity_name(diagnostic.category.severity),
        code: diagnostic.category.code,
        line: report
            .source
            .zip(diagnostic.at)
            .map(|(source, at)| source.line_number(at.start)),
        message: &diagnostic.message,
        help: &diagnostic.help,
        rooms: &diagnostic.rooms,
        moves: diagnostic.moves.map(Moves),
    });
    let file = File {
        file: &report.file,
        rooms: report.rooms,
        paths: report.paths,
        findings: findings.collect(),
        omitted: report
            .omitted
            .iter()
            .map(|&(category, count)| (category.code, count))
            .collect(),
    };
    serde_json::to_writer(&mut *out, &file)?;
    writeln!(out)
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|direction| direction.name()))
    }
}
