//! Follows a level's file while its author edits it.
//!
//! The file is opened by name a few times a second, and its bytes are compared. That holds for an
//! editor that writes in place and for one that replaces the file, whatever the file system makes
//! of times.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::diagnostics::Report;
use crate::load::{self, Loaded};
use crate::origin::Origin;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(250);

pub struct FollowedFile {
    path: PathBuf,
    /// The bytes, or why there are none.
    contents: Result<Vec<u8>, String>,
    looked_at: Instant,
}

impl FollowedFile {
    /// Call it before the level is loaded, so that no edit can fall between the two. A built-in
    /// level cannot change, and a pipe can be read only once.
    pub fn new(origin: &Origin) -> Option<Self> {
        let Origin::File(path) = origin else {
            return None;
        };
        path.is_file().then(|| Self {
            path: path.to_owned(),
            contents: load::bytes(path).map_err(|error| error.to_string()),
            looked_at: Instant::now(),
        })
    }

    pub(super) fn time_to_next_look(&self) -> Duration {
        TIME_BETWEEN_LOOKS.saturating_sub(self.looked_at.elapsed())
    }

    /// Gives what the file now holds, if it is time to look and the file has changed.
    pub(super) fn look(&mut self) -> Option<Result<Loaded, Box<Report>>> {
        if !self.time_to_next_look().is_zero() {
            return None;
        }
        // To open a pipe is to wait for its writer.
        let bytes = match self.path.metadata() {
            Ok(kind) if !kind.is_file() && !kind.is_dir() => {
                Err(io::Error::other("it has become a pipe or a device").into())
            }
            _ => load::bytes(&self.path),
        };
        self.looked_at = Instant::now();
        let contents = bytes.as_ref().map_err(ToString::to_string);
        if contents == self.contents.as_ref().map_err(String::clone) {
            return None;
        }
        self.contents = contents.cloned();
        Some(load::level_in(&self.path, bytes))
    }
}
