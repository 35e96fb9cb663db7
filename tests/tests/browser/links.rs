use std::fs;

use dots_engine::{Game, Seat};
use dots_state::library::Kind;
use end_to_end::{Browser, DESKTOP, PHONE, best_line, saves, until};
use serde_json::json;

use crate::hands::Hand;

/// Each browser has a server of its own, so only what follows the `#` is passed on.
fn follow(page: &Browser, link: &str) {
    page.eval(&format!(
        "void ($('.screen')?.classList.add('left'), location.hash = {})",
        json!(link[link.find('#').unwrap()..])
    ));
    page.wait_for(".screen:not(.left, .game) [data-line]");
    page.wait_for_history();
}

/// Once all of the friend's lines have appeared.
fn status(page: &Browser) -> String {
    page.wait_for(".link-game[data-status]");
    page.eval("$('.link-game').dataset.status").as_str().unwrap().to_owned()
}

fn take_turn(hand: Hand, page: &Browser) -> String {
    while status(page) == "your-turn" {
        let line = best_line(&page.position());
        page.eval(&format!(
            "$('[data-line={line}]').dispatchEvent(new MouseEvent('click', {{ bubbles: true }}))"
        ));
    }
    let link = hand.copy(page, "send-move");
    page.wait("$('.link-game').dataset.status != 'to-send'");
    link
}

#[test]
fn two_browsers_play_three_games_at_once_with_links_that_come_twice_late_out_of_order_and_to_their_sender() {
    let pages = ["Mia", "Bo"].map(|name| {
        Browser::with(PHONE, &saves::with_game("?opponent=human", "2x2 d1 e4").with("name-1", name))
    });
    let invite = |()| {
        pages[0].go("play", &["by-link"]);
        pages[0].choose("size", "2x2");
        pages[0].choose("start", "empty");
        pages[0].press(&["new-link-game"]);
        vec![take_turn(Hand::Finger, &pages[0])]
    };
    let mut games = [(); 3].map(invite);
    assert!(games[0][0].contains("A%3D%22Mia%22"), "{}", games[0][0]);
    for (round, side) in [1, 0].into_iter().cycle().enumerate() {
        let (page, mut statuses) = (&pages[side], Vec::new());
        games.rotate_left(1);
        for links in games.iter_mut().filter(|links| links.len() == round + 1) {
            follow(page, &links[round]);
            let (turn, drawn) = (status(page), page.drawn());
            assert!(
                ["your-turn", "over"].contains(&turn.as_str())
                    && !page.has("[data-action=hint], [data-action=analyse]")
            );
            if round == 3 {
                for (link, remark) in [(3, ""), (1, "an old one"), (2, "your own")] {
                    follow(page, &links[link]);
                    page.wait_for_text(".letter-card small", remark);
                    assert_eq!((status(page), page.drawn()), (turn.clone(), drawn.clone()));
                }
            }
            links.extend((turn == "your-turn").then(|| take_turn(Hand::Finger, page)));
            statuses.push(turn);
        }
        if statuses.is_empty() {
            break;
        }
    }
    for page in &pages {
        page.open("");
        let saved = page.saved();
        let by_link: Vec<_> = saved.games().listed().filter(|round| round.kind() == Kind::Link).collect();
        assert_eq!((page.drawn(), by_link.len()), (vec!["d1".into(), "e4".into()], 3));
        assert!(by_link.iter().all(|round| round.game().is_over() && !round.is_pending()));
    }
    pages[1].go("me", &[]);
    pages[1].wait_for_text("[data-against]", "Mia");
    pages[1].press(&["past-game", "rematch"]);
    follow(&pages[0], &take_turn(Hand::Keys, &pages[1]));
    assert_eq!((status(&pages[0]), pages[0].drawn().len()), ("your-turn".into(), 1));
    pages[0].wait_for_text(".cards", "Games");
}

#[test]
fn a_share_that_is_cancelled_is_not_sent_and_a_link_that_changes_a_line_is_refused_by_name() {
    let page = Browser::with(PHONE, &saves::winnable());
    page.inject("navigator.share = async data => { window.shared = data.text; if (!window.sends) throw new DOMException('', 'AbortError') }");
    page.reload();
    follow(&page, "#game=2x2+b1&by=A&a=1-owl&id=00000000000000ff");
    page.wait_for("a[data-action=open-in-app][href^='dotsandboxes://open#game=2x2+b1&by=B']");
    page.click_line("d1");
    page.fill("[name=link-name]", "Bo");
    page.press(&["send-move"]);
    page.wait("window.shared?.includes('B%3D%22Bo%22+b1+d1')");
    assert_eq!(status(&page), "to-send");
    page.eval("window.sends = true");
    page.press(&["send-move"]);
    page.wait_for("[data-status=waiting]");
    page.reload();
    assert_eq!(status(&page), "waiting");
    follow(&page, "#game=2x2+a2+d1+b1&by=A&a=1-owl&id=00000000000000ff");
    page.wait_for_text(".letter-card", "changes line 1 from b1 to a2");
    assert_eq!(page.drawn(), ["b1", "d1"]);
}

#[test]
fn the_code_of_the_longest_five_by_five_game_is_read_from_a_screenshot() {
    // Every line but the last two, which no turn can leave as captures.
    let mut game: Game = "5x5".parse().unwrap();
    let lines: Vec<_> =
        game.board().lines().filter(|line| !["b1", "a2"].contains(&line.to_string().as_str())).collect();
    lines.into_iter().for_each(|line| _ = game.draw(line));
    let (name, sender) = ("龘".repeat(20), if game.to_move() == Seat::A { "B" } else { "A" });
    let record = format!("5x5 A=\"{name}\" B=\"{name}\" {}", &game.to_string()[4..]).parse().unwrap();
    let page = Browser::painted(PHONE, &saves::winnable());
    let players = "a=1111111111111111-rabbit-violet&b=2222222222222222-rabbit-violet";
    follow(
        &page,
        &format!("#{}&by={sender}&{players}&id=00000000000000ff", dots_engine::notation::fragment(&record)),
    );
    status(&page);
    page.click_line("b1");
    page.press(&["show-code"]);
    let scan = || {
        let file = page.folder.path().join("code.png");
        page.settle();
        page.screenshot(&file);
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(fs::read(file).unwrap())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let green = |x: usize, y: usize| pixels[y * frame.line_size + x * frame.color_type.samples() + 1];
        let mut picture =
            rqrr::PreparedImage::prepare_from_greyscale(frame.width as usize, frame.height as usize, green);
        picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).expect("a code").1
    };
    let scanned = [(PHONE, 2), (DESKTOP, 1)].map(|(device, density)| {
        page.emulate(device, density);
        scan()
    });
    page.press(&["close"]);
    let sent = Hand::Keys.copy(&page, "send-move");
    assert_eq!(scanned, [sent.lines().last().unwrap(); 2]);
}

#[test]
fn a_plain_link_is_to_look_at_and_opens_at_the_line_that_was_shared_with_no_name_unless_asked() {
    let hand = Hand::Finger;
    let page = hand.page(&saves::with_game("?opponent=human", "2x2 d1 e4").with("name-1", "Mia"));
    hand.press(&page, &["this-game", "share-game"]);
    assert!(hand.copy(&page, "copy-link").ends_with("#game=2x2+d1+e4"));
    hand.press(&page, &["this-game", "share-game"]);
    page.tap("[name=with-names]");
    assert!(hand.copy(&page, "copy-link").contains("Mia"));

    page.wait_for_history();
    follow(&page, "#game%3D2x2%2Bsetup%2Bb2%253DB%2Bturn%253DB%2Bd1%2Be2");
    page.wait_for(".shared-game .box[data-seat=B]");
    assert!(page.has("[data-action=play-from-here]") && page.has("[data-action=continue-by-link]"));
    hand.press(&page, &["review", "previous"]);
    page.wait_for(".review:not([data-busy])");
    hand.press(&page, &["share-position"]);
    let puzzle = hand.copy(&page, "share-puzzle");
    hand.press(&page, &["share-position"]);
    let link = hand.copy(&page, "copy-link");
    assert!(link.ends_with("+d1+e2&at=1"), "{link}");

    page.open("");
    hand.go(&page, "learn", &["open"]);
    page.fill("[name=record]", &format!("Look at this: {link}."));
    hand.press(&page, &["open-link"]);
    page.wait_for_text("[role=status] p", "Line 2");
    follow(&page, &puzzle);
    page.wait_for_text(".exercise [role=status] p", "You are A. Find the best line.");
    assert!(!page.has(".advised, .margin"));
    hand.draw(&page, &best_line(&page.position()).to_string());
    page.wait_for("[data-phase=solved]");

    page.open("?size=5x5#game=2x2+b1+b1");
    page.wait_for_text(".notice", "“b1” (word 3) is drawn twice.");
    assert_eq!(page.drawn(), ["d1", "e4"]);
}

#[test]
fn open_game_asks_for_what_a_text_leaves_out_and_refuses_megabytes_unread() {
    let page = Browser::with(DESKTOP, &saves::winnable());
    page.go("learn", &["open"]);
    let paste = |text: &str| {
        page.click("[name=record]");
        page.eval("$('[name=record]').select()");
        page.devtools("Input.insertText", json!({ "text": text }));
    };
    paste("1.b1 2.a2");
    page.fill("select[name=size]", "3×3");
    page.wait_for_text(".preview-card", "22 of 24");
    paste("+-+ +\n| |\n+-+ +");
    page.choose("owner", "B");
    page.choose("turn", "A");
    page.wait_for_text(".preview-card", "Player A 0, Player B 1");
    paste("3,3\n(1, 0) - (1, 1)");
    page.choose("dialect", "ksquares");
    page.wait_for_text(".preview-card", "3×3");
    let file = page.folder.path().join("game.dabble.dbl");
    fs::write(&file, "3,3\n(1, 0) - (1, 1)\n").unwrap();
    page.fill("[name=game-file]", file.to_str().unwrap());
    page.wait_for_text(".preview-card", "2×2");

    paste(&"b1 ".repeat(1_000_000));
    page.wait_for_text("#open-error", "256 KB");
    assert_eq!(page.eval("$('[name=record]').value.length"), 20);
    page.eval("void (location.hash = 'game=3x3' + '+b1'.repeat(500000))");
    page.wait_for_text(".notice", "256 KB");
    page.wait("location.href.length < 200");
}

#[test]
fn the_board_is_shared_as_a_picture_that_opens_again_and_as_an_image() {
    let hand = Hand::Finger;
    let page = hand.page(&saves::with_game("?opponent=human", "2x2 b1 a2 c2 b3"));
    hand.press(&page, &["this-game", "share-game", "share-picture"]);
    let png = until("the download", || fs::read(page.folder.path().join("dots-and-boxes.png")).ok());
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &1080_u32.to_be_bytes()[..]));
    hand.press(&page, &["this-game", "share-game"]);
    let picture = hand.copy(&page, "copy-picture");
    hand.go(&page, "learn", &["open"]);
    page.fill("[name=record]", &picture);
    page.wait_for_text(".preview-card", "Player B’s turn2×2 · Player A 0, Player B 1 · 8 of 12");
}
