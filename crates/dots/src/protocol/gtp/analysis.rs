//! `kata-analyze`: a reply that goes on, a line at a time, until the next command.

use std::cell::Cell;
use std::time::Duration;

use folkplay_core::{Analysis, Error, Limits, Line, Result, Seat};
use folkplay_text::quote;

use crate::protocol::notation::{Vertex, argument, read_colour};
use crate::rules::Size;

/// The options of `kata-analyze`, and how far its reply has come.
pub struct Reporter {
    pub seat: Option<Seat>,
    lines: usize,
    /// `None` for one report, at the end.
    interval: Option<Duration>,
    /// When the last one was made.
    reported: Cell<Option<Duration>>,
}

impl Reporter {
    /// Reads `[COLOUR] [CENTISECONDS] [KEY VALUE]...`.
    pub fn read(arguments: &[&str]) -> Result<Self> {
        let seat = arguments.first().and_then(|colour| read_colour(colour).ok());
        let rest = &arguments[usize::from(seat.is_some())..];
        let (interval, pairs) = rest.split_at(rest.len() % 2);
        let mut report = Self { seat, lines: 5, interval: None, reported: Cell::new(None) };
        let bare = interval.iter().map(|value| ["interval", value]);
        for [key, value] in bare.chain(pairs.as_chunks().0.iter().copied()) {
            match key {
                "interval" => {
                    let centiseconds: u32 =
                        argument(value, "a colour or a number of centiseconds")?;
                    report.interval = Some(Duration::from_millis(10) * centiseconds);
                }
                "maxmoves" => report.lines = argument::<u16>(value, "a number of moves")?.into(),
                "avoid" | "allow" => {
                    return Err(Error::usage(format!("{} is not supported", quote(key))));
                }
                // The rest ask for more fields, which a GUI must be ready to go without.
                _ => {}
            }
        }
        Ok(report)
    }

    /// With no limit at all, a player would take its default time.
    pub fn limits(&self, threads: usize) -> Limits {
        Limits { threads, lines: self.lines.max(1), ..Limits::nodes(u64::MAX) }
    }

    pub fn is_due(&self, elapsed: Duration) -> bool {
        let last = self.reported.get().unwrap_or_default();
        self.interval.is_some_and(|interval| elapsed >= last + interval)
    }

    /// One line for all the moves, after the start of the reply if this is the first.
    pub fn write(&self, id: &str, found: &Analysis<String>, size: Size, now: Duration) -> String {
        let info = |(order, line): (usize, &Line<String>)| {
            let pv = Vertex::write_line(&line.pv, size);
            // Where a player reports only a total of nodes, the best line gets them all.
            let visits = line.visits.map_or(if order == 0 { found.nodes } else { 0 }, u64::from);
            let (mv, value, pv) = (pv.first()?, line.value, pv.join(" "));
            Some(format!("info move {mv} visits {visits} winrate {value:.4} order {order} pv {pv}"))
        };
        let infos: Vec<_> = found.lines.iter().enumerate().filter_map(info).collect();
        let start = self.reported.replace(Some(now)).map_or(format!("={id}\n"), |_| String::new());
        start + &infos.join(" ")
    }
}
