//! Cutting CSV into records, one at a time.

use csv::StringRecord;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::{Error, Place};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

/// The records that are not empty, each with its place and its cells trimmed.
///
/// It reads cell by cell, so that a row of nothing but separators is refused before it is stored.
pub struct Records<'a> {
    reader: Reader,
    rest: &'a str,
    comment: Option<u8>,
    cell: Vec<u8>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, delimiter: u8, comment: Option<u8>) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).comment(comment).build();
        Self { reader, rest: text, comment, cell: vec![0; text.len() + 1] }
    }

    /// The place of the next record, past the lines that the reader skips.
    fn place(&self) -> Place {
        let is_skipped =
            |line: &&str| line.bytes().next().is_none_or(|it| Some(it) == self.comment);
        Place::line(self.reader.line() as usize + self.rest.lines().take_while(is_skipped).count())
    }

    /// The next cell, and whether it ends its record.
    fn cell(&mut self) -> Option<(&str, bool)> {
        let mut length = 0;
        loop {
            let output = &mut self.cell[length..];
            let (result, read, written) = self.reader.read_field(self.rest.as_bytes(), output);
            (self.rest, length) = (&self.rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end } => {
                    return Some((str::from_utf8(&self.cell[..length]).ok()?.trim(), record_end));
                }
                // The buffer has room for the whole text.
                ReadFieldResult::End | ReadFieldResult::OutputFull => return None,
            }
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<(Place, StringRecord), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut place, mut record) = (self.place(), StringRecord::new());
        loop {
            let (cell, is_last) = self.cell()?;
            if record.len() == MAX_COLUMNS {
                let message = format!("a row may have {MAX_COLUMNS} cells at most");
                return Some(Err(Error { message: message.into(), place: Some(place) }));
            }
            record.push_field(cell);
            if is_last && !record.as_slice().is_empty() {
                return Some(Ok((place, record)));
            } else if is_last {
                record.clear();
                place = self.place();
            }
        }
    }
}
