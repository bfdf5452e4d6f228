//! A list of findings that stays short, however bad the file.

/// Of all errors together, and of each other code.
const MOST_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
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
}

pub trait Finding {
    fn category(&self) -> Category;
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

impl<T: Finding> Findings<T> {
    pub fn new() -> Self {
        Self {
            kept: Vec::new(),
            counts: Vec::new(),
        }
    }

    pub fn push(&mut self, finding: T) {
        if self.admits(finding.category()) {
            self.kept.push(finding);
        }
    }

    /// For findings that are costly to make: `make` runs only for one that is kept.
    pub fn push_with(&mut self, category: Category, make: impl FnOnce() -> T) {
        if self.admits(category) {
            self.kept.push(make());
        }
    }

    pub fn has_errors(&self) -> bool {
        self.counts
            .iter()
            .any(|count| count.category.severity == Severity::Error)
    }

    /// How many of each code were counted but not kept.
    pub fn omitted(&self) -> impl Iterator<Item = (Category, usize)> {
        self.counts
            .iter()
            .filter(|count| count.omitted > 0)
            .map(|count| (count.category, count.omitted))
    }

    fn admits(&mut self, category: Category) -> bool {
        let shares_limit = |count: &&Count| match category.severity {
            Severity::Error => count.category.severity == Severity::Error,
            _ => count.category == category,
        };
        let kept: usize = self
            .counts
            .iter()
            .filter(shares_limit)
            .map(|count| count.kept)
            .sum();
        let index = self
            .counts
            .iter()
            .position(|count| count.category == category)
            .unwrap_or_else(|| {
                self.counts.push(Count {
                    category,
                    kept: 0,
                    omitted: 0,
                });
                self.counts.len() - 1
            });
        let count = &mut self.counts[index];
        *(if kept < MOST_KEPT {
            &mut count.kept
        } else {
            &mut count.omitted
        }) += 1;
        kept < MOST_KEPT
    }
}
