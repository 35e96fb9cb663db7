//! A client that names every released variant, field and signature. It stops compiling if one is added or changed.

use std::collections::{BTreeMap, BTreeSet};

use dots_engine::chains::{self, Chain, Offer};
use dots_engine::coach::{
    self, Advice, Aim, Exercise, Lesson, LongChain, Phase, Puzzle, Reason, Review, Topic, Verdict,
};
use dots_engine::players::{self, Choice, Clock, Computer, Level};
use dots_engine::protocol::{Answer, Request};
use dots_engine::random::{self, Random};
use dots_engine::session::*;
use dots_engine::solver::{self, Bounds, Resources, Solution, Solver, Stop, Unsolved};
use dots_engine::*;

/// Matches without a wildcard.
macro_rules! variants {
    ($($type:ident: $($variant:ident $(($($field:ty),+))? $({ $($name:ident: $named:ty),+ })?)|+;)+) => {$(
        const _: fn($type) = |value| match value {$(
            variants!(@pattern $type $variant $(($($field),+))? $({ $($name),+ })?) => {
                $(let _: fn($($field),+) -> $type = $type::$variant;)?
                $($(let _: $named = $name;)+)?
            }
        )+};
    )+};
    (@pattern $type:ident $variant:ident) => { $type::$variant };
    (@pattern $type:ident $variant:ident ($($field:ty),+)) => { $type::$variant(..) };
    (@pattern $type:ident $variant:ident { $($name:ident),+ }) => { $type::$variant { $($name),+ } };
}

/// Takes apart without `..`, and puts together again.
macro_rules! fields {
    ($($type:ident { $($name:ident: $field:ty),+ })+) => {$(
        const _: fn($type) -> $type = |$type { $($name),+ }| {
            $(let $name: $field = $name;)+
            $type { $($name),+ }
        };
    )+};
}

macro_rules! items {
    ($($item:path: $type:ty;)+) => { $(const _: $type = $item;)+ };
}

type SearchProgress = solver::Progress;
type Solved<T> = Result<T, Unsolved>;
type Values = Vec<(Line, i32)>;
type Salvaged = Result<(Record, Option<RecordError>), RecordError>;
type Stored<'a> = Option<&'a [u8]>;
type Loaded = Result<(Saved, Condition), LoadError>;

variants! {
    BoardError: NotASize | OutOfRange;
    DrawError: OffBoard | AlreadyDrawn;
    LineError: NotAName | Dot | Box | OffBoard;
    Outcome: Loss | Tie | Win;
    Seat: A | B | C | D;
    Players: Two | Three | Four;
    Start: Empty | Swedish | Icelandic | Quick;
    RecordError: Empty | TooLong | Word { word: String, place: usize, fault: Fault };
    Fault: Board(BoardError) | Line(LineError) | Draw(DrawError) | Name(NameError) | Players | Preset;
    Level: Easy | Medium | Hard | Expert | Master;
    Unsolved: Stopped | TooLarge;
    Aim: Best | Win;
    Phase: Yours | Judging | Defending | Wrong { index: usize, verdict: Verdict } | Solved | Unchecked;
    Lesson: Boxes | SafeLines | GiveLeast | DoubleDeal | Loops | ChainOfTwo | ChainRule | Sacrifice;
    Topic: Opening | DoubleDeal | Loops | Control | Sacrifice;
    Reason: Take | TakeAll { boxes: u8 } | TakeThenDecline { handout: u8 }
        | Decline { handout: u8, next: Option<LongChain> } | Control | Safe
        | Sacrifice { boxes: u8, wins_control: bool } | Middle | LoopFirst | Least { boxes: u8 };
    Request: Play { game: Game, level: Level, seed: GameId } | Hint { game: Game } | Judge { game: Game }
        | Values { game: Game };
    Answer: Line(Line) | Advice(Advice) | Verdict(Verdict) | Values(Values) | Unknown;
    Event: Draw(Line) | Answer(Ticket, Option<Line>) | Undo | Restart | Change(Settings) | Prefer(Preferences)
        | BringBack | Helped | Practise(Record, Settings) | Solved(String) | Visible(bool) | Merge(Progress)
        | Import(Box<Saved>) | Erase;
    Effect: Cancel | Think(Ticket, Box<Request>) | Drew(Move) | Save;
    Standing: Fair | Helped | Practice;
    UndoStep: Turn | Line;
    Theme: System | Light | Dark;
    Opponent: Computer | Human;
    Side: First | Second;
    Trouble: PartsLost | Restored | StartedAfresh | Newer | Blocked;
    LoadError: TooLarge | Unreadable | Newer;
    Condition: Whole | Marked | PartsLost;
}

fields! {
    Record { game: Game, names: [Name; 4] }
    UnknownWord { expected: &'static [&'static str] }
    Chain { boxes: Vec<Square>, lines: Vec<Line>, ends: [Option<Square>; 2] }
    Offer { boxes: u8, handout: Option<u8>, rest: Position }
    Choice { line: Line, value: Option<i32> }
    Solution { value: i32, line: Option<Line> }
    Resources { memory: usize, threads: usize }
    SearchProgress { nodes: u64, bounds: Bounds }
    Bounds { low: i32, high: i32 }
    Advice { line: Line, margin: Option<i32>, reason: Option<Reason> }
    Verdict { before: i32, after: i32, better: Option<Advice> }
    LongChain { boxes: u8, is_loop: bool }
    Puzzle { topic: Topic, game: Game }
    Play { id: GameId, game: Game, settings: Settings, standing: Standing, given: usize, names: Option<Names> }
    Preferences {
        undo: UndoStep, theme: Theme, motion: bool, sound: bool, haptics: bool, language: Option<String>, names: Names
    }
    Arena { board: Board, start: Start, level: Level }
    PastGame { id: GameId, ended: u64, record: Record, against: Option<(Level, Seat)>, group: Option<Group> }
    Progress { wins: BTreeMap<Arena, BTreeSet<GameId>>, solved: BTreeSet<String>, history: Vec<PastGame> }
    Recovery { saved: Saved, trouble: Option<Trouble>, set_aside: [bool; 2] }
    Saved {
        settings: Settings, preferences: Preferences, play: Option<Play>, replaced: Option<Play>, progress: Progress
    }
    Settings { board: Board, opponent: Opponent, level: Level, side: Side, start: Start, group: Option<Group> }
    Tally { wins: [u32; 4], ties: u32 }
}

items! {
    NameError: NameError;
    ArenaError: ArenaError;
    GroupError: GroupError;
    GameId: fn(u64) -> GameId;
    Board::MAX_SIDE: u8;
    Board::new: fn(u8, u8) -> Result<Board, BoardError>;
    Board::square: fn(u8) -> Board;
    Board::beside: fn(Board, Line) -> [Option<Square>; 2];
    Line::at: fn(u8, u8) -> Option<Line>;
    Game::new: fn(Board) -> Game;
    Game::set_up: fn(Board, Players, Start, u64) -> Game;
    Game::draw: fn(&mut Game, Line) -> Result<Move, DrawError>;
    Game::after: fn(&Game, usize) -> Game;
    Start::lines: fn(Start, Board, u64) -> Lines;
    Record::salvage: fn(&str) -> Salvaged;
    chains::openings: fn(&Position) -> Vec<Line>;
    chains::taking_line: fn(&Position, bool) -> Option<Line>;
    chains::is_free_capture: fn(&Position, Line) -> bool;
    chains::free_capture: fn(&Position) -> Option<Line>;
    random::seeded: fn(u64) -> Random;
    random::game: fn(Board, usize, f64, &mut Random) -> Game;
    players::TIME_MS: u32;
    players::UNTIMED: Clock;
    players::by_rules: fn(&Game, Level, u64) -> Option<Line>;
    Computer::new: fn(Resources) -> Computer;
    Computer::choose: fn(&mut Computer, &Game, Level, u64, Clock) -> Option<Choice>;
    solver::NEVER: Stop;
    Solver::new: fn(Resources) -> Solver;
    Solver::with_book: fn(Solver) -> Solver;
    Solver::nodes: fn(&Solver) -> u64;
    Solver::value: fn(&mut Solver, &Position, Stop) -> Solved<i32>;
    Solver::line_value: fn(&mut Solver, &Position, Line, Stop) -> Solved<i32>;
    Solver::analyze: fn(&mut Solver, &Position, Stop) -> Solved<Values>;
    Solver::solve: fn(&mut Solver, &Position, Stop) -> Solved<Solution>;
    Solver::reaches: fn(&mut Solver, &Position, i32, Stop) -> Solved<bool>;
    Solver::line_reaches: fn(&mut Solver, &Position, Line, i32, Stop) -> Solved<bool>;
    Solver::opening_that_reaches: fn(&mut Solver, &Position, i32, Stop) -> Solved<Option<Line>>;
    coach::applies_to: fn(&Game) -> bool;
    coach::advise: fn(&Game, &mut Solver, Stop) -> Option<Advice>;
    coach::hint: fn(&Game, &mut Computer, Clock) -> Option<Advice>;
    coach::judge: fn(&Game, &mut Solver, Stop) -> Option<Verdict>;
    coach::margins: fn(&Game, &mut Solver, Stop) -> Values;
    Advice::guess: fn(&Game) -> Option<Advice>;
    Reason::of: fn(&Position, Line, &mut Solver, Stop) -> Solved<Option<Reason>>;
    Exercise::new: fn(Game, Aim) -> Exercise;
    Exercise::draw: fn(&mut Exercise, Line) -> Option<Move>;
    Exercise::request: fn(&Exercise) -> Option<Request>;
    Exercise::learn: fn(&mut Exercise, Answer) -> Option<Move>;
    Review::new: fn(Game) -> Review;
    Review::request: fn(&Review) -> Option<Request>;
    Review::learn: fn(&mut Review, Answer);
    Puzzle::all: fn() -> Vec<Puzzle>;
    Puzzle::of_the_day: fn(u64, usize) -> usize;
    Request::time_ms: fn(&Request) -> u32;
    Request::answer: fn(&Request, &mut Computer, Clock) -> Answer;
    Answer::advice: fn(Answer, &Game) -> Option<Advice>;
    Session::new: fn(Saved, u64) -> Session;
    Session::apply: fn(&mut Session, Event, u64) -> Vec<Effect>;
    Session::saved: fn(&Session) -> Saved;
    Session::settings: fn(&Session) -> Settings;
    Session::preferences: fn(&Session) -> &Preferences;
    Session::play: fn(&Session) -> &Play;
    Session::game: fn(&Session) -> &Game;
    Session::record: fn(&Session) -> Record;
    Session::last_finished: fn(&Session) -> Option<&Play>;
    Session::progress: fn(&Session) -> &Progress;
    Session::tally: fn(&Session) -> Tally;
    Session::tally_for: fn(&Session, &Settings) -> Tally;
    Session::can_bring_back: fn(&Session) -> bool;
    Play::record: fn(&Play, &Names) -> Record;
    Play::is_computers_turn: fn(&Play) -> bool;
    Play::is_persons_turn: fn(&Play) -> bool;
    Play::can_add_win: fn(&Play) -> bool;
    Play::is_under_way: fn(&Play) -> bool;
    Progress::HISTORY_LENGTH: usize;
    Progress::wins_in: fn(&Progress, Arena) -> usize;
    Progress::merge: fn(&mut Progress, Progress);
    Recovery::of: fn(Stored, Stored) -> Recovery;
    Saved::MAX_BYTES: usize;
    Saved::to_json: fn(&Saved) -> String;
    Saved::from_json: fn(&[u8]) -> Loaded;
    Settings::from_query: fn(&str) -> Option<Settings>;
    Settings::to_query: fn(&Settings) -> String;
    Settings::players: fn(&Settings) -> Players;
    Settings::is_computer: fn(&Settings, Seat) -> bool;
    Settings::has_computer: fn(&Settings) -> bool;
    Settings::challenger: fn(&Settings) -> Option<Seat>;
    Settings::played_level: fn(&Settings) -> Level;
    Settings::with_players: fn(Settings, Players) -> Settings;
}

const fn is_plain_data<T: Clone + Eq + std::fmt::Debug + Send + Sync + std::panic::UnwindSafe>() {}

const _: () = is_plain_data::<(Session, Saved, Event, Effect, Recovery, Review, Exercise, Game)>();
