//! Where to divide the board. Two shapes are solved in twice the time of one, but one of twice the size is out of reach.

use crate::nimstring::{GROUND, Graph, Junctions, Shape};

/// What an edge through the wall counts for, against one on its larger side. The other player's lines take
/// those away too, but only its own will close the wall.
const GAP: i32 = 10;
const EDGE: i32 = 3;
/// How many junctions a side is grown from, at most.
const STARTS: usize = 32;

/// A plan to part one shape in two, by safe lines and by long chains.
#[derive(Clone, Copy)]
pub struct Wall {
    sides: [Junctions; 2],
}

impl Wall {
    /// The wall through `shape` with the least work left, of those that greedy graph growing finds.
    pub fn through(graph: &Graph, shape: Shape) -> Option<Self> {
        let starts = shape.junctions.step_by(shape.junctions.count().div_ceil(STARTS));
        starts.flat_map(|start| Self::growing(graph, shape, start)).min_by_key(|wall| wall.work(graph))
    }

    /// The walls round a side that begins at `start`, and always takes in the neighbour that adds fewest gaps.
    fn growing(graph: &Graph, shape: Shape, start: usize) -> impl Iterator<Item = Self> {
        let (mut inside, mut outside) = (Junctions::default(), shape.junctions);
        let mut frontier = vec![start];
        std::iter::from_fn(move || {
            let gaps_added = |&junction: &usize| -> i32 {
                graph
                    .ends(junction)
                    .map(|end| i32::from(outside.contains(end)) - i32::from(inside.contains(end)))
                    .sum()
            };
            let next = frontier.iter().copied().min_by_key(gaps_added)?;
            inside.insert(next);
            outside.remove(next);
            frontier.retain(|&junction| junction != next);
            for end in graph.ends(next) {
                if outside.contains(end) && !frontier.contains(&end) {
                    frontier.push(end);
                }
            }
            Some(Self { sides: [inside, outside] })
        })
    }

    /// How far `graph`, which follows from the one that the wall was planned for, is from being solved by it.
    pub fn work(&self, graph: &Graph) -> i32 {
        // Edges are counted in halves, since most are met from both ends.
        let mut gaps = 0;
        let [one, other] = self.sides.map(|side| {
            let mut edges = 0;
            let junctions = side.filter(|&junction| graph.junctions.contains(junction));
            for end in junctions.flat_map(|junction| graph.ends(junction)) {
                match end {
                    GROUND => edges += 2,
                    _ if side.contains(end) => edges += 1,
                    _ => gaps += 1,
                }
            }
            edges
        });
        (GAP * gaps + EDGE * one.max(other)) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn the_line_that_closes_a_wall_saves_the_most_work() {
        let game: Game = "4x6 g2 g4 g8".parse().unwrap();
        let (position, graph) = (game.position(), Graph::of(game.position()));
        let wall = Wall::through(&graph, Shape::largest(&graph).unwrap()).unwrap();
        let best = position.safe_lines().min_by_key(|&line| wall.work(&Graph::of(&position.with(line))));
        assert_eq!(best, "g6".parse().ok());
    }
}
