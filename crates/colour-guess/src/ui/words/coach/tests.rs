//! Reads the reviews of many random games, and checks each sentence by the plain scoring rule.
//!
//! Only the words are read, as a player would read them. A sentence that is not known here fails.

use std::collections::BTreeSet;

use super::{comment, hint, narrowing, review_in_words, summary};
use crate::rules::{Code, Colour, Dice, Game, Rules, Status, Turn};
use crate::solver::{self, Opponent, Verdict, review};
use crate::testing::{code, fitting, game_of, groups, rules};
use crate::ui::words::grammar::{ordinal, percent};

/// What a sentence is about.
struct Situation<'a> {
    rules: Rules,
    earlier: &'a [Turn],
    tries_left: usize,
    fitting: Vec<Code>,
    played: Code,
    /// This is the guess played, if there is no better.
    better: Code,
    /// The cost of the guess, summed over the combinations that fit.
    guesses_lost: f64,
    secret: Code,
}

/// A sentence with `{}` for each of its fields, and what has to be true of those.
type Claim = (&'static str, fn(&Situation<'_>, &[&str]) -> bool);

/// The first that matches is checked.
const CLAIMS: &[Claim] = &[
    ("It was the only combination left", |it, _| {
        it.fitting == [it.played]
    }),
    ("As an opening, no guess does better", |it, _| {
        it.earlier.is_empty() && it.guesses_lost == 0.0
    }),
    (
        "It fitted every reply, which is all that a last try can do",
        |it, _| it.fits(it.played) && it.tries_left == 1,
    ),
    (
        "It fitted every reply, and no guess does better",
        |it, _| it.fits(it.played) && it.guesses_lost == 0.0,
    ),
    (
        "It could not win, but it tells all {} apart, and no guess does better",
        |it, said| !it.fits(it.played) && it.sizes(it.played) == vec![1; number(said[0])],
    ),
    (
        "It could not win, but it splits the {} into {} groups, leaving at most {}, and no guess does better",
        |it, said| {
            let sizes = it.sizes(it.played);
            let figures = [it.fitting.len(), sizes.len(), sizes[0]];
            !it.fits(it.played) && said.iter().copied().map(number).eq(figures)
        },
    ),
    (
        "It could not win: it had already been tried, as guess {}",
        |it, said| it.earlier[number(said[0]) - 1].guess == it.played && it.lost_by_not_fitting(),
    ),
    (
        "It could not win, since it ignored reply {}: if {} were the secret, {} would have got {}, not {} and {}",
        |it, said| {
            let Turn { guess, reply } = it.earlier[number(said[0]) - 1];
            let would_be = it.played.reply_to(guess);
            [code(said[1]), code(said[2])] == [it.played, guess]
                && said[3] == would_be.to_string()
                && [number(said[4]), number(said[5])] == [reply.black, reply.white]
                && would_be != reply
                && it.lost_by_not_fitting()
        },
    ),
    ("It spent {} on {}, which {} had ruled out", |it, said| {
        let colours = it.colours(said[1]);
        let lacks_them = |code: &Code| colours.iter().all(|&colour| code.count_of(colour) == 0);
        let spent = it.played.pegs().filter(|peg| colours.contains(peg));
        numbers(said[0]) == [spent.count()] && it.fitting_only(said[2]).iter().all(lacks_them)
    }),
    (
        "It tested again what {} had settled: that {}",
        |it, said| {
            let places = (0..it.played.length()).filter(|&place| said[1].contains(ordinal(place)));
            let pegs: Vec<(usize, Colour)> = places.zip(it.colours(said[1])).collect();
            let has_them = |code: &Code| {
                pegs.iter()
                    .all(|&(place, colour)| code.peg(place) == colour)
            };
            !pegs.is_empty()
                && has_them(&it.played)
                && it.fitting_only(said[0]).iter().all(has_them)
        },
    ),
    (
        "It tried {} as the {} peg, which {} had ruled out",
        |it, said| {
            let place = (0..).find(|&place| ordinal(place) == said[1]).unwrap();
            let has_it = |code: &Code| code.peg(place).to_string() == said[0];
            has_it(&it.played) && !it.fitting_only(said[2]).iter().any(has_it)
        },
    ),
    (
        "It tried only new colours, so it could not show which of the old ones had scored",
        |it, _| {
            let has_scored = |turn: &Turn| turn.reply.black + turn.reply.white > 0;
            !it.played.pegs().any(|peg| it.is_tried(peg)) && it.earlier.iter().any(has_scored)
        },
    ),
    ("It tested only {}", |it, said| {
        numbers(said[0]) == [it.played.colours().count()]
    }),
    ("It could not tell {} apart", |it, said| {
        it.group_of(said[0]) == codes(said[0])
    }),
    ("It could not tell {} apart: {} give it {}", |it, said| {
        let group = it.group_of(said[0]);
        let mut figures = numbers(said[1]).into_iter();
        figures.next() == Some(group.len())
            && figures.next().unwrap_or(group.len()) == it.fitting.len()
            && group[0].reply_to(it.played).to_string() == said[2]
    }),
    ("{} was better, but only just", |it, _| {
        it.guesses_lost <= 0.05 * it.fitting.len() as f64
    }),
    ("Only {} was left, and it would have won", |it, said| {
        it.fitting == [code(said[0])]
    }),
    (
        "On this last try, {} had a chance of 1 in {}",
        |it, said| {
            it.tries_left == 1 && it.fits(code(said[0])) && number(said[1]) == it.fitting.len()
        },
    ),
    ("{} was as good a test, and could have won", |it, said| {
        it.fits(code(said[0]))
    }),
    ("{} has no such colour{}", |it, said| {
        let could_be_there = |colour| it.fitting.iter().any(|code| code.count_of(colour) > 0);
        it.better.pegs().all(could_be_there) && it.is_a_gain(said[1])
    }),
    ("{} tries something else there{}", |it, said| {
        let is_open = |place| {
            it.fitting
                .iter()
                .any(|code| code.peg(place) != it.better.peg(place))
        };
        (0..it.better.length()).all(is_open) && it.is_a_gain(said[1])
    }),
    ("{} has each peg where it could be right{}", |it, said| {
        let is_open = |place| {
            it.fitting
                .iter()
                .any(|code| code.peg(place) == it.better.peg(place))
        };
        (0..it.better.length()).all(is_open) && it.is_a_gain(said[1])
    }),
    ("{} tries {} again{}", |it, said| {
        let is_again = |&colour: &Colour| it.is_tried(colour) && it.better.count_of(colour) > 0;
        it.colours(said[1]).iter().all(is_again) && it.is_a_gain(said[2])
    }),
    ("{} tests {} colours{}", |it, said| {
        let count = it.better.colours().count();
        number(said[1]) == count && count > it.played.colours().count() && it.is_a_gain(said[2])
    }),
    ("{} tells those apart{}", |it, said| it.is_a_gain(said[1])),
    ("{} tells all {} apart", |it, said| {
        it.sizes(code(said[0])) == vec![1; number(said[1])]
    }),
    (
        "That makes sure of a win in the {} tries left, where this guess's chance was {}",
        |it, said| {
            let kept = it.wins(&it.fitting, it.played, it.tries_left);
            number(said[0]) == it.tries_left
                && it.wins(&it.fitting, it.better, it.tries_left) == it.fitting.len()
                && said[1] == percent(kept, it.fitting.len())
        },
    ),
    (
        "The {} tries left then find {} of the {}, not {}",
        |it, said| {
            let wins = |guess| it.wins(&it.fitting, guess, it.tries_left);
            let figures = [
                it.tries_left,
                wins(it.better),
                it.fitting.len(),
                wins(it.played),
            ];
            said.iter().copied().map(number).eq(figures) && figures[1] > figures[3]
        },
    ),
    ("It was a coin toss, and winning it was luck", |it, _| {
        (it.fitting.len(), it.tries_left, it.played) == (2, 1, it.secret)
    }),
    ("It was a coin toss, and losing it was bad luck", |it, _| {
        (it.fitting.len(), it.tries_left) == (2, 1) && it.fits(it.played) && it.played != it.secret
    }),
    (
        "Winning with it was luck: the chance was 1 in {}",
        |it, said| it.played == it.secret && number(said[0]) == it.fitting.len(),
    ),
];

#[test]
fn every_sentence_of_a_review_is_true() {
    let mut unseen: BTreeSet<&str> = CLAIMS.iter().map(|&(form, _)| form).collect();
    let mut habits = BTreeSet::new();
    for seed in 0..200 {
        let (game, secret) = random_game(seed);
        let review = review(&game, Opponent::Secret(secret));
        for (index, verdict) in review.verdicts.iter().enumerate() {
            let earlier = &game.turns()[..index];
            let fitting = fitting(game.rules, earlier);
            let situation = Situation {
                rules: game.rules,
                earlier,
                tries_left: game.tries() - index,
                played: verdict.turn.guess,
                better: verdict.better.unwrap_or(verdict.played).guess,
                guesses_lost: (verdict.cost * fitting.len() as f64).round(),
                fitting,
                secret,
            };
            let text = comment(&review, index);
            assert!(
                verdict.better.is_none() || codes(&text).contains(&situation.better),
                "{text}"
            );
            for sentence in text.trim_end_matches('.').split(". ") {
                let read = |&(form, check): &Claim| Some((form, check, fields(sentence, form)?));
                let (form, check, said) = CLAIMS.iter().find_map(read).expect(sentence);
                assert!(
                    check(&situation, &said),
                    "seed {seed}, guess {}: {sentence}",
                    index + 1
                );
                unseen.remove(form);
            }
            if situation.played != secret {
                let after = self::fitting(game.rules, &game.turns()[..=index]);
                assert_eq!(
                    numbers(&narrowing(verdict)),
                    [after.len(), situation.fitting.len()]
                );
            }
        }
        if let Some(said) = fields(&summary(&review, None), "{} The lesson of guess {}: {}") {
            let verdict = &review.verdicts[number(said[1]) - 1];
            assert!(applies(said[2], verdict), "seed {seed}: {}", said[2]);
            habits.insert(said[2].to_owned());
        }
    }
    assert_eq!(unseen, BTreeSet::new());
    assert_eq!(habits.len(), 9, "{habits:#?}");
}

/// A lesson begins by saying when it applies, and that has to be so of the guess that it comes from.
fn applies(habit: &str, verdict: &Verdict) -> bool {
    let (is_few, is_last_try) = (verdict.before <= 12, verdict.tries_left == 1);
    let conditions = [
        ("on a last try, or when only a few", is_last_try || is_few),
        ("when only a few", is_few),
        ("when the few", is_few && !is_last_try),
        ("while many", !is_few),
        ("while other colours are still in doubt", verdict.before > 1),
        (
            "when some places are settled and there are tries to spare",
            !is_last_try,
        ),
        (
            "when a colour is ruled out of a place",
            !verdict.played.grouping.could_win,
        ),
        ("once a guess has scored", verdict.before > 1),
    ];
    conditions
        .iter()
        .any(|&(start, holds)| holds && habit.starts_with(start))
}

#[test]
fn a_hint_that_cannot_win_says_how_it_splits_the_rest() {
    let game = game_of(rules(4, 8, true), code("RGBY"), ["RROO", "RYYG"].map(code));
    let advice = solver::hint(&game).unwrap();
    let fitting = fitting(game.rules, game.turns());
    let groups = groups(&fitting, advice.guess);
    assert_eq!(
        (fitting.len(), groups.len(), fitting.contains(&advice.guess)),
        (30, 9, false)
    );
    let expected = format!(
        "It cannot be the secret, but it splits the 30 into 9 groups, leaving at most {}.",
        groups[0].len()
    );
    assert_eq!(hint(&advice)[1], expected);
}

#[test]
fn a_guess_that_was_copied_from_a_hint_is_marked() {
    let game = game_of(rules(3, 4, true), code("GYO"), ["RRO", "GYO"].map(code));
    let review = review(&game, Opponent::Unknown).marking_hints(&[0]);
    assert_eq!(comment(&review, 0), "It was copied from a hint.");
    assert!(!comment(&review, 1).contains("hint"));
}

/// OROP leaves fewer on average than ROYG, and is worse all the same.
#[test]
fn a_guess_that_leaves_few_is_shown_the_alike_combinations_that_it_lost_by() {
    let game = game_of(rules(4, 8, true), code("OROE"), ["RROO", "OROP"].map(code));
    let said = comment(&review(&game, Opponent::Unknown), 1);
    let named = codes(fields(&said, "It could not tell {} apart{}").unwrap()[0]);
    let is_common = |&place: &usize| {
        named
            .iter()
            .all(|code| code.peg(place) == named[0].peg(place))
    };
    assert_eq!((0..4).filter(is_common).count(), 3, "{said}");
}

#[test]
fn digits_are_not_called_colours() {
    let rules = rules(3, 9, true);
    let mut dice = Dice::new(0);
    let mut said = String::new();
    for _ in 0..6 {
        let secret = dice.code(rules);
        let game = game_of(rules, secret, (0..4).map(|_| dice.code(rules)));
        said += &review_in_words(&review(&game, Opponent::Unknown), None, 80);
    }
    assert!(said.contains("digit") && !said.contains("colour"), "{said}");
}

/// After YGBT and YRGB, only YRBG and YGRB fit. RRRR learns nothing, and RRBG tells them apart.
#[test]
fn an_attempt_is_priced_against_the_guess_that_was_played() {
    let secret = code("YRBG");
    let game = game_of(
        rules(4, 8, true),
        secret,
        ["YGBT", "YRGB", "RRBG"].map(code),
    );
    let said = |guess| {
        super::attempt(&solver::attempt(&game, Opponent::Secret(secret), 2, code(guess)).unwrap())
    };
    assert_eq!(
        said("YRBG"),
        "YRBG: Perfect. That is better than RRBG (Mistake, cost 0.50). It is the secret, but at the \
         time it was just 1 of 2 that fitted. It fitted every reply, and no guess does better."
    );
    assert_eq!(
        said("TTTT"),
        "TTTT: Learnt nothing, cost 1.00. That is worse than RRBG (Mistake, cost 0.50). It spent 4 \
         pegs on Tan, which reply 2 had ruled out."
    );
    assert!(said("RRBG").contains("cost 0.50. That is what you played. It could not win"));
    assert!(said("GRBG").contains("cost 0.50. That is as good as RRBG. It could not win"));
}

#[test]
fn an_attempt_that_is_nearly_the_best_gets_no_reason() {
    let secret = code("YRBG");
    let game = game_of(rules(4, 8, true), secret, [code("RRRR")]);
    let attempt = solver::attempt(&game, Opponent::Secret(secret), 0, code("RROY")).unwrap();
    assert!(super::attempt(&attempt).ends_with("Another guess is better, but only just."));
}

#[test]
fn a_total_of_nothing_is_not_called_perfect_play_unless_it_was() {
    let game = game_of(rules(3, 3, true), code("ROY"), [code("RRO")]);
    let mut review = review(&game, Opponent::Unknown);
    review.verdicts[0].cost = 0.0;
    review.verdicts[0].is_perfect = false;
    assert!(summary(&review, None).starts_with("Total cost: nothing in expected guesses."));
    review.verdicts[0].is_exact = false;
    assert!(summary(&review, None).starts_with("Total cost: too little to measure. The costs"));
}

#[test]
fn every_kind_of_help_is_owned_up_to() {
    let help = solver::HelpUsed {
        hints: 2,
        clues: 1,
        lists: 1,
    };
    assert_eq!(
        super::help_used(help),
        "Help used: 2 hints, 1 clue and 1 look at what was left."
    );
}

/// About half of the guesses fit the replies so far, and the others are wild.
fn random_game(seed: u64) -> (Game, Code) {
    let mut dice = Dice::new(seed);
    let games = [
        rules(3, 4, true),
        rules(3, 5, true),
        rules(4, 3, true),
        rules(3, 6, false),
    ];
    let rules = games[dice.below(games.len())];
    let secret = dice.code(rules);
    let mut game = Game::new(rules, Some(3 + dice.below(5)));
    while game.status() == Status::Playing {
        let fitting = fitting(rules, game.turns());
        let guess = [dice.code(rules), fitting[dice.below(fitting.len())]][dice.below(2)];
        let reply = secret.reply_to(guess);
        let turns = [game.turns(), &[Turn { guess, reply }]].concat();
        game = Game::reported(rules, Some(game.tries()), turns);
    }
    (game, secret)
}

impl Situation<'_> {
    fn fits(&self, code: Code) -> bool {
        self.fitting.contains(&code)
    }

    fn is_tried(&self, colour: Colour) -> bool {
        self.earlier
            .iter()
            .any(|turn| turn.guess.count_of(colour) > 0)
    }

    /// The sizes of the groups that a guess leaves, the largest first.
    fn sizes(&self, guess: Code) -> Vec<usize> {
        groups(&self.fitting, guess).iter().map(Vec::len).collect()
    }

    fn lost_by_not_fitting(&self) -> bool {
        self.fits(self.better) && (self.tries_left == 1 || self.guesses_lost == 1.0)
    }

    /// The combinations that fit just the replies that are cited.
    fn fitting_only(&self, cited: &str) -> Vec<Code> {
        let turn = |number: usize| self.earlier[number - 1];
        let turns: Vec<Turn> = numbers(cited).into_iter().map(turn).collect();
        fitting(self.rules, &turns)
    }

    fn colours(&self, text: &str) -> Vec<Colour> {
        let named = |word: &str| {
            self.rules
                .alphabet()
                .colours()
                .find(|colour| colour.to_string() == word)
        };
        words(text).filter_map(named).collect()
    }

    /// The played guess's group that holds all the codes named, which the better guess tells apart.
    fn group_of(&self, named: &str) -> Vec<Code> {
        let named = codes(named);
        assert!(named.len() > 1 && groups(&named, self.better).len() == named.len());
        let holds_them = |group: &Vec<Code>| named.iter().all(|code| group.contains(code));
        groups(&self.fitting, self.played)
            .into_iter()
            .find(holds_them)
            .unwrap()
    }

    fn is_a_gain(&self, clause: &str) -> bool {
        let (better, played) = (self.sizes(self.better), self.sizes(self.played));
        let average = |sizes: &[usize]| {
            sizes.iter().map(|size| size * size).sum::<usize>() as f64 / self.fitting.len() as f64
        };
        let gains = [
            (true, String::new()),
            (
                better[0] == 1,
                format!("and tells all {} apart", better.len()),
            ),
            (
                better[0] < played[0],
                format!("and leaves {} at worst, not {}", better[0], played[0]),
            ),
            (
                better.len() > played.len(),
                format!(
                    "and can get {} different replies, not {}",
                    better.len(),
                    played.len()
                ),
            ),
            (
                average(&better) < average(&played),
                format!(
                    "and leaves {:.1} on average, not {:.1}",
                    average(&better),
                    average(&played)
                ),
            ),
        ];
        gains.contains(&(true, clause.trim_start_matches([',', ' ']).to_owned()))
    }

    /// The most of the secrets that can be found within the tries, beginning with `guess`.
    fn wins(&self, secrets: &[Code], guess: Code, tries: usize) -> usize {
        let found_in = |group: &Vec<Code>| {
            if tries == 2 || group.len() == 1 {
                return 1;
            }
            let mut most = 0;
            for next in group.iter().copied().chain(self.rules.codes()) {
                most = most.max(self.wins(group, next, tries - 1));
                if most == group.len() {
                    break;
                }
            }
            most
        };
        groups(secrets, guess).iter().map(found_in).sum()
    }
}

/// Gives what stands in the place of each `{}`, if the sentence has this form.
fn fields<'a>(sentence: &'a str, form: &str) -> Option<Vec<&'a str>> {
    let mut fixed = form.split("{}");
    let mut rest = sentence.strip_prefix(fixed.next()?)?;
    let mut fields = Vec::new();
    for text in fixed {
        let (field, after) = if text.is_empty() {
            (rest, "")
        } else {
            rest.split_once(text)?
        };
        fields.push(field);
        rest = after;
    }
    rest.is_empty().then_some(fields)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric())
}

fn codes(text: &str) -> Vec<Code> {
    let is_code =
        |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    words(text).filter(is_code).map(code).collect()
}

fn numbers(text: &str) -> Vec<usize> {
    words(text).filter_map(|word| word.parse().ok()).collect()
}

fn number(text: &str) -> usize {
    text.parse().unwrap()
}
