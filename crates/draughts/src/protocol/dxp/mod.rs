//! DXP (DamExchange), by which two programs play International draughts over TCP. The engine is the
//! follower, and the arena the initiator.

mod follower;
mod initiator;
mod message;
#[cfg(test)]
mod tests;

use folkplay_core::{Error, ProtocolKind, Result, Signal, Spec};

use crate::Draughts;
use crate::rules::Variant;

pub const KIND: ProtocolKind = ProtocolKind {
    name: "dxp",
    port: Some(27531),
    program_prefix: None,
    open: |game, limits| Ok(Box::new(follower::Follower::new(game, limits)?)),
    signal: |message| message.starts_with(['E', 'B']).then_some(Signal::Stop),
    quits_with_input: true,
    manage: || Box::<initiator::Initiator>::default(),
};

const VARIANT: Variant = Variant::International;

fn start(game: &Spec, position: Option<&str>) -> Result<Draughts> {
    let game = Draughts::start(game, position)?;
    if game.variant != VARIANT {
        return Err(Error::usage("dxp is only for International draughts; use hub"));
    }
    Ok(game)
}
