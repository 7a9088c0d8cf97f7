//! Folkplay's own record, for every game: one JSON object a game.

use folkplay_core::{Error, ErrorKind, Format, Record, Records, Result, Spec, message};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

use crate::{GameKind, results_record};

pub const FORMAT: Format = Format {
    name: "json",
    recognises: |text| text.trim_start().starts_with('{'),
    read,
    write,
    omits: None,
    has_annotations: true,
};

const VERSION: u32 = 1;
/// As much as the JSON parser has room for.
const MAX_DEPTH: usize = 40;

#[derive(Serialize)]
struct Stored<'a> {
    version: u32,
    #[serde(flatten)]
    record: &'a Record,
}

/// Read apart from the record, since a later version may have any form.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

fn read<'a>(text: &'a str, given: &Spec) -> Records<'a> {
    if let Some(games) = results_record::read(text) {
        return games;
    }
    let (mut rest, given) = (text.trim_start(), given.clone());
    Box::new(std::iter::from_fn(move || {
        let mut objects = Deserializer::from_str(rest).into_iter::<Versioned>();
        let version = objects.next()?.map_err(broken);
        let end = if version.is_ok() { objects.byte_offset() } else { length_of_bad_game(rest) };
        let object = &rest[..end];
        rest = rest[end..].trim_start();
        Some(version.and_then(|Versioned { version }| read_record(object, version, &given)))
    }))
}

/// After broken JSON, the next game is the next line that starts with a brace.
fn length_of_bad_game(text: &str) -> usize {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => values.byte_offset(),
        _ => text.find("\n{").unwrap_or(text.len()),
    }
}

pub fn broken(error: serde_json::Error) -> Error {
    Error::syntax(match error.to_string().starts_with("recursion limit exceeded") {
        true => {
            message!("draughts-deep", "variations may nest {most} deep at most", most = MAX_DEPTH)
        }
        false => message!("not-a-record", "not a record: {why}", why = error),
    })
}

fn read_record(object: &str, version: u64, given: &Spec) -> Result<Record> {
    if version > VERSION.into() {
        let why = message!(
            "record-newer",
            "the record is of version {version}, which needs a newer Folkplay",
            version
        );
        return Err(Error::new(ErrorKind::Newer, why));
    }
    let mut record: Record = serde_json::from_str(object).map_err(broken)?;
    let stated = GameKind::from_spec(&record.game)?.stated;
    if stated.name() == given.name() {
        record.game = given.clone().overridden_by(&stated);
    }
    Ok(record)
}

fn write(record: &Record) -> Result<String> {
    let stored = Stored { version: VERSION, record };
    Ok(serde_json::to_string(&stored).map_err(broken)? + "\n")
}
