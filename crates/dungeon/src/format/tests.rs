use proptest::prelude::*;

use super::*;
use crate::findings::{Finding, Severity};
use crate::level::Direction;
use crate::sketch::{read, seeded, sketches};

fn errors(text: &str) -> Vec<&'static str> {
    let categories = read(text)
        .findings
        .kept
        .into_iter()
        .map(|finding| finding.category());
    categories
        .filter(|category| category.severity == Severity::Error)
        .map(|category| category.code)
        .collect()
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_file_as_people_save_it_reads_as_the_clean_one(
        sketch in sketches(6),
        space in "[ \t\u{a0}]{1,2}",
        separator in "[ \t]{0,2}>[ \u{a0}]{0,2}",
        filler in "( // a > note)?\n(\n|  \n|// A > B\n)?",
        newline in "\n|\r\n|\r",
        (lower_case, one_letter, final_newline) in any::<(bool, bool, bool)>(),
        encoding in 0..5,
    ) {
        let clean = sketch.text();
        let (list, lines) = clean.split_once('\n').unwrap();
        let mut lines = lines.replace(" > ", &separator);
        for direction in Direction::ALL.into_iter().filter(|_| one_letter) {
            lines = lines.replace(direction.name(), direction.letter());
        }
        lines = if lower_case { lines.to_lowercase() } else { lines };
        let text = format!("\n{space}{}{space}R0\n{lines}", list.replace(' ', &space));
        let text = text.replace('\n', &filler).replace('\n', &newline);
        let text = if final_newline { &text } else { text.trim_end_matches(['\r', '\n']) };
        let marked = format!("\u{feff}{text}");
        let bytes = match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => utf16(&marked, u16::to_le_bytes),
            3 => utf16(&marked, u16::to_be_bytes),
            _ => text.chars().map(|character| character as u8).collect(),
        };
        sketch.assert_is(parse(&decode(bytes).unwrap()).level().unwrap());
    }

    #[test]
    fn any_text_gives_a_level_or_errors_that_point_into_it(
        text in "((A|b|é|N|NORTH|KEY|NEEDS|GOAL|TEXT|>|>| > |->|,|//| |\t|\x1b|\u{feff}){0,8}\n){0,6}",
    ) {
        let source = decode(text.into()).unwrap();
        let parsed = parse(&source);
        for finding in &parsed.findings.kept {
            prop_assert!(!source.slice(finding.at).contains('\n'));
        }
        prop_assert!(parsed.level().is_none_or(|level| level.rooms().len() > 0));
    }
}

#[test]
fn windows_1252_letters_are_read_as_themselves() {
    let parsed = parse(&decode(b"CAF\xc9 \x8cUVRE\nCAF\xc9 > N > \x9cuvre\n".into()).unwrap());
    let level = parsed.level().unwrap();
    assert_eq!(
        level.name(level.path(level.start(), Direction::North).unwrap().to),
        "ŒUVRE"
    );
}

#[test]
fn an_accent_may_be_stored_apart_from_its_letter() {
    let parsed = read("CAFE\u{301}\nCAF\u{c9} > GOAL\n");
    let level = parsed.level().unwrap();
    assert_eq!(level.name(level.start()), "CAF\u{c9}");
}

#[test]
fn one_cause_is_one_error() {
    for (text, error) in [
        ("A, B, C\nA > N > B\nB > N > C\n", "comma-in-room-list"),
        (
            "My Level\n========\nA B\nA > N > B\n",
            "title-above-room-list",
        ),
        ("==> A and B <==\nA B\nA > N > B\n", "title-above-room-list"),
        (
            "A B\nC D\nA > N > C\nC > N > D\nD > N > B\n",
            "split-room-list",
        ),
        ("A > N > B\nB > S > A\nA B\n", "no-room-list"),
        ("A B\nA -> NORTH -> B\n", "arrow"),
        ("A B\nA->N->B\n", "arrow"),
        ("A\nA > N > B\nB > S > A\nB > GOAL\n", "undeclared-room"),
        ("Ab aB\nAb > N > AB\n", "undeclared-room"),
        (
            "A BIG HALL\nA > N > BIG HALL\nBIG HALL > S > A\n",
            "space-in-name",
        ),
        ("A B\nA NORTH B\nB > S > A\n", "missing-part"),
        ("A B\nA NORTH > B\n", "missing-part"),
        ("A B\nA > NORTH B\n", "missing-part"),
        ("A B\nGOAL > B\n", "missing-part"),
        ("A B\nC GOAL\nA > N > B\n", "missing-part"),
        ("A B\nA > B > NORTH\n", "unknown-direction"),
        ("A B\nA > ITEM > LAMP\n", "unknown-direction"),
        ("A B\nA <> N <> B\n", "arrow"),
        (
            "A B\nA > KEY > K,L\nA > N > B > NEEDS > K\n",
            "surplus-part",
        ),
        (
            "A B\nA > KYE > K\nA > N > B > NEEDS > K\n",
            "unknown-direction",
        ),
        (
            "A B\nC > KEY > K\nA > N > B > NEEDS > K\n",
            "undeclared-room",
        ),
        ("A\x07X B\nAX > N > B\n", "control-character"),
    ] {
        assert_eq!(errors(text), [error], "{text}");
    }
}

#[test]
fn two_causes_on_one_line_are_two_errors() {
    assert_eq!(
        errors("A\nA > NORTHEAST > B\n"),
        ["unknown-direction", "undeclared-room"]
    );
}

#[test]
fn odd_names_are_names() {
    for text in [
        "NORTH 922\nNORTH > NORTH > 922\n",
        "A- B\nA->N>B\n",
        "a//b GOAL\na//b > N > GOAL\n",
        "a A\na > N > A\n",
    ] {
        let parsed = read(text);
        let level = parsed.level().expect(text);
        assert_eq!(
            level
                .path(level.start(), Direction::North)
                .unwrap()
                .to
                .index(),
            1,
            "{text}"
        );
    }
}

#[test]
fn a_later_line_replaces_a_path_and_its_lock() {
    let parsed = read("A B C\nA > KEY > K\nA > N > B > NEEDS > K\nA > N > C\n");
    let level = parsed.level().unwrap();
    let path = level.path(level.start(), Direction::North).unwrap();
    assert_eq!((level.name(path.to), path.lock), ("C", None));
}

#[test]
fn the_sixty_fifth_key_is_one_too_many() {
    let with_keys = |count| {
        (0..count).fold("A\n".to_owned(), |text, key| {
            text + &format!("A > KEY > K{key}\n")
        })
    };
    let parsed = read(&with_keys(64));
    let level = parsed.level().unwrap();
    assert_eq!(level.keys_in(level.start()).iter().count(), 64);
    assert_eq!(errors(&with_keys(70)), ["too-many-keys"]);
}
