//! The GUI's end: asking another program for moves.

use std::mem;

use folkplay_core::{EngineReply, Manager, MoveRequest, Result, Spec};
use folkplay_text::quote;

use super::{HubLine, level, notation};
use crate::Draughts;
use crate::rules::{Position, Variant};

#[derive(Default)]
pub struct HubManager {
    /// The game that the engine was set up for.
    set_up: Option<Spec>,
    /// Whether it can be asked to say when it has cleared its tables.
    answers_ping: bool,
    /// Whether the next request must start a new game.
    owes_new_game: bool,
    /// What it was last told, if anything.
    threads: Option<usize>,
    asked: Option<(Position, Variant)>,
    nodes: Option<u64>,
}

impl Manager for HubManager {
    fn begin(&mut self, game: &Spec) -> Option<String> {
        let earlier = self.set_up.replace(game.clone());
        if earlier.as_ref() == Some(game) {
            self.owes_new_game = !self.answers_ping;
            return self.answers_ping.then(|| "new-game\nping\n".into());
        }
        let Draughts { variant, draws, .. } = Draughts::start(game, None).ok()?;
        // An engine for 10x10 may know neither parameter.
        let mut text = String::from("hub\n");
        if earlier.is_some() || variant != Variant::International {
            text += &format!("set-param name=variant value={variant}\n");
        }
        if earlier.is_some() || draws != variant.own_draws() {
            text += &format!("set-param name=draws value={draws}\n");
        }
        Some(text + "init\nping\n")
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        let Draughts { variant, mut position, .. } = Draughts::start(ask.game, ask.position)?;
        // Only the king moves since the last other move can be part of a repetition.
        let (mut start, mut king_moves) = (position, Vec::new());
        for text in &ask.moves {
            let mv = position.read_move(text, variant)?.mv;
            king_moves.push(mv);
            if !position.is_reversible(mv) {
                start = position.after(mv);
                king_moves.clear();
            }
            position = position.after(mv);
        }
        (self.asked, self.nodes) = (Some((position, variant)), None);

        let mut text =
            String::from(if mem::take(&mut self.owes_new_game) { "new-game\n" } else { "" });
        if self.threads.replace(ask.limits.threads).unwrap_or(1) != ask.limits.threads {
            text += &format!("set-param name=threads value={}\n", ask.limits.threads);
        }
        text += &format!("pos pos={}", notation::write_position(&start, variant));
        if !king_moves.is_empty() {
            let moves = king_moves.iter().map(|&mv| notation::write_move(mv, variant));
            text += &format!(" moves=\"{}\"", moves.collect::<Vec<_>>().join(" "));
        }
        Ok(format!("{text}\n{}\ngo think\n", level::write(&ask.limits)))
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let message = HubLine::read(line);
        match (message.command, message.get("move"), self.asked) {
            ("ready", ..) => EngineReply::Ready,
            // The first `pong` follows `ready`, and only shows that `ping` is understood.
            ("pong", ..) if mem::replace(&mut self.answers_ping, true) => EngineReply::Ready,
            ("info", ..) => {
                self.nodes = message.count("nodes").ok().flatten().or(self.nodes);
                EngineReply::Ignored
            }
            ("done", Some(text), Some((position, variant))) => {
                match notation::read_move(text, &position, variant) {
                    Ok(mv) => {
                        let mv = position.notate(mv, &position.legal(variant), variant);
                        EngineReply::Move { mv: mv.to_string(), nodes: self.nodes }
                    }
                    Err(error) => EngineReply::Refusal(error.to_string()),
                }
            }
            ("done" | "error", ..) => EngineReply::Refusal(format!("it answered {}", quote(line))),
            _ => EngineReply::Ignored,
        }
    }

    fn quit_command(&self) -> &'static str {
        "quit\n"
    }
}
