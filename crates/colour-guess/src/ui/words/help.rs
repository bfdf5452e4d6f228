//! The pages of text that teach the game.

use std::iter;

use term_util::Glyphs;

use super::grammar::capitalised;
use super::pegs::{Pegs, black_shape, white_shape};
use crate::rules::{Alphabet, Colour, Game, Rules, USUAL_LENGTH};
use crate::session::rounds::points_for;
use crate::session::{Coaching, Contest, Length, Settings};
use crate::ui::setup::{Seat, Setup};

pub struct Pages {
    /// The first screen, which `rules` shows again.
    pub rules: String,
    /// What `help` shows.
    pub commands: String,
}

pub fn for_guessing(setup: &Setup, pegs: Pegs) -> Pages {
    let settings = setup.settings;
    // Where Player 1 chooses the length, the example has the usual one if the colours allow it.
    let rules = match settings.length() {
        Length::Fixed => settings.rules,
        Length::SetBySecret => settings
            .rules
            .with_length(USUAL_LENGTH)
            .unwrap_or(settings.rules),
    };
    Pages {
        rules: rules_page(&who_sets(settings), rules, &how_to_begin(setup), pegs),
        commands: commands(settings),
    }
}

fn who_sets(settings: Settings) -> String {
    let length = lengths(settings);
    let noun = settings.rules.alphabet().noun();
    match settings.contest {
        Contest::TwoPlayers(_) => format!(
            "Player 1 sets a secret combination of {length} {noun}s, and Player 2 guesses it."
        ),
        Contest::Solo { .. } => {
            format!("I set a secret combination of {length} {noun}s, and you guess it.")
        }
        Contest::Match(_) => format!(
            "You take turns to set a secret combination of {length} {noun}s for the other to guess.\n{}",
            scoring(settings)
        ),
        Contest::Evil => format!(
            "You guess my combination of {length} {noun}s. I keep changing it, but I never lie."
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
    let (shortest, longest) = (settings.rules.length(), settings.rules.longest());
    match settings.length() {
        Length::SetBySecret if shortest < longest => format!("{shortest} to {longest}"),
        Length::SetBySecret | Length::Fixed => shortest.to_string(),
    }
}

pub fn repeats(rules: Rules) -> String {
    let noun = rules.alphabet().noun();
    if rules.repeats() {
        format!("{}s may repeat.", capitalised(noun))
    } else {
        format!("No {noun} may repeat, in a guess either.")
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
    let legend = legend(pegs.look.glyphs, rules.alphabet());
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

pub fn legend(glyphs: Glyphs, alphabet: Alphabet) -> String {
    let noun = alphabet.noun();
    let black = black_shape(glyphs);
    let white = white_shape(glyphs);
    format!(
        "  {black} Black  a right {noun} in the right place\n  \
           {white} White  a right {noun} in the wrong place"
    )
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

fn how_to_begin(setup: &Setup) -> String {
    let alphabet = setup.settings.rules.alphabet();
    let typing = if alphabet.has_own_symbols() {
        format!("Type a guess as {}s.", alphabet.noun())
    } else {
        "Type letters or names, in either case.".to_owned()
    };
    let how = format!("{typing} {}", way_out(alphabet));
    match &setup.seats[..] {
        // With no name given, there may be no second player.
        [Seat { name: None, .. }] => {
            format!("{how}\nOn your own? Try cg --solo, or cg --daily for the game of the day.")
        }
        _ => how,
    }
}

pub fn way_out(alphabet: Alphabet) -> &'static str {
    if could_spell_a_command(alphabet) {
        "Type /quit to concede, or /help for more."
    } else {
        "Type quit to concede, or help for more."
    }
}

/// No command can be spelt with the specification's colours, or with digits.
fn could_spell_a_command(alphabet: Alphabet) -> bool {
    alphabet.noun() == "symbol"
}

fn commands(settings: Settings) -> String {
    let mut in_a_game = match settings.coaching() {
        Coaching::On => vec![
            ("clue", "gives one fact that the replies so far prove"),
            ("left", "shows which combinations still fit the replies"),
            ("hint", "suggests a guess, and says why"),
        ],
        Coaching::Off => Vec::new(),
    };
    in_a_game.extend([
        ("board", "lists your guesses so far"),
        ("rules", "shows the rules again"),
        ("help", "shows this list"),
        ("quit", "concedes the game, and reveals the combination"),
    ]);
    let retry = if settings.is_match() {
        (
            "retry 2 NAME",
            "goes back to look for a better guess 2 for that player",
        )
    } else {
        ("retry 2", "goes back to look for a better guess 2")
    };
    let afterwards = [
        (
            "review",
            "judges each guess, and says what would have been better",
        ),
        ("review table", "gives the review's figures"),
        retry,
    ];
    let slash = if could_spell_a_command(settings.rules.alphabet()) {
        "\nIf your symbols spell a command, put a slash before it: /help."
    } else {
        ""
    };
    format!(
        "\
Spaces and commas in a guess are optional. A mistyped or repeated guess costs
no try. In place of a guess:
{}
When a game is over:
{}{slash}",
        command_list(&in_a_game),
        command_list(&afterwards)
    )
}
