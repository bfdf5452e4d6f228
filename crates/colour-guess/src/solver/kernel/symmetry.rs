//! Renaming the colours and reordering the places changes no reply, if it is done to both codes.

use std::sync::Arc;

use super::packed::Packed;
use crate::rules::{LONGEST, MOST_COLOURS, Rules};

/// The relabellings that leave every guess so far unchanged. Two next guesses are equally good if
/// one of these turns the first into the second.
#[derive(Clone)]
pub struct Symmetries(Arc<[Relabelling]>);

impl Symmetries {
    pub fn after(length: usize, guesses: &[Packed]) -> Self {
        let pairs: Vec<_> = guesses.iter().map(|&guess| (guess, guess)).collect();
        Self(Relabelling::all(length, &pairs).into())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The symmetries that remain after one more guess.
    pub fn keeping(&self, guess: Packed) -> Self {
        let keep = |&relabelling: &Relabelling| {
            (0..guess.length()).try_fold(relabelling, |so_far, place| {
                so_far.turning(guess, guess, place)
            })
        };
        Self(self.0.iter().filter_map(keep).collect())
    }

    /// Whether `guess` is the lowest of the guesses that are its equals by symmetry.
    pub fn is_lowest(&self, guess: Packed) -> bool {
        let is_no_lower = |symmetry: &Relabelling| symmetry.apply(guess).ge(guess.pegs());
        self.0.iter().all(is_no_lower)
    }
}

/// If a relabelling turns the first code of each pair into the second, gives what it makes of `code`.
pub fn counterpart(code: Packed, pairs: &[(Packed, Packed)]) -> Option<Packed> {
    if pairs.iter().all(|(from, to)| from == to) {
        return Some(code);
    }
    let relabellings = Relabelling::all(code.length(), pairs);
    Some(Packed::of_pegs(relabellings.first()?.apply(code)))
}

/// A set of colours has a bit for each.
pub type ColourSet = u16;

pub fn colours_in(code: Packed) -> ColourSet {
    code.pegs().fold(0, |set, colour| set | 1 << colour)
}

/// Colours that are in no secret all score alike, so where it may repeat, the lowest can stand
/// in for the others.
pub fn needless_colours(
    rules: Rules,
    in_each_secret: impl Iterator<Item = ColourSet>,
) -> ColourSet {
    if !rules.repeats() {
        return 0;
    }
    let absent = !in_each_secret.fold(0, |all, colours| all | colours);
    absent & absent.wrapping_sub(1)
}

#[derive(Clone, Copy, Default)]
struct Relabelling {
    /// For each place, the place that its peg comes from.
    sources: [u8; LONGEST],
    /// What each colour becomes. Colours that no guess has used yet are still open.
    colours: [Option<u8>; MOST_COLOURS],
    /// The colours that some other becomes.
    taken: ColourSet,
}

impl Relabelling {
    /// Every relabelling that turns the first code of each pair into the second.
    fn all(length: usize, pairs: &[(Packed, Packed)]) -> Vec<Self> {
        let mut relabellings = vec![Self::default()];
        for place in 0..length {
            let mut longer = Vec::new();
            for mut relabelling in relabellings {
                for source in 0..length as u8 {
                    if relabelling.sources[..place].contains(&source) {
                        continue;
                    }
                    relabelling.sources[place] = source;
                    longer.extend(pairs.iter().try_fold(relabelling, |so_far, &(from, to)| {
                        so_far.turning(from, to, place)
                    }));
                }
            }
            relabellings = longer;
        }
        relabellings
    }

    /// Settles the colour that it takes to turn `from` into `to` at one place, if that can be done.
    fn turning(mut self, from: Packed, to: Packed, place: usize) -> Option<Self> {
        let colour = from.peg(self.sources[place].into());
        let wanted = to.peg(place);
        let becomes = match self.colours[colour] {
            Some(settled) => settled.into(),
            None if self.taken >> wanted & 1 == 1 => return None,
            None => self.settle(colour, wanted),
        };
        (becomes == wanted).then_some(self)
    }

    /// Open colours become the lowest that are free, so the result is as low as it can be.
    fn apply(mut self, code: Packed) -> impl Iterator<Item = usize> {
        (0..code.length()).map(move |place| {
            let colour = code.peg(self.sources[place].into());
            let lowest_free = self.taken.trailing_ones() as usize;
            self.colours[colour].map_or_else(|| self.settle(colour, lowest_free), usize::from)
        })
    }

    fn settle(&mut self, from: usize, to: usize) -> usize {
        self.colours[from] = Some(to as u8);
        self.taken |= 1 << to;
        to
    }
}
