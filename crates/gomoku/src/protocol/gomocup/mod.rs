//! The Gomocup protocol, as Piskvork, Gomocup's judge and c-gomoku-cli speak it.

mod engine;
mod manager;

use folkplay_core::ProtocolKind;

pub const KIND: ProtocolKind = ProtocolKind {
    name: "gomocup",
    program_prefix: Some("pbrain-"),
    open: |game, limits| Ok(Box::new(engine::Gomocup::new(game, limits)?)),
    interrupts: |line| line.eq_ignore_ascii_case("END"),
    manage: || Box::<manager::GomocupManager>::default(),
};
