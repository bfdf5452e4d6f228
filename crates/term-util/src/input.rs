//! Keys and clicks, made to look the same on every terminal.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::terminal::{self, Terminal};
use crate::{Point, Stop};

/// A terminal that has closed is noticed within this time.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);
/// With no time at all, crossterm's poll would not look even at what it has already read.
const SHORTEST_POLL: Duration = Duration::from_millis(1);

/// What the person at a terminal did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Every kind of line end is one Enter, a letter with Ctrl is in lower case, and a character
    /// that took AltGr has no modifiers.
    Key(KeyEvent),
    /// A button went down on this cell. The top left cell is (0, 0).
    Click(MouseButton, Point),
    /// The wheel turned by this many notches. Downwards is positive.
    Wheel(i64),
    /// Text was pasted, on a terminal that was asked to mark pastes, and can. Windows cannot.
    Paste(String),
    /// The screen has to be shown again, since its size changed or another program had it.
    Redraw,
}

#[derive(Default)]
pub(crate) struct InputReader {
    follows_carriage_return: bool,
}

impl InputReader {
    /// Gives `None` if nothing came within `patience`. Ctrl-C comes back as a [`Stop`], and
    /// Ctrl-Z suspends the program.
    pub(crate) fn next(
        &mut self,
        terminal: &Terminal,
        patience: Option<Duration>,
    ) -> Result<Option<Input>, Stop> {
        let deadline = patience.and_then(|patience| Instant::now().checked_add(patience));
        while let Some(event) = read_event(deadline)? {
            match self.translate(event) {
                Some(Input::Key(key)) if is_control(key, 'c') => return Err(Stop::Interrupted),
                Some(Input::Key(key)) if is_control(key, 'z') => terminal.suspend(),
                Some(input) => return Ok(Some(input)),
                None => {}
            }
        }
        Ok(None)
    }

    /// Gives `None` for an event that a program need not hear of.
    fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) if key.is_release() => None,
            Event::Key(key) => self.translate_key(key).map(Input::Key),
            Event::Mouse(mouse) => translate_mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) => Some(Input::Redraw),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn translate_key(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let is_carriage_return = key.code == KeyCode::Enter;
        let follows_carriage_return =
            mem::replace(&mut self.follows_carriage_return, is_carriage_return);
        let KeyCode::Char(character) = key.code else {
            return Some(key);
        };
        if !key.modifiers.contains(KeyModifiers::CONTROL) {
            return Some(key);
        }
        // Windows reports AltGr as Ctrl with Alt.
        if key.modifiers.contains(KeyModifiers::ALT) && !character.is_ascii_alphabetic() {
            return Some(key.code.into());
        }
        match character.to_ascii_lowercase() {
            // Ctrl-J is a line feed.
            'j' if follows_carriage_return => None,
            'j' => Some(KeyCode::Enter.into()),
            // Ctrl-H is what some terminals send for Backspace.
            'h' => Some(KeyCode::Backspace.into()),
            letter => Some(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)),
        }
    }
}

pub(crate) fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
}

fn translate_mouse(mouse: MouseEvent) -> Option<Input> {
    let cell = Point {
        x: mouse.column.into(),
        y: mouse.row.into(),
    };
    match mouse.kind {
        MouseEventKind::Down(button) => Some(Input::Click(button, cell)),
        MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
        MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
        _ => None,
    }
}

/// A closed terminal need not end the program by a signal, and crossterm would poll it for ever.
fn read_event(deadline: Option<Instant>) -> Result<Option<Event>, Stop> {
    let time_left = || match deadline {
        Some(deadline) => deadline.saturating_duration_since(Instant::now()),
        None => Duration::MAX,
    };
    loop {
        match event::poll(time_left().clamp(SHORTEST_POLL, HANG_UP_CHECK)) {
            Ok(true) => return event::read().map(Some).map_err(Stop::Input),
            _ if terminal::has_hung_up() => return Err(Stop::EndOfInput),
            Ok(false) if time_left().is_zero() => return Ok(None),
            Ok(false) => {}
            Err(error) => return Err(Stop::Input(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(character: char, modifiers: KeyModifiers) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(character), modifiers)
    }

    fn translated(keys: &[KeyEvent]) -> Vec<KeyEvent> {
        let mut reader = InputReader::default();
        let translate = |&key: &KeyEvent| reader.translate_key(key);
        keys.iter().filter_map(translate).collect()
    }

    #[test]
    fn each_kind_of_line_end_is_one_enter() {
        let cr = KeyEvent::from(KeyCode::Enter);
        let lf = key('j', KeyModifiers::CONTROL);
        assert_eq!(translated(&[cr, lf]), [cr]);
        assert_eq!(translated(&[lf, lf, cr, cr, lf, lf]), [cr; 5]);
    }

    #[test]
    fn caps_lock_and_altgr_on_windows_give_the_keys_that_were_meant() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let keys = translated(&[key('C', KeyModifiers::CONTROL), key('?', altgr)]);
        assert!(is_control(keys[0], 'c'));
        assert_eq!(keys[1], key('?', KeyModifiers::NONE));
    }
}
