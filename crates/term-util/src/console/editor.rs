//! The one line editor, for every terminal and for secrets too.
//!
//! Neither the terminal's own editing nor a readline library can keep a secret. The terminal
//! echoes one that is typed ahead of its prompt. A library lets it wrap into rows that scroll out
//! of reach, and remembers what is cut from it.
//!
//! This editor stays on one row, and draws with backspaces alone, which a dumb terminal knows too.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};
use unicode_segmentation::UnicodeSegmentation;

use super::Line;
use super::typing::Typing;
use crate::input::{InputReader, is_control};
use crate::terminal::{self, Keyboard, Terminal};
use crate::{Input, Stop, cut, printable, width};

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
    /// The keyboard is this while a line is read, and quiet otherwise.
    keyboard: Keyboard,
    reader: InputReader,
    pub(super) completions: &'static [&'static str],
    history: Vec<String>,
    /// This is one past the end of the history until Up is pressed.
    recalled: usize,
    typing: Typing,
    shown: Row,
}

/// The row on the screen, split at the cursor.
#[derive(Default)]
struct Row {
    before: String,
    after: String,
}

impl Editor {
    pub(super) fn new(terminal: Arc<Terminal>, keyboard: Keyboard) -> Self {
        Self {
            terminal,
            keyboard,
            reader: InputReader::default(),
            completions: &[],
            history: Vec::new(),
            recalled: 0,
            typing: Typing::default(),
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
        self.typing = Typing::default();
        self.recalled = self.history.len();
        self.shown = Row::ending_at_cursor(prompt.to_owned());
        self.terminal.changes().set_current_line(prompt.to_owned());
        self.terminal.changes().set_keyboard(self.keyboard)?;
        output.write_all(prompt.as_bytes())?;
        output.flush()?;

        let edited = self.edit(prompt, echo);
        if terminal::has_hung_up() {
            return Err(Stop::EndOfInput);
        }
        let entry = printable(self.typing.text());
        let last_row = match echo {
            Echo::Kept if edited.is_ok() || !entry.is_empty() => format!("{prompt}{entry}\n"),
            Echo::Kept if !prompt.is_empty() => format!("{prompt}\n"),
            Echo::Hidden if edited.is_err() => format!("{prompt}\n"),
            Echo::Hidden => prompt.to_owned(),
            Echo::Kept | Echo::Erased | Echo::Masked => String::new(),
        };
        self.show(Row::ending_at_cursor(last_row))?;
        self.terminal.changes().set_current_line(String::new());
        self.terminal.changes().set_keyboard(Keyboard::Quiet)?;
        edited?;
        if echo == Echo::Kept {
            self.remember_entry();
        }
        Ok(self.typing.line())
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
            match input {
                Some(Input::Key(key)) if key.code == KeyCode::Enter => {
                    return match echo {
                        Echo::Masked => Ok(self.show(self.row(prompt, echo))?),
                        _ => Ok(()),
                    };
                }
                Some(Input::Key(key)) if is_control(key, 'd') && self.typing.text().is_empty() => {
                    return Err(Stop::EndOfInput);
                }
                Some(Input::Key(key)) if is_control(key, 'l') => self.clear_screen()?,
                Some(Input::Key(key)) if echo == Echo::Kept => self.press(key),
                Some(Input::Key(key)) => self.typing.press(key),
                _ => {}
            }
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if key.code == KeyCode::Up || is_control(key, 'p') {
            self.recall(self.recalled.saturating_sub(1));
        } else if key.code == KeyCode::Down || is_control(key, 'n') {
            self.recall(self.history.len().min(self.recalled + 1));
        } else if key.code == KeyCode::Tab
            && let Some(word) = self.completion()
        {
            self.typing = Typing::of(word);
        } else {
            self.typing.press(key);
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
        if index != self.recalled {
            self.recalled = index;
            self.typing = Typing::of(self.history.get(index).map_or("", String::as_str));
        }
    }

    fn remember_entry(&mut self) {
        if let Line::Text(entry) = self.typing.line()
            && !entry.is_empty()
            && self.history.last().is_none_or(|last| last != entry)
        {
            self.history.push(entry.to_owned());
        }
    }

    fn completion(&self) -> Option<&'static str> {
        let typed = self.typing.text().trim().to_lowercase();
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
        // The last column is left for the cursor.
        let columns = usize::from(terminal::size().0) - 1;
        let before = format!("{prompt}{}", visible(self.typing.before_cursor()));
        let before = end_that_fits(&before, columns);
        let after = visible(self.typing.after_cursor());
        Row {
            before: before.to_owned(),
            after: cut(&after, columns - width(before)).to_owned(),
        }
    }

    fn show(&mut self, row: Row) -> io::Result<()> {
        let mut changes = self.terminal.changes();
        changes.echo(&row.drawn_over(&self.shown))?;
        changes.set_current_line(row.drawn_over(&Row::default()));
        self.shown = row;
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
        let pairs = self.before.graphemes(true).zip(old.before.graphemes(true));
        let unchanged = pairs.take_while(|(new, old)| new == old);
        let kept: usize = unchanged.map(|(new, _)| new.len()).sum();
        let back_over = |text: &str| "\x08".repeat(width(text));
        let blanks = |text: &str| " ".repeat(width(text));

        let stale = format!("{}{}", &old.before[kept..], old.after);
        [
            &back_over(&old.before[kept..]),
            &blanks(&stale),
            &back_over(&stale),
            &self.before[kept..],
            &self.after,
            &back_over(&self.after),
        ]
        .concat()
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
