//! The first reading of a file, which learns the names of its rooms and keys.

use hashbrown::HashSet;

use super::ParseFindingKind as Mistake;
use super::parts::Parts;
use super::resolve::Spaces;
use super::room_list::RoomList;
use super::source::{Piece, Source, evenly_spaced, is_control, is_space};
use super::statements::{Kind, Statement};
use super::{NameKind, ParseFinding, Positions, lookalikes};
use crate::findings::Findings;
use crate::level::{MOST_KEYS, Names};

/// Declares names, and notes where each stands and what is wrong with it.
pub(super) struct Declarer<'a> {
    pub source: &'a Source,
    pub positions: &'a mut Positions,
    pub findings: &'a mut Findings<ParseFinding>,
}

impl Declarer<'_> {
    pub fn listed_rooms(&mut self, list: &RoomList<'_>) -> Names {
        if let Some(title) = list.title {
            self.findings.push(Mistake::TitleAboveList.at(title));
        }
        if let Some(&fragment) = list.fragments.first() {
            self.findings.push(Mistake::SplitRoomList.at(fragment));
        }
        if let Some(place) = list.line.text.find(',')
            && !list.is_garbled()
        {
            let comma = list.line.slice(place..place + 1);
            self.findings.push(Mistake::CommaInRoomList.at(comma));
        }
        let mut rooms = Names::default();
        let mut repeated = HashSet::new();
        for name in list.names() {
            if rooms.insert(name.text) {
                self.positions.add_room(name);
            } else if repeated.insert(name.text) {
                self.findings.push(Mistake::DuplicateRoom.at(name));
            }
        }
        rooms
    }

    /// Without a list, the rooms are those that the statements name, each as it is first spelt.
    pub fn named_rooms(&mut self) -> Names {
        let mut rooms = Names::default();
        let mut in_capitals = Names::default();
        let mut uses: Vec<u32> = Vec::new();
        let statements = self
            .source
            .real_lines()
            .filter_map(|line| read(line, |_| false));
        for statement in statements {
            for piece in statement.room.into_iter().chain(statement.destination) {
                let name = evenly_spaced(piece.text);
                let capitals = name.to_uppercase();
                if let Some(known) = in_capitals.find(&capitals) {
                    uses[known] += 1;
                } else {
                    in_capitals.insert(&capitals);
                    rooms.insert(&name);
                    uses.push(1);
                    self.positions.add_room(piece);
                }
            }
        }
        for (room, other) in lookalikes::find(&rooms, &uses) {
            self.findings.push(ParseFinding {
                at: self.positions.room_numbered(room),
                kind: Mistake::SimilarName {
                    other: other.to_owned(),
                },
            });
        }
        rooms
    }

    /// The keys are numbered in the order of their KEY lines, which may stand below their locks.
    pub fn keys(&mut self, spaces: Spaces, is_room: impl Fn(&str) -> bool) -> Names {
        // Most lines are paths, and it would double the time of loading to split them all twice.
        let placements = self
            .source
            .lines_with(b'K')
            .filter_map(|line| read(line.without_comment(), &is_room))
            .filter(|statement| statement.kind == Kind::Key);
        let mut keys = Names::default();
        for name in placements.filter_map(|statement| statement.key) {
            if !keys.insert(&evenly_spaced(name.text)) {
                continue;
            }
            if name.text.contains(',') {
                self.findings.push(Mistake::CommaInKey.at(name));
            } else if spaces == Spaces::Forbidden && name.text.contains(is_space) {
                self.findings
                    .push(Mistake::SpaceInName(NameKind::Key).at(name));
            }
            if keys.len() <= MOST_KEYS {
                self.positions.keys.push(name.span());
            } else if keys.len() == MOST_KEYS + 1 {
                self.findings.push(Mistake::TooManyKeys.at(name));
            }
        }
        keys
    }
}

/// A line that is wrong declares nothing. It is reported in the second reading.
fn read(line: Piece<'_>, is_room: impl Fn(&str) -> bool) -> Option<Statement<'_>> {
    Statement::read(&Parts::of(line, is_room)).filter(|_| !line.text.contains(is_control))
}
