//! A guess at what control is worth: long chains are its profit, and each chain and loop has a fee.
//!
//! The weights are rounded from a least-squares fit to the exact values of 7×7 positions with about 27 chains.
//! Matches then raised those of the loops to come, which count for more the earlier it is.

use crate::chains::{CHAIN_HANDOUT, Chain, LOOP_HANDOUT};
use crate::rules::{Board, Line, Lines, Position};

/// Prizes are counted in hundredths of a box.
pub const BOX: i32 = 100;

/// A chain of no, one or two boxes may yet become long.
const SHORT_CHAIN: [i32; 3] = [0, 20, 45];
const LONG_CHAIN_BOX: i32 = 85;
/// Less than declining it costs, since it may yet join another.
const LONG_CHAIN_FEE: i32 = 200;
const LOOP_FEE: i32 = LONG_CHAIN_FEE + 2 * (LOOP_HANDOUT - CHAIN_HANDOUT) * BOX;
/// A loop of four may close round a dot that no line touches: the sooner, the fewer of its boxes are junctions.
const LONE_DOT: [i32; 5] = [0, 445, 310, 265, 240];
/// Likewise a larger loop, round two or three dots.
const SMALL_ISLAND: i32 = 170;
/// The holder will add about this much for each safe line that is left, and the other player will spoil so much.
const SAFE_LINE: i32 = 50;
const SPOILED: i32 = 5 * BOX;
/// The guess is often this far out, and a low guess is mostly too low.
const DOUBT: i32 = 7 * BOX;

/// What the holder of control may expect to net, with nothing on offer.
pub fn expected(position: &Position) -> i32 {
    built(position) + SAFE_LINE * position.safe_lines().count() as i32 - SPOILED
}

/// The prize by which to judge a price, so that control is given up only where it is surely not worth it.
pub fn at_best(position: &Position) -> i32 {
    expected(position) + DOUBT
}

/// The part of the prize that the lines so far have built. It serves to compare positions at one stage of a game.
pub fn built(position: &Position) -> i32 {
    chains(position) - loops_to_come(position)
}

fn chains(position: &Position) -> i32 {
    let mut rest: Lines = position.undrawn().iter().filter(|&line| !position.is_safe(line)).collect();
    let mut sum = 0;
    while let Some(line) = rest.first() {
        let chain = Chain::through(position, line);
        chain.lines.iter().for_each(|&line| rest.remove(line));
        let fee = if chain.is_loop() { LOOP_FEE } else { LONG_CHAIN_FEE };
        let boxes = chain.boxes.len();
        sum += SHORT_CHAIN.get(boxes).copied().unwrap_or(LONG_CHAIN_BOX * boxes as i32 - fee);
    }
    sum
}

/// A dot's place on the grid that names the lines.
type Dot = (u8, u8);

/// Every loop runs round an *island*: dots that drawn lines join to each other, but not to the border.
fn loops_to_come(position: &Position) -> i32 {
    let board = position.board();
    let mut sum = 0;
    let mut island = Vec::new();
    for dot in (1..board.columns()).flat_map(|x| (1..board.rows()).map(move |y| (2 * x, 2 * y))) {
        if is_inner(board, dot) && is_first_of_a_small_island(position, dot, &mut island) {
            sum += if island.len() == 1 { LONE_DOT[junctions_round(position, dot)] } else { SMALL_ISLAND };
        }
    }
    sum
}

/// If so, `island` holds its dots.
fn is_first_of_a_small_island(position: &Position, first: Dot, island: &mut Vec<Dot>) -> bool {
    const MOST_DOTS: usize = 3;
    let (board, undrawn) = (position.board(), position.undrawn());

    island.clear();
    island.push(first);
    let mut visited = 0;
    while let Some(&(x, y)) = island.get(visited) {
        for next in [(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)] {
            let is_joined =
                Line::at((x + next.0) / 2, (y + next.1) / 2).is_some_and(|line| !undrawn.contains(line));
            if is_joined && !island.contains(&next) {
                if next < first || !is_inner(board, next) || island.len() == MOST_DOTS {
                    return false;
                }
                island.push(next);
            }
        }
        visited += 1;
    }
    true
}

/// Whether there is a box at each of its corners.
fn is_inner(board: Board, (x, y): Dot) -> bool {
    let [rows, columns] = [y / 2, x / 2].map(|after| [after.wrapping_sub(1), after]);
    rows.into_iter().all(|row| columns.into_iter().all(|column| board.square_at(row, column).is_some()))
}

fn junctions_round(position: &Position, (x, y): Dot) -> usize {
    let upright = [y - 1, y + 1].into_iter().filter_map(|y| Line::at(x, y));
    let boxes = upright.flat_map(|line| position.board().beside(line)).flatten();
    boxes.filter(|&square| position.missing(square) > 2).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    fn prize(record: &str) -> i32 {
        built(record.parse::<Game>().unwrap().position())
    }

    #[test]
    fn one_long_chain_is_worth_more_than_two() {
        let sides = "b1 d1 f1 h1 j1 l1 b5 d5 f5 h5 j5 l5 b3 d3 f3 h3 j3";
        assert!(prize(&format!("2x6 {sides} m2 m4")) > prize(&format!("2x6 {sides} l3")));
    }

    #[test]
    fn a_line_that_breaks_a_loop_of_four_raises_the_prize() {
        assert!(prize("3x3 c2") > prize("3x3 b1"));
        assert!(prize("3x3 b1 a2 d1 e2") < prize("3x3 f1 a6 d1 e2"));
    }
}
