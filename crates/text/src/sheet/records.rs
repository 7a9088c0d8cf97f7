//! The `csv` crate's records, with their true line numbers and a bound on their size.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};

use crate::{Error, Place};

/// In the order in which they are tried.
pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
/// The reader gets no more for one row, so that a file of nothing but commas takes little memory.
const MAX_ROW_BYTES: u64 = 1 << 20;

/// The records that are not empty, each with its place. Their cells are not trimmed.
pub fn records(
    text: &str,
    delimiter: u8,
    comment: Option<u8>,
) -> impl Iterator<Item = Result<(Place, StringRecord), Error>> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).comment(comment);
    let (mut reader, mut record) =
        (builder.from_reader(text.as_bytes().take(0)), StringRecord::new());
    let is_skipped = move |line: &&str| line.bytes().next().is_none_or(|it| Some(it) == comment);
    let read = move || {
        // The reader's position is before the blank lines and comments that it skips.
        let start = reader.position();
        let skipped = text.get(start.byte() as usize..)?.lines().take_while(is_skipped);
        let (lines, bytes) =
            skipped.fold((0, 0), |(lines, bytes), it| (lines + 1, bytes + it.len() + 1));
        let place = Place::line(start.line() as usize + lines);
        reader.get_mut().set_limit(MAX_ROW_BYTES + bytes as u64);
        // The text is UTF-8 and in memory, so reading fails only if the limit cuts a character.
        let message = match reader.read_record(&mut record) {
            Ok(false) => return None,
            _ if record.len() > MAX_COLUMNS => {
                format!("a row may have {MAX_COLUMNS} cells at most")
            }
            Ok(true) if reader.get_ref().limit() > 0 => return Some(Ok((place, record.clone()))),
            _ => "the row is over 1 MB, or a quote in it is never closed".into(),
        };
        Some(Err(Error::new(message).at(place)))
    };
    std::iter::from_fn(read)
        .filter(|row| !row.as_ref().is_ok_and(|it| it.1.as_slice().trim().is_empty()))
}

/// Refuses a record with a filled cell beyond the header's `width`.
pub fn check_width(record: &StringRecord, width: usize, place: Place) -> Result<(), Error> {
    if record.iter().skip(width).all(|cell| cell.trim().is_empty()) {
        return Ok(());
    }
    let message = "the row has more cells than the header; put a cell that holds a comma in quotes";
    Err(Error::new(message).at(place))
}
