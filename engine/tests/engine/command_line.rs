#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use dots_engine::Board;
use dots_engine::coach::Puzzle;
use dots_engine::notation::{self, NotationError};
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use serde_json::{Value, json};

use crate::games::endgames;

/// Whether it succeeded, and what it printed on each stream.
fn dots(arguments: &str, input: &[u8]) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dots"));
    let mut child = command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn answers(arguments: &str, input: &[u8]) -> (bool, Vec<Value>) {
    let (is_success, output, _) = dots(&format!("{arguments} --json"), input);
    (is_success, output.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn a_bad_record_is_named_the_next_is_still_answered_and_the_status_is_not_zero() {
    let input = [&b"2x2 a1\n\n \r\n"[..], &[b'x'; 70_000], b"\n2x2 \xff\n2x2 3p\n2x2\r\n"].concat();
    let (is_success, answers) = answers("solve", &input);
    let errors: Vec<&str> = answers.iter().filter_map(|answer| answer["error"].as_str()).collect();
    assert_eq!(errors[..2], ["\"a1\" (word 2) is a dot, not a line", "the record is longer than 64 KB"]);
    assert_eq!((is_success, errors.len(), answers.len(), &answers[4]["value"]), (false, 4, 5, &json!(2)));
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn an_error_gives_its_row_however_rows_end_and_in_utf_16_too() {
    // In UTF-16, each character of the name has the byte of a row's end.
    let batch = "1x1 A=\"上不\"\r1x1 a1\r\n\r\n1x1\n\r1x1 b2";
    for input in [batch.into(), utf_16(batch, u16::to_le_bytes), utf_16(batch, u16::to_be_bytes)] {
        let rows: Vec<_> = answers("solve", &input).1.iter().map(|answer| answer["row"].as_u64()).collect();
        assert_eq!(rows, [None, Some(2), None, Some(6)]);
    }
    assert_eq!(dots("solve", b"\n2x2 a1").2, "dots: row 2: \"a1\" (word 2) is a dot, not a line\n");
}

#[test]
fn a_row_that_ends_in_cr_is_answered_before_more_input_comes() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dots"));
    let mut child =
        command.args(["solve", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"2x2\r").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.contains("\"value\":2") && child.wait().unwrap().success());
}

#[test]
fn a_name_in_windows_1252_is_refused_for_its_encoding() {
    let (record, cause) = (b"1x1 A=\"Zo\xeb\"", NotationError::Encoding.to_string());
    for verb in ["solve", "convert"] {
        assert_eq!(answers(verb, record).1[0]["error"], cause);
    }
    #[cfg(unix)]
    {
        let record: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(record);
        let output = Command::new(env!("CARGO_BIN_EXE_dots")).arg("solve").arg(record).output().unwrap();
        assert_eq!(output.stderr, format!("dots: {cause}\n").as_bytes());
    }
}

#[test]
fn convert_gives_the_record_and_asks_who_moves_if_it_must() {
    let picture = b"+-+ +\n|B|\n+-+ +\n";
    assert!(dots("convert", picture).2.contains("--to-move"));
    let expected = json!({ "record": "1x2 setup b2=B turn=B", "score": [0, 1], "to_move": "B", "left": 3 });
    assert_eq!(answers("convert --to-move b", picture), (true, vec![expected]));
    assert!(dots("convert", b"Try 1x1 b1!").1.ends_with("B to move.\n1x1 b1\n"));
    let (is_success, answers) = answers("convert no-such-file.dbl", b"");
    assert!(!is_success && answers[0]["error"].as_str().unwrap().starts_with("no-such-file.dbl: "));
}

#[test]
fn the_pictures_that_it_prints_are_read_back_with_their_marks_and_values() {
    for game in endgames(12, 12).filter(|game| !game.is_over()) {
        let record = game.to_string().replacen(' ', " A=\"B to move\" ", 1);
        for verb in ["solve", "analyze", "play"] {
            let printed = dots(verb, record.as_bytes()).1;
            let read = notation::read(&printed, None).map(|reading| reading.record.game.to_setup());
            assert_eq!(read, Ok(game.to_setup()), "{printed}");
        }
    }
}

#[test]
fn analyze_gives_every_lines_value_and_play_a_seeded_line() {
    let expected = json!({ "exact": true, "value": 2, "lines": { "c2": 2, "e2": -2 } });
    assert_eq!(answers("analyze 1x2 b1 d1 b3 d3 a2", b""), (true, vec![expected]));
    let line = |seed: u64| {
        answers(&format!("play 5x5 4p swedish --level hard --seed {seed}"), b"").1[0]["line"].clone()
    };
    assert!(line(1) == line(1) && line(1) != line(2));
}

#[test]
fn out_of_time_it_says_so_and_still_gives_a_line() {
    let (is_success, answers) = answers("solve 5x5 b1 a2 c2 --time-ms 0", b"");
    assert_eq!(
        (is_success, &answers[0]["exact"], &answers[0]["line"], &answers[0]["value"]),
        (true, &json!(false), &json!("b3"), &Value::Null)
    );
}

#[test]
fn for_people_it_draws_the_board() {
    let picture =
        "    a  b  c  d  e\n 1  • ─── • ─── •\n 2  │     *\n 3  • ─── • ─── •\nA 0, B 0. B to move.\n";
    assert_eq!(
        dots("solve 1x2 b1 d1 b3 d3 a2", b"").1,
        format!("{picture}Value +2: with best play, B wins by 2. Best line: c2.\nBest play: c2, e2.\n")
    );
    assert_eq!(
        dots("play 1x1 b1 a2 c2 b3", b"").2,
        "dots: the game is over: there is no line left to draw\n"
    );
}

#[test]
fn a_match_reports_its_score_and_puzzles_their_right_lines() {
    let score = &answers("match hard easy 3x3 --games 19 --seed 1", b"").1[0];
    assert_eq!(["won", "tied", "lost"].map(|kind| score[kind].as_u64().unwrap()).iter().sum::<u64>(), 20);
    assert!(score["score"].as_f64() > Some(0.8) && score["error_of_score"].is_f64());
    let puzzles = answers("puzzles", b"").1;
    assert_eq!(puzzles.len(), Puzzle::all().len());
    for (case, puzzle) in puzzles.iter().zip(Puzzle::all()) {
        assert!(
            case["id"] == puzzle.id()
                && case["rating"] == puzzle.rating()
                && case["goal"] == puzzle.goal().to_string()
        );
        assert!(case["record"].is_string() && case["value"].is_i64() && case["best"][0].is_string());
    }
}

#[test]
fn threads_that_the_system_refuses_cost_only_speed() {
    let mut dots = Command::new(env!("CARGO_BIN_EXE_dots"));
    let record = random_game(Board::square(5), 40, 0.0, &mut seeded(1)).to_string();
    // No system grants a stack of this size.
    dots.env("RUST_MIN_STACK", (1u64 << 60).to_string()).args(["solve", "--json", "--threads", "4", &record]);
    let refused: Value = serde_json::from_slice(&dots.output().unwrap().stdout).unwrap();
    let alone = &answers("solve --threads 1", record.as_bytes()).1[0];
    assert_eq!([&refused["value"], &refused["nodes"]], [&alone["value"], &alone["nodes"]]);
}

#[test]
fn opponents_are_listed_weakest_first_and_each_id_is_taken_as_a_level_in_any_case() {
    let (_, opponents) = answers("opponents", b"");
    let ids: Vec<&str> = opponents.iter().map(|opponent| opponent["id"].as_str().unwrap()).collect();
    let levels = ["easy", "medium", "hard", "expert", "master"];
    assert!(ids.len() >= 16 && ids.iter().filter(|id| levels.contains(id)).eq(&levels));
    assert!(opponents.is_sorted_by_key(|opponent| opponent["rating"].as_i64().unwrap()));
    for id in ids {
        let (_, lines) = answers(&format!("play --level {}", id.to_uppercase()), b"1x1 b1 a2 c2");
        assert_eq!(lines[0]["line"], "b3");
    }
    let (_, score) = answers("match Marlow PIP 5x5 --games 10 --seed 1", b"");
    assert_eq!(score[0]["won"], 10);
}

#[test]
fn solve_gives_best_play_and_review_the_margin_round_each_line() {
    let solved = &answers("solve 1x2 b1 d1 b3 d3 a2", b"").1[0];
    assert_eq!((&solved["line"], &solved["pv"]), (&json!("c2"), &json!(["c2", "e2"])));
    let (is_success, reviews) = answers("review 1x2 setup +b1 +d1 +b3 +d3 +a2 turn=B e2 c2", b"");
    let lines = json!([
        { "line": "e2", "seat": "B", "exact": true, "before": 2, "after": -2, "better": "c2" },
        { "line": "c2", "seat": "A", "exact": true, "before": 2, "after": 2, "better": null },
    ]);
    assert_eq!((is_success, &reviews[0]["lines"]), (true, &lines));
    let unsolved = json!([{ "line": "b1", "seat": "A", "exact": false }]);
    assert_eq!(answers("review 7x7 b1", b"").1[0]["lines"], unsolved);
    assert!(dots("review 1x2 b1 d1 b3 d3 a2 e2", b"").1.contains("Line 6, e2, was the last to let a win go"));
}

#[test]
fn a_review_gives_one_players_moments_and_a_day_gives_its_puzzle() {
    let answer = |arguments: &str| dots(arguments, b"").1.parse::<Value>().unwrap();
    let moments = answer("review --json --for a --rating 400 2x2 b1 a2 c2 b3")["moments"].take();
    assert_eq!(
        (&moments[0]["at"], &moments[0]["line"], &moments[0]["cause"]),
        (&json!(3), &json!("c2"), &json!("gave-away"))
    );
    assert_eq!(answer("puzzles --json --day 2027-01-07")["id"], Puzzle::of_the_day(20_825).unwrap().id());
    for day in ["2027-02-30", "1969-12-31", "tomorrow"] {
        let (is_good, _, error) = dots(&format!("puzzles --day {day}"), b"");
        assert!(!is_good && error.contains(day), "{error}");
    }
}
