//! Looks for combinations that fit some replies and some facts, without listing every code.
//!
//! It reasons as a player does. Black and White together depend only on how many pegs there are
//! of each colour, so it first picks those counts, of which there are a few thousand at most.
//! Then it arranges the pegs, and gives up on an arrangement as soon as the Blacks cannot come out.

use crate::rules::{Code, Colour, MOST_COLOURS, Rules, Turn};

/// A fact is something that may be true of the secret. Places are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    At(Colour, usize),
    NotAt(Colour, usize),
    Exactly(usize, Colour),
    AtLeast(usize, Colour),
    FewerThan(usize, Colour),
}

impl Fact {
    pub fn is_true_of(self, code: Code) -> bool {
        match self {
            Self::At(colour, place) => code.peg(place) == colour,
            Self::NotAt(colour, place) => code.peg(place) != colour,
            Self::Exactly(count, colour) => code.count_of(colour) == count,
            Self::AtLeast(count, colour) => code.count_of(colour) >= count,
            Self::FewerThan(count, colour) => code.count_of(colour) < count,
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::At(colour, _) | Self::NotAt(colour, _) => colour,
            Self::Exactly(_, colour) | Self::AtLeast(_, colour) | Self::FewerThan(_, colour) => {
                colour
            }
        }
    }

    /// The fact is false exactly when one of these is true.
    pub fn opposites(self) -> Vec<Self> {
        match self {
            Self::At(colour, place) => vec![Self::NotAt(colour, place)],
            Self::NotAt(colour, place) => vec![Self::At(colour, place)],
            Self::Exactly(count, colour) => vec![
                Self::FewerThan(count, colour),
                Self::AtLeast(count + 1, colour),
            ],
            Self::AtLeast(count, colour) => vec![Self::FewerThan(count, colour)],
            Self::FewerThan(count, colour) => vec![Self::AtLeast(count, colour)],
        }
    }

    /// Tells whether a code can hold `count` pegs of `colour`, for all that this fact says of counts.
    fn allows_count(self, count: usize, colour: Colour) -> bool {
        match self {
            Self::Exactly(bound, subject) if subject == colour => count == bound,
            Self::AtLeast(bound, subject) if subject == colour => count >= bound,
            Self::FewerThan(bound, subject) if subject == colour => count < bound,
            _ => true,
        }
    }

    /// Tells whether a code can hold `colour` at `place`, for all that this fact says of places.
    fn allows_peg(self, colour: Colour, place: usize) -> bool {
        match self {
            Self::At(subject, at) if at == place => colour == subject,
            Self::NotAt(subject, at) if at == place => colour != subject,
            _ => true,
        }
    }
}

/// Counts say how many pegs there are of each colour, by its index.
type Counts = [usize; MOST_COLOURS];

/// Replies and facts, which are all taken to be true.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub rules: Rules,
    pub turns: &'a [Turn],
    pub facts: &'a [Fact],
}

impl<'a> Evidence<'a> {
    pub fn of_turns(rules: Rules, turns: &'a [Turn]) -> Self {
        Self {
            rules,
            turns,
            facts: &[],
        }
    }

    pub fn of_facts(rules: Rules, facts: &'a [Fact]) -> Self {
        Self {
            rules,
            turns: &[],
            facts,
        }
    }

    /// Tells whether every combination that fits the evidence bears the fact out.
    pub fn proves(self, fact: Fact) -> bool {
        self.counterexample(fact).is_none()
    }

    pub fn counterexample(self, fact: Fact) -> Option<Code> {
        fact.opposites()
            .into_iter()
            .find_map(|opposite| self.examples(opposite, 1).pop())
    }

    /// Finds up to `enough` combinations that fit both the evidence and the fact.
    pub fn examples(self, fact: Fact, enough: usize) -> Vec<Code> {
        let facts = &[self.facts, &[fact]].concat();
        Search::run(Evidence { facts, ..self }, enough)
    }

    pub fn is_possible(self) -> bool {
        !Search::run(self, 1).is_empty()
    }
}

/// A place to be filled, and the colours that the facts allow there.
struct Hole {
    index: usize,
    colours: Vec<Colour>,
}

/// A turn's reply, and how far the arrangement in hand has come towards it.
struct Target {
    turn: Turn,
    /// The pegs placed so far would earn this many Blacks.
    blacks: usize,
    /// These pegs of the guess are in places still to be filled.
    unmet: Counts,
}

impl Target {
    fn new(turn: Turn) -> Self {
        let mut unmet = Counts::default();
        for colour in turn.guess.pegs() {
            unmet[colour.index()] += 1;
        }
        Self {
            turn,
            blacks: 0,
            unmet,
        }
    }

    /// Counts the pegs in hand that have a partner among the unmet ones.
    fn matches(&self, in_hand: &Counts) -> usize {
        self.unmet
            .iter()
            .zip(in_hand)
            .map(|(theirs, ours)| theirs.min(ours))
            .sum()
    }

    fn can_come_out(&self, in_hand: &Counts) -> bool {
        (self.blacks..=self.blacks + self.matches(in_hand)).contains(&self.turn.reply.black)
    }
}

struct Search<'a> {
    evidence: Evidence<'a>,
    /// These are the counts being tried, less the pegs that have been placed.
    in_hand: Counts,
    targets: Vec<Target>,
    /// This is the arrangement so far. Places that are still to be filled mean nothing.
    pegs: Vec<Colour>,
    found: Vec<Code>,
    enough: usize,
}

impl<'a> Search<'a> {
    fn run(evidence: Evidence<'a>, enough: usize) -> Vec<Code> {
        let Evidence {
            rules,
            turns,
            facts,
        } = evidence;
        let colours: Vec<Colour> = rules.alphabet().colours().collect();
        let place = |index| {
            let is_allowed =
                |&colour: &Colour| facts.iter().all(|fact| fact.allows_peg(colour, index));
            Hole {
                index,
                colours: colours.iter().copied().filter(is_allowed).collect(),
            }
        };
        let mut places: Vec<Hole> = (0..rules.length()).map(place).collect();
        // A dead end shows soonest where there is least choice.
        places.sort_by_key(|place| place.colours.len());

        let mut search = Self {
            evidence,
            in_hand: Counts::default(),
            targets: turns.iter().copied().map(Target::new).collect(),
            pegs: vec![Colour::default(); rules.length()],
            found: Vec::new(),
            enough,
        };
        search.pick_counts(&colours, rules.length(), &places);
        search.found
    }

    /// Tries every way to share `pegs` pegs among `colours`.
    fn pick_counts(&mut self, colours: &[Colour], pegs: usize, places: &[Hole]) {
        let Some((&colour, later)) = colours.split_first() else {
            if pegs == 0 && self.counts_fit_the_replies() {
                self.arrange(places);
            }
            return;
        };
        let Evidence { rules, facts, .. } = self.evidence;
        let most = if rules.repeats() { pegs } else { pegs.min(1) };
        for count in 0..=most {
            if self.found.len() < self.enough
                && facts.iter().all(|fact| fact.allows_count(count, colour))
            {
                self.in_hand[colour.index()] = count;
                self.pick_counts(later, pegs - count, places);
            }
        }
    }

    fn counts_fit_the_replies(&self) -> bool {
        self.targets.iter().all(|target| {
            let reply = target.turn.reply;
            target.matches(&self.in_hand) == reply.black + reply.white
        })
    }

    /// Tries every way to put the pegs in hand into `places`.
    fn arrange(&mut self, places: &[Hole]) {
        if !self
            .targets
            .iter()
            .all(|target| target.can_come_out(&self.in_hand))
        {
            return;
        }
        let Some((place, later)) = places.split_first() else {
            self.found.extend(self.evidence.rules.code(&self.pegs));
            return;
        };
        for &colour in &place.colours {
            if self.found.len() < self.enough && self.in_hand[colour.index()] > 0 {
                self.put_down(colour, place.index);
                self.arrange(later);
                self.pick_up(colour, place.index);
            }
        }
    }

    fn put_down(&mut self, colour: Colour, place: usize) {
        self.pegs[place] = colour;
        self.in_hand[colour.index()] -= 1;
        for target in &mut self.targets {
            let guessed = target.turn.guess.peg(place);
            target.unmet[guessed.index()] -= 1;
            target.blacks += usize::from(guessed == colour);
        }
    }

    fn pick_up(&mut self, colour: Colour, place: usize) {
        self.in_hand[colour.index()] += 1;
        for target in &mut self.targets {
            let guessed = target.turn.guess.peg(place);
            target.unmet[guessed.index()] += 1;
            target.blacks -= usize::from(guessed == colour);
        }
    }
}
