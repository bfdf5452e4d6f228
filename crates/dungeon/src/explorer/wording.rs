//! The explorer's sentences. Most are short enough for 40 columns, names aside.

use term_util::{Key, printable};

use super::results::Tally;
use super::saves::{Failure, Fit, Notice, Saves};
use super::scrolling::Paragraph;
use super::state::{Explorer, Hint, News};
use super::walks::{Cost, WalkEnd};
use crate::check::NoSolution;
use crate::diagnostics::{self, Report};
use crate::game::{Blocked, Outcome, Win};
use crate::level::{Ending, KeyId, Level};
use crate::lines::{self, Remark};
use crate::map::{Ink, key_tag};
use crate::wording::counted;

/// The level's own words about the room in view, after the intro or the path that led there.
pub(super) fn story(explorer: &Explorer<'_>) -> Vec<Paragraph> {
    let session = &explorer.session;
    let level = session.level();
    let room = explorer.room_in_view();
    let arrival = explorer.arrivals.last();
    let held = match arrival {
        Some(arrival) => arrival.held_before,
        // A room that is looked at from afar must not give away what a later key reveals there.
        _ => session.keys_when_last_in(room),
    };
    let mut paragraphs = Vec::new();
    if session.moves() == 0 && explorer.cursor.is_none() {
        paragraphs.extend(level.intro().paragraphs(held));
    }
    if let Some(path) = arrival.and_then(|arrival| arrival.path) {
        paragraphs.extend(level.path_text(path).paragraphs(held));
    }
    paragraphs.extend(level.text(room).paragraphs(held));
    let mut story = Paragraph::prose(paragraphs);
    // What is carried from the start is part of the opening, and no news to put before it.
    if session.moves() == 0 {
        story.extend(losses_and_finds(explorer));
    }
    story
}

/// All that there is to tell of the last command.
pub(super) fn news(explorer: &Explorer<'_>) -> Vec<Paragraph> {
    let session = &explorer.session;
    let ending = session.ending().filter(|_| explorer.cursor.is_none());
    let mut lines = match session.moves() {
        0 => Vec::new(),
        _ => losses_and_finds(explorer),
    };
    match explorer.news {
        // The ending says all that there is to say about a try to walk on.
        News::Applied(Outcome::Blocked(_)) | News::NothingUnexplored if ending.is_some() => {}
        News::Applied(Outcome::Blocked(blocked)) => lines.extend(refusal(explorer, blocked)),
        ref news => lines.extend(
            headline(session.level(), news).map(|words| Paragraph::new(words, Ink::Strong)),
        ),
    }
    if let News::Edited { .. } = explorer.news
        && let Some(Err(reason @ NoSolution::Unwinnable(_))) = &explorer.can_be_won
    {
        let why = diagnostics::why_no_solution(session.level(), reason);
        lines.push(Paragraph::new(format!("Now {why}"), Ink::Deadly));
    }
    if let Some(ending) = ending {
        lines.push(ending_line(explorer, ending));
        lines.extend(endings_found(explorer).filter(|_| ending == Ending::Win));
    }
    if let Some(next) = explorer.puzzle_on_offer().filter(|_| ending.is_some()) {
        let words = if explorer.circumstances.began_midway {
            format!("n plays {next}")
        } else {
            format!("n plays {next}. When you quit, your result is left to share")
        };
        lines.push(Paragraph::new(words, Ink::Plain));
    }
    lines.extend(offer(explorer));
    if let (News::Began, Some(puzzle)) = (&explorer.news, explorer.circumstances.unfinished) {
        let words = format!("You have an unfinished puzzle: dungeon --explore {puzzle}");
        lines.push(Paragraph::new(words, Ink::Player));
    }
    if let (News::Began | News::Edited { .. }, Some(note)) =
        (&explorer.news, &explorer.circumstances.encoding_note)
    {
        lines.push(Paragraph::new(format!("Note: {note}"), Ink::Deadly));
    }
    for notice in &explorer.notices {
        lines.push(Paragraph::new(printable(&warning(notice)), Ink::Deadly));
    }
    lines
}

/// What is amiss. Each of these keeps a row of the screen for as long as it is true.
pub(super) fn alerts(explorer: &Explorer<'_>) -> Vec<String> {
    let file = explorer.file_error.iter().map(|it| printable(it).into());
    file.chain(explorer.failure_to_save.iter().map(not_saved))
        .collect()
}

pub(super) fn file_error(report: &Report) -> String {
    match report.first_error().unwrap_or_default() {
        (Some(line), message) => format!("File error in line {line}: {message}"),
        (None, message) => format!("File error: {message}"),
    }
}

fn losses_and_finds(explorer: &Explorer<'_>) -> Vec<Paragraph> {
    let level = explorer.session.level();
    let remarks = |&arrival| lines::losses_and_finds(level, arrival);
    let remarks = explorer.arrivals.iter().flat_map(remarks);
    let paragraphs = |remark| paragraphs_of(explorer, remark);
    remarks.flat_map(paragraphs).collect()
}

fn refusal(explorer: &Explorer<'_>, blocked: Blocked) -> Vec<Paragraph> {
    let session = &explorer.session;
    let remark = lines::refusal(session.level(), blocked, session.state().keys);
    paragraphs_of(explorer, remark)
}

/// Gives ` (A)`, to follow a key's name, if the doors on the screen show letters.
pub(super) fn letter(explorer: &Explorer<'_>, key: KeyId) -> String {
    let level = explorer.session.level();
    let shows_letters = level.is_puzzle() || explorer.cursor.is_some();
    match key_tag(level, key) {
        tag if shows_letters && tag != level.key_name(key) => format!(" ({tag})"),
        _ => String::new(),
    }
}

fn paragraphs_of(explorer: &Explorer<'_>, mut remark: Remark) -> Vec<Paragraph> {
    remark
        .sentence
        .extend(remark.key.map(|key| letter(explorer, key)));
    let mut lines = vec![Paragraph::new(remark.sentence, Ink::Strong)];
    lines.extend(Paragraph::prose(remark.paragraphs));
    lines
}

fn headline(level: &Level, news: &News) -> Option<String> {
    let words = match news {
        News::Nothing | News::Applied(Outcome::Moved | Outcome::Noted | Outcome::Blocked(_)) => {
            return None;
        }
        // A puzzle has a legend instead.
        News::Began if level.is_puzzle() => return None,
        News::Began => "You are @. Each ? is an exit to try",
        News::Applied(Outcome::Undone) => "Undone",
        News::Applied(Outcome::NothingToUndo) => "Nothing to undo",
        News::Applied(Outcome::Restarted) => "Restarted; u takes that back",
        News::Edited { kept_place: true } => "The file was edited; this is the new level",
        News::Edited { kept_place: false } => {
            "The file was edited, and your moves work only this far"
        }
        News::Walked(end) => return end_of_walk(level, *end),
        News::NothingUnexplored => "No unexplored exit is in reach",
        News::NoKnownWay => "You know no open way to that room",
        News::NoWalksInPuzzle => "In a puzzle, every move is yours to make",
        News::SearchingForHint => "Searching...",
        News::Hint(hint) => return Some(hint_line(level, hint)),
        News::Continued(Fit::SameLevel) => "Continued",
        News::Continued(Fit::ChangedButAllWorks) => {
            "Continued. The level has changed, but the way here still works"
        }
        News::Continued(Fit::ChangedAndCutShort) => {
            "Continued. The level has changed, and the saved moves work only this far"
        }
        News::NothingToContinue => "There is no other game to continue",
        News::Pasted => "Pasted text is ignored",
        News::UnknownKey(Key::Char(key)) => {
            return Some(printable(&format!("The key {key} does nothing here")).into());
        }
        News::UnknownKey(_) => "That key does nothing here",
    };
    Some(words.to_owned())
}

fn end_of_walk(level: &Level, end: WalkEnd) -> Option<String> {
    Some(match end {
        WalkEnd::ChosenRoom => return None,
        WalkEnd::Unexplored(exit) => format!("Go {exit} for an unexplored exit"),
        WalkEnd::SomethingNew => "You stop, for something here is new".to_owned(),
        WalkEnd::Choice(exit, Cost::Loses(key)) => {
            format!("Go {exit} to walk on, and lose {}", level.key_name(key))
        }
        WalkEnd::Choice(exit, Cost::PicksUp(key)) => {
            format!("Go {exit} to walk on, and pick up {}", level.key_name(key))
        }
    })
}

fn hint_line(level: &Level, hint: &Hint) -> String {
    match hint {
        Hint::Go(direction) => format!("Hint: go {direction}"),
        Hint::TowardsNewEnding(direction) => format!("Hint: go {direction}, towards a new ending"),
        Hint::TowardsKnownEnding(direction, room) => {
            format!("Hint: go {direction}, towards {}", level.name(*room))
        }
        Hint::NoNewEndingInReach => {
            "No new ending can still be reached from here. u undoes, and r restarts".to_owned()
        }
        Hint::NoSolution(NoSolution::NoGoal) => "No hint: this level has no goal".to_owned(),
        Hint::NoSolution(NoSolution::Undecided) => "No hint: the search is undecided".to_owned(),
        Hint::NoSolution(NoSolution::Unwinnable(_)) => "The game can no longer be won".to_owned(),
    }
}

/// Nothing is said of a level that has one way to win.
fn endings_found(explorer: &Explorer<'_>) -> Option<Paragraph> {
    let endings = explorer.endings.as_ref()?;
    let tally = Tally::new(explorer.endings_found(), explorer.session.level(), endings);
    (tally.total > 1).then(|| Paragraph::new(format!("{tally} endings found"), Ink::Goal))
}

/// A win is measured against the best way to the same ending.
fn ending_line(explorer: &Explorer<'_>, ending: Ending) -> Paragraph {
    let verdict = lines::verdict(ending, explorer.session.moves());
    let words = match (ending, &explorer.endings) {
        (Ending::Lose, _) => format!("{verdict}. u takes that back"),
        (Ending::Win, None) => verdict,
        (Ending::Win, Some(_)) => match explorer.fewest_moves_here() {
            Some(fewest) => format!("{verdict}. The fewest possible: {fewest}"),
            None => format!("{verdict}. The fewest possible: undecided"),
        },
    };
    let ink = match ending {
        Ending::Win => Ink::Goal,
        Ending::Lose => Ink::Deadly,
    };
    Paragraph::new(words, ink)
}

/// The lines for a friend, if a puzzle has just been won. They give no move away.
pub(super) fn result_to_share(explorer: &Explorer<'_>, name: &str) -> Option<String> {
    let session = &explorer.session;
    let fewest = explorer
        .fewest_moves_here()
        .filter(|_| session.level().is_puzzle() && !explorer.circumstances.began_midway)?;
    let solved = solved(session.win()?, Some(fewest));
    let name = printable(name);
    Some(format!(
        "Dungeon {name}\n{solved}\nYour turn: dungeon --explore {name}\n"
    ))
}

/// Gives `Solved in 24 moves (the fewest is 22), 1 undo, 2 hints`.
pub(super) fn solved(win: Win, fewest: Option<usize>) -> String {
    let mut words = format!("Solved in {}", counted(win.moves, "move"));
    if let Some(fewest) = fewest {
        words += &format!(" (the fewest is {fewest})");
    }
    let hints = win.hints.saturating_add(win.other_hints);
    for (times, aid) in [
        (win.undos, "undo"),
        (win.restarts, "restart"),
        (hints, "hint"),
    ] {
        if times > 0 {
            words += &format!(", {}", counted(times, aid));
        }
    }
    match (win.hints, win.other_hints) {
        (_, 0) => words,
        (0, _) => format!("{words} in other games"),
        (_, others) => format!("{words} ({others} in other games)"),
    }
}

/// The offer stays for the first move of a new game, which may have been a slip.
fn offer(explorer: &Explorer<'_>) -> Option<Paragraph> {
    let offer = explorer.offer()?;
    let which = match explorer.news {
        News::Continued(_) => "another",
        News::Edited { .. } => return None,
        _ if explorer.session.course().nth(1).is_none() && explorer.cursor.is_none() => "a",
        _ => return None,
    };
    let room = offer.session.level().name(offer.session.state().room);
    let moves = counted(offer.session.moves(), "move");
    let remark = match offer.fit {
        Fit::SameLevel => "",
        Fit::ChangedButAllWorks | Fit::ChangedAndCutShort => " (the level has changed)",
    };
    let mut words = format!("c continues {which} saved game: {room}, {moves}{remark}");
    if explorer.news == News::Began && explorer.saves.as_ref().is_some_and(Saves::has_more) {
        words += ". Press it again for others";
    }
    Some(Paragraph::new(words, Ink::Player))
}

fn warning(notice: &Notice) -> String {
    match notice {
        Notice::Damaged(file) => {
            format!(
                "A saved game is damaged, and is left out: {}",
                file.display()
            )
        }
        Notice::PartlyDamaged(file) => format!(
            "A saved game is damaged, and goes only as far as the damage: {}",
            file.display()
        ),
        Notice::Newer(file) => format!(
            "A saved game needs a newer dungeon, and is left as it is: {}",
            file.display()
        ),
        Notice::CannotRead(file, error) => {
            format!("A saved game cannot be read. {error}: {}", file.display())
        }
        Notice::Outdated => {
            "The level has changed, and a saved game no longer works from its first move".to_owned()
        }
    }
}

pub(super) fn not_saved(failure: &Failure) -> String {
    let words = match failure {
        Failure::CannotWrite(folder, error) => {
            format!(
                "This game is not being saved. {error}: {}",
                folder.display()
            )
        }
        Failure::NoHome => "This game is not being saved: there is no home folder".to_owned(),
    };
    printable(&words).into()
}
