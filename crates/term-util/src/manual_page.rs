//! The manual page, in roff. clap_mangen writes it from the flags, and this mends what it leaves rough.

use std::io;

use clap::{Arg, Command};
use clap_mangen::Man;

/// A manual page has to say when it was last revised.
const REVISED: &str = "2026-12-25";

/// `mandoc -Tlint` wants no longer line in the source of a page.
const LONGEST_SOURCE_LINE: usize = 80;

pub(crate) fn render(mut command: Command) -> io::Result<String> {
    command.build();
    let mut roff = Vec::new();
    Man::new(command.clone())
        .title(command.get_name().to_uppercase())
        .date(REVISED)
        .manual("Games")
        .render(&mut roff)?;

    let mut page = String::new();
    for section in String::from_utf8_lossy(&roff).split(".SH ") {
        if page.is_empty() {
            page += section;
        } else if section.starts_with("SYNOPSIS\n") {
            page += &synopsis(&command);
        } else if let Some(examples) = section.strip_prefix("EXTRA\nExamples:\n") {
            // Examples are in columns, and `.nf` stops roff from refilling them.
            page += &format!(".SH EXAMPLES\n.nf\n{examples}.fi\n");
        } else {
            page += &format!(".SH {}", with_short_lines(section));
        }
    }
    Ok(page)
}

/// clap_mangen's own synopsis does not show that a flag takes a value.
fn synopsis(command: &Command) -> String {
    let mut arguments: Vec<&Arg> = command.get_arguments().collect();
    arguments.retain(|argument| !argument.is_hide_set());
    arguments.sort_by_key(|argument| argument.is_positional());
    let usages: String = arguments.into_iter().map(usage).collect();
    // Nothing in a synopsis should be hyphenated, or spread out to the margin.
    let name = command.get_name();
    format!(".SH SYNOPSIS\n.nh\n.ad l\n\\fB{name}\\fR\n{usages}.ad\n.hy\n")
}

fn usage(argument: &Arg) -> String {
    let mut words = Vec::new();
    if let Some(flag) = argument.get_long() {
        words.push(format!(r"\fB\-\-{}\fR", flag.replace('-', r"\-")));
    }
    if argument.get_action().takes_values() {
        let values = argument.get_value_names().unwrap_or_default();
        words.extend(values.iter().map(|value| format!(r"\fI{value}\fR")));
    }
    format!("[{}]\n", words.join(r"\ "))
}

/// roff joins the lines of a paragraph again, so where they break changes nothing that is read.
fn with_short_lines(roff: &str) -> String {
    let mut result = String::new();
    for line in roff.lines() {
        let mut rest = line.trim_end();
        while let Some(space) = place_to_break(rest) {
            result += &format!("{}\n", rest[..space].trim_end());
            rest = &rest[space + 1..];
        }
        result += &format!("{rest}\n");
    }
    result
}

/// A line that started with a full stop, a quote or a space would mean something else to roff.
fn place_to_break(line: &str) -> Option<usize> {
    if line.len() <= LONGEST_SOURCE_LINE {
        return None;
    }
    line.rmatch_indices(' ')
        .map(|(space, _)| space)
        .filter(|&space| space <= LONGEST_SOURCE_LINE)
        .find(|&space| !line[space + 1..].starts_with(['.', '\'', ' ']))
}
