//! `--solo`, `--daily` and `--evil`: the specified game, with the computer as Player 1.

use std::slice;

use term_util::{Look, Stop};

use super::dialogue::Dialogue;
use super::{after_game, begin, daily, play_again, play_game};
use crate::session::FinishedGame;
use crate::ui::setup::Setup;
use crate::ui::words::share;

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let (dialogue, session) = &mut begin(setup, look)?;
    while let Some(game) = session.start_against_the_computer() {
        let finished = play_game(dialogue, session, game)?;
        if setup.day.is_some() {
            look_back_on_the_day(dialogue, &finished)?;
        }
        let front_end = dialogue.front_end();
        if let Some(lines) = share::game(&finished, setup.settings, setup.day, front_end) {
            dialogue.show(lines)?;
        }
        if setup.day.is_some() || !play_again(dialogue, &finished)? {
            break;
        }
    }
    dialogue.flush()
}

fn look_back_on_the_day(dialogue: &mut Dialogue, finished: &FinishedGame) -> Result<(), Stop> {
    while let Some(entry) = daily::ask_for_a_look_back(dialogue)? {
        after_game::go_over(dialogue, &entry, slice::from_ref(finished), daily::ONLY_ONE)?;
    }
    // The lines to share give the game's cost.
    dialogue.think(|| finished.review())?;
    Ok(())
}
