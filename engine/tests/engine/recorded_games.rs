//! Each row of the fixture is a level, a seed, and the game that the level played against itself.

use dots_engine::Game;
use dots_engine::players::{Computer, Level, UNTIMED};

#[test]
fn every_level_below_master_plays_its_recorded_games() {
    let mut levels: Vec<Level> = Vec::new();
    for row in include_str!("../fixtures/recorded-games.txt").lines() {
        let [level, seed, record] = row.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (level, seed) = (level.parse().unwrap(), seed.parse().unwrap());
        let recorded: Game = record.parse().unwrap();
        let mut game = Game::set_up(recorded.board(), recorded.players(), recorded.start(), seed);
        let mut computer = Computer::default();
        while let Some(choice) = computer.choose(&game, level, seed, UNTIMED) {
            game.draw(choice.line).unwrap();
        }
        assert_eq!(game.to_string(), record, "{level} with seed {seed}");
        levels.push(level);
    }
    levels.dedup();
    assert_eq!(levels, [Level::Easy, Level::Medium, Level::Hard, Level::Expert]);
}
