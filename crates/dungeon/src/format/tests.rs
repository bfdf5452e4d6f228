use proptest::prelude::*;

use super::*;
use crate::findings::{Finding, Severity};
use crate::level::{Direction, KeySet, Level};
use crate::testing::{puzzle_sketches, read, seeded};

pub(super) fn errors(text: &str) -> Vec<&'static str> {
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

pub(super) fn codes(text: &str) -> Vec<&'static str> {
    let findings = read(text).findings.kept;
    findings.iter().map(|it| it.category().code).collect()
}

fn level(text: &str) -> Level {
    read(text).level.expect(text)
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_file_as_people_save_it_reads_as_the_clean_one(
        sketch in puzzle_sketches(6),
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
    fn a_file_without_its_list_is_the_same_level(sketch in puzzle_sketches(6)) {
        let text = sketch.text();
        let (list, lines) = text.split_once('\n').unwrap();
        let naming: String = list.split(' ').map(|room| format!("{room} > TEXT >\n")).collect();
        let spaced = format!("{naming}{lines}").replace("\nR", "\nRoom \t").replace("> R", "> Room ");
        sketch.assert_is(read(&spaced.replacen('R', "Room ", 1)).level().unwrap());
    }

    #[test]
    fn any_text_gives_a_level_or_errors_that_point_into_it(
        text in "((A|b|é|N|NORTH|KEY|NEEDS|GOAL|TEXT|LOSE|WITH|SECRET|TITLE|INTRO|DROP|UNLESS|PUZZLE|<>|<|>|>| > |->|,|//| |\t|\x1b|\u{feff}){0,8}\n){0,6}",
    ) {
        let source = decode(text.into()).unwrap();
        let parsed = parse(&source);
        for finding in &parsed.findings.kept {
            prop_assert!(!source.slice(finding.at.unwrap()).contains('\n'));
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
fn odd_names_are_names() {
    for text in [
        "NORTH 922\nNORTH > NORTH > 922\n",
        "A- B\nA->N>B\n",
        "a//b GOAL\na//b > N > GOAL\n",
        "a A\na > N > A\n",
        "C< C\nC<>N>C\n",
        "C< C\nC<<>N<>C\n",
        "- N\n->KEY>K\n->N>N>NEEDS>K\n",
        "TITLE LOSE\nTITLE > KEY > TEXT\nTITLE > N > LOSE > NEEDS > TEXT\n",
        "DROP UNLESS\nUNLESS > KEY > DROP\nDROP > DROP > DROP\nDROP > N > UNLESS > UNLESS > DROP\n",
        "> PUZZLE\nPUZZLE TEXT\nPUZZLE > N > TEXT > TEXT > TEXT\n",
        "HALL DROP COIN\nHALL > N > DROP\n",
        "WITH SECRET\nWITH > TEXT > WITH > a <> b -> c\nWITH > N > SECRET\n",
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
    assert_eq!((level.name(path.to), path.guard), ("C", None));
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

#[test]
fn each_text_belongs_to_what_its_line_is_about() {
    let level = level(
        "> TITLE > The\n> TITLE > End\n> PUZZLE\n> INTRO > One.\nA B\n\
         A > KEY > K > TEXT > Found.\nB > DROP > K > TEXT > Lost.\nB > TEXT > Bare.\n\
         A > N > B > NEEDS > K > TEXT > Shut.\nA > N > B > TEXT > Creak.\n\
         A > W > B > UNLESS > K > TEXT > Too wide.\n",
    );
    let key = level.keys().next().unwrap();
    let [locked, barred] =
        [Direction::North, Direction::West].map(|way| level.path(level.start(), way).unwrap());
    assert_eq!((level.title(), level.is_puzzle()), (Some("The End"), true));
    assert_eq!(
        (locked.guard, barred.bar()),
        (Some(crate::level::Guard::Lock(key)), Some(key))
    );
    for (text, words) in [
        (level.intro(), "One."),
        (level.key_text(locked.from, key), "Found."),
        (level.drop_text(locked.to, key), "Lost."),
        (level.text(locked.to), "Bare."),
        (level.guard_text(locked), "Shut."),
        (level.path_text(locked), "Creak."),
        (level.guard_text(barred), "Too wide."),
    ] {
        assert_eq!(text.paragraphs(KeySet::default()), [words]);
    }
}

#[test]
fn a_double_arrow_is_a_line_each_way() {
    for guard in [
        "",
        "> NEEDS > K",
        "> SECRET > K",
        "> NEEDS > K > TEXT > Shut.",
        "> UNLESS > K",
        "> UNLESS > K > TEXT > Shut.",
        "> TEXT > Creak.",
    ] {
        assert_eq!(
            level(&format!("A B\nA > KEY > K\nA <> E <> B {guard}")),
            level(&format!(
                "A B\nA > KEY > K\nA > E > B {guard}\nB > W > A {guard}"
            )),
        );
    }
}

#[test]
fn a_replaced_path_takes_its_key_and_its_text_with_it() {
    let lines = "A B\nA > KEY > K\nA > N > B > NEEDS > K\n";
    for replaced in ["NEEDS > GONE", "SECRET > GONE", "NEEDS > K > TEXT > Gone."] {
        let text = lines.replace("\nA > KEY", &format!("\nA > N > B > {replaced}\nA > KEY"));
        assert_eq!(level(&text), level(lines));
    }
}

#[test]
fn a_path_has_its_guard_and_its_text_in_either_order() {
    let text = "A > NORTH > B > TEXT > Creak.\n";
    for guard in ["", " > NEEDS > K", " > SECRET > K", " > UNLESS > K"] {
        let path = format!("A > NORTH > B{guard}\n");
        let [one, other] = [format!("{path}{text}"), format!("{text}{path}")]
            .map(|lines| format!("A > KEY > K\n{lines}"));
        assert_eq!(level(&one), level(&other));
        assert!(codes(&one).is_empty() && codes(&other).is_empty(), "{one}");

        let level = level(&one);
        let path = level.paths().next().unwrap();
        assert_eq!(path.guard.is_none(), guard.is_empty());
        assert_eq!(
            level.path_text(path).paragraphs(KeySet::default()),
            ["Creak."]
        );
    }
}

#[test]
fn a_path_to_another_room_replaces_the_guard_and_the_text() {
    for later in ["A > NORTH > C\n", "A > NORTH > C > TEXT > New.\n"] {
        for earlier in ["TEXT > Old.", "UNLESS > K > TEXT > Old."] {
            let file = format!("A B C\nA > KEY > K\nA > N > B > {earlier}\n{later}");
            assert_eq!(level(&file), level(&format!("A B C\nA > KEY > K\n{later}")));
            assert_eq!(codes(&file), ["overridden-path"]);
        }
    }
}

#[test]
fn paragraphs_follow_the_keys_held_and_none_is_empty() {
    let parsed = read(
        "A > KEY > K\nA > TEXT >\nA > TEXT > One\nA > WITH > K > TEXT >\nA > WITH > K > TEXT > lit\n\
         A > WITHOUT > K > TEXT > dark\nA > TEXT >\nA > TEXT >\nA > TEXT > Two\nA > TEXT >",
    );
    let level = parsed.level().unwrap();
    let text = level.text(level.start());
    assert_eq!(text.paragraphs(KeySet::default()), ["One dark", "Two"]);
    assert_eq!(
        text.paragraphs(level.keys_in(level.start())),
        ["One", "lit", "Two"]
    );
}
