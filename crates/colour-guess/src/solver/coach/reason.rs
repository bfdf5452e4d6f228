//! What a poor guess lost by, in terms that a player can use next time.
//!
//! The reason is what the guess's repair does. Some kinds of peg are often wasted. One is blamed if
//! the repair has fewer pegs of that kind, and if most of the other changes that have fewer look
//! better too. So a reason is never an accident of the one change that is shown.

use super::evidence::Fact;
use super::facts::{colours_by_place, proof_of};
use super::rating::{Choice, Judge};
use super::repair::{Neighbour, Repair, neighbours, repairs};
use crate::rules::{Code, Colour, Turn, turns_against};
use crate::solver::Position;
use crate::solver::kernel::Packed;
use crate::solver::position::parts;

/// Among more combinations than this, to name a few teaches nothing.
const FEW_COMBINATIONS: usize = 20;

/// Guesses and their replies are numbered from 1, and places from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// All that the guess lost was its chance to win at once, which this earlier turn had ruled out.
    DidNotFit { number: usize, earlier: Turn },
    /// The peg in this place was wasted. The turns with these `numbers` show that, if any do.
    Wasted {
        kind: Waste,
        place: usize,
        numbers: Vec<usize>,
    },
    /// These all give the guess one reply. The remedy splits them, and gets more replies in all.
    Confused(Vec<Code>),
}

/// The kinds of peg that a guess can have too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    /// Its colour is in no place.
    Absent,
    /// It is known to be right.
    Settled,
    /// Its colour is not in this place.
    RuledOut,
    /// The guess has its colour in another place too.
    Repeated,
    /// An earlier guess had the same peg in the same place.
    Retested,
    /// No earlier guess had its colour.
    Untried,
    /// An earlier guess had its colour.
    Tried,
}

/// Finds the smallest repair of a poor guess, and its reason. Of the repairs that are enough, one
/// that has a reason comes before one that is cheaper.
pub(super) fn diagnose(judge: &Judge<'_>, played: Choice) -> (Option<Repair>, Option<Reason>) {
    let position = judge.position;
    let neighbours = neighbours(position, played.guess);
    let repairs = repairs(judge, played, &neighbours);
    let Some(&cheapest) = repairs.first() else {
        let best = judge.advised();
        let reason = did_not_fit(judge, played, best).or_else(|| confused(position, played, best));
        return (None, reason);
    };
    let knowledge = Knowledge {
        position,
        places: colours_by_place(position.rules, &position.turns),
    };
    let explained = repairs.iter().find_map(|&repair| {
        let reason = did_not_fit(judge, played, repair.choice)
            .or_else(|| knowledge.waste(played.guess, repair.choice.guess, &neighbours))?;
        Some((Some(repair), Some(reason)))
    });
    explained.unwrap_or_else(|| (Some(cheapest), confused(position, played, cheapest.choice)))
}

/// A guess that fits saves one guess against one secret, itself. Unless it is the last try, that
/// is all it is worth.
pub(super) fn did_not_fit(judge: &Judge<'_>, played: Choice, remedy: Choice) -> Option<Reason> {
    let guesses_lost = (played.loss.cost * judge.position.count() as f64).round();
    let is_all = played.loss.is_exact && played.loss.chance == 0.0 && guesses_lost == 1.0;
    let (number, earlier) = turns_against(&judge.position.turns, played.guess).next()?;
    (remedy.grouping.could_win && (judge.tries_left == 1 || is_all))
        .then_some(Reason::DidNotFit { number, earlier })
}

/// Takes the largest of the played guess's groups that the remedy splits.
fn confused(position: &Position, played: Choice, remedy: Choice) -> Option<Reason> {
    if position.count() > FEW_COMBINATIONS || remedy.grouping.groups <= played.grouping.groups {
        return None;
    }
    let unpack = |code: Packed| code.unpack(position.rules);
    let is_split = |group: &Vec<Code>| {
        let reply = group[0].reply_to(remedy.guess);
        group
            .iter()
            .any(|code| code.reply_to(remedy.guess) != reply)
    };
    parts(&position.fitting, Packed::new(played.guess))
        .map(|(_, group)| group.into_iter().map(unpack).collect())
        .filter(is_split)
        .max_by_key(Vec::len)
        .map(Reason::Confused)
}

/// What a player could know of each peg.
struct Knowledge<'a> {
    position: &'a Position,
    /// Each place can still hold these colours.
    places: Vec<Vec<Colour>>,
}

impl Knowledge<'_> {
    fn waste(&self, played: Code, repaired: Code, neighbours: &[Neighbour]) -> Option<Reason> {
        Waste::PLAINEST_FIRST.into_iter().find_map(|kind| {
            // A colour that is absent would get rid of any other kind of peg, and test nothing.
            let has_fewer = |guess| {
                self.count(kind, guess) < self.count(kind, played)
                    && self.count(Waste::Absent, guess) <= self.count(Waste::Absent, played)
            };
            let alike = || neighbours.iter().filter(|other| has_fewer(other.guess));
            let helps = 2 * alike().filter(|other| other.looks_better).count() > alike().count();
            let place = (self.pegs_of(kind, played))
                .find(|&place| played.peg(place) != repaired.peg(place))?;
            (has_fewer(repaired) && helps).then(|| Reason::Wasted {
                kind,
                place,
                numbers: self.turns_that_show(kind, played.peg(place), place),
            })
        })
    }

    /// Only a colour that the guess lacks makes up for a repeated peg, or for one that was tried.
    fn count(&self, kind: Waste, guess: Code) -> usize {
        let untried = guess.colours().filter(|&colour| !self.is_tried(colour));
        match kind {
            Waste::Repeated => guess.length() - guess.colours().count(),
            Waste::Tried => guess.length() - untried.count(),
            _ => self.pegs_of(kind, guess).count(),
        }
    }

    fn is_tried(&self, colour: Colour) -> bool {
        (self.position.turns.iter()).any(|turn| turn.guess.count_of(colour) > 0)
    }

    /// Gives the places of the guess's pegs of this kind.
    fn pegs_of(&self, kind: Waste, guess: Code) -> impl Iterator<Item = usize> {
        let earlier = || self.position.turns.iter().map(|turn| turn.guess);
        (0..guess.length()).filter(move |&place| {
            let colour = guess.peg(place);
            match kind {
                Waste::Absent => !self.places.iter().any(|each| each.contains(&colour)),
                Waste::Settled => self.places[place] == [colour],
                Waste::Repeated => guess.count_of(colour) > 1,
                Waste::RuledOut => !self.places[place].contains(&colour),
                Waste::Retested => earlier().any(|other| other.peg(place) == colour),
                Waste::Untried => !self.is_tried(colour),
                Waste::Tried => self.is_tried(colour),
            }
        })
    }

    fn turns_that_show(&self, kind: Waste, colour: Colour, place: usize) -> Vec<usize> {
        let Position { rules, turns, .. } = self.position;
        match kind {
            Waste::Absent => proof_of(Fact::Exactly(0, colour), *rules, turns),
            Waste::Settled => proof_of(Fact::At(colour, place), *rules, turns),
            Waste::RuledOut => proof_of(Fact::NotAt(colour, place), *rules, turns),
            Waste::Retested => {
                let latest = turns
                    .iter()
                    .rposition(|turn| turn.guess.peg(place) == colour);
                Vec::from_iter(latest.map(|index| index + 1))
            }
            Waste::Repeated | Waste::Untried | Waste::Tried => Vec::new(),
        }
    }
}

impl Waste {
    const PLAINEST_FIRST: [Self; 7] = [
        Self::Absent,
        Self::Settled,
        Self::RuledOut,
        Self::Repeated,
        Self::Retested,
        Self::Untried,
        Self::Tried,
    ];
}
