//! What programs written against the first release rely on. Nothing here is edited to make a change pass.
#![allow(deprecated)]

mod client;
mod flags;
mod opponents;
mod saved;
mod session;
mod wire;
