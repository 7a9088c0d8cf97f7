//! A bot's marks, as a row of a spreadsheet, as JSON and on its page of feedback.

use folkplay_text::sheet;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::CourseRule;
use crate::Entrant;
use crate::external::Usage;

/// One bot's marks. The fields are a sheet's columns, in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grade {
    name: String,
    legal: f64,
    positions: f64,
    timely: f64,
    total: f64,
    /// Where marks were lost.
    notes: Vec<String>,
    /// Only a submission has this mark, and the name of its file.
    hand_in: Option<f64>,
    submission: Option<String>,
    broken_rules: Vec<CourseRule>,
    /// These three are known only of another program.
    cpu_ms_per_move: Option<f64>,
    threads: Option<usize>,
    memory_mb: Option<u64>,
}

/// What a student's page says above the games.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
pub struct Feedback {
    name: String,
    /// Each mark's column, what was earned, and the most there was to earn.
    #[cfg_attr(
        test,
        ts(type = r#"Array<["legal" | "positions" | "timely" | "hand_in", number, number]>"#)
    )]
    marks: Vec<(&'static str, f64, f64)>,
    total: f64,
    notes: Vec<String>,
    cpu_ms_per_move: Option<f64>,
    threads: Option<usize>,
    memory_mb: Option<u64>,
}

fn cents(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

impl Grade {
    pub(super) fn new(
        bot: &Entrant,
        marks: [f64; 4],
        usage: &Usage,
        broken_rules: Vec<CourseRule>,
        notes: Vec<String>,
    ) -> Self {
        let marks @ [legal, positions, timely, hand_in] = marks.map(cents);
        let is_measured = usage.peak_bytes > 0;
        Self {
            name: bot.name.clone(),
            legal,
            positions,
            timely,
            total: cents(marks.iter().sum()),
            notes,
            hand_in: bot.submission().map(|_| hand_in),
            submission: bot.submission().map(|it| it.file_name().into()),
            broken_rules,
            cpu_ms_per_move: usage
                .time_per_move()
                .filter(|_| is_measured)
                .map(|it| cents(1e3 * it.as_secs_f64())),
            threads: usage.threads().filter(|_| is_measured),
            memory_mb: is_measured.then_some(usage.peak_bytes.div_ceil(1_000_000)),
        }
    }

    pub(super) fn feedback(&self, most: [f64; 4]) -> Feedback {
        let Self { total, cpu_ms_per_move, threads, memory_mb, .. } = *self;
        let earned = [
            ("legal", Some(self.legal)),
            ("positions", Some(self.positions)),
            ("timely", Some(self.timely)),
            ("hand_in", self.hand_in),
        ];
        let marks = earned
            .into_iter()
            .zip(most)
            .filter_map(|((name, mark), most)| Some((name, mark?, most)))
            .collect();
        Feedback {
            name: self.name.clone(),
            marks,
            total,
            notes: self.notes.clone(),
            cpu_ms_per_move,
            threads,
            memory_mb,
        }
    }
}

/// A bot's marks, and then the other columns of its row in the roster.
pub fn marks_as_json(grade: &Grade, bot: &Entrant) -> Map<String, Value> {
    let Ok(Value::Object(mut fields)) = serde_json::to_value(grade) else {
        unreachable!("it is a struct")
    };
    for (name, cell) in &bot.columns {
        let mut names =
            std::iter::successors(Some(name.clone()), |it| Some(format!("roster {it}")));
        let name = names
            .find(|name| fields.keys().all(|it| !it.eq_ignore_ascii_case(name)))
            .unwrap_or_default();
        fields.insert(name, cell.as_str().into());
    }
    fields
}

/// The same for a class, with a row for each bot.
pub fn marks_as_csv(grades: &[(Grade, &Entrant)]) -> String {
    fn cell(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("; "),
            other => other.as_f64().map(|it| it.to_string()).unwrap_or_default(),
        }
    }
    let rows: Vec<_> = grades.iter().map(|(grade, bot)| marks_as_json(grade, bot)).collect();
    let plain = marks_as_json(&Grade::default(), &Entrant::default());
    let names = rows.iter().max_by_key(|row| row.len()).unwrap_or(&plain).keys();
    let header: Vec<_> = names.clone().map(|it| sheet::as_text(it)).collect();
    let row = |row: &Map<_, _>| {
        names.clone().map(|it| sheet::as_text(&row.get(it).map(cell).unwrap_or_default())).collect()
    };
    sheet::write(&header.iter().map(String::as_str).collect::<Vec<_>>(), rows.iter().map(row))
}
