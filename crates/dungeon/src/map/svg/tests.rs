use proptest::prelude::*;

use super::SvgMap;
use crate::level::Level;
use crate::testing::map_svg_reader::{Picture, run_together};
use crate::testing::{puzzle_sketches, read, seeded};

fn svg_of(level: &Level) -> String {
    SvgMap::new(level).unwrap().to_string()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_path_is_a_line_from_its_own_wall_and_through_no_room(
        sketch in prop_oneof![puzzle_sketches(3), puzzle_sketches(12), puzzle_sketches(50)],
    ) {
        let picture = Picture::new(&svg_of(&sketch.level()));
        prop_assert!(picture.rooms.iter().map(|room| room.number).eq(0..sketch.exits.len()));
        prop_assert_eq!(picture.paths(), sketch.paths());
        for (count, line) in picture.lines.iter().enumerate() {
            for &point in &line.points[1..line.points.len() - 1] {
                prop_assert!(picture.rooms.iter().all(|room| room.depth_of(point) < 0.0));
            }
            for &earlier in picture.lines[..count].iter().flat_map(|line| &line.straights) {
                prop_assert!(!line.straights.iter().any(|&piece| run_together(piece, earlier)));
            }
        }
    }
}

#[test]
fn names_and_texts_stay_text() {
    let svg = svg_of(
        read("A<b&amp;\nA<b&amp; > TEXT > </title><script>]]>")
            .level()
            .unwrap(),
    );
    assert!(svg.contains(">A&lt;b&amp;amp;</text>"));
    assert!(svg.contains("\n&lt;/title&gt;&lt;script&gt;]]&gt;</title>"));
    assert!(!svg.contains("<script"));
}
