//! The columns, or the rows, of a grid into which more can be slipped anywhere.

/// A column or a row. It keeps its identity when others are put in before it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Line(u32);

#[derive(Clone, Copy)]
pub(super) enum Side {
    Before,
    After,
}

/// The lines are a linked list, so that putting one in moves no room. Their positions are counted
/// afresh by [`Lines::renumber`], once for any number of new lines.
pub(super) struct Lines {
    links: Vec<Links>,
    first: Line,
    in_order: Vec<Line>,
}

#[derive(Default)]
struct Links {
    before: Option<Line>,
    after: Option<Line>,
    position: i32,
}

impl Lines {
    pub(super) const ORIGIN: Line = Line(0);

    pub(super) fn new() -> Self {
        Self {
            links: vec![Links::default()],
            first: Self::ORIGIN,
            in_order: vec![Self::ORIGIN],
        }
    }

    pub(super) fn beside(&self, line: Line, side: Side) -> Option<Line> {
        let links = &self.links[line.0 as usize];
        match side {
            Side::Before => links.before,
            Side::After => links.after,
        }
    }

    pub(super) fn insert_beside(&mut self, line: Line, side: Side) -> Line {
        let new = Line(self.links.len() as u32);
        let mut links = Links::default();
        match side {
            Side::Before => {
                links.before = self.beside(line, side);
                links.after = Some(line);
            }
            Side::After => {
                links.before = Some(line);
                links.after = self.beside(line, side);
            }
        }
        match links.before {
            Some(before) => self.links[before.0 as usize].after = Some(new),
            None => self.first = new,
        }
        if let Some(after) = links.after {
            self.links[after.0 as usize].before = Some(new);
        }
        self.links.push(links);
        new
    }

    pub(super) fn renumber(&mut self) {
        if self.in_order.len() == self.links.len() {
            return;
        }
        self.in_order.clear();
        let mut next = Some(self.first);
        while let Some(line) = next {
            let links = &mut self.links[line.0 as usize];
            links.position = self.in_order.len() as i32;
            next = links.after;
            self.in_order.push(line);
        }
    }

    pub(super) fn position(&self, line: Line) -> i32 {
        self.links[line.0 as usize].position
    }

    pub(super) fn at(&self, position: i32) -> Option<Line> {
        self.in_order.get(usize::try_from(position).ok()?).copied()
    }
}
