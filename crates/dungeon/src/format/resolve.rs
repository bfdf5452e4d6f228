//! Looks names up, and reports each wrong one once, however often it is used.

use super::syntax::is_space;
use super::{NameKind, ParseFinding, ParseFindingKind, Source, suggest};
use crate::findings::Findings;
use crate::level::Names;

pub(super) struct Resolver<'a> {
    source: &'a Source,
    kind: NameKind,
    misspellings: Names,
    uses: Vec<u32>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(source: &'a Source, kind: NameKind) -> Self {
        Self {
            source,
            kind,
            misspellings: Names::default(),
            uses: Vec::new(),
        }
    }

    /// The number of `name`, which is a slice of the source, among the `declared`.
    pub(super) fn resolve(
        &mut self,
        name: &str,
        declared: &Names,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<usize> {
        declared
            .find(name)
            .or_else(|| self.resolve_misspelt(name, declared, findings))
    }

    #[cold]
    fn resolve_misspelt(
        &mut self,
        name: &str,
        declared: &Names,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<usize> {
        let found = declared.find_in_any_case(name);
        match self.misspellings.insert(name) {
            (known, false) => self.uses[known] += 1,
            (_, true) => {
                self.uses.push(1);
                let kind = self.kind;
                let kind = match found {
                    Some(number) => ParseFindingKind::OtherCase {
                        kind,
                        declared: declared.get(number).to_owned(),
                    },
                    None if name.contains(is_space) => ParseFindingKind::SpaceInName(kind),
                    None => ParseFindingKind::Undeclared {
                        kind,
                        uses: 1,
                        nearest: None,
                    },
                };
                findings.push(ParseFinding {
                    at: self.source.span_of(name),
                    kind,
                });
            }
        }
        found
    }

    /// Adds counts and suggestions, which are worth their cost only for findings that were kept.
    pub(super) fn annotate(&self, declared: &Names, findings: &mut [ParseFinding]) {
        for finding in findings {
            if let ParseFindingKind::Undeclared {
                kind,
                uses,
                nearest,
            } = &mut finding.kind
                && *kind == self.kind
            {
                let name = self.source.slice(finding.at);
                *uses = self
                    .misspellings
                    .find(name)
                    .map_or(1, |known| self.uses[known] as usize);
                *nearest = suggest::nearest(name, declared.iter()).map(str::to_owned);
            }
        }
    }
}
