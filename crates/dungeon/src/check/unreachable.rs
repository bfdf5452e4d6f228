//! Reports the rooms that are out of reach, with one finding for each group that paths join.

use hashbrown::HashMap;

use super::reach::Reach;
use super::{CheckFinding, UNREACHABLE_ROOM};
use crate::findings::Findings;
use crate::level::{Level, RoomId};

pub(super) fn report(level: &Level, reach: &Reach, findings: &mut Findings<CheckFinding>) {
    let mut groups = Groups::of_single_rooms(level);
    for path in level.paths() {
        if !reach.contains(path.from) && !reach.contains(path.to) {
            groups.join(path.from, path.to);
        }
    }
    // This holds the place of each group's finding, for the groups whose findings are kept.
    let mut places = HashMap::new();
    for room in level.rooms().filter(|&room| !reach.contains(room)) {
        let leader = groups.leader(room);
        if leader == room.index() {
            let place = findings.kept.len();
            findings.push_with(UNREACHABLE_ROOM, || {
                places.insert(leader, place);
                CheckFinding::Unreachable {
                    rooms: Vec::new(),
                    way_in: None,
                }
            });
        }
        if let Some(&place) = places.get(&leader)
            && let CheckFinding::Unreachable { rooms, .. } = &mut findings.kept[place]
        {
            rooms.push(room);
        }
    }
    for path in reach.border(level) {
        if let Some(&place) = places.get(&groups.leader(path.to))
            && let CheckFinding::Unreachable { way_in, .. } = &mut findings.kept[place]
        {
            way_in.get_or_insert(path);
        }
    }
}

/// This is a union-find structure, in which a group's leader is its first room.
struct Groups {
    parents: Vec<u32>,
}

impl Groups {
    fn of_single_rooms(level: &Level) -> Self {
        Self {
            parents: (0..level.rooms().len() as u32).collect(),
        }
    }

    fn leader(&mut self, room: RoomId) -> usize {
        let mut member = room.index();
        while self.parents[member] as usize != member {
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    fn join(&mut self, one: RoomId, other: RoomId) {
        let one = self.leader(one);
        let other = self.leader(other);
        self.parents[one.max(other)] = one.min(other) as u32;
    }
}
