//! Line editing, recall and completion on a terminal.

use std::borrow::Cow;
use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{Cmd, ColorMode, Config, Context, Helper, KeyEvent};
use unicode_width::UnicodeWidthStr;

use crate::Stop;

pub(super) struct Editor {
    inner: rustyline::Editor<Assistant, MemHistory>,
    line: String,
}

impl Editor {
    pub(super) fn new() -> Result<Self, Stop> {
        let config = Config::builder()
            // A bracketed paste would arrive as one entry with newlines in it.
            .bracketed_paste(false)
            // Masking is done by the highlighter, which runs only with colour on.
            .color_mode(ColorMode::Forced)
            .build();
        let mut editor =
            rustyline::Editor::with_history(config, MemHistory::new()).map_err(stop)?;
        editor.set_helper(Some(Assistant::default()));
        // These insert the next key as it is, and would echo an escape raw.
        editor.bind_sequence(KeyEvent::ctrl('V'), Cmd::Noop);
        editor.bind_sequence(KeyEvent::ctrl('Q'), Cmd::Noop);
        Ok(Self {
            inner: editor,
            line: String::new(),
        })
    }

    pub(super) fn complete(&mut self, words: &'static [&'static str]) {
        self.inner.set_helper(Some(Assistant {
            words,
            masking: false,
        }));
    }

    pub(super) fn read(&mut self, prompt: &str) -> Result<&str, Stop> {
        self.line = self.edit(prompt)?;
        self.inner.add_history_entry(&self.line).map_err(stop)?;
        Ok(&self.line)
    }

    pub(super) fn read_secret(&mut self, prompt: &str, masked: bool) -> Result<&str, Stop> {
        // For good, since rustyline cannot forget text that was cut, and Ctrl-Y pastes it.
        self.inner.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
        // Suspending would hand the shell a screen with the secret on it, and clearing may move
        // that screen to the scrollback.
        let leaky_keys = [KeyEvent::ctrl('Z'), KeyEvent::ctrl('L')];
        for key in leaky_keys {
            self.inner.bind_sequence(key, Cmd::Noop);
        }
        self.set_masking(masked);
        let line = self.edit(prompt);
        self.set_masking(false);
        for key in leaky_keys {
            self.inner.unbind_sequence(key);
        }
        self.line = line?;
        Ok(&self.line)
    }

    fn edit(&mut self, prompt: &str) -> Result<String, Stop> {
        match self.inner.readline(prompt) {
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(char::REPLACEMENT_CHARACTER.into())
            }
            line => line.map_err(stop),
        }
    }

    fn set_masking(&mut self, masking: bool) {
        if let Some(assistant) = self.inner.helper_mut() {
            assistant.masking = masking;
        }
    }
}

fn stop(error: ReadlineError) -> Stop {
    match error {
        ReadlineError::Eof => Stop::EndOfInput,
        ReadlineError::Interrupted => Stop::Interrupted,
        other => Stop::Input(io::Error::other(other.to_string())),
    }
}

#[derive(Default)]
struct Assistant {
    words: &'static [&'static str],
    masking: bool,
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].trim_start().to_lowercase();
        let matches = self
            .words
            .iter()
            .filter(|word| word.to_lowercase().starts_with(&typed));
        Ok((0, matches.map(ToString::to_string).collect()))
    }
}

impl Highlighter for Assistant {
    fn highlight<'line>(&self, line: &'line str, _: usize) -> Cow<'line, str> {
        if self.masking {
            "*".repeat(line.width()).into()
        } else {
            line.into()
        }
    }

    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        self.masking
    }
}

impl Hinter for Assistant {
    type Hint = String;
}

impl Validator for Assistant {}

impl Helper for Assistant {}
