//! The protocols that Dots programs speak to engines. Both are KataGo's, so they share its
//! [`notation`], its [`limits`], and the [`state`] of a game in which colours need not alternate.

mod gtp;
mod katago;
mod limits;
mod notation;
mod state;

use folkplay_core::ProtocolKind;

pub const ALL: &[ProtocolKind] = &[gtp::KIND, katago::KIND];
