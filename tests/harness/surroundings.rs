//! Where and when a game under test runs, so that no stray file and no midnight can fail a test.

use std::path::Path;
use std::sync::LazyLock;
use std::time::SystemTime;

use tempfile::TempDir;

/// An empty folder. A test that writes files makes another.
pub fn folder() -> &'static Path {
    static FOLDER: LazyLock<TempDir> =
        LazyLock::new(|| tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    FOLDER.path()
}

/// A value for `TZ` in which the tests begin in the hour after noon.
pub fn zone() -> &'static str {
    static ZONE: LazyLock<String> = LazyLock::new(|| {
        let hour_in_utc = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
        format!("NOON{}", hour_in_utc as i64 - 12)
    });
    &ZONE
}
