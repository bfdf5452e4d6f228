//! The game on the whole screen, a key at a time.
//!
//! A key is read as a command (`keys`), the `state` carries it out and keeps the news of it,
//! `wording` puts that into sentences, and the `view` lays them out around the map. When the
//! level's file is edited, the game so far is played again on the new level.

mod following;
mod keys;
pub mod progress;
mod results;
mod saves;
mod scrolling;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod walks;
mod wording;

use term_util::{FullScreen, Input, Look, Stop};

use crate::built_in::{BuiltIn, PuzzleName};
use crate::diagnostics::Report;
use crate::game::{Action, Event, Session};
use crate::level::{Direction, Level};
use crate::load::{self, Loaded};
use crate::origin::Origin;

pub use following::FollowedFile;
use saves::{History, Replay, Saves};
use state::{Circumstances, Command, Explorer, News};
use view::View;

/// What is played, and how.
pub struct Setup {
    pub origin: Origin,
    pub followed: Option<FollowedFile>,
    /// This is there if the file is not UTF-8.
    pub encoding_note: Option<String>,
    pub keeps_saves: bool,
    pub look: Look,
    /// A player who asks for a new puzzle is reminded of this one.
    pub unfinished: Option<PuzzleName>,
}

/// One run of the explorer: all that lasts from one level to the next.
struct Run {
    screen: FullScreen,
    setup: Setup,
    began_midway: bool,
    /// For each puzzle that was won, its name and the lines to share of its latest win.
    results: Vec<(String, String)>,
}

/// Why another level takes the place of the one in play.
#[derive(PartialEq)]
enum Change {
    Edit,
    NewGame,
}

/// What ends a wait.
enum Happening {
    Input(Input),
    Edit(Box<Loaded>),
    FaultyEdit(Box<Report>),
}

/// The game starts with the moves of `opening`.
pub fn play(level: Level, opening: &[Direction], setup: Setup) -> Result<(), Stop> {
    let mut run = Run {
        screen: FullScreen::enter()?.reporting_pastes()?,
        setup,
        began_midway: !opening.is_empty(),
        results: Vec::new(),
    };
    let history = history_along(&level, opening);
    run.play_levels(level, history)
}

fn history_along(level: &Level, route: &[Direction]) -> History {
    let mut session = Session::new(level);
    for &direction in route {
        session.apply(Action::Go(direction));
    }
    History::of(&session)
}

impl Run {
    /// Each level starts with a replay of `history`, which is the game so far.
    fn play_levels(&mut self, mut level: Level, mut history: History) -> Result<(), Stop> {
        let mut change = Change::NewGame;
        loop {
            let Replay { session, is_whole } = saves::replay(&level, &history);
            let is_complete = session.log().len() == history.steps.len();
            let replayed: Vec<Event> = session.course().copied().collect();
            let news = match change {
                Change::Edit => News::Edited {
                    kept_place: is_whole,
                },
                Change::NewGame => News::Began,
            };
            let mut explorer = self.begin(session, news);
            let next = self.read_keys(&mut explorer);
            // A game that could not be written gets a last try.
            explorer.save();
            self.screen.leave_behind(self.parting_words(&explorer));
            // Until the player moves again, steps that one edit broke can come back with the next.
            if is_complete || !explorer.session.course().eq(&replayed) {
                history = History::of(&explorer.session);
            }
            (level, change) = match next? {
                Some(next) => next,
                None => return Ok(()),
            };
            if change == Change::NewGame {
                history = History::default();
                self.began_midway = false;
            }
        }
    }

    fn begin<'a>(&mut self, session: Session<'a>, news: News) -> Explorer<'a> {
        let origin = &self.setup.origin;
        let open = || Saves::open(&session, origin);
        let saves = self.setup.keeps_saves.then(open);
        let circumstances = Circumstances {
            began_midway: self.began_midway,
            next_puzzle: origin.puzzle().map(PuzzleName::next),
            unfinished: self.setup.unfinished.take(),
            encoding_note: self.setup.encoding_note.take(),
        };
        Explorer::new(session, news, saves, circumstances)
    }

    /// Plays until the player quits, or there is another level to play.
    fn read_keys(&mut self, explorer: &mut Explorer<'_>) -> Result<Option<(Level, Change)>, Stop> {
        let mut view = View::new(explorer.session.level(), self.setup.look);
        loop {
            self.keep_result(explorer);
            self.screen.leave_behind(self.parting_words(explorer));
            let frame = view.frame(explorer, self.screen.size());
            self.screen.show(frame.rows, frame.focus)?;
            // A search may take seconds, so the screen that announces it is shown first.
            if explorer.finish_search() {
                continue;
            }
            let input = match self.wait()? {
                Happening::Input(input) => input,
                Happening::Edit(loaded) => {
                    self.setup.encoding_note = loaded.report.encoding_note();
                    return Ok(Some((loaded.level, Change::Edit)));
                }
                Happening::FaultyEdit(report) => {
                    explorer.file_error = Some(wording::file_error(&report));
                    continue;
                }
            };
            match keys::read(input, explorer) {
                Some(Command::Quit) => return Ok(None),
                // Nobody should play on a screen that cannot show what happens.
                _ if !View::fits(self.screen.size()) => {}
                Some(Command::NextPage) => view.page += 1,
                Some(Command::NextPuzzle(name)) => {
                    self.setup.origin = BuiltIn::Puzzle(name).into();
                    match load::level(&self.setup.origin) {
                        Ok(loaded) => return Ok(Some((loaded.level, Change::NewGame))),
                        Err(report) => explorer.file_error = Some(wording::file_error(&report)),
                    }
                }
                Some(command) => {
                    explorer.obey(command);
                    view.page = 0;
                }
                None => {}
            }
        }
    }

    /// Waits for the player, and meanwhile looks at the level's file.
    fn wait(&mut self) -> Result<Happening, Stop> {
        loop {
            match self.setup.followed.as_mut().and_then(FollowedFile::look) {
                Some(Ok(loaded)) => return Ok(Happening::Edit(Box::new(loaded))),
                Some(Err(report)) => return Ok(Happening::FaultyEdit(report)),
                None => {}
            }
            let followed = self.setup.followed.as_ref();
            let patience = followed.map(FollowedFile::time_to_next_look);
            if let Some(input) = self.screen.next_input(patience)? {
                return Ok(Happening::Input(input));
            }
        }
    }

    fn keep_result(&mut self, explorer: &Explorer<'_>) {
        let name = self.setup.origin.name();
        let name = name.file_name().unwrap_or_default().to_string_lossy();
        if let Some(lines) = wording::result_to_share(explorer, &name) {
            self.results.retain(|(other, _)| *other != name);
            self.results.push((name.into_owned(), lines));
        }
    }

    fn parting_words(&self, explorer: &Explorer<'_>) -> String {
        let results = self.results.iter().map(|(_, lines)| lines.clone());
        let failure = explorer.failure_to_save.iter();
        let not_saved = failure.map(|failure| wording::not_saved(failure) + "\n");
        results.chain(not_saved).collect::<Vec<_>>().join("\n")
    }
}
