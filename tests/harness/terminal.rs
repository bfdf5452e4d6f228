//! A shell command on a pseudo-terminal, and the screen that a user would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Terminal {
    pub parser: vt100::Parser,
    bytes: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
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
        Self::run_in(&env::temp_dir(), (80, 24), script)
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
        command.env_remove("NO_COLOR");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let (parser, keyboard) = (
            vt100::Parser::new(nonzero(rows), nonzero(cols), 1000),
            pty.master.take_writer().unwrap(),
        );
        Self {
            parser,
            bytes: Vec::new(),
            child,
            master: pty.master,
            keyboard,
            output,
        }
    }

    /// Waits until the program has turned the echo off, as a person's slowness would.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.wait_until("the echo to go off", |terminal| !terminal.has_mode("ECHO"))
            .send(keys)
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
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

    /// Sends a signal to the script's process, which `exec` makes the game's.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the end, checks that the terminal was left sane, and gives the exit code.
    pub fn finish(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.show(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("still running:\n{}", self.screen()),
            }
        }
        assert!(self.is_sane(), "the terminal was not restored");
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_sane(&self) -> bool {
        let screen = self.parser.screen();
        self.has_mode("ECHO")
            && self.has_mode("ICANON")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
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
