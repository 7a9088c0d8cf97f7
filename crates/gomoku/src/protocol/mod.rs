//! The protocols that five-in-a-row managers speak to engines.

mod gomocup;
mod planete_h;

use folkplay_core::ProtocolKind;

pub const ALL: &[ProtocolKind] = &[gomocup::KIND, planete_h::KIND];
