//! The keys that the board knows. What each one does depends on the phase of the game.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    /// This is Ctrl-U, as in a shell.
    ClearAll,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub fn read(event: KeyEvent) -> Option<Self> {
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            // Windows reports AltGr, which some keyboards need for a sign, as both modifiers.
            KeyCode::Char(character) if control == alt => Self::Character(character),
            // A pasted line ends in Ctrl-J, and some terminals send Ctrl-H for Backspace.
            KeyCode::Char('j') if control => Self::Enter,
            KeyCode::Char('h') if control => Self::Backspace,
            KeyCode::Char('u') if control => Self::ClearAll,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Tab => Self::Tab,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }

    /// Applies this key to a line of text that is edited only at its end.
    pub fn edit(self, text: &mut String) {
        match self {
            Self::Character(character) => text.push(character),
            Self::Backspace => _ = text.pop(),
            Self::ClearAll => text.clear(),
            _ => {}
        }
    }
}
