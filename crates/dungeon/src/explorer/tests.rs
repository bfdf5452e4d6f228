//! The explorer's screens, without a terminal.

use proptest::prelude::*;
use term_util::{Glyphs, Key, width};

use super::saves::{Failure, Notice};
use super::scrolling::MOST_LINES;
use super::state::{Hint, News};
use super::walks::WalkEnd;
use super::*;
use crate::built_in::BUNDLED;
use crate::check::NoSolution;
use crate::format::Parsed;
use crate::level::Direction::{East, South, West};
use crate::testing::{read, seeded};

fn begin(level: &Level) -> Explorer<'_> {
    Explorer::new(
        Session::new(level),
        News::Began,
        None,
        Circumstances::default(),
    )
}

fn screen_after(level: &str, commands: &[Command], size: (usize, usize)) -> Vec<String> {
    pages_after(level, commands, size).swap_remove(0)
}

/// Gives the screen once for each page of the pane.
fn pages_after(level: &str, commands: &[Command], size: (usize, usize)) -> Vec<Vec<String>> {
    let parsed = read(level);
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    let mut view = View::new(level, Look::default());
    for &command in commands {
        view.frame(&explorer, size);
        explorer.obey(command);
        while explorer.finish_search() {}
    }
    let mut pages = vec![view.frame(&explorer, size).rows];
    loop {
        view.page += 1;
        let page = view.frame(&explorer, size).rows;
        if page == pages[0] {
            return pages;
        }
        pages.push(page);
    }
}

fn room_with(text: &str) -> String {
    format!("A\nA > TEXT > {text}\n")
}

#[test]
fn the_pane_grows_before_it_pages_and_pages_are_even() {
    let lines = |count| room_with(&format!("{} ", "x".repeat(79)).repeat(count));
    let lines_on_each_page = |count| -> Vec<usize> {
        pages_after(&lines(count), &[Command::CloseOverview], (80, 24))
            .iter()
            .map(|page| page.iter().filter(|row| row.starts_with("xx")).count())
            .collect()
    };
    assert_eq!(lines_on_each_page(14), [14]);
    assert_eq!(lines_on_each_page(15), [8, 7]);
}

#[test]
fn a_long_intro_comes_before_the_keys_of_the_first_room() {
    let level = format!("> INTRO > {}\nA > KEY > LAMP\n", "Rain. ".repeat(250));
    let pages = pages_after(&level, &[], (80, 24));
    let tells_of_the_lamp = |page: &Vec<String>| page.concat().contains("You Found LAMP");
    assert_eq!(
        pages.iter().map(tells_of_the_lamp).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_text_past_the_limit_says_that_it_is_cut() {
    let is_cut = |count| {
        let level = room_with(&format!("{} ", "x".repeat(39)).repeat(count));
        let shown = pages_after(&level, &[], (40, 200)).concat().concat();
        assert_eq!(shown.matches(&"x".repeat(39)).count(), MOST_LINES);
        shown.contains("(The rest is too long to show here.)")
    };
    assert!(!is_cut(MOST_LINES));
    assert!(is_cut(MOST_LINES + 1));
}

#[test]
fn an_arabic_name_leaves_the_counts_whole() {
    let heading = &screen_after("الاستقبالالاول\n", &[], (80, 24))[0];
    assert!(heading.ends_with("Moves 0  Rooms seen 1"), "{heading}");
    assert_eq!(width(heading), 80);
}

#[test]
fn what_the_heading_cuts_is_given_whole_below() {
    let level = "THE_LONG_GALLERY_EAST\n> TITLE > The Last Night\n";
    let wide = screen_after(level, &[], (80, 24));
    assert!(wide[0].starts_with("The Last Night: THE_LONG_GALLERY_EAST  "));
    let narrow = screen_after(level, &[], (40, 24));
    assert_eq!(narrow[0], "THE_LONG_GALLERY…  Moves 0  Rooms seen 1");
    for whole in ["The Last Night", "THE_LONG_GALLERY_EAST"] {
        assert!(narrow.iter().any(|row| row.trim_end() == whole));
    }
}

#[test]
fn ascii_is_all_that_an_ascii_screen_shows() {
    let parsed = read(&format!(
        "A {0}\nA > E > {0}\n{0} > S > A\n",
        "B".repeat(90)
    ));
    let level = parsed.level().unwrap();
    let look = Look {
        glyphs: Glyphs::Ascii,
        ..Look::default()
    };
    let mut explorer = begin(level);
    let mut view = View::new(level, look);
    for command in [Command::Go(East), Command::Go(South), Command::OpenOverview] {
        explorer.obey(command);
        let screen = view.frame(&explorer, (80, 24)).rows.join("\n");
        assert!(screen.is_ascii(), "{screen}");
    }
}

#[test]
fn a_restart_centres_the_start_again() {
    let level = "A B C D E\nA > S > B\nB > S > C\nC > S > D\nD > S > E\n";
    let mut commands = vec![Command::Go(South); 4];
    commands.push(Command::Restart);
    let map_rows = 1..18;
    assert_eq!(
        screen_after(level, &commands, (80, 24))[map_rows.clone()],
        screen_after(level, &[], (80, 24))[map_rows]
    );
}

fn bundled(name: &str) -> Parsed {
    let level = BUNDLED.iter().find(|level| level.name == name);
    read(level.unwrap().text)
}

/// Presses `e` and then the arrow that it names, as a player would who reads nothing else.
fn follow_the_walk(explorer: &mut Explorer<'_>) {
    explorer.obey(Command::WalkToUnexplored);
    if let News::Walked(WalkEnd::Unexplored(exit) | WalkEnd::Choice(exit, _)) = explorer.news {
        explorer.obey(Command::Go(exit));
    }
}

#[test]
fn following_the_walks_does_not_reach_the_best_ending_of_burglar() {
    let parsed = bundled("burglar.dg");
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    for _ in 0..200 {
        follow_the_walk(&mut explorer);
    }
    assert_eq!(explorer.news, News::NothingUnexplored);
    assert!(explorer.map.room_count() > 5, "it has hardly played");
    assert_ne!(level.name(explorer.session.state().room), "Morning Room");
}

#[test]
fn all_of_waterworks_fits_the_overview() {
    let parsed = bundled("waterworks.dg");
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    while explorer.map.room_count() < level.rooms().len() {
        follow_the_walk(&mut explorer);
        assert_ne!(explorer.news, News::NothingUnexplored);
    }
    let mut view = View::new(level, Look::default());
    for room in level.rooms() {
        explorer.cursor = Some(room);
        let screen = view.frame(&explorer, (80, 24)).rows.join("\n");
        // Every room but the chosen one starts with a bracket and a name. Signs may go below it.
        let starts = screen.split('[').skip(1);
        let names = starts.filter(|start| !start.starts_with("GOAL") && start.contains(']'));
        assert_eq!(names.count(), 49, "{screen}");
    }
}

#[test]
fn the_overview_describes_a_room_as_it_was_left() {
    let level = "A <> E <> B\nB > KEY > LAMP\n\
        A > WITHOUT > LAMP > TEXT > Dark.\nA > WITH > LAMP > TEXT > A crack shows.\n";
    let start = read(level).level().unwrap().start();
    let text_after = |walk: &[Command]| {
        let look = [Command::OpenOverview, Command::MoveCursor(start, West)];
        screen_after(level, &[walk, &look].concat(), (80, 24)).concat()
    };
    assert!(text_after(&[Command::Go(East)]).contains("Dark."));
    assert!(text_after(&[East, West, East].map(Command::Go)).contains("A crack shows."));
}

#[test]
fn the_overview_gives_spare_space_to_the_names() {
    let level = "Box Office <> E <> Orchestra\nOrchestra <> E <> Green Room\n";
    let commands = [Command::Go(East), Command::Go(East), Command::OpenOverview];
    let wide = screen_after(level, &commands, (80, 24)).concat();
    assert!(wide.contains("[Box Office]───[Orchestra]"), "{wide}");
    let narrow = screen_after(level, &commands, (40, 24)).concat();
    assert!(narrow.contains("[Box Offic]───[Orchestra]"), "{narrow}");
}

#[test]
fn the_overviews_legend_gives_nothing_away() {
    let level = "A > E > B\nA > S > C > SECRET > LAMP\nB > KEY > LAMP\nC > GOAL\n";
    let screen = screen_after(level, &[Command::OpenOverview], (80, 24));
    assert_eq!(screen[0].trim_end(), "@ you  ? an exit to try");
}

#[test]
fn a_notice_is_shown_with_no_escape_code_from_a_path() {
    let parsed = read("A\n");
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    explorer.notices = vec![Notice::Damaged("\x1b[2J".into())];
    let mut view = View::new(level, Look::default());
    let screen = view.frame(&explorer, (80, 24)).rows.concat();
    let homeless = wording::not_saved(&Failure::NoHome);
    assert_eq!(
        homeless,
        "This game is not being saved: there is no home folder"
    );
    assert!(screen.contains(r"is left out: \u{1b}[2J"));
}

/// Gives the screen after these keys, as one string.
fn after_keys(level: &str, keys: &str) -> String {
    let parsed = read(level);
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    for key in keys.chars() {
        let code = if key == '\r' {
            Key::Enter
        } else {
            Key::Char(key)
        };
        explorer.obey(keys::read(Input::Key(code), &explorer).unwrap());
        while explorer.finish_search() {}
    }
    let frame = View::new(level, Look::default()).frame(&explorer, (80, 24));
    let rows: Vec<&str> = frame.rows.iter().map(|row| row.trim_end()).collect();
    rows.join("\n")
}

#[track_caller]
fn assert_shows(level: &str, keys: &str, pieces: &[&str]) {
    let screen = after_keys(level, keys);
    assert!(
        pieces.iter().all(|piece| screen.contains(piece)),
        "{screen}"
    );
}

/// The lamp is at the east end of a corridor, and an untried exit at the west end.
const CORRIDOR: &str = "A <> E <> B\nB <> E <> C\nC > KEY > LAMP\nA <> N <> D\nB > TEXT > Damp.\n";

#[test]
fn a_walk_stops_at_text_that_has_not_been_read() {
    assert_shows(CORRIDOR, "dde", &["@A", "Go NORTH for an unexplored exit"]);
    let level = format!("{CORRIDOR}B > WITH > LAMP > TEXT > A crack shows.\n");
    for keys in ["dde", "ddmaa\r"] {
        assert_shows(
            &level,
            keys,
            &[
                "@B",
                "A crack shows.",
                "You stop, for something here is new",
            ],
        );
    }
    assert_shows(&level, "ddee", &["@A", "Go NORTH"]);
    assert_shows(&level, "ddade", &["@A", "Go NORTH"]);
    let less_to_read = format!("{CORRIDOR}B > WITHOUT > LAMP > TEXT > Dark.\n");
    assert_shows(&less_to_read, "dde", &["@A"]);
}

#[test]
fn a_walk_seeks_no_secret_but_stops_at_one_that_it_passes() {
    let level = format!("{CORRIDOR}B > S > CAVE > SECRET > LAMP\n");
    assert_shows(&level, "wsdde", &["@C", "No unexplored exit is in reach"]);
    assert_shows(&level, "dde", &["@B", "something here is new"]);
    assert_shows(&level, "ddee", &["@B", "Go SOUTH for an unexplored exit"]);
}

#[test]
fn a_walk_takes_only_paths_that_are_known() {
    let level = "A B C\nA > E > B\nB > S > C\nC > W > A\nA > S > C\n";
    assert_shows(level, "dsamds\r", &["@C", "Moves 5"]);
    assert_shows(
        level,
        "dsae",
        &["Moves 3", "Go SOUTH for an unexplored exit"],
    );
    assert_shows(level, "dma\r", &["You know no open way to that room"]);
}

const ENDINGS: &str =
    "A > W > NEAR\nA <> E <> B\nB > E > FAR\nA > S > PIT\nNEAR > GOAL\nFAR > GOAL\nPIT > LOSE\n";

#[test]
fn a_win_is_measured_against_its_own_ending() {
    let far = "You Win In 4 Moves. The fewest possible: 2\n1 of 2 endings found\n";
    assert_shows(ENDINGS, "dadd", &[far]);
    assert_shows(ENDINGS, "arauddudd", &["2 of 2 endings found"]);
    let more = format!("{ENDINGS}B > N > SKY\nSKY > GOAL\nNOWHERE > GOAL\n");
    assert_shows(
        &more,
        "a",
        &["The fewest possible: 1\n1 of 3 endings found\n"],
    );
}

#[test]
fn a_count_of_endings_owns_up_to_an_unfinished_search() {
    let parsed = read(ENDINGS);
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    explorer.obey(Command::Go(West));
    while explorer.finish_search() {}
    explorer.endings.as_mut().unwrap().is_complete = false;
    let frame = View::new(level, Look::default()).frame(&explorer, (80, 24));
    assert!(
        frame
            .rows
            .concat()
            .contains("1 of at least 2 endings found")
    );
}

#[test]
fn a_hint_owns_up_to_an_unfinished_search() {
    let parsed = read(ENDINGS);
    let level = parsed.level().unwrap();
    let mut explorer = begin(level);
    explorer.news = News::Hint(Hint::NoSolution(NoSolution::Undecided));
    let frame = View::new(level, Look::default()).frame(&explorer, (80, 24));
    let screen = frame.rows.concat();
    assert!(screen.contains("No hint: the search is undecided"));
}

#[test]
fn a_hint_leads_to_a_new_ending_and_names_only_one_that_was_found() {
    assert_shows(ENDINGS, "?", &["Hint: go WEST\n"]);
    assert_shows(ENDINGS, "ddr?", &["Hint: go WEST, towards a new ending\n"]);
    assert_shows(ENDINGS, "ar?", &["Hint: go EAST, towards a new ending\n"]);
    let one_way = ENDINGS.replace("<> E <>", "> E >");
    assert_shows(
        &one_way,
        "ddrd?",
        &["No new ending can still be reached from here"],
    );
    let with_one_out_of_reach = format!("{ENDINGS}NOWHERE > GOAL\n");
    assert_shows(
        &with_one_out_of_reach,
        "arddr?",
        &["Hint: go WEST, towards NEAR\n"],
    );
}

const COSTS: &str = "HALL <> E <> WELL\nWELL <> E <> YARD\nHALL <> N <> SAFE\nYARD > E > HOME\n\
    YARD > KEY > COIN\nWELL > DROP > COIN > TEXT > Splash.\nWELL > W > HALL > TEXT > You climb.\n";

#[test]
fn losses_bars_and_the_text_of_a_path_are_told() {
    assert_shows(COSTS, "dda", &["You Lost COIN\nSplash.", "Keys: none"]);
    assert_shows(COSTS, "da", &["You climb."]);
    let barred = format!("{COSTS}YARD > E > HOME > UNLESS > COIN > TEXT > Not with that.\n");
    assert_shows(&barred, "ddd", &["Barred, You Carry COIN\nNot with that."]);
}

#[test]
fn a_walk_leaves_every_cost_to_the_player() {
    let level = COSTS.replace("YARD > E > HOME\n", "");
    assert_shows(
        &level,
        "dde",
        &["@YARD", "Go WEST to walk on, and lose COIN"],
    );
    let way_round = format!("{level}YARD <> S <> LANE\nLANE <> W <> PATH\nPATH <> N <> HALL\n");
    assert_shows(&way_round, "ddsawuuue", &["@HALL", "Keys: COIN"]);
    let barred = format!("{COSTS}HALL > N > SAFE > UNLESS > COIN\n");
    assert_shows(
        &barred,
        "wsddue",
        &["@WELL", "Go EAST to walk on, and pick up COIN"],
    );
}

#[test]
fn a_walk_stops_at_the_unread_text_of_a_way_back() {
    let level = format!("{CORRIDOR}C > W > B > TEXT > You slip.\n");
    assert_shows(&level, "dde", &["@B", "You slip."]);
}

#[test]
fn a_puzzle_is_shown_whole_and_is_not_walked() {
    let puzzle = format!("{COSTS}HOME > GOAL\n> PUZZLE\n");
    assert_shows(
        &puzzle,
        "e",
        &["Moves 0  Fewest 3", "HOME", "every move is yours to make"],
    );
    assert_shows(&puzzle, "m", &["Arrows choose a room  m back  q quit"]);
    assert_shows(&puzzle, "md\rm", &["Moves 0"]);
}

#[test]
fn a_key_is_named_with_its_letter_where_the_doors_show_letters() {
    let story = format!("{COSTS}HALL > N > SAFE > NEEDS > COIN\nYARD > E > HOME > UNLESS > COIN\n");
    let puzzle = format!("{story}> PUZZLE\n");
    assert_shows(&puzzle, "w", &["▒C▒", "Locked, You Need COIN (C)\n"]);
    assert_shows(&puzzle, "dd", &["Keys: COIN (C)", "You Found COIN (C)\n"]);
    assert_shows(&puzzle, "ddd", &["Barred, You Carry COIN (C)\n"]);
    assert_shows(&puzzle, "dda", &["You Lost COIN (C)\n"]);
    assert_shows(&story, "w", &["▒COIN▒", "Locked, You Need COIN\n"]);
    assert_shows(&story, "m", &["▒C▒", "C = COIN"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_size_has_room_for_every_alert(
        columns in prop_oneof![40..44_usize, 40..130_usize],
        rows in prop_oneof![12..16_usize, 12..40_usize],
        is_puzzle: bool,
    ) {
        let kind = if is_puzzle { "> PUZZLE" } else { "" };
        let text = "Drip. ".repeat(100);
        let parsed = read(&format!("{COSTS}HALL > TEXT > {text}\nHOME > GOAL\n{kind}\n"));
        let level = parsed.level().unwrap();
        let mut explorer = begin(level);
        explorer.file_error = Some("File error in line 1: a direction is missing".to_owned());
        explorer.failure_to_save = Some(Failure::NoHome);
        let mut view = View::new(level, Look::default());
        for command in [Command::Undo, Command::OpenOverview] {
            explorer.obey(command);
            let screen = view.frame(&explorer, (columns, rows)).rows;
            prop_assert_eq!(screen.len(), rows);
            for piece in ["File error", "not being saved", "q quit", "@"] {
                prop_assert!(screen.concat().contains(piece), "{}", screen.join("\n"));
            }
        }
    }

    #[test]
    fn every_word_of_a_text_is_on_some_page(
        stems in prop::collection::vec("(⚠️|👩‍🚀|لا|q\u{308}|[a-z]{1,6})", 1..120),
        columns in 40..100_usize,
        rows in 12..30_usize,
        command in prop::sample::select(&[Command::Undo, Command::OpenOverview][..]),
    ) {
        let words: Vec<String> = (100..)
            .zip(stems)
            .map(|(number, stem)| format!("{stem}w{number}"))
            .collect();
        let pages = pages_after(&room_with(&words.join(" ")), &[command], (columns, rows));
        for page in &pages {
            prop_assert_eq!(page.len(), rows);
            prop_assert!(page.iter().all(|row| width(row) == columns));
        }
        let is_rule = |row: &&String| row.starts_with("Keys: none ─") || row.starts_with("A ─");
        let shown: String = pages
            .iter()
            .flat_map(|page| {
                let below_rule = page.iter().skip_while(|row| !is_rule(row)).skip(1);
                below_rule.take_while(|row| !row.starts_with("Arrows"))
            })
            .map(|row| row.replace(' ', ""))
            .collect();
        prop_assert!(shown.contains(&words.concat()), "{}", shown);
    }
}
