//! Keys, and the guards and conditions that ask for them.

pub const MOST_KEYS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KeyId(u8);

impl KeyId {
    pub(super) fn new(index: usize) -> Option<Self> {
        (index < MOST_KEYS).then_some(Self(index as u8))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(u64);

impl KeySet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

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

impl FromIterator<KeyId> for KeySet {
    fn from_iter<Keys: IntoIterator<Item = KeyId>>(keys: Keys) -> Self {
        keys.into_iter().fold(Self::default(), Self::with)
    }
}

/// What a path asks of the player's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Guard {
    /// `NEEDS`: without the key, the player sees the path but cannot take it.
    Lock(KeyId),
    /// `SECRET`: without the key, there is no such path.
    Secret(KeyId),
    /// `UNLESS`: with the key, the player sees the path but cannot take it.
    Bar(KeyId),
}

impl Guard {
    pub fn key(self) -> KeyId {
        self.condition().key()
    }

    /// What it takes to pass.
    pub fn condition(self) -> Condition {
        match self {
            Self::Lock(key) | Self::Secret(key) => Condition::With(key),
            Self::Bar(key) => Condition::Without(key),
        }
    }

    pub fn admits(self, held: KeySet) -> bool {
        self.condition().is_met_by(held)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    With(KeyId),
    Without(KeyId),
}

impl Condition {
    pub fn key(self) -> KeyId {
        match self {
            Self::With(key) | Self::Without(key) => key,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::With(key) => Self::Without(key),
            Self::Without(key) => Self::With(key),
        }
    }

    pub fn is_met_by(self, held: KeySet) -> bool {
        match self {
            Self::With(key) => held.contains(key),
            Self::Without(key) => !held.contains(key),
        }
    }
}
