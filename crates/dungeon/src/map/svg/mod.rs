//! The map as one SVG picture, to print or to send. It has no scripts, and its words stay text.
//!
//! Each path is given a `route`, the routes and rooms are measured into a `diagram`, and that is
//! written out here in `shapes`.

mod diagram;
mod route;
mod shapes;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

use term_util::{Point, wrap};

use self::diagram::{Connector, Diagram, GuardSign, RoomBox};
use self::shapes::{DEFINITIONS, INK, ITALIC, SAMPLE_WIDTH, colour_of, icon, text, tooltip};
use super::picture::{Caption, LINE_HEIGHT, NAME_SIZE, NOTE_SIZE, captions, text_width};
use super::signs::{self, Sign, one_of_each};
use super::wording::{in_full, paths_tooltip, room_tooltip};
use super::{TooManyRooms, check_size};
use crate::level::Level;

const MARGIN: i64 = 28;
/// A narrower page would leave too little space for the title and the legend.
const NARROWEST_PAGE: i64 = 560;
const TITLE_SIZE: i64 = 24;
const TITLE_LINE_HEIGHT: i64 = 32;
const COMPASS_SIZE: i64 = 44;
const LEGEND_COLUMN_WIDTH: i64 = 230;
const LEGEND_ROW_HEIGHT: i64 = 26;

pub struct SvgMap<'a> {
    level: &'a Level,
    diagram: Diagram,
}

impl<'a> SvgMap<'a> {
    pub fn new(level: &'a Level) -> Result<Self, TooManyRooms> {
        check_size(level)?;
        let diagram = Diagram::new(level);
        Ok(Self { level, diagram })
    }
}

impl Display for SvgMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { level, diagram } = self;
        let width = NARROWEST_PAGE.max(diagram.size.x + 2 * MARGIN);
        let (title, title_height) = title(level, width - 2 * MARGIN - COMPASS_SIZE);
        let (legend, legend_height) = legend(level, diagram, width - 2 * MARGIN);
        let left = (width - diagram.size.x) / 2;
        let top = 2 * MARGIN + COMPASS_SIZE.max(title_height);
        let legend_top = top + diagram.size.y + 2 * MARGIN;
        let height = legend_top + legend_height + MARGIN;
        let name = tooltip(level.title().unwrap_or("Map"));
        let north = Point {
            x: width - MARGIN - COMPASS_SIZE / 2,
            y: MARGIN,
        };
        let compass = icon(shapes::COMPASS, north, INK);

        writeln!(
            out,
            r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
 font-family="Helvetica, Arial, sans-serif" font-size="{NOTE_SIZE}" fill="{INK}">
{name}
{DEFINITIONS}
<rect width="{width}" height="{height}" fill="white"/>
{title}{compass}
<g transform="translate({left} {top})" text-anchor="middle">"#
        )?;
        // What is written later lies on top, so no line can hide a sign.
        for connector in &diagram.connectors {
            writeln!(out, "{}", path(level, connector))?;
        }
        for room_box in &diagram.rooms {
            writeln!(out, "{}", room(level, room_box))?;
        }
        for sign in diagram.connectors.iter().flat_map(|line| &line.signs) {
            writeln!(out, "{}", guard(level, sign))?;
        }
        writeln!(
            out,
            r#"</g>
<g class="legend" transform="translate({MARGIN} {legend_top})" font-size="12">
{legend}
</g>
</svg>"#
        )
    }
}

/// Gives the title, in the fewest lines that fit in `width`, and its height. The level's opening
/// is its tooltip.
fn title(level: &Level, width: i64) -> (String, i64) {
    let Some(title) = level.title() else {
        return (String::new(), 0);
    };
    let fits = |line: &str| text_width(line, TITLE_SIZE) <= width;
    let mut columns = (2 * width / TITLE_SIZE) as usize;
    while columns > 2 && !wrap(title, columns).all(fits) {
        columns = columns * 9 / 10;
    }
    let mut group = format!(r#"<g font-size="{TITLE_SIZE}">"#);
    group.extend(in_full(level, level.intro()).map(|intro| tooltip(&intro)));
    let mut height = 0;
    for line in wrap(title, columns) {
        let y = MARGIN + height + TITLE_SIZE;
        group += &text(line, Point { x: MARGIN, y }, r#"font-weight="bold""#);
        height += TITLE_LINE_HEIGHT;
    }
    (group + "</g>\n", height)
}

/// Gives the legend, set in as many columns as fit in `width`, and its height.
fn legend(level: &Level, diagram: &Diagram, width: i64) -> (String, i64) {
    let in_rooms = level.rooms().flat_map(|room| signs::in_room(level, room));
    let on_lines = diagram.connectors.iter().flat_map(Connector::legend);
    let signs = one_of_each(in_rooms.chain(on_lines).collect());
    let mut elements = format!(r#"<line x2="{width}" stroke="{INK}" stroke-width="0.5"/>"#);
    let x = SAMPLE_WIDTH + 10;
    let beside = Point { x, y: 0 };
    let mut y = LEGEND_ROW_HEIGHT;
    for row in signs.chunks((width / LEGEND_COLUMN_WIDTH) as usize) {
        for (column, &sign) in (0..).zip(row) {
            let x = column * LEGEND_COLUMN_WIDTH;
            let sample = shapes::sample(sign);
            let meaning = text(&sign.meaning("the key"), beside, "");
            elements += &format!("\n<g transform=\"translate({x} {y})\">{sample}{meaning}</g>");
        }
        y += LEGEND_ROW_HEIGHT;
    }
    let rule = "A line that leaves a room's north wall is its NORTH exit, however it bends.";
    (elements + &text(rule, Point { x: 0, y }, ""), y)
}

fn path(level: &Level, connector: &Connector) -> String {
    let mut attributes = String::new();
    if connector.paths().all(|path| path.secret().is_some()) {
        attributes += shapes::DASHED;
    }
    if connector.back.is_none() {
        attributes += shapes::ONE_WAY;
    }
    let line = shapes::line(
        &connector.corners,
        connector.colour.unwrap_or(INK),
        &attributes,
    );
    let tooltip = tooltip(&paths_tooltip(level, connector.paths()));
    format!(r#"<g class="path">{tooltip}{line}</g>"#)
}

fn room(level: &Level, room_box: &RoomBox) -> String {
    let RoomBox { room, across, down } = room_box;
    let mut elements = tooltip(&room_tooltip(level, *room));
    elements += &shapes::walls(across, down, *room == level.start(), level.ending(*room));
    let captions = captions(level, *room);
    let mut middle = room_box.middle();
    middle.y -= (captions.len() as i64 - 1) * LINE_HEIGHT / 2;
    for each in &captions {
        elements += &caption(level, each, middle);
        middle.y += LINE_HEIGHT;
    }
    format!(r#"<g class="room">{elements}</g>"#)
}

fn caption(level: &Level, caption: &Caption<'_>, middle: Point) -> String {
    let style = match *caption {
        Caption::Name(_) => format!(r#"font-size="{NAME_SIZE}" font-weight="bold""#),
        Caption::Sign(Sign::Drop(key)) => format!(r#"{ITALIC} fill="{}""#, colour_of(key)),
        Caption::Sign(Sign::Key(key)) => {
            // The icon and the name are centred together, and meet whatever the font.
            let name = level.key_name(key);
            let x = middle.x - text_width(name, NOTE_SIZE) / 2;
            let style = format!(r#"text-anchor="start" fill="{}""#, colour_of(key));
            let icon = icon(shapes::KEY, Point { x, ..middle }, colour_of(key));
            let x = x + 12;
            return icon + &text(name, Point { x, ..middle }, &style);
        }
        Caption::Sign(_) => ITALIC.to_owned(),
    };
    text(&caption.words(level), middle, &style)
}

fn guard(level: &Level, sign: &GuardSign) -> String {
    let colour = colour_of(sign.guard.key());
    let mut elements = tooltip(&paths_tooltip(level, [sign.path]));
    if !sign.label.is_empty() {
        // A white edge round the letters keeps them legible where a line passes behind.
        let edge = r#"stroke="white" stroke-width="3" paint-order="stroke""#;
        elements += &text(
            &sign.label,
            sign.middle_of_label,
            &format!(r#"fill="{colour}" {edge}"#),
        );
    }
    elements += &icon(shapes::icon_of(sign.guard), sign.icon, colour);
    format!(r#"<g class="guard">{elements}</g>"#)
}
