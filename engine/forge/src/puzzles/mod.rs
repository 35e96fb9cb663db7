//! Finds puzzles in games between the ladder's opponents, until there are enough of each kind.

mod idea;
mod rating;
mod shelves;

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dots_engine::chains::Chain;
use dots_engine::coach::{Goal, Puzzle, Topic};
use dots_engine::players::Level;
use dots_engine::random::{Random, seeded};
use dots_engine::solver::Solver;
use dots_engine::{Board, Game};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

use crate::ladder;
use shelves::Shelves;

/// A topic and a record for each puzzle of the first release. Players' logs name them, so they always stay.
const FIRST_PUZZLES: &str = include_str!("../../../data/first-puzzles.txt");
/// Rows and columns. Only the three with an even number of boxes can end in a tie.
const SIZES: [(u8, u8); 5] = [(3, 3), (4, 3), (4, 4), (5, 4), (5, 5)];
/// Weaker ones leave boxes lying about, and stronger ones are slow.
const PLAYERS: RangeInclusive<Level> = Level::Poppy..=Level::Otto;
const MOST_GAMES: usize = 100_000;

struct Found {
    game: Game,
    topic: Topic,
    goal: Goal,
    rating: i32,
}

pub fn find(seed: u64, file: &Path) -> Result<()> {
    let mut search = Search { random: seeded(seed), shapes: HashSet::new(), shelves: Shelves::new() };
    for row in FIRST_PUZZLES.lines() {
        let (topic, record) = row.split_once(' ').context("a row without a record")?;
        search.keep(record.parse()?, topic.parse()?)?;
    }
    for games in 1..=MOST_GAMES {
        let game = search.play()?;
        search.look_through(&game)?;
        if games % 1000 == 0 || search.shelves.are_full() {
            eprintln!("{} puzzles after {games} games", search.shelves.puzzles().count());
        }
        if search.shelves.are_full() {
            break;
        }
    }
    ensure!(search.shelves.are_full(), "some kinds of puzzle are too rare");
    let mut puzzles: Vec<&Found> = search.shelves.puzzles().collect();
    puzzles.sort_by_key(|found| found.rating);
    let row = |found: &Found| Puzzle::row(&found.game, found.topic, found.goal, found.rating);
    let rows: Option<String> = puzzles.into_iter().map(row).collect();
    Ok(fs::write(file, rows.context("a board is too large")?)?)
}

struct Search {
    random: Random,
    shapes: HashSet<Shape>,
    shelves: Shelves,
}

impl Search {
    fn keep(&mut self, game: Game, topic: Topic) -> Result<()> {
        let rating = rating::of(&game, Goal::Win, &mut Solver::default())?;
        self.shapes.insert(Shape::of(&game));
        self.shelves.add(Found { game, topic, goal: Goal::Win, rating });
        Ok(())
    }

    fn play(&mut self) -> Result<Game> {
        let &(rows, columns) = SIZES.choose(&mut self.random).context("no size")?;
        let players: Vec<Level> =
            Level::VARIANTS.iter().copied().filter(|level| PLAYERS.contains(level)).collect();
        let levels = players.sample_array(&mut self.random).context("too few players")?;
        let seed = self.random.random();
        Ok(ladder::play(levels, Board::new(rows, columns)?, seed))
    }

    /// Takes one puzzle at most, so that none gives away another.
    fn look_through(&mut self, finished: &Game) -> Result<()> {
        let all = finished.moves().len();
        let mut counts: Vec<usize> = (0..all).filter(|count| self.shelves.want_any(all - count)).collect();
        counts.shuffle(&mut self.random);
        let mut solver = Solver::default();
        for game in counts.into_iter().map(|count| finished.after(count)) {
            let shape = Shape::of(&game);
            if !self.shapes.contains(&shape)
                && let Some((topic, goal)) = idea::of(&game, &mut solver)?
                && self.shelves.want_kind(game.lines_left(), topic, goal)
            {
                let found = Found { rating: rating::of(&game, goal, &mut solver)?, game, topic, goal };
                if self.shelves.want(&found) {
                    self.shapes.insert(shape);
                    self.shelves.add(found);
                    break;
                }
            }
        }
        Ok(())
    }
}

/// What mirror images and near copies share: the board, and each chain's boxes and inner ends.
#[derive(PartialEq, Eq, Hash)]
struct Shape(Board, Vec<(usize, usize)>);

impl Shape {
    fn of(game: &Game) -> Self {
        let measure = |chain: &Chain| (chain.boxes.len(), chain.ends.iter().flatten().count());
        let mut chains: Vec<_> = Chain::all(game.position()).iter().map(measure).collect();
        chains.sort_unstable();
        Self(game.board(), chains)
    }
}
