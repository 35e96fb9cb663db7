//! A game drawn in text.

use dots_engine::{Game, Line, Record};

/// The board with its coordinates, and the score under it. Undrawn lines show their `label`.
pub fn draw(Record { game, names }: &Record, label: impl Fn(Line) -> Option<String>) -> String {
    let (width, height) = (2 * game.board().columns(), 2 * game.board().rows());
    let letters: String = (0..=width).map(|x| format!("{:^3}", char::from(b'a' + x))).collect();
    let mut rows = vec![format!("   {letters}")];
    for y in 0..=height {
        let cells: String = (0..=width).map(|x| format!("{:^3}", cell(game, x, y, &label))).collect();
        rows.push(format!("{:>2} {cells}", y + 1));
    }
    let score = game.players().seats().map(|seat| {
        let name = names[seat.index()].get().map(|name| format!(" ({name})")).unwrap_or_default();
        format!("{seat}{name} {}", game.score(seat))
    });
    let turn =
        if game.is_over() { "The game is over".to_owned() } else { format!("{} to move", game.to_move()) };
    rows.push(format!("{}. {turn}.", score.collect::<Vec<_>>().join(", ")));
    rows.iter().map(|row| row.trim_end().to_owned() + "\n").collect()
}

fn cell(game: &Game, x: u8, y: u8, label: impl Fn(Line) -> Option<String>) -> String {
    match Line::at(x, y) {
        Some(line) if game.position().undrawn().contains(line) => label(line).unwrap_or_default(),
        Some(line) => if line.is_horizontal() { "───" } else { "│" }.to_owned(),
        None if x.is_multiple_of(2) => "•".to_owned(),
        None => {
            let square =
                game.board().squares().find(|square| (square.row(), square.column()) == (y / 2, x / 2));
            square.and_then(|square| game.owner(square)).map(|owner| owner.to_string()).unwrap_or_default()
        }
    }
}
