//! Follows a level's file while its author edits it.
//!
//! The file is opened by name a few times a second, and its bytes are compared. That holds for an
//! editor that writes in place and for one that replaces the file, whatever the file system makes
//! of times.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::diagnostics::Report;
use crate::level::Level;
use crate::load::{self, Loaded};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(250);

pub struct FollowedFile {
    path: PathBuf,
    contents: Option<Vec<u8>>,
    looked_at: Instant,
}

/// The first thing that is wrong with a level's file.
#[derive(Debug)]
pub(super) struct FileError {
    pub line: Option<usize>,
    pub message: String,
}

impl FollowedFile {
    /// Call it before the level is loaded, so that no edit can fall between the two. A built-in
    /// level cannot change, and a pipe can be read only once.
    pub fn new(path: &Path) -> Option<Self> {
        path.is_file().then(|| Self {
            path: path.to_owned(),
            contents: load::bytes(path).ok(),
            looked_at: Instant::now(),
        })
    }

    pub(super) fn time_to_next_look(&self) -> Duration {
        TIME_BETWEEN_LOOKS.saturating_sub(self.looked_at.elapsed())
    }

    /// Gives what the file now holds, if it is time to look and the file has changed.
    pub(super) fn look(&mut self) -> Option<Result<Level, FileError>> {
        if !self.time_to_next_look().is_zero() {
            return None;
        }
        let bytes = load::bytes(&self.path);
        self.looked_at = Instant::now();
        if bytes.as_ref().ok() == self.contents.as_ref() {
            return None;
        }
        self.contents = bytes.as_ref().ok().cloned();
        Some(level_or_first_error(load::level_in(&self.path, bytes)))
    }
}

pub(super) fn level_or_first_error(
    loaded: Result<Loaded, Box<Report>>,
) -> Result<Level, FileError> {
    loaded.map(|loaded| loaded.level).map_err(|report| {
        let (line, message) = report.first_error().unwrap_or_default();
        FileError {
            line,
            message: message.to_owned(),
        }
    })
}
