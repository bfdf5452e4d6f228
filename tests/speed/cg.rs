//! `cargo bench -p colour-guess`

mod stopwatch;

use std::time::Duration;

use stopwatch::{Dialogue, memory_note, report, time_runs};

const BINARY: &str = env!("CARGO_BIN_EXE_cg");

/// The slowest answer of some games, and their peak of memory.
#[derive(Default)]
struct Worst(Duration, Option<u64>);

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
    for length in 4..=8 {
        for (what, play) in [
            ("hint", hints as fn(_, _, &mut _)),
            ("evil reply", evil_replies),
            ("--crack guess", crack_guesses),
        ] {
            let mut worst = Worst::default();
            (0..12).for_each(|game| play(length, game, &mut worst));
            report(
                &format!("slowest {what}, {length} pegs"),
                worst.0,
                &memory_note(worst.1),
            );
        }
    }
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
        worst.time(
            &mut cg,
            &format!("played {guess}\n{reply}\n"),
            &["My guess"],
        );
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
            b"ROYGBPTE"[(3 * turn + (place * (1 + game / length) + turn * place / 2) % colours) % 8]
        };
        (0..length).map(|place| char::from(colour(place))).collect()
    })
}

impl Worst {
    fn time(&mut self, cg: &mut Dialogue, input: &str, markers: &[&str]) {
        *self = Self(
            self.0.max(cg.exchange(input, markers).1),
            self.1.max(cg.peak_megabytes()),
        );
    }
}
