//! The exact solver for two players.
//!
//! The **value** of a position is the net number of the remaining boxes that the player to move gets
//! under best play.
//!
//! ```
//! use dots_engine::{Game, solver::{NEVER, Solver}};
//!
//! let game: Game = "2x2".parse()?;
//! assert_eq!(Solver::default().value(game.position(), NEVER)?, 2); // the first player wins 3–1
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A map of the source
//!
//! Each part uses only those above it in this list. For the shortest way through, read `positions.rs`,
//! `graph/mod.rs`, `search/prover.rs` and `search/null_window.rs`.
//!
//! | Part           | Holds                                                                                       |
//! | -------------- | ------------------------------------------------------------------------------------------- |
//! | `bounds.rs`    | What is known of a value. `limits.rs` has what a search may use, and when it must stop      |
//! | `graph/`       | The game as strings-and-coins, its moves, and all the theory that spares one from trying them |
//! | `table/`       | The transposition table, in which one proof bounds a whole family of graphs                 |
//! | `packed/`      | The same graphs in SIMD registers, and the keys that tell which of them are of one family   |
//! | `ordering/`    | Move ordering, by a neural network and a history heuristic. It cannot change a value        |
//! | `book.rs`      | A way never to lose on 4×4. `values/` has the exact values of small boards' first lines      |
//! | `search/`      | Null-window alpha-beta with enhanced transposition cutoffs, MTD(f) over it, and ABDADA      |
//! | `positions.rs` | [`Solver`], which turns questions about a board into questions about graphs                 |
//! | `guesser.rs`   | The same with most cuts left out, for Master to judge by where it can prove nothing         |
//!
//! A few words recur. A **cut** is a move in the graph, and the **rest** is the graph that it leaves. A **goal** is
//! the value that a search asks about, and a **net** is boxes won less boxes lost. A search returns the net that it
//! has proved as a bound. A cut's **place** is its index in a node's list, and it is **undecided** until it is
//! known to reach the goal or to miss it.

#[macro_use]
mod tabulate;

pub mod book;
mod bounds;
mod graph;
mod guesser;
mod limits;
mod ordering;
mod packed;
mod positions;
mod search;
mod table;
mod values;

pub use bounds::Bounds;
pub(crate) use graph::hash::{arbitrary, mix};
pub(crate) use guesser::Guesser;
pub use limits::{NEVER, Progress, Resources, Stop, Unsolved};
pub use positions::{Solution, Solver};
pub(crate) use search::Breadth;

/// For `forge`, which trains the network and writes the book. Like [`book`], it may change in any release.
pub mod internals {
    pub use super::graph::{Candidates, Cut, GROUND, Graph, Layout};
    pub use super::ordering::{Featured, Network, ONE, WIDTH, WrongLength, rows};
    pub use super::search::Prover;
    pub use super::values::{Inside, Numbering, depth as depth_of_values};
}
