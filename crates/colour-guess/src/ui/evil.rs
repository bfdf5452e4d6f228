//! The computer commits to no combination.

use term_util::Stop;

use super::guessing::Player;
use super::table::Table;
use crate::solver::Adversary;

pub fn play(table: &mut Table<'_>) -> Result<(), Stop> {
    let rules = table.setup.rules;
    let mut player = Player::new(table.setup.name_or_default());
    loop {
        let game = player.play(table, rules, Adversary::new(rules))?;
        if !table.wants_another_game(&game)? {
            return Ok(());
        }
    }
}
