//! What is drawn, and what takes a click.

use anstyle::{Ansi256Color, Color};

use super::*;

#[test]
fn the_screen_is_the_same_whatever_is_typed_under_the_cover() {
    let screens = |keys: &str| -> Vec<String> {
        let mut playtest = Playtest::of(Contest::TwoPlayers(Length::Fixed));
        keys.chars()
            .map(|key| playtest.press(&key.to_string()).screen_in(COLOURED))
            .collect()
    };
    assert_eq!(screens("ROXG⏎ROYG⏎"), screens("ZEEE⏎TTPB⏎"));
    Playtest::against("ROYGB").shows("Try again: the combination has 4 colours, not 5.");
}

#[test]
fn the_palette_the_holes_and_the_reply_take_clicks_at_each_size_of_peg() {
    use Button::{Left, Right};
    for (window, tan, fourth_hole, reply) in [
        ((40, 12), "(T)", ".   . . . . ", "guess  |"),
        ((80, 24), "Tan", ".    . . . . ", "guess   |"),
        ((100, 45), "Tan", ".     . . . . ", "guess   |"),
    ] {
        let mut playtest = Playtest::against("YRBG");
        playtest.window = Window::from(window);
        playtest.click(Left, fourth_hole).click(Left, tan);
        playtest.shows("> 1 ...(T)").press("←←←←yrb");
        playtest.click(Left, reply).shows("1 (Y)(R)(B)(T) ###.");
        playtest.click(Right, tan).shows("-T-");
    }
}

/// The relative luminance of one of the 256 colours from 16 up, as WCAG 2 defines it.
fn luminance(colour: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Ansi256(Ansi256Color(index @ 232..)) => [8 + 10 * (index - 232); 3],
        Color::Ansi256(Ansi256Color(index @ 16..)) => {
            [36, 6, 1].map(|unit| level((index - 16) / unit % 6))
        }
        _ => panic!("{colour:?} depends on the theme"),
    }
    .map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn all_text_is_legible_on_a_light_background_and_on_a_dark_one() {
    let mut playtest = Playtest::against("YRBG");
    let mut runs = Vec::new();
    runs.extend(playtest.press("rrrr⏎-tb").frame(COLOURED).canvas.runs());
    playtest.press("ooo⏎ttee⏎yrbg⏎").think();
    runs.extend(playtest.frame(COLOURED).canvas.runs());
    for (style, text) in runs.concat() {
        if text.contains(|sign: char| sign.is_ascii_graphic()) {
            match (style.get_fg_color(), style.get_bg_color()) {
                (Some(ink), Some(ground)) => {
                    let ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
                    assert!(ratio.max(1.0 / ratio) >= 4.5, "{text}: {ratio}");
                }
                colours => assert_eq!(colours, (None, None), "{text}"),
            }
        }
    }
}
