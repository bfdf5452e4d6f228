//! The folder that holds one level's saved games, as `1.txt`, `2.txt` and so on.
//!
//! A file only grows, and only at the hands of an explorer that knows all that is in it. It is
//! deleted only once a new file holds the whole of its game, for an edited level.

use std::env;
use std::ffi::OsString;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::format;
use crate::built_in::BuiltIn;
use crate::game::Session;
use crate::origin::Origin;

const LARGEST_SAVE_MIB: usize = 16;
/// A folder's name holds at most this many characters of the level's.
const LONGEST_STEM: usize = 32;

pub struct Folder(pub PathBuf);

/// The order of the fields is the order of age.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    modified: SystemTime,
    pub number: u32,
    pub path: PathBuf,
}

impl Folder {
    /// A level file is known by its full path, a built-in level by its name, and a level that
    /// came through a pipe by its fingerprint.
    pub fn of_level(origin: &Origin, fingerprint: u64) -> Option<Self> {
        let full_path = match origin {
            Origin::BuiltIn(level, _) => return Self::of_built_in(*level),
            Origin::File(file) => fs::canonicalize(file).ok().filter(|path| path.is_file()),
            Origin::Stdin => None,
        };
        Self::named(&match full_path {
            Some(path) => {
                let hash = format::hash(&[&path.to_string_lossy()]);
                format!("{}-{hash:016x}", stem(&path))
            }
            None => format!("pipe-{fingerprint:016x}"),
        })
    }

    /// A daily shares its games with the puzzle of its grade and seed, since they are one.
    pub fn of_built_in(level: BuiltIn) -> Option<Self> {
        Self::named(&match level {
            BuiltIn::Bundled(_) => level.name(),
            BuiltIn::Puzzle(name) => name.by_seed().to_string(),
        })
    }

    fn named(name: &str) -> Option<Self> {
        Some(Self(all_levels()?.join(name)))
    }

    pub fn last_played(&self) -> Option<SystemTime> {
        self.list().iter().map(|game| game.modified).max()
    }

    /// Lists the saved games, the one that was played last first.
    pub fn games(&self) -> Vec<PathBuf> {
        let mut games = self.list();
        games.sort();
        games.into_iter().rev().map(|game| game.path).collect()
    }

    /// A folder that cannot be listed has no games. Its fault shows when one is to be saved.
    pub fn list(&self) -> Vec<Listed> {
        let listed = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            let number = name.strip_suffix(".txt")?.parse().ok()?;
            let metadata = path.metadata().ok()?;
            // An explorer that was killed as it made a file has left nothing in it.
            if !metadata.is_file() || metadata.len() == 0 {
                return None;
            }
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
        let mut folders = DirBuilder::new();
        // The XDG specification asks for this mode.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(&self.0)?;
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

/// Keeps a file up to date with one game's log.
pub struct Journal {
    /// The whole saved game, in case it has to go to a new file.
    text: String,
    events_in_text: usize,
    pub file: Option<OwnFile>,
    /// Whether some file gives this game, even if that was written for an earlier level.
    pub is_saved: bool,
}

/// A file that holds the start of a journal's game, and nothing else.
pub struct OwnFile {
    path: PathBuf,
    length: usize,
    /// If not, it was written for an earlier level, and cannot be added to.
    starts_the_text: bool,
}

impl Journal {
    pub fn new(session: &Session<'_>, fingerprint: u64) -> Self {
        let mut journal = Self {
            text: format::heading(session.level(), fingerprint),
            events_in_text: 0,
            file: None,
            is_saved: true,
        };
        journal.catch_up(session);
        journal
    }

    /// Ties the journal to a file of which its game has lost nothing.
    pub fn take_over(&mut self, path: PathBuf, contents: &[u8]) {
        self.file = Some(OwnFile {
            path,
            length: contents.len(),
            starts_the_text: contents == self.text.as_bytes(),
        });
    }

    /// Says whether this game is the other one, or went on from it.
    pub fn contains(&self, other: &Self) -> bool {
        self.text.starts_with(&other.text)
    }

    /// Adds the new actions to the game's file. If there is none yet, or somebody else has
    /// changed or removed it, the whole game goes to a new one.
    pub fn save(&mut self, folder: &Folder) -> io::Result<()> {
        check_size(self.text.len())?;
        let path = match &self.file {
            Some(file) if file.starts_the_text && file.append(&self.text[file.length..]) => {
                file.path.clone()
            }
            _ => folder.create(&self.text)?,
        };
        let earlier = self.file.replace(OwnFile {
            path,
            length: self.text.len(),
            starts_the_text: true,
        });
        if let Some(outdated) = earlier.filter(|file| !file.starts_the_text)
            && let Some(_lock) = outdated.open_if_unchanged()
        {
            let _ = fs::remove_file(outdated.path);
        }
        self.is_saved = true;
        Ok(())
    }

    /// Takes in the session's new events, and says whether the player has gone on.
    pub fn catch_up(&mut self, session: &Session<'_>) -> bool {
        let events = &session.log()[self.events_in_text..];
        for event in events {
            self.text += &format::line(event, session.level());
            self.is_saved = false;
        }
        self.events_in_text = session.log().len();
        events.iter().any(|event| !event.action.is_note())
    }
}

impl OwnFile {
    /// Says whether it did.
    fn append(&self, text: &str) -> bool {
        let Some(mut file) = self.open_if_unchanged() else {
            return false;
        };
        let written = file.write_all(text.as_bytes());
        if written.is_err() {
            // A full disk may have taken half a line.
            let _ = file.set_len(self.length as u64);
        }
        written.is_ok()
    }

    /// Gives the file locked, and at its end. The lock is held only for a moment, and is never
    /// waited for, so that an explorer that has been stopped cannot hold up another.
    fn open_if_unchanged(&self) -> Option<File> {
        let mut file = File::options().write(true).open(&self.path).ok()?;
        // On a file system without locks, the length alone has to do.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return None;
        }
        (file.seek(SeekFrom::End(0)).ok()? == self.length as u64).then_some(file)
    }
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
fn check_size(bytes: usize) -> io::Result<()> {
    if bytes > LARGEST_SAVE_MIB << 20 {
        let reason = format!("It is over the limit of {LARGEST_SAVE_MIB} MiB");
        return Err(io::Error::other(reason));
    }
    Ok(())
}

/// The folder that holds every level's folder.
pub fn all_levels() -> Option<PathBuf> {
    Some(state_folder(env::var_os, env::home_dir())?.join("dungeon"))
}

/// The XDG specification has a relative path ignored.
pub fn state_folder(
    setting: fn(&'static str) -> Option<OsString>,
    home: Option<PathBuf>,
) -> Option<PathBuf> {
    let (variable, in_home) = if cfg!(windows) {
        ("APPDATA", "AppData/Roaming")
    } else {
        ("XDG_STATE_HOME", ".local/state")
    };
    let named = setting(variable).map(PathBuf::from);
    named
        .filter(|folder| folder.is_absolute())
        .or_else(|| Some(home?.join(in_home)))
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
