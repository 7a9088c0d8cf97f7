//! The protocols that draughts programs speak to engines.

mod dxp;
mod hub;
mod notation;

use folkplay_core::ProtocolKind;

pub const ALL: &[ProtocolKind] = &[hub::KIND, dxp::KIND];
