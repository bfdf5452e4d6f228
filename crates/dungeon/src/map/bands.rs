//! The columns or the rows of a picture, in characters or in points. Each is as large as what it
//! holds, and each gap as large as its labels need.

use std::ops::Range;

/// The least size of each band, and of the gaps before, between and after them.
pub(super) struct LeastSizes {
    /// The number of the first band.
    first: i32,
    sizes: Vec<i64>,
    gaps: Vec<i64>,
    /// These reach into a gap too, but need no clearance, since no line runs beside them.
    overhangs: Vec<i64>,
}

/// Where each band lies.
pub(super) struct Bands {
    first: i32,
    places: Vec<Range<i64>>,
    pub length: i64,
}

impl LeastSizes {
    /// Makes room for every band from the least of `bands` to the greatest.
    pub(super) fn covering(bands: impl Iterator<Item = i32> + Clone) -> Self {
        let first = bands.clone().min().unwrap_or(0);
        let count = (bands.max().unwrap_or(0) - first) as usize + 1;
        Self {
            first,
            sizes: vec![0; count],
            gaps: vec![0; count + 1],
            overhangs: vec![0; count + 1],
        }
    }

    pub(super) fn band(&mut self, band: i32, size: i64) {
        grow(&mut self.sizes[(band - self.first) as usize], size);
    }

    pub(super) fn gap_before(&mut self, band: i32, size: i64) {
        grow(&mut self.gaps[(band - self.first) as usize], size);
    }

    pub(super) fn gap_after(&mut self, band: i32, size: i64) {
        self.gap_before(band + 1, size);
    }

    pub(super) fn overhang(&mut self, band: i32, size: i64) {
        grow(&mut self.overhangs[(band + 1 - self.first) as usize], size);
    }

    pub(super) fn size_of(&self, band: i32) -> i64 {
        self.sizes[(band - self.first) as usize]
    }

    /// Places the bands. A gap between two of them is at least `least_gap`, and has `clearance`
    /// to spare. Several empty bands in a row take no more space than one.
    pub(super) fn spread(&self, least_gap: i64, clearance: i64) -> Bands {
        let mut places: Vec<Range<i64>> = Vec::new();
        for (band, &size) in self.sizes.iter().enumerate() {
            let gap = self.gaps[band];
            let start = match places.last() {
                None => gap,
                Some(previous) if previous.is_empty() && size == 0 => previous.end,
                Some(previous) => {
                    previous.end + least_gap.max(gap + clearance).max(self.overhangs[band])
                }
            };
            places.push(start..start + size);
        }
        let last_gap = self.gaps[places.len()].max(self.overhangs[places.len()]);
        Bands {
            first: self.first,
            length: places.last().map_or(0, |last| last.end) + last_gap,
            places,
        }
    }
}

impl Bands {
    pub(super) fn place(&self, band: i32) -> Range<i64> {
        self.places[(band - self.first) as usize].clone()
    }

    /// Gives the bands that overlap `shown`, and `margin` more on each side.
    pub(super) fn near(&self, shown: Range<i64>, margin: usize) -> Range<i32> {
        let start = self.places.partition_point(|band| band.end <= shown.start);
        let end = self.places.partition_point(|band| band.start < shown.end);
        self.first + start as i32 - margin as i32..self.first + (end + margin) as i32
    }
}

fn grow(size: &mut i64, least: i64) {
    *size = least.max(*size);
}
