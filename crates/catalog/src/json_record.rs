//! Folkplay's own record, for every game: one JSON object a game.

use folkplay_core::{Error, Format, Record, Result, Spec};
use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};

use crate::Kind;

pub const FORMAT: Format = Format {
    name: "json",
    recognises: |text| text.trim_start().starts_with('{'),
    read,
    write,
    omits: None,
};

const VERSION: u32 = 1;
/// As much as the JSON parser has room for.
const MAX_DEPTH: usize = 40;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    record: Record,
}

fn read(text: &str, given: &Spec) -> Vec<Result<Record>> {
    let mut records = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let mut values = Deserializer::from_str(rest).into_iter::<Value>();
        let Some(value) = values.next() else { break };
        // After broken JSON, the next game is the next line that starts with a brace.
        let end = match value {
            Ok(_) => values.byte_offset(),
            Err(_) => rest.find("\n{").unwrap_or(rest.len()),
        };
        records.push(value.map_err(broken).and_then(|value| read_record(value, given)));
        rest = rest[end..].trim_start();
    }
    records
}

fn broken(error: serde_json::Error) -> Error {
    Error::syntax(match error.to_string().starts_with("recursion limit exceeded") {
        true => format!("variations may nest {MAX_DEPTH} deep at most"),
        false => format!("not a record: {error}"),
    })
}

fn read_record(value: Value, given: &Spec) -> Result<Record> {
    if let Some(version) = value["version"].as_u64().filter(|&version| version > VERSION.into()) {
        return Err(Error::newer("the record", version));
    }
    let Stored { mut record, .. } = serde_json::from_value(value).map_err(broken)?;
    let stated = Kind::from_spec(&record.game)?.stated;
    if stated.name() == given.name() {
        record.game = given.clone().overridden_by(&stated);
    }
    Ok(record)
}

fn write(record: &Record) -> Result<String> {
    let stored = Stored { version: VERSION, record: record.clone() };
    Ok(serde_json::to_string(&stored).map_err(broken)? + "\n")
}
