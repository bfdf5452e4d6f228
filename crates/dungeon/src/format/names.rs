//! The names of a file's rooms and keys, and the spellings that are not among them.

use std::cell::OnceCell;

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::room_list::RoomList;
use super::source::{Piece, Source, Span, evenly_spaced};
use super::statement::Line;
use crate::level::{Level, Names, RoomId};

/// A file, with the names that it declares.
pub(super) struct Declared<'a> {
    pub source: &'a Source,
    pub list: Option<&'a RoomList<'a>>,
    pub rooms: NameTable<'a>,
    /// These are all the names in KEY lines, even those past the limit, in the order of the lines.
    pub keys: NameTable<'a>,
}

#[derive(Default)]
pub(super) struct NameTable<'a> {
    pub names: Names,
    /// Where each name was declared.
    pub spans: Vec<Span>,
    /// How often the file has each name, outside its list. The count stops at 255.
    pub uses: Vec<u8>,
    /// The names that were looked up, and are declared in another letter case or not at all.
    pub misspellings: IndexMap<&'a str, Misspelling<'a>>,
    /// This doubles the table's size, so it is made only when a name is first missed.
    capitals: OnceCell<Capitals>,
}

pub(super) struct Misspelling<'a> {
    pub first_use: Piece<'a>,
    pub uses: usize,
    /// The number of the name that differs in letter case alone.
    pub taken_for: Option<usize>,
}

/// The declared names in capitals.
#[derive(Default)]
struct Capitals {
    names: Names,
    /// The number of the declared name behind each, or `None` where there are several.
    owners: Vec<Option<u32>>,
}

impl<'a> Declared<'a> {
    pub fn new(source: &'a Source, list: Option<&'a RoomList<'a>>) -> Self {
        let mut rooms = NameTable::default();
        for name in list.into_iter().flat_map(RoomList::names) {
            rooms.declare(name);
        }
        Self {
            source,
            list,
            rooms,
            keys: NameTable::default(),
        }
    }

    /// The lines that should be statements.
    pub fn lines_beside_list(&self) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        let (lines, list) = (self.source.real_lines(), self.list);
        lines.filter(move |&line| list.is_none_or(|list| !list.covers(line)))
    }

    pub fn is_listed(&self, name: &str) -> bool {
        self.list.is_some() && self.rooms.contains(name)
    }

    /// Gives `None` for a line that has none of the forms.
    pub fn read(&self, whole: Piece<'a>) -> Option<Line<'a>> {
        Line::read(whole, |name| self.is_listed(name))
    }

    /// Against a list with a control character in it any name could be wrong, so none is looked up.
    pub fn look_up_room(&mut self, name: Piece<'a>) -> Option<usize> {
        if self.list.is_some_and(|list| list.is_garbled) {
            return None;
        }
        self.rooms.look_up(name)
    }
}

impl<'a> NameTable<'a> {
    pub fn declare(&mut self, piece: Piece<'_>) {
        let name = evenly_spaced(piece.text);
        let number = self.names.len();
        if self.names.insert(&name) {
            self.spans.push(piece.span());
            self.uses.push(0);
            if let Some(capitals) = self.capitals.get_mut() {
                capitals.add(&name, number);
            }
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

    /// Does as [`NameTable::find`], and counts a use of the name.
    pub fn count_use(&mut self, name: &str) -> Option<usize> {
        let number = self.find(name)?;
        self.uses[number] = self.uses[number].saturating_add(1);
        Some(number)
    }

    /// Does as [`NameTable::count_use`], and records a name that is not spelt as it was declared.
    pub fn look_up(&mut self, name: Piece<'a>) -> Option<usize> {
        let number = self.count_use(name.text);
        let declared = number.map(|number| self.names.get(number));
        if declared.is_none_or(|it| it != name.text && it != evenly_spaced(name.text)) {
            let misspelling = self.misspellings.entry(name.text).or_insert(Misspelling {
                first_use: name,
                uses: 0,
                taken_for: number,
            });
            misspelling.uses += 1;
            if name.start < misspelling.first_use.start {
                misspelling.first_use = name;
            }
        }
        number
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
