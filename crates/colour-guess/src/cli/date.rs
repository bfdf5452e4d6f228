//! The day of `--daily` stands among the names, since a name may follow that flag too.
//!
//! A date in another spelling must not pass for a name, which would play today's game and spoil it.

use term_util::{BadDate, Day, Stop};

use super::usage;
use crate::ui::entry::narrow;

const MONTHS: &str =
    "january february march april may june july august september october november december";
const OTHER_DAYS: &str = "monday tuesday wednesday thursday friday saturday sunday ago";

pub fn day_among(words: &[String]) -> Result<Option<Day>, Stop> {
    let read = |word: &String| Day::named(word).transpose();
    let days: Result<Vec<Day>, BadDate> = words.iter().filter_map(read).collect();
    let text: String = words.join(" ").chars().map(narrow).collect();
    match (days.as_deref(), respelt(&text)) {
        (Ok(&[day]), _) => Ok(Some(day)),
        (Ok([_, _, ..]), _) => Err(usage("--daily takes one date")),
        (_, Some(date)) => Err(usage(format!(
            "cannot read the date {text}; write it as --daily {date}"
        ))),
        (Err(bad_date), None) => Err(usage(bad_date)),
        (Ok([]), None) if speaks_of_a_day(&text) => Err(usage(BadDate::Unreadable(text))),
        (Ok([]), None) => Ok(None),
    }
}

/// Reads a date with the name of a month, as in `Dec 25` or `25th of December 2026`.
fn respelt(text: &str) -> Option<String> {
    let month = runs_of_letters(text).find_map(|word| month_named(&word))?;
    let day = numbers(text).find(|number| (1..=31).contains(number))?;
    let year = numbers(text).find(|&number| number >= 1000);
    let year = year.unwrap_or_else(|| Day::today().year());
    Some(format!("{year}-{month:02}-{day:02}"))
}

fn month_named(word: &str) -> Option<usize> {
    let is_meant = |month: &str| word.len() >= 3 && month.starts_with(word);
    MONTHS.split(' ').position(is_meant).map(|index| index + 1)
}

/// Knows `Monday`, `2 days ago`, `12 25` and `25th`. `Agent 7` and `007` are names.
fn speaks_of_a_day(text: &str) -> bool {
    let is_a_day = |word: String| OTHER_DAYS.split(' ').any(|day| day == word);
    let is_a_suffix = |word: String| matches!(&*word, "st" | "nd" | "rd" | "th");
    let has_a_day = numbers(text).any(|number| number <= 31) && !text.starts_with("00");
    runs_of_letters(text).any(is_a_day) || (has_a_day && runs_of_letters(text).all(is_a_suffix))
}

fn runs_of_letters(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|character: char| !character.is_alphabetic());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase)
}

fn numbers(text: &str) -> impl Iterator<Item = u64> {
    let runs = text.split(|character: char| !character.is_ascii_digit());
    runs.filter_map(|run| run.parse().ok())
}
