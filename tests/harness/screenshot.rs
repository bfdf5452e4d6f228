//! Draws a terminal's screen as an SVG picture, in its colours.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

/// Common monospaced fonts at this size have about these cells, in pixels.
const FONT_SIZE: f32 = 16.6;
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const MARGIN: usize = 14;

const PAPER: &str = "#16181d";
const INK: &str = "#d8dade";
/// Each terminal chooses its own first sixteen colours, and these are ours.
const NAMED_COLOURS: [&str; 16] = [
    "#000000", "#e5534b", "#3fb950", "#d8b52a", "#4184e4", "#c96ad8", "#39b5c9", "#d8dade",
    "#6e7681", "#ff7b72", "#56d364", "#f2d85a", "#79b0ff", "#e39bf0", "#66d9e8", "#ffffff",
];

/// Neighbouring cells of a row that are drawn as one shape.
struct Run {
    x: usize,
    y: usize,
    width: usize,
    text: String,
    pen: Pen,
}

#[derive(PartialEq)]
struct Pen {
    colour: String,
    background: String,
    is_bold: bool,
    is_dim: bool,
    /// Blocks are drawn as rectangles, because a font leaves gaps between them.
    block: Option<Block>,
}

/// The part of its cell that a block fills, in halves of a cell.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

pub fn svg(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let width = usize::from(columns.get()) * CELL_WIDTH + 2 * MARGIN;
    let height = usize::from(rows.get()) * CELL_HEIGHT + 2 * MARGIN;
    let mut shapes = String::new();
    let mut texts = String::new();
    for run in (0..rows.get()).flat_map(|row| runs_of(screen, row)) {
        run.draw_shapes(&mut shapes);
        run.draw_text(&mut texts);
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges">
{shapes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="{FONT_SIZE}">
{texts}</g>
</svg>
"#
    )
}

/// A run never mixes spaces with text, so that each word starts in its own column in any font.
fn runs_of(screen: &Screen, row: u16) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for column in 0..screen.size().1.get() {
        let cell = screen.cell(row, column).unwrap();
        let text = cell.contents().trim();
        let pen = Pen::of(cell);
        match runs.last_mut() {
            Some(run) if run.pen == pen && run.text.is_empty() == text.is_empty() => {
                run.text += text;
                run.width += CELL_WIDTH;
            }
            _ => runs.push(Run {
                x: MARGIN + usize::from(column) * CELL_WIDTH,
                y: MARGIN + usize::from(row) * CELL_HEIGHT,
                width: CELL_WIDTH,
                text: text.to_owned(),
                pen,
            }),
        }
    }
    runs
}

impl Run {
    fn draw_shapes(&self, svg: &mut String) {
        if self.pen.background != PAPER {
            self.fill(svg, Block::WHOLE, &self.pen.background);
        }
        if let Some(block) = self.pen.block {
            self.fill(svg, block, &self.pen.colour);
        }
    }

    fn fill(&self, svg: &mut String, block: Block, colour: &str) {
        let x = self.x + block.left * CELL_WIDTH / 2;
        let y = self.y + block.top * CELL_HEIGHT / 2;
        let width = self.width - CELL_WIDTH + (block.right - block.left) * CELL_WIDTH / 2;
        let height = (block.bottom - block.top) * CELL_HEIGHT / 2;
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        writeln!(svg, r#"<rect {place} fill="{colour}"/>"#).unwrap();
    }

    fn draw_text(&self, svg: &mut String) {
        if self.text.is_empty() || self.pen.block.is_some() {
            return;
        }
        let Run { x, width, pen, .. } = self;
        let y = self.y + CELL_HEIGHT * 4 / 5;
        let mut attributes = format!(r#"textLength="{width}" fill="{}""#, pen.colour);
        if pen.is_bold {
            attributes += r#" font-weight="bold""#;
        }
        if pen.is_dim {
            attributes += r#" opacity="0.6""#;
        }
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;");
        writeln!(svg, r#"<text x="{x}" y="{y}" {attributes}>{text}</text>"#).unwrap();
    }
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        let mut colour = colour_of(cell.fgcolor(), INK);
        let mut background = colour_of(cell.bgcolor(), PAPER);
        if cell.inverse() {
            std::mem::swap(&mut colour, &mut background);
        }
        Self {
            colour,
            background,
            is_bold: cell.bold(),
            is_dim: cell.dim(),
            block: Block::of(cell.contents()),
        }
    }
}

impl Block {
    const WHOLE: Self = Self {
        left: 0,
        top: 0,
        right: 2,
        bottom: 2,
    };

    fn of(character: &str) -> Option<Self> {
        let mut block = Self::WHOLE;
        match character {
            "█" => {}
            "▀" => block.bottom = 1,
            "▄" => block.top = 1,
            "▌" => block.right = 1,
            "▐" => block.left = 1,
            _ => return None,
        }
        Some(block)
    }
}

/// After the named colours, xterm's palette has a 6x6x6 cube and then 24 greys.
fn colour_of(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Default => return default.to_owned(),
        Color::Idx(index @ ..16) => return NAMED_COLOURS[usize::from(index)].to_owned(),
        Color::Idx(index @ ..232) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        Color::Idx(index) => [8 + 10 * (index - 232); 3],
        Color::Rgb(red, green, blue) => [red, green, blue],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
