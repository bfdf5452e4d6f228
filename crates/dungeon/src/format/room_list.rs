//! Finds the room list among whatever stands above the first path.

use hashbrown::HashSet;

use super::syntax::{self, Fact};

/// How far down the list may stand, and how many lines are asked which one it is.
const LINES_EXAMINED: usize = 1000;

pub(super) struct RoomList<'a> {
    pub line: &'a str,
    /// The first line above it that is no part of it.
    pub title: Option<&'a str>,
    /// Other lines that list rooms, as when an editor has wrapped the list.
    pub fragments: Vec<&'a str>,
}

/// `lines` have content. Where several could be the list, it is the one with most of the
/// names that the paths use.
pub(super) fn find<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<RoomList<'a>> {
    let lines = lines.take(LINES_EXAMINED);
    let is_statement = |line: &str| syntax::read(line, |_| false).fact.is_ok();
    let heading: Vec<&str> = lines
        .clone()
        .take_while(|line| !is_statement(line))
        .collect();
    let could_be_list = |line: &&str| !line.contains('>');
    if let [line] = heading[..] {
        return could_be_list(&line).then_some(RoomList {
            line,
            title: None,
            fragments: vec![],
        });
    }

    let used: HashSet<String> = lines.flat_map(rooms_used).map(str::to_uppercase).collect();
    let used_in = |line: &str| -> HashSet<String> {
        names(line)
            .map(str::to_uppercase)
            .filter(|name| used.contains(name))
            .collect()
    };
    let candidates = || {
        heading
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, line)| could_be_list(line))
    };
    // Reversed, since the last of equals wins.
    let (place, line) = candidates()
        .rev()
        .max_by_key(|(_, line)| used_in(line).len())?;
    let listed = used_in(line);
    let is_fragment = |other: &&str| {
        let lacks_separators = syntax::words(other)
            .nth(1)
            .and_then(syntax::keyword)
            .is_some();
        could_be_list(other) && !lacks_separators && !used_in(other).is_subset(&listed)
    };
    Some(RoomList {
        line,
        title: heading[..place]
            .iter()
            .copied()
            .find(|above| !is_fragment(above)),
        fragments: heading.iter().copied().filter(is_fragment).collect(),
    })
}

/// Commas are an error, but splitting at them keeps it the only one.
pub(super) fn names(list: &str) -> impl Iterator<Item = &str> {
    syntax::words(list)
        .flat_map(|word| word.split(','))
        .filter(|name| !name.is_empty())
}

fn rooms_used(line: &str) -> impl Iterator<Item = &str> {
    let statement = syntax::read(line, |_| false);
    let to = match statement.fact {
        Ok(Fact::Path { to, .. }) => Some(to),
        _ => None,
    };
    statement.room.into_iter().chain(to)
}
