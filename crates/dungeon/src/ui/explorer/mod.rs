//! The game on the whole screen, a key at a time.
//!
//! A key is read as an order (`keys`), the `state` carries it out and keeps the news of it,
//! `wording` puts that into sentences, and the `view` lays them out around the map. When the
//! level's file is edited, the game so far is played again on the new level.

mod following;
mod keys;
mod scrolling;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod walks;
mod wording;

use std::io::{self, Write};
use std::path::PathBuf;

use term_util::{FullScreen, Input, Look, Stop};

use crate::game::{Action, Session};
use crate::level::{Direction, Level};
use crate::saves::{self, Saves, Step};

use following::FileError;
pub use following::FollowedFile;
use keys::Command;
use state::{Explorer, News};
use view::View;

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    On,
    Off,
}

/// What is played, and how.
pub struct Setup {
    pub file: PathBuf,
    pub followed: Option<FollowedFile>,
    pub saving: Saving,
    pub look: Look,
}

/// How the game on a newly loaded level begins.
enum Beginning {
    /// These moves are made for the player, who is new to the level.
    Moves(Vec<Direction>),
    /// The player has taken these steps on the level as it was before an edit.
    Edit(Vec<Step>),
}

/// Why play on one level stops.
enum Change {
    Quit,
    Edited(Box<Level>),
}

/// The game starts with the moves of `opening`.
pub fn play(mut level: Level, opening: Vec<Direction>, mut setup: Setup) -> Result<(), Stop> {
    // The mouse does nothing here, but a wheel that is not reported arrives as arrow keys.
    let mut screen = FullScreen::enter()?.reporting_pastes()?.reporting_mouse()?;
    let mut beginning = Beginning::Moves(opening);
    let mut not_saved = None;
    let ended = loop {
        let mut explorer = begin(&level, &beginning, &setup);
        explorer.failure_to_save = not_saved;
        let change = read_keys(&mut screen, &mut explorer, &mut setup);
        not_saved = explorer.failure_to_save.take();
        match change {
            Ok(Change::Edited(edited)) => {
                // Until the player moves, steps that one edit broke can come back with the next.
                if explorer.was_played || matches!(beginning, Beginning::Moves(_)) {
                    beginning = Beginning::Edit(saves::steps_of(&explorer.session));
                }
                level = *edited;
            }
            Ok(Change::Quit) => break Ok(()),
            Err(stop) => break Err(stop),
        }
    };
    drop(screen);
    if let Some(failure) = not_saved {
        // With stderr gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", wording::not_saved(&failure));
    }
    ended
}

fn begin<'a>(level: &'a Level, beginning: &Beginning, setup: &Setup) -> Explorer<'a> {
    let (session, news) = match beginning {
        Beginning::Moves(moves) => {
            let mut session = Session::new(level);
            for &direction in moves {
                session.apply(Action::Go(direction));
            }
            (session, News::Began)
        }
        Beginning::Edit(steps) => {
            let replay = saves::replay_after_edit(level, steps);
            (
                replay.session,
                News::Edited {
                    kept_place: replay.is_whole,
                },
            )
        }
    };
    let saves = (setup.saving == Saving::On).then(|| Saves::open(&session, &setup.file));
    Explorer::new(session, news, saves)
}

fn read_keys(
    screen: &mut FullScreen,
    explorer: &mut Explorer<'_>,
    setup: &mut Setup,
) -> Result<Change, Stop> {
    let mut view = View::new(explorer.session.level(), setup.look);
    loop {
        let frame = view.frame(explorer, screen.size());
        screen.show_with_cursor(frame.rows, frame.focus)?;
        // A search may take seconds, so the screen that announces it is shown first.
        if explorer.finish_search() {
            continue;
        }
        let input = match wait(screen, setup.followed.as_mut())? {
            Happening::Input(input) => input,
            Happening::Edit(Ok(level)) => return Ok(Change::Edited(level)),
            Happening::Edit(Err(error)) => {
                explorer.file_error = Some(error);
                continue;
            }
        };
        match keys::read(input, explorer.cursor) {
            Some(Command::Quit) => return Ok(Change::Quit),
            // Nobody should play on a screen that cannot show what happens.
            _ if !View::fits(screen.size()) => {}
            Some(Command::Play(order)) => {
                explorer.obey(order);
                view.page = 0;
            }
            Some(Command::NextPage) => view.page += 1,
            None => {}
        }
    }
}

enum Happening {
    Input(Input),
    Edit(Result<Box<Level>, FileError>),
}

fn wait(
    screen: &mut FullScreen,
    mut followed: Option<&mut FollowedFile>,
) -> Result<Happening, Stop> {
    loop {
        if let Some(edit) = followed.as_mut().and_then(|file| file.look()) {
            return Ok(Happening::Edit(edit.map(Box::new)));
        }
        let patience = followed.as_ref().map(|file| file.time_to_next_look());
        if let Some(input) = screen.next_input(patience)? {
            return Ok(Happening::Input(input));
        }
    }
}
