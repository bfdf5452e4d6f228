//! The shapes of an SVG map, and the legend that shows them. Colour only repeats what a word or a
//! shape says, so the map can be printed in black and white.

use std::ops::Range;

use term_util::{Glyphs, Point};

use super::diagram::towards;
use crate::level::{Ending, Guard, KeyId};
use crate::map::signs::Sign;

pub(super) const INK: &str = "#26303b";
const KEY_COLOURS: [&str; 8] = [
    "#a85d00", "#1d62b3", "#8d3cab", "#0b7a68", "#bf2c63", "#5c7210", "#5a4fcf", "#80553a",
];
const LARGEST_BEND: i64 = 40;
const ARROWHEAD_LENGTH: i64 = 10;

/// A line thickens under the pointer, which helps to follow it through a tangle.
pub(super) const DEFINITIONS: &str = r##"<defs>
<style>.path:hover .line { stroke-width: 4 }</style>
<marker id="arrowhead" markerUnits="userSpaceOnUse" markerWidth="11" markerHeight="10"
 refX="10" refY="5" orient="auto"><polygon points="0,0 11,5 0,10"/></marker>
</defs>"##;

// Icons, each drawn round (0, 0) in the current colour.
pub(super) const KEY: &str =
    r#"<circle cx="-4" r="3"/><polyline points="-1,0 4,0 4,4 4,0 7,0 7,4"/>"#;
const LOCK: &str = r#"<circle r="9" fill="white" stroke="none"/>
<rect x="-3" y="-7" width="6" height="11" rx="3"/>
<rect x="-5" y="-1" width="10" height="7" fill="currentColor"/>"#;
const SECRET: &str =
    r#"<ellipse rx="8" ry="5" fill="white"/><circle r="1.8" fill="currentColor"/>"#;
const BAR: &str = r#"<circle r="7" fill="white"/><line x1="-5" y1="-5" x2="5" y2="5"/>"#;
pub(super) const COMPASS: &str = r#"<polygon points="0,13 8,40 0,33 -8,40" stroke-width="1"/>
<g fill="currentColor" stroke="none"><polygon points="0,13 8,40 0,33"/>
<text y="8" font-size="14" font-weight="bold" text-anchor="middle">N</text></g>"#;

/// A key, its guards and its drops have one colour.
pub(super) fn colour_of(key: KeyId) -> &'static str {
    KEY_COLOURS[key.index() % KEY_COLOURS.len()]
}

pub(super) fn icon_of(guard: Guard) -> &'static str {
    match guard {
        Guard::Lock(_) => LOCK,
        Guard::Secret(_) => SECRET,
        Guard::Bar(_) => BAR,
    }
}

pub(super) fn icon(shape: &str, Point { x, y }: Point, colour: &str) -> String {
    let pen = r#"stroke="currentColor" stroke-width="1.6" fill="none""#;
    format!(r#"<g transform="translate({x},{y})" color="{colour}" {pen}>{shape}</g>"#)
}

/// The words are centred on the height of the point.
pub(super) fn text(words: &str, Point { x, y }: Point, attributes: &str) -> String {
    let words = escaped(words);
    format!(r#"<text x="{x}" y="{y}" dy="0.35em" {attributes}>{words}</text>"#)
}

pub(super) fn tooltip(words: &str) -> String {
    format!("<title>{}</title>", escaped(words))
}

/// A level holds no character that XML forbids, so these three are all that need care.
fn escaped(words: &str) -> String {
    let words = words.replace('&', "&amp;");
    words.replace('<', "&lt;").replace('>', "&gt;")
}

/// The walls of the start are thick, and those of an ending are double.
pub(super) fn walls(
    across: &Range<i64>,
    down: &Range<i64>,
    is_start: bool,
    ending: Option<Ending>,
) -> String {
    let rectangle = |inset: i64, attributes: &str| {
        let x = across.start + inset;
        let y = down.start + inset;
        let width = across.end - inset - x;
        let height = down.end - inset - y;
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        format!(
            r#"<rect {place} rx="{}" stroke="{INK}" {attributes}/>"#,
            6 - inset
        )
    };
    let (fill, inner) = match ending {
        Some(Ending::Win) => ("#ffeaa3", rectangle(4, r#"fill="none""#)),
        Some(Ending::Lose) => (
            "#f9cfcb",
            rectangle(4, r#"fill="none" stroke-dasharray="3 3""#),
        ),
        None if is_start => ("#d3efd5", String::new()),
        None => ("#eef3f9", String::new()),
    };
    let thickness = if is_start { 3.0 } else { 1.5 };
    rectangle(0, &format!(r#"fill="{fill}" stroke-width="{thickness}""#)) + &inner
}

pub(super) const ONE_WAY: &str = r#" marker-end="url(#arrowhead)""#;
pub(super) const DASHED: &str = r#" stroke-dasharray="5 4""#;

/// A wider white line beneath this one makes a gap in any that it crosses.
pub(super) fn line(corners: &[Point], colour: &str, attributes: &str) -> String {
    let course = format!(r#"d="{}" fill="none""#, rounded(corners));
    let gap = format!(r#"<path {course} stroke="white" stroke-width="7"/>"#);
    format!(
        r#"{gap}<path class="line" {course} stroke="{colour}" stroke-width="1.6"{attributes}/>"#
    )
}

fn rounded(corners: &[Point]) -> String {
    let pair = |Point { x, y }| format!("{x},{y}");
    let last = corners.len() - 1;
    let mut course = format!("M{}", pair(corners[0]));
    for (index, &corner) in corners.iter().enumerate().take(last).skip(1) {
        // Two bends share the leg between them. One at a wall leaves space for an arrowhead.
        let end_of_bend = |other: usize| {
            let length = (corner.x - corners[other].x).abs() + (corner.y - corners[other].y).abs();
            let is_wall = other == 0 || other == last;
            let space = if is_wall {
                length - ARROWHEAD_LENGTH
            } else {
                length / 2
            };
            pair(towards(corner, corners[other], space.min(LARGEST_BEND)))
        };
        let [before, after] = [index - 1, index + 1].map(end_of_bend);
        course += &format!(" L{before} Q{} {after}", pair(corner));
    }
    format!("{course} L{}", pair(corners[last]))
}

pub(super) const ITALIC: &str = r#"font-style="italic""#;
pub(super) const SAMPLE_WIDTH: i64 = 40;

/// Gives the shape that a legend shows for a sign. It starts at (0, 0) and runs to the right.
pub(super) fn sample(sign: Sign) -> String {
    let [left, middle, right] = [0, SAMPLE_WIDTH / 2, SAMPLE_WIDTH].map(|x| Point { x, y: 0 });
    let path = |attributes| line(&[left, right], INK, attributes);
    let room = |is_start, ending| walls(&(0..SAMPLE_WIDTH), &(-9..9), is_start, ending);
    match sign {
        Sign::Start => room(true, None),
        Sign::Goal => room(false, Some(Ending::Win)),
        Sign::Lose => room(false, Some(Ending::Lose)),
        Sign::Key(_) => icon(KEY, middle, INK),
        Sign::Guard(Guard::Secret(_)) => path(DASHED) + &icon(SECRET, middle, INK),
        Sign::Guard(guard) => path("") + &icon(icon_of(guard), middle, INK),
        Sign::OneSided => path("") + &icon(LOCK, Point { x: 5, y: 0 }, INK),
        Sign::BothWays => path(""),
        Sign::OneWay => path(ONE_WAY),
        _ => text(&sign.written("key", Glyphs::Unicode), left, ITALIC),
    }
}
