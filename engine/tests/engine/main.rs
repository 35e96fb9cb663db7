//! The engine, through its public interface, against a brute force that shares no code with it.

mod brute;
mod coach;
mod command_line;
mod games;
mod players;
mod record;
mod released;
mod rules;
mod saved;
mod session;
mod solver;
