//! What `INFO` has said.

use std::time::Duration;

use folkplay_core::{Error, Limits, Result, Spec};
use folkplay_text::quote;

use crate::rules::{RULES, Rule};

/// A thread takes about an eighth of this, and the table up to half.
const BYTES_A_THREAD: u64 = 4 << 20;

pub struct Settings {
    pub game: Spec,
    pub limits: Limits,
    /// Whether the manager has used a command of Yixin's.
    is_yixin: bool,
    /// Whether the last rule that it asked for was 2.
    wants_rule_2: bool,
    /// What a game's clock starts at; `None` until it is told, and zero for no clock.
    match_time: Option<Duration>,
}

impl Settings {
    pub fn new(game: Spec, limits: Limits) -> Self {
        Self { game, limits, is_yixin: false, wants_rule_2: false, match_time: None }
    }

    /// Winds the clock up. A manager need not say again what is left.
    pub fn begin_game(&mut self) {
        if let Some(time) = self.match_time {
            self.limits.clock = Some(time).filter(|time| !time.is_zero());
        }
    }

    /// Notes a command of Yixin's. Says whether that makes sense of a rule that was refused.
    pub fn meet_yixin(&mut self) -> bool {
        !std::mem::replace(&mut self.is_yixin, true)
            && self.wants_rule_2
            && self.set("rule", "2").is_ok()
    }

    /// The limits, with no more threads than the memory has room for.
    pub fn for_a_move(&self) -> Limits {
        let room = self.limits.memory.map_or(u64::MAX, |bytes| bytes / BYTES_A_THREAD);
        Limits { threads: (self.limits.threads as u64).min(room.max(1)) as usize, ..self.limits }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let refuse =
            |wanted: &str| Error::syntax(format!("INFO {key} is {}; give {wanted}", quote(value)));
        // The time left can be negative.
        let number =
            || value.parse::<i64>().map(|n| n.max(0) as u64).map_err(|_| refuse("a number"));
        let limit = || number().map(|number| Some(number).filter(|&number| number > 0));
        match key {
            "timeout_turn" => self.limits.time = Some(Duration::from_millis(number()?)),
            "timeout_match" => {
                self.match_time = Some(Duration::from_millis(number()?));
                self.begin_game();
            }
            "time_left" if self.match_time != Some(Duration::ZERO) => {
                let left = Some(number()?).filter(|&ms| ms < i32::MAX as u64);
                self.limits.clock = left.map(Duration::from_millis);
            }
            "time_increment" => self.limits.increment = Duration::from_millis(number()?),
            "max_memory" => self.limits.memory = limit()?,
            "max_node" => self.limits.nodes = limit()?,
            "max_depth" => self.limits.depth = limit()?.map(|depth| depth.min(1000) as u32),
            "thread_num" => {
                self.limits.threads = number()?.clamp(1, Limits::MAX_THREADS as u64) as usize
            }
            "rule" => {
                // Gomocup's 2 is a game that is not played here, and Yixin-Board's is renju.
                let code = value.parse().ok();
                self.wants_rule_2 = code == Some(2);
                let code = if self.wants_rule_2 && self.is_yixin { Some(4) } else { code };
                let rule = code.and_then(Rule::from_code).ok_or_else(|| {
                    refuse("0 (freestyle), 1 (standard), 4 (renju), 8 or 9 (caro)")
                })?;
                self.game = self.game.clone().with(RULES.name, rule);
            }
            _ => {}
        }
        Ok(())
    }
}
