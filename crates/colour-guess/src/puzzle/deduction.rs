//! Deductions that take a person one sentence.
//!
//! A row's Blacks are a [`Quota`]: so many of "the first peg is Red", "the second is Tan" and so on
//! are true. So are its Blacks and Whites together, over "there is a Red", "there is a second Red"
//! and so on. Nearly every deduction compares two numbers from such quotas. If they are just equal,
//! something follows. If they have crossed, the notes are impossible, which ends a supposition.

use std::cmp::Ordering;

use super::{Notes, choices};
use crate::rules::{Colour, Turn};
use crate::solver::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Rows are numbered from 1, as the guesses of a game are.
    pub number: usize,
    pub turn: Turn,
}

/// Which of a reply's marks are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Black,
    /// Black and White together: the pegs of a right colour, wherever they stand.
    Right,
}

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

/// The facts that follow, or `None` if the notes are impossible.
type Conclusion = Option<Vec<Fact>>;

/// Exactly `score` of some facts are true. The notes sort them into three kinds.
pub struct Quota {
    pub score: usize,
    pub sure: Vec<Fact>,
    pub open: Vec<Fact>,
    pub ruled_out: Vec<Fact>,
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
            Self::Outscores(more, less, marks) => more
                .quota(marks, notes)
                .outscoring(&less.quota(marks, notes)),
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

/// `count` cannot be above `most`. If it is level with it, `then` follows.
fn limit(count: usize, most: usize, then: impl FnOnce() -> Vec<Fact>) -> Conclusion {
    match count.cmp(&most) {
        Ordering::Less => Some(Vec::new()),
        Ordering::Equal => Some(then()),
        Ordering::Greater => None,
    }
}

/// What some rows, and the colours that are sure, ask of the secret's pegs.
pub struct Demand {
    /// They take this many if every peg that can serve more than one row is there.
    pub pegs: usize,
    /// An open peg is here once for each row, after the first, that it would score in.
    pub shared: Vec<Fact>,
    /// These open pegs would score in none of the rows.
    unwanted: Vec<Fact>,
}

impl Demand {
    /// There is none if a row needs nothing, since that adds nothing to an argument but words.
    pub fn of(rows: &[Row], notes: &Notes) -> Option<Self> {
        let all = Quota::of_all_pegs(notes);
        let (mut needed, mut wanted, mut shared) = (all.sure.len(), Vec::new(), Vec::new());
        for quota in rows.iter().map(|row| row.quota(Marks::Right, notes)) {
            needed += Some(quota.needs()).filter(|&needs| needs > 0)?;
            shared.extend(quota.open.iter().filter(|&fact| wanted.contains(fact)));
            wanted.extend(quota.open);
        }
        Some(Self {
            pegs: needed.saturating_sub(shared.len()),
            shared,
            unwanted: without(&all.open, &wanted),
        })
    }

    /// No colour has more unwanted pegs than there are pegs to spare.
    fn limits(&self, notes: &Notes) -> Vec<Fact> {
        let Some(spare) = notes.rules().length().checked_sub(self.pegs) else {
            return Vec::new();
        };
        let one_too_many = |colour| {
            let mut unwanted = self.unwanted.iter().filter(|peg| peg.colour() == colour);
            unwanted.nth(spare).copied()
        };
        denied(&notes.colours().filter_map(one_too_many).collect::<Vec<_>>())
    }
}

impl Row {
    pub fn quota(self, marks: Marks, notes: &Notes) -> Quota {
        let Turn { guess, reply } = self.turn;
        match marks {
            Marks::Black => {
                let facts = notes
                    .places()
                    .map(|place| Fact::At(guess.peg(place), place));
                Quota::new(reply.black, facts, notes)
            }
            Marks::Right => {
                let pegs = |colour| each_peg(colour, guess.count_of(colour));
                let facts = guess.colours().flat_map(pegs);
                Quota::new(reply.black + reply.white, facts, notes)
            }
        }
    }

    /// Names a colour for each White that is sure: it is there, and cannot be where the row has it.
    pub fn sure_whites(self, notes: &Notes) -> Vec<Colour> {
        let whites = |colour| {
            let blacks = self.places_open_to(colour, notes).len();
            vec![colour; self.sure_matches(colour, notes).saturating_sub(blacks)]
        };
        self.turn.guess.colours().flat_map(whites).collect()
    }

    /// If the sure Whites are all that the row has, `then` follows for each of its other colours.
    fn without_more_whites(self, notes: &Notes, then: impl Fn(Colour) -> Vec<Fact>) -> Conclusion {
        let whites = self.sure_whites(notes);
        limit(whites.len(), self.turn.reply.white, || {
            let colours = self.turn.guess.colours();
            let others = colours.filter(|colour| !whites.contains(colour));
            others.flat_map(then).collect()
        })
    }

    /// The most that the row's other colours can score.
    pub fn most_right_without(self, colour: Colour, notes: &Notes) -> usize {
        let guess = self.turn.guess;
        let others = guess.colours().filter(|&other| other != colour);
        others
            .map(|other| notes.most(other).min(guess.count_of(other)))
            .sum()
    }

    fn sure_matches(self, colour: Colour, notes: &Notes) -> usize {
        notes.least(colour).min(self.turn.guess.count_of(colour))
    }

    /// Where the row has this colour, and could earn a Black with it.
    fn places_open_to(self, colour: Colour, notes: &Notes) -> Vec<usize> {
        let places = notes.places_for(colour);
        places
            .filter(|&place| self.turn.guess.peg(place) == colour)
            .collect()
    }
}

impl Quota {
    fn new(score: usize, facts: impl Iterator<Item = Fact>, notes: &Notes) -> Self {
        let mut quota = Self {
            score,
            sure: Vec::new(),
            open: Vec::new(),
            ruled_out: Vec::new(),
        };
        for fact in facts {
            if notes.show(fact) {
                quota.sure.push(fact);
            } else if fact.opposites().iter().any(|&other| notes.show(other)) {
                quota.ruled_out.push(fact);
            } else {
                quota.open.push(fact);
            }
        }
        quota
    }

    /// The secret is a quota too: it has exactly as many pegs as places.
    pub fn of_all_pegs(notes: &Notes) -> Self {
        let pegs = |colour| each_peg(colour, notes.most(colour).max(notes.least(colour)));
        Self::new(
            notes.rules().length(),
            notes.colours().flat_map(pegs),
            notes,
        )
    }

    /// How many of the open facts are true.
    pub fn needs(&self) -> usize {
        self.score.saturating_sub(self.sure.len())
    }

    /// Whatever this quota needs beyond the other's must come from facts that the other lacks.
    fn outscoring(self, other: &Self) -> Conclusion {
        let own = without(&self.open, &other.open);
        limit(self.needs(), other.needs() + own.len(), || {
            [own, denied(&without(&other.open, &self.open))].concat()
        })
    }

    fn all_needed(self) -> Conclusion {
        limit(self.needs(), self.open.len(), || self.open)
    }
}

/// That there is a first peg of the colour, a second, and so on.
fn each_peg(colour: Colour, pegs: usize) -> impl Iterator<Item = Fact> {
    (1..=pegs).map(move |count| Fact::AtLeast(count, colour))
}

fn placed_in(places: Vec<usize>, colour: Colour) -> Vec<Fact> {
    places
        .into_iter()
        .map(|place| Fact::At(colour, place))
        .collect()
}

fn denied(facts: &[Fact]) -> Vec<Fact> {
    facts.iter().flat_map(|fact| fact.opposites()).collect()
}

fn without(facts: &[Fact], others: &[Fact]) -> Vec<Fact> {
    let kept = facts.iter().filter(|fact| !others.contains(fact));
    kept.copied().collect()
}
