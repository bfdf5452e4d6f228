//! The puzzles that are built in, by their names.

use std::fs;

use predicates::str::contains;

use crate::harness::game;

fn output(arguments: &[&str]) -> (String, String) {
    let output = game().args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr))
}

/// Gives the name of the puzzle that another name picks.
fn name_of(other: &str) -> String {
    let (_, note) = output(&["--print", other]);
    let name = note.strip_prefix("note: this puzzle is ").unwrap();
    name.trim_end().to_owned()
}

#[test]
fn a_grade_alone_picks_a_seed_and_says_which() {
    for grade in ["easy", "river", "market", "hard-river", "hard-market"] {
        let (level, note) = output(&["--print", grade]);
        let name = note
            .strip_prefix("note: this puzzle is ")
            .unwrap()
            .trim_end();
        assert_eq!(name.rsplit_once('-').unwrap().0, grade);
        assert_eq!(output(&["--print", name]), (level, String::new()));
    }
}

#[test]
fn completions_offer_every_kind_of_puzzle() {
    let (script, _) = output(&["--completions", "bash"]);
    assert!(
        script.contains(r"yesterday\neasy\nmedium\nhard\nriver\nmarket\nhard-river\nhard-market")
    );
}

#[test]
fn a_real_file_wins_over_a_puzzle_but_a_folder_does_not() {
    let scratch = tempfile::tempdir().unwrap();
    let print = |name: &str| {
        let mut game = game();
        game.current_dir(scratch.path())
            .args(["--print", name])
            .assert()
    };
    for name in ["daily", "hard", "hard-7"] {
        fs::write(scratch.path().join(name), "MINE\n").unwrap();
        print(name).stdout("MINE\n").stderr("");
    }
    fs::create_dir(scratch.path().join("easy-1")).unwrap();
    print("easy-1").stdout(contains("> PUZZLE"));
}

#[test]
fn a_file_does_not_stand_in_for_the_puzzle_that_a_day_picks() {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("medium-20261225"), "MINE\n").unwrap();
    let mut game = game();
    game.current_dir(scratch.path());
    let printed = game.args(["--print", "daily-2026-12-25"]).assert();
    printed.success().stdout(contains("> PUZZLE"));
}

#[test]
fn from_2027_each_day_of_the_week_has_its_grade() {
    for (date, grade) in [
        ("2026-12-28", "medium"),
        ("2026-12-31", "medium"),
        ("2027-01-01", "hard"),
        ("2027-01-02", "hard-river"),
        ("2027-01-03", "hard-market"),
        ("2027-01-04", "easy"),
        ("2027-01-05", "medium"),
        ("2027-01-06", "river"),
        ("2027-01-07", "market"),
    ] {
        let name = format!("daily-{date}-{grade}");
        let by_seed = format!("{grade}-{}", date.replace('-', ""));
        let level = output(&["--print", &by_seed]).0.replace(&by_seed, &name);
        let note = format!("note: this puzzle is {name}\n");
        assert_eq!(
            output(&["--print", &format!("daily-{date}")]),
            (level.clone(), note)
        );
        assert_eq!(output(&["--print", &name]), (level, String::new()));
    }
}

#[test]
fn a_daily_has_one_name_however_it_is_asked_for() {
    let name = "daily-2026-12-25-medium";
    let by_seed = output(&["--print", "medium-20261225"]).0;
    assert!(by_seed.starts_with("> TITLE > medium-20261225\n"));
    let level = by_seed.replace("medium-20261225", name);
    assert_eq!(output(&["--print", name]), (level, String::new()));
    for other in [
        "daily-2026-12-25",
        "daily-20261225",
        "daily-20261225-medium",
    ] {
        assert_eq!(name_of(other), name);
    }
    let refusal = game().arg("daily-2026-12-25-hard").assert().code(2);
    refusal.stderr(format!(
        "error: there is no daily-2026-12-25-hard; that day's puzzle is {name}\n"
    ));
}

#[test]
fn a_day_that_does_not_exist_has_no_puzzle() {
    let refusal = game().arg("daily-2026-02-30").assert().code(2);
    refusal.stderr("error: there is no such date as 2026-02-30\n");
}

#[cfg(unix)]
mod on_a_terminal {
    use std::fs;
    use std::process::Command;

    use term_util::Day;

    use super::super::saves::Workshop;
    use super::{name_of, output};
    use crate::harness::surroundings;
    use crate::harness::terminal::Terminal;

    /// The date in the zone that the game is run in.
    fn today() -> Day {
        let date = Command::new("date")
            .arg("+%F")
            .env("TZ", surroundings::zone())
            .output();
        let date = String::from_utf8(date.unwrap().stdout).unwrap();
        Day::named(date.trim()).unwrap().unwrap()
    }

    #[test]
    fn daily_and_yesterday_are_the_puzzles_of_those_days() {
        for (name, day) in [("daily", today()), ("yesterday", today().previous())] {
            assert!(name_of(name).starts_with(&format!("daily-{day}-")));
        }
    }

    fn keys_to_win(name: &str) -> String {
        let (moves, _) = output(&["--solve", name]);
        let key = |line| match line {
            "NORTH" => 'w',
            "SOUTH" => 's',
            "EAST" => 'd',
            _ => 'a',
        };
        moves.lines().map(key).collect()
    }

    #[test]
    fn a_win_is_measured_offers_the_next_and_leaves_lines_to_share() {
        let keys = keys_to_win("easy-1");
        let fewest = keys.len();
        let workshop = Workshop::new();
        let mut terminal = workshop.run("dungeon --explore easy-1");
        terminal
            .wait_for(&format!("Moves 0  Fewest {fewest}"))
            .press("n")
            .wait_for("The key n does nothing here")
            .press(&format!("{}u?{keys}", &keys[..1]))
            .wait_for(&format!(
                "You Win In {fewest} Moves. The fewest possible: {fewest}"
            ))
            .wait_for("n plays easy-2. When you quit, your result is left to share")
            .press("n")
            .wait_for("easy-2: ")
            .wait_for("Moves 0 ");
        assert_eq!(terminal.press("q").finish(), 0);
        let lines = format!(
            "Dungeon easy-1\n\
             Solved in {fewest} moves (the fewest is {fewest}), 1 undo, 1 hint\n\
             Your turn: dungeon --explore easy-1"
        );
        assert_eq!(terminal.screen(), lines);
        assert!(workshop.state().join("dungeon/easy-1/1.txt").is_file());
    }

    #[test]
    fn a_daily_goes_by_one_name_and_has_the_games_of_its_seed() {
        let name = "daily-2026-11-25-medium";
        let keys = keys_to_win(name);
        let workshop = Workshop::new();
        let mut terminal = workshop.run("dungeon --explore medium-20261125");
        assert_eq!(terminal.press(&keys[..3]).press("q").finish(), 0);
        workshop
            .run("dungeon --levels; echo q quit")
            .wait_for(&format!("Puzzles under way: {name}\n"));

        let mut terminal = workshop.run("dungeon --explore daily-2026-11-25");
        terminal.wait_for(&format!("{name}: ")).press("c");
        terminal.press(&keys[3..]).wait_for("n plays medium-");
        assert!(!terminal.screen().contains("medium-2026112"));
        assert_eq!(terminal.press("q").finish(), 0);
        let lines = terminal.screen();
        assert!(lines.contains(&format!("Dungeon {name}\n")), "{lines}");
        assert!(lines.ends_with(&format!("--explore {name}")), "{lines}");
    }

    #[test]
    fn the_puzzle_after_the_last_seed_is_the_first() {
        let name = format!("easy-{}", u64::MAX);
        Terminal::run(&format!("dungeon --explore {name}"))
            .press(&keys_to_win(&name))
            .wait_for("n plays easy-0.");
    }

    #[test]
    fn hints_count_after_a_break_and_after_an_edit() {
        let keys = keys_to_win("easy-1");
        let level = output(&["--print", "easy-1"]).0;
        let workshop = Workshop::new();
        workshop.set_level(&level);
        let mut terminal = workshop.explore();
        terminal
            .press(&format!("?{}?", &keys[..1]))
            .wait_for("Moves 1 ");
        assert_eq!(terminal.press("q").finish(), 0);

        let mut terminal = workshop.explore();
        terminal.press("c").wait_for("Continued");
        workshop.set_level(&format!("{level}// Edited.\n"));
        terminal.wait_for("The file was edited");
        terminal.press(&keys[1..]).wait_for("The fewest possible");
        assert_eq!(terminal.press("\x03").finish_by_signal(), 2);
        assert!(terminal.screen().contains("(the fewest is 10), 2 hints\n"));
    }

    /// Gives the line of a result, without its moves.
    fn aids(lines: &str) -> &str {
        let line = lines.lines().find(|line| line.starts_with("Solved"));
        line.unwrap().split_once(')').unwrap().1
    }

    #[test]
    fn hints_in_other_games_of_the_puzzle_are_owned_up_to() {
        let keys = keys_to_win("medium-20261225");
        let workshop = Workshop::new();
        let play = |keys: &str| workshop.play_level("medium-20261225", keys);
        let (first, last) = keys.split_at(25);
        let with_hints: String = first.chars().take(20).flat_map(|key| ['?', key]).collect();
        play(&with_hints);
        assert_eq!(aids(&play(&keys)), ", 20 hints in other games");
        let lines = play(&format!("?{keys}"));
        assert_eq!(aids(&lines), ", 20 hints (19 in other games)");
        let lines = play(&format!("{first}?{last}"));
        assert_eq!(aids(&lines), ", 21 hints (20 in other games)");
    }

    #[test]
    fn a_hint_in_an_explorer_that_was_opened_later_counts() {
        let workshop = Workshop::new();
        let mut terminal = workshop.run("dungeon --explore easy-1");
        workshop.play_level("easy-1", "?");
        assert_eq!(
            terminal.press(&keys_to_win("easy-1")).press("q").finish(),
            0
        );
        assert_eq!(aids(&terminal.screen()), ", 1 hint in other games");
    }

    #[test]
    fn asking_again_in_the_same_position_is_one_hint() {
        let keys = format!("?x?mm?wu?{}", keys_to_win("easy-1"));
        let lines = Workshop::new().play_level("--no-save easy-1", &keys);
        assert_eq!(aids(&lines), ", 1 undo, 1 hint");
    }

    #[test]
    fn a_win_with_hints_is_not_made_clean_afterwards() {
        let keys = keys_to_win("daily");
        let workshop = Workshop::new();
        let (first, rest) = keys.split_at(1);
        workshop.play_level("daily", &format!("?{first}?{rest}"));
        let result = format!("  Solved in {} moves, 2 hints\n", keys.len());
        for later in [&keys, "cu", "ccu", "cccu"] {
            workshop.play_level("daily", later);
            assert!(workshop.list_of_levels().contains(&result), "{later}");
        }
    }

    #[test]
    fn a_clean_win_is_not_spoiled_afterwards() {
        let keys = keys_to_win("daily");
        let workshop = Workshop::new();
        let (first, rest) = keys.split_at(1);
        // The game that was begun first is won last.
        workshop.play_level("daily", &format!("r{first}"));
        workshop.play_level("daily", &keys);
        let later = workshop.play_level("daily", &format!("cc?{rest}"));
        assert_eq!(aids(&later), ", 1 restart, 1 hint");
        let reopened = ["c", "cc"].map(|keys| workshop.play_level("daily", keys));
        assert!(reopened.iter().any(|lines| aids(lines).is_empty()));
        let result = format!("  Solved in {} moves\n", keys.len());
        assert!(workshop.list_of_levels().contains(&result));
    }

    #[test]
    fn a_game_from_a_room_earns_no_result() {
        let mut terminal = Terminal::run("dungeon --explore --from Roof easy-1");
        terminal.wait_for("n plays easy-2\n");
        assert_eq!(terminal.press("q").finish(), 0);
        assert_eq!(terminal.screen(), "");
    }

    #[test]
    fn a_game_of_format_1_opens_whole() {
        let workshop = Workshop::with_games_of("0525c07");
        let mut terminal = workshop.run("dungeon --explore easy-3");
        terminal.press("c").wait_for("Continued\n");
        assert_eq!(terminal.press("q").finish(), 0);
        assert!(terminal.screen().contains("), 1 undo\n"));
    }

    #[test]
    fn a_daily_of_format_1_is_called_neither_won_nor_under_way() {
        let workshop = Workshop::new();
        workshop.play_level("daily", "r");
        fs::write(
            workshop.first_save(),
            "dungeon saved game 1\nlevel 0\nrestart\n",
        )
        .unwrap();
        assert!(workshop.list_of_levels().contains("  Played\n"));
    }

    #[test]
    fn the_list_of_levels_tells_a_terminal_how_far_the_player_has_come() {
        let days = [today(), today().previous(), today().previous().previous()];
        let [today, won, begun] = days.map(|day| name_of(&format!("daily-{day}")));
        let workshop = Workshop::with_games_of("0525c07");
        let winning_keys = keys_to_win(&won);
        let fewest = winning_keys.len();
        for (name, keys) in [
            ("burglar", keys_to_win("burglar")),
            ("easy-1", "w".to_owned()),
            ("easy-2", keys_to_win("easy-2")),
            (&won, format!("?{winning_keys}r")),
            ("easy-4", "?".to_owned()),
            (&begun, keys_to_win(&begun)[..1].to_owned()),
        ] {
            let mut terminal = workshop.run(&format!("dungeon --explore {name}"));
            assert_eq!(terminal.press(&keys).press("q").finish(), 0);
        }

        let week = std::iter::successors(Some(days[0]), |day| Some(day.previous())).take(7);
        let lengths = week.map(|day| name_of(&format!("daily-{day}")).len());
        let width = lengths.max().unwrap();
        workshop
            .run("dungeon --levels; echo q quit")
            .wait_for("\n\nEndings found: burglar 1 of 3\nPuzzles under way: easy-1\n")
            .wait_for(&format!("{today:width$}  Not played\n"))
            .wait_for(&format!("{won:width$}  Solved in {fewest} moves, 1 hint\n"))
            .wait_for(&format!("{begun:width$}  Under way\n"));
        let mut piped = workshop.run("dungeon --levels | cat; echo q quit");
        assert_eq!(piped.finish(), 0);
        assert!(!piped.screen().contains("Endings"));
        workshop
            .run("dungeon --explore easy")
            .wait_for("You have an unfinished puzzle: dungeon --explore easy-1");
    }

    #[test]
    fn line_mode_points_a_terminal_to_the_explorer() {
        let note = "note: a puzzle needs its map: `dungeon --explore easy-1`";
        Terminal::run("dungeon easy-1").wait_for(note);
        assert_eq!(output(&["easy-1"]).1, "");
    }

    #[test]
    fn the_next_puzzle_is_never_a_later_daily() {
        let name = "hard-river-20270101";
        let mut terminal = Terminal::run(&format!("dungeon --explore {name}"));
        terminal
            .press(&keys_to_win(name))
            .wait_for("n plays hard-river-");
        assert!(!terminal.screen().contains("hard-river-20270102"));
    }

    #[test]
    fn the_next_puzzle_is_of_the_same_kind() {
        Terminal::run("dungeon --explore hard-river-1")
            .wait_for("A door with an arrow goes one way.")
            .press(&keys_to_win("hard-river-1"))
            .wait_for("n plays hard-river-2.")
            .press("n")
            .wait_for("hard-river-2: ");
    }

    #[test]
    fn a_hard_puzzle_keeps_whole_and_still_on_80_by_24() {
        for name in ["hard-7", "hard-river-3", "hard-market-1"] {
            assert_keeps_whole_and_still(name);
        }
    }

    fn assert_keeps_whole_and_still(name: &str) {
        let workshop = Workshop::new();
        workshop.set_level(&output(&["--print", name]).0);
        let keys = keys_to_win(workshop.level().to_str().unwrap());
        let mut terminal = workshop.explore();
        let corners = |screen: String| -> Vec<(usize, usize)> {
            let mut corners = Vec::new();
            for (y, row) in screen.lines().enumerate() {
                let signs = row.chars().enumerate();
                corners.extend(
                    signs
                        .filter(|&(_, sign)| "┌┘╔╝".contains(sign))
                        .map(|(x, _)| (x, y)),
                );
            }
            corners
        };
        let at_start = corners(terminal.screen());
        assert_eq!(at_start.len(), 2 * 16);
        for (moves, key) in (1..).zip(keys.chars()) {
            terminal
                .press(&key.to_string())
                .wait_for(&format!("Moves {moves} "));
            terminal.wait_until("the same map", |terminal| {
                corners(terminal.screen()) == at_start
            });
        }
        terminal.wait_for("You Win");
    }
}
