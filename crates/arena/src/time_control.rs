//! A time control, with limits on nodes, depth and threads. It is written as
//! `time=100ms,nodes=5000`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use folkplay_core::{Error, Limits, Result, Spec};
use folkplay_text::quote;
use humantime::format_duration;
use serde::{Deserialize, Serialize};

/// A player's limits for a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    /// For each move.
    pub time: Option<Duration>,
    /// For the game.
    pub clock: Option<FischerClock>,
    /// For each move.
    pub nodes: Option<u64>,
    /// For each move.
    pub depth: Option<u32>,
    /// The threads beyond the first.
    pub helper_threads: usize,
    /// The most megabytes for a transposition table.
    pub hash: Option<u64>,
}

/// A game clock: `60s`, or `60s+1s` with an increment after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FischerClock {
    pub(crate) start: Duration,
    pub(crate) increment: Duration,
}

/// Reads a time such as `100ms` or `1.5s`.
pub fn duration(text: &str) -> Result<Duration> {
    const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);
    humantime::parse_duration(text.trim()).ok().filter(|&time| time <= LONGEST).ok_or_else(|| {
        let wanted = "write a number and a unit, such as 100ms, 1.5s or 2m, up to a year";
        Error::usage(format!("{} is not a time; {wanted}", quote(text)))
    })
}

impl TimeControl {
    /// The time per move for a player who has no other limit.
    pub const DEFAULT_TIME: Duration = Duration::from_millis(100);
    /// The largest transposition table, in megabytes.
    pub const MAX_HASH: u64 = 1 << 16;
    pub(crate) const KEYS: [&str; 6] = ["time", "clock", "nodes", "depth", "threads", "hash"];

    /// Sets one limit, or with `off` lifts it.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let given = Some(value).filter(|value| !value.eq_ignore_ascii_case("off"));
        let count = |most: u64| {
            let read = |text: &str| {
                let count = text.parse().ok().filter(|count| (1..=most).contains(count));
                let why = || format!("{key} is {}; give a number from 1 to {most}", quote(text));
                count.ok_or_else(|| Error::usage(why()))
            };
            given.map(read).transpose()
        };
        match key {
            "time" => self.time = given.map(duration).transpose()?,
            "clock" => self.clock = given.map(str::parse).transpose()?,
            "nodes" => self.nodes = count(u64::MAX)?,
            "depth" => self.depth = count(u32::MAX.into())?.map(|depth| depth as u32),
            "threads" => {
                self.helper_threads = count(Limits::MAX_THREADS as u64)?.unwrap_or(1) as usize - 1
            }
            "hash" => self.hash = count(Self::MAX_HASH)?,
            _ => return Err(Error::unknown("limit", key, Self::KEYS)),
        }
        Ok(())
    }

    /// With the default time, if nothing else bounds a move.
    #[must_use]
    pub fn or_default_time(self) -> Self {
        let is_unbounded = Self { helper_threads: 0, hash: None, ..self } == Self::default();
        Self { time: self.time.or(is_unbounded.then_some(Self::DEFAULT_TIME)), ..self }
    }

    /// The limits for the first move.
    pub fn limits(&self) -> Limits {
        Limits {
            time: self.time,
            clock: self.clock.map(|clock| clock.start),
            increment: self.clock.map_or(Duration::ZERO, |clock| clock.increment),
            nodes: self.nodes,
            depth: self.depth,
            threads: self.helper_threads + 1,
            hash: self.hash.map(|megabytes| megabytes << 20),
            ..Limits::default()
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = [
            self.time.map(|time| format_duration(time).to_string()),
            self.clock.map(|clock| clock.to_string()),
            self.nodes.map(|nodes| nodes.to_string()),
            self.depth.map(|depth| depth.to_string()),
            (self.helper_threads > 0).then(|| (self.helper_threads + 1).to_string()),
            self.hash.map(|hash| hash.to_string()),
        ];
        let set =
            Self::KEYS.iter().zip(values).filter_map(|(key, it)| Some(format!("{key}={}", it?)));
        f.write_str(&set.collect::<Vec<_>>().join(","))
    }
}

impl TryFrom<String> for TimeControl {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let (spec, mut time_control): (Spec, _) = (format!(":{text}").parse()?, Self::default());
        spec.options().try_for_each(|(key, value)| time_control.set(key, value))?;
        Ok(time_control)
    }
}

impl From<TimeControl> for String {
    fn from(time_control: TimeControl) -> Self {
        time_control.to_string()
    }
}

impl FromStr for FischerClock {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (start, increment) = text.split_once('+').unwrap_or((text, "0s"));
        Ok(Self { start: duration(start)?, increment: duration(increment)? })
    }
}

impl fmt::Display for FischerClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", format_duration(self.start), format_duration(self.increment))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_survives_a_round_trip() {
        let read = |text: &str| TimeControl::try_from(text.to_string()).unwrap();
        let time_control = read("clock=90s+0.5s,time=1500us,nodes=7,depth=off,threads=2");
        assert_eq!(time_control.to_string(), "time=1ms 500us,clock=1m 30s+500ms,nodes=7,threads=2");
        assert_eq!(read(&time_control.to_string()), time_control);
        assert_eq!(read("threads=2").or_default_time().to_string(), "time=100ms,threads=2");
        assert_eq!(read("depth=2").or_default_time().time, None);
    }
}
