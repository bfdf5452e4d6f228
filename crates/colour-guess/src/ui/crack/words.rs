//! What the computer says while it guesses.

use crate::rules::{Code, Reply, Turn};
use crate::session::crack::{Refusal, Stage};
use crate::solver::Slip;
use crate::ui::coach::listed;
use crate::ui::lines::PLAY_AGAIN;
use crate::ui::wording::{combinations, counted};

/// This many replies fit 80 columns, after their sentence and on a line of their own. Longer lists
/// are broken by count, since wrapping could part a reply's Black from its White.
const REPLIES_BESIDE: usize = 4;
const REPLIES_TO_A_LINE: usize = 10;

pub fn prompt(stage: &Stage) -> &'static str {
    match stage {
        Stage::Guessed { .. } => "Your reply: ",
        Stage::Contradiction(_) => "Undo or secret: ",
        Stage::Won { .. } | Stage::OutOfTries { .. } | Stage::SecretTold(_) => PLAY_AGAIN,
    }
}

pub fn stage(stage: &Stage) -> String {
    match stage {
        Stage::Guessed {
            number,
            guess,
            fitting,
        } => {
            format!(
                "{}.\nMy guess number {number}: {guess}",
                combinations(*fitting)
            )
        }
        Stage::Contradiction(slips) => contradiction(slips),
        Stage::Won { guesses, .. } => {
            format!("I win in {}!", counted(*guesses, "guess", "guesses"))
        }
        Stage::OutOfTries { fitting } => format!(
            "You win! I am out of tries, and {}.\n\
             Type secret and your combination to have your replies checked.",
            combinations(*fitting)
        ),
        Stage::SecretTold(secret) => format!("This game is over: the secret was {secret}."),
    }
}

fn contradiction(slips: &[Slip]) -> String {
    let mut lines =
        vec!["These replies contradict each other: no combination fits them all.".to_owned()];
    let example = match slips.first() {
        Some(Slip {
            number, could_be, ..
        }) => {
            lines.push("If only one reply is wrong, it is listed here:".to_owned());
            lines.extend(slips.iter().map(slip));
            format!("fix {number} {} {}", could_be[0].black, could_be[0].white)
        }
        None => {
            lines.push("More than one of them is wrong. Type board to see them all.".to_owned());
            "fix 1 0 2".to_owned()
        }
    };
    lines.push(format!(
        "Correct a reply by its number, as in {example}, or undo the last one."
    ));
    lines.push(
        "Or type secret and your combination, if you know it, and I will find the slip.".to_owned(),
    );
    lines.join("\n")
}

fn slip(slip: &Slip) -> String {
    let short = |reply: &Reply| format!("{}B {}W", reply.black, reply.white);
    let could_be: Vec<String> = slip.could_be.iter().map(short).collect();
    let Slip { number, turn, .. } = slip;
    let lead = format!(
        "  Reply {number}, to {}, was {}.",
        turn.guess,
        short(&turn.reply)
    );
    if could_be.len() <= REPLIES_BESIDE {
        return format!("{lead} It could be {}.", listed(&could_be, "or"));
    }
    let lines: Vec<String> = could_be
        .chunks(REPLIES_TO_A_LINE)
        .map(|replies| replies.join(", "))
        .collect();
    format!("{lead} It could be any of:\n    {}.", lines.join(",\n    "))
}

pub fn refusal(refusal: &Refusal, present: &Stage) -> String {
    match refusal {
        Refusal::Impossible(Turn { guess, reply }) => {
            format!("Try again: no combination gives {reply} for {guess}.")
        }
        Refusal::NoGuessIsWaiting => stage(present),
        Refusal::NoSuchReply(number) => {
            format!("There is no reply {number}. Type board to see those so far.")
        }
        Refusal::NothingToUndo => "There is no reply to take back.".to_owned(),
    }
}

pub fn audit(secret: Code, wrong: &[(usize, Turn)]) -> String {
    if wrong.is_empty() {
        return format!("Every reply was right for {secret}.");
    }
    let correction = |&(number, Turn { guess, reply })| {
        let right = secret.reply_to(guess);
        format!("Reply {number} was wrong: {guess} gets {right}, not {reply}.")
    };
    wrong.iter().map(correction).collect::<Vec<_>>().join("\n")
}
