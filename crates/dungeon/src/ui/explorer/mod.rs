//! The game on the whole screen, a key at a time.

mod expedition;
mod view;
mod wording;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use term_util::{FullScreen, Look, Stop};

use crate::check;
use crate::game::{Action, Outcome, State};
use crate::level::{Direction, Level};

use expedition::{Expedition, News, Order};
use view::View;

enum Request {
    Give(Order),
    NextPage,
    Quit,
}

pub fn play(level: &Level, look: Look) -> Result<(), Stop> {
    let mut view = View::new(level, look);
    let mut game = Expedition::new(level);
    let mut news = News::Of(Outcome::Arrived {
        found: game.session.state().keys,
    });
    let mut shortest = None;
    let mut screen = FullScreen::enter()?;
    loop {
        let message = match game.session.has_won() {
            true => wording::win(game.session.moves(), shortest.as_ref()),
            false => wording::news(&game, &news),
        };
        screen.show(view.frame(&game, &message, screen.size()))?;
        // Searched after the win is shown, so that the winning move is as quick as any.
        if game.session.has_won() && shortest.is_none() {
            shortest = Some(check::solve(level, State::start(level)));
            continue;
        }
        match screen.next_key()?.and_then(request) {
            Some(Request::Quit) => return Ok(()),
            _ if !View::fits(screen.size()) => {}
            // Nothing has changed, and a held key must not queue up searches.
            Some(Request::Give(Order::Hint)) if matches!(news, News::Hint(_)) => {}
            Some(Request::Give(Order::Hint)) if !game.session.has_won() => {
                screen.show(view.frame(&game, wording::SEARCHING, screen.size()))?;
                news = game.obey(Order::Hint);
            }
            Some(Request::Give(order)) => {
                news = game.obey(order);
                view.page = 0;
            }
            Some(Request::NextPage) => view.page += 1,
            None => {}
        }
    }
}

fn request(key: KeyEvent) -> Option<Request> {
    if key
        .modifiers
        .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)
    {
        return None;
    }
    let code = match key.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    Some(Request::Give(Order::Act(match code {
        KeyCode::Up | KeyCode::Char('w' | 'k') => Action::Go(Direction::North),
        KeyCode::Down | KeyCode::Char('s' | 'j') => Action::Go(Direction::South),
        KeyCode::Right | KeyCode::Char('d' | 'l') => Action::Go(Direction::East),
        KeyCode::Left | KeyCode::Char('a' | 'h') => Action::Go(Direction::West),
        KeyCode::Char('u') => Action::Undo,
        KeyCode::Char('r') => Action::Restart,
        KeyCode::Char('e') => return Some(Request::Give(Order::WalkToUnexplored)),
        KeyCode::Char('?') => return Some(Request::Give(Order::Hint)),
        KeyCode::Char(' ') => return Some(Request::NextPage),
        KeyCode::Char('q') => return Some(Request::Quit),
        _ => return None,
    })))
}
