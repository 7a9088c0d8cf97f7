//! The manager's end: asking another program for moves.

use folkplay_core::{Ask, Heard, Limits, Manager, Record, Result, Spec};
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

    fn ask(&mut self, ask: &Ask<'_>) -> Result<String> {
        let record = Record::new(ask.game.clone(), ask.position.map(String::from), &ask.moves);
        let time = ask.limits.move_time().unwrap_or(Limits::DEFAULT_TIME);
        Ok(format!("{}{}\n", (grid::FORMAT.write)(&record)?, time.as_millis()))
    }

    fn hear(&mut self, line: &str) -> Heard {
        let numbers: Option<Vec<i64>> =
            line.split_whitespace().map(|word| word.parse().ok()).collect();
        match (line.to_uppercase().as_str(), numbers.as_deref()) {
            // The course has been given in both languages.
            ("READY" | "PRET" | "PRÊT", _) => {
                self.is_ready = true;
                Heard::Ready
            }
            _ if !self.is_ready => Heard::Chatter,
            (_, Some([row, column])) => Heard::Move { mv: format!("{column},{row}"), nodes: None },
            (word, _) if word.starts_with("ERROR") => {
                Heard::Refusal(format!("it answered {}", quote(line)))
            }
            _ => Heard::Chatter,
        }
    }

    fn farewell(&self) -> &'static str {
        "0\n"
    }
}
