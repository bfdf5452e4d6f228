//! The manual page and the shells' completions, which are made from a program's flags.

use std::io::{self, Write};

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

/// A manual page has to say when it was last revised.
const MANUAL_DATE: &str = "2026-12-29";

pub(crate) fn manual_page(command: Command) -> io::Result<Vec<u8>> {
    let title = command.get_name().to_uppercase();
    let page = Man::new(command).title(title).date(MANUAL_DATE);
    let mut roff = Vec::new();
    page.manual("Games").render(&mut roff)?;
    Ok(roff)
}

/// `words` are offered beside the names of files. clap offers either words or files, so each shell
/// is told of them in its own way.
///
/// The script is made in memory, because clap_complete panics when a write fails.
pub(crate) fn completions(command: Command, shell: Shell, words: &[&str]) -> io::Result<Vec<u8>> {
    let mut command = command.mut_args(without_files_unless_a_path);
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    if shell == Shell::Zsh && !words.is_empty() {
        let context = format!(":completion::complete:{name}:argument-rest:*");
        writeln!(script, "#compdef {name}")?;
        writeln!(script, "zstyle '{context}' fake {}", words.join(" "))?;
    }
    clap_complete::generate(shell, &mut command, &name, &mut script);
    match shell {
        _ if words.is_empty() => {}
        Shell::Fish => writeln!(script, "complete -c {name} -a '{}'", words.join(" "))?,
        Shell::Bash => script.extend(bash_words(&command, words).bytes()),
        _ => {}
    }
    Ok(script)
}

fn without_files_unless_a_path(argument: Arg) -> Arg {
    if argument.get_action().takes_values() && argument.get_value_hint() == ValueHint::Unknown {
        argument.value_hint(ValueHint::Other)
    } else {
        argument
    }
}

/// Flags and their values are left to clap's function. Bash gives it the word and the one before.
/// macOS has bash 3.2, which lacks `compopt`.
fn bash_words(command: &Command, words: &[&str]) -> String {
    let name = command.get_name();
    let with_values = command
        .get_opts()
        .flat_map(Arg::get_long_and_visible_aliases);
    let with_values = with_values.flatten().collect::<Vec<&str>>().join("|--");
    let words = words.join("\\n");
    format!(
        r#"
_{name}_or_words() {{
    case "$3" in --{with_values}) _{name} "$@"; return ;; esac
    case "$2" in -*) _{name} "$@"; return ;; esac
    local IFS=$'\n'
    COMPREPLY=($(compgen -f -W $'{words}' -- "$2"))
}}
complete -F _{name}_or_words -o filenames -o bashdefault -o default {name}
"#
    )
}
