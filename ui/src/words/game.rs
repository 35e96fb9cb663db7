//! Words for the game in play.

use dots_engine::players::Level;
use dots_engine::session::{Play, Session, Settings, Tally};
use dots_engine::{Board, Game, Line, Move, Seat, Start};

use super::Cast;

pub fn size(board: Board) -> String {
    format!("{}×{}", board.rows(), board.columns())
}

pub fn level(level: Level) -> String {
    t!("level-name", level = level.word())
}

pub fn start(start: Start) -> String {
    t!("start-name", start = start.word())
}

/// "4×4 · Medium"
pub fn setup(settings: &Settings) -> String {
    let parts = [
        Some(size(settings.board)),
        settings.challenger().is_none().then(|| t!("player-count", count = settings.players().count())),
        settings.has_computer().then(|| level(settings.played_level())),
        (settings.start != Start::Empty).then(|| start(settings.start)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A line's direction and place. Rows and columns are counted among lines of that direction.
pub fn line_name(line: Line) -> String {
    let direction = if line.is_horizontal() { "horizontal" } else { "vertical" };
    t!("line-name", direction = direction, row = line.y() / 2 + 1, column = line.x() / 2 + 1)
}

pub fn drew(drawn: Move, cast: &Cast) -> String {
    let seat = drawn.seat();
    t!(
        "drew",
        who = cast.who(seat),
        name = cast.name(seat),
        line = line_name(drawn.line()),
        boxes = drawn.boxes()
    )
}

/// Whose turn it is, or the result.
pub fn turn(game: &Game, cast: &Cast) -> String {
    let seat = game.to_move();
    let (who, name) = (cast.who(seat), cast.in_sentence(seat));
    match game.moves().last() {
        _ if game.is_over() => result(game, cast, Cast::in_sentence),
        Some(last) if last.boxes() > 0 => t!("go-again", who = who, name = name),
        _ if cast.is_computer(seat) => t!("thinking", name = name),
        _ => t!("turn", who = who, name = name),
    }
}

/// The scores, highest first.
fn score(game: &Game) -> String {
    let mut scores: Vec<u8> = game.players().seats().map(|seat| game.score(seat)).collect();
    scores.sort_unstable_by(|one, other| other.cmp(one));
    scores.iter().map(u8::to_string).collect::<Vec<_>>().join("–")
}

fn result(game: &Game, cast: &Cast, name: fn(&Cast, Seat) -> String) -> String {
    match game.leaders()[..] {
        [winner] => t!("wins", who = cast.who(winner), name = name(cast, winner), score = score(game)),
        ref all if all.len() == game.players().count() => t!("tie", score = score(game)),
        ref leaders => {
            let mut names: Vec<String> = leaders.iter().map(|&seat| name(cast, seat)).collect();
            let last = names.pop().unwrap_or_default();
            t!("shared-first", names = names.join(&t!("list-separator")), last = last, score = score(game))
        }
    }
}

pub fn tally(Tally { wins, ties }: Tally, settings: &Settings) -> String {
    if settings.challenger().is_some() {
        return t!("tally-against-computer", won = wins[0], lost = wins[1], tied = ties);
    }
    let wins: Vec<String> =
        settings.players().seats().map(|seat| format!("{seat} {}", wins[seat.index()])).collect();
    t!("tally-at-table", wins = wins.join(" · "), tied = ties)
}

/// What Copy result copies. While a game is under way, that is the result of the one before it.
pub fn summary(session: &Session) -> String {
    let play = session.last_finished().unwrap_or(session.play());
    let (Play { game, settings, .. }, cast) = (play, Cast::of(play, session));
    let outcome = if game.is_over() {
        result(game, &cast, Cast::name)
    } else {
        let scores = game.players().seats().map(|seat| format!("{} {}", cast.name(seat), game.score(seat)));
        t!("under-way", scores = scores.collect::<Vec<_>>().join(", "))
    };
    t!(
        "summary",
        setup = setup(settings),
        result = outcome,
        tally = tally(session.tally_for(settings), settings)
    )
}
