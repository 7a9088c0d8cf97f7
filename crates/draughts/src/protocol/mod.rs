//! The protocols that draughts programs speak to engines.

mod hub;

use folkplay_core::ProtocolKind;

pub const ALL: &[ProtocolKind] = &[hub::KIND];
