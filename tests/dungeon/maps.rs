//! Maps fit the place where they are shown.

use std::collections::HashMap;

use crate::harness::game;
#[cfg(unix)]
use crate::harness::terminal::Terminal;

fn map(arguments: &[&str]) -> String {
    let run = game().arg("--map").args(arguments).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_bundled_levels_fit_every_width() {
    for level in ["mansion", "theatre", "waterworks"] {
        for width in [40, 60, 80, 120] {
            for format in ["text", "list"] {
                let map = map(&["--format", format, "--width", &width.to_string(), level]);
                assert!(
                    map.lines().all(|line| line.chars().count() <= width),
                    "{map}"
                );
            }
        }
    }
}

#[test]
fn mansion_keeps_its_names_in_place_at_80_columns() {
    let map = map(&["--width", "80", "mansion"]);
    assert!(map.contains("┤CONSERVATORY│") && map.contains("+CRANK"));
}

#[test]
fn graphviz_is_told_that_north_is_up() {
    let dot = map(&["--format", "dot", "mansion"]);
    let value = |line: &str, name: &str| {
        let (_, rest) = line.split_once(name)?;
        rest.split(['"', '\\']).next().map(str::to_owned)
    };
    let mut places: HashMap<String, (i32, i32)> = HashMap::new();
    for line in dot.lines().filter(|line| !line.contains("->")) {
        if let (Some(name), Some(place)) = (value(line, "label=\""), value(line, "pos=\"")) {
            let (x, y) = place.split_once(',').unwrap();
            places.insert(name, (x.parse().unwrap(), y.parse().unwrap()));
        }
    }
    // In Graphviz, y grows upwards.
    let (x, y) = places["HALL"];
    assert!(places["PORCH"].0 == x && places["PORCH"].1 < y);
    assert!(places["GALLERY"].0 > x && places["GALLERY"].1 == y);
}

#[test]
fn graphviz_steers_edges_only_where_that_is_needed_and_quick() {
    let steers = |rooms: usize, last_line: &str| {
        let corridor = (1..rooms).map(|room| format!("R{} > E > R{room}\n", room - 1));
        let run = game()
            .args(["--map", "--format", "dot", "-"])
            .write_stdin(corridor.collect::<String>() + last_line)
            .assert()
            .success();
        String::from_utf8_lossy(&run.get_output().stdout).contains("splines=true")
    };
    assert!(steers(150, "R9 > N > R0"));
    assert!(!steers(151, "R9 > N > R0"));
    assert!(!steers(150, ""));
}

#[cfg(unix)]
#[test]
fn a_terminal_gives_the_width_even_when_the_level_is_piped() {
    let levels = crate::harness::workspace().join("levels");
    let script = "cat waterworks.dg | dungeon --map -";
    let mut terminal = Terminal::run_in(&levels, (70, 100), script);
    assert_eq!(terminal.finish(), 0);
    let expected = map(&["--width", "70", "waterworks"]);
    assert_eq!(terminal.screen(), expected.trim_end());
}

#[cfg(unix)]
#[test]
fn a_locale_without_utf8_gets_ascii_on_a_terminal_but_not_in_a_pipe() {
    let mut terminal = Terminal::run("LC_ALL=C dungeon --map tutorial");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.written().is_ascii() && terminal.screen().contains("YARD  +---+"));

    let piped = game()
        .args(["--map", "tutorial"])
        .env("LC_ALL", "C")
        .assert();
    piped.stdout(predicates::str::contains("YARD  ├───┤"));
}

#[cfg(unix)]
#[test]
fn the_first_locale_variable_that_is_set_decides() {
    for (variables, walls) in [
        ("LC_ALL= LC_CTYPE= LANG=", "├───┤"),
        ("LC_ALL= LC_CTYPE= LANG=de_DE.ISO-8859-1", "+---+"),
        ("LC_ALL= LC_CTYPE=en_GB.utf8 LANG=C", "├───┤"),
        ("LC_ALL=POSIX LC_CTYPE=UTF-8", "+---+"),
    ] {
        let mut terminal = Terminal::run(&format!("env {variables} dungeon --map tutorial"));
        assert_eq!(terminal.finish(), 0);
        assert!(terminal.screen().contains(walls), "{variables}");
    }
}
