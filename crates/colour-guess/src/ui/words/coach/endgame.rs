//! An endgame, shown whole: what to see in it, and the combinations that give each reply.

use term_util::wrap;

use super::COLUMNS;
use crate::rules::{Code, Reply};
use crate::solver::{Contrast, Verdict, split};
use crate::ui::words::grammar::{short_reply, spaced};

const INDENT: &str = "  ";
const BETWEEN_GROUPS: usize = 3;

/// Says what to see in the split of a poor guess, without giving the better one away.
pub(super) fn what_to_see(verdict: &Verdict, contrast: Contrast) -> String {
    let (played, best) = (verdict.played.grouping, verdict.advised.grouping);
    let (fitting, groups, largest) = (played.fitting, played.groups, played.largest);
    let rival = the_best(verdict);
    match contrast {
        Contrast::LastTry => {
            format!("A last try has to win, and it was not one of the {fitting} that could.")
        }
        Contrast::FewerGroups => {
            let gets = if groups == 1 {
                format!("the same reply from all {fitting}")
            } else if groups - 1 + largest == fitting && best.largest == 1 {
                format!("the same reply from {largest} of the {fitting}")
            } else {
                format!("only {groups} different replies from the {fitting}")
            };
            let does = match best.largest {
                1 => "tells them all apart".to_owned(),
                _ if groups == 1 => format!("gets {} different replies", best.groups),
                _ => format!("gets {}", best.groups),
            };
            let besides = if best.could_win && !played.could_win {
                ", and could have won"
            } else {
                ""
            };
            format!("It gets {gets}, while {rival} {does}{besides}.")
        }
        Contrast::CouldNotWin => {
            format!("It gets as many different replies as {rival}, but it could not have won.")
        }
        Contrast::SlowerGroups => {
            format!("Its groups take longer to finish than those of {rival}.")
        }
    }
}

/// The solver's guess is called the best only where that is proved.
pub(super) fn the_best(verdict: &Verdict) -> &'static str {
    if verdict.advised.loss.is_exact {
        "the best guess"
    } else {
        "the solver's guess"
    }
}

/// Lists the groups in columns, of which a large group takes several. In their title, `aside`
/// follows the guess.
pub(super) fn replies_to(guess: Code, left: &[Code], aside: &str, columns: usize) -> String {
    let room = columns.min(COLUMNS).saturating_sub(INDENT.len());
    let label = |reply| format!("{}: ", short_reply(reply));
    let label_width = label(Reply::win(guess.length())).len();
    let column_width = label_width + guess.length() + BETWEEN_GROUPS;
    let mut lines: Vec<String> = Vec::new();
    for (reply, group) in split(left, guess) {
        let mut codes = spaced(&group);
        if group == [guess] {
            codes += " (wins)";
        }
        let start = |line: &str| (line.len() + BETWEEN_GROUPS).next_multiple_of(column_width);
        match lines.last_mut() {
            Some(line) if start(line) + label_width + codes.len() <= room => {
                *line = format!("{line:0$}{1}{codes}", start(line), label(reply));
            }
            _ => {
                let mut margin = label(reply);
                for codes in wrap(&codes, room.saturating_sub(label_width)) {
                    lines.push(format!("{margin}{codes}"));
                    margin = " ".repeat(label_width);
                }
            }
        }
    }
    let title = format!("Replies to {guess}{aside}:");
    [vec![title], lines].concat().join(&format!("\n{INDENT}"))
}
