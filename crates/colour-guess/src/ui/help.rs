//! The pages of text that teach the game.

use std::iter;

use term_util::{Glyphs, wrap};

use super::pegs::{Pegs, black_shape, white_shape};
use crate::rules::{Alphabet, Colour, Game, Rules, USUAL_LENGTH};
use crate::session::{Coaching, Contest, Length, Settings, points_for};

const PAGE_WIDTH: usize = 78;

pub struct Pages {
    /// The first screen, which `rules` shows again.
    pub rules: String,
    /// What `help` shows.
    pub commands: String,
}

pub fn for_guessing(settings: Settings, pegs: Pegs) -> Pages {
    // Where Player 1 chooses the length, the example has the usual one if the colours allow it.
    let rules = match settings.length() {
        Length::Fixed => settings.rules,
        Length::SetBySecret => settings
            .rules
            .with_length(USUAL_LENGTH)
            .unwrap_or(settings.rules),
    };
    let rules = rules_page(&who_sets(settings), rules, &how_to_guess(settings), pegs);
    Pages {
        commands: rules.clone(),
        rules,
    }
}

pub fn for_cracking(rules: Rules, pegs: Pegs) -> Pages {
    let length = rules.length();
    let who = format!("You think of a combination of {length} colours, and I guess it.");
    let rules = rules_page(&who, rules, HOW_TO_REPLY, pegs);
    Pages {
        commands: rules.clone(),
        rules,
    }
}

fn who_sets(settings: Settings) -> String {
    let length = lengths(settings);
    match settings.contest {
        Contest::TwoPlayers(_) => format!(
            "Player 1 sets a secret combination of {length} colours, and Player 2 guesses it."
        ),
        Contest::Solo { .. } => {
            format!("I set a secret combination of {length} colours, and you guess it.")
        }
        Contest::Match(_) => format!(
            "You take turns to set a secret combination of {length} colours for the other to guess.\n{}",
            scoring(settings)
        ),
        Contest::Evil => format!(
            "You guess my combination of {length} colours. I keep changing it, but I never lie."
        ),
    }
}

/// Tells how a match is scored.
pub fn scoring(settings: Settings) -> String {
    let unbroken = points_for(&Game::new(settings.rules, settings.tries));
    format!("The setter scores a point a guess, or {unbroken} if the code is not broken.")
}

/// Tells how long a secret may be, such as `4` or `3 to 8`.
pub fn lengths(settings: Settings) -> String {
    let shortest = settings.rules.length();
    match settings.length() {
        Length::Fixed => shortest.to_string(),
        Length::SetBySecret => format!("{shortest} to {}", settings.rules.longest()),
    }
}

pub fn repeats(rules: Rules) -> &'static str {
    if rules.repeats() {
        "Colours may repeat."
    } else {
        "No colour may repeat, in a guess either."
    }
}

pub fn rules_page(who: &str, rules: Rules, how: &str, pegs: Pegs) -> String {
    let repeats = repeats(rules);
    let empty = if rules.alphabet() == Alphabet::STANDARD {
        " Empty counts like any other colour."
    } else {
        ""
    };
    let example = example(rules, pegs).unwrap_or_default();
    let key = pegs.key();
    let legend = legend(pegs.look.glyphs);
    format!(
        "\
COLOUR GUESS
{who}
{repeats}{empty}

{key}

Each guess gets a reply, which counts each peg once:
{legend}
{example}

{how}
"
    )
}

/// Gives a line to each command, and to what it does.
pub fn command_list(commands: &[(&str, &str)]) -> String {
    let widest = commands.iter().map(|(command, _)| command.len()).max();
    let widest = widest.unwrap_or(0);
    let line = |(command, effect): &(&str, &str)| format!("  {command:widest$}  {effect}");
    commands.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn legend(glyphs: Glyphs) -> String {
    let black = format!(
        "  {} Black  a right colour in the right place",
        black_shape(glyphs)
    );
    let white = format!(
        "  {} White  a right colour in the wrong place",
        white_shape(glyphs)
    );
    format!("{black}\n{white}")
}

/// The guess keeps the secret's first peg and moves the others along, which earns both kinds of reply.
fn example(rules: Rules, pegs: Pegs) -> Option<String> {
    let colours = rules.alphabet().colours();
    let secret: Vec<Colour> = colours.clone().cycle().take(rules.length()).collect();
    let moved_along = colours.skip(1).cycle().skip(1).take(rules.length() - 1);
    let guess: Vec<Colour> = iter::once(secret[0]).chain(moved_along).collect();
    let secret = rules.code(&secret).ok()?;
    let guess = rules.code(&guess).ok()?;
    let reply = secret.reply_to(guess);
    Some(format!(
        "If the secret is {}\n  then the guess {}  gets {reply}.",
        pegs.code(secret),
        pegs.code(guess)
    ))
}

fn how_to_guess(settings: Settings) -> String {
    let has_own_symbols = settings.rules.alphabet().has_own_symbols();
    let typing = if has_own_symbols {
        "Type the symbols in either case; spaces and commas are optional."
    } else {
        "Type letters or names, in either case; spaces and commas are optional between letters."
    };
    let coaching = coaching_commands(settings);
    let slash = if has_own_symbols {
        " If your symbols spell a command, put a slash before it: /help."
    } else {
        ""
    };
    let paragraph = format!(
        "{typing} A mistyped or repeated guess costs no try. Nor do {coaching}board (your \
         guesses so far) and help. Type quit to concede. After a game, type review to see how \
         well you played.{slash}"
    );
    wrap(&paragraph, PAGE_WIDTH).collect::<Vec<_>>().join("\n")
}

/// This stands under the colour key, on the guesser's blank screen.
pub fn reminder(settings: Settings) -> String {
    let coaching = coaching_commands(settings);
    format!("Type your guess, or {coaching}board, help or quit.")
}

fn coaching_commands(settings: Settings) -> &'static str {
    match settings.coaching() {
        Coaching::On => "clue, left, hint, ",
        Coaching::Off => "",
    }
}

const HOW_TO_REPLY: &str = "\
Reply with Black, then White: 2 1, 21, BBW or none. You may also type:
  CODE 1 0      if that guess was made in place of mine, with its reply
  fix 2 0 1     to correct reply 2, or undo to take the last one back
  secret CODE   to end the game, and have your replies checked
  left (what still fits), board, review, help or quit";
