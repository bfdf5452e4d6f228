//! The computer commits to no combination.

use term_util::Stop;

use super::dialogue::Dialogue;
use super::guessing::Player;
use crate::solver::Adversary;

pub fn play(dialogue: &mut Dialogue<'_>) -> Result<(), Stop> {
    let rules = dialogue.setup.rules;
    let mut player = Player::new(dialogue.setup.name_or_default());
    loop {
        let game = player.play(dialogue, rules, Adversary::new(rules))?;
        if !dialogue.wants_another_game(&game)? {
            return Ok(());
        }
    }
}
