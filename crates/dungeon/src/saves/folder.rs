//! The folder that holds one level's saved games, as `1.txt`, `2.txt` and so on.
//!
//! No saved game is ever rewritten or deleted. A file only grows, and only at the hands of an
//! explorer that knows all that is in it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::fingerprint;

pub const LARGEST_SAVE_MIB: usize = 16;
/// A folder's name holds at most this many characters of the level's.
const LONGEST_STEM: usize = 32;

pub struct Folder(pub PathBuf);

/// The order of the fields is the order of age.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    modified: SystemTime,
    number: u32,
    path: PathBuf,
}

impl Folder {
    /// A level file is known by its full path, a built-in level by its name, and a level that
    /// came through a pipe by its fingerprint. There is no folder for a user without a home.
    pub fn of_level(file: &Path, fingerprint: u64) -> Option<Self> {
        let places = etcetera::choose_base_strategy().ok()?;
        let state = places.state_dir().unwrap_or_else(|| places.data_dir());
        let name = match fs::canonicalize(file) {
            Ok(path) if path.is_file() => {
                let hash = fingerprint::hash(&[&path.to_string_lossy()]);
                format!("{}-{hash:016x}", stem(&path))
            }
            _ if crate::load::bundled(file).is_some() => stem(file),
            _ => format!("pipe-{fingerprint:016x}"),
        };
        Some(Self(state.join("dungeon").join(name)))
    }

    /// Lists the saved games, the one that was played last first.
    pub fn games(&self) -> Vec<PathBuf> {
        let mut games = self.list();
        games.sort();
        games.into_iter().rev().map(|game| game.path).collect()
    }

    /// A folder that cannot be listed has no games. Its fault shows when one is to be saved.
    fn list(&self) -> Vec<Listed> {
        let listed = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            let number = name.strip_suffix(".txt")?.parse().ok()?;
            let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
            Some(Listed {
                modified: metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH),
                number,
                path,
            })
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| listed(entry.path())).collect()
    }

    /// Writes a whole game to a file of its own.
    pub fn create(&self, text: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let highest = self.list().iter().map(|game| game.number).max();
        let mut number = highest.unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let path = self.0.join(format!("{number}.txt"));
            let written = match File::create_new(&path) {
                Ok(mut file) => file.write_all(text.as_bytes()),
                // Another explorer has just taken this number.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                Err(error) => return Err(error),
            };
            if written.is_err() {
                let _ = fs::remove_file(&path);
            }
            return written.map(|()| path);
        }
    }
}

/// Adds to a file, provided that it is still `length` bytes long, and says whether it did.
///
/// The lock is held only for this moment, and is never waited for, so that an explorer that has
/// been stopped cannot hold up another.
pub fn append(path: &Path, length: usize, text: &str) -> bool {
    let Ok(mut file) = File::options().write(true).open(path) else {
        return false;
    };
    // On a file system without locks, the length alone has to do.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return false;
    }
    if file.seek(SeekFrom::End(0)).ok() != Some(length as u64) {
        return false;
    }
    let written = file.write_all(text.as_bytes());
    if written.is_err() {
        // A full disk may have taken half a line.
        let _ = file.set_len(length as u64);
    }
    written.is_ok()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let enough_to_tell = (LARGEST_SAVE_MIB << 20) as u64 + 1;
    File::open(path)?
        .take(enough_to_tell)
        .read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

/// What is written is held to the limit of what is read, so that every saved game can be opened.
pub fn check_size(bytes: usize) -> io::Result<()> {
    if bytes > LARGEST_SAVE_MIB << 20 {
        let reason = format!("It is over the limit of {LARGEST_SAVE_MIB} MiB");
        return Err(io::Error::other(reason));
    }
    Ok(())
}

/// Gives the file's name without its extension, in characters that every file system takes.
fn stem(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.chars()
        .take(LONGEST_STEM)
        .map(|letter| match letter {
            'a'..='z' | 'A'..='Z' | '0'..='9' | '-' => letter,
            _ => '_',
        })
        .collect()
}
