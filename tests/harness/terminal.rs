//! A shell command on a pseudo-terminal, and the screen that a user would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{self, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::surroundings;

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Terminal {
    pub parser: vt100::Parser,
    bytes: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// Saved games go here, and never to the home of whoever runs the tests.
    _home: tempfile::TempDir,
}

/// `PATH`, with the game's own folder first.
pub fn search_path() -> String {
    format!(
        "{}:{}",
        Path::new(crate::BINARY).parent().unwrap().display(),
        env::var("PATH").unwrap()
    )
}

impl Terminal {
    pub fn run(script: &str) -> Self {
        Self::run_at((80, 24), script)
    }

    pub fn run_at(size: (u16, u16), script: &str) -> Self {
        Self::run_in(surroundings::folder(), size, script)
    }

    pub fn run_in(folder: &Path, (cols, rows): (u16, u16), script: &str) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.cwd(folder);
        command.env("PATH", search_path());
        command.env("TERM", "xterm-256color");
        command.env("TZ", surroundings::zone());
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("NO_COLOR");
        command.env_remove("COLORTERM");
        let home = tempfile::tempdir().unwrap();
        command.env("HOME", home.path());
        command.env("XDG_STATE_HOME", home.path());
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Self {
            parser: vt100::Parser::new(nonzero(rows), nonzero(cols), 1000),
            bytes: Vec::new(),
            child,
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            output,
            _home: home,
        }
    }

    /// Waits until the program has turned the echo off, as a person's slowness would.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.wait_until("the echo to go off", |terminal| !terminal.has_mode("ECHO"))
            .send(keys)
    }

    /// Sends the pieces as a slow link would: too late for an Esc to wait, but not for a sequence.
    pub fn press_slowly(&mut self, pieces: &[&str]) -> &mut Self {
        for piece in pieces {
            self.press(piece);
            thread::sleep(Duration::from_millis(250));
        }
        self
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.screen().contains(text))
    }

    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited for {what:?}, and saw:\n{}",
                self.screen()
            );
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(2)) {
                self.show(&bytes);
            }
        }
        self
    }

    /// Rows without their trailing spaces.
    pub fn screen(&self) -> String {
        let screen = self.parser.screen();
        let rows: Vec<String> = screen
            .rows(0, screen.size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect();
        rows.join("\n").trim_end().to_owned()
    }

    /// All that the program has written, escape codes included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Every row that a terminal without an alternate screen would show, or have in its scrollback.
    pub fn history_without_alternate_screen(&self) -> String {
        let (rows, columns) = self.parser.screen().size();
        let mut parser = vt100::Parser::new(rows, columns, 1000);
        let written = self.written();
        parser.process(
            written
                .replace("\x1b[?1049h", "")
                .replace("\x1b[?1049l", "")
                .as_bytes(),
        );
        let mut history = String::new();
        parser.screen_mut().set_scrollback(usize::MAX);
        for rows_back in (0..=parser.screen().scrollback()).rev() {
            parser.screen_mut().set_scrollback(rows_back);
            history += &parser.screen().contents();
        }
        history
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(nonzero(rows), nonzero(cols));
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Sends a signal to the job that has this terminal.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!(
            "kill -s {name} -- -{}",
            self.master.process_group_leader().unwrap()
        );
        assert!(
            process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the end, checks that the terminal was left sane, and gives the exit code.
    pub fn finish(&mut self) -> i32 {
        let status = self.wait_for_end();
        status.code().unwrap_or_else(|| panic!("{status}"))
    }

    /// Does as `finish`, for a program that a signal ends, and gives the signal's number.
    pub fn finish_by_signal(&mut self) -> i32 {
        let status = self.wait_for_end();
        status.signal().unwrap_or_else(|| panic!("{status}"))
    }

    fn wait_for_end(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.show(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("still running:\n{}", self.screen()),
            }
        }
        assert!(self.is_sane(), "the terminal was not restored");
        let child: &mut dyn Child = &mut *self.child;
        child
            .downcast_mut::<process::Child>()
            .unwrap()
            .wait()
            .unwrap()
    }

    pub fn is_sane(&self) -> bool {
        let screen = self.parser.screen();
        self.has_mode("ECHO")
            && self.has_mode("ICANON")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    fn has_mode(&self, name: &str) -> bool {
        self.master
            .get_termios()
            .unwrap()
            .local_flags
            .iter_names()
            .any(|(set, _)| set == name)
    }

    fn show(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.bytes.extend(bytes);
    }
}

fn nonzero(size: u16) -> NonZeroU16 {
    NonZeroU16::new(size).unwrap()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
