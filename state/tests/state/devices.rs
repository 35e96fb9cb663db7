//! Several windows, on one device or on several, against a simple account of what each device has heard of.

use std::collections::{BTreeMap, BTreeSet};

use dots_state::library::{Games, Library, Prefs};
use dots_state::play::Event;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::games::seeded_cases;
use crate::windows::{Memory, Window, wins};

#[derive(Debug, Clone)]
enum Step {
    Draw(Index),
    Finish,
    Undo,
    Start(&'static str),
    Resume(Index),
    Prefer(bool),
    Reload,
    /// As after a kill, with no game of its own.
    Relaunch,
    /// It hears what the other tab has stored.
    Hear,
    SetClock(u64),
    Export,
    Import(Index),
}

/// Every change to a game makes a node, whose parent is the game before it.
struct Node {
    parent: Option<usize>,
    record: String,
    is_under_way: bool,
    /// Whether the change ended the game, and whether that was a win to keep.
    result: Option<bool>,
}

#[derive(Default)]
struct World {
    nodes: Vec<Node>,
    /// The node of each copy, by its JSON.
    copies: BTreeMap<String, usize>,
    files: Vec<(String, BTreeSet<usize>)>,
    /// The nodes that each device has been told of, and that each window has.
    stored: [BTreeSet<usize>; 3],
    known: [BTreeSet<usize>; 4],
    /// Whether a device has ever had more unfinished games than its shelf holds.
    has_overflowed: bool,
}

/// The first device has two tabs.
const DEVICE_OF: [usize; 4] = [0, 0, 1, 2];

impl World {
    fn node_in(&self, window: &Window) -> Option<usize> {
        self.copies.get(&window.session.round().to_value().to_string()).copied()
    }

    /// Notes what `change` does to the game in play.
    fn play(
        &mut self,
        index: usize,
        window: &mut Window,
        is_new_game: bool,
        change: impl FnOnce(&mut Window),
    ) {
        let (parent, before) = (self.node_in(window), window.session.round().clone());
        change(window);
        let round = window.session.round();
        if *round != before {
            self.copies.insert(round.to_value().to_string(), self.nodes.len());
            self.stored[DEVICE_OF[index]].insert(self.nodes.len());
            self.known[index].insert(self.nodes.len());
            self.nodes.push(Node {
                parent: parent.filter(|_| !is_new_game),
                record: round.game().to_string(),
                is_under_way: round.is_under_way(),
                result: round.game().is_over().then(|| window.has_won()),
            });
        }
    }

    fn take(&mut self, index: usize, window: &mut Window, step: Step, seed: u64) {
        let device = DEVICE_OF[index];
        match step {
            Step::Draw(pick) => {
                let undrawn: Vec<_> = window.session.game().position().undrawn().iter().collect();
                if !undrawn.is_empty() {
                    self.play(index, window, false, |window| window.draw(*pick.get(&undrawn)));
                }
            }
            Step::Finish => self.play(index, window, false, |window| _ = window.finish()),
            Step::Undo => self.play(index, window, false, |window| window.send(Event::Undo)),
            Step::Start(query) => self.play(index, window, true, |window| window.start(query)),
            Step::Resume(pick) => {
                let ids: Vec<_> = window.session.shelf().map(|round| round.id()).collect();
                if !ids.is_empty() {
                    window.send(Event::Resume(*pick.get(&ids)));
                }
            }
            Step::Prefer(has_sound) => window.send(Event::Prefer(Prefs::SOUND.to(has_sound))),
            Step::Reload | Step::Relaunch | Step::Hear => {
                match step {
                    Step::Reload => window.reload(seed),
                    Step::Relaunch => *window = Window::open(&window.memory(), None, seed),
                    _ => window.send(Event::Merge(Box::new(window.memory().library()))),
                }
                self.known[index].extend(&self.stored[device]);
            }
            Step::SetClock(now) => window.now = now,
            Step::Export => self.files.push((window.export(), self.known[index].clone())),
            Step::Import(_) if self.files.is_empty() => {}
            Step::Import(pick) => {
                let (json, nodes) = pick.get(&self.files);
                window.import(json).unwrap();
                self.stored[device].extend(nodes);
                self.known[index].extend(nodes);
            }
        }
        self.check(&self.stored[device].clone(), &window.memory().library());
        self.check(&self.known[index].clone(), window.session.library());
    }

    fn check(&mut self, known: &BTreeSet<usize>, library: &Library) {
        let results: Vec<bool> = known.iter().filter_map(|&node| self.nodes[node].result).collect();
        let saved: serde_json::Value = library.to_json().parse().unwrap();
        let games = saved["results"].as_object().unwrap().iter().filter(|(heading, _)| *heading != "settled");
        let logged: usize = games.map(|(_, results)| results.as_array().unwrap().len()).sum();
        assert_eq!(
            (logged, library.games().finished().len(), wins(library)),
            (results.len(), results.len(), results.iter().filter(|&&is_win| is_win).count()),
            "each finished game is counted exactly once"
        );
        let ancestors =
            |node: &usize| std::iter::successors(self.nodes[*node].parent, |&node| self.nodes[node].parent);
        let outgrown: BTreeSet<usize> = known.iter().flat_map(ancestors).collect();
        let unfinished =
            known.difference(&outgrown).map(|&node| &self.nodes[node]).filter(|node| node.is_under_way);
        let mut kept: Vec<String> =
            library.games().unfinished().map(|round| round.game().to_string()).collect();
        self.has_overflowed |= kept.len() > Games::SHELF;
        for node in unfinished.filter(|_| !self.has_overflowed) {
            kept.swap_remove(kept.iter().position(|record| *record == node.record).expect("no game is lost"));
        }
    }
}

fn step() -> impl Strategy<Value = Step> {
    let queries = [
        "?size=1x1&start=swedish&level=easy",
        "?size=2x2&level=easy",
        "?size=1x2&seat=b",
        "?size=2x2&players=pcp",
    ];
    prop_oneof![
        8 => any::<Index>().prop_map(Step::Draw),
        4 => select(queries.to_vec()).prop_map(Step::Start),
        2 => any::<Index>().prop_map(Step::Resume),
        4 => any::<Index>().prop_map(Step::Import),
        1 => any::<bool>().prop_map(Step::Prefer),
        1 => (0..4_000_000_000u64).prop_map(Step::SetClock),
        7 => select(&[Step::Finish, Step::Finish, Step::Export]),
        5 => select(&[Step::Undo, Step::Reload, Step::Relaunch, Step::Hear]),
    ]
}

fn play_out(steps: Vec<(usize, Step)>) -> (World, [Window; 4]) {
    let (mut world, memories) = (World::default(), [(); 3].map(|()| Memory::default()));
    let mut windows = [0, 1, 2, 3].map(|index| Window::open(&memories[DEVICE_OF[index]], None, index as u64));
    for (seed, (index, step)) in (4..).zip(steps) {
        world.take(index, &mut windows[index], step, seed);
    }
    (world, windows)
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn in_any_order_each_finished_game_is_counted_once_and_no_unfinished_one_is_lost(
        steps in prop::collection::vec((0..4usize, step()), 30..160)
    ) {
        play_out(steps);
    }

    #[test]
    fn merging_is_commutative_and_idempotent(steps in prop::collection::vec((0..4usize, step()), 60)) {
        let libraries = play_out(steps).1.map(|window| window.session.library().clone());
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
