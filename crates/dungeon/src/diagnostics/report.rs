//! Findings in words, ready to be shown as text or as JSON.

use std::borrow::Cow;
use std::ops::AddAssign;
use std::path::Path;

use super::check_wording::CheckedFile;
use super::{Diagnostic, file_wording};
use crate::check::CheckFinding;
use crate::findings::{Category, Findings, Severity};
use crate::format::{Parsed, Source};
use crate::level::Level;
use crate::load::LoadError;

/// All that there is to say of one file.
pub struct Report<'a> {
    pub(super) file: Cow<'a, str>,
    pub(super) source: Option<&'a Source>,
    pub(super) rooms: usize,
    pub(super) paths: usize,
    pub(super) diagnostics: Vec<Diagnostic<'a>>,
    pub(super) omitted: Vec<(Category, usize)>,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub errors: usize,
    pub warnings: usize,
    pub notes: usize,
}

impl<'a> Report<'a> {
    pub fn of_unloadable(file: &'a Path, error: &LoadError) -> Self {
        Self {
            file: file.to_string_lossy(),
            source: None,
            rooms: 0,
            paths: 0,
            diagnostics: vec![file_wording::unloadable(file, error)],
            omitted: Vec::new(),
        }
    }

    pub fn of_parsed(file: &'a Path, source: &'a Source, parsed: &'a Parsed) -> Self {
        let word = |finding| file_wording::word(finding, source);
        Self {
            file: file.to_string_lossy(),
            source: Some(source),
            rooms: parsed.room_count,
            paths: parsed.path_count,
            diagnostics: parsed.findings.kept.iter().map(word).collect(),
            omitted: parsed.findings.omitted().collect(),
        }
    }

    pub fn add_check_findings(
        &mut self,
        source: &Source,
        parsed: &Parsed,
        level: &'a Level,
        findings: &'a Findings<CheckFinding>,
    ) {
        let file = CheckedFile {
            level,
            source,
            positions: &parsed.positions,
        };
        let word = |finding| file.word(finding);
        self.diagnostics.extend(findings.kept.iter().map(word));
        self.omitted.extend(findings.omitted());
    }

    pub fn errors_only(mut self) -> Self {
        self.diagnostics
            .retain(|diagnostic| diagnostic.category.severity == Severity::Error);
        self.omitted
            .retain(|(category, _)| category.severity == Severity::Error);
        self
    }

    /// Gives the error's line, if it has one, and its message.
    pub fn first_error(&self) -> Option<(Option<usize>, &str)> {
        let is_error = |it: &&Diagnostic<'_>| it.category.severity == Severity::Error;
        let error = self.diagnostics.iter().find(is_error)?;
        Some((self.line_of(error), &error.message))
    }

    pub(super) fn line_of(&self, diagnostic: &Diagnostic<'_>) -> Option<usize> {
        Some(self.source?.line_number(diagnostic.at?.start))
    }

    /// The counts include the findings that were omitted.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        let shown = self
            .diagnostics
            .iter()
            .map(|diagnostic| (diagnostic.category, 1));
        for (category, count) in shown.chain(self.omitted.iter().copied()) {
            match category.severity {
                Severity::Error => counts.errors += count,
                Severity::Warning => counts.warnings += count,
                Severity::Note => counts.notes += count,
            }
        }
        counts
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.notes += other.notes;
    }
}
