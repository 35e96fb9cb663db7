use dots_engine::notation::{self, Answers, Dialect, Form, Missing, NotationError};
use dots_engine::{RecordError, Seat};

#[track_caller]
fn assert_read(form: Form, record: &str, texts: &[&str]) {
    for text in texts {
        let read = notation::read(text, None).map(|reading| (reading.form, reading.record.to_string()));
        assert_eq!(read, Ok((form, record.to_owned())), "{text}");
    }
}

#[track_caller]
fn refusal(text: &str) -> NotationError {
    notation::read(text, None).expect_err(text)
}

#[track_caller]
fn assert_blamed(cases: &[(&str, &str)]) {
    for &(text, blamed) in cases {
        let (NotationError::Record(RecordError::Word { word, .. })
        | NotationError::Row { text: word, .. }
        | NotationError::Piece { text: word, .. }) = refusal(text)
        else {
            panic!("{text}: {}", refusal(text))
        };
        assert_eq!(word, blamed, "{text}");
    }
}

#[test]
fn a_record_is_found_among_the_words_of_a_message() {
    let messages = [
        "Hi! 3x4 b1 c2 d7 Where did it go wrong?",
        "[3/1/27, 10:32:05 PM] Mo: 3x4 b1 c2 d7😭",
        "2027-01-03 10:32 3 × 4: b1, c2, d7.",
        "Our 5x5 final was dull.\nThis was better: “3x4 b1 c2 d7”",
        "Round R1, 3x4 Swedish was off\n> 3x4\n> 1. b1 2. c2\n> > 3. d7\n\nWas c2 bad?",
        "```text\r3x4 b1\rc2 d7\r```",
        "**3x4** b1?! c2 !! d7? 0–0",
        "(3x4 b1 c2 d7) 1920x1080 https://example.org/a2",
        "3x4 b1 c2 d7 (a2 was better)",
        "看这局3x4 b1 c2 d7我输了",
        "3x4 b1c2d7",
        "we played 3x4 yesterday, a2 was bad, moves were:\nb1 c2 d7",
        "3x4 game: b1, c2, d7 gg <3",
        "Moves (b1 c2 d7) on a 3x4 board",
        "3x4 b1 (a2 was better) c2 d7 13 - 12",
        "3x4 b1 c2 d7\nshould I play a2 or f1 here?",
        "3x4 b1 c2 d7 should I play a2?",
        "3x4 b1 c2 d7\nOr a2?",
        "3x4 b1 c2 d7. Do you think a2 f1 is better?",
        "3x4 b1 c2 d7\nA2 is bad I think",
        "3x4 b1 c2 d7\na2 or f1?",
        "3x4 b1 c2 d7! A2 is bad",
        "3x4 b1 c2 d7\nA2?",
        "[09:41] A2: 3x4 b1\n[09:42] a2: c2\n[09:43] Mr F1: D7",
        "31/12/2026, 9:41 pm - A2: 3x4 b1\n31/12/2026, 9:42 pm - A2: c2 d7",
        "A2, [31.12.2026 09:41]\n3x4 b1\n\nA2, [31.12.2026 09:42]\nc2 d7",
        "A2 — Today at 9:41 AM\n3x4 b1 c2\nF1 — Today at 9:42 AM\nd7",
        "[09:41] <a2> 3x4 b1\n[09:42] <a2> c2 d7",
        "A2: 3x4 b1\nA2: c2 d7",
        "3x4 b1 c2 09:41\nd7 09:42",
        "3X4 B1C2\nD7",
        "> 3x4 b1 c2\nMy reply: 3x4 b1 c2 d7",
    ];
    assert_read(Form::Message, "3x4 b1 c2 d7", &messages);
}

#[test]
fn a_message_keeps_names_starts_and_setups() {
    let named = ["See 2x2 3p A=“Zoë 3x3” B=„Jo, b1“ d1!", "See \"2x2 3p A=\"Zoë 3x3\" B=‘Jo, b1’ d1\""];
    assert_read(Form::Message, "2x2 3p A=\"Zoë 3x3\" B=\"Jo, b1\" d1", &named);
    assert_read(Form::Message, "2x2 setup b2=B +d1 turn=B", &["Solve 2x2 setup b2=B +d1 turn=B, if you can"]);
}

#[test]
fn a_slip_in_a_message_is_refused_by_name() {
    assert_blamed(&[
        ("Look: 3x3 b1 oops a2", "oops"),
        ("3x3 b1 a2 bl", "bl"),
        ("3x3 b1 a2 5d what now?", "5d"),
        ("3x3 b1 a2\nd", "d"),
        ("Look: 3x3 bl a2 d5", "bl"),
        ("3x3, and the moves: bl a2 d5", "bl"),
        ("Look: 3x3 swedsh d3", "swedsh"),
        ("3x3 b1\na2 oops d5", "oops"),
        ("Look: 3x3 b1 aa2", "aa2"),
        ("Look: 3x3 b1 b2, no?", "b2"),
        ("Look: 3x3 b1 a2 b1", "b1"),
        ("Look: 3x3 b1 a2\nthen d5", "then"),
        ("Look: 12x12 b1", "12x12"),
        ("3x3 b1a2cc2d5", "cc2"),
        ("3x3 b1a2c", "b1a2c"),
    ]);
}

#[test]
fn a_text_with_no_game_or_with_two_is_refused() {
    let result =
        "Dots and Boxes · 5×5 · Swedish · Hard\nMo wins\n13–12\nhttps://example.org/?size=5x5&level=hard";
    for text in ["", "Fancy a 5x5 tomorrow?", "{\"version\":2}", result] {
        assert_eq!(refusal(text), NotationError::NoGame);
    }
    for text in [
        "First 3x3 b1, then 3x3 a2",
        "#game=3x3+b1 or #game=2x2+b1",
        "3x3 b1 a2\nand after that d5 c2, what now?",
        "+-+ +    + + +\n|\n+ + +    +-+ +",
        "+-+ +\n\n+ + +\n\nand\n\n+ + +\n\n+ +-+",
        r#"{"game":[]} {"game":[{"piece":"r(a1,h)"}]}"#,
    ] {
        assert_eq!(refusal(text), NotationError::Ambiguous);
    }
}

#[test]
fn a_link_ends_before_the_punctuation_of_its_sentence() {
    let links = [
        "https://example.org/dots/?size=5x5#game=3x3+b1+a2",
        "Your move (https://example.org/#game=3x3%20b1%20a2).",
        "<https://example.org/#game=3x3+b1+a2>, on 3x3",
        "[game](https://example.org/#game=3x3+b1+a2&from=chat)",
        "“example.org/#game=3x3+b1+a2”？",
        "#game=3x3+b1+a2, your turn\n> #game=3x3+b1",
        "https://example.org/#game=3x3+b1+a2 d1 next?",
        "https://example.org/#game%3D3x3%2Bb1%2Ba2",
        "https://mail.example.com/?url=https%3A%2F%2Fexample.org%2F%23game%3d3x3%2bb1%2ba2&data=05",
    ];
    assert_read(Form::Link, "3x3 b1 a2", &links);
    assert_read(Form::Link, "1x1 A=\"Zoë (Jr.)\"", &["(#game=1x1+A%3D%22Zo%C3%AB+(Jr.)%22)."]);
}

#[test]
fn a_damaged_link_is_not_read_as_a_shorter_game() {
    for text in ["#game=3x3+b1+\na2+c2", "#game=3x3 b1 a2", "#game=3x3+b1…", "dnb/board#5,b1\n1a2c2"] {
        assert_eq!(refusal(text), NotationError::Ambiguous);
    }
    assert_blamed(&[("#game=3x3+b1+a", "a"), ("dnb/board#3,b1a", "a"), ("dnb/board#13,b1", "13x13")]);
    assert_eq!(refusal("#game=1x1+A%3D%22Zo%EB%22"), NotationError::Encoding);
}

#[test]
fn a_trmph_link_gives_the_side_of_its_board() {
    let links =
        ["See https://trmph.com/dnb/board#7,b11a10n15.", "[url=trmph.com/dnb/board#7%2CB11A10N15]it[/url]"];
    assert_read(Form::Joined, "7x7 b11 a10 n15", &links);
    assert_read(Form::Joined, "3x3", &["trmph.com/dnb/board#3", "trmph.com/dnb/board#3,"]);
}

#[test]
fn a_picture_is_read_however_it_is_drawn() {
    let pictures = [
        "0 16 1 B\n+-+ +\n|A|\n+-+ +\n\n+ +-+",
        "-2 B\r+--+  +\r|a |\r+--+  +\r+  +--+\r",
        "A 2x2 puzzle. B to play: is d1 best?\n```\n\t+ - +   +\n\t| A |\n\t+ - +   +\n\n\t+   + - +\n```",
        "> +---+   +   B's turn\r\n> | A |\r\n> |   |\r\n> +---+   +\r\n>\r\n>\r\n> +   +---+",
        "+-+ +\n  |A|\n  +-+\n\n  + +-+\nTo move: b",
        "┌───┬╴ ╶┐\n│ 1 │\n├───┼╴ ╶┤\n\n└╴ ╶┴───┘\nB to move",
        "  a b c d e\n1 o---o   o\n2 | A |\n3 o---o   o\n4\n5 o   o---o\nturn=B",
    ];
    assert_read(Form::Picture, "2x2 setup b2=A +d5 turn=B", &pictures);
}

#[test]
fn who_moves_in_a_picture_is_stated_or_counted_or_asked() {
    let turn = |text, answer| notation::read(text, answer).map(|reading| reading.record.game.to_move());
    assert_eq!(turn("+-+ +\n\n+ + +", None), Ok(Seat::B));
    assert_eq!(turn("0 A\n+-+ +\n\n+ + +", Some(Seat::B)), Ok(Seat::A));
    assert_eq!(turn("+-+ +\n\n+ + +\nPlayer A is to move", None), Ok(Seat::A));
    assert_eq!(turn("0\n+-+ +\n|A|\n+-+ +", None), Err(Missing::Turn.into()));
    assert_eq!(turn("0\n+-+ +\n|A|\n+-+ +", Some(Seat::B)), Ok(Seat::B));
    assert_eq!(turn("0 A\n+-+ +\n\n+ + +\nB to move", None), Err(Missing::Turn.into()));
}

#[test]
fn a_picture_that_is_askew_cut_off_or_impossible_is_refused() {
    assert_blamed(&[
        ("+-+ +\n |\n+ + +", "|"),
        ("+-+ +\n        |\n+ + +", "|"),
        ("+-+ +\n\n+ + +\n| |", "| |"),
        ("+-+ +\n\n+ + +\n\n+-+x+", "+-+x+"),
        ("+-+ +\n|C|\n+-+ +", "|C|"),
        ("+-+ +\n\n+ + +\nA 0, B 0, C 0. B to move.", "A 0, B 0, C 0. B to move."),
        (&"+ +\n\n".repeat(12), "11x1"),
    ]);
    assert_eq!(refusal("+-+\n|A\n+-+"), NotationError::Owner("b2".parse().unwrap()));
}

#[test]
fn a_dbl_file_gives_columns_first_and_dots_in_either_order() {
    let files = [
        "3,2\n(0, 0) - (1, 0)\n(3, 2) - (3, 1)\n",
        "# 2x3, from #game=1x1\r\n 3 , 2 # boxes\r\n\r\n(1,0)-(0,0)\r\n\t( 3, 1 ) – ( 3, 2 ) # last\r\n",
        "Here:\n```\n3,2\n(0, 0) - (1, 0)\n(3, 1) - (3, 2)\n```\nWho wins?",
    ];
    assert_read(Form::Dbl, "2x3 b1 g4", &files);
    assert_read(Form::Dbl, "1x3", &["3,1\n"]);
    assert_blamed(&[
        ("3,2\n(0,0)-(1,1)", "(0,0)-(1,1)"),
        ("3,2\n(0,0)-(3,0)", "(0,0)-(3,0)"),
        ("3,2\n(0,2)-(0,3)", "(0,2)-(0,3)"),
        ("3,2\n(0,0)-(1,0)\n(1,0)-(0,0)", "(1,0)-(0,0)"),
        ("3,2\n(0,0)-(1,0)\n(1,", "(1,"),
        ("3,2\noops\n(0,0)-(1,0)", "oops"),
        ("(0,0)-(1,0)", "(0,0)-(1,0)"),
        ("300,2\n(0,0)-(1,0)", "300,2"),
    ]);
}

#[test]
fn a_contest_file_counts_from_the_bottom_and_names_its_players() {
    let files = [
        r#"{"R":"北方","B":"A team with a name too long","game":[{"piece":"r(a1,h)"},{"piece":"b(f5,v)"}]}"#,
        r#"{"R":"北方","B":"A team with a name too","pieces":[{"coordinate":"a1h","player":"r"},{"coordinate":"F5V","player":"B"},],}"#,
        "```json\n{\n \"game\": \"R(A1, H); B(f5,v);\",\n \"B\": \"A team with a name too\",\n \"R\": \"北方\"\n}\n```",
    ];
    assert_read(Form::Contest, "5x5 A=\"北方\" B=\"A team with a name t\" b11 k2", &files);
    assert_blamed(&[
        (r#"{"game":"r(a1,h);r(b1,h)"}"#, "r(b1,h)"),
        (r#"{"game":"r(a1,h);b(a1,h)"}"#, "b(a1,h)"),
        (r#"{"game":"r(f1,h)"}"#, "r(f1,h)"),
        (r#"{"game":"r(a6,v)"}"#, "r(a6,v)"),
        (r#"{"game":[{"move":1}]}"#, r#"{"move":1}"#),
    ]);
    assert_eq!(refusal("Here:\n{\"game\":\n[oops"), NotationError::Json { row: 3, column: 2 });
    assert_eq!(refusal("{\"game\":["), NotationError::CutShort);
}

#[test]
fn bytes_follow_their_mark_and_are_never_mended() {
    for bytes in [&b"\xc3\xab"[..], b"\xef\xbb\xbf\xc3\xab", b"\xff\xfe\xeb\0", b"\xfe\xff\0\xeb"] {
        assert_eq!(notation::decode(bytes).as_deref(), Ok("ë"));
    }
    for bytes in [&b"Zo\xeb"[..], b"\xff\xfe1", b"\xff\xfe\0\xd8", b"1\0x\0", b"\xff\xfe\0\0x\0\0\0"] {
        assert_eq!(notation::decode(bytes), Err(NotationError::Encoding));
    }
}

#[test]
fn a_text_may_fill_256_kb_and_no_more() {
    let full = format!("Hi: 2x2 b1{}", " ".repeat(notation::MAX_BYTES - 10));
    assert_read(Form::Message, "2x2 b1", &[&full]);
    assert_eq!(refusal(&format!("{full} ")), NotationError::TooLong);
    assert_eq!(notation::decode(format!("{full} ").as_bytes()), Err(NotationError::TooLong));
}

#[test]
fn what_a_text_leaves_out_is_asked_for_and_an_answer_changes_nothing_that_it_says() {
    let answers = Answers {
        to_move: Some(Seat::B),
        size: "2x2".parse().ok(),
        owner: Some(Seat::A),
        dialect: Some(Dialect::Dabble),
    };
    let read = |text| notation::read(text, answers).unwrap().record.to_string();
    for (text, missing, record) in [
        ("1.b1 2.a2", Missing::Size, "2x2 b1 a2"),
        ("A 3x3 or a 4x4, I forget: b1 a2", Missing::Size, "2x2 b1 a2"),
        ("+-+-+\n| |2|\n+-+-+", Missing::Owner("b2".parse().unwrap()), "1x2 setup b2=A d2=B turn=B"),
        ("3,3\n(1, 0) - (1, 1)", Missing::Dialect, "2x2 b1"),
    ] {
        assert_eq!((refusal(text), read(text)), (missing.into(), record.into()));
    }
    assert_eq!(read("On 3x3 we played: b1 a2"), "3x3 b1 a2");
    let names = ["a.dbl", "A.DABBLE.DBL", "a.dabble (1).dbl", "dabble.txt"];
    assert_eq!(
        names.map(Dialect::of_file),
        [Some(Dialect::KSquares), Some(Dialect::Dabble), Some(Dialect::Dabble), None]
    );
}

#[test]
fn nothing_in_a_name_or_an_error_turns_the_text_round_it_about() {
    assert_read(Form::Record, "1x1 A=\"Moevil\" b1", &["1x1 A=\"Mo\u{202e}evil\" b1"]);

    let error = "1x1 a\u{202e}\u{1b}2".parse::<dots_engine::Game>().unwrap_err().to_string();
    assert!(error.starts_with("\"a\u{fffd}\u{fffd}2\""), "{error}");
    assert_eq!(notation::decode("\u{fffd}".as_bytes()).as_deref(), Ok("\u{fffd}"));
}
