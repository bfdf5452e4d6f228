use std::num::NonZeroU8;

pub const MOST_KEYS: usize = 64;

/// One of a level's keys. It counts from 1, so that an `Option` of it takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyId(NonZeroU8);

impl KeyId {
    pub(super) fn new(index: usize) -> Option<Self> {
        (index < MOST_KEYS).then(|| Self(NonZeroU8::MIN.saturating_add(index as u8)))
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(u64);

impl KeySet {
    pub fn contains(self, key: KeyId) -> bool {
        self.0 >> key.index() & 1 == 1
    }

    pub fn with(self, key: KeyId) -> Self {
        Self(self.0 | 1 << key.index())
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The keys come in the order of the level's KEY lines.
    pub fn iter(self) -> impl Iterator<Item = KeyId> {
        let span = (u64::BITS - self.0.leading_zeros()) as usize;
        (0..span)
            .filter_map(KeyId::new)
            .filter(move |&key| self.contains(key))
    }
}
