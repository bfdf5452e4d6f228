//! The names of a file's rooms and keys. They are learnt in a first reading, because a line may
//! use a name that a later line declares.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::finding::{Mistake, NameKind, ParseFinding};
use super::lint::suggest;
use super::room_list::{self, RoomList};
use super::source::{Piece, Source, Span, evenly_spaced, is_space};
use super::statement::{Kind, Statement};
use crate::findings::Findings;
use crate::level::{Level, MOST_KEYS, Names, RoomId};

pub(super) struct Declared {
    pub rooms: NameTable,
    /// These are all the names in KEY lines, even those past the limit, in the order of the lines.
    pub keys: NameTable,
    pub has_list: bool,
    /// Against a list with a control character in it any name could be wrong, so none is looked up.
    list_is_garbled: bool,
}

/// Looks names up, and reports each wrong spelling once, however often it is used.
pub(super) struct NameTable {
    kind: NameKind,
    may_hold_spaces: bool,
    pub names: Names,
    /// Where each name was declared.
    pub spans: Vec<Span>,
    /// How often the file has each name, outside its list. The count stops at 255.
    pub uses: Vec<u8>,
    /// This doubles the table's size, so it is made only when a name is first missed.
    capitals: OnceCell<Capitals>,
    uses_of_misspellings: HashMap<String, usize>,
    /// Broken lines may have been meant to declare these, so they are not called missing.
    excused_in_capitals: HashSet<String>,
}

/// The declared names in capitals.
#[derive(Default)]
struct Capitals {
    names: Names,
    /// The number of the declared name behind each, or `None` where there are several.
    owners: Vec<Option<u32>>,
}

impl Declared {
    pub fn read(
        source: &Source,
        list: Option<&RoomList<'_>>,
        findings: &mut Findings<ParseFinding>,
    ) -> Self {
        let list_is_garbled = list.is_some_and(RoomList::is_garbled);
        // A garbled line may not have been meant for a list at all.
        let may_hold_spaces = list.is_none() || list_is_garbled;
        let mut declared = Self {
            rooms: NameTable::new(NameKind::Room, may_hold_spaces),
            keys: NameTable::new(NameKind::Key, may_hold_spaces),
            has_list: list.is_some(),
            list_is_garbled,
        };
        if let Some(list) = list {
            declared.add_list(list, findings);
        }
        for line in source.real_lines() {
            if let Some(statement) = Statement::read(line, |name| declared.is_listed(name)) {
                declared.add_statement(&statement, findings);
            }
        }
        declared
    }

    pub fn is_listed(&self, name: &str) -> bool {
        self.has_list && self.rooms.contains(name)
    }

    /// Gives the room's number, and reports a name that is not spelt as it was declared.
    pub fn room(
        &mut self,
        name: Piece<'_>,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<usize> {
        if self.list_is_garbled {
            return None;
        }
        self.rooms.look_up(name, findings)
    }

    fn add_list(&mut self, list: &RoomList<'_>, findings: &mut Findings<ParseFinding>) {
        list.findings().for_each(|finding| findings.push(finding));
        let mut repeated = HashSet::new();
        for name in list.names() {
            if !self.rooms.declare(name) && repeated.insert(name.text) {
                findings.push(Mistake::DuplicateRoom.at(name));
            }
        }
    }

    fn add_statement(&mut self, statement: &Statement<'_>, findings: &mut Findings<ParseFinding>) {
        // Without a list, the rooms are those that the statements name, each as it is first spelt.
        for name in statement.room.into_iter().chain(statement.destination) {
            if !self.has_list && !self.rooms.contains(name.text) {
                self.rooms.declare(name);
            }
        }
        if let (Kind::Key, Some(name)) = (statement.kind, statement.key)
            && self.keys.declare(name)
        {
            self.check_new_key(name, findings);
        }
    }

    fn check_new_key(&mut self, name: Piece<'_>, findings: &mut Findings<ParseFinding>) {
        if name.text.contains(',') {
            findings.push(Mistake::CommaInKey.at(name));
            // `KEY > GOLD, SILVER` is one error, and does not also make GOLD and SILVER missing.
            room_list::names(name).for_each(|meant| self.keys.excuse(meant.text));
        } else if !self.keys.may_hold_spaces && name.text.contains(is_space) {
            findings.push(Mistake::SpaceInName(NameKind::Key).at(name));
        }
        if self.keys.names.len() == MOST_KEYS + 1 {
            findings.push(Mistake::TooManyKeys.at(name));
        }
    }
}

impl NameTable {
    fn new(kind: NameKind, may_hold_spaces: bool) -> Self {
        Self {
            kind,
            may_hold_spaces,
            names: Names::default(),
            spans: Vec::new(),
            uses: Vec::new(),
            capitals: OnceCell::new(),
            uses_of_misspellings: HashMap::new(),
            excused_in_capitals: HashSet::new(),
        }
    }

    /// Tells whether the name was new.
    fn declare(&mut self, piece: Piece<'_>) -> bool {
        let name = evenly_spaced(piece.text);
        let number = self.names.len();
        if !self.names.insert(&name) {
            return false;
        }
        self.spans.push(piece.span());
        self.uses.push(0);
        if let Some(capitals) = self.capitals.get_mut() {
            capitals.add(&name, number);
        }
        true
    }

    pub fn excuse(&mut self, name: &str) {
        self.excused_in_capitals.insert(name.to_uppercase());
    }

    /// A name in a broken line is not looked up, but it is used.
    pub fn count_use(&mut self, name: &str) {
        if let Some(number) = self.find(name) {
            self.uses[number] = self.uses[number].saturating_add(1);
        }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The number of the declared name, or else of the one that differs in letter case alone.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.find(name).or_else(|| {
            let name = evenly_spaced(name);
            let in_other_case = || {
                self.capitals
                    .get_or_init(|| Capitals::of(&self.names))
                    .owner(&name)
            };
            self.names.find(&name).or_else(in_other_case)
        })
    }

    /// Does as [`NameTable::find`], and reports a name that is not spelt as it was declared.
    pub fn look_up(
        &mut self,
        name: Piece<'_>,
        findings: &mut Findings<ParseFinding>,
    ) -> Option<usize> {
        let Some(number) = self.find(name.text) else {
            let is_excused = self.excused_in_capitals.contains(&name.text.to_uppercase());
            if !is_excused && self.count_misspelling(name) == 1 {
                findings.push(self.why_unknown(name).at(name));
            }
            return None;
        };
        self.uses[number] = self.uses[number].saturating_add(1);
        let declared = self.names.get(number);
        if declared != name.text && declared != evenly_spaced(name.text) {
            let mistake = Mistake::OtherCase {
                kind: self.kind,
                declared: declared.to_owned(),
            };
            if self.count_misspelling(name) == 1 {
                findings.push(mistake.at(name));
            }
        }
        Some(number)
    }

    /// Adds counts and suggestions, which are worth their cost only for findings that were kept.
    pub fn annotate(&self, source: &Source, findings: &mut [ParseFinding]) {
        for finding in findings {
            let name = source.slice(finding.at);
            if let Mistake::Undeclared {
                kind,
                uses,
                nearest,
            } = &mut finding.mistake
                && *kind == self.kind
            {
                *uses = self.uses_of_misspellings[name];
                *nearest = suggest::nearest(name, self.names.iter()).map(str::to_owned);
            }
        }
    }

    fn count_misspelling(&mut self, name: Piece<'_>) -> usize {
        let spelling = name.text.to_owned();
        let uses = self.uses_of_misspellings.entry(spelling).or_default();
        *uses += 1;
        *uses
    }

    fn why_unknown(&self, name: Piece<'_>) -> Mistake {
        if self.kind == NameKind::Key && lists_several(name) {
            Mistake::SeveralKeys
        } else if !self.may_hold_spaces && name.text.contains(is_space) {
            Mistake::SpaceInName(self.kind)
        } else {
            Mistake::Undeclared {
                kind: self.kind,
                uses: 1,
                nearest: None,
            }
        }
    }
}

impl Capitals {
    fn of(declared: &Names) -> Self {
        let mut capitals = Self::default();
        for (number, name) in declared.iter().enumerate() {
            capitals.add(name, number);
        }
        capitals
    }

    fn add(&mut self, name: &str, number: usize) {
        let name = name.to_uppercase();
        if let Some(shared) = self.names.find(&name) {
            self.owners[shared] = None;
        } else {
            self.names.insert(&name);
            self.owners.push(Some(number as u32));
        }
    }

    fn owner(&self, name: &str) -> Option<usize> {
        let owner = self.owners[self.names.find(&name.to_uppercase())?]?;
        Some(owner as usize)
    }
}

/// Finds a room as a line of the level's file would: in any letter case, if just one name matches.
pub fn room_named(level: &Level, typed: &str) -> Option<RoomId> {
    let name = evenly_spaced(&typed.nfc().collect::<String>());
    let capitals = name.to_uppercase();
    let mut in_any_case = level
        .rooms()
        .filter(|&room| level.name(room).to_uppercase() == capitals);
    let the_only = in_any_case.next().filter(|_| in_any_case.next().is_none());
    level.room_named(&name).or(the_only)
}

fn lists_several(name: Piece<'_>) -> bool {
    let joins =
        |word: Piece<'_>| ["AND", "OR", "&", "+"].contains(&word.text.to_uppercase().as_str());
    name.text.contains(',') || name.words().skip(1).any(joins)
}
