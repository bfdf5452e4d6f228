//! Looks up the names of keys, and decides at the end which of them are missing.

use super::resolve::{Resolver, Spaces};
use super::source::Piece;
use super::{NameKind, ParseFinding, Positions, Source, room_list};
use crate::findings::Findings;
use crate::level::{Names, Pathway};

pub(super) struct KeyBook<'a> {
    /// These are all the names in KEY lines, even those past the limit.
    placed: Names,
    resolver: Resolver,
    /// Broken lines may have been meant to place these keys, so they are not called missing.
    /// They are in capitals, since a name in another letter case would have matched too.
    excused: Names,
    unplaced: Vec<UnplacedKey<'a>>,
}

/// A key that lies in no room is no error if later lines replace every path that asks for it.
struct UnplacedKey<'a> {
    name: Piece<'a>,
    paths: [Option<Pathway>; 2],
}

impl<'a> KeyBook<'a> {
    pub fn new(placed: Names, spaces: Spaces) -> Self {
        let mut excused = Names::default();
        // `KEY > GOLD, SILVER` is one error, and does not also make GOLD and SILVER missing.
        for text in placed.iter().filter(|name| name.contains(',')) {
            for meant in room_list::names(Piece { text, start: 0 }) {
                excused.insert(&meant.text.to_uppercase());
            }
        }
        Self {
            placed,
            resolver: Resolver::new(NameKind::Key, spaces),
            excused,
            unplaced: Vec::new(),
        }
    }

    /// Gives the key's name as its KEY line spells it. A key that lies nowhere is not yet reported.
    pub fn look_up(
        &mut self,
        name: Piece<'_>,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<&str> {
        self.resolver.find(name.text, &self.placed)?;
        let number = self.resolver.resolve(name, &self.placed, findings)?;
        Some(self.placed.get(number))
    }

    /// `paths` are those that the line with this name has made, if any.
    pub fn note_unplaced(&mut self, name: Piece<'a>, paths: [Option<Pathway>; 2]) {
        self.unplaced.push(UnplacedKey { name, paths });
    }

    pub fn excuse(&mut self, name: &str) {
        self.excused.insert(&name.to_uppercase());
    }

    pub fn report_missing(
        mut self,
        source: &Source,
        positions: &Positions,
        findings: &mut Findings<ParseFinding>,
    ) {
        for UnplacedKey { name, paths } in self.unplaced {
            let line = source.line_at(name.start).trim();
            let is_replaced = |&path: &Pathway| !positions.is_line_of(path, line);
            let is_dropped = paths[0].is_some() && paths.iter().flatten().all(is_replaced);
            if !is_dropped && self.excused.find(&name.text.to_uppercase()).is_none() {
                self.resolver.resolve(name, &self.placed, findings);
            }
        }
        self.resolver
            .annotate(source, &self.placed, &mut findings.kept);
    }
}
