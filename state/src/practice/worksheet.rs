//! A page of positions to solve on paper, and their answers, as a pure state machine.

use dots_engine::coach::{Goal, Puzzle, Topic, applies_to};
use dots_engine::questions::{BestPlay, Query, Question};
use dots_engine::{Game, Line};

use crate::library::Round;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub game: Game,
    pub goal: Goal,
    /// What its study says of it, which goes with the answer.
    pub comment: String,
    /// The lines of the best turn, once they were looked for. There are none if it is too hard to solve.
    pub answer: Option<Vec<Line>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Worksheet(Vec<Problem>);

impl Worksheet {
    /// As many as fit on a page.
    pub const PER_PAGE: usize = 6;
    /// A study gives at most this many pages.
    const MOST_PAGES: usize = 5;

    /// How many different sheets a theme has.
    pub fn count_for(topic: Topic) -> usize {
        Puzzle::all().iter().filter(|puzzle| puzzle.topic() == topic).count() / Self::PER_PAGE
    }

    /// They are numbered from 0, the easiest first.
    pub fn of_topic(topic: Topic, number: usize) -> Self {
        let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.topic() == topic);
        let problem = |puzzle: &Puzzle| Problem {
            game: puzzle.game(),
            goal: puzzle.goal(),
            comment: String::new(),
            answer: None,
        };
        Self(puzzles.skip(number.saturating_mul(Self::PER_PAGE)).take(Self::PER_PAGE).map(problem).collect())
    }

    /// Each position of it that has a comment or, if none has, the one `on_show`.
    pub fn of_study(round: &Round, on_show: &Game) -> Self {
        let own: Vec<Line> = round.game().moves().iter().map(|drawn| drawn.line()).collect();
        let mut games: Vec<Game> = Vec::new();
        for lines in [&own].into_iter().chain(round.study().variations()) {
            let mut game = round.game().after(0);
            for line in lines.iter().map(Some).chain([None]) {
                if !round.study().comment(game.moves()).is_empty() && !games.contains(&game) {
                    games.push(game.clone());
                }
                line.into_iter().for_each(|&line| _ = game.draw(line));
            }
        }
        let can_be_set = |game: &Game| !game.is_over() && applies_to(game);
        games.retain(can_be_set);
        if games.is_empty() && can_be_set(on_show) {
            games.push(on_show.clone());
        }
        let problem = |game: Game| Problem {
            comment: round.study().comment(game.moves()).into(),
            game,
            goal: Goal::Best,
            answer: None,
        };
        Self(games.into_iter().take(Self::MOST_PAGES * Self::PER_PAGE).map(problem).collect())
    }

    pub fn problems(&self) -> &[Problem] {
        &self.0
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<Query<Option<Vec<Line>>>> {
        let problem = self.0.iter().find(|problem| problem.answer.is_none())?;
        Some(BestPlay(problem.game.clone()).then(|lines| lines))
    }

    pub fn learn(&mut self, best_play: Option<Vec<Line>>) {
        if let Some(problem) = self.0.iter_mut().find(|problem| problem.answer.is_none()) {
            let (mut game, mover) = (problem.game.clone(), problem.game.to_move());
            let is_movers = |&line: &Line| game.draw(line).is_ok_and(|drawn| drawn.seat() == mover);
            problem.answer = Some(best_play.into_iter().flatten().take_while(is_movers).collect());
        }
    }
}
