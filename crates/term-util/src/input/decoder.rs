//! Finds where one key's bytes end and the next one's begin. terminput says what they mean.
//!
//! The bytes alone cannot always tell: Esc and Alt-[ are also how an arrow key starts, and a slow
//! link cuts a sequence anywhere. The rule is that what is unfinished is given up after a moment,
//! that a byte which is no character becomes U+FFFD, and that neither takes the next key with it.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use terminput::{Event, KeyCode, KeyModifiers};

/// A key's bytes seldom come further apart than this, and nobody notices that Esc comes this late.
const MOMENT: Duration = Duration::from_millis(100);
/// A long paste comes in many pieces, and its rest must not be taken for keys.
const PAUSE_IN_A_PASTE: Duration = Duration::from_secs(1);

const ESC: u8 = 0x1b;
const CONTROL_SEQUENCE: &[u8] = b"\x1b[";
const SINGLE_SHIFT: &[u8] = b"\x1bO";
const MOUSE_REPORT: &[u8] = b"\x1b[<";
const PASTE: &[u8] = b"\x1b[200~";
/// Three bytes of any value follow this.
const OLD_MOUSE_REPORT: &[u8] = b"\x1b[M";
/// The Linux console sends a letter after this, although `[` ends a sequence everywhere else.
const CONSOLE_FUNCTION_KEY: &[u8] = b"\x1b[[";

#[derive(Default)]
pub(super) struct Decoder {
    events: VecDeque<Event>,
    unfinished: Vec<u8>,
    /// One more ESC came just before `unfinished`.
    has_extra_esc: bool,
    /// What was given up last, in case its end is only late.
    given_up: Vec<u8>,
}

impl Decoder {
    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// How long to wait for more bytes before calling [`Decoder::give_up`].
    pub(super) fn patience(&self) -> Option<Duration> {
        if self.unfinished.starts_with(PASTE) {
            Some(PAUSE_IN_A_PASTE)
        } else {
            (!self.unfinished.is_empty()).then_some(MOMENT)
        }
    }

    /// Takes bytes that arrived together.
    pub(super) fn take(&mut self, bytes: &[u8]) {
        let given_up = mem::take(&mut self.given_up);
        if is_late_piece(&given_up, bytes) {
            self.unfinished = given_up;
        }
        if is_a_key_by_itself(&self.unfinished, bytes) {
            self.end_unfinished();
        }
        for &byte in bytes {
            self.push(byte);
        }
    }

    pub(super) fn give_up(&mut self) {
        self.given_up = self.end_unfinished();
    }

    fn push(&mut self, byte: u8) {
        if self.unfinished == [ESC] && byte == ESC && !self.has_extra_esc {
            self.has_extra_esc = true;
            return;
        }
        if !can_go_on(&self.unfinished, byte) {
            self.end_unfinished();
        }
        self.unfinished.push(byte);
        match progress(&self.unfinished) {
            Progress::Unfinished => {}
            Progress::Unknown => _ = self.end_unfinished(),
            Progress::Whole(event) => self.finish(event),
        }
    }

    fn finish(&mut self, mut event: Event) {
        if mem::take(&mut self.has_extra_esc) {
            match &mut event {
                // This is how macOS and rxvt send Alt with an arrow.
                Event::Key(key) if is_sequence(&self.unfinished) => {
                    key.modifiers |= KeyModifiers::ALT;
                }
                _ => self.press(KeyCode::Esc),
            }
        }
        self.unfinished.clear();
        self.events.push_back(event);
    }

    /// Ends bytes that will not become an event, and gives them.
    fn end_unfinished(&mut self) -> Vec<u8> {
        if mem::take(&mut self.has_extra_esc) {
            self.press(KeyCode::Esc);
        }
        let bytes = mem::take(&mut self.unfinished);
        if bytes == [ESC] {
            self.press(KeyCode::Esc);
        } else if !bytes.is_empty() && !is_sequence(&bytes) {
            self.press(KeyCode::Char(char::REPLACEMENT_CHARACTER));
        }
        bytes
    }

    fn press(&mut self, code: KeyCode) {
        self.events.push_back(Event::Key(code.into()));
    }
}

enum Progress {
    Unfinished,
    Whole(Event),
    Unknown,
}

/// terminput gives up on some unknown sequences before their end, and waits past the end of others.
fn progress(bytes: &[u8]) -> Progress {
    match Event::parse_from(bytes) {
        _ if bytes == [ESC] => Progress::Unfinished,
        Ok(Some(event)) => Progress::Whole(event),
        Ok(None) if !is_sequence(bytes) || goes_past_its_last_letter(bytes) => Progress::Unfinished,
        _ if is_sequence(bytes) && !has_ended(bytes) => Progress::Unfinished,
        _ => Progress::Unknown,
    }
}

fn is_sequence(bytes: &[u8]) -> bool {
    bytes.starts_with(CONTROL_SEQUENCE) || bytes.starts_with(SINGLE_SHIFT)
}

/// ECMA-48 ends a sequence with the first of these bytes after the two that start it.
fn has_ended(sequence: &[u8]) -> bool {
    sequence[2..].iter().any(|byte| matches!(byte, b'@'..=b'~'))
}

fn goes_past_its_last_letter(sequence: &[u8]) -> bool {
    [PASTE, OLD_MOUSE_REPORT, CONSOLE_FUNCTION_KEY]
        .iter()
        .any(|start| sequence.starts_with(start))
}

/// Whether `byte` can belong to the same key as the bytes before it.
fn can_go_on(unfinished: &[u8], byte: u8) -> bool {
    const ALT_BACKSPACE: u8 = 0x7f;
    match unfinished {
        [] => true,
        [ESC] => !byte.is_ascii_control() || byte == ALT_BACKSPACE,
        _ if unfinished.starts_with(PASTE) => true,
        _ if unfinished.starts_with(OLD_MOUSE_REPORT) => byte >= b' ',
        _ if is_sequence(unfinished) => byte.is_ascii_graphic(),
        _start_of_a_character => matches!(byte, 0x80..=0xbf),
    }
}

/// Whether Esc, Alt-[ or Alt-O was a whole key, since what came after it makes no known sequence.
fn is_a_key_by_itself(unfinished: &[u8], later: &[u8]) -> bool {
    match (unfinished, later) {
        ([ESC], _) => !matches!(later, [b'[' | b'O', ..]),
        (&[ESC, second @ (b'[' | b'O')], &[third, ..]) => {
            matches!(progress(&[ESC, second, third]), Progress::Unknown)
        }
        _ => false,
    }
}

/// Whether `bytes` go on with a sequence that was given up, in a way that no typing would. So a
/// single letter after Alt-[ stays a letter, although the two would spell an arrow key.
fn is_late_piece(given_up: &[u8], bytes: &[u8]) -> bool {
    let mut joined = given_up.to_vec();
    for (index, &byte) in bytes.iter().enumerate() {
        let is_same_key = !given_up.is_empty() && can_go_on(&joined, byte);
        joined.push(byte);
        if !is_same_key || !joined.starts_with(CONTROL_SEQUENCE) {
            return false;
        }
        match progress(&joined) {
            _ if joined == PASTE => return true,
            Progress::Unfinished => {}
            Progress::Whole(Event::Key(_)) => {
                return index > 0 || byte == b'~' || given_up.contains(&b';');
            }
            Progress::Whole(Event::Mouse(_) | Event::Paste(_)) => return true,
            Progress::Whole(_) | Progress::Unknown => return false,
        }
    }
    bytes.len() > 1 && joined.starts_with(MOUSE_REPORT)
}

#[cfg(test)]
mod tests {
    use std::iter;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Button, Input, InputReader, Key};
    use super::*;
    use crate::Point;

    const CLICK: &[u8] = b"\x1b[<0;35;48M";
    const INVALID: Key = Key::Char('\u{fffd}');

    /// An empty piece stands for a pause that is longer than a moment, and one ends the input.
    fn inputs(pieces: &[&[u8]]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        for &piece in pieces.iter().chain([&&b""[..]]) {
            match piece {
                [] if decoder.patience().is_none() => {}
                [] => decoder.give_up(),
                bytes => decoder.take(bytes),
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
    fn an_unfinished_sequence_is_given_up_and_spares_the_next_key() {
        for start in [&b"\x1b["[..], b"\x1b[1", b"\x1bO", b"\x1b[<0;3", b"\x1b[?"] {
            for typed in ['1', 'A', 'r', 'I'] {
                assert_keys(&[start, b"", &[typed as u8]], &[Key::Char(typed)]);
            }
            assert_keys(&[start, b"\r"], &[Key::Enter]);
            assert_keys(&[start, b"\x1b[A"], &[Key::Up]);
        }
    }

    #[test]
    fn no_part_of_an_unknown_sequence_becomes_a_key() {
        for sequence in [
            &b"\x1b[>0;276;0c"[..],
            b"\x1b[?1;2$y",
            b"\x1bO5D",
            b"\x1b[99~",
            b"\x1b[a",
            b"\x1b[<0;0;0m",
        ] {
            assert_keys(&[&[sequence, b"r"].concat()], &[Key::Char('r')]);
        }
        assert_keys(&[b"\x1b[[Ar"], &[Key::Other, Key::Char('r')]);
    }

    #[test]
    fn an_esc_before_an_arrow_is_alt_unless_it_came_by_itself() {
        assert_keys(&[b"\x1b\x1b[D"], &[Key::WordLeft]);
        assert_keys(&[b"\x1b\x1b[B"], &[Key::Other]);
        assert_keys(&[b"\x1b", b"\x1b[B"], &[Key::Esc, Key::Down]);
    }

    #[test]
    fn esc_takes_no_key_that_can_be_told_from_it() {
        assert_keys(&[b"\x1b", b"r"], &[Key::Esc, Key::Char('r')]);
        assert_keys(&[b"\x1b[", b"o"], &[Key::Char('o')]);
        assert_keys(&[b"\x1b\r"], &[Key::Esc, Key::Enter]);
        assert_keys(&[b"\x1b\x1b\x1b"], &[Key::Esc; 3]);
        assert_keys(&[b"\x1bb\x1br"], &[Key::WordLeft, Key::Other]);
    }

    #[test]
    fn a_mouse_report_in_two_pieces_is_one_click_however_late_the_second() {
        let click = Input::Click(Button::Left, Point { x: 34, y: 47 });
        for cut in 1..CLICK.len() {
            let (first, second) = CLICK.split_at(cut);
            assert_eq!(inputs(&[first, second]), [click]);
            let mut late = inputs(&[first, b"", second]);
            if first == [ESC] {
                assert_eq!(late.remove(0), Input::Key(Key::Esc));
            }
            assert_eq!(late, [click]);
        }
        assert_eq!(inputs(&[b"\x1b[M CP"]), [click]);
    }

    #[test]
    fn a_late_piece_that_nobody_would_type_joins_its_sequence() {
        let click = Input::Click(Button::Left, Point { x: 34, y: 47 });
        assert_eq!(inputs(&[b"\x1b[<0;", b"", b"35;", b"", b"48M"]), [click]);
        assert_keys(&[b"\x1b[1;5", b"", b"D"], &[Key::WordLeft]);
        assert_keys(&[b"\x1b[3", b"", b"~"], &[Key::Delete]);
        let pasted = inputs(&[b"\x1b[2", b"", b"00~", b"ww\x1b[201~"]);
        assert_eq!(pasted, [Input::Paste]);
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
