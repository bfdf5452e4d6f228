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

    fn shares_limit_with(self, other: Self) -> bool {
        self == other || (self.severity == Severity::Error && other.severity == Severity::Error)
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
    counts: Vec<Count>,
}

struct Count {
    category: Category,
    kept: usize,
    omitted: usize,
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
        let is_full = self.is_full(category);
        let place = self
            .kept
            .partition_point(|kept| !finding.comes_before(kept));
        self.kept.insert(place, finding);
        self.count_of(category).kept += 1;
        let is_rival = |kept: &T| kept.category().shares_limit_with(category);
        if is_full && let Some(last) = self.kept.iter().rposition(is_rival) {
            let omitted = self.kept.remove(last).category();
            self.count_of(omitted).kept -= 1;
            self.count_of(omitted).omitted += 1;
        }
    }

    /// This is for findings that are costly to make: past the limit, they are only counted.
    pub fn push_with(&mut self, category: Category, make: impl FnOnce() -> T) {
        if self.is_full(category) {
            self.count_of(category).omitted += 1;
        } else {
            self.push(make());
        }
    }

    fn is_full(&self, category: Category) -> bool {
        let rivals = self
            .counts
            .iter()
            .filter(|count| count.category.shares_limit_with(category));
        rivals.map(|count| count.kept).sum::<usize>() >= MOST_KEPT
    }

    pub fn has_errors(&self) -> bool {
        self.counts
            .iter()
            .any(|count| count.category.severity == Severity::Error)
    }

    /// How many findings of each category were counted but not kept.
    pub fn omitted(&self) -> impl Iterator<Item = (Category, usize)> {
        self.counts
            .iter()
            .filter(|count| count.omitted > 0)
            .map(|count| (count.category, count.omitted))
    }

    fn count_of(&mut self, category: Category) -> &mut Count {
        let known = self
            .counts
            .iter()
            .position(|count| count.category == category);
        let place = known.unwrap_or(self.counts.len());
        if known.is_none() {
            self.counts.push(Count {
                category,
                kept: 0,
                omitted: 0,
            });
        }
        &mut self.counts[place]
    }
}
