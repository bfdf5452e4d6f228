//! Splits a line into its parts, at each `>`.

use super::source::Piece;

/// This is one more than the longest statement has, so that a part too many is noticed.
const MOST_PARTS: usize = 8;

/// These make a `>` into an arrow, as in `->`.
const SHAFT: [char; 3] = ['-', '=', '<'];

pub(super) struct Parts<'a> {
    pub line: Piece<'a>,
    pub count: usize,
    /// Each is without its spaces. Those past `count` are empty, and stand at the line's end.
    pub pieces: [Piece<'a>; MOST_PARTS],
    /// The first `<>` of a line that begins like `HALL <> EAST <>`.
    pub double_arrow: Option<Piece<'a>>,
    /// The first other arrow that stands for a `>`. It is an error, but the line can still be read.
    pub arrow: Option<Piece<'a>>,
}

impl<'a> Parts<'a> {
    /// A room's name may end in `-`, so only `is_room` can tell whether `A->` holds an arrow.
    pub fn of(line: Piece<'a>, is_room: impl Fn(&str) -> bool) -> Self {
        let mut parts = Self {
            line,
            count: 0,
            pieces: [line.end(); MOST_PARTS],
            double_arrow: None,
            arrow: None,
        };
        for mut piece in line.split(b'>').take(MOST_PARTS) {
            let end = piece.span().end - line.start;
            let is_last = end == line.text.len();
            if parts.count == 0 && piece.text.ends_with('<') {
                parts.double_arrow = double_arrow(line);
            }
            if parts.double_arrow.is_some() && parts.count < 2 {
                piece = piece.slice(0..piece.text.len() - 1);
            } else if piece.text.ends_with(SHAFT) && !is_last && !is_room(piece.trim().text) {
                piece.text = piece.text.trim_end_matches(SHAFT);
                let arrow = line.slice(piece.span().end - line.start..end + 1);
                parts.arrow.get_or_insert(arrow);
            }
            parts.pieces[parts.count] = piece.trim();
            parts.count += 1;
        }
        parts
    }
}

/// The line's first `>` follows a `<`, which could be the end of a room's name. So the second decides.
fn double_arrow(line: Piece<'_>) -> Option<Piece<'_>> {
    let mut pieces = line.split(b'>');
    let room = pieces.next()?;
    let direction = pieces.next()?;
    let end = room.text.len();
    (direction.text.ends_with('<') && pieces.next().is_some()).then(|| line.slice(end - 1..end + 1))
}
