//! All that can be wrong with a file, each mistake with its code and its words. One run finds every
//! mistake, and each cause is one error. A reader who follows a correct file can skip this folder.

mod advice;
mod broken_lines;
mod characters;
mod conflicts;
mod names;
mod room_list;
mod slips;
mod suggest;
mod terms;
#[cfg(test)]
mod tests;
mod texts;
mod whole_file;

pub use characters::{FULL_WIDTH_SIGN, NOT_UTF8};
pub(super) use room_list::choose_room_list;
pub use suggest::nearest;

use std::collections::HashSet;

use super::diagnostic::Diagnostic;
use super::names::Declared;
use super::parse::Event;
use super::source::Source;
use crate::findings::Findings;

/// Gathers the mistakes of one file, while it is parsed and afterwards.
#[derive(Default)]
pub(super) struct Lint {
    findings: Findings<Diagnostic>,
    has_broken_line: bool,
}

impl Lint {
    pub fn judge(&mut self, source: &Source, event: Event<'_>) {
        let findings = &mut self.findings;
        match event {
            Event::Statement(line) => {
                if let Some(arrow) = line.stray_arrow {
                    findings.push(characters::stray_arrow(arrow));
                }
                texts::check(source, line, findings);
            }
            // It can be explained only when every name is known.
            Event::BrokenLine => self.has_broken_line = true,
            Event::OverriddenPath {
                from,
                direction,
                replaced_at,
                by,
            } => findings.push_with(conflicts::OVERRIDDEN_PATH, || {
                conflicts::overridden_path(source, from, direction, replaced_at, by)
            }),
            Event::KeyAndDrop(line) => findings.push(conflicts::key_and_drop(line)),
            Event::GoalAndLose(line) => findings.push(conflicts::goal_and_lose(line)),
        }
    }

    /// Gives the file's mistakes, or the one cause that explains them all.
    pub fn finish(
        self,
        declared: &mut Declared<'_>,
    ) -> Result<Findings<Diagnostic>, Box<Diagnostic>> {
        let Declared { source, list, .. } = *declared;
        let mut findings = self.findings;
        if let Some(list) = list {
            room_list::check(list, &mut findings);
        }
        names::check_key_lines(declared, &mut findings);
        characters::check(source, &mut findings);

        let mut misspelt_rooms = declared.rooms.misspellings.values();
        let has_unknown_room = misspelt_rooms.any(|name| name.taken_for.is_none());
        let full_width_sign = characters::find_full_width_sign(source);
        if (findings.has_errors() || has_unknown_room || self.has_broken_line)
            && full_width_sign.is_none()
            && let Some(cause) = whole_file::single_cause(source, list)
        {
            return Err(Box::new(cause));
        }

        let keys_meant = match self.has_broken_line {
            true => broken_lines::explain(declared, &mut findings),
            false => HashSet::new(),
        };
        names::check_rooms(declared, &mut findings);
        names::check_keys(declared, keys_meant, &mut findings);
        if declared.rooms.spans.is_empty() && !findings.has_errors() {
            findings.push(whole_file::no_rooms());
        }
        if list.is_none() {
            slips::check(declared, &mut findings);
        }
        // A misread line makes rooms that nobody meant, so the other findings would only mislead.
        if let Some(sign) = full_width_sign {
            let is_error = std::mem::take(&mut findings).has_errors();
            findings.push(characters::full_width_sign(sign, is_error));
        }
        Ok(findings)
    }
}
