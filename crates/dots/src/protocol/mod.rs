//! The protocols that Dots engines speak.

use folkplay_core::ProtocolKind;

pub const ALL: &[ProtocolKind] = &[];
