use std::env;
use std::io::{self, IsTerminal, Write};

use clap::{Args, Parser, ValueEnum};
use clap_complete::Shell;

use crate::{Glyphs, Look, Stop, Styling, documents, terminal};

/// The flags that every program has. Flatten them into its clap parser.
#[derive(Args, Debug)]
#[command(next_help_heading = "General")]
pub struct CommonFlags {
    /// auto, always or never
    #[arg(
        long,
        visible_alias = "colour",
        value_name = "WHEN",
        default_value = "auto",
        hide_default_value = true,
        hide_possible_values = true,
        hide_short_help = true
    )]
    color: ColourChoice,

    /// Draw with ASCII characters only
    #[arg(long, hide_short_help = true)]
    ascii: bool,

    /// Print completions for bash, zsh, fish or powershell
    #[arg(
        long,
        value_name = "SHELL",
        hide_possible_values = true,
        hide_short_help = true,
        exclusive = true
    )]
    completions: Option<Shell>,

    /// Print the manual page, in roff
    #[arg(long, hide_short_help = true, exclusive = true)]
    man: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ColourChoice {
    Auto,
    Always,
    Never,
}

impl CommonFlags {
    /// How what is written to `stream` should look.
    pub fn look(&self, stream: &impl IsTerminal) -> Look {
        let styling = if self.colours(stream) {
            Styling::Coloured
        } else {
            Styling::Plain
        };
        // A pipe may lead anywhere, so the locale speaks for a terminal alone.
        let locale = locale().filter(|_| stream.is_terminal());
        let glyphs = if self.ascii || locale.is_some_and(|locale| rules_out_utf8(&locale)) {
            Glyphs::Ascii
        } else {
            Glyphs::Unicode
        };
        Look { styling, glyphs }
    }

    fn colours(&self, stream: &impl IsTerminal) -> bool {
        match self.color {
            ColourChoice::Always => true,
            ColourChoice::Never => false,
            ColourChoice::Auto => {
                terminal::understands_escapes(stream) && setting("NO_COLOR").is_none()
            }
        }
    }
}

/// POSIX lets the first of these variables that is set name the character set. Where none is set,
/// as on Windows and in most containers, the terminal is far more likely to know UTF-8 than not.
fn locale() -> Option<String> {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting)
}

/// A locale is `language.codeset@modifier`. One that names no codeset, such as `en_IN`, is
/// nearly always UTF-8.
fn rules_out_utf8(locale: &str) -> bool {
    let name = locale.split('@').next().unwrap_or(locale);
    match name.split_once('.') {
        Some((_, codeset)) => !codeset.replace('-', "").eq_ignore_ascii_case("utf8"),
        None => name == "C" || name == "POSIX",
    }
}

/// Reads an environment variable. One that is empty counts as not set.
fn setting(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// Parses the command line, or gives `None` once it has answered `--help`, `--version`,
/// `--completions` or `--man`. Shells complete the `built_in_files` as well as real ones.
pub fn parse_args<P: Parser + AsRef<CommonFlags>>(
    built_in_files: &[&str],
) -> Result<Option<P>, Stop> {
    refuse_long_dashes()?;
    let answer = match P::try_parse() {
        Ok(args) => match args.as_ref().completions {
            Some(shell) => documents::completions(P::command(), shell, built_in_files)?,
            None if args.as_ref().man => documents::manual_page(P::command())?,
            None => return Ok(Some(args)),
        },
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            return Err(Stop::Usage(
                message.trim_start_matches("error: ").to_owned(),
            ));
        }
        Err(help) => help.to_string().into_bytes(),
    };
    io::stdout().write_all(&answer)?;
    io::stdout().flush()?;
    Ok(None)
}

/// A pasted `—solo` would otherwise pass for a name. After `--` it is meant as one.
fn refuse_long_dashes() -> Result<(), Stop> {
    let arguments = env::args_os().skip(1).take_while(|word| word != "--");
    let mistakes: Vec<String> = arguments
        .filter_map(|word| long_dash_mistake(&word.to_string_lossy()))
        .collect();
    if mistakes.is_empty() {
        Ok(())
    } else {
        Err(Stop::Usage(mistakes.join("\n")))
    }
}

/// Chat programs and word processors put long dashes for hyphens, and typeset manuals the others.
fn long_dash_mistake(argument: &str) -> Option<String> {
    let name_of = |sign: char| match sign {
        '\u{2012}'..='\u{2015}' | '\u{fe58}' => Some("a long dash"),
        '\u{2010}' | '\u{2011}' | '\u{2212}' | '\u{ff0d}' => Some("a typeset dash"),
        _ => None,
    };
    let dash = argument.chars().next()?;
    let name = name_of(dash)?;
    let flag = argument.trim_start_matches(|sign| sign == '-' || name_of(sign).is_some());
    let hyphens = if flag.chars().count() == 1 { "-" } else { "--" };
    Some(format!(
        "'{argument}' begins with {name} ({dash}); type '{hyphens}{flag}'"
    ))
}

#[cfg(test)]
mod tests {
    use super::rules_out_utf8;

    #[test]
    fn only_the_plain_locales_and_other_codesets_rule_out_utf8() {
        for locale in [
            "C",
            "POSIX",
            "en_GB.ISO-8859-1",
            "ja_JP.eucJP",
            "de_DE.ISO-8859-15@euro",
        ] {
            assert!(rules_out_utf8(locale), "{locale}");
        }
        for locale in [
            "en_IN",
            "UTF-8",
            "C.UTF-8",
            "en_GB.utf8",
            "sr_RS@latin",
            "sr_RS.UTF-8@latin",
        ] {
            assert!(!rules_out_utf8(locale), "{locale}");
        }
    }
}
