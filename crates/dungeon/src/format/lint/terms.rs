//! Which direction or keyword a word was meant to be.

use super::suggest;
use crate::format::forms::{self, FORMS, Form, Keyword, PLAIN_PATH};
use crate::level::Direction;

pub(super) const GUARDS: [Keyword; 3] = [Keyword::Needs, Keyword::Secret, Keyword::Unless];

/// These are the keywords that make a path or a text depend on a key.
pub(super) const CONDITIONS: [Keyword; 5] = [
    Keyword::Needs,
    Keyword::Unless,
    Keyword::Secret,
    Keyword::With,
    Keyword::Without,
];

/// A word of the format itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Term {
    Direction(Direction),
    Keyword(Keyword),
}

impl Term {
    /// The terms that may follow a line's room: the directions, and then the keywords.
    pub fn after_room() -> Vec<Self> {
        let forms = FORMS.iter().filter(|form| !form.is_about_level());
        let keywords = forms.filter_map(|form| form.keyword_at(1));
        let mut terms = Direction::ALL.map(Self::Direction).to_vec();
        terms.extend(keywords.map(Self::Keyword));
        terms.dedup();
        terms
    }

    /// The one of [`Term::after_room`] that `word` spells in full, in any letter case.
    pub fn spelt(word: &str) -> Option<Self> {
        let mut terms = Self::after_room().into_iter();
        terms.find(|term| word.eq_ignore_ascii_case(term.name()))
    }

    /// The one of [`Term::after_room`] that `word` was meant to be.
    pub fn meant_by(word: &str) -> Option<Self> {
        let direction = forms::direction(word).map(Self::Direction);
        direction.or_else(|| Self::meant_among(word, &Self::after_room()))
    }

    pub fn meant_among(word: &str, terms: &[Self]) -> Option<Self> {
        let mut terms = terms.iter().copied();
        let is_synonym = |term: &Self| {
            term.synonyms()
                .iter()
                .any(|it| word.eq_ignore_ascii_case(it))
        };
        terms.clone().find(is_synonym).or_else(|| {
            let nearest = suggest::nearest(word, terms.clone().map(Self::name))?;
            terms.find(|term| term.name() == nearest)
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Direction(direction) => direction.name(),
            Self::Keyword(keyword) => keyword.name(),
        }
    }

    pub fn shortest_form(self) -> &'static Form {
        match self {
            Self::Direction(_) => PLAIN_PATH,
            Self::Keyword(keyword) => keyword.shortest_form(),
        }
    }

    pub fn is_ending(self) -> bool {
        matches!(self, Self::Keyword(Keyword::Goal | Keyword::Lose))
    }

    /// The words that authors try in its place.
    fn synonyms(self) -> &'static [&'static str] {
        let Self::Keyword(keyword) = self else {
            return &[];
        };
        match keyword {
            Keyword::Needs => &["LOCK", "LOCKED", "REQUIRES"],
            Keyword::Secret => &["HIDDEN", "HIDE", "INVISIBLE"],
            Keyword::Unless => &["BAR", "BARRED", "NOT", "WITHOUT"],
            Keyword::Text => &["DESC", "DESCRIPTION"],
            Keyword::With => &["IF", "HAS"],
            Keyword::Without => &["UNLESS"],
            Keyword::Key => &["ITEM"],
            Keyword::Drop => &["LOSES", "LOST", "REMOVE", "TAKE", "TAKES"],
            Keyword::Goal => &["WIN", "END", "EXIT", "FINISH", "VICTORY"],
            Keyword::Lose => &["DEATH", "DEAD", "DEADLY", "DIE", "FAIL", "TRAP"],
            Keyword::Title | Keyword::Intro | Keyword::Puzzle => &[],
        }
    }
}
