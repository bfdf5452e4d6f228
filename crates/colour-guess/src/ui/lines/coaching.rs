//! The commands that can be typed in place of a guess: the coach's help, and the board so far.

use term_util::Stop;

use super::command::{Command, DOES_NOT_APPLY};
use super::dialogue::Dialogue;
use crate::session::GameInPlay;
use crate::session::coaching::Question;
use crate::ui::words::coach;
use crate::ui::words::rounds::NO_COACHING;

pub fn carry_out(
    dialogue: &mut Dialogue,
    play: &mut GameInPlay,
    command: Command,
) -> Result<(), Stop> {
    let question = match command {
        Command::Hint => Question::Hint,
        Command::Clue => Question::Clue { marked: Vec::new() },
        Command::Left => Question::Left,
        Command::Board => return dialogue.show_board(play.game()),
        Command::Review | Command::ReviewTable => {
            return dialogue.say("A review has to wait until the game is over.");
        }
        Command::Retry => return dialogue.say("A retry has to wait until the game is over."),
        other => return dialogue.help_or_refuse(Some(other), DOES_NOT_APPLY),
    };
    match dialogue.think(|| play.ask_the_coach(question))? {
        Some(help) => dialogue.say(coach::help(&help)),
        None => dialogue.say(NO_COACHING),
    }
}
