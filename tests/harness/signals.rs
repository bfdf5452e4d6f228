//! What both games promise of the terminal when a signal or a stray key disturbs them.

use std::thread;
use std::time::Duration;

use super::terminal::Terminal;

/// A point at which a game waits for keys, with some keys and the sign that they worked.
pub struct Waiting {
    pub command: &'static str,
    pub prompt: &'static str,
    pub keys: &'static str,
    pub answer: &'static str,
}

impl Waiting {
    fn start(&self, script: &str) -> Terminal {
        let mut terminal = Terminal::run(&script.replace("GAME", self.command));
        terminal.wait_for(self.prompt).press("");
        terminal
    }

    fn plays_on_after(&self, script: &str, disturb: fn(&mut Terminal) -> &mut Terminal) {
        let prompts = |terminal: &Terminal| terminal.written().matches(self.prompt).count();
        let mut terminal = self.start(script);
        let before = prompts(&terminal);
        disturb(&mut terminal);
        // A game draws its prompt again after a signal that it survives. macOS never lets it hear
        // of one that is ignored.
        if cfg!(target_os = "linux") || !script.starts_with("trap ''") {
            terminal.wait_until("a redraw", |terminal| prompts(terminal) > before);
        }
        terminal.press(self.keys).wait_for(self.answer);
    }
}

#[test]
fn a_fatal_signal_ends_the_game_as_it_would_any_program() {
    for waiting in crate::WAITING {
        // POSIX fixes these numbers.
        for (name, number) in [("HUP", 1), ("TERM", 15)] {
            let mut terminal = waiting.start("exec GAME");
            assert_eq!(terminal.signal(name).finish_by_signal(), number);
        }
        // A game that ends by this signal and one that exits with 130 look alike to a shell.
        let mut terminal = waiting.start("trap : INT; GAME; exit");
        assert_eq!(terminal.signal("INT").finish(), 130);
    }
}

#[test]
fn every_fatal_signal_gives_the_terminal_back() {
    let mut names = vec![
        "QUIT", "USR1", "USR2", "ALRM", "XCPU", "ABRT", "PROF", "SYS",
    ];
    if cfg!(target_os = "linux") {
        names.push("RTMIN");
    }
    for waiting in crate::WAITING {
        for name in &names {
            let mut terminal = waiting.start("ulimit -c 0; exec GAME");
            terminal.signal(name).finish_by_signal();
        }
    }
}

/// A shell's loop goes on after a program that merely exits with 130.
#[test]
fn ctrl_c_ends_the_game_by_its_signal_whatever_was_typed_before() {
    for waiting in crate::WAITING {
        for before in ["", "\x1b[", "\x1b[1", "\x1b[200~"] {
            let mut terminal = waiting.start("exec GAME");
            assert_eq!(terminal.press(before).press("\x03").finish_by_signal(), 2);
        }
    }
}

#[test]
fn no_key_is_lost_after_an_unfinished_sequence() {
    let mut terminals = Vec::new();
    for waiting in crate::WAITING {
        let mut terminal = waiting.start("exec GAME");
        terminal.press("\x1b[1");
        terminals.push(terminal);
    }
    // A sequence waits a second for its end.
    thread::sleep(Duration::from_secs(3));
    for (waiting, terminal) in crate::WAITING.iter().zip(&mut terminals) {
        terminal.press(waiting.keys).wait_for(waiting.answer);
    }
}

#[test]
fn a_stopped_game_gives_the_terminal_back_and_takes_it_again() {
    let stops: [fn(&mut Terminal) -> &mut Terminal; 2] = [
        |terminal| terminal.press("\x1a"),
        |terminal| terminal.signal("TSTP"),
    ];
    for waiting in crate::WAITING {
        for stop in stops {
            let mut terminal =
                waiting.start("set -m; GAME; printf '\\033[2J\\033[Hshell'; read line; fg");
            stop(&mut terminal).wait_for("shell");
            assert!(terminal.is_sane(), "{}", waiting.command);
            terminal.send("\r").wait_for(waiting.prompt);
            terminal.press(waiting.keys).wait_for(waiting.answer);
        }
    }
}

/// A script stops at once, so the terminal has to be given back before it is told to.
#[test]
fn ctrl_z_gives_the_terminal_back_before_it_stops_a_script_around_the_game() {
    for waiting in crate::WAITING {
        for _ in 0..5 {
            let mut terminal = waiting.start("set -m; sh -c 'GAME; :'; echo shell; read line; fg");
            terminal.press("\x1a").wait_for("shell");
            assert!(terminal.is_sane(), "{}", waiting.command);
            terminal
                .send("\r")
                .press(waiting.keys)
                .wait_for(waiting.answer);
        }
    }
}

#[test]
fn ctrl_c_ends_the_game_where_another_key_interrupts() {
    for waiting in crate::WAITING {
        let mut terminal = waiting.start("stty intr ^G; exec GAME");
        assert_eq!(terminal.press("\x03").finish_by_signal(), 2);
    }
}

#[test]
fn a_game_that_was_stopped_without_warning_takes_the_terminal_again() {
    for waiting in crate::WAITING {
        let mut terminal =
            waiting.start("set -m; GAME; stty sane; printf '\\033[2J\\033[Hshell'; read line; fg");
        terminal.signal("STOP").wait_for("shell");
        terminal.send("\r").wait_for(waiting.prompt);
        terminal.press(waiting.keys).wait_for(waiting.answer);
    }
}

#[test]
fn a_game_that_ctrl_z_stopped_can_be_killed() {
    for waiting in crate::WAITING {
        let mut terminal = waiting.start("set -m; GAME; kill %1; bg; wait %1; echo ended $?");
        terminal.press("\x1a").wait_for("ended 143");
    }
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    for waiting in crate::WAITING {
        waiting.plays_on_after("exec GAME", |terminal| terminal.press("\x1a"));
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    for waiting in crate::WAITING {
        waiting.plays_on_after("trap '' INT; exec GAME", |terminal| terminal.signal("INT"));
        waiting.plays_on_after("trap '' INT; exec GAME", |terminal| terminal.press("\x03"));
        waiting.plays_on_after("trap '' HUP; exec GAME", |terminal| terminal.signal("HUP"));
    }
}

/// Linux lets a game wait for this signal without a handler, but macOS does not.
#[test]
#[cfg(target_os = "linux")]
fn a_resize_has_a_handler() {
    const SIGWINCH: u32 = 28;
    let terminal = crate::WAITING[0].start("echo $$; exec GAME");
    let written = terminal.written();
    let process = written.lines().next().unwrap();
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
    let caught = u64::from_str_radix(caught.unwrap().trim(), 16).unwrap();
    assert_eq!(caught >> (SIGWINCH - 1) & 1, 1);
}
