//! Takes the keys of a secret away from rustyline, and shows the secret on a single row.
//!
//! rustyline still has to read the keys, since it holds those that were typed ahead. But it would
//! let a long entry wrap, and rows that scroll off the screen cannot be erased. It also remembers
//! what is cut from a line, and draws a masked line anew for every key.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossterm::terminal::{Clear, ClearType};
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};
use unicode_segmentation::UnicodeSegmentation;

use super::typing::{Edit, Typing};
use crate::terminal::{self, Terminal};
use crate::{printable, width};

/// Clones share one entry, so that rustyline can own one of them.
#[derive(Clone)]
pub(super) struct SecretRow(Arc<Mutex<Row>>);

struct Row {
    terminal: Arc<Terminal>,
    prompt: String,
    masked: bool,
    typing: Typing,
    shown: String,
}

impl SecretRow {
    pub(super) fn new(terminal: Arc<Terminal>, prompt: &str, masked: bool) -> Self {
        Self(Arc::new(Mutex::new(Row {
            terminal,
            prompt: prompt.to_owned(),
            masked,
            typing: Typing::default(),
            shown: String::new(),
        })))
    }

    /// Hands over what was typed.
    pub(super) fn finish(&self) -> Typing {
        mem::take(&mut self.row().typing)
    }

    fn row(&self) -> MutexGuard<'_, Row> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for SecretRow {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        let mut row = self.row();
        let edit = match *event.get(0)? {
            KeyEvent(KeyCode::Enter, _) | KeyEvent(KeyCode::Char('J' | 'M'), Modifiers::CTRL) => {
                return Some(row.end_with(Cmd::AcceptLine));
            }
            KeyEvent(KeyCode::Char('C' | '\\'), Modifiers::CTRL) => {
                return Some(row.end_with(Cmd::Interrupt));
            }
            KeyEvent(KeyCode::Char('D'), Modifiers::CTRL) if row.typing.text().is_empty() => {
                return Some(Cmd::EndOfFile);
            }
            KeyEvent(KeyCode::Backspace, _) => Edit::EraseCharacter,
            KeyEvent(KeyCode::Char('W'), Modifiers::CTRL) => Edit::EraseWord,
            KeyEvent(KeyCode::Char('U'), Modifiers::CTRL) => Edit::EraseLine,
            KeyEvent(KeyCode::Tab, _) => Edit::Add(' '),
            KeyEvent(KeyCode::Char(character), Modifiers::NONE) => Edit::Add(character),
            _ => return Some(Cmd::Noop),
        };
        row.typing.apply(edit);
        row.show_entry();
        Some(Cmd::Noop)
    }
}

impl Row {
    /// The row is erased before rustyline moves on to the next, which may scroll it away.
    fn end_with(&mut self, command: Cmd) -> Cmd {
        self.show(String::new());
        command
    }

    fn show_entry(&mut self) {
        // The last column is left for the cursor.
        let columns = usize::from(terminal::size().0) - 1;
        let entry = end_that_fits(self.typing.text(), columns);
        let entry = if self.masked {
            "*".repeat(width(entry)).into()
        } else {
            printable(entry)
        };
        let whole = format!("{}{entry}", self.prompt);
        self.show(end_that_fits(&whole, columns).to_owned());
    }

    fn show(&mut self, text: String) {
        if text == self.shown {
            return;
        }
        let mut changes = self.terminal.changes();
        // If the terminal is gone, the next read says so.
        let _ = changes.draw(format!("\r{text}{}", Clear(ClearType::UntilNewLine)).as_bytes());
        changes.set_current_line(text.clone());
        self.shown = text;
    }
}

fn end_that_fits(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (start, grapheme) in text.grapheme_indices(true).rev() {
        used += width(grapheme);
        if used > columns {
            return &text[start + grapheme.len()..];
        }
    }
    text
}
