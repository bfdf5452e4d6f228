//! What a check has proved, for people and for scripts.

use serde::Serialize;

use crate::check::Proof;
use crate::level::Level;
use crate::wording::{counted, grouped, listed, quoted};

const MOST_ENDINGS_NAMED: usize = 10;

/// Scripts depend on these field names.
#[derive(Serialize)]
pub(super) struct ReachedEnding {
    room: String,
    moves: usize,
    wins: bool,
}

/// The wins come first, and then the losses, each the nearest first.
pub(super) fn endings(level: &Level, proof: &Proof) -> Vec<ReachedEnding> {
    let reached = |&(room, moves)| ReachedEnding {
        room: level.name(room).to_owned(),
        moves,
        wins: level.is_goal(room),
    };
    let mut endings: Vec<_> = proof.endings.fewest_moves.iter().map(reached).collect();
    endings.sort_by_key(|ending| !ending.wins);
    endings
}

/// Each is a clause. There are none if nothing was proved.
pub(super) fn facts(level: &Level, proof: &Proof) -> Vec<String> {
    let endings = endings(level, proof);
    let (wins, losses): (Vec<_>, Vec<_>) = endings.iter().partition(|ending| ending.wins);
    let mut facts = Vec::new();
    for (verb, endings) in [("won", wins), ("lost", losses)] {
        if !endings.is_empty() {
            facts.push(format!(
                "it can be {verb} at {}",
                with_fewest_moves(&endings)
            ));
        }
    }
    if !proof.endings.is_complete && !facts.is_empty() {
        facts.push("the search stopped before it could rule out other endings".to_owned());
    }
    match proof.is_shortest_win_unique.filter(|_| level.is_puzzle()) {
        Some(true) => facts.push("there is only one shortest win".to_owned()),
        Some(false) => facts.push("there is more than one shortest win".to_owned()),
        None => {}
    }
    if proof.nobody_gets_stuck {
        facts.push("nobody can get stuck".to_owned());
    }
    facts
}

fn with_fewest_moves(endings: &[&ReachedEnding]) -> String {
    let each = endings.iter().enumerate().map(|(place, ending)| {
        let moves = if place == 0 {
            counted(ending.moves, "move")
        } else {
            grouped(ending.moves)
        };
        format!("{} in {moves}", quoted(&ending.room))
    });
    listed(each, MOST_ENDINGS_NAMED)
}
