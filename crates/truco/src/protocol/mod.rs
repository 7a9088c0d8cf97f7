//! What other Truco programs speak.

pub mod minitruco;
