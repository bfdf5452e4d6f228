//! Keys and clicks, made to look the same on every terminal.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::collections::BTreeSet;
use std::mem;
use std::time::{Duration, Instant};

use terminput::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::terminal::Terminal;
use crate::{Point, Stop};

/// A button that is held for longer than this is not waited for.
const LONGEST_CLICK: Duration = Duration::from_secs(1);

/// What the person at a terminal did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A button went down on this cell. The top left cell is (0, 0).
    Click(Button, Point),
    /// The wheel turned by this many notches. Downwards is positive.
    Wheel(i64),
    /// Text was pasted, on a terminal that was asked to mark pastes, and can. Windows cannot.
    Paste,
    /// The screen has to be shown again, since its size changed or another program had it.
    Redraw,
}

/// A game never gets Ctrl-C or Ctrl-Z, which end it and stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A byte that is no character comes as U+FFFD, as it does from a pipe.
    Char(char),
    /// The letter is in lower case.
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    WordLeft,
    WordRight,
    /// Any other key or chord.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Default)]
pub(crate) struct InputReader {
    events: platform::Events,
    follows_carriage_return: bool,
    is_button_down: bool,
    /// The characters whose keys have gone down, and have not been said to come up.
    held: BTreeSet<char>,
}

impl InputReader {
    /// Gives `None` if nothing came within `patience`.
    pub(crate) fn next(
        &mut self,
        terminal: &Terminal,
        patience: Option<Duration>,
    ) -> Result<Option<Input>, Stop> {
        let deadline = patience.and_then(|patience| Instant::now().checked_add(patience));
        while let Some(event) = self.events.next(terminal, deadline)? {
            match self.translate(&event) {
                #[cfg(unix)]
                Some(Input::Key(Key::Ctrl('c'))) => terminal.signals.interrupt_job(),
                #[cfg(unix)]
                Some(Input::Key(Key::Ctrl('z'))) => terminal.signals.stop_job(),
                Some(input) => return Ok(Some(input)),
                None => {}
            }
        }
        Ok(None)
    }

    /// The end of the click that quits a program would otherwise be typed at the shell.
    pub(crate) fn wait_for_release(&mut self, terminal: &Terminal) {
        let deadline = Some(Instant::now() + LONGEST_CLICK);
        while self.is_button_down
            && let Ok(Some(event)) = self.events.next(terminal, deadline)
        {
            self.translate(&event);
        }
    }

    /// Gives `None` for an event that a program need not hear of.
    fn translate(&mut self, event: &Event) -> Option<Input> {
        match *event {
            Event::Key(key) if !self.is_typed(key) => None,
            Event::Key(key) => self.one_enter_a_line_end(key_of(key)).map(Input::Key),
            Event::Mouse(mouse) => {
                self.is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
                mouse_input(mouse)
            }
            Event::Paste(_) => Some(Input::Paste),
            Event::Resize { .. } => Some(Input::Redraw),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    /// Only Windows reports releases. There an Alt code, such as Alt+0233, is one that had no press.
    fn is_typed(&mut self, key: KeyEvent) -> bool {
        match (key.kind, key.code) {
            (KeyEventKind::Release, KeyCode::Char(character)) => {
                // Shift or an accent can make a key come up as another character.
                let was_held = self.held.remove(&character) || self.held.pop_first().is_some();
                // A letter may have gone down before the program began.
                !was_held && !character.is_ascii_alphanumeric()
            }
            (KeyEventKind::Release, _) => false,
            (_, KeyCode::Char(character)) => {
                self.held.insert(character);
                true
            }
            _ => true,
        }
    }

    fn one_enter_a_line_end(&mut self, key: Key) -> Option<Key> {
        const LINE_FEED: Key = Key::Ctrl('j');
        let follows_carriage_return =
            mem::replace(&mut self.follows_carriage_return, key == Key::Enter);
        match key {
            LINE_FEED if follows_carriage_return => None,
            LINE_FEED => Some(Key::Enter),
            key => Some(key),
        }
    }
}

fn key_of(event: KeyEvent) -> Key {
    let with_ctrl = event.modifiers.contains(KeyModifiers::CTRL);
    let with_alt = event.modifiers.contains(KeyModifiers::ALT);
    let is_chord = !(event.modifiers - KeyModifiers::SHIFT).is_empty();
    match event.code {
        KeyCode::Enter => Key::Enter,
        // Windows reports AltGr as Ctrl with Alt.
        KeyCode::Char(typed) if with_ctrl && with_alt && !typed.is_ascii_alphabetic() => {
            Key::Char(typed)
        }
        // Some terminals send this for Backspace.
        KeyCode::Char('h') if with_ctrl => Key::Backspace,
        KeyCode::Char(letter) if with_ctrl && !with_alt => Key::Ctrl(letter.to_ascii_lowercase()),
        // These chords mean what they do in a shell.
        KeyCode::Char('b') | KeyCode::Left if is_chord => Key::WordLeft,
        KeyCode::Char('f') | KeyCode::Right if is_chord => Key::WordRight,
        KeyCode::Backspace if is_chord => Key::Ctrl('w'),
        _ if is_chord => Key::Other,
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if event.modifiers.is_empty() => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Other,
    }
}

fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    let cell = Point {
        x: mouse.column.into(),
        y: mouse.row.into(),
    };
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(Button::Left, cell)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::Click(Button::Right, cell)),
        MouseEventKind::Scroll(ScrollDirection::Down) => Some(Input::Wheel(1)),
        MouseEventKind::Scroll(ScrollDirection::Up) => Some(Input::Wheel(-1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_line_end_is_one_enter() {
        let enters = |keys: &[Key]| {
            let mut reader = InputReader::default();
            let translate = |&key: &Key| reader.one_enter_a_line_end(key);
            keys.iter().filter_map(translate).collect::<Vec<Key>>()
        };
        let (cr, lf) = (Key::Enter, Key::Ctrl('j'));
        assert_eq!(enters(&[cr, lf]), [Key::Enter]);
        assert_eq!(enters(&[lf, lf, cr, cr, lf, lf]), [Key::Enter; 5]);
    }

    #[test]
    fn of_the_releases_on_windows_only_an_alt_code_types() {
        let mut reader = InputReader::default();
        let mut read = String::new();
        for step in "↑g ↓a ↓a ↓b ↑a ↑b ↓? ↑/ ↑é ↓ü ↑ü ↑~".split(' ') {
            let key = KeyEvent::new(KeyCode::Char(step.chars().nth(1).unwrap()));
            let is_down = step.starts_with('↓');
            let key = if is_down {
                key
            } else {
                key.kind(KeyEventKind::Release)
            };
            if let Some(Input::Key(Key::Char(typed))) = reader.translate(&Event::Key(key)) {
                read.push(typed);
            }
        }
        assert_eq!(read, "aab?éü~");
    }

    #[test]
    fn caps_lock_and_altgr_on_windows_give_the_keys_that_were_meant() {
        let key = |typed, held| key_of(KeyEvent::new(KeyCode::Char(typed)).modifiers(held));
        let altgr = KeyModifiers::CTRL | KeyModifiers::ALT;
        assert_eq!(key('U', KeyModifiers::CTRL), Key::Ctrl('u'));
        assert_eq!(key('?', altgr), Key::Char('?'));
    }
}
