//! Pairs each path with a way back, so that the two can share one line.

use hashbrown::HashSet;

use crate::level::{Level, Pathway};

/// One line of a diagram. It starts at the door of `out`, and ends at that of `back`, if any.
#[derive(Clone, Copy)]
pub struct Link {
    pub out: Pathway,
    pub back: Option<Pathway>,
}

impl Link {
    pub fn paths(self) -> impl Iterator<Item = Pathway> {
        [self.out].into_iter().chain(self.back)
    }
}

/// Every path of the level is in exactly one link.
pub(super) fn of(level: &Level) -> Vec<Link> {
    let mut linked = HashSet::new();
    let mut links = Vec::new();
    for out in level.paths() {
        if !linked.insert((out.from, out.direction)) {
            continue;
        }
        // A bent way back may not be one that has a straight partner of its own.
        let is_free = |&back: &Pathway| {
            back.to == out.from
                && level.way_back(back).is_none()
                && !linked.contains(&(back.from, back.direction))
        };
        let back = if out.to == out.from {
            None
        } else {
            let bent_way_back = || level.paths_from(out.to).find(is_free);
            level.way_back(out).or_else(bent_way_back)
        };
        linked.extend(back.map(|back| (back.from, back.direction)));
        links.push(Link { out, back });
    }
    links
}
