//! Rows under a heading, for a spreadsheet or a terminal.

use std::time::{Duration, SystemTime};

use folkplay_table::messages::{Standing, TournamentView};
use folkplay_text::sheet::{self, as_text};
use serde_json::{Value, json};

/// Each row is an array, with a value for each column.
#[allow(missing_docs)]
pub struct Sheet {
    pub columns: &'static [&'static str],
    pub rows: Vec<Value>,
}

pub fn timestamp(seconds: u32) -> String {
    humantime::format_rfc3339_seconds(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds.into()))
        .to_string()
}

fn name_of(standing: &Standing) -> String {
    standing.players.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" & ")
}

impl Sheet {
    pub(crate) fn of_standings(tournaments: &[TournamentView]) -> Self {
        let rows = tournaments.iter().flat_map(|view| {
            view.standings.iter().map(|it| {
                json!([
                    view.setup.name,
                    it.rank,
                    name_of(it),
                    it.points,
                    it.buchholz,
                    it.sonneborn_berger,
                    it.wins,
                    it.is_withdrawn
                ])
            })
        });
        let columns = &[
            "tournament",
            "rank",
            "name",
            "points",
            "buchholz",
            "sonneborn_berger",
            "wins",
            "withdrawn",
        ];
        Self { columns, rows: rows.collect() }
    }

    /// A spreadsheet would take `1-0` for a date, so each side has a column of points.
    pub(crate) fn of_results(view: &TournamentView) -> Self {
        let name = |entry: usize| view.standings.iter().find(|it| it.entry == entry).map(name_of);
        let mut rows = Vec::new();
        for (round, number) in view.rounds.iter().zip(1..) {
            for (pairing, board) in round.pairings.iter().zip(1..) {
                let ([first, second], points) =
                    (pairing.entries.map(name), pairing.result.map(|it| it.points()));
                let how =
                    pairing.result.map(|it| if it.is_played() { "played" } else { "forfeit" });
                rows.push(json!([
                    number,
                    board,
                    first,
                    second,
                    points.map(|it| it[0]),
                    points.map(|it| it[1]),
                    how
                ]));
            }
            let bye = f64::from(view.setup.rounds.is_some());
            rows.extend(
                round
                    .byes
                    .iter()
                    .map(|&entry| json!([number, null, name(entry), null, bye, null, "bye"])),
            );
        }
        Self {
            columns: &["round", "board", "first", "second", "first_points", "second_points", "how"],
            rows,
        }
    }

    /// Each row's cells, with each text passed through `text`.
    pub fn cells(&self, text: fn(&str) -> String) -> impl Iterator<Item = Vec<String>> {
        let cell = move |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(it) => text(it),
            other => other.as_f64().map_or(other.to_string(), |number| number.to_string()),
        };
        self.rows.iter().map(move |row| row.as_array().into_iter().flatten().map(cell).collect())
    }

    /// No text in it is taken for a formula.
    pub fn csv(&self) -> String {
        sheet::write(self.columns, self.cells(as_text))
    }

    /// Without the byte order mark, Excel misreads every accent.
    pub(crate) fn spreadsheet(&self) -> String {
        format!("\u{feff}{}", self.csv())
    }
}
