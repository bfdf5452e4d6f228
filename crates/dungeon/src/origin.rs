//! Which level an argument stands for. That is settled once, here.
//!
//! A NAME is the file NAME, or else the file NAME.dg, or else a built-in level.

use std::path::{Path, PathBuf};

use term_util::Stop;

use crate::built_in::{self, BuiltIn, PuzzleName};

#[derive(Clone)]
pub enum Origin {
    /// This may be a pipe, or missing.
    File(PathBuf),
    Stdin,
    BuiltIn(BuiltIn, Asked),
}

/// How a built-in level was asked for.
#[derive(Clone, Copy)]
pub enum Asked {
    ByName,
    /// With `.dg`, so perhaps a file was meant.
    AsFile,
    /// By a grade alone, such as `hard`.
    AtRandom,
    /// Such as `yesterday`.
    ByAnotherName,
}

impl Origin {
    pub fn of(argument: &Path) -> Result<Self, Stop> {
        if argument.as_os_str() == "-" {
            return Ok(Self::Stdin);
        }
        let origin = match file_named(argument, &["", ".dg"]) {
            Some(file) => Some(Self::File(file)),
            None => Self::built_in(argument)?,
        };
        Ok(origin.unwrap_or_else(|| Self::File(argument.to_owned())))
    }

    /// For `--print tutorial > tutorial.dg` the shell has already made an empty file, which
    /// must not hide the level that is to be copied.
    pub fn to_print(argument: &Path) -> Result<Self, Stop> {
        let origin = Self::of(argument)?;
        let is_empty = |file: &Path| {
            file.metadata()
                .is_ok_and(|it| it.is_file() && it.len() == 0)
        };
        Ok(match &origin {
            Self::File(file) if is_empty(file) => Self::built_in(argument)?.unwrap_or(origin),
            _ => origin,
        })
    }

    fn built_in(argument: &Path) -> Result<Option<Self>, Stop> {
        let typed = argument.to_string_lossy();
        let name = typed.strip_suffix(".dg").unwrap_or(&typed);
        if let Some(grade) = built_in::grade_named(name) {
            let puzzle = BuiltIn::Puzzle(PuzzleName::random(grade));
            return Ok(Some(Self::BuiltIn(puzzle, Asked::AtRandom)));
        }
        Ok(BuiltIn::named(name)?.map(|level| {
            let asked = if level.name() != name {
                Asked::ByAnotherName
            } else if name != typed {
                Asked::AsFile
            } else {
                Asked::ByName
            };
            Self::BuiltIn(level, asked)
        }))
    }

    /// What a report calls the level.
    pub fn name(&self) -> PathBuf {
        match self {
            Self::File(file) => file.clone(),
            Self::Stdin => "-".into(),
            Self::BuiltIn(level, Asked::AsFile) => format!("{}.dg", level.name()).into(),
            Self::BuiltIn(level, _) => level.name().into(),
        }
    }

    pub fn puzzle(&self) -> Option<PuzzleName> {
        match self {
            Self::BuiltIn(BuiltIn::Puzzle(name), _) => Some(*name),
            Self::BuiltIn(BuiltIn::Bundled(_), _) | Self::File(_) | Self::Stdin => None,
        }
    }
}

impl From<BuiltIn> for Origin {
    fn from(level: BuiltIn) -> Self {
        Self::BuiltIn(level, Asked::ByName)
    }
}

/// Gives the first file that has this name with one of the endings. A folder does not count,
/// since it could not be played.
pub fn file_named(name: &Path, endings: &[&str]) -> Option<PathBuf> {
    let mut files = endings.iter().map(|ending| {
        let mut file = name.to_owned();
        file.as_mut_os_string().push(ending);
        file
    });
    files.find(|file| file.symlink_metadata().is_ok() && !file.is_dir())
}
