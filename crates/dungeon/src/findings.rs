//! A finding is a fact about a level that its author should know. A list of them stays short,
//! however bad the file. A finding that has been put into words is a diagnostic.

/// This many errors are kept in all, and this many findings of each other category.
pub const MOST_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

/// A kind of finding. Scripts depend on its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub severity: Severity,
    pub code: &'static str,
}

impl Category {
    pub const fn error(code: &'static str) -> Self {
        Self {
            severity: Severity::Error,
            code,
        }
    }

    pub const fn warning(code: &'static str) -> Self {
        Self {
            severity: Severity::Warning,
            code,
        }
    }

    pub const fn note(code: &'static str) -> Self {
        Self {
            severity: Severity::Note,
            code,
        }
    }

    pub fn is_error(self) -> bool {
        self.severity == Severity::Error
    }

    fn shares_limit_with(self, other: Self) -> bool {
        self == other || (self.is_error() && other.is_error())
    }
}

pub trait Finding {
    fn category(&self) -> Category;

    /// Findings are kept in this order, and otherwise in the order in which they came.
    fn comes_before(&self, _other: &Self) -> bool {
        false
    }
}

pub struct Findings<T> {
    pub kept: Vec<T>,
    /// How many there were of each category, whether they were kept or not.
    counts: Vec<(Category, usize)>,
}

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self {
            kept: Vec::new(),
            counts: Vec::new(),
        }
    }
}

impl<T: Finding> Findings<T> {
    /// Past the limit, the last of the finding's kind makes way, which may be the finding itself.
    pub fn push(&mut self, finding: T) {
        let category = finding.category();
        let was_full = self.is_full(category);
        self.count(category);
        let place = self
            .kept
            .partition_point(|kept| !finding.comes_before(kept));
        self.kept.insert(place, finding);
        let is_rival = |kept: &T| kept.category().shares_limit_with(category);
        if was_full && let Some(last) = self.kept.iter().rposition(is_rival) {
            self.kept.remove(last);
        }
    }

    /// This is for findings that are costly to make: past the limit, they are only counted.
    pub fn push_with(&mut self, category: Category, make: impl FnOnce() -> T) {
        if self.is_full(category) {
            self.count(category);
        } else {
            self.push(make());
        }
    }

    fn is_full(&self, category: Category) -> bool {
        let counts = self.counts.iter();
        let rivals = counts.filter(|(other, _)| other.shares_limit_with(category));
        rivals.map(|(_, count)| count).sum::<usize>() >= MOST_KEPT
    }

    pub fn has_errors(&self) -> bool {
        self.kept.iter().any(|it| it.category().is_error())
    }

    /// How many findings of each category were counted but not kept.
    pub fn omitted(&self) -> impl Iterator<Item = (Category, usize)> {
        self.counts.iter().filter_map(|&(category, count)| {
            let kept = self.kept.iter().filter(|it| it.category() == category);
            let omitted = count - kept.count();
            (omitted > 0).then_some((category, omitted))
        })
    }

    fn count(&mut self, category: Category) {
        match self.counts.iter_mut().find(|(other, _)| *other == category) {
            Some((_, count)) => *count += 1,
            None => self.counts.push((category, 1)),
        }
    }
}
