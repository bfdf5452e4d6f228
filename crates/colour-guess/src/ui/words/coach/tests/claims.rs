//! Reads the reviews of many random games, and checks each sentence by the plain scoring rule.
//!
//! Only the words are read, as a player would read them. A sentence that is not known here fails.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::{assert_splits, codes, default_game, words};
use crate::rules::{Code, Colour, Dice, Game, Rules, Turn};
use crate::solver::{Choice, Explanation, Loss, Opponent, Rating, Verdict, review};
use crate::testing::{code, fitting, groups, rules};
use crate::ui::words::coach::{comment, narrowing, summary};
use crate::ui::words::grammar::{ordinal, percent};

/// What a sentence is about.
struct Situation<'a> {
    rules: Rules,
    earlier: &'a [Turn],
    tries_left: usize,
    fitting: Vec<Code>,
    played: Code,
    verdict: &'a Verdict,
    /// This is the repair, or the best guess if there is none.
    better: Code,
    /// The cost of the guess, summed over the combinations that fit.
    guesses_lost: f64,
    secret: Code,
    /// The forms of the claims that no sentence has made yet.
    unseen: &'a RefCell<BTreeSet<&'static str>>,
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
        let colour = it.colour(said[1]);
        let lacks_it = |code: &Code| code.count_of(colour) == 0;
        numbers(said[0]) == [it.played.count_of(colour)]
            && it.fitting_only(said[2]).iter().all(lacks_it)
            && it.better.count_of(colour) < it.played.count_of(colour)
            && it.best().count_of(colour) == 0
    }),
    (
        "It tested again what {} had settled: that the {} peg is {}",
        |it, said| {
            let (place, colour) = it.changed_peg(said[1], said[2]);
            (it.fitting_only(said[0]).iter()).all(|code| code.peg(place) == colour)
        },
    ),
    (
        "It tried nothing again that had scored in guess {}",
        |it, said| {
            let Turn { guess, reply } = it.earlier[number(said[0]) - 1];
            let tries_again = |other: Code| other.pegs().any(|peg| guess.count_of(peg) > 0);
            reply.black + reply.white > 0
                && [it.played, it.better, it.best()].map(tries_again) == [false, true, true]
        },
    ),
    ("It tested only one colour", |it, _| {
        it.has_fewest(1, |_| true)
    }),
    ("It tested only {} different colours", |it, said| {
        it.has_fewest(number(said[0]), |_| true)
    }),
    (
        "It brought in no new colour, with {} still untried",
        |it, said| {
            it.has_fewest(0, |colour| !it.is_tried(colour)) && it.untried() == number(said[0])
        },
    ),
    (
        "It brought in only {} of the {} untried colours",
        |it, said| {
            it.has_fewest(number(said[0]), |colour| !it.is_tried(colour))
                && it.untried() == number(said[1])
        },
    ),
    (
        "It gets the same reply from both combinations that were left",
        |it, _| it.sizes(it.played) == [2],
    ),
    (
        "It gets the same reply from all {} combinations that were left",
        |it, said| it.sizes(it.played) == [number(said[0])],
    ),
    (
        "A last try has to win, and it was not one of the {} that could",
        |it, said| it.tries_left == 1 && !it.fits(it.played) && it.fitting.len() == number(said[0]),
    ),
    ("With {} as the {} peg, {}", |it, said| {
        let mut pegs: Vec<Colour> = it.played.pegs().collect();
        pegs[place(said[1])] = it.colour(said[0]);
        it.better.pegs().eq(pegs) && it.check(said[2])
    }),
    ("With the {} and {} pegs swapped, {}", |it, said| {
        let mut pegs: Vec<Colour> = it.played.pegs().collect();
        pegs.swap(place(said[0]), place(said[1]));
        it.better.pegs().eq(pegs) && it.check(said[2])
    }),
    ("{} was as good a test, and could have won", |it, said| {
        it.fits(code(said[0])) && it.loss_of_remedy().cost == 0.0
    }),
    ("{}, and could have won", |it, said| {
        it.fits(it.best()) && !it.fits(it.played) && it.check(said[0])
    }),
    (
        "It gets {}, while the best guess tells them all apart",
        |it, said| it.sizes(it.best())[0] == 1 && it.gets(said[0]),
    ),
    ("It gets {}, while the best guess gets {}", |it, said| {
        let replies = it.sizes(it.best()).len();
        numbers(said[1]) == [replies] && replies > it.sizes(it.played).len() && it.gets(said[0])
    }),
    (
        "It gets as many different replies as the best guess, but it could not have won",
        |it, _| {
            it.sizes(it.played).len() == it.sizes(it.best()).len()
                && it.fits(it.best())
                && !it.fits(it.played)
        },
    ),
    // Each group would be finished as soon as can be if one of its own told the rest apart.
    (
        "Its groups take longer to finish than those of the best guess",
        |it, _| {
            let is_slow =
                |group: &Vec<Code>| group.iter().all(|&guess| groups(group, guess)[0].len() > 1);
            groups(&it.fitting, it.played).iter().any(is_slow)
        },
    ),
    (
        "Only {} was left, so only one reply was possible, and {} would have won",
        |it, said| it.fitting == [code(said[0])] && said[0] == said[1],
    ),
    ("{} had a chance of 1 in {} on this last try", |it, said| {
        it.tries_left == 1 && it.fits(code(said[0])) && number(said[1]) == it.fitting.len()
    }),
    ("{} would have been perfect{}", |it, said| {
        let Loss { cost, chance, .. } = it.loss_of_remedy();
        (cost, chance) == (0.0, 0.0) && it.is_a_gain(said[1])
    }),
    ("{} would have cost {}", |it, said| {
        let (cost, gain) = said[1].split_once(':').unwrap_or((said[1], ""));
        (cost.parse::<f64>().unwrap() - it.loss_of_remedy().cost).abs() < 0.0051
            && it.is_a_gain(gain)
    }),
    (
        "{} would have lowered the chance of winning by only {} point{}",
        |it, said| {
            let wins = |guess| it.wins(&it.fitting, guess, it.tries_left) as f64;
            let fall = (wins(it.verdict.advised.guess) - wins(it.better)) / it.fitting.len() as f64;
            (said[1].parse::<f64>().unwrap() - 100.0 * fall).abs() < 1.0
                && it.is_a_gain(said[2].trim_start_matches('s'))
        },
    ),
    ("The best guess was {}", |it, said| {
        code(said[0]) == it.verdict.advised.guess && code(said[0]) != it.better
    }),
    (
        "That makes sure of a win in the {} tries left, where this guess's chance was {}",
        |it, said| {
            let kept = it.wins(&it.fitting, it.played, it.tries_left);
            number(said[0]) == it.tries_left
                && it.wins(&it.fitting, it.verdict.advised.guess, it.tries_left) == it.fitting.len()
                && said[1] == percent(kept, it.fitting.len())
        },
    ),
    (
        "The {} tries left then find {} of the {}, not {}",
        |it, said| {
            let wins = |guess| it.wins(&it.fitting, guess, it.tries_left);
            let figures = [
                it.tries_left,
                wins(it.verdict.advised.guess),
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

/// Each is a secret and some guesses, whose review says what the random games are too small for.
const RARE_GAMES: [(&str, &str); 4] = [
    ("BPTE", "ROYG RRBP"),
    ("RRRG", "RROO BPOT RRRY"),
    ("RPPG", "RRGG RROO RYGB BRYG"),
    ("ROOP", "ROYG BBPP"),
];

#[test]
fn every_sentence_of_a_review_is_true() {
    let unseen = RefCell::new(CLAIMS.iter().map(|&(form, _)| form).collect());
    let mut habits = BTreeSet::new();
    let games = (0..300)
        .map(random_game)
        .chain(RARE_GAMES.map(default_game));
    for (seed, (game, secret)) in games.enumerate() {
        let review = review(&game, Opponent::Secret(secret));
        for (index, verdict) in review.verdicts.iter().enumerate() {
            let earlier = &game.turns()[..index];
            let fitting = fitting(game.rules, earlier);
            let situation = Situation {
                rules: game.rules,
                earlier,
                tries_left: game.tries() - index,
                played: verdict.turn.guess,
                verdict,
                better: remedy(verdict).guess,
                guesses_lost: (verdict.played.loss.cost * fitting.len() as f64).round(),
                fitting,
                secret,
                unseen: &unseen,
            };
            let text = comment(&review, index, 36);
            let (sentences, splits) = text.split_once('\n').unwrap_or((&text, ""));
            let is_poor = verdict.rating > Rating::Good;
            if is_poor && (3..=10).contains(&situation.fitting.len()) {
                assert_splits(
                    splits,
                    &situation.fitting,
                    &[situation.played, situation.best()],
                );
                assert!(splits.lines().all(|line| line.len() <= 36), "{text}");
                assert_eq!(codes(sentences), [], "{text}");
            } else {
                assert_eq!(splits, "");
                assert_eq!(codes(&text).contains(&situation.better), is_poor, "{text}");
            }
            for sentence in sentences.trim_end_matches('.').split_terminator(". ") {
                assert!(
                    situation.check(sentence),
                    "seed {seed}, guess {}: {sentence}",
                    index + 1
                );
            }
            if situation.played != secret {
                let after = self::fitting(game.rules, &game.turns()[..=index]);
                assert_eq!(
                    numbers(&narrowing(verdict)),
                    [after.len(), situation.fitting.len()]
                );
            }
        }
        if let Some(said) = fields(&summary(&review, None), "{}\nThe lesson of guess {}: {}") {
            let verdict = &review.verdicts[number(said[1]) - 1];
            assert!(applies(said[2], verdict), "seed {seed}: {}", said[2]);
            habits.insert(said[2].to_owned());
        }
    }
    assert_eq!(unseen.take(), BTreeSet::new());
    assert_eq!(habits.len(), 10, "{habits:#?}");
}

/// A lesson begins by saying when it applies, and that has to be so of the guess that it comes from.
fn applies(habit: &str, verdict: &Verdict) -> bool {
    let (is_few, is_last_try) = (verdict.before <= 10, verdict.tries_left == 1);
    let is_in_doubt = verdict.before > 1;
    let conditions = [
        ("on a last try, or when only a few", is_last_try || is_few),
        ("when only a few", is_few),
        ("before the last try", !is_last_try),
        (
            "if you can tell what the reply will be",
            verdict.before == verdict.after,
        ),
        ("while other colours are still in doubt", is_in_doubt),
        ("while several colours are in doubt", is_in_doubt),
        ("while some colours have never been tried", is_in_doubt),
        ("once a guess has scored", is_in_doubt),
    ];
    conditions
        .iter()
        .any(|&(start, holds)| holds && habit.starts_with(start))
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
    while game.ending().is_none() {
        let fitting = fitting(rules, game.turns());
        let guess = [dice.code(rules), fitting[dice.below(fitting.len())]][dice.below(2)];
        let reply = secret.reply_to(guess);
        let turns = [game.turns(), &[Turn { guess, reply }]].concat();
        game = Game::reported(rules, Some(game.tries()), turns);
    }
    (game, secret)
}

impl Situation<'_> {
    fn check(&self, sentence: &str) -> bool {
        let read = |&(form, check): &Claim| Some((form, check, fields(sentence, form)?));
        let (form, check, said) = CLAIMS.iter().find_map(read).expect(sentence);
        self.unseen.borrow_mut().remove(form);
        check(self, &said)
    }

    /// The solver's own tests check this against brute force.
    fn loss_of_remedy(&self) -> Loss {
        remedy(self.verdict).loss
    }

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

    fn colour(&self, name: &str) -> Colour {
        self.rules.alphabet().by_name(name).unwrap()
    }

    /// A peg that is blamed has to be one that was played, and that the better guesses change.
    fn changed_peg(&self, nth: &str, name: &str) -> (usize, Colour) {
        let (place, colour) = (place(nth), self.colour(name));
        assert_eq!(self.played.peg(place), colour);
        assert!(self.better.peg(place) != colour && self.best().peg(place) != colour);
        (place, colour)
    }

    fn best(&self) -> Code {
        self.verdict.advised.guess
    }

    fn untried(&self) -> usize {
        let colours = self.rules.alphabet().colours();
        colours.filter(|&colour| !self.is_tried(colour)).count()
    }

    /// The guess has to have this many such colours, and both of the better guesses more.
    fn has_fewest(&self, count: usize, is_such: impl Fn(Colour) -> bool) -> bool {
        let such = |guess: Code| guess.colours().filter(|&colour| is_such(colour)).count();
        such(self.played) == count && such(self.better) > count && such(self.best()) > count
    }

    fn gets(&self, clause: &str) -> bool {
        let (sizes, all) = (self.sizes(self.played), self.fitting.len());
        let clauses = [
            (sizes.len() == 1, format!("the same reply from all {all}")),
            (
                sizes.get(1) == Some(&1),
                format!("the same reply from {} of the {all}", sizes[0]),
            ),
            (
                true,
                format!("only {} different replies from the {all}", sizes.len()),
            ),
        ];
        clauses.contains(&(true, clause.to_owned()))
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
                format!("it tells all {} apart", better.len()),
            ),
            (
                better[0] < played[0],
                format!("it leaves {} at worst, not {}", better[0], played[0]),
            ),
            (
                better.len() > played.len(),
                format!(
                    "it can get {} different replies, not {}",
                    better.len(),
                    played.len()
                ),
            ),
            (
                average(&better) < average(&played),
                format!(
                    "it leaves {:.1} on average, not {:.1}",
                    average(&better),
                    average(&played)
                ),
            ),
        ];
        gains.contains(&(true, clause.trim_start_matches([':', ' ']).to_owned()))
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

fn remedy(verdict: &Verdict) -> Choice {
    match verdict.explanation {
        Explanation::Told {
            repair: Some(repair),
            ..
        } => repair.choice,
        _ => verdict.advised,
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

fn numbers(text: &str) -> Vec<usize> {
    words(text).filter_map(|word| word.parse().ok()).collect()
}

fn number(text: &str) -> usize {
    text.parse().unwrap()
}

fn place(nth: &str) -> usize {
    (0..).find(|&place| ordinal(place) == nth).unwrap()
}
