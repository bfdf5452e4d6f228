use std::fmt;

use super::LONGEST;

/// A Black is given for a colour in its place, and a White for one that belongs elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reply {
    pub black: usize,
    pub white: usize,
}

impl Reply {
    /// A Black is worth this much in [`Reply::index`], and a White is worth 1.
    pub const BLACK_WEIGHT: usize = LONGEST + 1;
    pub const INDICES: usize = LONGEST * Self::BLACK_WEIGHT + 1;

    pub fn win(length: usize) -> Self {
        Self {
            black: length,
            white: 0,
        }
    }

    /// Lists every reply that a combination of this length can give, from none to the win.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        (0..=length)
            .flat_map(move |black| (0..=length - black).map(move |white| Self { black, white }))
            // With all but one in place, the last has nowhere else to be.
            .filter(move |&reply| {
                reply
                    != Self {
                        black: length - 1,
                        white: 1,
                    }
            })
    }

    /// Gives each reply a small number of its own, for tables that have an entry for each.
    pub fn index(self) -> usize {
        self.black * Self::BLACK_WEIGHT + self.white
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} Black and {} White", self.black, self.white)
    }
}
