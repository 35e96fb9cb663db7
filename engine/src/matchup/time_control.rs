//! The presets of the clock.

named_enum! {
    /// How long each person has for a game of two. The computer has no clock.
    #[derive(Default)]
    pub enum TimeControl {
        #[default]
        Off = "off",
        Quick = "1m",
        Steady = "3m",
        Long = "10m",
    }
}

impl TimeControl {
    pub fn minutes(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Quick => 1,
            Self::Steady => 3,
            Self::Long => 10,
        }
    }

    /// The seconds that each line adds. It is not by the turn, since a long chain takes a while to take.
    pub fn increment(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Quick => 1,
            Self::Steady => 2,
            Self::Long => 5,
        }
    }
}
