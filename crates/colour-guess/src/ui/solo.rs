//! The computer sets the combination, from a seed.

use term_util::Stop;

use super::Setup;
use super::dialogue::Dialogue;
use super::guessing::Player;
use crate::rules::{Alphabet, USUAL_LENGTH, seeded_secrets};

pub fn play(dialogue: &mut Dialogue<'_>, first_seed: u64) -> Result<(), Stop> {
    let setup = dialogue.setup;
    let mut player = Player::new(setup.name_or_default());
    for (seed, secret) in seeded_secrets(setup.rules, first_seed) {
        let game = player.play(dialogue, setup.rules, secret)?;
        dialogue.say(format!(
            "A friend can play this game with: {}",
            command(setup, seed)
        ))?;
        if !dialogue.wants_another_game(&game)? {
            break;
        }
    }
    Ok(())
}

fn command(setup: &Setup, seed: u64) -> String {
    let length = setup.rules.length();
    let alphabet = setup.rules.alphabet();
    let colours = if alphabet.has_own_symbols() {
        format!("--symbols {alphabet}")
    } else {
        format!("--palette {}", alphabet.len())
    };
    let parts = [
        Some(format!("cg --solo --seed {seed}")),
        (length != USUAL_LENGTH).then(|| format!("--length {length}")),
        (alphabet != Alphabet::STANDARD).then_some(colours),
        (!setup.rules.repeats()).then(|| "--no-repeats".to_owned()),
        setup.tries.map(|tries| format!("--tries {tries}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
