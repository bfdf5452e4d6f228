//! The first reading of a file, which learns the names of its rooms and keys.

use hashbrown::HashSet;
use memchr::memchr2;

use super::ParseFindingKind as Mistake;
use super::parts::Parts;
use super::room_list::RoomList;
use super::source::{Piece, Source, is_control, is_space};
use super::statements::{Kind, Statement};
use super::{NameKind, ParseFinding, Positions};
use crate::findings::Findings;
use crate::level::{MOST_KEYS, Names};

pub(super) fn listed_rooms(
    list: &RoomList<'_>,
    positions: &mut Positions,
    findings: &mut Findings<ParseFinding>,
) -> Names {
    if let Some(title) = list.title {
        findings.push(Mistake::Title.at(title));
    }
    if let Some(&fragment) = list.fragments.first() {
        findings.push(Mistake::SplitRoomList.at(fragment));
    }
    if let Some(comma) = list.line.text.find(',') {
        findings.push(Mistake::CommaInRoomList.at(list.line.slice(comma..comma + 1)));
    }
    let mut rooms = Names::default();
    let mut repeated = HashSet::new();
    for name in list.names() {
        if rooms.insert(name.text) {
            positions.add_room(name);
        } else if repeated.insert(name.text) {
            findings.push(Mistake::DuplicateRoom.at(name));
        }
    }
    rooms
}

/// The keys are numbered in the order of their KEY lines, which may stand below their locks.
pub(super) fn keys(
    source: &Source,
    is_room: impl Fn(&str) -> bool,
    findings: &mut Findings<ParseFinding>,
) -> Names {
    let mut keys = Names::default();
    // Most lines are paths, and it would double the time of loading to split them all twice.
    let may_place_key = |line: &Piece<'_>| memchr2(b'K', b'k', line.text.as_bytes()).is_some();
    for line in source
        .lines()
        .filter(may_place_key)
        .map(Piece::without_comment)
    {
        let Some(name) = key_placed_by(&Parts::of(line, &is_room)) else {
            continue;
        };
        if !keys.insert(name.text) {
            continue;
        }
        if name.text.contains(',') {
            findings.push(Mistake::CommaInKey.at(name));
        } else if name.text.contains(is_space) {
            findings.push(Mistake::SpaceInName(NameKind::Key).at(name));
        }
        if keys.len() == MOST_KEYS + 1 {
            findings.push(Mistake::TooManyKeys.at(name));
        }
    }
    keys
}

fn key_placed_by<'a>(parts: &Parts<'a>) -> Option<Piece<'a>> {
    let statement = Statement::read(parts)?;
    let is_placement = statement.kind == Kind::Key && !parts.line.text.contains(is_control);
    statement.key.filter(|_| is_placement)
}
