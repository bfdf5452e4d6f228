//! Ways to judge a guess by the sizes of the parts that it splits the secrets into.

/// Costs are in fixed point, so that every machine ranks alike.
const ONE: u64 = 256;

/// A lower cost is better.
pub enum Measure {
    LargestPart,
    /// The secrets that are not the first of their part, so the most parts win.
    Crowding,
    /// The sum of this table's entries for the parts' sizes.
    Table(Vec<u32>),
}

impl Measure {
    /// What is left to learn, in bits, summed over the secrets.
    pub fn entropy(most_secrets: usize) -> Self {
        Self::table(most_secrets, times_log2)
    }

    /// An estimate of the guesses that are still needed, summed over the secrets.
    pub fn guesses_needed(most_secrets: usize) -> Self {
        Self::table(most_secrets, guesses_needed_in_fixed_point)
    }

    fn table(most_secrets: usize, cost: impl Fn(u64) -> u64) -> Self {
        Self::Table(tabulate(most_secrets, cost))
    }

    /// The cost of a guess that cannot win, but tells all the secrets apart.
    pub fn cost_of_separating(&self, secrets: usize) -> u32 {
        match self {
            Self::LargestPart => 1,
            Self::Crowding => 0,
            Self::Table(costs) => costs[1] * secrets as u32,
        }
    }
}

/// An estimate of the guesses that it takes to find each of this many secrets, summed over them.
pub fn guesses_needed(secrets: usize) -> f64 {
    guesses_needed_in_fixed_point(secrets as u64) as f64 / ONE as f64
}

/// It is exact for one secret and for two, and a rough curve beyond: each doubling of a part
/// costs its secrets 0.3 guesses more.
pub(super) fn guesses_needed_in_fixed_point(size: u64) -> u64 {
    match size {
        1 | 2 => (2 * size - 1) * ONE,
        _ => (13 * size * ONE + 3 * times_log2(size) - 2 * ONE) / 10,
    }
}

/// The cost of a part of each size. An empty part costs nothing.
pub(super) fn tabulate(most_secrets: usize, cost: impl Fn(u64) -> u64) -> Vec<u32> {
    let costs = (1..=most_secrets as u64).map(|size| cost(size) as u32);
    [0].into_iter().chain(costs).collect()
}

/// This is `size * log2(size)`. Each squaring gives one more bit of the logarithm.
fn times_log2(size: u64) -> u64 {
    const BITS: u32 = 24;
    let mut logarithm = u64::from(size.ilog2());
    let mut mantissa = size << 31 >> logarithm;
    for _ in 0..BITS {
        mantissa = (mantissa * mantissa) >> 31;
        let bit = mantissa >> 32;
        logarithm = logarithm << 1 | bit;
        mantissa >>= bit;
    }
    (size * logarithm * ONE + (1 << (BITS - 1))) >> BITS
}

#[test]
fn the_integer_logarithm_agrees_with_floating_point() {
    for size in [1, 2, 3, 7, 100, 4096, 12_345] {
        let exact = size as f64 * (size as f64).log2() * ONE as f64;
        assert!((times_log2(size) as f64 - exact).abs() <= 1.0, "{size}");
    }
}
