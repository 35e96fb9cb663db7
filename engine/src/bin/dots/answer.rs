//! Answers one record, both for programs and for people.

use std::collections::BTreeMap;

use dots_engine::chains::Offer;
use dots_engine::coach::{self, Puzzle};
use dots_engine::players::{Computer, Level};
use dots_engine::solver::{NEVER, Solution, Solver, Unsolved};
use dots_engine::{Game, Line, Players, Record, RecordError, notation};
use serde_json::json;

use crate::options::Options;
use crate::reply::{Reply, listed, marked};
use crate::watch::Watch;
use crate::{control, review};

#[derive(Clone, Copy)]
pub enum Question {
    Solve,
    Analyze,
    Review(review::Reader),
    Control,
    Play,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("a game of {}p has no exact value: only games of two can be solved", .0.count())]
    TooManyPlayers(Players),
    #[error("the game is over: there is no line left to draw")]
    GameOver,
    #[error("a search gave an answer that cannot be read: {0}")]
    Search(#[from] serde_json::Error),
}

pub struct Answerer<'a> {
    options: &'a Options,
    computer: Computer,
}

impl<'a> Answerer<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, computer: Computer::new(options.resources()) }
    }

    pub fn answer(&mut self, question: Question, record: &Record) -> Result<Reply, Refusal> {
        match (question, record.game.players()) {
            (Question::Play, _) => self.play(record),
            (Question::Solve, Players::Two) => Ok(self.solve(record)),
            (Question::Analyze, Players::Two) => Ok(self.analyze(record)),
            (Question::Review(reader), Players::Two) => {
                Ok(review::review(record, reader, &mut self.computer, self.options.time_ms)?)
            }
            (Question::Control, Players::Two) => Ok(control::answer(record, self.options)),
            (_, players) => Err(Refusal::TooManyPlayers(players)),
        }
    }

    /// Each record gets a solver of its own, so that its time does not depend on the records before it.
    fn solve(&self, record: &Record) -> Reply {
        let (game, watch) = (&record.game, Watch::start(self.options.time_ms));
        let (mut solver, offer) =
            (Solver::new(self.options.resources()).with_values(), Offer::of(game.position()));
        let solution = solver.solve(game.position(), &|progress| watch.is_up(progress, Some(&offer)));
        let (nodes, ms) = (solver.nodes(), watch.rounded_ms());
        let mut reply = match solution {
            Ok(Solution { value, line }) => {
                // The table holds the proof, so this is quick, and no time limit may cut it short.
                let pv = solver.principal_variation(game.position(), NEVER).unwrap_or_default();
                let (best, play) = (listed(" Best line", line), listed("\nBest play", pv.iter().copied()));
                let words = format!("{}{}{best}{play}", marked(record, line), worth(game, value));
                Reply { json: json!({ "exact": true, "value": value, "line": line, "pv": pv }), words }
            }
            Err(cause) => self.guess(record, cause),
        };
        reply.json["nodes"] = nodes.into();
        reply.json["ms"] = ms.into();
        reply
    }

    fn analyze(&self, record: &Record) -> Reply {
        let watch = Watch::start(self.options.time_ms);
        let mut solver = Solver::new(self.options.resources()).with_values();
        let lines: BTreeMap<Line, i32> =
            match solver.analyze(record.game.position(), &|progress| watch.is_up(progress, None)) {
                Ok(lines) => lines.into_iter().collect(),
                Err(cause) => return self.guess(record, cause),
            };
        let value = lines.values().copied().max().unwrap_or(0);
        let board =
            notation::labelled_picture(record, |line| lines.get(&line).map(|value| format!("{value:+}")));
        let best = lines.iter().filter(|&(_, &other)| other == value).map(|(&line, _)| line);
        let words = format!("{board}{}{}", worth(&record.game, value), listed(" Best", best));
        Reply { json: json!({ "exact": true, "value": value, "lines": lines }), words }
    }

    fn guess(&self, record: &Record, cause: Unsolved) -> Reply {
        let line = Level::Hard.by_rules(&record.game, self.options.seed());
        let cause =
            if cause == Unsolved::Stopped { "the time ran out".to_owned() } else { cause.to_string() };
        let words =
            format!("{}Not exact: {cause}.{}", marked(record, line), listed(" A sensible line", line));
        Reply { json: json!({ "exact": false, "line": line, "reason": cause }), words }
    }

    fn play(&mut self, record: &Record) -> Result<Reply, Refusal> {
        let Options { level, time_ms, .. } = *self.options;
        let watch = Watch::start(time_ms.or(Some(level.time_ms().into())));
        let choice = self
            .computer
            .choose(&record.game, level, self.options.seed(), &|| watch.spent())
            .ok_or(Refusal::GameOver)?;
        let mut words =
            format!("{}{} draws {}.", marked(record, Some(choice.line)), record.game.to_move(), choice.line);
        let mut json = json!({ "line": choice.line, "exact": choice.value.is_some() });
        if let Some(value) = choice.value {
            json["value"] = value.into();
            words = format!("{words} {}", worth(&record.game, value));
        }
        Ok(Reply { json, words })
    }
}

pub fn opponent(level: Level) -> Reply {
    let (id, rating) = (level.to_string(), level.rating());
    Reply { json: json!({ "id": id, "rating": rating }), words: format!("{id:<8} {rating:>4}") }
}

pub fn puzzle(puzzle: Puzzle) -> Reply {
    let (id, topic, goal, rating) = (puzzle.id(), puzzle.topic(), puzzle.goal(), puzzle.rating());
    let game = puzzle.game();
    let margins = coach::margins(&game, &mut Solver::default(), NEVER);
    let value = margins.iter().map(|(_, margin)| margin - game.lead(game.to_move())).max();
    let least = goal.least_margin(0);
    let best: Vec<Line> =
        margins.iter().filter(|&&(_, margin)| margin >= least).map(|&(line, _)| line).collect();
    let right = listed(" Right", best.iter().copied());
    let words =
        format!("{game}\n  {id}, {topic}, rated {rating}, {} to move and {goal}.{right}", game.to_move());
    let json = json!({
        "id": id, "record": game, "theme": topic, "goal": goal, "rating": rating, "value": value, "best": best,
    });
    Reply { json, words }
}

fn worth(game: &Game, value: i32) -> String {
    let (mover, margin) = (game.to_move(), game.lead(game.to_move()) + value);
    let end = match margin {
        0 => "a tie".to_owned(),
        1.. => format!("{mover} wins by {margin}"),
        _ => format!("{} wins by {}", game.players().after(mover), -margin),
    };
    format!("Value {value:+}: with best play, {end}.")
}
