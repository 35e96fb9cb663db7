//! The real app, in its real window.

mod coach;
mod installed;
mod keeping;
mod playing;
