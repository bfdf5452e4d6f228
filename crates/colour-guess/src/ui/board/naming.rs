//! Asks for a missing name on the board's own screen, so that no key typed ahead is lost or echoed.

use term_util::{FullScreen, Look, Point, Stop, printable, width, wrap};

use super::captions::TITLE;
use super::keys::Key;
use super::layout::Window;
use super::panels::BOLD;
use super::view::{blank_canvas, write_lines};
use crate::ui::names::{self, Seat, WIDEST_NAME};

pub fn ask(
    screen: &mut FullScreen,
    look: Look,
    seat: &Seat,
    taken: &[String],
) -> Result<String, Stop> {
    let mut typed = String::new();
    let mut refusal = String::new();
    loop {
        let mut event = screen.waiting_key()?;
        if event.is_none() {
            let text = format!("{}{}_\n\n{refusal}", seat.prompt(), printable(&typed));
            show(screen, look, &text)?;
            event = screen.next_key()?;
        }
        match event.and_then(Key::read) {
            Some(Key::Enter) => match names::check(&typed, WIDEST_NAME, taken) {
                Ok(name) => return Ok(name),
                Err(fault) => {
                    refusal = format!("Try again: {fault}.");
                    typed.clear();
                }
            },
            Some(Key::Escape) => return Err(Stop::EndOfInput),
            // A name that is already too long is refused at Enter, and need not grow till then.
            Some(Key::Character(_)) if width(&typed) > 2 * WIDEST_NAME => {}
            Some(key) => key.edit(&mut typed),
            None => {}
        }
    }
}

fn show(screen: &mut FullScreen, look: Look, text: &str) -> Result<(), Stop> {
    let window = Window::from(screen.size());
    let mut canvas = blank_canvas(window);
    canvas.write(Point { x: 1, y: 0 }, TITLE, BOLD);
    let lines = wrap(text, (window.columns - 2).max(1) as usize);
    write_lines(&mut canvas, Point { x: 1, y: 2 }, lines);
    screen.show(look.paint_rows(&canvas).collect())
}
