//! Random games through a writer of each form, and those texts damaged.

use dots_engine::notation::{self, Answers, Dialect, NotationError};
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_engine::{Board, Game, Line, Name, Names, Players, Record, Seat, Setup};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use crate::games::seeded_cases;

fn boards(largest: u8) -> impl Strategy<Value = Board> {
    (1..=largest, 1..=largest).prop_map(|(rows, columns)| Board::new(rows, columns).unwrap())
}

fn games(boards: impl Strategy<Value = Board>) -> impl Strategy<Value = Game> {
    (boards, any::<Index>(), any::<u64>()).prop_map(|(board, left, seed)| {
        random_game(board, left.index(board.line_count()), 1.0, &mut seeded(seed))
    })
}

fn setups() -> impl Strategy<Value = Setup> {
    let seat = || select(&[Seat::A, Seat::B][..]);
    (boards(10), prop::collection::vec((any::<Index>(), seat()), 0..250), seat()).prop_map(
        |(board, drawn, turn)| {
            let lines: Vec<Line> = board.lines().collect();
            let draw = |setup: Setup, &(line, seat): &(Index, Seat)| setup.with_line(*line.get(&lines), seat);
            drawn.iter().fold(Setup::empty(board), draw).with_turn(turn)
        },
    )
}

fn unnamed(game: &Game) -> Record {
    Record { game: game.clone(), names: Names::default() }
}

fn read(text: &str) -> Result<Game, NotationError> {
    notation::read(text, Answers { dialect: Some(Dialect::KSquares), ..Answers::default() })
        .map(|reading| reading.record.game)
}

fn written(game: &Game, write: impl Fn(Line, Seat) -> String) -> Vec<String> {
    game.moves().iter().map(|drawn| write(drawn.line(), drawn.seat())).collect()
}

fn trmph(game: &Game) -> String {
    format!(
        "trmph.com/dnb/board#{},{}",
        game.board().rows(),
        written(game, |line, _| line.to_string()).concat()
    )
}

fn dbl(game: &Game) -> String {
    let row = |line: Line, _| {
        format!(
            "({}, {}) - ({}, {})\n",
            line.x().div_ceil(2),
            line.y().div_ceil(2),
            line.x() / 2,
            line.y() / 2
        )
    };
    format!("{},{} # boxes\n{}", game.board().columns(), game.board().rows(), written(game, row).concat())
}

fn contest_pieces(game: &Game) -> Vec<String> {
    written(game, |line, seat| {
        let (file, rank) = (char::from(b'a' + line.x() / 2), 6 - line.y().div_ceil(2));
        format!("{}({file}{rank},{})", ["r", "b"][seat.index()], if line.is_horizontal() { 'h' } else { 'v' })
    })
}

fn contest(game: &Game) -> String {
    let pieces: Vec<_> = contest_pieces(game).iter().map(|piece| json!({ "piece": piece })).collect();
    json!({ "R": "甲", "game": pieces }).to_string()
}

fn message(game: &Game) -> String {
    let lines = written(game, |line, seat| format!("{line}{}", ["?! ", ",\n> "][seat.index()]));
    format!("[10:32] Mo: “{} A=“Zoë” {}” 2-1 Why? 😭", game.board(), lines.concat())
}

fn dabble(game: &Game) -> String {
    let row = |line: Line, _| {
        let (x, y) = (line.x(), line.y());
        format!("({}, {}) - ({}, {})\n", x.div_ceil(2), y.div_ceil(2), x / 2 + 1, y / 2 + 1)
    };
    format!("{},{}\n{}", game.board().columns() + 1, game.board().rows() + 1, written(game, row).concat())
}

fn dbr(game: &Game) -> String {
    let piece =
        |text: &String| json!({ "player": &text[..1], "coordinate": text[1..].replace(['(', ',', ')'], "") });
    json!({ "pieces": contest_pieces(game).iter().map(piece).collect::<Vec<_>>() }).to_string()
}

/// Over stamped messages of `count` lines, from a sender whose name is a line, with a question after it.
fn chat(game: &Game, count: usize) -> String {
    let lines = written(game, |line, _| line.to_string());
    let messages: String =
        lines.chunks(count).map(|lines| format!("[09:41] B1: {}\n", lines.join(" "))).collect();
    format!(
        "[09:40] B1: we played {} today, moves were:\n{messages}[09:42] Mo: should I play b1 or a2?",
        game.board()
    )
}

fn box_drawing(game: &Game) -> String {
    let picture = notation::picture(&unnamed(game))
        .replace("+   ", "+╴ ╶")
        .replace(" A ", " 1 ")
        .replace("| B ", "| 2 ");
    picture.replace('+', "┼").replace('-', "─").replace('|', "│").replace(". 1 to", ". A to")
}

fn wrapped(game: &Game) -> String {
    link(game).replace('%', "%25").replace('=', "%3D").replace('+', "%2B")
}

fn link(game: &Game) -> String {
    let names = ["Zoë \"Z\"", "", "", ""].map(Name::clipped);
    format!("(https://example.org/#{}).", notation::fragment(&Record { game: game.clone(), names }))
}

/// Our own picture with each box `width` columns wide, as Wilson's solver has it at a width of 1.
fn wilson(game: &Game, width: usize) -> String {
    let picture = notation::picture(&unnamed(game));
    let resize = |(column, c): (usize, char)| match column % 4 {
        0 => c.to_string(),
        2 if c == '-' => "-".repeat(width),
        2 => format!("{c:^width$}"),
        _ => String::new(),
    };
    let rows = picture.lines().take(2 * usize::from(game.board().rows()) + 1);
    let rows: Vec<String> = rows.map(|row| row.chars().enumerate().map(resize).collect()).collect();
    format!("0 16 1 {}\r\n{}", game.to_move(), rows.join("\r\n"))
}

fn texts() -> impl Strategy<Value = String> {
    let labelled =
        "    a  b  c  d  e\n 1  • ─── • -1  •\n 2  │  A  │    +1\n 3  • ─── •  *  •\nA 1, B 0. B to move.";
    prop_oneof![
        games((1..4u8).prop_map(Board::square)).prop_map(|game| trmph(&game)),
        games(boards(3)).prop_map(|game| dbl(&game)),
        games(Just(Board::square(5))).prop_map(|game| contest(&game.after(6))),
        games(boards(3)).prop_map(|game| message(&game)),
        games(boards(3)).prop_map(|game| link(&game)),
        (games(boards(3)), 1..4usize).prop_map(|(game, width)| wilson(&game, width)),
        games(boards(3)).prop_map(|game| format!("\"{}.\"", Game::from(game.to_setup()))),
        games(boards(3)).prop_map(|game| dabble(&game)),
        games(Just(Board::square(5))).prop_map(|game| dbr(&game.after(6))),
        games(boards(3)).prop_map(|game| chat(&game, 3)),
        games(boards(3)).prop_map(|game| box_drawing(&game)),
        games(boards(3)).prop_map(|game| wrapped(&game)),
        Just(labelled.to_owned()),
        any::<String>(),
    ]
}

/// A text with a few stretches replaced by what some parser looks for, or by parts of another text.
fn damaged_texts() -> impl Strategy<Value = String> {
    const PARTS: &str =
        "~~\n~\r~\t~ ~+~-~|~•~A~b~\"~“~=~(~)~,~;~#~%~%FF~{~>~é~上~0~99999999999~10x10~#game=~A=";
    let part = prop_oneof![
        4 => select(PARTS.split('~').collect::<Vec<_>>()).prop_map(str::to_owned),
        2 => any::<char>().prop_map(String::from),
        1 => (texts(), 0..60usize).prop_map(|(text, count)| text.chars().take(count).collect()),
    ];
    (texts(), prop::collection::vec((any::<Index>(), 0..4usize, part), 1..5)).prop_map(|(text, edits)| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, count, part) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + count), part.chars());
        }
        text.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn any_setup_survives_the_record_the_link_and_the_picture(setup in setups()) {
        let record = unnamed(&setup.into());
        for text in [record.to_string(), link(&record.game), notation::picture(&record)] {
            prop_assert_eq!(read(&text).map(|game| game.stated_setup()), Ok(Some(setup)), "{}", text);
        }
    }

    #[test]
    fn any_names_survive_the_link(names in prop::array::uniform4("(.|[\" .&+%#]){0,20}")) {
        let record = Record { game: "1x1 4p".parse().unwrap(), names: names.map(|name| Name::clipped(&name)) };
        let text = format!("Here: example.org/#{}.", notation::fragment(&record));
        prop_assert_eq!(notation::read(&text, None).map(|reading| reading.record), Ok(record));
    }

    #[test]
    fn any_game_survives_a_dbl_file_a_message_and_a_link(game in games(boards(10))) {
        for text in [dbl(&game), message(&game), link(&game), wrapped(&game)] {
            prop_assert_eq!(read(&text), Ok(game.clone()), "{}", text);
        }
    }

    #[test]
    fn any_square_game_survives_joined_lines(game in games((1..=10u8).prop_map(Board::square))) {
        let after_our_size = format!("{} {}", game.board(), written(&game, |line, _| line.to_string()).concat());
        prop_assert_eq!([read(&trmph(&game)), read(&after_our_size)], [Ok(game.clone()), Ok(game)]);
    }

    #[test]
    fn any_five_by_five_game_survives_both_contest_files(game in games(Just(Board::square(5)))) {
        let older = format!("{:#}", json!({ "game": contest_pieces(&game).join(";").to_uppercase() }));
        for text in [contest(&game), older, dbr(&game)] {
            prop_assert_eq!(read(&text), Ok(game.clone()), "{}", text);
        }
    }

    #[test]
    fn any_game_survives_dabble_and_a_chat(game in games(boards(10)), count in 1..9usize) {
        let answers = Answers { dialect: Some(Dialect::Dabble), ..Answers::default() };
        prop_assert_eq!(notation::read(&dabble(&game), answers).map(|reading| reading.record.game), Ok(game.clone()));
        prop_assert_eq!(read(&chat(&game, count)), Ok(game));
    }

    #[test]
    fn any_position_survives_box_drawing(game in games(boards(10))) {
        prop_assert_eq!(read(&box_drawing(&game)).map(|game| game.to_setup()), Ok(game.to_setup()));
    }

    #[test]
    fn any_position_survives_a_picture_of_any_width(game in games(boards(10)), width in 1..6usize) {
        prop_assert_eq!(read(&wilson(&game, width)).map(|game| game.to_setup()), Ok(game.to_setup()));
    }
}

proptest! {
    // `PROPTEST_CASES` makes it a long run.
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn a_damaged_text_is_refused_or_read_as_a_game_that_can_be_shared(text in damaged_texts(), cut: Index) {
        let outcomes = notation::read_in_each_form(&text, Answers { to_move: Some(Seat::B), size: Some(Board::square(5)), owner: Some(Seat::A), dialect: None });
        for record in outcomes.into_iter().flatten().flatten().chain(text.parse::<Record>()) {
            let shared = notation::read(&format!("#{}", notation::fragment(&record)), None);
            prop_assert_eq!(shared.map(|reading| reading.record), Ok(record.clone()));
            if record.game.players() == Players::Two {
                let pictured = read(&notation::picture(&record)).map(|game| game.to_setup());
                prop_assert_eq!(pictured, Ok(record.game.to_setup()));
            }
        }
        let bytes = &text.as_bytes()[..cut.index(text.len() + 1)];
        if let Ok(start) = notation::decode(bytes) {
            prop_assert!(text.contains(&start));
            let refusal = read(&start).err().map(|error| error.to_string());
            prop_assert!(!refusal.unwrap_or_default().contains(char::is_control));
        }
    }
}
