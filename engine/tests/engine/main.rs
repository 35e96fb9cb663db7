//! The engine, through its public interface, against a brute force that shares no code with it.

mod broadening;
mod brute;
mod claims;
mod command_line;
mod course;
mod flags;
mod games;
mod grid;
mod head_start;
mod ladder;
mod moments;
mod nimstring;
mod notation;
mod notation_properties;
mod players;
mod puzzles;
mod record;
mod recorded_games;
mod review;
mod rules;
mod shapes;
mod signature;
mod solver;
mod steering;
mod values;
