//! `cargo bench -p colour-guess`

mod stopwatch;

use std::time::Duration;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use stopwatch::{Dialogue, memory_note, report, time_runs};

const BINARY: &str = env!("CARGO_BIN_EXE_cg");
const COLOURS: &[u8] = b"ROYGBPTE";

/// The slowest answer of some games, and their peak of memory.
#[derive(Default)]
struct Worst {
    wait: Duration,
    megabytes: Option<u64>,
}

fn main() {
    time_runs("start and quit", 101, &["Robert"], None);
    for strategy in ["minimax", "parts"] {
        let arguments = [
            "--analyse",
            "--length",
            "5",
            "--strategy",
            strategy,
            "--first",
            "RROOY",
        ];
        time_runs(
            &format!("every 5-peg secret, {strategy}"),
            5,
            &arguments,
            None,
        );
    }
    let optimum = ["--analyse", "--strategy", "optimal"];
    time_runs("prove the default game's optimum", 3, &optimum, None);
    hints_in_random_games();
    hard_puzzles();
    reviews_of_random_games();
    for guesses in [16, 256] {
        long_review(guesses);
    }
    for length in 4..=8 {
        for (what, play) in [
            ("hint", hints as fn(_, _, &mut _)),
            ("evil reply", evil_replies),
            ("--crack guess", crack_guesses),
            ("clue", clues),
        ] {
            let mut worst = Worst::default();
            (0..12).for_each(|game| play(length, game, &mut worst));
            report(
                &format!("slowest {what}, {length} pegs"),
                worst.wait,
                &memory_note(worst.megabytes),
            );
        }
    }
}

/// Asks for a hint in every position of 1,000 default games of random guesses.
fn hints_in_random_games() {
    let mut random = Pcg64::new(0, 0);
    let mut waits = Vec::new();
    for game in 0..1000 {
        let mut cg = solo(4, game);
        let mut tries_left = 7;
        while tries_left > 0 {
            let wait = cg.exchange("hint\n", &["Hint: try"]).1;
            let guess = random_guess(4, &mut random);
            let answers = ["No win yet", "wins!", "Not counted"];
            let (answer, _) = cg.exchange(&format!("{guess}\n"), &answers);
            if answer.contains("Not counted") {
                continue;
            }
            waits.push(wait);
            tries_left = if answer.contains("wins!") {
                0
            } else {
                tries_left - 1
            };
        }
    }
    waits.sort();
    let last = waits.len() - 1;
    for (what, index, target) in [
        ("median", last / 2, "target 30 ms"),
        ("99th percentile", last * 99 / 100, ""),
        ("slowest", last, "target 200 ms"),
    ] {
        report(
            &format!("{what} of {} hints", waits.len()),
            waits[index],
            target,
        );
    }
}

/// Each wait includes the start of the program.
fn hard_puzzles() {
    let wait = |seed: usize| {
        let seed = seed.to_string();
        let mut cg = Dialogue::start(&["--puzzle", "--grade", "hard", "--seed", &seed]);
        cg.exchange("", &["Exactly one combination"]).1
    };
    let mut waits: Vec<Duration> = (0..1000).map(wait).collect();
    waits.sort();
    report("median of 1000 hard puzzles", waits[500], "target 100 ms");
    report("slowest of 1000 hard puzzles", waits[999], "target 1 s");
}

/// Reviews 200 default games of random guesses, which stray further from the book than a player's.
fn reviews_of_random_games() {
    let mut random = Pcg64::new(0, 0);
    let review = |game| {
        let mut cg = solo(4, game);
        // Seven tries end the game, and the prompt that follows passes over the spare guesses.
        let guesses: String = (0..10)
            .map(|_| random_guess(4, &mut random) + "\n")
            .collect();
        cg.exchange(&guesses, &["You now have"]);
        cg.exchange("review\n", &["Total cost"]).1
    };
    let mut waits: Vec<Duration> = (0..200).map(review).collect();
    waits.sort();
    report("median of 200 reviews", waits[100], "target 150 ms");
    report("slowest of 200 reviews", waits[199], "target 600 ms");
}

/// The secret has none of the two colours that are guessed, so 1,679,616 codes fit to the end.
fn long_review(guesses: usize) {
    let mut cg = Dialogue::start(&["--tries", &guesses.to_string(), "Robert"]);
    let guess = |number| {
        format!("{number:08b}\n")
            .replace('0', "R")
            .replace('1', "O")
    };
    let game: String = (0..guesses).map(guess).collect();
    cg.exchange(&format!("YGBPTEYG\n{game}"), &["You now have"]);
    let wait = cg.exchange("review\n", &["Total cost"]).1;
    let what = format!("review of {guesses} guesses, 8 pegs");
    report(&what, wait, &memory_note(cg.peak_megabytes()));
}

fn random_guess(length: usize, random: &mut Pcg64) -> String {
    let peg = |_| char::from(COLOURS[random.next_u32() as usize % COLOURS.len()]);
    (0..length).map(peg).collect()
}

fn hints(length: usize, game: usize, worst: &mut Worst) {
    let mut cg = solo(length, game);
    for guess in guesses(length, game) {
        worst.time(&mut cg, "hint\n", &["Hint: try"]);
        if cg
            .exchange(&format!("{guess}\n"), &["No win yet", "wins!"])
            .0
            .contains("wins!")
        {
            return;
        }
    }
}

fn evil_replies(length: usize, game: usize, worst: &mut Worst) {
    let mut cg = Dialogue::start(&["--evil", "--length", &length.to_string()]);
    for guess in guesses(length, game) {
        worst.time(&mut cg, &format!("{guess}\n"), &["No win yet"]);
    }
}

/// `--crack` guesses again, unless only one combination fits the player's own rows.
const AFTER_A_ROW: [&str; 2] = ["My guess", "Type clue for a step"];

/// The replies come from a solo game.
fn crack_guesses(length: usize, game: usize, worst: &mut Worst) {
    let mut keeper = solo(length, game);
    let mut cg = Dialogue::start(&["--crack", "--length", &length.to_string()]);
    worst.time(&mut cg, "", &["My guess"]);
    for guess in guesses(length, game) {
        let (answer, _) = keeper.exchange(&format!("{guess}\n"), &["No win yet", "wins!"]);
        let Some((_, reply)) = answer.split_once("you get ") else {
            return;
        };
        worst.time(&mut cg, &format!("played {guess}\n{reply}\n"), &AFTER_A_ROW);
    }
}

/// Asks a game for a clue after each of up to 12 random guesses, and then `--crack` for every step.
fn clues(length: usize, game: usize, worst: &mut Worst) {
    let mut random = Pcg64::new(game as u128, 0);
    let (pegs, seed) = (length.to_string(), game.to_string());
    let mut keeper = Dialogue::start(&["--solo", "--length", &pegs, "--tries=99", "--seed", &seed]);
    let mut cg = Dialogue::start(&["--crack", "--length", &pegs, "--tries=99"]);
    cg.exchange("", &["My guess"]);
    for _ in 0..=game {
        let guess = random_guess(length, &mut random);
        let answers = ["No win yet", "wins!", "Not counted"];
        let (answer, _) = keeper.exchange(&format!("{guess}\n"), &answers);
        let Some((_, reply)) = answer.split_once("you get ") else {
            return;
        };
        worst.time(
            &mut keeper,
            "clue\n",
            &["see guess", " yet", "give it away"],
        );
        cg.exchange(&format!("played {guess}\n{reply}\n"), &AFTER_A_ROW);
    }
    let (last, steps) = (
        ["no new clue", "no more clues"],
        [", so ", "Suppose", "still open"],
    );
    loop {
        let answer = worst.time(&mut cg, "clue\n", &[&last[..], &steps].concat());
        if last.iter().any(|words| answer.contains(words)) {
            return;
        }
    }
}

fn solo(length: usize, seed: usize) -> Dialogue {
    let (length, seed) = (length.to_string(), seed.to_string());
    Dialogue::start(&["--solo", "--length", &length, "--seed", &seed])
}

/// Four different guesses that ignore the book. Those of few colours leave the most to search.
fn guesses(length: usize, game: usize) -> impl Iterator<Item = String> {
    let colours = 1 + game % length;
    (0..4).map(move |turn| {
        let colour = |place: usize| {
            COLOURS[(3 * turn + (place * (1 + game / length) + turn * place / 2) % colours) % 8]
        };
        (0..length).map(|place| char::from(colour(place))).collect()
    })
}

impl Worst {
    fn time(&mut self, cg: &mut Dialogue, input: &str, markers: &[&str]) -> String {
        let (answer, wait) = cg.exchange(input, markers);
        self.wait = self.wait.max(wait);
        self.megabytes = self.megabytes.max(cg.peak_megabytes());
        answer
    }
}
