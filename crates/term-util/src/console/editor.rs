//! Line editing, recall and completion on a terminal.

use std::io;
use std::sync::Arc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, Context, Event, EventContext, EventHandler, Helper,
    KeyEvent, RepeatCount,
};

use super::secret_row::SecretRow;
use super::typing::{Edit, Typing};
use crate::terminal::{self, Terminal};
use crate::{Line, Stop, width};

pub(super) struct Editor {
    inner: rustyline::Editor<Assistant, MemHistory>,
    terminal: Arc<Terminal>,
    line: String,
    secret: Typing,
}

impl Editor {
    pub(super) fn new(terminal: Arc<Terminal>) -> Result<Self, Stop> {
        // A bracketed paste would arrive as one entry with newlines in it.
        let config = Config::builder().bracketed_paste(false).build();
        let mut inner = rustyline::Editor::with_history(config, MemHistory::new()).map_err(stop)?;
        inner.set_helper(Some(Assistant {
            terminal: Arc::clone(&terminal),
            prompt: String::new(),
            words: &[],
        }));
        // These insert the next key as it is, and would echo an escape raw.
        inner.bind_sequence(KeyEvent::ctrl('V'), Cmd::Noop);
        inner.bind_sequence(KeyEvent::ctrl('Q'), Cmd::Noop);
        let suspend = Box::new(Suspend(Arc::clone(&terminal)));
        inner.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(suspend));
        Ok(Self {
            inner,
            terminal,
            line: String::new(),
            secret: Typing::default(),
        })
    }

    pub(super) fn complete(&mut self, words: &'static [&'static str]) {
        if let Some(assistant) = self.inner.helper_mut() {
            assistant.words = words;
        }
    }

    pub(super) fn read(&mut self, prompt: &str) -> Result<Line<'_>, Stop> {
        self.line = self.edit(prompt)?;
        self.inner.add_history_entry(&self.line).map_err(stop)?;
        Ok(Line::Text(&self.line))
    }

    /// `prompt` must fit on one row.
    pub(super) fn read_secret(&mut self, prompt: &str, masked: bool) -> Result<Line<'_>, Stop> {
        let row = SecretRow::new(Arc::clone(&self.terminal), prompt, masked);
        let handler = EventHandler::Conditional(Box::new(row.clone()));
        self.inner.bind_sequence(Event::Any, handler);
        let unreadable = self.edit(prompt);
        self.inner.unbind_sequence(Event::Any);
        self.secret = row.finish();
        // rustyline's own line is empty, unless it stands for bytes that could not be read.
        for character in unreadable?.chars() {
            self.secret.apply(Edit::Add(character));
        }
        Ok(self.secret.line())
    }

    fn edit(&mut self, prompt: &str) -> Result<String, Stop> {
        if let Some(assistant) = self.inner.helper_mut() {
            prompt.clone_into(&mut assistant.prompt);
        }
        let line = self.inner.readline(prompt);
        let mut changes = self.terminal.changes();
        changes.set_current_line(String::new());
        // rustyline puts back the mode that it found, which a stop just then may have changed.
        let _ = changes.set_keyboard();
        match line {
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(char::REPLACEMENT_CHARACTER.into())
            }
            line => line.map_err(stop),
        }
    }
}

fn stop(error: ReadlineError) -> Stop {
    match error {
        ReadlineError::Eof => Stop::EndOfInput,
        ReadlineError::Interrupted => Stop::Interrupted,
        _ if terminal::has_hung_up() => Stop::EndOfInput,
        other => Stop::Input(io::Error::other(other.to_string())),
    }
}

/// rustyline's own Ctrl-Z would give back only what rustyline changed.
struct Suspend(Arc<Terminal>);

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        self.0.suspend();
        Some(Cmd::Noop)
    }
}

struct Assistant {
    terminal: Arc<Terminal>,
    prompt: String,
    words: &'static [&'static str],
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

impl Hinter for Assistant {
    type Hint = String;

    /// There are no hints, but this is the one call that rustyline makes after every edit.
    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<String> {
        let back_to_cursor = "\x08".repeat(width(&line[cursor..]));
        let current = format!("{}{line}{back_to_cursor}", self.prompt);
        self.terminal.changes().set_current_line(current);
        None
    }
}

impl Highlighter for Assistant {}

impl Validator for Assistant {}

impl Helper for Assistant {}
