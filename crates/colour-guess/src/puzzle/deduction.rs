//! Deductions that take a person one sentence.
//!
//! Nearly every one compares two numbers from a [`Quota`] or two. If they are just equal, something
//! follows. If they have crossed, the notes are impossible, which ends a supposition.

use super::quota::{Conclusion, Demand, Marks, Quota, Row, denied, limit};
use super::{Notes, choices};
use crate::rules::Colour;
use crate::solver::Fact;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// What is sure already earns the row's score, so the rest of it earns nothing.
    Earned(Row, Marks),
    /// So much of the row is ruled out that all the rest must score.
    Needed(Row, Marks),
    /// The row has the colour more often than its score has room for.
    Excess(Row, Colour),
    /// The row's other colours cannot make up its score.
    Indispensable(Row, Colour),
    /// The row has no White to spare, so a colour that cannot be in its place is absent.
    AbsentOrWhite(Row),
    /// The row has no White to spare, so a colour that is present is in its place.
    PlacedOrWhite(Row),
    /// The row has no White to spare, and would match every peg of the colour, so that colour can
    /// stand nowhere else.
    NowhereElse(Row, Colour),
    /// The first row needs so much more than the second that all they differ in is settled.
    Outscores(Row, Row, Marks),
    /// The colours that are sure, and those that these rows need, take up every peg.
    Full(Vec<Row>),
    /// They take up so many pegs that few are left for any other colour.
    NearlyFull(Vec<Row>),
    /// The row has so few right that everything it lacks must be there.
    Outside(Row),
    /// The colours that are left are only just enough for the pegs.
    FewColours,
    /// The places that are left for a colour are only just enough for it.
    FewPlaces(Colour),
    /// A colour has no more pegs than it has places left.
    Cramped(Colour),
    /// The colour is placed more often than it may be.
    TooOften(Colour),
    /// The place has no colour left.
    Empty(usize),
}

impl Deduction {
    /// Lists the deductions that cite `most_rows` of these rows at most, the plainest first.
    pub(super) fn all(notes: &Notes, rows: &[Row], most_rows: usize) -> Vec<Self> {
        let mut deductions: Vec<Self> = notes.places().map(Self::Empty).collect();
        deductions.extend(notes.colours().map(Self::TooOften));
        for marks in [Marks::Right, Marks::Black] {
            deductions.extend(rows.iter().map(|&row| Self::Earned(row, marks)));
            deductions.extend(rows.iter().map(|&row| Self::Needed(row, marks)));
        }
        deductions.extend(notes.colours().map(Self::FewPlaces));
        deductions.extend(rows.iter().map(|&row| Self::AbsentOrWhite(row)));
        deductions.extend(rows.iter().map(|&row| Self::PlacedOrWhite(row)));
        deductions.extend([Self::Full(Vec::new()), Self::FewColours]);
        deductions.extend(rows.iter().map(|&row| Self::Outside(row)));
        for about_colour in [Self::Indispensable, Self::Excess, Self::NowhereElse] {
            for &row in rows {
                deductions.extend(
                    row.turn
                        .guess
                        .colours()
                        .map(|colour| about_colour(row, colour)),
                );
            }
        }
        deductions.extend(notes.colours().map(Self::Cramped));
        for group in (1..=most_rows).flat_map(|size| choices(rows, size)) {
            if let [one, other] = group[..] {
                for marks in [Marks::Right, Marks::Black] {
                    deductions.push(Self::Outscores(one, other, marks));
                    deductions.push(Self::Outscores(other, one, marks));
                }
            }
            deductions.push(Self::Full(group));
        }
        let groups = (0..=most_rows).flat_map(|size| choices(rows, size));
        deductions.extend(groups.map(Self::NearlyFull));
        deductions
    }

    pub fn rows(&self) -> Vec<Row> {
        match *self {
            Self::Earned(row, _)
            | Self::Needed(row, _)
            | Self::Excess(row, _)
            | Self::Indispensable(row, _)
            | Self::NowhereElse(row, _)
            | Self::Outside(row)
            | Self::AbsentOrWhite(row)
            | Self::PlacedOrWhite(row) => vec![row],
            Self::Outscores(more, less, _) => vec![more, less],
            Self::Full(ref rows) | Self::NearlyFull(ref rows) => rows.clone(),
            Self::FewColours
            | Self::FewPlaces(_)
            | Self::Cramped(_)
            | Self::TooOften(_)
            | Self::Empty(_) => vec![],
        }
    }

    /// Gives only facts that the notes do not have yet.
    pub(super) fn new_facts(&self, notes: &Notes) -> Vec<Fact> {
        let mut facts = self.conclusion(notes).unwrap_or_default();
        facts.retain(|&fact| !notes.show(fact));
        facts
    }

    pub(super) fn refutes(&self, notes: &Notes) -> bool {
        self.conclusion(notes).is_none()
    }

    fn conclusion(&self, notes: &Notes) -> Conclusion {
        match *self {
            Self::Earned(row, marks) => {
                let quota = row.quota(marks, notes);
                limit(quota.sure.len(), quota.score, || denied(&quota.open))
            }
            Self::Needed(row, marks) => {
                let quota = row.quota(marks, notes);
                // `Indispensable` shows that a colour is there with no word of how often it is not.
                let is_roundabout = |&out: &Fact| {
                    let is_alike = |open: &Fact| open.colour() == out.colour();
                    marks == Marks::Right && quota.open.iter().all(is_alike)
                };
                let is_roundabout = quota.ruled_out.iter().any(is_roundabout);
                let facts = quota.all_needed()?;
                Some(if is_roundabout { Vec::new() } else { facts })
            }
            Self::Excess(row, colour) => {
                let needs = row.quota(Marks::Right, notes).needs();
                let most = row.sure_matches(colour, notes) + needs;
                let is_excess = most < row.turn.guess.count_of(colour);
                Some(Vec::from_iter(
                    is_excess.then_some(Fact::FewerThan(most + 1, colour)),
                ))
            }
            Self::Indispensable(row, colour) => {
                let score = row.quota(Marks::Right, notes).score;
                let least = score.saturating_sub(row.most_right_without(colour, notes));
                Some(vec![Fact::AtLeast(least, colour)])
            }
            Self::NowhereElse(row, only) => row.without_more_whites(notes, |colour| {
                let guess = row.turn.guess;
                if colour != only || notes.most(colour) > guess.count_of(colour) {
                    return Vec::new();
                }
                let elsewhere = notes.places().filter(|&place| guess.peg(place) != colour);
                elsewhere.map(|place| Fact::NotAt(colour, place)).collect()
            }),
            Self::AbsentOrWhite(row) => row.without_more_whites(notes, |colour| {
                let most = row.places_open_to(colour, notes).len();
                let is_misplaced = most < row.turn.guess.count_of(colour);
                Vec::from_iter(is_misplaced.then_some(Fact::FewerThan(most + 1, colour)))
            }),
            Self::PlacedOrWhite(row) => row.without_more_whites(notes, |colour| {
                let places = row.places_open_to(colour, notes);
                if places.len() == row.sure_matches(colour, notes) {
                    placed_in(places, colour)
                } else {
                    Vec::new()
                }
            }),
            Self::Outscores(more, less, marks) => {
                let (more, less) = (more.quota(marks, notes), less.quota(marks, notes));
                // What follows from a row that needs nothing more, `Earned` shows by itself.
                if less.needs() == 0 {
                    return Some(Vec::new());
                }
                more.outscoring(&less)
            }
            Self::Full(ref rows) => match Demand::of(rows, notes) {
                Some(demand) => limit(demand.pegs, notes.rules().length(), || {
                    [demand.shared, denied(&demand.unwanted)].concat()
                }),
                None => Some(Vec::new()),
            },
            Self::NearlyFull(ref rows) => {
                let demand = Demand::of(rows, notes);
                Some(demand.map_or(Vec::new(), |demand| demand.limits(notes)))
            }
            Self::Outside(row) => {
                Quota::of_all_pegs(notes).outscoring(&row.quota(Marks::Right, notes))
            }
            Self::FewColours => Quota::of_all_pegs(notes).all_needed(),
            Self::FewPlaces(colour) => {
                let places: Vec<usize> = notes.places_for(colour).collect();
                limit(notes.least(colour), places.len(), || {
                    placed_in(places, colour)
                })
            }
            Self::Cramped(colour) => {
                let places = notes.places_for(colour).count();
                Some(vec![Fact::FewerThan(places + 1, colour)])
            }
            Self::TooOften(colour) => limit(notes.placed(colour), notes.most(colour), Vec::new),
            Self::Empty(place) => {
                let colours = notes.colours().filter(|&each| notes.can_hold(place, each));
                limit(1, colours.count(), Vec::new)
            }
        }
    }
}

fn placed_in(places: Vec<usize>, colour: Colour) -> Vec<Fact> {
    places
        .into_iter()
        .map(|place| Fact::At(colour, place))
        .collect()
}
