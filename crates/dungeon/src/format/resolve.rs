//! Looks names up, and reports each wrong one once, however often it is used.

use std::cell::OnceCell;

use super::source::{Piece, evenly_spaced, is_space};
use super::{NameKind, ParseFinding, ParseFindingKind, Source, suggest};
use crate::findings::Findings;
use crate::level::Names;

/// Every call to one resolver must be given the same declared names.
pub(super) struct Resolver {
    kind: NameKind,
    spaces: Spaces,
    /// This is made when a name is first missed, so a clean file never pays for it.
    capitals: OnceCell<Capitals>,
    misspellings: Names,
    uses_of_misspellings: Vec<u32>,
}

/// Whether a name may hold spaces, as it may in a file without a room list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    Allowed,
    Forbidden,
}

/// The declared names in capitals.
struct Capitals {
    names: Names,
    /// The number of the declared name behind each, or `None` where there are several.
    owners: Vec<Option<u32>>,
}

impl Resolver {
    pub fn new(kind: NameKind, spaces: Spaces) -> Self {
        Self {
            kind,
            spaces,
            capitals: OnceCell::new(),
            misspellings: Names::default(),
            uses_of_misspellings: Vec::new(),
        }
    }

    /// The number of the declared name, or else of the one that differs in letter case alone.
    pub fn find(&self, name: &str, declared: &Names) -> Option<usize> {
        if let Some(number) = declared.find(name) {
            return Some(number);
        }
        let name = evenly_spaced(name);
        if let Some(number) = declared.find(&name) {
            return Some(number);
        }
        let capitals = self.capitals.get_or_init(|| Capitals::of(declared));
        let owner = capitals.owners[capitals.names.find(&name.to_uppercase())?];
        owner.map(|number| number as usize)
    }

    /// Does as [`Resolver::find`], and reports a name that is not spelt as it was declared.
    pub fn resolve(
        &mut self,
        name: Piece<'_>,
        declared: &Names,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<usize> {
        declared
            .find(name.text)
            .or_else(|| self.resolve_inexact(name, declared, findings))
    }

    #[cold]
    fn resolve_inexact(
        &mut self,
        name: Piece<'_>,
        declared: &Names,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<usize> {
        let found = self.find(name.text, declared);
        if found.is_some_and(|number| declared.get(number) == evenly_spaced(name.text)) {
            return found;
        }
        if let Some(known) = self.misspellings.find(name.text) {
            self.uses_of_misspellings[known] += 1;
            return found;
        }
        self.misspellings.insert(name.text);
        self.uses_of_misspellings.push(1);
        let kind = match found {
            Some(number) => ParseFindingKind::OtherCase {
                kind: self.kind,
                declared: declared.get(number).to_owned(),
            },
            None if self.kind == NameKind::Key && lists_several(name) => {
                ParseFindingKind::SeveralKeys
            }
            None if self.spaces == Spaces::Forbidden && name.text.contains(is_space) => {
                ParseFindingKind::SpaceInName(self.kind)
            }
            None => ParseFindingKind::Undeclared {
                kind: self.kind,
                uses: 1,
                nearest: None,
            },
        };
        findings.push(kind.at(name));
        found
    }

    /// Adds counts and suggestions, which are worth their cost only for findings that were kept.
    pub fn annotate(&self, source: &Source, declared: &Names, findings: &mut [ParseFinding]) {
        for finding in findings {
            let name = source.slice(finding.at);
            if let ParseFindingKind::Undeclared {
                kind,
                uses,
                nearest,
            } = &mut finding.kind
                && *kind == self.kind
                && let Some(known) = self.misspellings.find(name)
            {
                *uses = self.uses_of_misspellings[known] as usize;
                *nearest = suggest::nearest(name, declared.iter()).map(str::to_owned);
            }
        }
    }
}

impl Capitals {
    fn of(declared: &Names) -> Self {
        let mut names = Names::default();
        let mut owners = Vec::new();
        for (number, name) in (0..).zip(declared.iter()) {
            let name = name.to_uppercase();
            if let Some(shared) = names.find(&name) {
                owners[shared] = None;
            } else {
                names.insert(&name);
                owners.push(Some(number));
            }
        }
        Self { names, owners }
    }
}

fn lists_several(name: Piece<'_>) -> bool {
    let joins =
        |word: Piece<'_>| ["AND", "OR", "&", "+"].contains(&word.text.to_uppercase().as_str());
    name.text.contains(',') || name.words().skip(1).any(joins)
}
