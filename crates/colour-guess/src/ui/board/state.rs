//! What the board knows whatever is played on it, and what it asks of a game or a puzzle.

use term_util::{Glyphs, Key};

use super::draft::Draft;
use super::marks::Mark;
use super::view::Scene;

pub struct Board<P> {
    pub play: P,
    pub interruption: Option<Interruption>,
    /// The highest row in view, if the player has scrolled.
    pub scrolled_to: Option<usize>,
    /// A text that is too long for a small window is shown in parts, and Tab gives the next.
    pub text_part: usize,
}

/// A run of games, or of puzzles.
pub trait Play {
    /// Whether a colour can be marked as present, as well as struck off.
    const MARKS_PRESENCE: bool;

    /// The score and the message have this many columns.
    fn scene(&self, columns: usize, glyphs: Glyphs) -> Scene<'_>;

    fn draft_mut(&mut self) -> Option<&mut Draft>;

    fn press(&mut self, key: Key) -> Response;

    /// The played row with this index was clicked.
    fn choose_row(&mut self, row: usize) -> Response;

    fn concede(&mut self);

    /// Whatever may be slow waits until the screen has said that it is under way.
    fn has_work(&self) -> bool;

    fn do_work(&mut self) -> anyhow::Result<Response>;

    /// Tells whether a result is on the screen.
    fn is_over(&self) -> bool;
}

/// What the board has to do, besides drawing the play again.
pub enum Response {
    Nothing,
    /// The message is another, and is read from its start.
    NewPage,
    Interrupt(Interruption),
    Leave,
}

/// Each of these takes the place of the message until the next key.
pub enum Interruption {
    Remark(String),
    /// The next letter gets this mark.
    AskingWhatToMark(Mark),
    /// Giving up takes two different keys, and the second is one that no guess is typed with.
    AskingToConcede,
    AskingToLeave,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Leave,
}

impl<P: Play> Board<P> {
    pub fn new(play: P) -> Self {
        Self {
            play,
            interruption: None,
            scrolled_to: None,
            text_part: 0,
        }
    }

    pub fn follow(&mut self, response: Response) -> Flow {
        match response {
            Response::Nothing => {}
            Response::NewPage => self.text_part = 0,
            Response::Interrupt(interruption) => self.interruption = Some(interruption),
            Response::Leave => return Flow::Leave,
        }
        Flow::Continue
    }

    pub fn do_work(&mut self) -> anyhow::Result<()> {
        let response = self.play.do_work()?;
        self.follow(response);
        Ok(())
    }
}

impl Response {
    pub fn remark(text: impl Into<String>) -> Self {
        Self::Interrupt(Interruption::Remark(text.into()))
    }
}
