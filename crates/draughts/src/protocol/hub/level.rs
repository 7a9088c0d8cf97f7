//! Limits as `level` lines. Hub credits an increment before a move, and Folkplay after it.

use std::time::Duration;

use folkplay_core::{Limits, Result};

use super::HubLine;

/// Adds what a `level` line sets to `limits`.
pub fn read(level: &HubLine<'_>, mut limits: Limits) -> Result<Limits> {
    if level.get("infinite").is_some() {
        // With no limit at all, a player would take its default time.
        limits = Limits::nodes(u64::MAX);
    }
    limits.depth = level.count("depth")?.or(limits.depth);
    limits.nodes = level.count("nodes")?.or(limits.nodes);
    let duration = |seconds: f64| Duration::from_secs_f64(seconds.max(0.0));
    limits.time = level.seconds("move-time")?.map(duration).or(limits.time);
    if let Some(left) = level.seconds("time")? {
        let increment = level.seconds("inc")?.unwrap_or_default().max(0.0);
        let (clock, left, increment) =
            (duration(left + increment), duration(left), duration(increment));
        match level.count::<u32>("moves")? {
            None | Some(0) => (limits.clock, limits.increment) = (Some(clock), increment),
            Some(moves) => {
                let share = (left / moves + increment).min(clock / 4 * 3);
                limits.time = Some(limits.time.map_or(share, |time| time.min(share)));
            }
        }
    }
    Ok(limits)
}

pub fn write(limits: &Limits) -> String {
    let time = match (limits.time, limits.clock) {
        (None, Some(clock)) => {
            let increment = limits.increment.min(clock);
            let [left, increment] = [clock - increment, increment].map(|it| it.as_secs_f64());
            Some(format!(" time={left:.3} inc={increment:.3}"))
        }
        (None, None) if limits.depth.is_some() || limits.nodes.is_some() => None,
        _ => {
            let time = limits.move_time().unwrap_or(Limits::DEFAULT_TIME);
            Some(format!(" move-time={}", time.as_secs_f64()))
        }
    };
    let depth = limits.depth.map(|depth| format!(" depth={depth}"));
    let nodes = limits.nodes.map(|nodes| format!(" nodes={nodes}"));
    format!("level{}", [depth, nodes, time].into_iter().flatten().collect::<String>())
}
