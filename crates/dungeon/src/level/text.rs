//! The words that a level adds to the game's own.

use super::{Condition, KeySet};

/// Prose in paragraphs, parts of which may depend on the keys that the player holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Text {
    passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// A passage with no words starts a new paragraph.
    pub words: String,
    pub condition: Option<Condition>,
}

impl Text {
    pub(super) const EMPTY: &Self = &Self {
        passages: Vec::new(),
    };

    /// Every passage, whatever its condition, in the order of writing.
    pub fn passages(&self) -> &[Passage] {
        &self.passages
    }

    pub fn passages_for(&self, held: KeySet) -> impl Iterator<Item = &Passage> {
        let is_shown = move |it: &&Passage| it.condition.is_none_or(|it| it.is_met_by(held));
        self.passages.iter().filter(is_shown)
    }

    /// What a player who holds these keys reads. No paragraph is empty.
    pub fn paragraphs(&self, held: KeySet) -> Vec<String> {
        let mut paragraphs: Vec<String> = Vec::new();
        let mut continues = false;
        for passage in self.passages_for(held) {
            match paragraphs.last_mut() {
                _ if passage.words.is_empty() => {}
                Some(paragraph) if continues => paragraph.extend([" ", &passage.words]),
                _ => paragraphs.push(passage.words.clone()),
            }
            continues = !passage.words.is_empty();
        }
        paragraphs
    }

    pub(super) fn push(&mut self, passage: Passage) {
        // A level may have millions of texts of one passage, and a vector begins with room for four.
        if self.passages.is_empty() {
            self.passages.reserve_exact(1);
        }
        self.passages.push(passage);
    }
}
