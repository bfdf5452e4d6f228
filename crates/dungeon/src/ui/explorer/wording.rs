//! The explorer's sentences. Most are short enough for 40 columns, names aside.

use term_util::printable;

use super::scrolling::Paragraph;
use super::state::{Explorer, News, Solution};
use crate::check::NoSolution;
use crate::game::{Blocked, Session};
use crate::level::Ending;
use crate::map::Ink;
use crate::saves::{Failure, Fit, Notice, Saves};
use crate::ui::lines::{self, Remark};
use crate::wording::counted;

/// The level's own words about the room in view, after its intro if the game has just begun.
pub(super) fn story(explorer: &Explorer<'_>) -> Vec<Paragraph> {
    let session = &explorer.session;
    let level = session.level();
    let room = explorer.room_in_view();
    let held = match explorer.finds.last() {
        Some(find) if find.room == room => find.held_before,
        // A room that is looked at from afar must not give away what a later key reveals there.
        _ => session.keys_when_last_in(room),
    };
    let mut paragraphs = Vec::new();
    if session.moves() == 0 && explorer.cursor.is_none() {
        paragraphs.extend(level.intro().paragraphs(held));
    }
    paragraphs.extend(level.text(room).paragraphs(held));
    Paragraph::prose(paragraphs)
}

/// All that there is to tell of the last order.
pub(super) fn news(explorer: &Explorer<'_>) -> Vec<Paragraph> {
    let session = &explorer.session;
    let ending = session.ending().filter(|_| explorer.cursor.is_none());
    let mut lines = finds(explorer);
    match explorer.news {
        // The ending says all that there is to say about a try to walk on.
        News::Blocked(..) | News::NothingUnexplored if ending.is_some() => {}
        News::Blocked(blocked) => lines.extend(refusal(session, blocked)),
        ref news => lines.extend(headline(news).map(|words| Paragraph::new(words, Ink::Strong))),
    }
    if let Some(ending) = ending {
        lines.push(ending_line(explorer, ending));
    }
    lines.extend(offer(explorer));
    for notice in &explorer.notices {
        lines.push(Paragraph::new(printable(&warning(notice)), Ink::Deadly));
    }
    lines
}

/// What is amiss. Each of these keeps a row of the screen for as long as it is true.
pub(super) fn alerts(explorer: &Explorer<'_>) -> Vec<String> {
    explorer
        .failure_to_save()
        .map(not_saved)
        .into_iter()
        .collect()
}

fn finds(explorer: &Explorer<'_>) -> Vec<Paragraph> {
    let level = explorer.session.level();
    let remarks = |&arrival| lines::losses_and_finds(level, arrival);
    let remarks = explorer.finds.iter().flat_map(remarks);
    remarks.flat_map(paragraphs_of).collect()
}

fn refusal(session: &Session<'_>, blocked: Blocked) -> Vec<Paragraph> {
    paragraphs_of(lines::refusal(
        session.level(),
        blocked,
        session.state().keys,
    ))
}

fn paragraphs_of(remark: Remark) -> Vec<Paragraph> {
    let mut lines = vec![Paragraph::new(remark.sentence, Ink::Strong)];
    lines.extend(Paragraph::prose(remark.paragraphs));
    lines
}

fn headline(news: &News) -> Option<String> {
    let words = match news {
        News::Nothing | News::Blocked(..) => return None,
        News::Began => "You are @. Each ? is an exit to try",
        News::Undone => "Undone",
        News::NothingToUndo => "Nothing to undo",
        News::Restarted => "Restarted; u takes that back",
        News::AtUnexplored(exit) => return Some(format!("Go {exit} for an unexplored exit")),
        News::NothingUnexplored => "No unexplored exit is in reach",
        News::NoKnownWay => "You know no open way to that room",
        News::SearchingForHint => "Searching...",
        News::Hint(solution) => return hint(solution),
        News::Continued(Fit::SameLevel) => "Continued",
        News::Continued(Fit::ChangedButAllWorks) => {
            "Continued. The level has changed, but the way here still works"
        }
        News::Continued(Fit::ChangedAndCutShort) => {
            "Continued. The level has changed, and the saved moves work only this far"
        }
        News::NothingToContinue => "There is no other game to continue",
        News::Pasted => "Pasted text is ignored",
        News::UnknownKey(Some(key)) => {
            return Some(printable(&format!("The key {key} does nothing here")).into());
        }
        News::UnknownKey(None) => "That key does nothing here",
    };
    Some(words.to_owned())
}

fn hint(solution: &Solution) -> Option<String> {
    let words = match solution {
        Ok(route) => return route.first().map(|next| format!("Hint: go {next}")),
        Err(NoSolution::NoGoal) => "No hint: this level has no goal",
        Err(NoSolution::Undecided) => "No hint: the search is undecided",
        Err(NoSolution::Unwinnable(_)) => "The game can no longer be won",
    };
    Some(words.to_owned())
}

fn ending_line(explorer: &Explorer<'_>, ending: Ending) -> Paragraph {
    let verdict = lines::verdict(ending, explorer.session.moves());
    let words = match (ending, &explorer.shortest_win) {
        (Ending::Lose, _) => format!("{verdict}. u takes that back"),
        (Ending::Win, None) => verdict,
        (Ending::Win, Some(Ok(route))) => {
            format!("{verdict}. The fewest possible: {}", route.len())
        }
        (Ending::Win, Some(Err(_))) => format!("{verdict}. The fewest possible: undecided"),
    };
    let ink = match ending {
        Ending::Win => Ink::Goal,
        Ending::Lose => Ink::Deadly,
    };
    Paragraph::new(words, ink)
}

/// The offer stays for the first move of a new game, which may have been a slip.
fn offer(explorer: &Explorer<'_>) -> Option<Paragraph> {
    let offer = explorer.offer()?;
    let which = match explorer.news {
        News::Continued(_) => "another",
        _ if explorer.session.log().len() <= 1 && explorer.cursor.is_none() => "a",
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
