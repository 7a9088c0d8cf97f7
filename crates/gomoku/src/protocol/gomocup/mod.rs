//! The Gomocup protocol, as Piskvork, Gomocup's judge and c-gomoku-cli speak it, with Yixin's
//! commands for analysis boards.

mod engine;
mod manager;
mod opening;
mod root_moves;
mod settings;
#[cfg(test)]
mod tests;

use folkplay_core::{ProtocolKind, Signal};

pub const KIND: ProtocolKind = ProtocolKind {
    name: "gomocup",
    port: None,
    program_prefix: Some("pbrain-"),
    open: |game, limits| Ok(Box::new(engine::Gomocup::new(game, limits)?)),
    signal: |line| match line.to_ascii_uppercase().as_str() {
        "END" => Some(Signal::Quit),
        "YXSTOP" => Some(Signal::Stop),
        _ => None,
    },
    quits_with_input: false,
    manage: || Box::<manager::GomocupManager>::default(),
};

fn is_point(text: &str) -> bool {
    text.split_once(',')
        .is_some_and(|(x, y)| [x, y].iter().all(|it| it.trim().parse::<i64>().is_ok()))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
