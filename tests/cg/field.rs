//! Line mode and the board have one text field, so each key does the same in both.

use crate::harness::terminal::Terminal;

/// Each of these types the secret ROYG.
const EDITS: &[&str] = &[
    "royg",
    "rob\x7fyg",
    "rob\x08yg",
    "ro bb\x17yg",
    "ro bb\x1b\x7fyg",
    "bb\x15royg",
    "b\x1b[D\x15royg",
    "red\torange\ty,g",
    "ro\x0cyg",
    "ro\x1b]11;rgb:2828/2c2c/3434\x1b\\yg",
    "ＲＯＹＧ",
];

/// Each of these has a key that neither types nor erases.
const SLIPS: &[&str] = &[
    "ro\x1bbyg",
    "r\x1boygb",
    "R\x1bOYGB",
    "RO\x1bPYG",
    "r\x1bo\x7foyg",
    "ro\x1b[Dyg",
    "ro\x1b[Ayg",
    "ro\x1b[Hyg",
    "ro\x1b[3~yg",
    "ro\x1b[5~yg",
    "ro\x1b[99~yg",
    "ro\x01yg",
    "ro\x0byg",
    "r\x1b\x1b\x1bxoyg",
];

const HIDDEN_SECRETS: &[(&str, &str)] = &[
    ("cg --hide Robert", "colour combination:"),
    ("TERM=dumb cg Robert", "colour combination:"),
    ("cg --board Robert", "type a secret"),
];

#[test]
fn a_hidden_secret_is_appended_to_and_erased() {
    for (command, prompt) in HIDDEN_SECRETS {
        for keys in EDITS {
            let mut terminal = Terminal::run(command);
            terminal.wait_for(prompt).press(keys).press("\rROYG\r");
            terminal.wait_for("Robert wins!");
        }
    }
}

#[test]
fn any_other_key_has_a_hidden_secret_asked_for_again() {
    for (command, prompt) in HIDDEN_SECRETS {
        for keys in SLIPS {
            let mut terminal = Terminal::run(command);
            terminal.wait_for(prompt).press(keys).press("\r");
            terminal.wait_for("Try again: a special key");
            terminal.press("TPBG\rTPBG\r").wait_for("Robert wins!");
        }
    }
}

#[test]
fn a_name_is_edited_at_its_cursor() {
    for command in ["cg", "cg --board"] {
        for keys in ["Ann Bob\x17Lee", "Lee\x01Ann ", "An Lee\x1bb\x1b[Dn"] {
            let mut terminal = Terminal::run(command);
            terminal.press(keys).press("\rROYG\rROYG\r");
            terminal.wait_for("Ann Lee wins!");
        }
    }
}
