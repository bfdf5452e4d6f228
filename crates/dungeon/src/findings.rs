//! A list of findings that stays short, however bad the file.

/// Of all errors together, and of each other code.
const MOST_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// A kind of finding. Scripts depend on its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub severity: Severity,
    pub name: &'static str,
}

impl Code {
    pub const fn error(name: &'static str) -> Self {
        Self {
            severity: Severity::Error,
            name,
        }
    }

    pub const fn warning(name: &'static str) -> Self {
        Self {
            severity: Severity::Warning,
            name,
        }
    }
}

pub trait Coded {
    fn code(&self) -> Code;
}

pub struct Findings<T> {
    pub kept: Vec<T>,
    counts: Vec<Count>,
}

struct Count {
    code: Code,
    kept: usize,
    omitted: usize,
}

impl<T: Coded> Findings<T> {
    pub fn new() -> Self {
        Self {
            kept: Vec::new(),
            counts: Vec::new(),
        }
    }

    pub fn push(&mut self, finding: T) {
        if self.admits(finding.code()) {
            self.kept.push(finding);
        }
    }

    /// For findings that are costly to make: `make` runs only for one that is kept.
    pub fn push_with(&mut self, code: Code, make: impl FnOnce() -> T) {
        if self.admits(code) {
            self.kept.push(make());
        }
    }

    pub fn has_errors(&self) -> bool {
        self.counts
            .iter()
            .any(|count| count.code.severity == Severity::Error)
    }

    /// How many of each code were counted but not kept.
    pub fn omitted(&self) -> impl Iterator<Item = (Code, usize)> {
        self.counts
            .iter()
            .filter(|count| count.omitted > 0)
            .map(|count| (count.code, count.omitted))
    }

    fn admits(&mut self, code: Code) -> bool {
        let shares_limit = |count: &&Count| match code.severity {
            Severity::Error => count.code.severity == Severity::Error,
            _ => count.code == code,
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
            .position(|count| count.code == code)
            .unwrap_or_else(|| {
                self.counts.push(Count {
                    code,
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
