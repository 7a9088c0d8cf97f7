//! The manager's end: asking another program for moves.

use folkplay_core::{EngineReply, Limits, Manager, MoveRequest, Record, Result, Spec};
use folkplay_text::quote;

use crate::formats::grid;

#[derive(Default)]
pub struct PlaneteHManager {
    is_ready: bool,
}

impl Manager for PlaneteHManager {
    /// The program speaks first, once, so there is something to wait for and nothing to send.
    fn begin(&mut self, _: &Spec) -> Option<String> {
        (!self.is_ready).then(String::new)
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        let record = Record::new(ask.game.clone(), ask.position.map(String::from), &ask.moves);
        let time = ask.limits.move_time().unwrap_or(Limits::DEFAULT_TIME);
        Ok(format!("{}{}\n", (grid::FORMAT.write)(&record)?, time.as_millis()))
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let numbers: Option<Vec<i64>> =
            line.split_whitespace().map(|word| word.parse().ok()).collect();
        match (line.to_uppercase().as_str(), numbers.as_deref()) {
            // The course has been given in both languages.
            ("READY" | "PRET" | "PRÊT", _) => {
                self.is_ready = true;
                EngineReply::Ready
            }
            _ if !self.is_ready => EngineReply::Ignored,
            (_, Some([row, column])) => {
                EngineReply::Move { mv: format!("{column},{row}"), nodes: None }
            }
            (word, _) if word.starts_with("ERROR") => {
                EngineReply::Refusal(format!("it answered {}", quote(line)))
            }
            _ => EngineReply::Ignored,
        }
    }

    fn quit_command(&self) -> &'static str {
        "0\n"
    }
}
