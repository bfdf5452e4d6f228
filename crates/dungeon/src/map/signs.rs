//! The signs of a map and what they mean. Every legend, and every wording of a guard, comes from here.

use term_util::Glyphs;

use crate::level::{Ending, Guard, KeyId, Level, RoomId};

/// A legend gives the signs in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Player,
    Start,
    Goal,
    Lose,
    Key(KeyId),
    Drop(KeyId),
    Guard(Guard),
    /// The way back has another guard, or none.
    OneSided,
    BothWays,
    OneWay,
    Crossing,
    /// An exit that is named at its door.
    Named,
    Untried,
    /// In a game, this replaces the brackets of a guard that stops the player.
    Shut,
}

impl Sign {
    /// Gives the sign as it is written and what it means, with `name` for its key or its room.
    fn entry(self, name: &str, glyphs: Glyphs) -> [String; 2] {
        let shade = glyphs.pick("▒", "#");
        let entry: [&str; 2] = match self {
            Self::Player => ["@", "you"],
            Self::Start => ["start", "play begins here"],
            Self::Goal => ["GOAL", "walk here to win"],
            Self::Lose => ["LOSE", "walk here and lose"],
            Self::Key(_) => [&format!("+{name}"), &format!("gives you {name}")],
            Self::Drop(_) => [&format!("-{name}"), &format!("takes {name} away")],
            Self::Guard(Guard::Lock(_)) => [&format!("({name})"), &format!("needs {name}")],
            Self::Guard(Guard::Secret(_)) => {
                [&format!("{{{name}}}"), &format!("secret without {name}")]
            }
            Self::Guard(Guard::Bar(_)) => [
                &format!("(no {name})"),
                &format!("opens only without {name}"),
            ],
            Self::OneSided => [glyphs.pick("→( )", ">( )"), "holds only from that side"],
            Self::BothWays => [glyphs.pick("───", "---"), "both ways"],
            Self::OneWay => [glyphs.pick("──►", "-->"), "one way"],
            Self::Crossing => [glyphs.pick("─│─", "-|-"), "paths cross, and do not meet"],
            Self::Named => [&format!("to {name}"), "leads to a room drawn elsewhere"],
            Self::Untried => ["?", "an exit to try"],
            Self::Shut => [&format!("{shade}{name}{shade}"), "shut now"],
        };
        entry.map(str::to_owned)
    }

    pub(super) fn written(self, name: &str, glyphs: Glyphs) -> String {
        let [sign, _] = self.entry(name, glyphs);
        sign
    }

    pub(super) fn meaning(self, name: &str) -> String {
        let [_, meaning] = self.entry(name, Glyphs::Ascii);
        meaning
    }

    pub(super) fn key(self) -> Option<KeyId> {
        match self {
            Self::Key(key) | Self::Drop(key) => Some(key),
            Self::Guard(guard) => Some(guard.key()),
            _ => None,
        }
    }
}

/// Gives the signs that belong inside a room.
pub(super) fn in_room(level: &Level, room: RoomId) -> impl Iterator<Item = Sign> {
    let start = (room == level.start()).then_some(Sign::Start);
    let ending = level.ending(room).map(|ending| match ending {
        Ending::Win => Sign::Goal,
        Ending::Lose => Sign::Lose,
    });
    let keys = level.keys_in(room).iter().map(Sign::Key);
    let drops = level.drops_in(room).iter().map(Sign::Drop);
    start.into_iter().chain(ending).chain(keys).chain(drops)
}

/// Gives what a legend has to explain. The first key with each kind of sign is the example for all.
pub(super) fn one_of_each(mut signs: Vec<Sign>) -> Vec<Sign> {
    signs.sort_unstable();
    signs.dedup();
    signs.dedup_by_key(|sign| sign.meaning(""));
    signs
}
