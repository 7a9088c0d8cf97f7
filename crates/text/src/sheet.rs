//! CSV as spreadsheets write and read it.

mod columns;
mod decimal;
mod numbers;

pub use columns::find_columns;
pub use decimal::Mark;
pub use numbers::{Numbers, read_numbers};

use crate::{Error, Place};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// A row under the header.
#[derive(Clone, Debug)]
pub struct Row {
    /// Where it starts.
    pub place: Place,
    cells: Vec<(String, String)>,
}

impl Row {
    /// The cell in the column with this lower-case name, unless it is empty.
    pub fn get(&self, column: &str) -> Option<&str> {
        self.cells
            .iter()
            .find(|(name, cell)| name == column && !cell.is_empty())
            .map(|(_, cell)| cell.as_str())
    }
}

/// Reads the rows under the first line that names all the `required` columns. Cells may be
/// separated by commas, semicolons or tabs. Titles above the header, empty rows and lines that start
/// with `#` are skipped.
pub fn read(text: &str, required: &[&str]) -> Result<Vec<Row>, Error> {
    for delimiter in DELIMITERS {
        let mut records = records(text, delimiter, Some(b'#'));
        let mut headers = records
            .by_ref()
            .map(|(_, record)| record.iter().map(str::to_lowercase).collect::<Vec<_>>());
        if let Some(header) =
            headers.find(|names| required.iter().all(|it| names.iter().any(|name| name == it)))
        {
            let row = |(place, record): (Place, csv::StringRecord)| {
                check_width(&record, header.len(), place)?;
                let cells = header.iter().cloned().zip(record.iter().map(String::from)).collect();
                Ok(Row { place, cells })
            };
            return records.map(row).collect();
        }
    }
    let message = format!("no header line names the columns: {}", required.join(", "));
    Err(Error { message, place: None })
}

/// The records that are not empty, each with its place.
fn records(
    text: &str,
    delimiter: u8,
    comment: Option<u8>,
) -> impl Iterator<Item = (Place, csv::StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).comment(comment);
    builder.trim(csv::Trim::All);
    // Text that is valid UTF-8 always parses.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|record| record.iter().any(|cell| !cell.is_empty())).map(move |record| {
        // A record's position is that of the skipped lines before it.
        let (line, byte) =
            record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let is_skipped = |line: &&str| line.bytes().next().is_none_or(|it| Some(it) == comment);
        let skipped = text.get(byte..).unwrap_or_default().lines().take_while(is_skipped);
        (Place::line(line + skipped.count()), record)
    })
}

fn check_width(record: &csv::StringRecord, width: usize, place: Place) -> Result<(), Error> {
    if record.iter().skip(width).all(str::is_empty) {
        return Ok(());
    }
    let message = "the row has more cells than the header; put a cell that holds a comma in quotes";
    Err(Error { message: message.into(), place: Some(place) })
}

/// Keeps a spreadsheet from taking someone's text for a formula.
pub fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.into() }
}

/// Writes a header and rows. Pass cells that hold people's text through [`as_text`].
pub fn write(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(header);
    rows.for_each(|row| _ = writer.write_record(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bots(text: &str) -> Result<Vec<String>, String> {
        let rows = read(text, &["name", "bot"]).map_err(|error| error.to_string())?;
        Ok(rows
            .iter()
            .map(|row| format!("{} {}", row.place, row.get("bot").unwrap_or("-")))
            .collect())
    }

    #[test]
    fn any_separator_title_or_order_gives_the_same_rows() {
        for text in [
            "Class\nname,bot\n,\n# away\nAna,\"a,b\"\nRui",
            "Class;;\nBot ; Year; NAME\n\n\n a,b ;1;Ana;\n;2;Rui",
            "\nname\tbot\n\t\n\nAna\ta,b\nRui\t\n",
        ] {
            assert_eq!(bots(text).unwrap(), ["line 5 a,b", "line 6 -"], "{text}");
        }
    }

    #[test]
    fn a_missing_header_and_a_stray_comma_are_named() {
        assert!(bots("Ana,a").unwrap_err().contains("columns: name, bot"));
        assert!(
            bots("name,bot\nAna,a,b").unwrap_err().starts_with("line 2: the row has more cells")
        );
    }

    #[test]
    fn text_stays_text() {
        let row = vec![as_text("=1+1"), as_text("a,\"b\"")];
        assert_eq!(write(&["x", "y"], [row].into_iter()), "x,y\n'=1+1,\"a,\"\"b\"\"\"\n");
    }
}
