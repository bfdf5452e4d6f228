//! A cost is the one number that a search minimises.

/// The guesses made, summed over the secrets, plus [`LOSS`] for each secret that is not found
/// within the tries. So the lowest cost has the best chance of winning, and then the fewest guesses.
pub type Cost = u32;

/// This is more than all the guesses of any plan, so a cost below it is that of a sure win.
pub const LOSS: Cost = 1 << 18;

/// The loss of this many secrets still fits in a [`Cost`].
pub const MOST_SECRETS: usize = 10_000;

/// The least that some secrets can cost, if no guess leaves more than `branches` parts.
///
/// The first guess finds one secret at most, the second finds one in each part, and so on.
pub fn floor(secrets: usize, tries: usize, branches: usize) -> Cost {
    let mut left = secrets;
    let mut found_by_this_guess = 1;
    let mut guesses = 0;
    for _ in 0..tries {
        if left == 0 {
            break;
        }
        guesses += left;
        left = left.saturating_sub(found_by_this_guess);
        found_by_this_guess *= branches;
    }
    guesses as Cost + left as Cost * LOSS
}

/// The cost of a guess that leaves each of its `parts` one more try. `wins` is 1 if the guess is
/// one of the secrets, and it is then a part by itself.
pub fn with_two_tries(secrets: usize, parts: usize, wins: usize) -> Cost {
    (2 * secrets - wins) as Cost + (secrets - parts) as Cost * LOSS
}

/// The share of `cost` that falls to `part` secrets out of `all`, rounded up.
pub fn share(cost: Cost, part: usize, all: usize) -> Cost {
    (u64::from(cost) * part as u64).div_ceil(all as u64) as Cost
}
