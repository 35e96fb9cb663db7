//! Any sequence of events in one window, against a simple account of the rules.

use dots_engine::coach::Lesson;
use dots_engine::players::Level;
use dots_engine::{Board, Game, Line, Record, Seat, Start};
use dots_state::library::{Prefs, UndoStep};
use dots_state::matchup::Matchup;
use dots_state::play::{Event, Tally, Ticket};
use dots_state::progress::wins_in;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use strum::VariantArray;

use crate::games::{line, seeded_cases};
use crate::matchups::matchups;
use crate::windows::{Window, visible, wins};

/// A session, with a second and simpler account of what the rules of the game allow it to do.
struct Table {
    window: Window,
    /// Every search that was asked for.
    tickets: Vec<Ticket>,
    was_helped: bool,
    /// The game that can be brought back, and whether it was helped.
    replaced: Option<(Game, bool)>,
    wins: usize,
    results: u32,
    launches: u64,
}

#[derive(Debug, Clone)]
enum Step {
    Draw(Index),
    Answer(Index),
    LateAnswer(Index, Index),
    /// Both sides draw until this many lines are left.
    PlayOn(usize, Index),
    Undo(UndoStep),
    Restart,
    Change(Matchup),
    BringBack,
    Hint,
    Relaunch,
}

impl Table {
    fn new(query: &str) -> Self {
        let window = Window::playing(query, 1);
        Self {
            window,
            tickets: Vec::new(),
            was_helped: false,
            replaced: None,
            wins: 0,
            results: 0,
            launches: 1,
        }
    }

    fn game(&self) -> Game {
        self.window.session.game().clone()
    }

    fn is_persons(&self, seat: Seat) -> bool {
        !self.window.session.matchup().seating.is_computer(seat)
    }

    fn send(&mut self, event: Event) {
        let draws = matches!(event, Event::Draw(_) | Event::Answer(..)) && !self.game().is_over();
        self.window.send(event);
        let (game, session) = (self.game(), &self.window.session);
        if draws && game.is_over() {
            let has_won = |seat| game.leaders() == [seat];
            self.results += 1;
            self.wins +=
                usize::from(!self.was_helped && session.matchup().seating.challenger().is_some_and(has_won));
        }
        self.tickets.extend(self.window.awaited.filter(|ticket| self.tickets.last() != Some(ticket)));
        assert_eq!(wins(session.library()), self.wins);
    }

    fn some_line(&self, index: Index) -> Line {
        let undrawn: Vec<Line> = self.game().position().undrawn().iter().chain([line("b1")]).collect();
        *index.get(&undrawn)
    }

    fn draw(&mut self, line: Line) {
        let mut expected = self.game();
        if self.is_persons(expected.to_move()) && expected.draw(line).is_ok() {
            self.replaced = None;
        }
        self.send(Event::Draw(line));
        assert_eq!(self.game(), expected);
    }

    fn answer(&mut self, ticket: Ticket, line: Line) {
        let (before, is_awaited) =
            (self.game(), self.window.awaited.take_if(|awaited| *awaited == ticket).is_some());
        self.send(Event::Answer(ticket, Some(line)));
        // A line that is already drawn is a failed search, which only the levels that search cannot do without.
        let is_stalled = is_awaited
            && !before.position().undrawn().contains(line)
            && self.window.session.matchup().played_level().searches(&before);
        assert_eq!(self.window.session.is_stalled(), is_stalled);
        self.send(Event::Retry);
        assert_eq!(self.game().moves().len(), before.moves().len() + usize::from(is_awaited && !is_stalled));
        assert_eq!(self.game().after(before.moves().len()), before);
    }

    fn undo(&mut self, undo: UndoStep) {
        let before = self.game();
        self.send(Event::Prefer(Prefs::UNDO.to(undo)));
        let mut moves = before.moves().to_vec();
        while moves.pop_if(|last| !self.is_persons(last.seat())).is_some() {}
        let own = moves.pop().filter(|_| !before.is_over());
        while moves
            .pop_if(|last| undo == UndoStep::Turn && Some(last.seat()) == own.map(|own| own.seat()))
            .is_some()
        {}
        self.was_helped |= own.is_some();
        self.send(Event::Undo);
        assert_eq!(self.game(), if own.is_some() { before.after(moves.len()) } else { before });
    }

    fn start(&mut self, matchup: Matchup) {
        let old = self.game();
        if !old.is_over() && old.moves().iter().any(|drawn| self.is_persons(drawn.seat())) {
            self.replaced = Some((old, self.was_helped));
        }
        self.was_helped = false;
        self.send(Event::Start(matchup));
        let game = self.game();
        assert_eq!(
            (game.moves().len(), game.board(), game.start(), game.players()),
            (0, matchup.board, matchup.start, matchup.seating.players())
        );
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Draw(index) => self.draw(self.some_line(index)),
            Step::Answer(index) => {
                self.window.awaited.into_iter().for_each(|ticket| self.answer(ticket, self.some_line(index)))
            }
            Step::LateAnswer(_, _) if self.tickets.is_empty() => {}
            Step::LateAnswer(ticket, index) => self.answer(*ticket.get(&self.tickets), self.some_line(index)),
            Step::PlayOn(left, index) => {
                for _ in left..self.game().lines_left() {
                    let line = *index.get(&self.game().position().undrawn().iter().collect::<Vec<_>>());
                    if let Some(ticket) = self.window.awaited {
                        self.answer(ticket, line)
                    } else {
                        self.draw(line)
                    }
                }
            }
            Step::Undo(undo) => self.undo(undo),
            Step::Change(matchup) => self.start(matchup),
            Step::Restart => self.start(self.window.session.matchup()),
            Step::BringBack => {
                if let Some((game, was_helped)) = self.replaced.take() {
                    self.was_helped = was_helped;
                    self.send(Event::Resume(self.window.session.replaced().unwrap().id()));
                    assert_eq!(self.game(), game);
                }
            }
            Step::Hint => {
                self.was_helped = true;
                self.send(Event::Helped);
            }
            Step::Relaunch => {
                let before = self.window.session.round().clone();
                (self.launches, self.results) = (self.launches + 1, 0);
                self.window = Window::open(&self.window.memory(), None, self.launches);
                assert_eq!(self.window.session.round(), &before);
            }
        }
        let game = self.game();
        assert_eq!(
            self.window.awaited.is_some(),
            !game.is_over() && !self.is_persons(game.to_move()),
            "it thinks on the computer's turn, and only then"
        );
        let session = &self.window.session;
        assert_eq!(
            session.replaced().map(|round| round.game()),
            self.replaced.as_ref().map(|(game, _)| game)
        );
        let tally = session.tally(session.matchup());
        assert!(tally.wins.iter().sum::<u32>() + tally.ties <= self.results);
        assert_eq!(
            visible(&self.window.memory().library()),
            visible(session.library()),
            "every change is kept"
        );
    }
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => any::<Index>().prop_map(Step::Draw),
        5 => any::<Index>().prop_map(Step::Answer),
        3 => any::<(Index, Index)>().prop_map(|(ticket, line)| Step::LateAnswer(ticket, line)),
        3 => (0..3usize, any::<Index>()).prop_map(|(left, line)| Step::PlayOn(left, line)),
        2 => select(UndoStep::VARIANTS).prop_map(Step::Undo),
        2 => matchups().prop_map(Step::Change),
        4 => select(&[Step::Restart, Step::Restart, Step::BringBack, Step::Hint, Step::Relaunch]),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn no_sequence_of_events_breaks_a_rule_or_counts_a_win_twice(steps in prop::collection::vec(step(), 60)) {
        let mut table = Table::new("?size=2x2");
        steps.into_iter().for_each(|step| table.take(step));
    }
}

#[test]
fn undo_never_takes_back_the_computers_opening_line_or_a_line_of_the_start() {
    let mut window = Window::playing("?size=3x3&seat=b&start=icelandic", 1);
    window.draw_all("b1 d1");
    (0..3).for_each(|_| window.send(Event::Undo));
    assert_eq!(window.session.game().to_string(), "3x3 icelandic b1");
}

#[test]
fn wins_are_kept_apart_by_board_start_and_level_and_an_opened_game_adds_none() {
    let mut window = Window::playing("?size=1x1&start=swedish&level=easy", 1);
    window.draw_all("b1");
    let won = window.session.matchup();
    let matchups = [
        won,
        Matchup { start: Start::Empty, ..won },
        Matchup { level: Level::Hard, ..won },
        Matchup { board: Board::square(2), ..won },
    ];
    assert_eq!(matchups.map(|matchup| wins_in(window.log(), matchup)), [1, 0, 0, 0]);

    let tally = window.session.tally(won);
    let record = Record { game: Lesson::Boxes.first_game(), names: Default::default() };
    window.send(Event::Practise(Box::new(record), won));
    window.draw_all("c2 d3 c4 a4");
    let session = &window.session;
    assert_eq!((session.game().score(Seat::A), wins(session.library()), session.tally(won)), (4, 1, tally));
}

#[test]
fn the_tally_follows_the_player_to_either_seat_and_is_apart_from_that_of_two_people() {
    let mut window = Window::fresh(1);
    for (query, lines) in [
        ("?size=1x1&start=swedish", "b1"),
        ("?size=1x1", "b1 a2 c2 b3"),
        ("?size=1x1&seat=b", "b1 a2 c2 b3"),
        ("?size=1x2&opponent=human", "b1 a2 b3 c2 d1 d3 e2"),
        ("?size=1x2&opponent=human", "c2 d1 b1 a2 d3 e2 b3"),
        ("?size=1x2&opponent=human", "d1 c2 b1 a2 b3 d3 e2"),
    ] {
        window.start(query);
        window.draw_all(lines);
    }
    assert_eq!(window.session.tally(Matchup::default()), Tally { wins: [2, 1, 0, 0], ties: 0 });
    assert_eq!(window.session.tally(window.session.matchup()), Tally { wins: [0, 2, 0, 0], ties: 1 });
}

#[test]
fn another_tabs_results_are_merged_in_and_not_stored_again() {
    let [mut window, other] = ["solved a", "solved b"].map(|key| Window::with_results(json!({ key: ["1"] })));
    assert_eq!(window.session.apply(Event::Merge(Box::new(other.session.library().clone())), 0), []);
    assert!(window.log().has_solved("a") && window.log().has_solved("b"));
}
