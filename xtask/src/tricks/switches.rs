//! How to turn each of the solver's optimisations off, and the positions on which it is meant to help.

use super::Positions;

pub(super) struct Trick {
    pub name: &'static str,
    pub positions: Positions,
    pub edits: &'static [Edit],
}

/// In a file of `engine/src/solver`.
pub struct Edit {
    pub file: &'static str,
    pub old: &'static str,
    pub new: &'static str,
}

const fn edit(file: &'static str, old: &'static str, new: &'static str) -> Edit {
    Edit { file, old, new }
}

/// They take about a millisecond, a tenth of a second, and a second.
const SHORT: Positions = Positions { side: 5, lines_left: 35, threads: 1, megabytes: 64, count: 100 };
const USUAL: Positions = Positions { side: 5, lines_left: 40, threads: 1, megabytes: 64, count: 30 };
const LONG: Positions = Positions { side: 5, lines_left: 42, threads: 1, megabytes: 64, count: 16 };
const SHARED: Positions = Positions { threads: 2, ..LONG };
/// The table is too small for them.
const CRAMPED: Positions = Positions { megabytes: 1, ..LONG };
/// Few junctions, and many long chains.
const LARGE_BOARD: Positions = Positions { side: 10, lines_left: 104, threads: 1, megabytes: 64, count: 40 };

pub(super) const TRICKS: &[Trick] = &[
    Trick {
        name: "ceilings",
        positions: USUAL,
        edits: &[
            edit("graph/candidates.rs", "= shortest_hopeless_chain(at_stake, goal)", "= ENDLESS"),
            edit("graph/candidates.rs", "if most < self.goal", "if false"),
        ],
    },
    Trick {
        name: "parallel edges",
        positions: LARGE_BOARD,
        edits: &[
            edit("graph/plain.rs", "(shorter.kind() == longer.kind() || joins_long)", "shorter == longer"),
            edit("packed/candidates.rs", "joins_long.select(all(1), lines.min(LONG_LINES))", "lines"),
        ],
    },
    Trick {
        name: "controlled value",
        positions: LARGE_BOARD,
        edits: &[edit("graph/layout.rs", "if self.alive() == 0", "if false")],
    },
    Trick {
        name: "families",
        positions: USUAL,
        edits: &[edit(
            "packed/tally.rs",
            "edges.sum +",
            "edges.sum + (edges.stretch | counts & STRETCHED) * const { factor(102) } +",
        )],
    },
    // The top bit of the counts tells whether there is a chain of two, and goes into the key.
    Trick {
        name: "twins",
        positions: USUAL,
        edits: &[
            edit(
                "graph/piece.rs",
                "COUNTS[self.0 as usize]",
                "COUNTS[self.0 as usize] | ((self.0 == 2) as u64) << 63",
            ),
            edit(
                "packed/tally.rs",
                "numbers.simd_le(",
                "pieces.simd_eq(2).select(self.each(1 << 63), self.each(0)) | numbers.simd_le(",
            ),
            edit("packed/tally.rs", "edges.sum +", "edges.sum + (counts >> 63) * const { factor(102) } +"),
        ],
    },
    Trick {
        name: "whole bucket",
        positions: LONG,
        edits: &[edit(
            "table/buckets.rs",
            "for word in self.bucket(key) {",
            "bounds = self.nearest(key).bounds(); for word in &self.bucket(key)[..0] {",
        )],
    },
    Trick {
        name: "worth",
        positions: CRAMPED,
        edits: &[edit(
            "table/buckets.rs",
            "word & WORTH |",
            "word.min((word ^ key.stamp) >> 40 | 1 << 10) & WORTH |",
        )],
    },
    Trick {
        name: "fitted table",
        positions: SHORT,
        edits: &[edit("search/prover.rs", "fitting_bytes(graph).min(", "usize::MAX.min(")],
    },
    Trick {
        name: "pages taken first",
        positions: SHARED,
        edits: &[edit("search/prover.rs", "self.memory.take_pages(give_up);", "drop(give_up);")],
    },
    Trick {
        name: "transposition cutoffs",
        positions: USUAL,
        edits: &[edit("search/children.rs", "table.nearest(self.keys.get(place))", "Entry::default()")],
    },
    Trick {
        name: "network",
        positions: USUAL,
        edits: &[
            edit("search/ranking.rs", "self.evaluator.study(graph.junctions(), &features);", ""),
            edit(
                "search/ranking.rs",
                "self.evaluator.priority(features.of_cut(cut))",
                "-2 * PRIORITY_ONE * i32::from(cut.boxes)",
            ),
        ],
    },
    Trick {
        name: "history",
        positions: USUAL,
        edits: &[
            edit("ordering/history.rs", "< NOTED_JUNCTIONS", "< usize::MAX"),
            edit("search/ranking.rs", " + self.history.bonus(&origins, cut)", ""),
        ],
    },
    Trick {
        name: "first priorities",
        positions: USUAL,
        edits: &[edit("search/children.rs", "cuts.first_priorities()", "i32x8::splat(simd, 0)")],
    },
    Trick {
        name: "foresight",
        positions: LONG,
        edits: &[edit("search/ranking.rs", ">= FORESEEN_JUNCTIONS + more", "== usize::MAX")],
    },
    Trick {
        name: "reconsidering",
        positions: LONG,
        edits: &[edit("search/ranking.rs", ">= RECONSIDERED_JUNCTIONS", "== usize::MAX")],
    },
    Trick {
        name: "node types",
        positions: LONG,
        edits: &[edit("search/ranking.rs", "= MORE_IF_FAILING_LOW *", "= 0 *")],
    },
    Trick {
        name: "packing",
        positions: SHORT,
        edits: &[edit("packed/mod.rs", "graph.junction_count() > PACKED_JUNCTIONS", "true")],
    },
    Trick {
        name: "narrowing",
        positions: USUAL,
        edits: &[edit("packed/mod.rs", "self.junction_count() > FEWER", "true")],
    },
    Trick {
        name: "wide registers",
        positions: USUAL,
        edits: &[
            edit("packed/mod.rs", "<S::u64s>(self.links.widened(),", "<u64x2<S>>(self.links,"),
            edit("packed/mod.rs", "S::u8s::LEN / SIZE", "BLOCK / SIZE"),
        ],
    },
    Trick {
        name: "claims",
        positions: SHARED,
        edits: &[edit("search/claims.rs", ">= CLAIMED_JUNCTIONS", "== usize::MAX")],
    },
];
