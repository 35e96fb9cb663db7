//! The JSON of the app's `think` command, and the page address.

use dots_engine::players::{Computer, UNTIMED};
use dots_engine::protocol::Request;
use dots_engine::session::Settings;
use serde_json::json;

#[test]
fn each_request_is_read_and_answered_in_its_released_shape() {
    let game = "1x2 b1 d1 b3 d3 a2";
    let advice = json!({ "line": "c2", "margin": 2, "reason": { "take_all": { "boxes": 2 } } });
    for (request, answer) in [
        (
            json!({ "play": { "game": game, "level": "hard", "seed": "00000000000000ff" } }),
            json!({ "line": "c2" }),
        ),
        (json!({ "hint": { "game": game } }), json!({ "advice": advice })),
        (
            json!({ "judge": { "game": format!("{game} e2") } }),
            json!({ "verdict": { "before": 2, "after": -2, "better": advice } }),
        ),
        (json!({ "values": { "game": game } }), json!({ "values": [["c2", 2], ["e2", -2]] })),
        (json!({ "hint": { "game": "2x2 3p" } }), json!("unknown")),
    ] {
        let request: Request = serde_json::from_value(request).unwrap();
        assert_eq!(json!(request.answer(&mut Computer::default(), UNTIMED)), answer);
    }
}

#[test]
fn the_address_keeps_its_keys() {
    let query = "?size=2x5&opponent=human&level=expert&seat=b&start=quick&players=pcp";
    assert_eq!(Settings::from_query(query).unwrap().to_query(), query);
}
