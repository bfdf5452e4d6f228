//! Things that are allowed, but are more often a slip than a choice.

use super::CheckFinding;
use crate::findings::Findings;
use crate::level::{Condition, KeySet, Level, Pathway};

pub(super) fn report(level: &Level, findings: &mut Findings<CheckFinding>) {
    if level.is_goal(level.start()) {
        findings.push(CheckFinding::StartIsGoal);
    }
    let used = level.keys_of_paths().union(keys_of_texts(level));
    for key in level.keys().filter(|&key| !used.contains(key)) {
        findings.push(CheckFinding::UnusedKey(key));
    }
    for path in level.paths() {
        let Some(back) = bent_way_back(level, path) else {
            continue;
        };
        // Two paths that are each other's bent way back make one finding.
        let is_reported =
            bent_way_back(level, back) == Some(path) && back.from.index() < path.from.index();
        if !is_reported {
            findings.push(CheckFinding::BentReturn { path, back });
        }
    }
}

fn keys_of_texts(level: &Level) -> KeySet {
    level
        .rooms()
        .flat_map(|room| level.text(room).passages())
        .filter_map(|passage| passage.condition.map(Condition::key))
        .fold(KeySet::default(), KeySet::with)
}

/// Gives a path that returns to where `path` began, if none returns the opposite way.
fn bent_way_back(level: &Level, path: Pathway) -> Option<Pathway> {
    if path.to == path.from || level.way_back(path).is_some() {
        return None;
    }
    // A path that is already half of a straight pair is the less likely slip.
    level
        .paths_from(path.to)
        .filter(|back| back.to == path.from)
        .min_by_key(|&back| level.way_back(back).is_some())
}
