//! The Planète H course's protocol: a grid and a time in, `ROW COL` out.

mod engine;
mod manager;

use folkplay_core::ProtocolKind;

pub const KIND: ProtocolKind = ProtocolKind {
    name: "planete-h",
    port: None,
    program_prefix: None,
    open: |game, limits| Ok(Box::new(engine::PlaneteH::new(game, limits))),
    signal: |_| None,
    quits_with_input: false,
    manage: || Box::<manager::PlaneteHManager>::default(),
};
