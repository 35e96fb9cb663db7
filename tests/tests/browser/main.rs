//! The browser build in Chromium, where real touch can be tested.

mod access;
mod analysis;
mod big_board;
mod coach;
mod elsewhere;
mod fingers;
mod finish;
mod hands;
mod hosting;
mod in_play;
mod journey;
mod keeping;
mod ladder;
mod languages;
mod library;
mod links;
mod moments;
mod people;
mod places;
mod practice;
mod table;
mod touch;
mod tour;
