use std::error::Error;
use std::io::{self, Write};
use std::iter;
use std::process::ExitCode;

use crate::{printable, terminal_width, wrap};

/// Why a program stops before its own end. [`exit_code`] knows what each one deserves.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("end of input")]
    EndOfInput,
    /// A mistake on the command line, in a sentence.
    #[error("{0}")]
    Usage(String),
    #[error("cannot read the input")]
    Input(#[source] io::Error),
    #[error("cannot write the output")]
    Output(#[from] io::Error),
}

/// Reports `error` on stderr, unless it is an ordinary way to end, and gives the exit code.
pub fn exit_code(error: &(dyn Error + 'static)) -> ExitCode {
    let causes = || iter::successors(Some(error), |&error| error.source());
    let pipe_closed = causes()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe);
    let code = match causes().find_map(|cause| cause.downcast_ref::<Stop>()) {
        _ if pipe_closed => return ExitCode::SUCCESS,
        Some(Stop::EndOfInput) => return ExitCode::SUCCESS,
        Some(Stop::Usage(_)) => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    };
    let sentences: Vec<String> = causes().map(ToString::to_string).collect();
    let report = format!("error: {}", sentences.join(": "));
    let columns = terminal_width(&io::stderr()).unwrap_or(usize::MAX);
    for line in report.lines() {
        let line = printable(line);
        let rows: Vec<&str> = wrap(&line, columns).collect();
        // With stderr gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", rows.join("\n"));
    }
    code
}
