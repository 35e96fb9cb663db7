//! Moves the keyboard's focus between lines.

use dots_engine::{Board, Line};

/// Where a key leads from `from`. At the border that is `from` itself; for any other key, `None`.
///
/// Rows of horizontal and vertical lines alternate, half a box apart. Down steps left and then
/// right again, so that holding it goes straight, and Up retraces it.
pub fn step(board: Board, from: Line, key: &str) -> Option<Line> {
    let (x, y, last_x) = (from.x(), from.y(), 2 * board.columns());
    let across = if from.is_horizontal() || x == last_x { x - 1 } else { x + 1 };
    let (x, y) = match key {
        "ArrowLeft" => (x.wrapping_sub(2), y),
        "ArrowRight" => (x + 2, y),
        "ArrowUp" => (across, y.wrapping_sub(1)),
        "ArrowDown" => (across, y + 1),
        "Home" => (x % 2, y),
        "End" => (last_x - x % 2, y),
        _ => return None,
    };
    Some(Line::at(x, y).filter(|&line| board.contains(line)).unwrap_or(from))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(from: &str, keys: &[&str]) -> String {
        keys.iter()
            .fold(from.parse().unwrap(), |line, key| step(Board::square(3), line, key).unwrap())
            .to_string()
    }

    #[test]
    fn arrows_go_straight_come_back_and_stop_at_the_border() {
        assert_eq!(after("d1", &["ArrowDown", "ArrowDown"]), "d3");
        assert_eq!(after("d3", &["ArrowDown", "ArrowUp"]), "d3");
        assert_eq!(after("b1", &["ArrowUp", "ArrowLeft"]), "b1");
        assert_eq!(after("g6", &["ArrowRight", "ArrowDown", "ArrowDown"]), "f7");
    }

    #[test]
    fn home_and_end_jump_to_the_ends_of_the_row() {
        assert_eq!(
            [after("d1", &["Home"]), after("d1", &["End"]), after("c2", &["Home"]), after("c2", &["End"])],
            ["b1", "f1", "a2", "g2"]
        );
    }
}
