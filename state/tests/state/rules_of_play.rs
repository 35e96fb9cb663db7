use dots_engine::coach::Lesson;
use dots_engine::players::Level;
use dots_engine::solver::Progress;
use dots_engine::{Board, Game, Line, Players, Record, Seat, Start};
use dots_state::library::UndoStep;
use dots_state::matchup::{Group, Opponent, Side};
use dots_state::play::{Effect, Event, Session, Tally, Ticket};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::games::{line, seeded_cases};

/// A session, with a second and simpler account of what the rules of the game allow it to do.
struct Table {
    session: Session,
    /// Every search that was asked for, and the one that is still wanted.
    tickets: Vec<Ticket>,
    awaited: Option<Ticket>,
    was_helped: bool,
    /// The game that can be brought back, and whether it was helped.
    replaced: Option<(Game, bool)>,
    wins: usize,
    results: u32,
    stored: Saved,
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
    Change(Settings),
    BringBack,
    Hint,
    Relaunch,
}

impl Table {
    fn new(query: &str) -> Self {
        let stored = Saved { settings: Settings::from_query(query).unwrap(), ..Saved::default() };
        let session = Session::new(stored.clone(), 1);
        let mut table = Self {
            session,
            tickets: Vec::new(),
            awaited: None,
            was_helped: false,
            replaced: None,
            wins: 0,
            results: 0,
            stored,
        };
        table.send(Event::Visible(true));
        table
    }

    fn game(&self) -> Game {
        self.session.game().clone()
    }

    fn is_persons(&self, seat: Seat) -> bool {
        !self.session.settings().is_computer(seat)
    }

    fn send(&mut self, event: Event) {
        let (before, settings) = (self.game(), self.session.settings());
        for effect in self.session.apply(event, 0) {
            match effect {
                Effect::Think(ticket, _) => {
                    self.tickets.push(ticket);
                    self.awaited = Some(ticket);
                }
                Effect::Cancel => self.awaited = None,
                Effect::Save => self.stored = self.session.saved(),
                Effect::Drew(_) if self.game().is_over() && !before.is_over() => {
                    self.results += 1;
                    self.wins += usize::from(
                        !self.was_helped
                            && settings.challenger().is_some_and(|seat| self.game().leaders() == [seat]),
                    );
                }
                Effect::Drew(_) => {}
            }
        }
        let game = self.game();
        assert!(game.moves().is_empty() || self.stored == self.session.saved(), "every change is saved");
        assert_eq!(self.stored.progress.wins.values().map(|games| games.len()).sum::<usize>(), self.wins);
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
            (self.game(), self.awaited.take_if(|awaited| *awaited == ticket).is_some());
        self.send(Event::Answer(ticket, Some(line)));
        assert_eq!(self.game().moves().len(), before.moves().len() + usize::from(is_awaited));
        assert_eq!(self.game().after(before.moves().len()), before);
    }

    fn undo(&mut self, undo: UndoStep) {
        let before = self.game();
        self.send(Event::Prefer(Preferences { undo, ..Preferences::default() }));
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

    fn start(&mut self, event: Event, settings: Settings) {
        let old = self.game();
        if !old.is_over() && old.moves().iter().any(|drawn| self.is_persons(drawn.seat())) {
            self.replaced = Some((old, self.was_helped));
        }
        self.was_helped = false;
        self.send(event);
        let game = self.game();
        assert_eq!(
            (game.moves().len(), game.board(), game.start(), game.players()),
            (0, settings.board, settings.start, settings.players())
        );
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Draw(index) => self.draw(self.some_line(index)),
            Step::Answer(index) => {
                self.awaited.into_iter().for_each(|ticket| self.answer(ticket, self.some_line(index)))
            }
            Step::LateAnswer(_, _) if self.tickets.is_empty() => {}
            Step::LateAnswer(ticket, index) => self.answer(*ticket.get(&self.tickets), self.some_line(index)),
            Step::PlayOn(left, index) => {
                for _ in left..self.game().lines_left() {
                    let line = *index.get(&self.game().position().undrawn().iter().collect::<Vec<_>>());
                    if let Some(ticket) = self.awaited { self.answer(ticket, line) } else { self.draw(line) }
                }
            }
            Step::Undo(undo) => self.undo(undo),
            Step::Change(settings) if settings == self.session.settings() => {}
            Step::Change(settings) => self.start(Event::Change(settings), settings),
            Step::Restart => self.start(Event::Restart, self.session.settings()),
            Step::BringBack => {
                let expected;
                (expected, self.was_helped) = self.replaced.take().unwrap_or((self.game(), self.was_helped));
                self.send(Event::BringBack);
                assert_eq!(self.game(), expected);
            }
            Step::Hint => {
                self.was_helped = true;
                self.send(Event::Helped);
            }
            Step::Relaunch => {
                let (saved, _) = Saved::from_json(self.stored.to_json().as_bytes()).unwrap();
                assert_eq!(saved, self.stored);
                (self.session, self.awaited, self.results) =
                    (Session::new(saved, self.tickets.len() as u64 + 1000 * self.wins as u64 + 2), None, 0);
                self.send(Event::Visible(true));
            }
        }
        let game = self.game();
        assert_eq!(
            self.awaited.is_some(),
            !game.is_over() && !self.is_persons(game.to_move()),
            "it thinks on the computer's turn, and only then"
        );
        assert_eq!(self.session.can_bring_back(), self.replaced.is_some());
        assert!(self.session.tally().wins.iter().sum::<u32>() + self.session.tally().ties <= self.results);
    }
}

fn settings() -> impl Strategy<Value = Settings> {
    let side = || prop_oneof![4 => 1..=3u8, 1 => 1..=10u8];
    let group = prop::option::weighted(0.3, "[pc]{3,4}").prop_map(|letters| letters?.parse::<Group>().ok());
    (
        side(),
        side(),
        select(Opponent::VARIANTS),
        select(Level::VARIANTS),
        select(Side::VARIANTS),
        select(Start::VARIANTS),
        group,
    )
        .prop_map(|(rows, columns, opponent, level, side, start, group)| Settings {
            board: Board::new(rows, columns).unwrap(),
            opponent,
            level,
            side,
            start,
            group,
        })
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => any::<Index>().prop_map(Step::Draw),
        5 => any::<Index>().prop_map(Step::Answer),
        3 => any::<(Index, Index)>().prop_map(|(ticket, line)| Step::LateAnswer(ticket, line)),
        3 => (0..3usize, any::<Index>()).prop_map(|(left, line)| Step::PlayOn(left, line)),
        2 => select(UndoStep::VARIANTS).prop_map(Step::Undo),
        2 => settings().prop_map(Step::Change),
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

    #[test]
    fn any_settings_come_back_from_the_page_address(settings in settings()) {
        prop_assert_eq!(Settings::from_query(&settings.to_query()), Some(settings));
    }
}

#[test]
fn undo_never_takes_back_the_computers_opening_line_or_a_line_of_the_start() {
    let mut table = Table::new("?size=3x3&seat=b&start=icelandic");
    table.answer(table.awaited.unwrap(), line("b1"));
    table.draw(line("d1"));
    (0..3).for_each(|_| table.send(Event::Undo));
    assert_eq!(table.game().to_string(), "3x3 icelandic b1");
}

#[test]
fn a_search_that_fails_costs_one_line_by_the_rules() {
    let mut table = Table::new("?seat=b&level=master");
    table.send(Event::Answer(table.awaited.unwrap(), None));
    assert_eq!((table.game().moves().len(), table.game().to_move()), (1, Seat::B));
}

#[test]
fn wins_are_kept_apart_by_board_start_and_level_and_an_opened_game_adds_none() {
    let mut table = Table::new("?size=1x1&start=swedish&level=easy");
    table.draw(line("b1"));
    let won = Arena::from(table.session.settings());
    let others = [
        Arena { start: Start::Empty, ..won },
        Arena { level: Level::Hard, ..won },
        Arena { board: Board::square(2), ..won },
    ];
    assert_eq!(
        (table.session.progress().wins_in(won), others.map(|arena| table.session.progress().wins_in(arena))),
        (1, [0; 3])
    );

    let (mut session, record) =
        (table.session.clone(), Record { game: Lesson::Boxes.game(), names: Default::default() });
    session.apply(Event::Practise(record, session.settings()), 0);
    ["c2", "d3", "c4", "a4"].into_iter().for_each(|name| drop(session.apply(Event::Draw(line(name)), 0)));
    assert_eq!(
        (session.game().score(Seat::A), session.progress(), session.tally()),
        (4, table.session.progress(), table.session.tally())
    );
}

#[test]
fn with_three_players_the_computer_plays_no_higher_than_hard() {
    let settings = Settings::from_query("?level=master").unwrap().with_players(Players::Three);
    assert_eq!((settings.played_level(), settings.group.unwrap().to_string()), (Level::Hard, "pcc".into()));
}

#[test]
fn the_tally_follows_the_player_to_either_seat_and_is_apart_from_that_of_two_people() {
    let mut table = Table::new("?size=1x1&start=swedish&level=easy");
    let against_computer = table.session.settings();
    table.draw(line("b1"));
    table.send(Event::Change(Settings { start: Start::Empty, ..against_computer }));
    for [own, theirs] in [["b1", "a2"], ["c2", "b3"]] {
        table.draw(line(own));
        table.answer(table.awaited.unwrap(), line(theirs));
    }
    table.send(Event::Change(Settings { start: Start::Empty, side: Side::Second, ..against_computer }));
    for [theirs, own] in [["b1", "a2"], ["c2", "b3"]] {
        table.answer(table.awaited.unwrap(), line(theirs));
        table.draw(line(own));
    }
    table.send(Event::Change(Settings::from_query("?size=1x2&opponent=human").unwrap()));
    ["b1", "a2", "b3", "c2", "d1", "d3", "e2"].into_iter().for_each(|name| table.draw(line(name)));
    table.send(Event::Restart);
    ["c2", "d1", "b1", "a2", "d3", "e2", "b3"].into_iter().for_each(|name| table.draw(line(name)));
    table.send(Event::Restart);
    ["d1", "c2", "b1", "a2", "b3", "d3", "e2"].into_iter().for_each(|name| table.draw(line(name)));
    assert_eq!(table.session.tally_for(&against_computer), Tally { wins: [2, 1, 0, 0], ties: 0 });
    assert_eq!(table.session.tally(), Tally { wins: [0, 2, 0, 0], ties: 1 });
}

#[test]
fn another_tabs_progress_is_saved_again_only_if_it_lacks_some_of_this_tabs() {
    let solved =
        |ids: &[&str]| Progress { solved: ids.iter().map(|&id| id.into()).collect(), ..Progress::default() };
    let mut session = Session::new(Saved { progress: solved(&["a"]), ..Saved::default() }, 1);
    assert_eq!(session.apply(Event::Merge(solved(&["a", "b"])), 0), []);
    assert_eq!(session.apply(Event::Merge(solved(&["c"])), 0), [Effect::Save]);
    assert_eq!(session.progress(), &solved(&["a", "b", "c"]));
}

#[test]
fn importing_a_file_without_preferences_keeps_the_players_own() {
    let preferences = Preferences { sound: false, language: Some("de".into()), ..Preferences::default() };
    let mut session = Session::new(Saved { preferences: preferences.clone(), ..Saved::default() }, 1);
    let (file, _) = Saved::from_json(br#"{"version":1,"preferences":7,"solved":["a"]}"#).unwrap();
    session.apply(Event::Import(Box::new(file)), 0);
    assert_eq!((session.preferences(), session.progress().solved.len()), (&preferences, 1));
}
