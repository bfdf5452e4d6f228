//! Shows a [`Field`] on one row of any terminal, with a history and completions.
//!
//! Neither the terminal's own editing nor a readline library can keep a secret. The terminal
//! echoes one that is typed ahead of its prompt. A library lets it wrap into rows that scroll out
//! of reach, and remembers what is cut from it.
//!
//! This editor draws with carriage returns alone, which a dumb terminal knows too.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};
use unicode_segmentation::UnicodeSegmentation;

use crate::input::InputReader;
use crate::terminal::{self, Terminal};
use crate::{Field, Input, Key, Line, Stop, cut, printable, width};

/// How an entry shows. All but the first are for secrets, which are never recalled.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Echo {
    Kept,
    /// The row is erased when the entry ends.
    Erased,
    /// Stars stand for the entry, and are erased likewise.
    Masked,
    Hidden,
}

pub(super) struct Editor {
    terminal: Arc<Terminal>,
    reader: InputReader,
    pub(super) completions: &'static [&'static str],
    history: Vec<String>,
    /// This is one past the end of the history until Up is pressed.
    recalled: usize,
    field: Field,
    /// What was being typed when Up was pressed, which Down brings back.
    set_aside: Field,
    shown: Row,
}

/// The row on the screen, split at the cursor.
#[derive(Default, PartialEq)]
struct Row {
    before: String,
    after: String,
}

impl Editor {
    pub(super) fn new(terminal: Arc<Terminal>) -> Self {
        Self {
            terminal,
            reader: InputReader::default(),
            completions: &[],
            history: Vec::new(),
            recalled: 0,
            field: Field::default(),
            set_aside: Field::default(),
            shown: Row::default(),
        }
    }

    /// Writes `prompt`, which must fit on one row, to `output`, and reads the answer.
    pub(super) fn read(
        &mut self,
        prompt: &str,
        echo: Echo,
        output: &mut impl Write,
    ) -> Result<Line<'_>, Stop> {
        self.field = match echo {
            Echo::Kept | Echo::Erased => Field::default(),
            Echo::Masked | Echo::Hidden => Field::blind(),
        };
        self.recalled = self.history.len();
        self.shown = Row::ending_at_cursor(prompt.to_owned());
        // What happened to the screen before this prompt is no reason to draw it twice.
        #[cfg(unix)]
        self.terminal.signals.take_redraw();
        output.write_all(prompt.as_bytes())?;
        output.flush()?;

        let edited = self.edit(prompt, echo);
        if terminal::has_hung_up() {
            return Err(Stop::EndOfInput);
        }
        let entry = printable(self.field.text());
        let last_row = match echo {
            Echo::Kept if edited.is_ok() || !entry.is_empty() => format!("{prompt}{entry}\n"),
            Echo::Kept if !prompt.is_empty() => format!("{prompt}\n"),
            Echo::Hidden if edited.is_err() => format!("{prompt}\n"),
            Echo::Hidden => prompt.to_owned(),
            Echo::Kept | Echo::Erased | Echo::Masked => String::new(),
        };
        self.show(Row::ending_at_cursor(last_row))?;
        edited?;
        if echo == Echo::Kept {
            self.remember_entry();
        }
        Ok(self.field.line())
    }

    /// Takes keys until Enter.
    fn edit(&mut self, prompt: &str, echo: Echo) -> Result<(), Stop> {
        loop {
            // A line that was typed ahead is echoed in one piece, so that the output of a program
            // further down the pipe cannot land in the middle of it.
            let mut input = self.reader.next(&self.terminal, Some(Duration::ZERO))?;
            if input.is_none() {
                self.show(self.row(prompt, echo))?;
                input = self.reader.next(&self.terminal, None)?;
            }
            let key = match input {
                Some(Input::Key(key)) => key,
                // Emacs hides a secret only while its prompt is the last thing written.
                Some(Input::Redraw) if terminal::is_emacs_shell() => {
                    self.terminal.changes().echo(prompt)?;
                    continue;
                }
                Some(Input::Redraw) => {
                    let whole_row = self.shown.in_place_of(&Row::default());
                    self.terminal.changes().echo(&whole_row)?;
                    continue;
                }
                _ => continue,
            };
            match key {
                Key::Enter if echo == Echo::Masked => return Ok(self.show(self.row(prompt, echo))?),
                Key::Enter => return Ok(()),
                Key::Ctrl('d') if self.field.text().is_empty() => return Err(Stop::EndOfInput),
                Key::Ctrl('l') => self.clear_screen()?,
                _ if echo == Echo::Kept => self.press(key),
                _ => self.field.press(key),
            }
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Up | Key::Ctrl('p') => self.recall(self.recalled.saturating_sub(1)),
            Key::Down | Key::Ctrl('n') => self.recall(self.history.len().min(self.recalled + 1)),
            Key::Tab => match self.completion() {
                Some(word) => self.field = Field::of(word),
                None => self.field.press(key),
            },
            _ => self.field.press(key),
        }
    }

    fn clear_screen(&mut self) -> io::Result<()> {
        if terminal::understands_escapes(&io::stdout()) {
            // What is cleared may go to the scrollback, and the row may hold a secret.
            self.show(Row::default())?;
            execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        }
        Ok(())
    }

    fn recall(&mut self, index: usize) {
        if index == self.recalled {
            return;
        }
        if self.recalled == self.history.len() {
            self.set_aside = mem::take(&mut self.field);
        }
        self.recalled = index;
        self.field = match self.history.get(index) {
            Some(entry) => Field::of(entry),
            None => mem::take(&mut self.set_aside),
        };
    }

    fn remember_entry(&mut self) {
        if let Line::Text(entry) = self.field.line()
            && !entry.is_empty()
            && self.history.last().is_none_or(|last| last != entry)
        {
            self.history.push(entry.to_owned());
        }
    }

    fn completion(&self) -> Option<&'static str> {
        let typed = self.field.text().trim().to_lowercase();
        let mut words = self.completions.iter().copied();
        words.find(|word| word.to_lowercase().starts_with(&typed))
    }

    /// What is too long for the row slides out of it to the left.
    fn row(&self, prompt: &str, echo: Echo) -> Row {
        let visible = |text: &str| match echo {
            Echo::Kept | Echo::Erased => printable(text).into_owned(),
            Echo::Masked => "*".repeat(width(text)),
            Echo::Hidden => String::new(),
        };
        let columns = usable_columns();
        let before = format!("{prompt}{}", visible(self.field.before_cursor()));
        let before = end_that_fits(&before, columns);
        let after = visible(self.field.after_cursor());
        Row {
            before: before.to_owned(),
            after: cut(&after, columns - width(before)).to_owned(),
        }
    }

    fn show(&mut self, row: Row) -> io::Result<()> {
        if !terminal::is_emacs_shell() {
            self.terminal.changes().echo(&row.drawn_over(&self.shown))?;
            self.shown = row;
        }
        Ok(())
    }
}

impl Row {
    fn ending_at_cursor(before: String) -> Self {
        let after = String::new();
        Self { before, after }
    }

    /// What to send to a terminal that shows `old`, so that it shows this row.
    fn drawn_over(&self, old: &Row) -> String {
        match self.before.strip_prefix(&old.before) {
            _ if self == old => String::new(),
            Some(added) if self.after.is_empty() && old.after.is_empty() => added.to_owned(),
            _ => self.in_place_of(old),
        }
    }

    /// Terminals disagree on the width of an emoji, so the cursor is never moved by a count of
    /// columns. It goes back to the start of the row, and the text takes it to its place.
    fn in_place_of(&self, old: &Row) -> String {
        let Row { before, after } = self;
        // No terminal gives a text more columns than it has bytes.
        let most_columns = old.before.len() + old.after.len();
        let blanks = " ".repeat(most_columns.min(usable_columns()));
        if after.is_empty() {
            format!("\r{blanks}\r{before}")
        } else {
            format!("\r{blanks}\r{before}{after}\r{before}")
        }
    }
}

/// The last column is left for the cursor.
fn usable_columns() -> usize {
    usize::from(terminal::size().0) - 1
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
