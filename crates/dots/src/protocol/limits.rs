//! The limits of a search, from KataGo's parameters and GTP's clocks.

use std::time::Duration;

use folkplay_core::{Error, Limits, Result, Seat};
use folkplay_text::quote;
use serde_json::Value;

use super::notation::argument;

const PARAMETERS: [&str; 4] = ["maxTime", "maxVisits", "maxPlayouts", "numSearchThreads"];
/// KataGo's values for no limit.
const ENDLESS_SECONDS: f64 = 1e20;
const ENDLESS_NODES: u64 = 1 << 50;

pub struct SearchLimits {
    /// `nodes` is `maxVisits`.
    limits: Limits,
    playouts: Option<u64>,
    /// By seat.
    clocks: Option<[GtpClock; 2]>,
    /// Whether overtime is a time for each move, and not for a number of them.
    is_timed_by_move: bool,
}

#[derive(Clone, Copy, Default)]
struct GtpClock {
    main: Duration,
    each_move: Duration,
}

impl SearchLimits {
    pub fn new(limits: Limits) -> Self {
        Self { limits, playouts: None, clocks: None, is_timed_by_move: false }
    }

    pub fn for_seat(&self, seat: Seat) -> Limits {
        let nodes = self.limits.nodes.into_iter().chain(self.playouts).min();
        let limits = Limits { nodes, ..self.limits };
        self.clocks.map_or(limits, |clocks| {
            let GtpClock { main, each_move } = clocks[seat.index()];
            Limits { clock: Some(main + each_move), increment: each_move, ..limits }
        })
    }

    pub fn has(parameter: &str) -> bool {
        PARAMETERS.contains(&parameter)
    }

    pub fn get(&self, parameter: &str) -> Result<String> {
        let Limits { time, nodes, threads, .. } = self.limits;
        Ok(match parameter {
            "maxTime" => {
                time.map_or(format!("{ENDLESS_SECONDS:e}"), |it| it.as_secs_f64().to_string())
            }
            "maxVisits" => nodes.unwrap_or(ENDLESS_NODES).to_string(),
            "maxPlayouts" => self.playouts.unwrap_or(ENDLESS_NODES).to_string(),
            "numSearchThreads" => threads.to_string(),
            _ => return Err(Error::unknown("parameter", parameter, PARAMETERS)),
        })
    }

    pub fn set(&mut self, parameter: &str, value: &str) -> Result<()> {
        let count = || argument(value, "a whole number from 1").map(std::num::NonZeroU64::get);
        let nodes = || count().map(|nodes| Some(nodes).filter(|&nodes| nodes < ENDLESS_NODES));
        match parameter {
            "maxTime" if value.parse().is_ok_and(|it: f64| it >= ENDLESS_SECONDS) => {
                self.limits.time = None
            }
            "maxTime" => self.limits.time = Some(seconds(value)?),
            "maxVisits" => self.limits.nodes = nodes()?,
            "maxPlayouts" => self.playouts = nodes()?,
            "numSearchThreads" => {
                self.limits.threads = count()?.min(Limits::MAX_THREADS as u64) as usize
            }
            _ => return Err(Error::unknown("parameter", parameter, PARAMETERS)),
        }
        Ok(())
    }

    /// `overtime` is for so many moves, or else for each.
    pub fn set_clocks(&mut self, main: &str, overtime: &str, moves: Option<&str>) -> Result<()> {
        let (main, overtime) = (seconds(main)?, seconds(overtime)?);
        let each_move = overtime.checked_div(moves.map_or(Ok(1), count_of_moves)?);
        // Overtime for no moves is GTP's way to say that there is no limit.
        let is_endless = each_move.is_none() && !overtime.is_zero() || (main + overtime).is_zero();
        let clock = GtpClock { main, each_move: each_move.unwrap_or_default() };
        (self.clocks, self.is_timed_by_move) =
            ((!is_endless).then_some([clock; 2]), moves.is_none());
        Ok(())
    }

    /// `overtime` is the time left for this move, or else the moves to make in `left`.
    pub fn set_time_left(&mut self, seat: Seat, left: &str, overtime: &str) -> Result<()> {
        let (main, old) = (seconds(left)?, self.clocks.unwrap_or_default()[seat.index()]);
        let clock = if self.is_timed_by_move {
            GtpClock { main, each_move: seconds(overtime)? }
        } else {
            let share = main.checked_div(count_of_moves(overtime)?);
            share.map_or(GtpClock { main, ..old }, |each_move| GtpClock {
                each_move,
                ..GtpClock::default()
            })
        };
        self.clocks.get_or_insert([clock; 2])[seat.index()] = clock;
        Ok(())
    }
}

/// The parameters that give another program these limits. It has no depth, so that alone gives the
/// default time.
pub fn parameters(limits: &Limits) -> impl Iterator<Item = (&'static str, Value)> {
    let time = limits.move_time().or(limits.nodes.is_none().then_some(Limits::DEFAULT_TIME));
    let settings = [
        time.map(|time| ("maxTime", (time.as_millis() as f64 / 1e3).into())),
        limits.nodes.map(|nodes| ("maxVisits", nodes.into())),
        (limits.threads > 1).then(|| ("numSearchThreads", limits.threads.into())),
    ];
    settings.into_iter().flatten()
}

fn count_of_moves(text: &str) -> Result<u32> {
    argument(text, "a number of moves")
}

/// A clock that has run out may be sent as a negative number.
fn seconds(text: &str) -> Result<Duration> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let read = |seconds: f64| Duration::try_from_secs_f64(seconds.clamp(0.0, YEAR)).ok();
    let fault = || Error::syntax(format!("{} is not a number of seconds", quote(text)));
    text.parse().ok().and_then(read).ok_or_else(fault)
}
