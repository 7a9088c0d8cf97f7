//! The Gomocup protocol, as Piskvork, Gomocup's judge and c-gomoku-cli speak it.

mod engine;
mod manager;

use folkplay_core::{ProtocolKind, Signal};

pub const KIND: ProtocolKind = ProtocolKind {
    name: "gomocup",
    program_prefix: Some("pbrain-"),
    open: |game, limits| Ok(Box::new(engine::Gomocup::new(game, limits)?)),
    signal: |line| line.eq_ignore_ascii_case("END").then_some(Signal::Quit),
    quits_with_input: false,
    manage: || Box::<manager::GomocupManager>::default(),
};
