//! The protocols that Dots programs speak to engines.

mod gtp;

use folkplay_core::ProtocolKind;

pub const ALL: &[ProtocolKind] = &[gtp::KIND];
