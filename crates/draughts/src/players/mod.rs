//! Who can play draughts.

pub mod master;
pub mod patterns;

use folkplay_core::{PlayerKind, Random};

use crate::Draughts;

pub const ALL: &[PlayerKind<Draughts>] = &[master::KIND, Random::kind()];
