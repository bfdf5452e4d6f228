//! The board, played without a terminal.

mod draft;
mod draw;
mod game;
mod layout;
mod puzzle;
mod review;

use term_util::{Button, ColourDepth, Glyphs, Input, Key, Look, Point, Styling};

use super::draw::{Frame, screen};
use super::game::Games;
use super::input::respond;
use super::puzzle::Puzzles;
use super::sizes::Window;
use super::state::{Board, Flow, Play};
use super::view::{Scene, View};
use crate::puzzle::{Grade, Puzzle};
use crate::rules::{Alphabet, Repeats, Rules};
use crate::session::{self, Coaching, Contest, Length, Session, Settings};

const ASCII: Look = Look {
    styling: Styling::Plain,
    glyphs: Glyphs::Ascii,
};

const COLOURED: Look = Look {
    styling: Styling::Coloured,
    glyphs: Glyphs::Unicode,
};

struct Playtest<P> {
    board: Board<P>,
    window: Window,
    flow: Flow,
}

impl Playtest<Games> {
    fn new(contest: Contest, rules: Rules, tries: Option<usize>) -> Self {
        let settings = Settings {
            contest,
            rules,
            tries,
        };
        let names = if settings.is_match() {
            vec!["Ann".into(), "Bob".into()]
        } else {
            vec!["Bob".into()]
        };
        Self::of_play(Games::new(Session::new(settings, names), None))
    }

    fn of(contest: Contest) -> Self {
        Self::new(contest, usual_rules(), None)
    }

    fn against(secret: &str) -> Self {
        let mut playtest = Self::of(Contest::TwoPlayers(Length::Fixed));
        playtest.press(secret).press("⏎");
        playtest
    }
}

impl Playtest<Puzzles> {
    fn of_puzzle(rules: Rules) -> (Self, Puzzle) {
        Self::of_graded_puzzle(rules, Grade::Easy, 7)
    }

    fn of_graded_puzzle(rules: Rules, grade: Grade, seed: u64) -> (Self, Puzzle) {
        let session =
            session::puzzle::Session::new(session::puzzle::Settings { rules, grade, seed });
        let puzzle = session.deal().unwrap().puzzle().clone();
        let mut playtest = Self::of_play(Puzzles::new(session, None));
        playtest.shows("Making a puzzle...").think();
        (playtest, puzzle)
    }
}

impl<P: Play> Playtest<P> {
    fn of_play(play: P) -> Self {
        Self {
            board: Board::new(play),
            window: Window::from((80, 24)),
            flow: Flow::Continue,
        }
    }

    fn view(&self) -> View<'_> {
        match self.board.play.scene(80, Glyphs::Ascii) {
            Scene::Board(view) => *view,
            Scene::Notice(notice) => panic!("no board, but {notice}"),
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().map(key_for) {
            self.send(Input::Key(key));
        }
        self
    }

    /// Clicks on the last place where `text` begins.
    #[track_caller]
    fn click(&mut self, button: Button, text: &str) -> &mut Self {
        let screen = self.screen_in(ASCII);
        let start = screen
            .rfind(text)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}")) as i64;
        let columns = self.window.columns + 1;
        self.send(Input::Click(
            button,
            Point {
                x: start % columns,
                y: start / columns,
            },
        ))
    }

    fn send(&mut self, input: Input) -> &mut Self {
        let frame = self.frame(ASCII);
        self.flow = respond(&mut self.board, &input, &frame);
        self
    }

    fn think(&mut self) -> &mut Self {
        assert!(self.board.play.has_work());
        self.board.do_work().unwrap();
        self
    }

    fn frame(&self, look: Look) -> Frame {
        screen(&self.board, self.window, look, ColourDepth::Indexed)
    }

    fn screen_in(&self, look: Look) -> String {
        let canvas = self.frame(look).canvas;
        look.paint_rows(&canvas).collect::<Vec<_>>().join("\n")
    }

    /// Spaces and line ends are left out, so that a test holds at any size of peg.
    fn squeezed(&self) -> String {
        self.screen_in(ASCII).replace([' ', '\n'], "")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.squeezed().contains(&text.replace(' ', "")),
            "no {text:?} in\n{}",
            self.screen_in(ASCII)
        );
        self
    }
}

fn usual_rules() -> Rules {
    Rules::new(4, Alphabet::STANDARD, Repeats::Allowed).unwrap()
}

fn key_for(sign: char) -> Key {
    match sign {
        '⏎' => Key::Enter,
        '⎋' => Key::Esc,
        '⇥' => Key::Tab,
        '⌫' => Key::Backspace,
        '⌦' => Key::Delete,
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '⇞' => Key::PageUp,
        '⇟' => Key::PageDown,
        _ => Key::Char(sign),
    }
}
