//! A beginner's faults: it overlooks boxes, looks at only a few lines, and cannot tell long chains apart.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::chains::given;
use crate::random::{Random, any, cheapest};
use crate::rules::{Line, Position};

#[derive(Clone, Copy)]
pub struct Novice {
    /// Of a hundred boxes on offer, how many it would miss on a full board. On an emptier one it misses fewer.
    pub overlooks: u32,
    /// How many lines it compares before it draws one.
    pub glances: usize,
    /// Chains of this many boxes or more all look alike to it.
    pub counts_to: u8,
}

impl Novice {
    pub fn line(self, position: &Position, random: &mut Random) -> Option<Line> {
        self.noticed_capture(position, random)
            .or_else(|| self.best_at_a_glance(position, random))
            .or_else(|| any(position.captures(), random))
    }

    fn noticed_capture(self, position: &Position, random: &mut Random) -> Option<Line> {
        let all = position.board().line_count() as u32;
        let drawn = all - position.undrawn().len() as u32;
        let is_noticed = |_: &Line| !random.random_ratio(self.overlooks * drawn, 100 * all);
        let noticed: Vec<Line> = position.captures().filter(is_noticed).collect();
        any(noticed.into_iter(), random)
    }

    fn best_at_a_glance(self, position: &Position, random: &mut Random) -> Option<Line> {
        let mut lines: Vec<Line> =
            position.undrawn().iter().filter(|&line| position.closes(line) == 0).collect();
        lines.shuffle(random);
        let counted = |line| given(position, line).min(self.counts_to);
        cheapest(lines.into_iter().take(self.glances), counted, random)
    }
}
