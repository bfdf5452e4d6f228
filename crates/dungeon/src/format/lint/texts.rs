//! Texts that say more or less than was meant.

use super::advice::pattern;
use super::terms::CONDITIONS;
use crate::findings::{Category, Findings};
use crate::format::diagnostic::Diagnostic;
use crate::format::forms::Keyword;
use crate::format::source::{Piece, Source};
use crate::format::statement::{Line, Statement};
use crate::wording::quoted;

pub(super) fn check(source: &Source, line: &Line<'_>, findings: &mut Findings<Diagnostic>) {
    let Some(words) = line.words.filter(|words| !words.text.is_empty()) else {
        return;
    };
    if let Some((word, keyword)) = condition_among(words) {
        findings.push(Diagnostic::new(
            Category::note("keyword-in-text"),
            word.span(),
            format!(
                "{} is part of this text, and the player will read it",
                quoted(word.text)
            ),
            format!(
                "all that follows TEXT is words;\n{}",
                pattern(keyword.shortest_form())
            ),
        ));
    }
    let comment = source.line_at(words.start).onward_from(words.end()).trim();
    // A title is no sentence, so nothing shows whether it is complete.
    if !matches!(line.statement, Statement::Title) && goes_on_in(words.text, comment.text) {
        findings.push(Diagnostic::new(
            Category::note("comment-in-text"),
            comment.span(),
            "`//` starts a comment, so the player will not read the rest of this sentence",
            "to keep it, write one `/`, or no space before the `//`;\nif it is a comment, give it a line of its own",
        ));
    }
}

/// All that follows TEXT is words, even `WITH > LAMP >`.
fn condition_among(words: Piece<'_>) -> Option<(Piece<'_>, Keyword)> {
    let (up_to_last_part, _) = words.text.rsplit_once('>')?;
    let parts = words.slice(0..up_to_last_part.len()).split('>');
    parts.map(Piece::trim).find_map(|part| {
        let first_word = part.words().next()?;
        let is_written = |it: &Keyword| it.is_spelt(part.text) || first_word.text == it.name();
        let keyword = CONDITIONS.into_iter().find(is_written)?;
        Some((first_word, keyword))
    })
}

/// Tells whether a comment reads as the rest of the sentence before it.
fn goes_on_in(words: &str, comment: &str) -> bool {
    let ends_sentence = |text: &str| {
        let text = text.trim_end_matches(['"', '\'', '”', '’', '»', ')']);
        text.ends_with(['.', '!', '?', '…', '。', '！', '？'])
    };
    let comment = comment.trim_start_matches('/').trim_start();
    !ends_sentence(words) && (ends_sentence(comment) || comment.starts_with(char::is_lowercase))
}
