//! Renaming the colours and reordering the places changes no reply, if it is done to both codes.

use super::packed::Packed;
use crate::rules::{LONGEST, MOST_COLOURS, Rules};

/// Longer codes have too many orders to be worth trying.
const LONGEST_REORDERED: usize = 6;

#[derive(Clone, Copy)]
struct Relabelling {
    /// For each place, the place that its peg comes from.
    sources: [u8; LONGEST],
    /// What each colour becomes. Colours that no guess has used yet are still open.
    colours: [Option<u8>; MOST_COLOURS],
    /// The colours that some other becomes.
    taken: ColourSet,
}

/// The relabellings that turn one run of guesses into another.
pub struct Correspondence(Vec<Relabelling>);

impl Correspondence {
    pub fn between(length: usize, pairs: impl Iterator<Item = (Packed, Packed)>) -> Self {
        let unchanged = std::array::from_fn(|place| place as u8);
        let mut orders: Vec<[u8; LONGEST]> = vec![unchanged];
        for last in (1..length).filter(|_| length <= LONGEST_REORDERED) {
            let earlier = orders.clone();
            for other in 0..last {
                orders.extend(earlier.iter().copied().map(|mut order| {
                    order.swap(other, last);
                    order
                }));
            }
        }
        let open = |sources| Relabelling {
            sources,
            colours: [None; MOST_COLOURS],
            taken: 0,
        };
        let mut relabellings: Vec<_> = orders.into_iter().map(open).collect();
        for (from, to) in pairs {
            relabellings.retain_mut(|relabelling| relabelling.narrow(from, to));
        }
        Self(relabellings)
    }

    /// What `code` corresponds to, or `None` if the runs do not correspond at all.
    pub fn counterpart(&self, code: Packed) -> Option<Packed> {
        self.0.first().map(|relabelling| relabelling.apply(code))
    }
}

/// Of the `candidates` that are as good as each other after `guesses`, keeps the lowest.
pub fn distinct(candidates: &[Packed], guesses: &[Packed]) -> Vec<Packed> {
    let pairs = guesses.iter().map(|&guess| (guess, guess));
    let Correspondence(symmetries) = Correspondence::between(candidates[0].length(), pairs);
    let is_lowest = |code: &Packed| {
        symmetries
            .iter()
            .all(|symmetry| symmetry.apply(*code) >= *code)
    };
    candidates.iter().copied().filter(is_lowest).collect()
}

/// A bit for each colour.
pub type ColourSet = u16;

pub fn colours_in(code: Packed) -> ColourSet {
    code.pegs().fold(0, |set, colour| set | 1 << colour)
}

/// Colours that are in no secret all score alike, so where it may repeat, the lowest can stand
/// in for the others.
pub fn needless_colours(rules: Rules, secrets: &[Packed]) -> ColourSet {
    if !rules.repeats() {
        return 0;
    }
    let absent = !secrets
        .iter()
        .fold(0, |set, &secret| set | colours_in(secret));
    absent & absent.wrapping_sub(1)
}

impl Relabelling {
    /// Settles the colours that it takes to turn `from` into `to`. False if that cannot be done.
    fn narrow(&mut self, from: Packed, to: Packed) -> bool {
        to.pegs().enumerate().all(|(place, wanted)| {
            let colour = from.peg(self.sources[place].into());
            match self.colours[colour] {
                Some(settled) => usize::from(settled) == wanted,
                None if self.taken >> wanted & 1 == 1 => false,
                None => self.settle(colour, wanted) == wanted,
            }
        })
    }

    /// Open colours become the lowest that are free, so the result is as low as it can be.
    fn apply(mut self, code: Packed) -> Packed {
        Packed::of_pegs((0..code.length()).map(|place| {
            let colour = code.peg(self.sources[place].into());
            let lowest_free = self.taken.trailing_ones() as usize;
            self.colours[colour].map_or_else(|| self.settle(colour, lowest_free), usize::from)
        }))
    }

    fn settle(&mut self, from: usize, to: usize) -> usize {
        self.colours[from] = Some(to as u8);
        self.taken |= 1 << to;
        to
    }
}
