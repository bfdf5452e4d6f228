//! Saved games, without an explorer. This file has the games and the player that the others share.

mod edits;
mod files;
mod formats;
mod offers;

use std::fs::{self, File};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::explorer::results;
use crate::level::Direction::{self, East, North, South, West};
use crate::testing::actions;
use crate::testing::{puzzle_sketches, read, seeded};

/// It has one of each kind of rule that version 1 began with, so that its fingerprint pins them all.
const LEVEL: &str = "\
HALL DEN CELLAR VAULT PIT
HALL <> EAST <> DEN
DEN <> SOUTH <> CELLAR
CELLAR > KEY > LAMP
HALL > NORTH > VAULT > NEEDS > LAMP
CELLAR > SOUTH > PIT > SECRET > LAMP
VAULT > GOAL
PIT > LOSE
";

/// This is a game in version 1 of the format. It must never be edited to make a test pass.
const VERSION_1: &str = "\
dungeon saved game 1
level cfd4594fc5da3d26
go EAST DEN
restart
undo
go SOUTH CELLAR
go NORTH DEN
then WEST HALL
undo
";

/// The same game in version 2, where it goes on to a hint and a win. Never edit this either.
const VERSION_2_WON: &str = "\
dungeon saved game 2
level cfd4594fc5da3d26
go EAST DEN
restart
undo
go SOUTH CELLAR
go NORTH DEN
then WEST HALL
undo
hint
go NORTH DEN
go WEST HALL
go NORTH VAULT
won in 5
";

/// And in version 3.
const VERSION_3_WON: &str = "\
dungeon saved game 3
level cfd4594fc5da3d26
rooms HALL > DEN > CELLAR > VAULT > PIT
go EAST DEN
restart
undo
go SOUTH CELLAR
go NORTH DEN
then WEST HALL
undo
hint
go NORTH DEN
go WEST HALL
go NORTH VAULT
result first moves 5 undos 2 restarts 1 hints 1 other-hints 0
";

/// The game of [`VERSION_1`], as it is written today.
const TODAY: &str = VERSION_3_WON.split_at(VERSION_1.len() + ROOMS.len()).0;
const ROOMS: &str = "rooms HALL > DEN > CELLAR > VAULT > PIT\n";

const VERSION_1_ACTIONS: [Action; 7] = [
    Action::Go(East),
    Action::Restart,
    Action::Undo,
    Action::Go(South),
    Action::Go(North),
    Action::GoOn(West),
    Action::Undo,
];

/// One run of the explorer.
struct Player<'a> {
    saves: Saves<'a>,
    session: Session<'a>,
    failure: Option<Failure>,
}

impl<'a> Player<'a> {
    fn new(level: &'a Level, folder: &Path) -> Self {
        let folder = Some(Folder(folder.to_owned()));
        Self {
            saves: Saves::in_folder(&Session::new(level), format::fingerprint(level), folder),
            session: Session::new(level),
            failure: None,
        }
    }

    fn play(&mut self, actions: &[Action]) {
        for &action in actions {
            self.session.apply(action);
            self.failure = self.saves.record(&self.session).err();
        }
    }

    fn resume(&mut self) -> Option<Fit> {
        self.saves.accept_offer(&mut self.session)
    }

    fn place(&self) -> (&str, usize) {
        let room = self.session.level().name(self.session.state().room);
        (room, self.session.moves())
    }
}

fn folder_with(contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.txt"), contents).unwrap();
    folder
}

fn file(folder: &TempDir, number: usize) -> String {
    fs::read_to_string(folder.path().join(format!("{number}.txt"))).unwrap()
}
