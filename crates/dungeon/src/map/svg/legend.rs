//! The legend of an SVG map. It explains only what the level has.

use std::fmt::{self, Display, Formatter};

use term_util::Point;

use super::shapes::{Frame, INK, Sign, Stroke};
use crate::level::{Ending, Level};

const ENTRY_WIDTH: i64 = 230;
const ENTRY_HEIGHT: i64 = 26;
const SAMPLE_WIDTH: i64 = 40;
/// The entries start this far below the rule that sets the legend apart.
const TOP_PADDING: i64 = 10;

pub(super) struct Legend {
    entries: Vec<Entry>,
    width: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    BothWays,
    OneWay,
    Key,
    Lock,
    Secret,
    Start,
    End(Ending),
}

impl Legend {
    pub(super) fn new(level: &Level, width: i64) -> Self {
        let mut entries = vec![Entry::BothWays, Entry::OneWay, Entry::Start];
        for ending in [Ending::Win, Ending::Lose] {
            if level.rooms().any(|room| level.ending(room) == Some(ending)) {
                entries.push(Entry::End(ending));
            }
        }
        if level.key_count() > 0 {
            entries.push(Entry::Key);
        }
        if level.paths().any(|path| path.lock().is_some()) {
            entries.push(Entry::Lock);
        }
        if level.paths().any(|path| path.secret().is_some()) {
            entries.push(Entry::Secret);
        }
        Self { entries, width }
    }

    /// The last row is the sentence about walls.
    pub(super) fn height(&self) -> i64 {
        let rows = self.entries.chunks(self.entries_per_row()).len() + 1;
        TOP_PADDING + rows as i64 * ENTRY_HEIGHT
    }

    fn entries_per_row(&self) -> usize {
        (self.width / ENTRY_WIDTH) as usize
    }
}

impl Display for Legend {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            r#"<line x2="{}" stroke="{INK}" stroke-width="0.5"/>"#,
            self.width
        )?;
        let mut y = TOP_PADDING + ENTRY_HEIGHT / 2;
        for row in self.entries.chunks(self.entries_per_row()) {
            for (column, entry) in (0..).zip(row) {
                let x = column * ENTRY_WIDTH;
                entry.write_sample(out, Point { x, y })?;
                write_words(
                    out,
                    Point {
                        x: x + SAMPLE_WIDTH + 10,
                        y,
                    },
                    entry.meaning(),
                )?;
            }
            y += ENTRY_HEIGHT;
        }
        let rule = "A line that leaves a room's north wall is its NORTH exit, however it bends.";
        write_words(out, Point { x: 0, y }, rule)
    }
}

impl Entry {
    fn meaning(self) -> &'static str {
        match self {
            Self::BothWays => "a path both ways",
            Self::OneWay => "a path one way",
            Self::Key => "a key lies in this room",
            Self::Lock => "leaving here needs the key",
            Self::Secret => "secret until the key is held",
            Self::Start => "play begins here",
            Self::End(Ending::Win) => "entering this room wins",
            Self::End(Ending::Lose) => "entering this room loses",
        }
    }

    fn write_sample(self, out: &mut Formatter<'_>, left: Point) -> fmt::Result {
        let Point { x, y } = left;
        let right = Point {
            x: x + SAMPLE_WIDTH,
            y,
        };
        let middle = Point {
            x: x + SAMPLE_WIDTH / 2,
            y,
        };
        let stroke = Stroke {
            corners: &[left, right],
            colour: INK,
            is_one_way: self == Self::OneWay,
            is_secret: self == Self::Secret,
        };
        let frame = |ending| Frame {
            across: left.x..right.x,
            down: y - 9..y + 9,
            is_start: self == Self::Start,
            ending,
        };
        match self {
            Self::BothWays | Self::OneWay => stroke.fmt(out),
            Self::Key => Sign::Key.write(out, middle, INK),
            Self::Lock => stroke
                .fmt(out)
                .and_then(|()| Sign::Lock.write(out, middle, INK)),
            Self::Secret => stroke
                .fmt(out)
                .and_then(|()| Sign::Secret.write(out, middle, INK)),
            Self::Start => frame(None).fmt(out),
            Self::End(ending) => frame(Some(ending)).fmt(out),
        }
    }
}

fn write_words(out: &mut Formatter<'_>, Point { x, y }: Point, words: &str) -> fmt::Result {
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" dy="0.35em" font-size="12">{words}</text>"#
    )
}
