use crate::format::tests::{codes, errors};
use crate::testing::read;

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
        (
            "A B\nA > UP > B\nB > down > A\nA <> North-East <> B\nA > SW > B\n",
            "unknown-direction",
        ),
        ("A B\nA > B > NORTH\n", "unknown-direction"),
        ("A B\nA > ITEM > LAMP\n", "unknown-direction"),
        ("A B\nA <> N > B\n", "arrow"),
        ("A B\nA > N <> B\n", "arrow"),
        ("A B\nA <> TEXT <> B\n", "arrow"),
        ("A B\nA <> NROTH <> B\n", "unknown-direction"),
        ("A > NORTH >\nB\nB > S > A\n", "missing-part"),
        ("A B\nA > NORTH\n\n> B\n", "missing-part"),
        (
            "A B\nA > KYE > K > TEXT > It shines.\nA > N > B > NEEDS > K\n",
            "unknown-direction",
        ),
        (
            "A B\nA > N > B\nA > N > B > NEEDS > K > TEXT > Shut.\nA > N > B > NEEDS > K\n",
            "missing-key",
        ),
        ("A B\nA <> N <> B > NEEDS > K\nA > N > B\n", "missing-key"),
        ("A B\nA > WITH > K > TEXT > Bright.\n", "missing-key"),
        (
            "My Level\nMain Hall > N > Rose Garden\n",
            "title-above-room-list",
        ),
        ("> TITLE > Nowhere\n", "no-room-list"),
        ("{\"rooms\": [\"A\", \"B\"]}", "not-a-level"),
        (
            "digraph {\n  a -> b;\n  b -> c [label=north];\n}\n",
            "not-a-level",
        ),
        (
            "exits:\n- to: Den\n  way: north\n- to: Hall\n  way: south\n",
            "not-a-level",
        ),
        (
            "\x1b[1m// Bold, too\nA > N > B\nA > KEY > Old Key\n",
            "control-character",
        ),
        ("<map><room>A</room></map>", "not-a-level"),
        (
            "Dear Sir,\nI write with regret\nof your dungeon.\n",
            "not-a-level",
        ),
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
        (
            "A > KEY > Gold > It glints.\nA > N > B > NEEDS > gold\n",
            "surplus-part",
        ),
        ("A\x07X B\nAX > N > B\n", "control-character"),
    ] {
        assert_eq!(errors(text), [error], "{text}");
    }
}

#[test]
fn one_cause_in_the_lines_of_a_puzzle_is_one_error() {
    for (text, error) in [
        (
            "A > KEY > K\nA > DROP > K\nA > DROP > K > TEXT > Gone.\nA > KEY > K\n",
            "key-and-drop",
        ),
        (
            "A > DROP > K\nA > KEY > K\nA > KEY > K > TEXT > Found.\n",
            "key-and-drop",
        ),
        ("A > DROP > K\n", "missing-key"),
        (
            "A > N > B > UNLESS > K\nA > N > B > TEXT > Creak.\n",
            "missing-key",
        ),
        ("A > KEY > K\nB <> DROP <> K\n", "arrow"),
        ("A > N > B > TEXT\n", "missing-part"),
        ("A\n> PUZZLE > yes\n", "surplus-part"),
        ("> PUZZLE\n", "no-room-list"),
    ] {
        assert_eq!(errors(text), [error], "{text}");
    }
}

#[test]
fn rich_text_is_not_a_level_whichever_editor_saved_it() {
    let text_edit = "{\\rtf1\\ansi\\cocoartf2761\n{\\fonttbl\\f0 Helvetica;}\n\n\\f0 Hall > N > Den\\\nDen > GOAL}";
    let word_pad = "{\\rtf1\\ansi\r\n\\pard Hall > N > Den\\par\r\nDen > GOAL\\par\r\n}\r\n\0";
    for text in [text_edit, word_pad] {
        assert_eq!(codes(text), ["not-a-level"]);
        assert!(read(text).findings.kept[0].message.contains("rich text"));
    }
}

#[test]
fn a_full_width_sign_is_the_one_finding_and_stops_no_level_that_loads() {
    for (text, loads) in [
        ("玄関　＞　NORTH　＞　台所\n", true),
        ("玄関　＞　NORTH　＞　台所\n台所 > GOAL\n", true),
        ("A > KEY > K\nA > N > B＞NEEDS＞K\n", true),
        ("玄関　＞　NORTH　＞　台所\n台所　＞　GOAL\n", false),
        ("玄関　＞　北　＞　台所\n台所　＞　南　＞　玄関\n", false),
        ("A B\nA＜＞EAST＜＞B\n", false),
        ("A > N > B\nB > S ＞ A\n", false),
        ("A > KEY > K＞TEXT＞Shiny.\nA > N > B > NEEDS > K\n", false),
    ] {
        assert_eq!(codes(text), ["full-width-sign"], "{text}");
        assert_eq!(read(text).level.is_some(), loads, "{text}");
    }
    for text in [
        "A > TEXT > 2 ＞ 1\n",
        "A＞B C\nA＞B > N > C\n",
        "A > GOAL // ＞ N ＞ B\n",
    ] {
        assert!(codes(text).is_empty(), "{text}");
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
fn the_errors_that_are_kept_are_the_first_in_the_file() {
    let lines = "A > DROP > K#\nA > N > B#\nA -> N > A\nA > N\nA > TEXT > \x07\n";
    let text: String = (0..20)
        .map(|round| lines.replace('#', &round.to_string()))
        .collect();
    let codes = [
        "missing-key",
        "undeclared-room",
        "arrow",
        "missing-part",
        "control-character",
    ];
    assert_eq!(errors(&format!("A\n{text}")), codes.repeat(10));
}

#[test]
fn only_a_slip_is_called_a_similar_name() {
    for (one, other, is_slip) in [
        ("Foyer", "Foyre", true),
        ("Rose Garden", "Rose_Garden", true),
        ("Den", "Den NEEDS K", true),
        ("Den", "Den needs Lamp", true),
        ("Yard", "Den needs Lamp", true),
        ("Den", "Den unless lamp", true),
        ("Den", "Den SECRET K", true),
        ("Yard", "Shed # for later", true),
        ("Yard", "Shed #later", true),
        ("Yard", "Shed// for later", true),
        ("Yard", "#Yard", true),
        ("Room #4", "Room #5", false),
        ("Yard", "Cell # 5", false),
        ("Yard", "Cell #B", false),
        ("Yard", "Yard Secret Door", false),
        ("Room", "Room with a View", false),
        ("Yard", "Shed that needs paint", false),
        ("Cell 1", "Cell 2", false),
        ("R1", "R2", false),
        ("East Tower", "West Tower", false),
        ("Wing A", "Wing B", false),
    ] {
        let parsed = read(&format!("Start <> N <> {one}\nStart <> S <> {other}"));
        assert_eq!(parsed.findings.kept.len(), usize::from(is_slip), "{other}");
    }
    assert!(
        read("Foyer > N > Foyre\nFoyre > S > Foyer")
            .findings
            .kept
            .is_empty()
    );
}

#[test]
fn names_that_look_the_same_are_reported_however_often_they_are_used() {
    for (one, other, are_twins) in [
        ("Bob’s Den", "Bob's Den", true),
        ("Bob’s Den", "bob‘s den", true),
        ("Lean-to", "lean–to", true),
        ("“Ye” Inn…", "\"Ye\" Inn...", true),
        ("Cellar", "Cel\u{ad}lar", true),
        ("Wing A", "Wing A'", false),
    ] {
        let text = format!("{one} > N > {other}\n{other} > S > {one}");
        let expected = Vec::from_iter(are_twins.then_some("similar-name"));
        assert_eq!(codes(&text), expected, "{other}");
    }
}

#[test]
fn a_name_in_a_broken_line_counts_as_a_use() {
    let text = "Hall > N > Lines Room\nLines Room > S > Hall\nHall <> S <> Linen Room\n";
    assert_eq!(codes(text), ["similar-name"]);
    for line in ["Linen Room > DOWN > Hall", "Hall > NROTH > Linen Room"] {
        assert_eq!(codes(&format!("{text}{line}")), ["unknown-direction"]);
    }
}

#[test]
fn only_a_text_that_may_not_be_meant_gets_a_note() {
    for (line, note) in [
        ("A > TEXT > WITH > Lamp > A door.", Some("keyword-in-text")),
        (
            "A > TEXT > A door. > without > Lamp",
            Some("keyword-in-text"),
        ),
        ("A > TEXT > WITH Lamp > A door.", Some("keyword-in-text")),
        (
            "A > N > A > TEXT > Shut. > NEEDS > K",
            Some("keyword-in-text"),
        ),
        ("A > TEXT > No dogs // no ghosts.", Some("comment-in-text")),
        ("A > TEXT > No dogs // no ghosts", Some("comment-in-text")),
        (
            "A\n> INTRO > No dogs // No ghosts!",
            Some("comment-in-text"),
        ),
        ("A > TEXT > It needs paint.", None),
        ("A > TEXT > With care > with speed. It is a secret", None),
        ("A > TEXT > “No dogs.” // but ghosts?", None),
        ("A > TEXT > No dogs // TODO", None),
        ("A > TEXT > // a new paragraph", None),
        ("A > TEXT > See http://example.org.", None),
        ("A\n> TITLE > Night // shown first", None),
    ] {
        assert_eq!(codes(line), Vec::from_iter(note), "{line}");
    }
}
