//! Writes the 4×4 opening book: one reply that keeps a tie, for whatever the opponent draws.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use dots_engine::random::seeded;
use dots_engine::solver::internals::{Candidates, Cut, Graph, Layout, Network, Prover};
use dots_engine::solver::{NEVER, Resources, book};
use dots_engine::{Board, Position};
use rand::seq::IndexedRandom;

const SAVE_EVERY: Duration = Duration::from_secs(20);

/// Adds to the book in `file` until it covers the positions of `least_edges` or more.
pub fn write(least_edges: usize, memory: usize, file: &Path) -> Result<()> {
    let mut book = Book::load(file)?;
    let mut prover = Prover::new(Resources { memory, threads: 1 }, Network::trained());
    let (started, mut saved) = (Instant::now(), Instant::now());
    walk(least_edges, |graph, goal| {
        if let Some(cut) = book.reply(graph, goal) {
            return Ok(cut);
        }
        let cut = prove_reply(&mut prover, graph, goal)?;
        let rest = graph.after(cut);
        book.entries.insert(book::key(&rest), cut.demand(goal).high);
        if saved.elapsed() > SAVE_EVERY {
            book.save()?;
            saved = Instant::now();
        }
        Ok(cut)
    })?;
    eprintln!("{} entries, {} nodes, {:.0?}", book.entries.len(), prover.nodes(), started.elapsed());
    book.save()
}

/// Makes sure that the book has no gap, and proves `count` of its replies with a new solver each.
pub fn check(least_edges: usize, count: usize, file: &Path) -> Result<()> {
    let (book, mut left) = (Book::load(file)?, Vec::new());
    walk(least_edges, |graph, goal| {
        let cut = book.reply(graph, goal).context("the book has a gap")?;
        left.push(graph.after(cut));
        Ok(cut)
    })?;
    for graph in left.sample(&mut seeded(1), count) {
        let (key, mut prover) = (book::key(graph), Prover::new(Resources::default(), Network::trained()));
        ensure!(!prover.reaches(graph, book.entries[&key] + 1, NEVER)?, "entry {key:010x} is wrong");
    }
    println!("no gap in {} positions, and {} replies proved anew", left.len(), count.min(left.len()));
    Ok(())
}

/// Visits, largest first, every position in which the book's player may have to find a `reply`
/// that nets a goal.
fn walk(least_edges: usize, mut reply: impl FnMut(&Graph, i32) -> Result<Cut>) -> Result<()> {
    let empty = Graph::of(&Position::empty(Board::new(4, 4)?)).context("the board is too large")?;
    // By edges, then by goal: the hardest goal comes first, and its reply serves the others.
    let mut waiting = BTreeMap::from([((edges(&empty), 0, book::key(&empty)), empty)]);
    let mut level = usize::MAX;
    let mut left = Some((empty, 0));
    loop {
        if let Some((graph, goal)) = left {
            // Whoever is offered a long chain nets at least 1 from there on, which is soon proved.
            for cut in graph.every_cut().into_iter().filter(|cut| !cut.is_loony()) {
                let (next, goal) = (graph.after(cut), goal - i32::from(cut.boxes));
                if edges(&next) >= least_edges {
                    waiting.insert((edges(&next), goal, book::key(&next)), next);
                }
            }
        }
        let Some(((edges, goal, _), graph)) = waiting.pop_last() else { return Ok(()) };
        if edges < level {
            level = edges;
            eprintln!("{edges} edges: {} positions are waiting", waiting.len() + 1);
        }
        let cut = reply(&graph, goal)?;
        left = Some((graph.after(cut), goal + i32::from(cut.boxes)));
    }
}

fn edges(graph: &Graph) -> usize {
    graph.every_cut().len()
}

/// The cuts that the book may name. It never opens a long chain.
fn replies(graph: &Graph, goal: i32) -> Vec<Cut> {
    Candidates::of(graph, goal).cuts().iter().copied().filter(|cut| !cut.is_loony()).collect()
}

fn prove_reply(prover: &mut Prover, graph: &Graph, goal: i32) -> Result<Cut> {
    ensure!(prover.reaches(graph, goal, NEVER)?, "the board is no tie");
    // The table mostly still names the cut that the proof used.
    let mut cuts = replies(graph, goal);
    cuts.sort_by_cached_key(|&cut| (prover.known(&graph.after(cut)).high > cut.demand(goal).high, cut.boxes));
    for cut in cuts {
        if prover.cut_reaches(graph, cut, goal, NEVER)? {
            return Ok(cut);
        }
    }
    bail!("only a long chain keeps the tie")
}

struct Book {
    file: PathBuf,
    /// For a graph's key, the most that its mover nets.
    entries: BTreeMap<u64, i32>,
}

impl Book {
    fn load(file: &Path) -> Result<Self> {
        let bytes = match fs::read(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let (entries, []) = bytes.as_chunks() else { bail!("{} is not a book", file.display()) };
        Ok(Self { file: file.to_owned(), entries: entries.iter().map(|&entry| book::read(entry)).collect() })
    }

    /// The file is replaced whole, so a stop never leaves half of it.
    fn save(&self) -> Result<()> {
        let bytes: Vec<u8> =
            self.entries.iter().flat_map(|(&key, &at_most)| book::entry(key, at_most)).collect();
        let draft = self.file.with_extension("draft");
        let saved = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &self.file));
        saved.with_context(|| format!("cannot write {}", self.file.display()))
    }

    fn reply(&self, graph: &Graph, goal: i32) -> Option<Cut> {
        replies(graph, goal).into_iter().find(|&cut| {
            let at_most = self.entries.get(&book::key(&graph.after(cut)));
            at_most.is_some_and(|&at_most| at_most <= cut.demand(goal).high)
        })
    }
}
