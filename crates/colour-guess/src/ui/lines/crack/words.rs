//! What the computer says while it guesses.

use crate::puzzle::Step;
use crate::rules::{Code, Game, Reply, Rules, Turn};
use crate::session::crack::{Fitting, Refusal, Stage};
use crate::solver::Slip;
use crate::ui::lines::PLAY_AGAIN;
use crate::ui::words::coach;
use crate::ui::words::grammar::{a_combination, combinations, counted, listed, short_reply, tries};
use crate::ui::words::help::{self, Pages};
use crate::ui::words::pegs::Pegs;
use crate::ui::words::puzzle;

const HOW_TO_REPLY: &str = "\
Reply with Black, then White: 2 1, BBW, 2A1B or none. If another guess was made
in place of mine, type it before its reply. Type help for more, or quit.";

const COMMANDS: [(&str, &str); 11] = [
    (
        "CODE 1 0",
        "says that this guess was made in place of mine, with its reply",
    ),
    ("played CODE", "says the same, with the reply still to come"),
    ("fix 2 0 1", "corrects reply 2 to 0 Black and 1 White"),
    ("undo", "takes the last reply back"),
    ("secret CODE", "ends the game, and has your replies checked"),
    (
        "clue",
        "takes one step towards the answer, and gives its reason",
    ),
    ("left", "shows which combinations still fit the replies"),
    ("board", "lists the rows so far"),
    ("review", "judges each guess"),
    ("rules", "shows the rules again"),
    ("quit", "leaves"),
];

/// This many replies fit 80 columns, after their sentence and on a line of their own. Longer lists
/// are broken by count, since wrapping could part a reply's Black from its White.
const REPLIES_BESIDE: usize = 4;
const REPLIES_TO_A_LINE: usize = 10;

pub fn pages(rules: Rules, pegs: Pegs) -> Pages {
    let length = rules.length();
    let noun = rules.alphabet().noun();
    let who = format!("You think of a combination of {length} {noun}s, and I guess it.");
    Pages {
        rules: help::rules_page(&who, rules, HOW_TO_REPLY, pegs),
        commands: format!(
            "2 1, 21, BBW, 2B 1W, 2A1B and 2 bulls 1 cow are all one reply. Or you may type:\n{}",
            help::command_list(&COMMANDS)
        ),
    }
}

pub fn announcement(game: &Game) -> String {
    format!(
        "I have {} for {}.",
        tries(game.tries()),
        a_combination(game.rules)
    )
}

pub fn prompt(stage: &Stage) -> &'static str {
    match stage {
        Stage::Guessed { .. } => "Your reply: ",
        Stage::Contradiction(_) => "Undo or secret: ",
        Stage::Won { .. } | Stage::OutOfTries { .. } | Stage::SecretTold(_) => PLAY_AGAIN,
    }
}

pub fn stage(stage: &Stage) -> String {
    match stage {
        Stage::Guessed { fitting, .. } if stage.withholds_its_guess() => what_fits(*fitting),
        Stage::Guessed {
            number,
            guess,
            fitting,
            grouping,
        } => {
            let purpose = match grouping {
                Some(grouping) if !grouping.could_win => format!("\n{}", coach::purpose(*grouping)),
                _ => String::new(),
            };
            format!(
                "{}\nMy guess number {number}: {guess}{purpose}",
                what_fits(*fitting)
            )
        }
        Stage::Contradiction(slips) => contradiction(slips),
        Stage::Won { guesses, .. } => {
            format!("I win in {}!", counted(*guesses, "guess", "guesses"))
        }
        Stage::OutOfTries { fitting } => format!(
            "You win! I am out of tries, and {}\n\
             Type secret and your combination to have your replies checked.\n\
             For a longer game, start again with --tries and a number.",
            what_fits(*fitting)
        ),
        Stage::SecretTold(secret) => format!("This game is over: the secret was {secret}."),
    }
}

fn what_fits(fitting: Fitting) -> String {
    match fitting {
        Fitting::Only(answer) => format!("{}. The answer is {answer}.", combinations(1)),
        Fitting::OnlyButUntold => format!(
            "{}. Type clue for a step towards it, or left to see it.",
            combinations(1)
        ),
        Fitting::Several(count) => format!("{}.", combinations(count)),
    }
}

/// `answer` is known once the clues have spelt it out.
pub fn clue(step: Option<&Step>, answer: Option<Code>) -> String {
    match (step.map(puzzle::step), answer) {
        (Some(step), Some(answer)) => format!("{step} So the answer is {answer}."),
        (Some(step), None) => step,
        (None, Some(answer)) => format!("There are no more clues: the answer is {answer}."),
        (None, None) => "There is no new clue yet. Another reply may bring one.".to_owned(),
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
    let could_be: Vec<String> = slip.could_be.iter().copied().map(short_reply).collect();
    let Slip { number, turn, .. } = slip;
    let lead = format!(
        "  Reply {number}, to {}, was {}.",
        turn.guess,
        short_reply(turn.reply)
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

/// An entry such as `WWBB` may spell both a guess and a reply.
pub fn read_as_a_reply(guess: Code, reply: Reply, was_recorded: bool) -> String {
    let undo = if was_recorded { "undo, and then " } else { "" };
    format!("I read {guess} as the reply {reply}. If it was a guess, type {undo}played {guess}.")
}

pub fn refusal(refusal: &Refusal, present: &Stage) -> String {
    match refusal {
        Refusal::Impossible(Turn { guess, reply }) => {
            format!("Try again: no combination gives {reply} for {guess}.")
        }
        Refusal::WrongStage => stage(present),
        Refusal::NoGuessShown => "Try again: type the guess before its reply.".to_owned(),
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
