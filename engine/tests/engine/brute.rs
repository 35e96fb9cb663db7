//! Plain recursion over every undrawn line, with its own geometry and no theory.

use dots_engine::{Game, Line};

pub struct Brute {
    lines: Vec<Line>,
    /// For each line, the undrawn sides of each box beside it, as sets of indices.
    beside: Vec<Vec<u32>>,
    values: Vec<Option<i8>>,
}

impl Brute {
    pub fn new(game: &Game) -> Self {
        let lines: Vec<Line> = game.position().undrawn().iter().collect();
        let touches = |line: &Line, (x, y): (u8, u8)| line.x().abs_diff(x) + line.y().abs_diff(y) == 1;
        let (rows, columns) = (game.board().rows(), game.board().columns());
        let centres: Vec<(u8, u8)> =
            (0..rows).flat_map(|row| (0..columns).map(move |column| (2 * column + 1, 2 * row + 1))).collect();
        let sides = |centre| {
            (0..).zip(&lines).filter(|(_, line)| touches(line, centre)).map(|(index, _)| 1 << index).sum()
        };
        let beside = lines
            .iter()
            .map(|line| centres.iter().copied().filter(|&centre| touches(line, centre)).map(sides).collect())
            .collect();
        Self { values: vec![None; 1 << lines.len()], lines, beside }
    }

    /// The value of each undrawn line in `game`, which is this one or follows from it.
    pub fn analyze(&mut self, game: &Game) -> Vec<(Line, i32)> {
        let open: Vec<usize> = (0..self.lines.len())
            .filter(|&index| game.position().undrawn().contains(self.lines[index]))
            .collect();
        let set = open.iter().map(|index| 1 << index).sum();
        open.into_iter().map(|index| (self.lines[index], self.after(set, index).into())).collect()
    }

    pub fn value(&mut self, game: &Game) -> i32 {
        self.analyze(game).into_iter().map(|(_, value)| value).max().unwrap_or(0)
    }

    pub fn line_value(&mut self, game: &Game, line: Line) -> i32 {
        self.analyze(game).into_iter().find(|&(other, _)| other == line).expect("an undrawn line").1
    }

    fn after(&mut self, set: u32, index: usize) -> i8 {
        let closed = self.beside[index].iter().filter(|&&sides| sides & set == 1 << index).count() as i8;
        let rest = self.best(set & !(1 << index));
        if closed > 0 { closed + rest } else { -rest }
    }

    fn best(&mut self, set: u32) -> i8 {
        if let Some(value) = self.values[set as usize] {
            return value;
        }
        let (mut value, mut rest) = (if set == 0 { 0 } else { i8::MIN }, set);
        while rest != 0 {
            value = value.max(self.after(set, rest.trailing_zeros() as usize));
            rest &= rest - 1;
        }
        self.values[set as usize] = Some(value);
        value
    }
}
