//! CSV as spreadsheets write and read it.
//!
//! The `csv` crate parses and writes. This module adds what that crate does not do: finding the
//! delimiter and the header, matching column names, and reading decimal commas.

mod columns;
mod decimal;
mod numbers;
mod records;

use std::rc::Rc;

pub use columns::find_columns;
pub use decimal::DecimalMark;
pub use numbers::{Numbers, read_numbers};

use self::records::{DELIMITERS, check_width, records};
use crate::{Error, Place};

/// A row under the header.
#[derive(Clone, Debug)]
pub struct Row {
    /// Where it starts.
    pub place: Place,
    header: Rc<[String]>,
    cells: csv::StringRecord,
}

impl Row {
    /// The cell in the column with this name, in any case, unless it is empty.
    pub fn get(&self, column: &str) -> Option<&str> {
        let is_wanted =
            |(name, cell): &(&str, &str)| name.eq_ignore_ascii_case(column) && !cell.is_empty();
        self.cells().find(is_wanted).map(|(_, cell)| cell)
    }

    /// Every column's name, with its cell.
    pub fn cells(&self) -> impl Iterator<Item = (&str, &str)> {
        let cells = self.cells.iter().map(str::trim).chain(std::iter::repeat(""));
        self.header.iter().map(String::as_str).zip(cells)
    }
}

/// Reads the rows under the first line that names all the `required` columns. Cells may be
/// separated by commas, semicolons or tabs. Titles above the header, empty rows and lines that start
/// with `#` are skipped.
pub fn read<'a>(
    text: &'a str,
    required: &[&str],
) -> Result<impl Iterator<Item = Result<Row, Error>> + use<'a>, Error> {
    for delimiter in DELIMITERS {
        let mut records = records(text, delimiter, Some(b'#'));
        while let Some((_, names)) = records.next().transpose()? {
            let header: Rc<[String]> = names.iter().map(|it| it.trim().into()).collect();
            if required.iter().all(|it| header.iter().any(|name| name.eq_ignore_ascii_case(it))) {
                return Ok(records.map(move |record| {
                    let (place, cells) = record?;
                    check_width(&cells, header.len(), place)?;
                    Ok(Row { place, header: header.clone(), cells })
                }));
            }
        }
    }
    Err(Error::new(format!("no header line names the columns: {}", required.join(", "))))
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
        let rows = read(text, &["name", "bot"]).and_then(Iterator::collect);
        let rows: Vec<Row> = rows.map_err(|error| error.to_string())?;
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
    fn a_row_is_no_wider_than_a_spreadsheet() {
        let row = |commas| format!("name,bot\nAna,a{}", ",".repeat(commas));
        assert_eq!(bots(&row(16_382)).unwrap(), ["line 2 a"]);
        assert_eq!(bots(&row(16_383)).unwrap_err(), "line 2: a row may have 16384 cells at most");
        let unclosed = format!("name,bot\nAna,\"{}", "é,a\n".repeat(1 << 20));
        assert!(bots(&unclosed).unwrap_err().starts_with("line 2: the row is over 1 MB"));
    }

    #[test]
    fn text_stays_text() {
        let row = vec![as_text("=1+1"), as_text("a,\"b\"")];
        assert_eq!(write(&["x", "y"], [row].into_iter()), "x,y\n'=1+1,\"a,\"\"b\"\"\"\n");
    }
}
