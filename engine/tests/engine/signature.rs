//! One thread's node counts, which are the same on every machine. A change that keeps them has not changed the search.
//!
//! Expert's budget is in nodes, so a change that means to alter them must also see to Expert's strength.

use dots_engine::Board;
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Solver};

fn nodes(side: u8, lines_left: usize, positions: u64) -> u64 {
    let solve = |seed| {
        let game = random_game(Board::square(side), lines_left, 0.02, &mut seeded(seed));
        let mut solver = Solver::default();
        solver.solve(game.position(), NEVER).unwrap();
        solver.nodes()
    };
    (0..positions).map(solve).sum()
}

#[test]
fn the_search_visits_the_nodes_that_it_always_has() {
    // Between them they use every layout, from the plain graph to four lanes, and chains of every length.
    let signature =
        [nodes(3, 24, 1), nodes(4, 31, 8), nodes(5, 40, 12), nodes(7, 62, 12), nodes(10, 104, 12)];
    assert_eq!(signature, [11114, 565529, 1224401, 4343225, 231750]);
}
