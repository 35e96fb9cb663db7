//! The real app, in its real window.

mod coach;
mod keeping;
mod playing;
