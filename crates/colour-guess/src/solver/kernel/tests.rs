//! Each fast path of the kernel against a plain twin, on every kind of vector that this processor has.

use fearless_simd::Level;
use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};

use super::cost::{self, Cost};
use super::symmetry::{Symmetries, counterpart};
use super::*;
use crate::rules::{Code, Dice, Reply, Rules};
use crate::testing::{codes, parts as plain_parts, rules, seeded};

/// These games have sets of replies of every width, from two bytes to six.
const GAMES: [(usize, usize); 6] = [(3, 10), (4, 5), (5, 3), (6, 3), (7, 2), (8, 2)];

fn packed(codes: &[Code]) -> Vec<Packed> {
    codes.iter().copied().map(Packed::new).collect()
}

/// The same pool for every vector width that this processor has.
fn pools(guesses: &[Code]) -> impl Iterator<Item = Pool> {
    let widest = Level::new();
    #[cfg(target_arch = "x86_64")]
    let narrower = [
        widest.as_avx2().map(Level::Avx2),
        widest.as_sse4_2().map(Level::Sse4_2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    let levels = [widest, Level::baseline()].into_iter();
    levels.chain(narrower.into_iter().flatten()).map(|level| {
        let mut pool = Pool::new(packed(guesses));
        pool.level = level;
        pool
    })
}

fn some_secrets(rules: Rules, count: usize, seed: u64) -> Vec<Code> {
    let mut dice = Dice::new(seed);
    let mut secrets: Vec<Code> = (0..count).map(|_| dice.code(rules)).collect();
    secrets.sort();
    secrets.dedup();
    secrets
}

fn plain_sizes(secrets: &[Code], guess: Code) -> Vec<usize> {
    plain_parts(secrets, guess).iter().map(Vec::len).collect()
}

fn plain_cost(secrets: &[Code], guess: Code, measure: &Measure) -> usize {
    let sizes = plain_sizes(secrets, guess).into_iter();
    match measure {
        Measure::LargestPart => sizes.max().unwrap_or(0),
        Measure::Crowding => sizes.map(|size| size - 1).sum(),
        Measure::Table(costs) => sizes.map(|size| costs[size] as usize).sum(),
    }
}

#[test]
fn packing_keeps_every_code_and_their_order() {
    for rules in [rules(3, 10, true), rules(5, 9, false), rules(8, 3, true)] {
        let packed = Packed::all(rules);
        assert!(packed.is_sorted());
        assert!(
            packed
                .iter()
                .map(|code| code.unpack(rules))
                .eq(rules.codes())
        );
    }
}

#[test]
fn the_longest_codes_have_the_most_replies() {
    assert_eq!(
        Reply::all(crate::rules::LONGEST).count(),
        pool::MOST_REPLIES
    );
}

#[test]
fn openings_that_are_alike_are_tried_once() {
    // They are the ways to write the length as a sum: 4, 3+1, 2+2, 2+1+1 and 1+1+1+1.
    let symmetries = Symmetries::after(4, &[]);
    let mut openings = Packed::all(rules(4, 8, true));
    openings.retain(|&guess| symmetries.is_lowest(guess));
    let openings: Vec<String> = openings.iter().map(Packed::to_string).collect();
    assert_eq!(openings, ["0000", "0001", "0011", "0012", "0123"]);
}

#[test]
fn a_counterpart_has_the_colours_and_places_of_the_other_game() {
    let code = |pegs: [usize; 4]| Packed::of_pegs(pegs.into_iter());
    let opening = code([0, 0, 0, 1]);
    let next = code([1, 1, 1, 0]);
    let alike = [(opening, code([5, 3, 5, 5]))];
    assert_eq!(counterpart(next, &alike), Some(code([3, 5, 3, 3])));
    assert_eq!(counterpart(next, &[(opening, code([5, 3, 3, 5]))]), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, ..seeded() })]

    #[test]
    fn the_packed_scorer_agrees_with_the_rule(codes in codes(50..60)) {
        for &guess in &codes {
            let scorer = Scorer::new(Packed::new(guess));
            for &secret in &codes {
                prop_assert_eq!(scorer.reply_index(Packed::new(secret)), secret.reply_to(guess).index());
            }
        }
    }

    #[test]
    fn the_ranking_agrees_with_the_rule(mut secrets in codes(100..900)) {
        let guesses = secrets[..70].to_vec();
        secrets.drain(..35);
        secrets.sort();
        secrets.dedup();
        for measure in [Measure::LargestPart, Measure::Crowding, Measure::entropy(900), Measure::guesses_needed(900)] {
            let rank = |&&guess: &&Code| (plain_cost(&secrets, guess, &measure), !secrets.contains(&guess));
            let expected = Packed::new(*guesses.iter().min_by_key(rank).unwrap());
            for pool in pools(&guesses) {
                prop_assert_eq!(pool.best(&packed(&secrets), 0, &measure), expected);
            }
        }
    }

    /// Among every code of a game many tie with the best, and few secrets keep the counts in bytes.
    #[test]
    fn the_sieve_stops_no_better_guess(game in 0..GAMES.len(), scale in 3..10_u32, seed: u64) {
        let rules = rules(GAMES[game].0, GAMES[game].1, true);
        let guesses: Vec<Code> = rules.codes().collect();
        let secrets = some_secrets(rules, 1 << scale, seed);
        for measure in [Measure::LargestPart, Measure::entropy(900), Measure::guesses_needed(900)] {
            let rank = |&&guess: &&Code| (plain_cost(&secrets, guess, &measure), !secrets.contains(&guess));
            let expected = *guesses.iter().min_by_key(rank).unwrap();
            // The scan stops at the first guess that is this good.
            if plain_cost(&secrets, expected, &measure) <= measure.cost_of_separating(secrets.len()) as usize {
                continue;
            }
            for pool in pools(&guesses) {
                prop_assert_eq!(pool.best(&packed(&secrets), 0, &measure), Packed::new(expected));
            }
        }
    }

    #[test]
    fn the_table_splits_as_the_rule_does(game in 0..GAMES.len(), count in 1..30_usize, seed: u64) {
        let rules = rules(GAMES[game].0, GAMES[game].1, true);
        let secrets = some_secrets(rules, count, seed);
        let guess = Dice::new(seed + 1).code(rules);
        let mut expected = plain_parts(&secrets, guess);
        expected.sort();
        let confused = |&guess: &Code| plain_cost(&secrets, guess, &Measure::Crowding);
        let fewest_confused = secrets.iter().map(confused).min().unwrap();
        for pool in pools(&rules.codes().collect::<Vec<_>>()) {
            let table = Table::new(rules, &pool, &packed(&secrets));
            let ids = table.secret_ids(&packed(&secrets));
            let guess = table.guess_id(Packed::new(guess));
            let mut parts: Vec<Vec<Code>> = Vec::new();
            let replies = table.replies(&ids, guess);
            for part in table.parts(&ids, &replies) {
                let members = part.secrets_among(&ids, &replies);
                prop_assert_eq!((members.len(), table.fingerprint(&members)), (part.size, part.fingerprint));
                parts.push(members.iter().map(|&id| secrets[usize::from(id)]).collect());
            }
            parts.sort();
            prop_assert_eq!(&parts, &expected);
            match table.fewest_confused(&ids) {
                Some(fewest) => prop_assert_eq!(fewest, fewest_confused),
                None => prop_assert!(fewest_confused >= 2),
            }
        }
    }

    #[test]
    fn the_survey_gives_each_guess_the_floors_of_its_parts(
        game in 0..GAMES.len(), scale in 4..10_u32, tries in 2..6_usize, seed: u64
    ) {
        let rules = rules(GAMES[game].0, GAMES[game].1, true);
        let guesses: Vec<Code> = rules.codes().collect();
        let secrets = some_secrets(rules, 1 << scale, seed);
        let sizes: Vec<Vec<usize>> = guesses.iter().map(|&guess| plain_sizes(&secrets, guess)).collect();
        let branches = sizes.iter().map(Vec::len).max().unwrap();
        let floor = |sizes: &Vec<usize>| {
            secrets.len() as Cost + sizes.iter().map(|&size| cost::floor(size, tries - 1, branches)).sum::<Cost>()
        };
        let floors: Vec<Cost> = sizes.iter().map(floor).collect();
        let lowest = *floors.iter().min().unwrap();
        let limit = floors[seed as usize % floors.len()] + 1;
        let expected: Vec<(GuessId, Cost)> = (0..).zip(floors).filter(|&(_, floor)| floor < limit).collect();
        for pool in pools(&guesses) {
            let table = Table::new(rules, &pool, &packed(&secrets));
            let mut survey = Survey::new(&table, &table.secret_ids(&packed(&secrets)), tries);
            prop_assert_eq!(survey.branches, branches);
            let is_by_sizes = tries == 2 || secrets.len() > 2 * pool.reply_count;
            let floor = survey.lowest_floor();
            prop_assert!(floor == lowest || (floor < lowest && !is_by_sizes));
            let mut found: Vec<_> = survey.candidates(limit).iter().map(|each| (each.guess, each.floor)).collect();
            found.sort();
            prop_assert_eq!(&found, &expected);
        }
    }
}
