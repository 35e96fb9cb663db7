//! Words for the game in play.

use dots_engine::chains::{Chain, Offer};
use dots_engine::journey::Shape;
use dots_engine::{Board, Game, HeadStart, Line, Move, Seat, Start};
use dots_state::library::Round;
use dots_state::matchup::Matchup;
use dots_state::play::{Session, Tally};

use super::catalog::{is_right_to_left, left_to_right};
use super::{Participants, isolated, level};

/// A shape goes by its name.
pub fn size(board: Board) -> String {
    match Shape::of(board) {
        Some(shape) => t!("shape-name", shape = shape.id),
        None if board.is_shape() => t!("own-shape", boxes = board.box_count()),
        None => left_to_right(format!("{}×{}", board.rows(), board.columns())),
    }
}

pub fn start(start: Start) -> String {
    t!("start-name", start = start.to_string())
}

/// "4×4 · Medium"
pub fn setup(matchup: Matchup) -> String {
    let Matchup { board, start: first_lines, seating, .. } = matchup;
    let parts = [
        Some(size(board)),
        seating.challenger().is_none().then(|| t!("player-count", count = seating.players().count())),
        seating.has_computer().then(|| level(matchup.played_level())),
        (first_lines != Start::Empty).then(|| start(first_lines)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn head_start(head_start: HeadStart, participants: &Participants) -> String {
    let seat = head_start.seat();
    t!(
        "head-start-of",
        who = participants.who(seat),
        name = participants.in_sentence(seat),
        boxes = head_start.boxes()
    )
}

/// A line's name as everywhere, and its direction and place. Rows and columns are counted among lines of that direction.
pub fn line_name(line: Line) -> String {
    let direction = if line.is_horizontal() { "horizontal" } else { "vertical" };
    t!(
        "line-name",
        name = line.to_string(),
        direction = direction,
        row = line.y() / 2 + 1,
        column = line.x() / 2 + 1
    )
}

pub fn drew(drawn: Move, participants: &Participants) -> String {
    let seat = drawn.seat();
    t!(
        "drew",
        who = participants.who(seat),
        name = participants.name(seat),
        line = line_name(drawn.line()),
        boxes = drawn.boxes()
    )
}

/// Whose turn it is, or the result.
pub fn turn(game: &Game, participants: &Participants) -> String {
    let seat = game.to_move();
    let (who, name) = (participants.who(seat), participants.in_sentence(seat));
    match game.moves().last() {
        _ if game.is_over() || participants.forfeit.is_some() => {
            result(game, participants, Participants::in_sentence)
        }
        Some(last) if last.boxes() > 0 => t!("go-again", who = who, name = name),
        _ if participants.is_computer(seat) => t!("thinking", name = name),
        _ => t!("turn", who = who, name = name),
    }
}

/// What a sighted player takes in at a glance.
pub fn position(game: &Game, participants: &Participants) -> String {
    let (position, offer, mover) = (game.position(), Offer::of(game.position()), game.to_move());
    let mut chains: Vec<Chain> =
        Chain::all(&offer.rest).into_iter().filter(|chain| !chain.boxes.is_empty()).collect();
    chains.sort_by_key(|chain| chain.boxes.len());
    let list = |is_loop: bool| {
        let lengths = chains.iter().filter(|chain| chain.is_loop() == is_loop);
        let each = lengths
            .map(|chain| t!("describe-chain", boxes = chain.boxes.len(), line = chain.opening().to_string()));
        Some(each.collect::<Vec<_>>().join(&t!("list-separator"))).filter(|list| !list.is_empty())
    };
    let sentences = [
        Some(t!("describe-score", scores = scores(game, participants, Participants::in_sentence))),
        Some(t!("describe-lines", left = game.lines_left(), safe = position.safe_lines().count())),
        position
            .captures()
            .next()
            .map(|line| t!("describe-offer", boxes = offer.boxes, line = line.to_string())),
        Some(list(false).map_or_else(|| t!("no-chains"), |list| t!("describe-chains", list = list))),
        list(true).map(|list| t!("describe-loops", list = list)),
        Some(if game.is_over() {
            turn(game, participants)
        } else {
            t!("to-move", who = participants.who(mover), name = participants.in_sentence(mover))
        }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The scores, highest first.
fn score(game: &Game) -> String {
    let mut scores: Vec<u8> = game.players().seats().map(|seat| game.score(seat)).collect();
    scores.sort_unstable();
    // The marks put the first where reading begins.
    let dash = if is_right_to_left() { "\u{200f}–\u{200f}" } else { "–" };
    scores.iter().rev().map(u8::to_string).collect::<Vec<_>>().join(dash)
}

fn result(game: &Game, participants: &Participants, name: fn(&Participants, Seat) -> String) -> String {
    if let Some((loser, how)) = participants.forfeit {
        return t!(
            "forfeits",
            how = how.to_string(),
            who = participants.who(loser),
            name = name(participants, loser)
        );
    }
    let result = match game.leaders()[..] {
        [winner] => {
            t!("wins", who = participants.who(winner), name = name(participants, winner), score = score(game))
        }
        ref all if all.len() == game.players().count() => t!("tie", score = score(game)),
        ref leaders => {
            let mut names: Vec<String> = leaders.iter().map(|&seat| name(participants, seat)).collect();
            let last = names.pop().unwrap_or_default();
            t!("shared-first", names = names.join(&t!("list-separator")), last = last, score = score(game))
        }
    };
    if participants.had_help { t!("with-help", result = result) } else { result }
}

/// Everyone's name and score.
pub fn scores(game: &Game, participants: &Participants, name: fn(&Participants, Seat) -> String) -> String {
    let scores =
        game.players().seats().map(|seat| format!("{} {}", name(participants, seat), game.score(seat)));
    scores.collect::<Vec<_>>().join(&t!("list-separator"))
}

/// Of the game in play. Before the first result there is none.
pub fn tally(session: &Session) -> String {
    let has_begun = session.tally(session.matchup()) != Tally::default();
    if has_begun { tally_naming(session.round(), session, short_name) } else { String::new() }
}

/// A long name would take a row of its own, and move the board.
fn short_name(participants: &Participants, seat: Seat) -> String {
    const LONGEST: usize = 8;
    let is_short =
        participants.name(seat).chars().count() <= LONGEST && participants.seating.group().is_none();
    if is_short {
        participants.in_sentence(seat)
    } else {
        isolated(participants.initials()[seat.index()].clone())
    }
}

fn tally_naming(round: &Round, session: &Session, name: fn(&Participants, Seat) -> String) -> String {
    let (Tally { wins, ties }, participants) =
        (session.tally(round.matchup()), Participants::of(round, session));
    let seating = participants.seating;
    if let Some(person) = seating.challenger() {
        let lost = wins[seating.players().after(person).index()];
        return t!("tally-against-computer", won = wins[person.index()], lost = lost, tied = ties);
    }
    let column = |seat: Seat| {
        let is_named = participants.names[seat.index()].get().is_some();
        format!(
            "{} {}",
            if is_named { name(&participants, seat) } else { seat.to_string() },
            wins[seat.index()]
        )
    };
    let wins: Vec<String> = seating.players().seats().map(column).collect();
    t!("tally-at-table", wins = wins.join(&t!("list-separator")), tied = ties)
}

/// What Copy result copies.
pub fn summary(round: &Round, session: &Session) -> String {
    let (game, participants) = (round.game(), Participants::of(round, session));
    t!(
        "summary",
        setup = [setup(round.matchup())]
            .into_iter()
            .chain(game.head_start().map(|start| head_start(start, &participants)))
            .collect::<Vec<_>>()
            .join(" · "),
        result =
            if round.is_over() { result(game, &participants, Participants::name) } else { t!("under-way") },
        scores = scores(game, &participants, Participants::name),
        tally = tally_naming(round, session, Participants::name)
    )
}
