#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Tan,
    Empty,
}

impl Colour {
    /// A palette is a beginning of this list, and codes sort by it.
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
        Self::Tan,
        Self::Empty,
    ];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|colour| colour.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|colour| colour.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        [
            "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Tan", "Empty",
        ][self.index()]
    }

    pub fn letter(self) -> char {
        self.name().as_bytes()[0].into()
    }

    pub fn index(self) -> usize {
        self as usize
    }
}
