//! Puzzles, grades and steps are all checked against a plain look at every code.

use proptest::prelude::*;

use super::*;
use crate::rules::turns_against;
use crate::solver::Fact;
use crate::testing::{rules, seeded, small_games};

fn fitting(codes: &[Code], rows: &[Turn]) -> Vec<Code> {
    let fits = |code: &Code| turns_against(rows, *code).next().is_none();
    codes.iter().copied().filter(fits).collect()
}

fn allowed_by(notes: &Notes) -> Vec<Code> {
    let facts = notes.facts();
    let is_allowed = |code: &Code| facts.iter().all(|fact| fact.is_true_of(*code));
    notes.rules().codes().filter(is_allowed).collect()
}

fn turns(rows: &[Row]) -> Vec<Turn> {
    rows.iter().map(|row| row.turn).collect()
}

/// Everything that pencil notes could say of all these codes.
fn shared_facts(rules: Rules, codes: &[Code]) -> Vec<Fact> {
    let mut facts = Notes::blank(rules).open_facts();
    facts.retain(|fact| codes.iter().all(|&code| fact.is_true_of(code)));
    facts
}

/// The definition of a grade, with a list of codes in place of the notes.
fn is_solved_by(rows_at_once: usize, puzzle: &Puzzle) -> bool {
    let mut codes: Vec<Code> = puzzle.rules.codes().collect();
    loop {
        let before = codes.len();
        for group in (1..=rows_at_once).flat_map(|size| choices(&puzzle.rows, size)) {
            let facts = shared_facts(puzzle.rules, &fitting(&codes, &group));
            codes.retain(|&code| facts.iter().all(|fact| fact.is_true_of(code)));
        }
        if codes.len() == before {
            return codes.len() == 1;
        }
    }
}

/// Checks that each step follows from the last, and gives the notes at the end.
fn check_steps(mut notes: Notes, steps: &[Step]) -> Notes {
    for step in steps {
        assert_eq!(step.before, notes);
        let is_borne_out = |code: &Code| step.facts.iter().all(|fact| fact.is_true_of(*code));
        let mut codes = allowed_by(&notes);
        let by_rows = fitting(&codes, &turns(&step.cited()));
        assert!(by_rows.iter().all(is_borne_out), "{step:?}");
        if let Argument::Supposition(refutation) = &step.argument {
            assert_eq!(quota::denied(&refutation.supposed), step.facts);
            check_refutation(notes, refutation);
        }
        codes.retain(is_borne_out);
        assert_eq!(allowed_by(&step.notes), codes, "{step:?}");
        notes = step.notes;
    }
    notes
}

fn check_refutation(notes: Notes, refutation: &Refutation) {
    let start = notes.supposing(&refutation.supposed);
    let mut supposed = allowed_by(&notes);
    supposed.retain(|&code| refutation.supposed.iter().any(|fact| fact.is_true_of(code)));
    assert_eq!(allowed_by(&start), supposed);
    let end = check_steps(start, &refutation.steps);
    match &refutation.end {
        DeadEnd::Clash(clash) => {
            let left = fitting(&allowed_by(&end), &turns(&clash.rows()));
            assert_eq!(left, [], "{refutation:?}");
        }
        DeadEnd::Cases(cases) => {
            assert_eq!(quota::denied(&cases[0].supposed), cases[1].supposed);
            cases.iter().for_each(|case| check_refutation(end, case));
        }
    }
}

#[test]
fn a_supposition_that_leads_to_no_clash_divides_into_cases() {
    let rules = rules(4, 8, true);
    let steps = Puzzle::new(rules, Grade::Easy, 153).unwrap().working();
    let has_cases = |step: &Step| matches!(&step.argument, Argument::Supposition(refuted) if matches!(refuted.end, DeadEnd::Cases(_)));
    assert!(steps.iter().any(has_cases));
    assert!(check_steps(Notes::blank(rules), &steps).answer().is_some());
}

#[test]
fn a_supposition_of_several_colours_is_sound() {
    let rules = rules(4, 8, true);
    let steps = Puzzle::new(rules, Grade::Easy, 102).unwrap().working();
    assert!(check_steps(Notes::blank(rules), &steps).answer().is_some());
}

#[test]
fn a_puzzle_has_one_answer_no_spare_row_its_grade_and_a_sound_working() {
    let games = [
        (4, 8, true),
        (3, 10, true),
        (4, 6, false),
        (5, 5, false),
        (6, 3, true),
        (7, 2, true),
    ];
    for (seed, (length, palette, repeats)) in (0..).zip(games) {
        let rules = rules(length, palette, repeats);
        let codes: Vec<Code> = rules.codes().collect();
        for grade in Grade::ALL {
            let puzzle = Puzzle::new(rules, grade, seed).unwrap();
            assert_eq!(fitting(&codes, &puzzle.rows), [puzzle.secret]);
            for others in choices(&puzzle.rows, puzzle.rows.len() - 1) {
                assert!(fitting(&codes, &others).len() > 1, "{puzzle:?}");
            }
            assert!(is_solved_by(grade.rows_at_once(), &puzzle), "{puzzle:?}");
            assert!(
                !is_solved_by(grade.rows_at_once() - 1, &puzzle),
                "{puzzle:?}"
            );

            let steps = puzzle.working();
            let end = check_steps(Notes::blank(rules), &steps);
            assert_eq!(end.answer(), Some(puzzle.secret));
            let most_rows = steps.iter().map(|step| step.rows().len()).max();
            assert_eq!(most_rows, Some(grade.rows_at_once()));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn steps_reach_all_that_any_turns_prove((game, _) in small_games(0..6)) {
        let blank = Notes::blank(game.rules);
        let first = next_step(blank, game.turns());
        let next = |step: &Step| next_step(step.notes, game.turns());
        let steps: Vec<Step> = std::iter::successors(first, next).collect();
        let end = check_steps(blank, &steps);
        // No step only counts the places that are left for a colour.
        let end = end.with_marks(&end.facts());
        for fact in shared_facts(game.rules, &fitting(&allowed_by(&blank), game.turns())) {
            prop_assert!(end.show(fact), "{:?}", fact);
        }
    }
}

#[test]
fn random_puzzles_of_the_default_game_fall_into_the_expected_shares() {
    let rules = rules(4, 8, true);
    let start = Position::start(rules);
    let mut dice = Dice::new(1);
    let mut grades = Vec::new();
    for _ in 0..400 {
        let secret = dice.code(rules);
        let mut rows = Vec::new();
        while after(&start, &rows).count() > 1 {
            let guess = dice.code(rules);
            let reply = secret.reply_to(guess);
            rows.push(Turn { guess, reply });
        }
        grades.push(Grade::of(rules, &start, &without_spares(&start, rows)));
    }
    // These are 56%, 42% and 2%, each give or take about three standard deviations.
    for (grade, share, margin) in [
        (Grade::Easy, 224, 30),
        (Grade::Medium, 168, 30),
        (Grade::Hard, 8, 7),
    ] {
        let count = grades.iter().filter(|&&each| each == Some(grade)).count();
        assert!(count.abs_diff(share) <= margin, "{count} are {grade}");
    }
}

/// Players share seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_puzzle_for_good() {
    for (rules, grade, seed, expected) in [
        (
            rules(4, 8, true),
            Grade::Easy,
            7,
            "PBTB: RGOE EEYP YTGR OBEP PORB",
        ),
        (
            rules(4, 8, true),
            Grade::Medium,
            7,
            "GEOR: RYTY ETBB YEOG OGET",
        ),
        (
            rules(4, 8, true),
            Grade::Hard,
            7,
            "EGYY: OTPT BYRY OETR EBOY",
        ),
        (
            rules(4, 8, true),
            Grade::Easy,
            20261225,
            "RGRB: EBPP TOOP BYOB EGTG BPEE",
        ),
        (rules(3, 10, true), Grade::Medium, 1, "629: 389 512 550 693"),
        (
            rules(5, 8, false),
            Grade::Easy,
            1,
            "EYTPG: OYBRE BGRTE TPEOG GBYET",
        ),
        (rules(4, 2, true), Grade::Medium, 1, "RORR: OROR OORR ROOR"),
    ] {
        let puzzle = Puzzle::new(rules, grade, seed).unwrap();
        let guesses: Vec<String> = puzzle
            .rows
            .iter()
            .map(|row| row.guess.to_string())
            .collect();
        assert_eq!(
            format!("{}: {}", puzzle.secret, guesses.join(" ")),
            expected
        );
    }
}
