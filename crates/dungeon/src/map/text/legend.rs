//! The legend of a text map: a few lines for the explorer, and a table below a whole map. Each
//! explains the signs that were drawn, and no others.

use term_util::{Glyphs, width, wrap};

use super::density::{Density, Ink, InkedLine, flowed, inked, line_width};
use super::drawing::Drawing;
use super::labels::Labels;
use super::names::in_box;
use crate::level::{KeyId, KeySet};
use crate::map::KnownMap;
use crate::map::signs::{Sign, one_of_each};
use crate::map::wording::has_text;

/// The meanings of the signs start in this column.
const MEANING_COLUMN: usize = 9;
const GAP: &str = "  ";

/// Gives the explorer's legend, unless it would take more than these columns and rows. A roomy map
/// needs none.
pub fn legend(
    known: &KnownMap<'_>,
    drawing: &Drawing,
    glyphs: Glyphs,
    (columns, rows): (usize, usize),
) -> Vec<InkedLine> {
    if drawing.density == Density::Roomy {
        return Vec::new();
    }
    let labels = Labels::new(known, drawing.density, glyphs);
    let mut signs = drawing.signs(&labels);
    signs.retain(|&sign| sign != Sign::BothWays);
    let entry = |sign| {
        let (sample, meaning) = explained(&labels, sign);
        vec![sample, (Ink::Plain, format!(" {meaning}"))]
    };
    let mut entries: Vec<InkedLine> = one_of_each(signs.clone()).into_iter().map(entry).collect();
    if !signs.contains(&Sign::Shut) && drawing.density == Density::Tight {
        // This entry's place is kept while every door is open, so that a puzzle keeps still.
        let columns = line_width(&entry(Sign::Shut)) as usize;
        entries.push(inked(Ink::Plain, " ".repeat(columns)));
    }
    // The overview has no list of the keys held, so it names its letters if there is space.
    let with_name = |key: KeyId| {
        let name = in_box(known.level.key_name(key), key.index(), glyphs);
        inked(Ink::Key(key), format!("{} = {name}", labels.key(key)))
    };
    let keys = shortened_keys(&labels, &signs).filter(|_| drawing.density == Density::Compact);
    let with_names = [entries.clone(), keys.map(with_name).collect()].concat();
    let legends = [with_names, entries].map(|entries| flowed(entries, GAP, columns));
    let fitting = legends.into_iter().find(|lines| lines.len() <= rows);
    fitting.unwrap_or_default()
}

/// Gives a sample of the sign, and its meaning. Where keys go by their names, `K` stands for any.
fn explained(labels: &Labels<'_>, sign: Sign) -> ((Ink, String), String) {
    let name = match (sign, sign.key()) {
        (Sign::Named, _) => "ROOM".into(),
        (_, None) => " ".into(),
        (_, Some(_)) if labels.density == Density::Roomy => "K".into(),
        (_, Some(key)) => labels.key(key),
    };
    let meaning = sign.meaning(&format!("key {name}"));
    (labels.sign_for(sign, &name), meaning)
}

/// Gives the keys that these signs do not call by their whole names.
fn shortened_keys(labels: &Labels<'_>, signs: &[Sign]) -> impl Iterator<Item = KeyId> {
    let keys: KeySet = signs.iter().filter_map(|sign| sign.key()).collect();
    keys.iter()
        .filter(|&key| labels.key(key) != labels.level.key_name(key))
}

/// Gives all that stands below the map of a whole level.
pub(super) fn below_map(labels: &Labels<'_>, strips: &[Drawing], columns: usize) -> Vec<String> {
    let level = labels.level;
    let signs = Vec::from_iter(strips.iter().flat_map(|strip| strip.signs(labels)));
    let mut legend = Legend {
        lines: Vec::new(),
        columns,
    };
    let key_in_full = |key| (format!("key {}", labels.key(key)), level.key_name(key));
    legend.list(shortened_keys(labels, &signs).map(key_in_full).collect());
    legend.list(shortened_rooms(labels, strips));

    legend.say(match (labels.density, labels.glyphs) {
        (Density::Compact, _) => "North is up.",
        (_, Glyphs::Unicode) => "North is up. Each exit is a notch in the wall: ┴ ┬ ├ ┤",
        (_, Glyphs::Ascii) => "North is up. Each exit is a + in the wall.",
    });
    if strips.len() > 1 {
        legend.say("Each strip lies east of the one above it.");
    }
    for sign in one_of_each(signs) {
        let ((_, sample), meaning) = explained(labels, sign);
        legend.add_indented(&padded(&sample, MEANING_COLUMN), &meaning);
    }
    let paths: Vec<String> = level
        .paths()
        .filter(|&path| has_text(level, path))
        .map(|path| format!("{} from {}", path.direction, level.name(path.from)))
        .collect();
    if !paths.is_empty() {
        legend.say(&format!("Paths with a text: {}.", paths.join(", ")));
    }
    legend.lines
}

/// Pairs what stands for a room with its whole name, in the order of the alphabet and then of number.
fn shortened_rooms<'a>(labels: &Labels<'a>, strips: &[Drawing]) -> Vec<(String, &'a str)> {
    let rooms = strips.iter().flat_map(|strip| &strip.rooms);
    let mut names: Vec<_> = rooms
        .map(|room| (room.name.clone(), labels.level.name(room.id)))
        .filter(|(short, whole)| short != whole && !short.ends_with(&format!(" {whole}")))
        .collect();
    let digits = |name: &str| name.chars().take_while(char::is_ascii_digit).count();
    names.sort_by_key(|(short, _)| (digits(short), short.clone()));
    names
}

struct Legend {
    lines: Vec<String>,
    columns: usize,
}

impl Legend {
    /// Lists short names and whole ones, in as many columns as the longest allow.
    fn list(&mut self, names: Vec<(String, &str)>) {
        let Some(shorts) = names.iter().map(|(short, _)| width(short)).max() else {
            return;
        };
        let entry = |(short, whole): (String, _)| format!("{} = {whole}", padded(&short, shorts));
        let entries: Vec<String> = names.into_iter().map(entry).collect();
        let widest = entries.iter().map(|entry| width(entry)).max().unwrap_or(0);
        let per_line = (self.columns + GAP.len()) / (widest + GAP.len());
        let line_count = entries.len().div_ceil(per_line.max(1));
        for first in 0..line_count {
            let across = entries[first..].iter().step_by(line_count);
            let across: Vec<String> = across.map(|entry| padded(entry, widest)).collect();
            match per_line {
                0 => self.say(&entries[first]),
                _ => self.lines.push(across.join(GAP).trim_end().to_owned()),
            }
        }
        self.lines.push(String::new());
    }

    fn say(&mut self, sentence: &str) {
        self.add_indented("", sentence);
    }

    /// Adds `text` after `lead`. If it needs more lines, they start in the same column.
    fn add_indented(&mut self, lead: &str, text: &str) {
        let indent = " ".repeat(width(lead));
        let mut lead = lead;
        for line in wrap(text, self.columns.saturating_sub(indent.len())) {
            self.lines.push(format!("{lead}{line}"));
            lead = &indent;
        }
    }
}

fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}
