//! What only tests use.

pub mod map_reader;
pub mod map_svg_reader;
mod sketch;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub use sketch::{Sketch, puzzle_sketches, sketches, story_sketches};

use crate::format::{Parsed, decode, parse};
use crate::game::Action;
use crate::level::Direction;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn read(text: &str) -> Parsed {
    parse(&decode(text.into()).unwrap())
}

/// Mostly moves, with some undoing and a few restarts.
pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    let direction = || prop::sample::select(&Direction::ALL[..]);
    let action = prop_oneof![
        12 => direction().prop_map(Action::Go),
        4 => direction().prop_map(Action::GoOn),
        4 => Just(Action::Undo),
        1 => Just(Action::Restart),
        1 => Just(Action::Hint),
    ];
    prop::collection::vec(action, 0..80)
}

/// FNV-1a, to pin a text that is too long to write out.
pub fn checksum(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
