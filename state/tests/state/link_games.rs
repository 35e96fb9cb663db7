//! Games that go back and forth by link.

use dots_engine::players::{Level, Score};
use dots_engine::random::seeded;
use dots_engine::{Board, Game, Name, Outcome, Players, Record, Seat, Start};
use dots_state::library::{GameId, Kind, Profile};
use dots_state::matchup::PersonId;
use dots_state::play::{Arrival, Event, LinkError, LinkGame, LinkStatus, Opening, Refusal};
use dots_state::progress::friends;
use proptest::prelude::*;
use rand::RngExt;

use crate::games::{line, seeded_cases};
use crate::windows::Window;

impl Window {
    fn named(name: &str, seed: u64) -> Self {
        let mut window = Self::fresh(seed);
        window.send(Event::Describe(PersonId::FIRST, Profile::NAME.to(Name::clipped(name))));
        window
    }

    fn keep_link(&mut self, game: LinkGame) -> GameId {
        let id = game.id();
        self.now += 1;
        self.send(Event::Link(Box::new(game)));
        id
    }

    fn invite(&mut self, game: Game, id: u64) -> GameId {
        self.keep_link(self.session.invite(game.into(), GameId(id)))
    }

    fn link_game(&self, id: GameId) -> LinkGame {
        self.session.link_game(id).unwrap()
    }

    fn change(&mut self, id: GameId, change: impl FnOnce(&mut LinkGame)) {
        let mut game = self.link_game(id);
        change(&mut game);
        self.keep_link(game);
    }

    fn link(&self, id: GameId) -> String {
        format!("Your turn: https://example.org/#{}.", self.link_game(id).message().fragment())
    }

    /// Draws the lines, and returns the link that it has sent.
    fn take_turn(&mut self, id: GameId, lines: &str) -> String {
        lines
            .split_whitespace()
            .for_each(|name| self.change(id, |game| assert!(game.draw(line(name)).is_some())));
        let link = self.link(id);
        self.change(id, |game| game.mark_sent(&game.message()));
        link
    }

    pub fn follow(&mut self, link: &str) -> (GameId, Arrival) {
        let message = match Opening::of(link).unwrap() {
            Opening::Message(message) => message,
            Opening::Game(record) => self.session.message_in(&record).unwrap(),
            other => panic!("{other:?}"),
        };
        self.games();
        let (game, arrival) = self.session.receive(&message, self.session.round().seed()).unwrap();
        (self.keep_link(game), arrival)
    }

    fn standing(&self, id: GameId) -> (String, LinkStatus) {
        (self.link_game(id).game().to_string(), self.link_game(id).status())
    }
}

/// Takes up a plain record by link, and draws a line.
pub fn answer(window: &mut Window, record: &str, name: &str) {
    let id = window.invite(record.parse().unwrap(), GameId::of(record).0);
    window.change(id, |game| _ = game.draw(line(name)));
}

/// Mia has invited Bo with `b1` on 2x2, and he has opened it.
fn begun() -> (Window, Window, GameId, String) {
    let (mut mia, mut bo) = (Window::named("Mia", 1), Window::named("Bo", 2));
    let id = mia.invite("2x2".parse().unwrap(), 7);
    let invitation = mia.take_turn(id, "b1");
    assert_eq!(bo.follow(&invitation), (id, Arrival::News(0)));
    (mia, bo, id, invitation)
}

fn scores(window: &Window) -> Vec<(String, Score)> {
    friends(window.log()).into_iter().map(|(friend, score)| (friend.name.as_str().into(), score)).collect()
}

#[test]
fn a_plain_link_is_to_look_at_and_one_that_is_cut_short_says_so() {
    let record: Record = "2x2 b1 a2".parse().unwrap();
    let open = |fragment: &str| Opening::of(&format!("Look: https://example.org/#{fragment} please"));
    assert_eq!(open(&Opening::fragment(&record, 2)), Ok(Opening::Game(record.clone())));
    assert_eq!(open(&Opening::fragment(&record, 1)), Ok(Opening::Step(record.clone(), 1)));
    assert_eq!(open("puzzle=2x2+b1+a2"), Ok(Opening::Puzzle(record.game)));
    assert_eq!(open("puzzle=1x1+b1+a2+c2+b3"), Err(LinkError::NoPuzzle));
    let invitation = begun().3;
    assert_eq!(Opening::of(&invitation[..invitation.len() - 3]), Err(LinkError::CutShort));
    let wrapped = invitation.replace('%', "%25").replace('=', "%3D").replace('+', "%2B").replace('&', "%26");
    assert_eq!(Opening::of(&wrapped), Opening::of(&invitation));
}

#[test]
fn a_turn_is_taken_back_until_it_is_sent_and_stays_sent_after_a_restart() {
    let (_, mut bo, id, _) = begun();
    bo.change(id, |game| _ = game.draw(line("d1")));
    let stale = bo.link_game(id).message();
    assert_eq!(bo.standing(id).1, LinkStatus::ToSend);
    bo.change(id, LinkGame::undo);
    bo.change(id, |game| _ = game.draw(line("a2")));
    bo.change(id, |game| game.mark_sent(&stale));
    assert_eq!(bo.standing(id).1, LinkStatus::ToSend);
    bo.take_turn(id, "");
    bo.reload(3);
    bo.change(id, LinkGame::undo);
    assert_eq!(bo.standing(id), ("2x2 b1 a2".into(), LinkStatus::Waiting));
}

#[test]
fn an_answer_to_a_turn_that_was_scanned_and_then_taken_back_is_taken() {
    let (mut mia, mut bo, id, _) = begun();
    bo.change(id, |game| _ = game.draw(line("d1")));
    mia.follow(&bo.link(id));
    bo.change(id, LinkGame::undo);
    let other = bo.take_turn(id, "a2");
    let rewritten = Refusal::Rewritten { number: 2, ours: line("d1"), theirs: line("a2") };
    assert_eq!(mia.follow(&other).1, Arrival::Refused(rewritten));
    assert_eq!(bo.follow(&mia.take_turn(id, "b5")).1, Arrival::News(2));
    assert_eq!(bo.standing(id), ("2x2 b1 d1 b5".into(), LinkStatus::YourTurn));
}

#[test]
fn a_link_that_changes_the_past_or_plays_for_its_receiver_is_refused_and_changes_nothing() {
    let (mut mia, mut bo, id, _) = begun();
    let answer = bo.take_turn(id, "d1");
    for (from, to, refusal) in [
        ("+b1", "+b5", Refusal::Rewritten { number: 1, ours: line("b1"), theirs: line("b5") }),
        ("+d1", "+d1+a2+a4", Refusal::NotYours { number: 3, line: line("a2") }),
        ("2x2", "3x3", Refusal::OtherStart),
    ] {
        assert_eq!(mia.follow(&answer.replace(from, to)).1, Arrival::Refused(refusal));
        assert_eq!(mia.standing(id), ("2x2 b1".into(), LinkStatus::Waiting));
    }
}

#[test]
fn a_resignation_and_a_rematch_travel_and_both_have_the_head_to_head() {
    let (mut mia, mut bo, id, invitation) = begun();
    let crossing = bo.take_turn(id, "d1");
    mia.change(id, LinkGame::resign);
    assert_eq!((mia.standing(id).1, mia.session.pending_games().count()), (LinkStatus::ToSend, 1));
    bo.follow(&mia.take_turn(id, ""));
    assert_eq!((mia.follow(&crossing).1, bo.follow(&invitation).1), (Arrival::Old, Arrival::Old));
    assert_eq!([mia.standing(id), bo.standing(id)], [(); 2].map(|()| ("2x2 b1".into(), LinkStatus::Over)));
    assert_eq!(
        [&mia, &bo].map(|side| side.link_game(id).round().outcome()),
        [Outcome::Loss, Outcome::Win].map(Some)
    );

    let next = mia.keep_link(mia.session.rematch(&mia.link_game(id)).unwrap());
    assert_eq!(bo.keep_link(bo.session.rematch(&bo.link_game(id)).unwrap()), next);
    bo.follow(&mia.take_turn(next, ""));
    mia.follow(&bo.take_turn(next, "a2"));
    bo.change(next, LinkGame::resign);
    mia.follow(&bo.take_turn(next, ""));
    assert_eq!(mia.link_game(next).seat(), Seat::B);
    assert_eq!(scores(&bo), [("Mia".into(), Score { won: 1, tied: 0, lost: 1 })]);
    assert_eq!(scores(&mia)[0].0, "Bo");
}

#[test]
fn a_game_that_was_deleted_or_handed_to_the_app_goes_on_in_the_right_seat() {
    let (mut mia, mut bo, id, invitation) = begun();
    mia.send(Event::Delete(mia.link_game(id).round().id()));
    assert_eq!((mia.session.link_game(id), mia.follow(&invitation).1), (None, Arrival::Own));
    mia.reload(5);
    assert_eq!(mia.standing(id), ("2x2 b1".into(), LinkStatus::Waiting));
    let mut app = Window::fresh(9);
    app.follow(&format!("dotsandboxes://open#{}", bo.link_game(id).handover().fragment()));
    let answer = app.take_turn(id, "d1");
    assert_eq!((mia.follow(&answer).1, bo.follow(&answer).1), (Arrival::News(1), Arrival::Own));
    assert_eq!(bo.follow(&mia.take_turn(id, "a2")).1, Arrival::News(2));
}

#[test]
fn games_that_began_in_plain_links_go_on_with_either_kind_of_link() {
    let (mut mia, mut bo) = (Window::fresh(1), Window::fresh(2));
    let ids = [mia.invite("3x3 b1".parse().unwrap(), 1), bo.invite("3x3 b1 d1".parse().unwrap(), 2)];
    mia.take_turn(ids[0], "d1");
    bo.take_turn(ids[1], "f1");
    assert_eq!(mia.follow("#game=3x3+b1+d1+f1"), (ids[0], Arrival::News(2)));
    assert_eq!(bo.follow(&mia.take_turn(ids[0], "b7")), (ids[1], Arrival::News(3)));
    assert_eq!(mia.follow(&bo.take_turn(ids[1], "d7")), (ids[0], Arrival::News(4)));
    assert_eq!(mia.session.message_in(&"3x3 b1 d1 f1 b7 d7".parse().unwrap()), None);
}

#[test]
fn the_suggested_game_takes_at_most_14_messages_between_players_like_medium() {
    let messages = |seed: u64| {
        let mut game =
            Game::set_up(LinkGame::suggested_board(), Players::Two, LinkGame::SUGGESTED_START, seed);
        while let Some(line) = Level::Medium.by_rules(&game, seed) {
            game.draw(line).unwrap();
        }
        // The last turn is only captures, and needs none.
        game.moves().chunk_by(|one, next| one.seat() == next.seat()).count() - 1
    };
    let mean = (0..500).map(messages).sum::<usize>() as f64 / 500.0;
    println!("{mean} messages");
    assert!(mean <= 14.0, "{mean}");
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn three_games_at_once_survive_links_that_come_twice_late_out_of_order_and_to_their_sender(seed: u64) {
        let random = &mut seeded(seed);
        let mut sides = [Window::named("Mia", seed), Window::named("Bo", !seed)];
        let ids = [1, 2, 3].map(|id| sides[0].invite(Game::set_up(Board::new(2, 3).unwrap(), Players::Two, Start::Empty, 0), id));
        // With the same first line.
        let mut sent: Vec<(GameId, String)> = ids.map(|id| (id, sides[0].take_turn(id, "b1"))).into();
        // What each has heard of each game: the index of the latest link.
        let mut heard = [[Some(0), Some(1), Some(2)], [None; 3]];
        let is_over = |sides: &[Window; 2]| sides.iter().all(|side| friends(side.log()).iter().map(|(_, score)| score.games()).sum::<usize>() == 3);
        while !is_over(&sides) {
            let (side, game) = (random.random_range(0..2), random.random_range(0..3));
            let (window, id) = (&mut sides[side], ids[game]);
            let links: Vec<usize> = (0..sent.len()).filter(|&index| sent[index].0 == id).collect();
            let index = if random.random() { links[links.len() - 1] } else { links[random.random_range(0..links.len())] };
            let is_own = (links.binary_search(&index).unwrap() + side).is_multiple_of(2);
            let arrival = window.follow(&sent[index].1).1;
            prop_assert!(!matches!(arrival, Arrival::Refused(_)) && is_own == (arrival == Arrival::Own), "{:?}", arrival);
            heard[side][game] = heard[side][game].max(Some(index));
            if random.random_ratio(1, 8) {
                window.reload(random.random());
                window.games();
            }
            let has_last_word = (links.binary_search(&heard[side][game].unwrap()).unwrap() + side).is_multiple_of(2);
            let status = window.link_game(id).status();
            let turn = if has_last_word { LinkStatus::Waiting } else { LinkStatus::YourTurn };
prop_assert!([turn, LinkStatus::Over].contains(&status));
            if status == LinkStatus::YourTurn && random.random() {
                while window.link_game(id).status() == LinkStatus::YourTurn {
                    window.change(id, |game| _ = game.draw(Level::Easy.by_rules(game.game(), random.random()).unwrap()));
                }
                heard[side][game] = Some(sent.len());
                sent.push((id, window.take_turn(id, "")));
            }
        }
        for id in ids {
            prop_assert_eq!(sides[0].standing(id), sides[1].standing(id));
            prop_assert!(sides[0].link_game(id).game().is_over());
        }
        let [mia, bo] = sides.each_ref().map(|side| scores(side)[0].1);
        prop_assert_eq!((mia.won, mia.tied), (bo.lost, bo.tied));
        for side in &mut sides {
            prop_assert_eq!(side.games().iter().filter(|round| round.kind() == Kind::Link).count(), 3);
        }
    }
}
