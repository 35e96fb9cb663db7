//! Every claim of every idea and cause, against what happens when both players follow the hints.

use std::collections::BTreeSet;

use dots_engine::coach::{self, Cause, Hint, Idea, LongChain, Refutation};
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game, Line, Seat};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::brute::Brute;
use crate::games::game;
use crate::grid::Grid;

fn with(game: &Game, lines: &[Line]) -> Game {
    let mut game = game.clone();
    lines.iter().for_each(|&line| assert!(game.draw(line).is_ok()));
    game
}

fn kind(fact: impl std::fmt::Debug) -> String {
    format!("{fact:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// A line, and the hints that follow it, each with the game as it was before.
struct Played {
    plies: Vec<(Game, Line)>,
    end: Game,
    player: Seat,
}

impl Played {
    /// Where the first long chain or loop is opened, or else the end.
    fn ending(&self) -> &Game {
        self.long_openings().first().map_or(&self.end, |&(game, _)| game)
    }

    fn long_openings(&self) -> Vec<(&Game, LongChain)> {
        let opened = |game: &Game, line| {
            let grid = Grid::of(game);
            let run = grid.run_at(line).filter(|run| run.size() >= 3 && grid.offered() == 0)?;
            Some(LongChain { boxes: run.size(), is_loop: run.is_loop })
        };
        self.plies.iter().filter_map(|(game, line)| Some((game, opened(game, *line)?))).collect()
    }

    fn has_control(&self) -> Option<bool> {
        (!self.ending().is_over()).then(|| self.ending().to_move() != self.player)
    }

    fn opens_first(&self, chain: LongChain) -> bool {
        self.has_control() == Some(false) && self.long_openings()[0].1 == chain
    }

    fn runs_out_first(&self) -> Option<bool> {
        let has_run_out = |grid: Grid| grid.offered() == 0 && !grid.has_safe_line();
        let first = self.plies.iter().find(|(game, _)| has_run_out(Grid::of(game)));
        first.map(|(game, _)| game.to_move() == self.player)
    }

    /// Whether this many long chains are on the board and are played, and the rule of the books names the same seat.
    fn counts(&self, chains: u8, is_favoured: bool) -> bool {
        let start = &self.plies[0].0;
        let seen = Grid::of(self.ending()).long_runs().iter().filter(|run| !run.is_loop).count();
        let played = self.long_openings().iter().filter(|(_, chain)| !chain.is_loop).count();
        let dots = usize::from((start.board().rows() + 1) * (start.board().columns() + 1));
        let double_crosses = start.moves().iter().filter(|drawn| drawn.boxes() == 2).count();
        let favours_first = (dots + seen + double_crosses).is_multiple_of(2);
        [seen, played] == [usize::from(chains); 2]
            && (favours_first == (self.player == Seat::A)) == is_favoured
            && self.has_control() == Some(is_favoured)
    }

    fn short_boxes(&self) -> (u8, u8) {
        let gained = |seat| self.ending().score(seat) - self.plies[0].0.score(seat);
        (gained(self.player), gained(self.end.players().after(self.player)))
    }

    fn prize(&self) -> u8 {
        Grid::of(self.ending()).long_runs().iter().map(|run| run.size()).sum()
    }

    fn price(&self) -> u8 {
        Grid::of(self.ending()).long_runs().iter().map(|run| if run.is_loop { 4 } else { 2 }).sum()
    }

    /// How many boxes the other player takes in their next turn, if the first line's turn leaves them any.
    fn handout(&self) -> u8 {
        let passed = self.plies.iter().find(|(game, _)| game.to_move() != self.player);
        passed.map_or(0, |(game, _)| Grid::of(game).offered())
    }
}

struct Check<'a> {
    game: &'a Game,
    grid: Grid,
    brute: Brute,
    solver: &'a mut Solver,
}

impl<'a> Check<'a> {
    fn new(game: &'a Game, solver: &'a mut Solver) -> Self {
        Self { game, grid: Grid::of(game), brute: Brute::new(game), solver }
    }

    fn play(&mut self, first: Line) -> Played {
        let (mut plies, mut game) = (vec![(self.game.clone(), first)], with(self.game, &[first]));
        while let Some(Hint { line, .. }) = Hint::unexplained(&game, self.solver, NEVER) {
            assert_eq!(self.brute.line_value(&game, line), self.brute.value(&game), "{game}: {line}");
            plies.push((game.clone(), line));
            game = with(&game, &[line]);
        }
        Played { plies, end: game, player: self.game.to_move() }
    }

    fn gives(&self, line: Line) -> u8 {
        Grid::of(&with(self.game, &[line])).offered()
    }

    /// Whether there are such lines, and none is a best one.
    fn all_worse(&mut self, is_among: impl Fn(&Grid, Line) -> bool) -> bool {
        let (best, mut values) = (self.brute.value(self.game), self.brute.analyze(self.game));
        values.retain(|&(line, _)| is_among(&self.grid, line));
        !values.is_empty() && values.iter().all(|&(_, value)| value < best)
    }

    /// How many more of the boxes beyond the offer go to the player who need not move there.
    fn declining_buys(&mut self) -> u8 {
        (-self.brute.value(&with(self.game, &self.grid.take_all().0))).max(0) as u8
    }

    fn idea_holds(&mut self, line: Line, idea: Idea) -> bool {
        let (played, grid) = (self.play(line), self.grid.clone());
        let (takes, is_safe, run) = (grid.closes(line), grid.is_safe(line), grid.run_at(line));
        let first_turn = played.plies.iter().take_while(|(game, _)| game.to_move() == played.player).count();
        let scored = played.end.after(self.game.moves().len() + first_turn).score(played.player);
        let taken = scored - self.game.score(played.player);
        let is_declined = |handout: u8, buys| buys > handout && taken + handout == grid.offered();
        match idea {
            Idea::Take => takes && taken == grid.offered(),
            Idea::TakeTheRest { boxes } => takes && taken == boxes && first_turn == played.plies.len(),
            Idea::TakeAll { boxes, handout, buys } => {
                let goes_on = first_turn < played.plies.len();
                takes && goes_on && taken == boxes && buys <= handout && buys == self.declining_buys()
            }
            Idea::TakeThenDecline { handout, buys } => {
                takes && is_declined(handout, buys) && buys == self.declining_buys()
            }
            Idea::Decline { handout, buys, next } => {
                let opens = |next| played.has_control() == Some(true) && played.long_openings()[0].1 == next;
                is_declined(handout, buys)
                    && played.handout() == handout
                    && buys == self.declining_buys()
                    && next.is_none_or(opens)
                    && self.all_worse(Grid::closes)
            }
            Idea::Safe => is_safe && self.all_worse(|grid, line| !grid.is_safe(line)),
            Idea::Count { chains } => is_safe && played.counts(chains, true),
            Idea::LastSafeLine { wins_control } => {
                is_safe
                    && played.runs_out_first() == Some(false)
                    && played.has_control() == wins_control.then_some(true)
            }
            Idea::Control => is_safe && played.has_control() == Some(true),
            Idea::WithoutControl => {
                let has_most = played.end.lead(played.player) > self.game.lead(played.player);
                is_safe && played.has_control() == Some(false) && has_most
            }
            Idea::Sacrifice { boxes, wins_control } => {
                boxes == self.gives(line)
                    && wins_control == (played.has_control() == Some(true))
                    && self.all_worse(Grid::is_safe)
            }
            Idea::Middle => {
                let is_end = |grid: &Grid, other: Line| {
                    other != line && Grid::of(&with(self.game, &[line])).closes(other) && !grid.closes(other)
                };
                let ends: Vec<Line> =
                    self.game.position().undrawn().iter().filter(|&end| is_end(&grid, end)).collect();
                run.is_some_and(|run| run.size() == 2)
                    && ends.len() == 2
                    && self.all_worse(|_, end| ends.contains(&end))
            }
            Idea::LoopFirst => {
                let opens_long_chain =
                    |grid: &Grid, line| grid.run_at(line).is_some_and(|run| run.size() >= 3 && !run.is_loop);
                !grid.has_safe_line()
                    && run.is_some_and(|run| run.is_loop)
                    && self.all_worse(opens_long_chain)
            }
            Idea::Least { boxes } => {
                boxes > 0
                    && boxes == self.gives(line)
                    && self.game.position().undrawn().iter().all(|other| self.gives(other) >= boxes)
            }
        }
    }

    fn refutation_holds(&mut self, refutation: &Refutation) -> bool {
        let (wrong, right) = (self.play(refutation.mistake), self.play(refutation.better.line));
        let best = self.game.lead(wrong.player) + self.brute.value(self.game);
        let follows = wrong.plies.iter().skip(1).map(|&(_, line)| line).take(refutation.lines.len());
        [refutation.before, refutation.after, best]
            == [&right, &wrong, &right].map(|played| played.end.lead(played.player))
            && follows.eq(refutation.lines.iter().copied())
            && self.cause_holds(refutation, &wrong, &right)
    }

    fn cause_holds(&mut self, refutation: &Refutation, wrong: &Played, right: &Played) -> bool {
        let (line, better, grid) = (refutation.mistake, refutation.better.line, self.grid.clone());
        let shown = refutation.shown(refutation.lines.len());
        let outlined: Vec<u8> = refutation.chains().iter().map(|chain| chain.boxes.len() as u8).collect();
        let controls = (wrong.has_control(), right.has_control());
        let shows_ending = shown == *wrong.ending();
        let loses_control = controls.0 == Some(false) && controls.1 != Some(false) && shows_ending;
        let could_take = grid.offered() > 0 && !grid.closes(line);
        let prizes = |boxes, instead_of| {
            (wrong.prize(), right.prize(), outlined.iter().sum()) == (boxes, instead_of, boxes)
                && shows_ending
        };
        match refutation.cause {
            Cause::LeftBoxes { boxes } => could_take && boxes == self.gives(line),
            Cause::DeclinedInVain { handout, buys } => {
                could_take && wrong.handout() == handout && buys < handout && buys == self.declining_buys()
            }
            Cause::DeclinedBadly { handout } => {
                // The other player need not use the choice, but has one: a line among the boxes that closes none.
                let left = Grid::of(&with(self.game, &[line]));
                could_take
                    && right.handout() == handout
                    && left.take_all().0.iter().any(|&line| !left.closes(line))
            }
            Cause::TookTheLast { next } => {
                grid.closes(line) && right.handout() > 0 && wrong.opens_first(next) && shows_ending
            }
            Cause::GaveBoxes { boxes } => boxes > 0 && boxes == self.gives(line) && grid.is_safe(better),
            Cause::GaveMore { boxes, fewer } => {
                boxes > fewer && [boxes, fewer] == [line, better].map(|line| self.gives(line))
            }
            Cause::OpenedTwoAtEnd => {
                let handed_back = with(self.game, &[line, refutation.lines[0]]);
                outlined == [2]
                    && handed_back.to_move() == wrong.player
                    && Grid::of(&handed_back).offered() == 2
            }
            Cause::ChainBeforeLoop => {
                grid.run_at(line).is_some_and(|run| run.size() >= 3 && !run.is_loop)
                    && grid.run_at(better).is_some_and(|run| run.is_loop)
            }
            Cause::MissedSacrifice { boxes } => {
                grid.is_safe(line)
                    && boxes == self.gives(better)
                    && loses_control
                    && self.all_worse(Grid::is_safe)
            }
            Cause::Count { chains } => {
                wrong.counts(chains, false) && loses_control && outlined.len() == usize::from(chains)
            }
            Cause::RunsOut => {
                (wrong.runs_out_first(), right.runs_out_first()) == (Some(true), Some(false))
                    && shown.to_move() == wrong.player
                    && !Grid::of(&shown).has_safe_line()
            }
            Cause::LosesControl { next } => {
                loses_control && wrong.opens_first(next) && outlined.contains(&next.boxes)
            }
            Cause::ShortChains { own, other } => {
                let (could_own, could_other) = right.short_boxes();
                wrong.short_boxes() == (own, other) && own + could_other < could_own + other && shows_ending
            }
            Cause::ChainsGrow { boxes, instead_of } => {
                controls == (Some(false), Some(false)) && boxes > instead_of && prizes(boxes, instead_of)
            }
            Cause::ChainsShrink { boxes, instead_of } => {
                controls == (Some(true), Some(true)) && boxes < instead_of && prizes(boxes, instead_of)
            }
            Cause::CheapControl => controls == (Some(false), Some(false)) && wrong.price() < right.price(),
            Cause::DearControl => controls == (Some(true), Some(true)) && wrong.price() > right.price(),
            Cause::Cost => shown.is_over(),
        }
    }
}

/// Mostly careful play on small boards, where the chains are still being made.
fn position(seed: u64) -> Game {
    let mut random = seeded(seed);
    let board = Board::new(random.random_range(2..=3), random.random_range(3..=4)).unwrap();
    let (left, slips) = (random.random_range(4..=15), [0.0, 0.0, 0.0, 0.3][seed as usize % 4]);
    random_game(board, left, slips, &mut random)
}

#[test]
fn every_claim_of_every_idea_and_cause_comes_true_in_2000_positions() {
    let (mut solver, mut ideas, mut causes) = (Solver::default(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..2000 {
        let game = position(seed);
        let hint = Hint::proved(&game, &mut solver, NEVER).unwrap();
        let mut check = Check::new(&game, &mut solver);
        let best = check.brute.value(&game);
        assert_eq!(check.brute.line_value(&game, hint.line), best, "{game}");
        if let Some(idea) = hint.idea {
            assert!(check.idea_holds(hint.line, idea), "{game}: {hint:?}");
            ideas.insert(kind(idea));
        }
        let wrong = check.brute.analyze(&game).into_iter().filter(|&(_, value)| value < best);
        // Blunders outnumber the subtle mistakes, so the least of them is tried as well as any.
        let least = wrong.clone().max_by_key(|&(line, value)| (check.grid.is_safe(line), value));
        for (line, _) in least.into_iter().chain(wrong.choose(&mut seeded(seed))) {
            let refutation = coach::refute(&with(&game, &[line]), check.solver, NEVER).unwrap();
            assert!(check.refutation_holds(&refutation), "{game}: {line}: {:?}", refutation.cause);
            causes.insert(kind(refutation.cause));
        }
        assert_eq!(coach::refute(&with(&game, &[hint.line]), &mut solver, NEVER), None);
    }
    assert_eq!((ideas.len(), causes.len()), (14, 18), "{ideas:?} {causes:?}");
}

#[test]
fn a_promise_of_control_comes_true_whatever_the_solver_remembers() {
    for record in ["3x3 g6 c2 d3 c4 c6 d7 a4 g2 b1", "3x3 c2 c4 d1 a4 f7 f1 g2 a6 f5 g4"] {
        let (mut game, mut solver, mut promises) = (game(record), Solver::default(), 0);
        while let Some(hint) = Hint::proved(&game, &mut solver, NEVER) {
            assert_eq!(Hint::proved(&game, &mut Solver::default(), NEVER), Some(hint));
            if let Some(idea) = hint.idea {
                assert!(Check::new(&game, &mut solver).idea_holds(hint.line, idea), "{game}: {hint:?}");
                promises += usize::from(Grid::of(&game).offered() == 0);
            }
            game = with(&game, &[hint.line]);
        }
        assert!(promises > 0);
    }
}

#[test]
fn a_hint_on_the_last_chain_weighs_nothing() {
    let hint = Hint::proved(&game("1x3 b1 d1 f1 b3 d3 f3 a2"), &mut Solver::default(), NEVER).unwrap();
    assert_eq!(hint.idea, Some(Idea::TakeTheRest { boxes: 3 }));
}
