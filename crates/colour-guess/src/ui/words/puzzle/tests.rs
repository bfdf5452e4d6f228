//! Reads workings as a player would, who knows only what their sentences have said so far.

use super::steps::step;
use crate::puzzle::{Grade, Puzzle};
use crate::rules::{Colour, Rules};
use crate::solver::Fact;
use crate::testing::rules;
use crate::ui::words::grammar::ordinal;

/// A reader sees at once that a place has one colour, and that a colour which is used up is
/// nowhere else. All the rest has to be said.
struct Reader {
    rules: Rules,
    told: Vec<Fact>,
    /// How much had been told before each supposition that is still open.
    supposing: Vec<usize>,
}

impl Reader {
    fn knows(&self, fact: Fact) -> bool {
        let places = || 0..self.rules.length();
        let is_at = |colour, place| self.told.contains(&Fact::At(colour, place));
        let placed = |colour| places().filter(|&place| is_at(colour, place)).count();
        let is_stronger = |&told: &Fact| match (told, fact) {
            (Fact::At(other, at), Fact::NotAt(colour, place)) => at == place && other != colour,
            (Fact::FewerThan(count, same), Fact::NotAt(colour, place)) => {
                same == colour && count == placed(colour) + 1 && !is_at(colour, place)
            }
            (Fact::At(..), Fact::AtLeast(count, colour)) => placed(colour) >= count,
            (Fact::AtLeast(more, same), Fact::AtLeast(count, colour)) => {
                same == colour && more >= count
            }
            (Fact::FewerThan(fewer, same), Fact::FewerThan(count, colour)) => {
                same == colour && fewer <= count
            }
            _ => told == fact,
        };
        self.told.iter().any(is_stronger)
    }

    fn read(&mut self, sentence: &str) {
        let after = |start| sentence.strip_prefix(start);
        if let Some(supposed) = after("Suppose ").or(after("One case is that ")) {
            self.supposing.push(self.told.len());
            self.learn(supposed);
        } else if let Some(supposed) = after("The other case is that ") {
            self.told.truncate(self.supposing.pop().unwrap());
            self.learn(supposed);
        } else if let Some(facts) = after("So ") {
            self.told.truncate(self.supposing.pop().unwrap());
            self.learn(facts);
        } else if let Some(name) = after("That leaves no place for ") {
            for colour in self.colours(name) {
                let mut places = 0..self.rules.length();
                assert!(places.all(|place| self.knows(Fact::NotAt(colour, place))));
                self.told.push(Fact::FewerThan(1, colour));
            }
        } else if let Some(pegs) = after("That leaves only ") {
            let pegs = pegs
                .split(", then only ")
                .flat_map(|part| part.split(", and "));
            pegs.for_each(|peg| self.see_what_is_left(peg));
        } else if let Some((grounds, facts)) = sentence.split_once(", so ") {
            let subject = self
                .colours(grounds)
                .first()
                .map(|colour| format!("{colour} is"));
            self.learn(&facts.replace("it is", &subject.unwrap_or_default()));
        } else if after("By row").is_some() {
            self.learn(sentence.rsplit_once(char::is_numeric).unwrap().1);
        }
    }

    fn see_what_is_left(&mut self, peg: &str) {
        let colour = self.colours(peg)[0];
        for place in (0..self.rules.length()).filter(|&place| peg.contains(ordinal(place))) {
            let mut others = self
                .rules
                .alphabet()
                .colours()
                .filter(|&each| each != colour);
            assert!(
                others.all(|other| self.knows(Fact::NotAt(other, place))),
                "{peg}"
            );
            self.told.push(Fact::At(colour, place));
        }
    }

    fn learn(&mut self, facts: &str) {
        for clause in facts.split("; ").flat_map(|part| part.split(", and ")) {
            if clause == "there is no room for any other" {
                for colour in self.rules.alphabet().colours() {
                    let unknown = (1..).find(|&count| !self.knows(Fact::AtLeast(count, colour)));
                    self.told.push(Fact::FewerThan(unknown.unwrap(), colour));
                }
            } else if clause.contains("there") {
                self.learn_counts(clause);
            } else {
                self.learn_places(clause);
            }
        }
    }

    fn learn_counts(&mut self, clause: &str) {
        let counts = ["is no", "once", "twice", "three times", "four times"];
        let count = counts.iter().position(|count| clause.contains(count));
        for colour in self.colours(clause) {
            if !clause.contains("at most") {
                self.told.push(Fact::AtLeast(count.unwrap_or(1), colour));
            }
            if let Some(count) = count.filter(|_| !clause.contains("at least")) {
                self.told.push(Fact::FewerThan(count + 1, colour));
            }
        }
    }

    fn learn_places(&mut self, clause: &str) {
        for peg in clause.split("the ").skip(1) {
            let named = self.colours(peg);
            for place in (0..self.rules.length()).filter(|&place| peg.contains(ordinal(place))) {
                for colour in self.rules.alphabet().colours() {
                    if named.contains(&colour) == peg.contains("not") {
                        self.told.push(Fact::NotAt(colour, place));
                    } else if named == [colour] {
                        self.told.push(Fact::At(colour, place));
                    }
                }
            }
        }
    }

    fn colours(&self, text: &str) -> Vec<Colour> {
        let colours = self.rules.alphabet().colours();
        colours
            .filter(|colour| text.contains(&colour.to_string()))
            .collect()
    }
}

/// A step's grounds are drawn from the notes before it, so the reader has to know all of those.
#[test]
fn a_working_uses_only_what_it_has_said_and_ends_by_saying_every_peg() {
    let rules = rules(4, 8, true);
    let seeds = [
        (
            Grade::Easy,
            Vec::from_iter((0..60).chain([102, 153, 1234, 4711])),
        ),
        (Grade::Medium, Vec::from_iter(0..30)),
        (Grade::Hard, vec![1, 2, 3, 9, 48, 337, 600]),
    ];
    let facts = |colour| {
        (0..4).flat_map(move |place| {
            let counts = [
                Fact::AtLeast(place + 1, colour),
                Fact::FewerThan(place + 1, colour),
            ];
            [
                [Fact::At(colour, place), Fact::NotAt(colour, place)],
                counts,
            ]
            .concat()
        })
    };
    for (grade, seeds) in seeds {
        for seed in seeds {
            let puzzle = Puzzle::new(rules, grade, seed).unwrap();
            let mut reader = Reader {
                rules,
                told: Vec::new(),
                supposing: Vec::new(),
            };
            for each in puzzle.working() {
                let text = step(&each);
                for fact in rules.alphabet().colours().flat_map(facts) {
                    let is_told = reader.knows(fact) || !each.before.show(fact);
                    assert!(is_told, "{grade} {seed}: {fact:?} before {text}");
                }
                (text.trim_end_matches('.').split(". ")).for_each(|sentence| reader.read(sentence));
                assert!(
                    reader
                        .told
                        .iter()
                        .all(|fact| fact.is_true_of(puzzle.secret())),
                    "{text}"
                );
            }
            for (colour, place) in puzzle.secret().pegs().zip(0..) {
                assert!(reader.knows(Fact::At(colour, place)), "{grade} {seed}");
            }
        }
    }
}

fn working(grade: Grade, seed: u64) -> String {
    let puzzle = Puzzle::new(rules(4, 8, true), grade, seed).unwrap();
    let steps: Vec<String> = puzzle.working().iter().map(step).collect();
    steps.join("\n")
}

#[test]
fn colours_that_fail_in_one_place_for_one_reason_take_one_step() {
    let text = working(Grade::Easy, 102);
    assert_eq!(text.matches("Suppose the second peg").count(), 1, "{text}");
    assert!(
        text.contains("So the second peg is not Orange, Green, Blue or Purple."),
        "{text}"
    );
}

#[test]
fn a_step_says_why_a_white_is_sure_and_why_there_can_be_no_other() {
    let text = working(Grade::Medium, 203);
    let step = "Row 2 has one White, namely Orange (Orange is there at least twice, but the fourth \
                peg is not Orange), and Purple is there at most twice. The row has it twice, and in \
                any other place it would earn one White too many, so the third and fourth pegs are \
                not Purple.";
    assert!(text.contains(step), "{text}");
}

#[test]
fn a_clash_of_two_rows_is_taken_a_row_at_a_time() {
    let text = working(Grade::Medium, 204);
    assert!(
        !text.contains("needs Yellow in third place") && !text.contains("rules out"),
        "{text}"
    );
    assert!(
        text.contains("takes all four pegs") && !text.contains("four of the four"),
        "{text}"
    );
}

#[test]
fn every_kind_of_argument_makes_whole_sentences() {
    let games = [
        (rules(4, 8, true), Grade::Easy, &[207, 243, 858, 1127][..]),
        (rules(4, 8, true), Grade::Medium, &[55, 63, 203]),
        (rules(4, 7, true), Grade::Medium, &[3114]),
        (rules(6, 3, true), Grade::Medium, &[5, 26]),
    ];
    let mut text = String::new();
    for (rules, grade, seeds) in games {
        for &seed in seeds {
            let puzzle = Puzzle::new(rules, grade, seed).unwrap();
            for sentence in puzzle.working().iter().map(step) {
                // A list with nothing in it would leave one of these.
                let has_gap = ["  ", " ,", " .", "()"]
                    .iter()
                    .any(|gap| sentence.contains(gap));
                assert!(!has_gap && sentence.ends_with('.'), "{sentence}");
                text += &sentence;
            }
        }
    }
    let phrases = [
        ", namely ",
        "places are ruled out",
        ", counting ",
        "it would have at most",
        "has no White, and",
        "White, namely",
        "no second",
        "allows only",
        "even if they share",
        "must take all",
        "must take three",
        "left for the other",
        "can stand only in",
        "so it is there at most",
        "has no place left, so",
        "has nowhere else to go",
        "would have at most",
        "would have one White",
        "takes more than",
        "which must be there",
        "too few places left",
        "which is too often",
        "no colour is left for the",
        "no place for",
        "The other case is",
        "still open and fits",
        "make more than",
        "are left for four pegs",
        "By rows",
        " again, ",
        "exactly once",
        "then only",
    ];
    let missing: Vec<&str> = phrases
        .into_iter()
        .filter(|phrase| !text.contains(phrase))
        .collect();
    assert_eq!(missing, [""; 0]);
}
