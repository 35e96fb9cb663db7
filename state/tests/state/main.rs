//! What people have and do, through the crate's public interface.

mod aid;
mod analysis;
#[path = "../../../engine/tests/engine/brute.rs"]
#[expect(dead_code, reason = "only the engine's tests use all of it")]
mod brute;
mod chatter;
mod daily;
mod devices;
mod drills;
mod exercises;
mod forfeits;
mod format1;
#[path = "../../../engine/tests/engine/games.rs"]
#[expect(dead_code, reason = "only the engine's tests use all of it")]
mod games;
mod journey;
mod library;
mod link_games;
mod matchups;
mod memory;
mod migration;
mod mistakes;
mod new_games;
mod people;
mod practice;
mod puzzles;
mod rating;
mod results;
mod rules_of_play;
mod session;
mod storage;
mod studies;
mod transfer;
mod windows;
