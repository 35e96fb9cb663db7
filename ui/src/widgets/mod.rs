//! Controls and small pictures, which know nothing of the app.

pub mod colours;
pub mod controls;
pub mod faces;
pub mod focus;
pub mod icons;
pub mod qr;
pub mod tap_guard;
