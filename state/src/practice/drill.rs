//! A lesson's step or a puzzle, with its help and its refutations, as a pure state machine.

use dots_engine::chains::Chain;
use dots_engine::coach::{Goal, Hint, Nudge, Refutation, Verdict};
use dots_engine::questions::{BestPlay, IsPlain, Judge, Query, Question, Refute, Suggest};
use dots_engine::{Game, Line, Move, Seat, Square};
use serde::{Deserialize, Serialize};

use super::turns::{Phase, Turns};
use crate::progress::Credit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The player is to draw.
    Yours,
    /// The player's line awaits its verdict.
    Judging,
    /// The defence is to draw.
    Defending,
    /// A mistake is on the board, and [`Drill::show_next`] plays its refutation.
    Showing,
    /// The refutation is played, and its cause is to be told.
    Telling,
    Solved(Credit),
    /// It has ended, but a search failed on the way, so nothing is proved.
    Unchecked,
}

/// What is on show to help with the player's next line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Off,
    /// The line is still being looked for.
    Asked,
    Nudge(Nudge),
    Answer(Hint),
}

/// All that the board shows. Every mark belongs to `game` as it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sight {
    pub game: Game,
    /// A drawn line, to mark as wrong.
    pub mistake: Option<Line>,
    /// An undrawn line, to mark as right.
    pub answer: Option<Line>,
    /// To outline, each with its number of boxes.
    pub chains: Vec<Chain>,
    /// The boxes to which a nudge points.
    pub area: Vec<Square>,
}

/// What a search has found for a drill. `None` is a search that failed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Verdict(Option<Verdict>),
    Defence(Option<Hint>),
    Hint(Option<Hint>),
    Refutation(Option<Box<Refutation>>),
    IsPlain(Option<bool>),
    Ending(Option<Vec<Line>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wish {
    Nudge,
    Answer,
}

/// What holds the exercise up.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Pause {
    /// The player's turn is over, and the rest may be plain.
    Weighing,
    Refuting {
        refutation: Box<Refutation>,
        shown: usize,
    },
}

/// What a solve comes to under best play.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Ending {
    game: Game,
    /// How many of its moves are on show.
    shown: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drill {
    turns: Turns,
    pause: Option<Pause>,
    credit: Credit,
    /// The help that is asked for the player's next line, and that line's hint once it is known.
    wish: Option<Wish>,
    hint: Option<Hint>,
    /// The help that every line gets.
    standing_wish: Option<Wish>,
    is_one_turn: bool,
    ending: Option<Box<Ending>>,
}

impl Drill {
    /// The player takes the seat that is to move. It ends after a turn of theirs that leaves the rest plain.
    pub fn new(game: Game, goal: Goal) -> Self {
        let is_over = game.is_over();
        let mut turns = Turns::new(game, goal);
        if is_over {
            turns.finish();
        }
        let credit = Credit::Unaided;
        Self {
            turns,
            pause: None,
            credit,
            wish: None,
            hint: None,
            standing_wish: None,
            is_one_turn: false,
            ending: None,
        }
    }

    /// It ends with the player's first turn, plain or not.
    #[must_use]
    pub fn for_one_turn(self) -> Self {
        Self { is_one_turn: true, ..self }
    }

    /// The answer is marked for every line.
    #[must_use]
    pub fn with_answers(self) -> Self {
        Self { wish: Some(Wish::Answer), standing_wish: Some(Wish::Answer), ..self }
    }

    pub fn seat(&self) -> Seat {
        self.turns.seat()
    }

    pub fn goal(&self) -> Goal {
        self.turns.goal()
    }

    pub fn stage(&self) -> Stage {
        match (&self.pause, self.turns.phase()) {
            (Some(Pause::Refuting { refutation, shown }), _) if *shown < refutation.lines.len() => {
                Stage::Showing
            }
            (Some(Pause::Refuting { .. }), _) => Stage::Telling,
            (Some(Pause::Weighing), _) | (None, Phase::Judging | Phase::Wrong { .. }) => Stage::Judging,
            (None, Phase::Yours) => Stage::Yours,
            (None, Phase::Defending) => Stage::Defending,
            (None, Phase::Solved) => Stage::Solved(self.credit),
            (None, Phase::Unchecked) => Stage::Unchecked,
        }
    }

    /// The best that a solve can still be.
    pub fn credit(&self) -> Credit {
        self.credit
    }

    /// While it is showing or telling.
    pub fn refutation(&self) -> Option<&Refutation> {
        if let Some(Pause::Refuting { refutation, .. }) = &self.pause { Some(refutation) } else { None }
    }

    pub fn help(&self) -> Help {
        match (self.wish.filter(|_| self.stage() == Stage::Yours), self.hint) {
            (None, _) => Help::Off,
            (Some(_), None) => Help::Asked,
            (Some(Wish::Nudge), Some(hint)) => Help::Nudge(Nudge::toward(hint)),
            (Some(Wish::Answer), Some(hint)) => Help::Answer(hint),
        }
    }

    pub fn sight(&self) -> Sight {
        let game = self.turns.game().clone();
        let mut sight = Sight { game, mistake: None, answer: None, chains: Vec::new(), area: Vec::new() };
        if let Some(Pause::Refuting { refutation, shown }) = &self.pause {
            sight.game = refutation.shown(*shown);
            sight.mistake = Some(refutation.mistake);
            if self.stage() == Stage::Telling {
                sight.chains = refutation.chains();
            }
        }
        if let Some(Ending { game, shown }) = self.ending.as_deref() {
            sight.game = game.after(*shown);
        }
        match (self.help(), self.hint) {
            (Help::Nudge(_), Some(hint)) => sight.area = Nudge::area(sight.game.board(), hint.line),
            (Help::Answer(hint), _) => sight.answer = Some(hint.line),
            _ => {}
        }
        sight
    }

    /// Draws the player's line, if it is their turn.
    pub fn draw(&mut self, line: Line) -> Option<Move> {
        let drawn = self.turns.draw(line)?;
        (self.wish, self.hint) = (self.standing_wish, None);
        Some(drawn)
    }

    /// Once it is solved, the game as best play would end it.
    pub fn ending(&self) -> Option<&Game> {
        self.ending.as_ref().map(|ending| &ending.game).filter(|game| game.is_over())
    }

    /// Whether the board has a line to play by itself: of a refutation or, where a solve has left no safe line, of its
    /// reward.
    pub fn has_more_to_show(&self) -> bool {
        let is_reward = |ending: &Ending| {
            ending.shown < ending.game.moves().len()
                && self.turns.game().position().safe_lines().next().is_none()
        };
        self.stage() == Stage::Showing || self.ending.as_deref().is_some_and(is_reward)
    }

    /// Plays that line.
    pub fn show_next(&mut self) -> Option<Move> {
        if let Some(Ending { game, shown }) = self.ending.as_deref_mut() {
            return game.moves().get(*shown).copied().inspect(|_| *shown += 1);
        }
        let Some(Pause::Refuting { refutation, shown }) = &mut self.pause else { return None };
        let drawn = refutation.shown(*shown).draw(*refutation.lines.get(*shown)?).ok();
        *shown += 1;
        drawn
    }

    /// Goes back to the refutation's start.
    pub fn watch_again(&mut self) {
        if let Some(Pause::Refuting { shown, .. }) = &mut self.pause {
            *shown = 0;
        }
    }

    /// Goes back to before the mistake.
    pub fn retry(&mut self) {
        if let Some(better) = self.refutation().map(|refutation| refutation.better) {
            self.turns.retry();
            (self.pause, self.hint) = (None, Some(better));
        }
    }

    /// Points to the idea and the area of the next line. After a mistake it first goes back.
    pub fn nudge(&mut self) {
        self.ask_for(Wish::Nudge);
    }

    /// Marks the next line. After a mistake it first goes back.
    pub fn show_answer(&mut self) {
        self.ask_for(Wish::Answer);
    }

    /// What it is waiting to be told.
    pub fn question(&self) -> Option<Query<Answer>> {
        let game = self.turns.game().clone();
        match (&self.pause, self.turns.phase()) {
            (Some(Pause::Refuting { .. }), _) | (None, Phase::Unchecked) => None,
            (Some(Pause::Weighing), _) => Some(IsPlain { game, goal: self.goal() }.then(Answer::IsPlain)),
            (None, Phase::Judging) => Some(Judge(game).then(Answer::Verdict)),
            (None, Phase::Defending) => Some(Suggest(game).then(Answer::Defence)),
            (None, Phase::Wrong { .. }) => Some(Refute(game).then(Answer::Refutation)),
            (None, Phase::Yours) => (self.help() == Help::Asked).then(|| Suggest(game).then(Answer::Hint)),
            (None, Phase::Solved) => self.ending.is_none().then(|| BestPlay(game).then(Answer::Ending)),
        }
    }

    /// Takes in the answer to [`Drill::question`], and returns the defence's line if it drew one. Any other answer
    /// does nothing.
    pub fn learn(&mut self, answer: Answer) -> Option<Move> {
        match (answer, &self.pause, self.turns.phase()) {
            (Answer::Defence(hint), None, Phase::Defending) => return self.turns.defend(hint),
            (Answer::Verdict(verdict), None, Phase::Judging) => self.judge(verdict),
            (Answer::Hint(hint), None, Phase::Yours) => {
                self.hint = hint;
                self.wish.take_if(|_| hint.is_none());
                self.count_help();
            }
            (Answer::Refutation(found), None, Phase::Wrong { verdict, .. }) => {
                match found.or_else(|| Refutation::of_verdict(self.turns.game(), verdict).map(Box::new)) {
                    Some(refutation) => self.pause = Some(Pause::Refuting { refutation, shown: 0 }),
                    None => self.turns.retry(),
                }
            }
            (Answer::IsPlain(is_plain), Some(Pause::Weighing), _) => {
                self.pause = None;
                if is_plain == Some(true) {
                    self.turns.finish();
                }
            }
            (Answer::Ending(lines), None, Phase::Solved) => {
                let mut game = self.turns.game().clone();
                let shown = game.moves().len();
                lines.into_iter().flatten().for_each(|line| _ = game.draw(line));
                self.ending = Some(Box::new(Ending { game, shown }));
            }
            _ => {}
        }
        None
    }

    fn ask_for(&mut self, wish: Wish) {
        self.retry();
        if self.stage() == Stage::Yours {
            self.wish = self.wish.max(Some(wish));
            self.count_help();
        }
    }

    /// Help counts once it is seen, not when it is asked for.
    fn count_help(&mut self) {
        if matches!(self.help(), Help::Nudge(_) | Help::Answer(_)) {
            self.credit = Credit::Helped;
        }
    }

    fn judge(&mut self, verdict: Option<Verdict>) {
        self.turns.judge(verdict);
        match self.turns.phase() {
            Phase::Wrong { .. } => self.credit = self.credit.max(Credit::AfterMistake),
            Phase::Defending if self.is_one_turn => self.turns.finish(),
            Phase::Defending => self.pause = Some(Pause::Weighing),
            _ => {}
        }
    }
}
