//! Moves the keyboard's focus between lines.

use dots_engine::{Board, Line};

/// Where a key leads from `from`. At the border that is `from` itself; for any other key, `None`.
///
/// Rows of horizontal and vertical lines alternate, half a box apart. Down steps left and then
/// right again, so that holding it goes straight, and Up retraces it. Gaps in a shape are jumped.
pub fn step(board: Board, from: Line, key: &str) -> Option<Line> {
    let (x, y) = (from.x(), from.y());
    let across = if from.is_horizontal() { x - 1 } else { x + 1 };
    let mut row = board.lines().filter(|line| line.y() == y);
    let nearest = |is_beyond: fn(&u8, &u8) -> bool| {
        board
            .lines()
            .filter(|line| is_beyond(&line.y(), &y))
            .min_by_key(|line| (line.y().abs_diff(y), line.x().abs_diff(across)))
    };
    let next = match key {
        "ArrowLeft" => row.filter(|line| line.x() < x).last(),
        "ArrowRight" => row.find(|line| line.x() > x),
        "ArrowUp" => nearest(u8::lt),
        "ArrowDown" => nearest(u8::gt),
        "Home" => row.next(),
        "End" => row.last(),
        _ => return None,
    };
    Some(next.unwrap_or(from))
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
    fn arrows_jump_to_an_island() {
        let go = |from: &str, key| {
            step("3x3-d2-f2-b4-d4-f4-b6".parse().unwrap(), from.parse().unwrap(), key).unwrap().to_string()
        };
        assert_eq!([go("b3", "ArrowDown"), go("f5", "ArrowUp"), go("c2", "ArrowRight")], ["d5", "b3", "c2"]);
    }

    #[test]
    fn home_and_end_jump_to_the_ends_of_the_row() {
        assert_eq!(
            [after("d1", &["Home"]), after("d1", &["End"]), after("c2", &["Home"]), after("c2", &["End"])],
            ["b1", "f1", "a2", "g2"]
        );
    }
}
