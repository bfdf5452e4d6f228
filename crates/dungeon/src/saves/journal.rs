//! Keeps a file up to date with one game's log.

use std::io;
use std::path::PathBuf;

use super::folder::{self, Folder};
use super::format;
use crate::game::Session;

pub struct Journal {
    /// The whole saved game, in case it has to go to a new file.
    text: String,
    entries_in_text: usize,
    path: Option<PathBuf>,
    /// How much of the text the file holds, if it holds nothing else.
    bytes_in_file: Option<usize>,
}

impl Journal {
    pub fn new(fingerprint: u64) -> Self {
        Self {
            text: format::heading(fingerprint),
            entries_in_text: 0,
            path: None,
            bytes_in_file: None,
        }
    }

    /// Takes up a game that was replayed from a file. The file is added to only if it holds
    /// exactly this game; one that is damaged, or older than the level, is left as it is.
    pub fn resume(&mut self, session: &Session<'_>, path: PathBuf, contents: &[u8]) {
        self.catch_up(session);
        self.path = Some(path);
        self.bytes_in_file = (contents == self.text.as_bytes()).then_some(contents.len());
    }

    pub fn is_behind(&self, session: &Session<'_>) -> bool {
        self.entries_in_text < session.log().len()
    }

    /// Adds the new actions to the game's file. If there is none yet, or somebody else has
    /// changed or removed it, the whole game goes to a new one.
    pub fn save(&mut self, session: &Session<'_>, folder: &Folder) -> io::Result<()> {
        self.catch_up(session);
        folder::check_size(self.text.len())?;
        let was_added = match (&self.path, self.bytes_in_file) {
            (Some(path), Some(length)) => folder::append(path, length, &self.text[length..]),
            _ => false,
        };
        if !was_added {
            self.path = Some(folder.create(&self.text)?);
        }
        self.bytes_in_file = Some(self.text.len());
        Ok(())
    }

    pub fn into_path(self) -> Option<PathBuf> {
        self.path
    }

    fn catch_up(&mut self, session: &Session<'_>) {
        for entry in &session.log()[self.entries_in_text..] {
            self.text += &format::line(entry.action, session.level().name(entry.to));
        }
        self.entries_in_text = session.log().len();
    }
}
