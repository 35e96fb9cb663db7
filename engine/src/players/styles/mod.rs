//! The ways to play whose strength is fixed for good. Recorded games pin each one.

mod apprentice;
mod dealer;
pub mod easy;
pub mod hard;
pub mod medium;
mod novice;
mod reader;

pub use apprentice::{Apprentice, Method};
pub use dealer::Dealer;
pub use novice::Novice;
pub use reader::{Playouts, Reader};

#[derive(Clone, Copy)]
pub enum Style {
    Novice(Novice),
    Easy,
    Medium,
    Dealer(Dealer),
    Hard,
    Reader(Reader),
    Apprentice(Apprentice),
    Master,
}
