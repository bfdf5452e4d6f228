//! Finds where one key's bytes end and the next one's begin. terminput says what they mean.
//!
//! Whatever has been started waits for its end, since a slow link cuts it anywhere. If that does not
//! come, or is not known, it counts as a key that no game uses, so that a blind field hears of it.
//! Only a terminal's answers, which nobody typed, are dropped in silence.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use terminput::{Event, KeyCode, KeyModifiers};

/// Esc is a key too, and nobody notices that it comes this late.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(100);
const WAIT_FOR_AN_END: Duration = Duration::from_secs(1);

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const FORM_FEED: u8 = 0x0c;
const ESC: u8 = 0x1b;
const DELETE: u8 = 0x7f;
const PASTE: &[u8] = b"\x1b[200~";
/// Three bytes of any value follow this.
const OLD_MOUSE_REPORT: &[u8] = b"\x1b[M";
/// The Linux console sends a letter after this, although `[` ends a sequence everywhere else.
const CONSOLE_FUNCTION_KEY: &[u8] = b"\x1b[[";
const UNKNOWN_KEY: KeyCode = KeyCode::F(0);

#[derive(Default)]
pub(super) struct Decoder {
    events: VecDeque<Event>,
    unfinished: Vec<u8>,
    /// One more ESC came just before `unfinished`.
    has_extra_esc: bool,
    /// The last byte was an ESC, which has been taken for the key.
    follows_esc: bool,
}

impl Decoder {
    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// How long to wait for another byte before calling [`Decoder::give_up`].
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.unfinished[..] {
            [] => None,
            [ESC] => Some(WAIT_AFTER_ESC),
            _ => Some(WAIT_FOR_AN_END),
        }
    }

    pub(super) fn push(&mut self, byte: u8) {
        match (&self.unfinished[..], byte) {
            ([ESC], ESC) if !self.has_extra_esc => {
                self.has_extra_esc = true;
                return;
            }
            // No game uses a bracket, so one that follows Esc is the late rest of a sequence.
            ([], b'[' | b']') if self.follows_esc => self.unfinished.push(ESC),
            // The start of anything else ends a control string too.
            (string @ [.., ESC], _) if is_control_string(string) && byte != b'\\' => {
                self.give_up();
                self.push(ESC);
                return self.push(byte);
            }
            (unfinished, _) if !can_go_on(unfinished, byte) => self.give_up(),
            _ => {}
        }
        self.follows_esc = false;
        self.unfinished.push(byte);
        match progress(&self.unfinished) {
            Progress::Unfinished => {}
            Progress::Whole(event) => self.finish(Some(event)),
            Progress::Answer => self.finish(None),
            Progress::Unknown => self.give_up(),
        }
    }

    pub(super) fn give_up(&mut self) {
        self.follows_esc = self.unfinished == [ESC];
        let key = match self.unfinished[..] {
            [ESC] => KeyCode::Esc,
            [ESC, ..] => UNKNOWN_KEY,
            _ => KeyCode::Char(char::REPLACEMENT_CHARACTER),
        };
        self.finish(Some(Event::Key(key.into())));
    }

    fn finish(&mut self, mut event: Option<Event>) {
        if mem::take(&mut self.has_extra_esc) {
            match &mut event {
                // This is how macOS and rxvt send Alt with an arrow.
                Some(Event::Key(key)) if is_sequence(&self.unfinished) => {
                    key.modifiers |= KeyModifiers::ALT;
                }
                _ => self.events.push_back(Event::Key(KeyCode::Esc.into())),
            }
        }
        self.unfinished.clear();
        self.events.extend(event);
    }
}

enum Progress {
    Unfinished,
    Whole(Event),
    /// The terminal has answered a program that did not wait for that.
    Answer,
    Unknown,
}

/// terminput gives up on some unknown sequences before their end, and waits past the end of others.
fn progress(bytes: &[u8]) -> Progress {
    match *bytes {
        [ESC] => Progress::Unfinished,
        [.., BELL] | [.., ESC, b'\\'] if is_control_string(bytes) => Progress::Answer,
        // The eight-bit end of a string is also a byte of many a character.
        [.., ..=DELETE | 0xc2, 0x9c] if is_control_string(bytes) => Progress::Answer,
        _ if is_control_string(bytes) => Progress::Unfinished,
        [ESC, b'[', b'?' | b'>', .., b'@'..=b'~'] => Progress::Answer,
        [ESC, b'[', b'0'..=b'9', .., b'n' | b't' | b'y'] => Progress::Answer,
        // In application mode the keypad sends Enter and each of its signs 64 codes higher.
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => progress(&[key - 64]),
        [ESC, b'O', b'X'] => progress(b"="),
        _ => match Event::parse_from(bytes) {
            Ok(Some(event)) => Progress::Whole(event),
            Ok(None) if !is_sequence(bytes) || goes_past_its_end(bytes) => Progress::Unfinished,
            _ if is_sequence(bytes) && !has_ended(bytes) => Progress::Unfinished,
            _ => Progress::Unknown,
        },
    }
}

fn is_sequence(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b'[' | b'O', ..])
}

/// These are the five kinds of ECMA-48.
fn is_control_string(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b']' | b'P' | b'X' | b'^' | b'_', ..])
}

/// ECMA-48 ends a sequence with the first of these bytes after the two that start it.
fn has_ended(sequence: &[u8]) -> bool {
    sequence[2..].iter().any(|byte| matches!(byte, b'@'..=b'~'))
}

fn goes_past_its_end(sequence: &[u8]) -> bool {
    [PASTE, OLD_MOUSE_REPORT, CONSOLE_FUNCTION_KEY]
        .iter()
        .any(|start| sequence.starts_with(start))
}

/// Whether `byte` can belong to the same key as the bytes before it.
fn can_go_on(unfinished: &[u8], byte: u8) -> bool {
    match unfinished {
        [] => true,
        [ESC] => !byte.is_ascii_control() || byte == DELETE,
        _ if unfinished.starts_with(PASTE) => byte != CTRL_C,
        _ if unfinished.starts_with(OLD_MOUSE_REPORT) => byte >= b' ',
        // No answer holds an Enter, so that shows that a person typed Alt-P or the like.
        _ if is_control_string(unfinished) => matches!(byte, BELL..=FORM_FEED | ESC | b' '..),
        _ if is_sequence(unfinished) => matches!(byte, b' '..=b'~'),
        _start_of_a_character => matches!(byte, 0x80..=0xbf),
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Button, Input, InputReader, Key};
    use super::*;
    use crate::Point;

    const INVALID: Key = Key::Char('\u{fffd}');

    /// An empty piece stands for a pause that is longer than the decoder waits, and one ends the input.
    fn inputs(pieces: &[&[u8]]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        for &piece in pieces.iter().chain([&&b""[..]]) {
            match piece {
                [] if decoder.patience().is_none() => {}
                [] => decoder.give_up(),
                bytes => bytes.iter().for_each(|&byte| decoder.push(byte)),
            }
        }
        let mut reader = InputReader::default();
        let events = iter::from_fn(|| decoder.next_event());
        events
            .filter_map(|event| reader.translate(&event))
            .collect()
    }

    #[track_caller]
    fn assert_keys(pieces: &[&[u8]], keys: &[Key]) {
        let expected: Vec<Input> = keys.iter().copied().map(Input::Key).collect();
        assert_eq!(inputs(pieces), expected, "{pieces:?}");
    }

    #[test]
    fn a_byte_that_is_no_character_is_an_invalid_one_and_spares_the_next() {
        assert_keys(&[b"\xe9o"], &[INVALID, Key::Char('o')]);
        assert_keys(&[b"\xe9", b"", b"\r"], &[INVALID, Key::Enter]);
        assert_keys(&[b"\xa3\xe9\x1b[A"], &[INVALID, INVALID, Key::Up]);
        assert_keys(&[b"\xc3", b"\xa9"], &[Key::Char('é')]);
    }

    #[test]
    fn what_is_unfinished_is_an_unknown_key_and_spares_the_next() {
        for start in [&b"\x1b["[..], b"\x1b[1", b"\x1bO", b"\x1b[?", b"\x1bPro"] {
            assert_keys(&[start, b"", b"A"], &[Key::Other, Key::Char('A')]);
            assert_keys(&[start, b"\r"], &[Key::Other, Key::Enter]);
            assert_keys(&[start, b"\x1b[A"], &[Key::Other, Key::Up]);
            assert_keys(&[start, b"\x03"], &[Key::Other, Key::Ctrl('c')]);
        }
        for unknown in [&b"\x1bO5D"[..], b"\x1b[99~", b"\x1b[a", b"\x1b[[A"] {
            assert_keys(&[unknown, b"r"], &[Key::Other, Key::Char('r')]);
        }
    }

    #[test]
    fn no_answer_of_a_terminal_is_a_key() {
        for start in [b"\x1b]", b"\x1bP", b"\x1bX", b"\x1b^", b"\x1b_"] {
            for end in [&b"\x1b\\"[..], b"\x07", b"\x9c", b"\xc2\x9c"] {
                let text = "11;rgb:2828/2c2c Ü\tw".as_bytes();
                assert_keys(&[start, text, end, b"r"], &[Key::Char('r')]);
            }
        }
        assert_keys(&[b"\x1b[>0;276;0c\x1b[?1;2$y\x1b[0nr"], &[Key::Char('r')]);
    }

    #[test]
    fn a_keypad_in_application_mode_types_its_signs() {
        let signs = ['0', '8', '9', '+', '-', '='].map(Key::Char);
        assert_keys(&[b"\x1bOp\x1bOx\x1bOy\x1bOk\x1bOm\x1bOX"], &signs);
        assert_keys(&[b"\x1bOM"], &[Key::Enter]);
    }

    #[test]
    fn an_esc_is_alt_unless_it_came_by_itself() {
        assert_keys(&[b"\x1b\x1b[D\x1bb"], &[Key::WordLeft; 2]);
        assert_keys(&[b"\x1b\x1b[B\x1br"], &[Key::Other; 2]);
        assert_keys(&[b"\x1b", b"", b"\x1b[B"], &[Key::Esc, Key::Down]);
        assert_keys(&[b"\x1b", b"", b"O"], &[Key::Esc, Key::Char('O')]);
        assert_keys(&[b"\x1b\r"], &[Key::Esc, Key::Enter]);
        assert_keys(&[b"\x1b\x1b\x1b"], &[Key::Esc; 3]);
    }

    #[test]
    fn a_sequence_that_is_cut_after_its_esc_types_nothing() {
        let click = Input::Click(Button::Left, Point { x: 34, y: 47 });
        let read = inputs(&[b"\x1b", b"", b"[<0;35;48M\x1b[M CP"]);
        assert_eq!(read, [Input::Key(Key::Esc), click, click]);
    }

    #[test]
    fn nothing_in_a_paste_is_a_key() {
        let pasted = inputs(&[b"\x1b[200~w\r\xe9\x1b", b"[Aw\x1b", b"[201~"]);
        assert_eq!(pasted, [Input::Paste]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            cases: 5_000,
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_came_before_a_pause_the_next_key_is_read(
            noise in prop::collection::vec(
                prop::sample::select(&b"\x1b\x1b\x1b[[[O<?;0012MmA~u\r\x7f\xc3\xe9\xa9"[..]),
                0..12,
            ),
        ) {
            let read = inputs(&[&noise, b"", b"r"]);
            prop_assert_eq!(read.last(), Some(&Input::Key(Key::Char('r'))));
        }

        #[test]
        fn text_is_read_as_it_is_from_a_pipe(
            bytes in prop::collection::vec(prop_oneof![b' '..=b'~', 0x80..=0xff_u8], 0..12),
        ) {
            // Decoders differ in how many marks stand for one run of bad bytes.
            let runs = |mut keys: Vec<Input>| {
                keys.dedup_by(|one, other| *one == Input::Key(INVALID) && one == other);
                keys
            };
            let piped = String::from_utf8_lossy(&bytes);
            let piped = piped.chars().map(|typed| Input::Key(Key::Char(typed)));
            prop_assert_eq!(runs(inputs(&[&bytes])), runs(piped.collect()));
        }
    }
}
