//! Levels that are too large to write out.

use std::fmt::Write;

pub fn room_list(count: usize) -> String {
    (0..count)
        .map(|room| format!("R{room} "))
        .collect::<String>()
        + "\n"
}

/// A ring of 990 rooms with ten keys one step aside, so that any set of them can be held anywhere.
pub fn ring_with_ten_keys() -> String {
    let mut level = room_list(1000);
    for room in 0..990 {
        writeln!(level, "R{room} > E > R{}", (room + 1) % 990).unwrap();
    }
    for (key, side) in (990..1000).enumerate() {
        writeln!(
            level,
            "R{key} > N > R{side}\nR{side} > S > R{key}\nR{side} > KEY > K{key}"
        )
        .unwrap();
        writeln!(level, "R{side} > N > R0 > NEEDS > K{key}").unwrap();
    }
    level
}

/// Keys that can be fetched in any order, and a goal behind all their locks. Also gives the
/// explorer's keys that win it.
pub fn hub_with_keys(keys: usize) -> (String, String) {
    let mut rooms = String::new();
    let mut lines = String::new();
    for key in 0..keys {
        let next = key + 1;
        write!(rooms, "HALL{key} SIDE{key} GATE{key} ").unwrap();
        writeln!(
            lines,
            "HALL{key} > E > HALL{next}\nHALL{next} > W > HALL{key}"
        )
        .unwrap();
        writeln!(
            lines,
            "HALL{key} > N > SIDE{key}\nSIDE{key} > S > HALL{key}\nSIDE{key} > KEY > K{key}"
        )
        .unwrap();
        writeln!(
            lines,
            "GATE{key} > S > GATE{next} > NEEDS > K{key}\nGATE{next} > N > GATE{key}"
        )
        .unwrap();
    }
    let joint = format!("HALL{keys} > S > GATE0\nGATE0 > N > HALL{keys}\nGATE{keys} > GOAL\n");
    (
        format!("{rooms}HALL{keys} GATE{keys}\n{lines}{joint}"),
        "wsd".repeat(keys) + &"s".repeat(keys + 1),
    )
}
