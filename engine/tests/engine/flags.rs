//! The verbs, flags and JSON of `dots`. Fields may be added, so only the released ones are looked at.
#![cfg(feature = "cli")]

use serde_json::{Value, json};

use crate::command_line::answers;

const EVERY_FLAG: &str = "--level hard --seed 1 --time-ms 60000 --threads 1 --memory-mb 8";

/// The first answer, once its `fields` are seen to have these values. A value of `"number"` stands for any.
fn expect(arguments: &str, fields: Value) {
    let answer = &answers(arguments, b"").1[0];
    for (name, value) in fields.as_object().unwrap() {
        assert!(answer[name] == *value || value == "number" && answer[name].is_number(), "{name}: {answer}");
    }
}

#[test]
fn each_verb_takes_every_flag_and_gives_its_fields() {
    let record = format!("1x2 b1 d1 b3 d3 a2 {EVERY_FLAG}");
    expect(
        &format!("solve {record}"),
        json!({ "exact": true, "value": 2, "line": "c2", "nodes": "number", "ms": "number" }),
    );
    expect(
        &format!("analyze {record}"),
        json!({ "exact": true, "value": 2, "lines": { "c2": 2, "e2": -2 } }),
    );
    expect(&format!("play {record}"), json!({ "exact": true, "value": 2, "line": "c2" }));
    expect(
        &format!("match hard easy 3x3 --games 4 {EVERY_FLAG}"),
        json!({ "won": 4, "tied": 0, "lost": 0, "score": 1.0, "error_of_score": 0.0 }),
    );
    let is_puzzle = |row: &Value| {
        row["record"].is_string()
            && row["theme"].is_string()
            && row["value"].is_i64()
            && row["best"].is_array()
    };
    assert!(answers("puzzles", b"").1.iter().filter(|row| is_puzzle(row)).count() >= 150);
}

#[test]
fn what_is_not_exact_and_what_is_refused_keep_their_shapes() {
    expect(
        "solve 5x5 b1 a2 c2 --time-ms 0",
        json!({ "exact": false, "line": "b3", "reason": "the time ran out" }),
    );
    expect("play 5x5 b1 a2 c2 --level EASY", json!({ "exact": false, "line": "b3", "value": null }));
    let (is_success, answers) = answers("solve", b"2x2 a1\n\n1x1\n");
    assert_eq!(
        (is_success, answers[0]["error"].is_string(), &answers[1]["value"]),
        (false, true, &json!(-1))
    );
}
