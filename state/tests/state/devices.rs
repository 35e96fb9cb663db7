//! Several windows on three devices, against a simple account of what each device has heard of.

use std::collections::{BTreeMap, BTreeSet};

use dots_engine::coach::Puzzle;
use dots_engine::players::Level;
use dots_engine::{Board, Game, Line};
use dots_state::library::{Attempt, GameId, Kind, Library, Prefs, Round};
use dots_state::matchup::PersonId;
use dots_state::play::Event;
use dots_state::progress::{Ladder, PuzzleProgress};
use dots_state::review::SetupEditor;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use crate::games::seeded_cases;
use crate::memory::Memory;
use crate::windows::Window;

#[derive(Debug, Clone)]
enum Step {
    Draw(Index),
    Finish,
    Resign,
    Undo,
    Hint,
    Start(&'static str),
    Resume(Index),
    Practise(Index),
    Annotate(Index),
    Delete(Index),
    Restore,
    SetUp(Index),
    Link(Index),
    Puzzle(usize, Attempt),
    Prefer(bool),
    Reload,
    /// As after a kill, with no game of its own.
    Relaunch,
    Hear,
    SetClock(u64),
    Export,
    Import(Index),
}

/// Every change to a game makes a node, whose parent is the game before it.
struct Node {
    parent: Option<usize>,
    /// What a list would show of it. A deletion shows nothing, nor does an empty board.
    card: Option<String>,
}

/// A result, with what it showed.
struct Ending {
    /// The node of the game's first line. A puzzle has none.
    game: Option<usize>,
    order: (dots_state::library::Timestamp, GameId),
    is_win: bool,
    change: i32,
}

/// Nodes and endings.
#[derive(Default, Clone)]
struct Heard(BTreeSet<usize>, BTreeSet<usize>);

#[derive(Default)]
struct World {
    nodes: Vec<Node>,
    /// The node of each copy, by its id and step.
    copies: BTreeMap<String, usize>,
    first_lines: BTreeMap<usize, usize>,
    endings: Vec<Ending>,
    files: Vec<(String, Heard)>,
    stored: [Heard; 3],
    /// For each window, the nodes of its deletions.
    deletions: [Vec<usize>; 4],
}

/// The first device has two tabs.
const DEVICE_OF: [usize; 4] = [0, 0, 1, 2];

fn version(round: &Round) -> String {
    format!("{} {}", round.id(), json!(round)["step"])
}

fn card(round: &Round) -> String {
    format!("{} {:?} {:?} {}", round.game(), round.forfeit(), round.kind(), round.study().name())
}

fn undrawn(game: &Game, pick: Index) -> Option<Line> {
    let lines: Vec<Line> = game.position().undrawn().iter().collect();
    (!lines.is_empty()).then(|| *pick.get(&lines))
}

impl World {
    fn add(&mut self, device: usize, parent: Option<usize>, round: Option<&Round>, is_listed: bool) -> usize {
        let node = self.nodes.len();
        self.nodes.push(Node { parent, card: round.filter(|_| is_listed).map(card) });
        self.copies.extend(round.map(|round| (version(round), node)));
        self.stored[device].0.insert(node);
        let first_line = parent.and_then(|parent| self.first_lines.get(&parent).copied());
        let has_line = round.is_some_and(|round| round.is_under_way() || round.is_over());
        self.first_lines.extend(first_line.or(has_line.then_some(node)).map(|first| (node, first)));
        node
    }

    fn end(&mut self, device: usize, ending: Ending) {
        self.stored[device].1.insert(self.endings.len());
        self.endings.push(ending);
    }

    /// Notes what `change` does to the game in play.
    fn play(&mut self, device: usize, window: &mut Window, is_new: bool, change: impl FnOnce(&mut Window)) {
        let before = window.session.round().clone();
        change(window);
        let round = window.session.round();
        if *round == before {
            return;
        }
        let parent = self.copies.get(&version(&before)).copied().filter(|_| !is_new);
        let is_listed = round.is_under_way() || round.is_over() || json!(round)["standing"] != "fair";
        let node = self.add(device, parent, Some(round), is_listed);
        if let Some(ended) = round.ended().filter(|_| !is_new) {
            let change = window.session.ladder().rating().change_by(round.result_id()).unwrap_or(0);
            let is_win = round.can_add_win() && round.outcome() == Some(dots_engine::Outcome::Win);
            self.end(
                device,
                Ending { game: Some(self.first_lines[&node]), order: (ended, round.id()), is_win, change },
            );
        }
    }

    fn keep(&mut self, device: usize, window: &mut Window, parent: Option<&Round>, round: Option<Round>) {
        if let Some(round) = &round {
            self.add(device, parent.map(|parent| self.copies[&version(parent)]), Some(round), true);
        }
        window.keep_round(round);
    }

    fn take(&mut self, index: usize, window: &mut Window, step: Step, seed: u64) {
        let device = DEVICE_OF[index];
        let sitting = GameId(seed << 32);
        let picked = |window: &mut Window, pick: Index| {
            window.hear();
            let games = window.games();
            (!games.is_empty()).then(|| pick.get(&games).clone())
        };
        match step {
            Step::Draw(pick) => self.play(device, window, false, |window| {
                let line = undrawn(window.session.game(), pick);
                line.into_iter().for_each(|line| window.draw(line));
            }),
            Step::Finish => self.play(device, window, false, |window| _ = window.finish()),
            Step::Resign => self.play(device, window, false, |window| window.send(Event::Resign)),
            Step::Undo => self.play(device, window, false, |window| window.send(Event::Undo)),
            Step::Hint => self.play(device, window, false, |window| window.send(Event::Helped)),
            Step::Start(query) => self.play(device, window, true, |window| window.start(query)),
            Step::Resume(pick) => {
                picked(window, pick).into_iter().for_each(|round| window.send(Event::Resume(round.id())))
            }
            Step::Practise(pick) => {
                let Some(round) = picked(window, pick) else { return };
                let event = Event::Practise(Box::new(round.game().after(0).into()), round.matchup());
                self.play(device, window, true, |window| window.send(event));
            }
            Step::Annotate(pick) => {
                let Some(round) =
                    picked(window, pick).filter(|round| round.is_over() || round.kind() != Kind::Played)
                else {
                    return;
                };
                let named =
                    window.draft(&round, sitting.0).annotate(|study| study.set_name(&seed.to_string()));
                self.keep(device, window, Some(&round), named);
            }
            Step::Delete(pick) => {
                let Some(round) = picked(window, pick) else { return };
                let before = window.session.library().clone();
                window.send(Event::Delete(round.id()));
                // Copies that the list showed as one go together.
                for (name, node) in self.copies.clone() {
                    let gone =
                        before.games().find(name[..16].parse().unwrap()).filter(|copy| version(copy) == name);
                    if gone.is_some_and(|copy| {
                        window.session.library().games().successor(copy).unwrap().kind() == Kind::Deleted
                    }) {
                        assert_eq!(gone.unwrap().game(), round.game());
                        let deletion = self.add(device, Some(node), None, false);
                        self.deletions[index].extend((name == version(&round)).then_some(deletion));
                    }
                }
            }
            Step::Restore => {
                let Some(deletion) = self.deletions[index].pop() else { return };
                window.send(Event::Restore);
                let restored = window.session.games().next().unwrap().clone();
                assert_eq!(Some(card(&restored)), self.nodes[self.nodes[deletion].parent.unwrap()].card);
                self.add(device, Some(deletion), Some(&restored), true);
            }
            Step::SetUp(pick) => {
                let empty = Game::new(Board::square(3));
                let setup = empty.to_setup().toggled(undrawn(&empty, pick).unwrap());
                let round = SetupEditor::new(&empty).edit(setup, window.session.library().games(), sitting);
                self.keep(device, window, None, round);
            }
            Step::Link(pick) => {
                let mut game = window.session.invite("2x2 b1".parse().unwrap(), sitting);
                game.draw(undrawn(game.game(), pick).unwrap());
                self.keep(device, window, None, Some(game.round()));
            }
            Step::Puzzle(number, attempt) => {
                let points = |window: &Window| PuzzleProgress::of(window.log()).rating().points();
                let before = points(window);
                window.note(attempt.at_puzzle(Puzzle::all()[number], window.log()));
                self.end(
                    device,
                    Ending {
                        game: None,
                        order: (Default::default(), sitting),
                        is_win: false,
                        change: points(window) - before,
                    },
                );
            }
            Step::Prefer(has_sound) => window.send(Event::Prefer(Prefs::SOUND.to(has_sound))),
            Step::Reload | Step::Relaunch => {
                self.deletions[index].clear();
                if matches!(step, Step::Reload) {
                    window.reload(seed)
                } else {
                    *window = Window::open(&window.memory(), None, seed)
                }
            }
            Step::Hear => window.hear(),
            Step::SetClock(now) => window.now = now,
            Step::Export => self.files.push((window.export(), self.stored[device].clone())),
            Step::Import(_) if self.files.is_empty() => {}
            Step::Import(pick) => {
                let (json, heard) = pick.get(&self.files);
                window.import(json).unwrap();
                self.stored[device].0.extend(&heard.0);
                self.stored[device].1.extend(&heard.1);
            }
        }
    }

    fn check(&self, device: usize, library: &Library) {
        let Heard(nodes, endings) = &self.stored[device];
        let ancestors =
            |node: &usize| std::iter::successors(self.nodes[*node].parent, |&node| self.nodes[node].parent);
        let outgrown: BTreeSet<usize> = nodes.iter().flat_map(ancestors).collect();
        let latest = || nodes.difference(&outgrown).filter_map(|&node| self.nodes[node].card.clone());
        let listed: BTreeSet<String> = library.games().listed().map(card).collect();
        // A copy with a study stands for one without.
        assert!(
            latest().all(|card| listed.iter().any(|shown| shown.starts_with(&card))),
            "no game or study is lost"
        );
        assert!(listed.is_subset(&latest().collect()), "nothing that was deleted or outgrown is back");

        let endings = || endings.iter().map(|&index| &self.endings[index]);
        let is_first = |one: &&Ending| {
            one.game.is_some() && endings().all(|other| other.game != one.game || other.order >= one.order)
        };
        assert_eq!(
            crate::windows::wins(library),
            endings().filter(is_first).filter(|ending| ending.is_win).count(),
            "each game counts once"
        );
        let shown: i32 = endings().filter(is_first).map(|ending| ending.change).sum();
        assert_eq!(Ladder::of(library, PersonId::FIRST).rating().points(), Level::Easy.rating() + shown);
        let shown: i32 = endings().filter(|ending| ending.game.is_none()).map(|ending| ending.change).sum();
        let rating = PuzzleProgress::of(library.log(PersonId::FIRST)).rating().clone();
        assert_eq!(rating.points(), rating.history().next().unwrap() + shown);
    }
}

fn step() -> impl Strategy<Value = Step> {
    let queries = [
        "?size=1x1&start=swedish&level=easy",
        "?level=easy",
        "?level=medium&seat=b",
        "?size=2x2&players=pcp",
        "?size=1x2&opponent=human",
    ];
    let on_game: [fn(Index) -> Step; 8] = [
        Step::Resume,
        Step::Resume,
        Step::Practise,
        Step::Annotate,
        Step::Delete,
        Step::Delete,
        Step::SetUp,
        Step::Link,
    ];
    prop_oneof![
        8 => any::<Index>().prop_map(Step::Draw),
        4 => select(queries.to_vec()).prop_map(Step::Start),
        8 => (select(on_game.to_vec()), any::<Index>()).prop_map(|(step, pick)| step(pick)),
        4 => any::<Index>().prop_map(Step::Import),
        2 => (0..4usize, select(&[Attempt::Unaided, Attempt::Failed])).prop_map(|(number, attempt)| Step::Puzzle(number, attempt)),
        1 => any::<bool>().prop_map(Step::Prefer),
        1 => (0..4_000_000_000u64).prop_map(Step::SetClock),
        9 => select(&[Step::Finish, Step::Resign, Step::Export]),
        6 => select(&[Step::Undo, Step::Hint, Step::Restore, Step::Reload, Step::Relaunch, Step::Hear]),
    ]
}

fn play_out(steps: Vec<(usize, Step)>) -> [Window; 4] {
    let (mut world, memories) = (World::default(), [(); 3].map(|()| Memory::default()));
    let mut windows = [0, 1, 2, 3].map(|index| Window::open(&memories[DEVICE_OF[index]], None, index as u64));
    for (seed, (index, step)) in (4..).zip(steps) {
        world.take(index, &mut windows[index], step, seed);
        world.check(DEVICE_OF[index], &windows[index].memory().library());
    }
    windows
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn nothing_is_lost_nothing_deleted_returns_a_game_counts_once_and_a_rating_is_the_sum_of_what_was_shown(
        steps in prop::collection::vec((0..4usize, step()), 60..260)
    ) {
        play_out(steps);
    }

    #[test]
    fn merging_is_commutative_and_idempotent(steps in prop::collection::vec((0..4usize, step()), 60)) {
        let libraries = play_out(steps).map(|window| window.session.library().clone());
        let merged = |one: &Library, other: &Library| {
            let mut one = one.clone();
            one.merge(other.clone());
            one
        };
        for (one, other) in libraries.iter().flat_map(|one| libraries.iter().map(move |other| (one, other))) {
            let both = merged(one, other);
            prop_assert_eq!(&merged(other, one), &both);
            prop_assert_eq!(&merged(&both, &both), &both);
        }
    }
}
