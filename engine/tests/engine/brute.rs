//! Plain recursion over every undrawn line, with its own geometry and no theory.

use dots_engine::{Game, Line};

pub struct Brute {
    geometry: Geometry,
    values: Vec<Option<i8>>,
}

/// A set of undrawn lines has a bit for each of these.
struct Geometry {
    lines: Vec<Line>,
    /// For each line, the undrawn sides of each box beside it.
    beside: Vec<Vec<u32>>,
}

impl Geometry {
    fn of(game: &Game) -> Self {
        let lines: Vec<Line> = game.position().undrawn().iter().collect();
        let touches = |line: &Line, (x, y): (u8, u8)| line.x().abs_diff(x) + line.y().abs_diff(y) == 1;
        let centres: Vec<(u8, u8)> =
            game.board().squares().map(|square| (2 * square.column() + 1, 2 * square.row() + 1)).collect();
        let sides = |centre| {
            (0..).zip(&lines).filter(|(_, line)| touches(line, centre)).map(|(index, _)| 1 << index).sum()
        };
        let beside = lines
            .iter()
            .map(|line| centres.iter().copied().filter(|&centre| touches(line, centre)).map(sides).collect())
            .collect();
        Self { lines, beside }
    }

    fn closes(&self, set: u32, index: usize) -> i8 {
        self.beside[index].iter().filter(|&&sides| sides & set == 1 << index).count() as i8
    }
}

impl Brute {
    pub fn new(game: &Game) -> Self {
        let geometry = Geometry::of(game);
        Self { values: vec![None; 1 << geometry.lines.len()], geometry }
    }

    /// The value of each undrawn line in `game`, which is this one or follows from it.
    pub fn analyze(&mut self, game: &Game) -> Vec<(Line, i32)> {
        let open: Vec<usize> = (0..self.geometry.lines.len())
            .filter(|&index| game.position().undrawn().contains(self.geometry.lines[index]))
            .collect();
        let set = open.iter().map(|index| 1 << index).sum();
        open.into_iter().map(|index| (self.geometry.lines[index], self.after(set, index).into())).collect()
    }

    pub fn value(&mut self, game: &Game) -> i32 {
        self.analyze(game).into_iter().map(|(_, value)| value).max().unwrap_or(0)
    }

    pub fn line_value(&mut self, game: &Game, line: Line) -> i32 {
        self.analyze(game).into_iter().find(|&(other, _)| other == line).expect("an undrawn line").1
    }

    fn after(&mut self, set: u32, index: usize) -> i8 {
        let closed = self.geometry.closes(set, index);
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

/// Textbook alpha-beta, for a few more lines than [`Brute`] has room for.
pub struct AlphaBeta {
    geometry: Geometry,
    /// The last set that was met at each place, with the least and the most that it is worth.
    memo: Vec<(u32, i8, i8)>,
}

impl AlphaBeta {
    pub fn new(game: &Game) -> Self {
        Self { geometry: Geometry::of(game), memo: vec![(0, 0, 0); 4_000_037] }
    }

    pub fn is_worth(&mut self, value: i32) -> bool {
        let all = u32::MAX >> (32 - self.geometry.lines.len());
        self.reaches(all, value as i8) && !self.reaches(all, value as i8 + 1)
    }

    fn reaches(&mut self, set: u32, goal: i8) -> bool {
        if set == 0 {
            return goal <= 0;
        }
        let place = set as usize % self.memo.len();
        let (_, low, high) = Some(self.memo[place]).filter(|known| known.0 == set).unwrap_or((set, -99, 99));
        if low >= goal || high < goal {
            return low >= goal;
        }
        let mut lines = [(0, 0); 32];
        let undrawn = (0..self.geometry.lines.len()).filter(|index| set >> index & 1 == 1);
        let lines = &mut lines[..set.count_ones() as usize];
        lines
            .iter_mut()
            .zip(undrawn)
            .for_each(|(line, index)| *line = (self.geometry.closes(set, index), index));
        let reaches = [2, 1, 0].into_iter().any(|first| {
            lines.iter().filter(|&&(closed, _)| closed == first).any(|&(closed, index)| match closed {
                0 => !self.reaches(set ^ 1 << index, 1 - goal),
                _ => self.reaches(set ^ 1 << index, goal - closed),
            })
        });
        self.memo[place] = if reaches { (set, goal, high) } else { (set, low, goal - 1) };
        reaches
    }
}

/// Nimstring's nimber of `game`, or `None` if it is loony: the mover wins beside any heap.
pub fn nimber(game: &Game) -> Option<u8> {
    let geometry = Geometry::of(game);
    // For each set of undrawn lines, a bit for each heap beside which the mover loses.
    let mut losses = vec![0u32; 1 << geometry.lines.len()];
    for set in 0..losses.len() {
        let mut wins = 0;
        for index in (0..geometry.lines.len()).filter(|index| set >> index & 1 == 1) {
            let after = losses[set ^ 1 << index];
            wins |= if geometry.closes(set as u32, index) > 0 { !after } else { after };
        }
        // From a larger heap than the first that loses, the mover goes to that one.
        losses[set] = !wins & wins.wrapping_add(1);
    }
    losses.last().filter(|&&heaps| heaps != 0).map(|heaps| heaps.trailing_zeros() as u8)
}
