//! `--solo`, `--daily` and `--evil`: the specified game, with the computer as Player 1.

use std::slice;

use term_util::{Look, Stop};

use super::dialogue::Dialogue;
use super::{after_game, begin, daily, play_again, play_game};
use crate::session::{Action, FinishedGame};
use crate::ui::setup::Setup;
use crate::ui::words::share;

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let (dialogue, session) = &mut begin(setup, look)?;
    loop {
        let finished = play_game(dialogue, session)?;
        if setup.settings.is_daily {
            look_back_on_the_day(dialogue, &finished)?;
        }
        let columns = dialogue.columns();
        if let Some(lines) = share::for_a_friend(setup, &finished, look.glyphs, columns) {
            dialogue.show(lines)?;
        }
        if setup.settings.is_daily || !play_again(dialogue, &finished)? {
            return dialogue.flush();
        }
        session.apply(Action::NextGame);
    }
}

fn look_back_on_the_day(dialogue: &mut Dialogue, finished: &FinishedGame) -> Result<(), Stop> {
    while let Some(entry) = daily::ask_for_a_look_back(dialogue)? {
        after_game::go_over(dialogue, &entry, slice::from_ref(finished), daily::ONLY_ONE)?;
    }
    // The lines to share give the game's cost.
    dialogue.think(|| finished.review())?;
    Ok(())
}
