//! Findings in words, ready to be shown as text or as JSON.

use std::ops::AddAssign;
use std::path::Path;

use super::check_wording::CheckedFile;
use super::proof_wording::{self, ReachedEnding};
use crate::check::{self, Verdict};
use crate::findings::{Category, Finding, Severity};
use crate::format::{Diagnostic, FULL_WIDTH_SIGN, NOT_UTF8, Positions, Source};
use crate::level::Level;

/// All that there is to say of one file.
#[derive(Default)]
pub struct Report {
    pub(super) file: String,
    /// This is empty if the file could not be read as text.
    pub(super) source: Source,
    pub rooms: usize,
    pub paths: usize,
    pub diagnostics: Vec<Diagnostic>,
    pub omitted: Vec<(Category, usize)>,
    /// The room where play starts, and the line that names it. Only a check fills this in.
    pub(super) start: Option<(String, usize)>,
    /// What a check of the level has proved, as clauses.
    pub(super) proved: Vec<String>,
    pub(super) endings: Vec<ReachedEnding>,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub errors: usize,
    pub warnings: usize,
    pub notes: usize,
}

impl Report {
    pub fn new(file: &Path, source: Source) -> Self {
        Self {
            file: file.to_string_lossy().into_owned(),
            source,
            ..Self::default()
        }
    }

    /// Searches the file's level, and adds what that finds.
    pub fn with_check_of(mut self, level: &Level, positions: &Positions) -> Self {
        let file = CheckedFile {
            level,
            source: &self.source,
            positions,
        };
        let Verdict { findings, proof } = check::check(level);
        let word = |finding| file.word(finding);
        // A misread line makes rooms that nobody meant, which need no warnings of their own.
        let is_misread = self
            .diagnostics
            .iter()
            .any(|it| it.category.code == FULL_WIDTH_SIGN);
        let is_shown = |category: Category| !is_misread || category.is_error();
        let shown = findings.kept.iter().filter(|it| is_shown(it.category()));
        self.diagnostics.extend(shown.map(word));
        self.omitted
            .extend(findings.omitted().filter(|it| is_shown(it.0)));
        let line = self.source.line_number(positions.room(level.start()).start);
        self.start = Some((level.name(level.start()).to_owned(), line));
        self.endings = proof_wording::endings(level, &proof);
        if !findings.has_errors() {
            self.proved = proof_wording::facts(level, &proof);
        }
        self
    }

    pub fn errors_only(mut self) -> Self {
        self.diagnostics.retain(|it| it.category.is_error());
        self.omitted.retain(|(category, _)| category.is_error());
        self
    }

    /// A file that is not UTF-8 may be misread, which its players should hear too.
    pub fn encoding_note(&self) -> Option<String> {
        let note = self.diagnostics.iter().find(|it| it.category == NOT_UTF8)?;
        Some(format!("{}; save as UTF-8", note.message))
    }

    /// Gives the error's line, if it has one, and its message.
    pub fn first_error(&self) -> Option<(Option<usize>, &str)> {
        let error = self.diagnostics.iter().find(|it| it.category.is_error())?;
        Some((self.line_of(error), &error.message))
    }

    pub(super) fn line_of(&self, diagnostic: &Diagnostic) -> Option<usize> {
        Some(self.source.line_number(diagnostic.at?.start))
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
