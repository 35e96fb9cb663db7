//! What people have and do, through the crate's public interface.

mod daily;
mod devices;
mod forfeits;
mod format1;
mod mistakes;
mod puzzles;
mod rating;
mod rules_of_play;
mod session;
mod storage;
mod windows;
