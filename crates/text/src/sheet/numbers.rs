//! Named columns of numbers.

use csv::StringRecord;

use super::columns::find_columns;
use super::decimal::{DecimalMark, MarkEvidence, not_a_number};
use super::records::{DELIMITERS, check_width, records};
use crate::{Error, Place, quote};

/// How many filled rows may stand above the header.
const MAX_TITLE_ROWS: usize = 1000;

/// The numbers under a header.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numbers {
    /// Where each row starts.
    pub lines: Vec<usize>,
    /// Row after row, each in the order in which the columns were asked for.
    pub values: Vec<f64>,
}

/// Reads the `wanted` columns, which may stand in any order and among others.
///
/// Unless `mark` says which it is, the table's other numbers must show whether `1.234` has a
/// decimal mark or a thousands separator.
pub fn read_numbers(
    text: &str,
    wanted: &[&str],
    mark: Option<DecimalMark>,
) -> Result<Numbers, Error> {
    let header = Header::find(text, wanted)?;
    let rows = || {
        let below = records(text, header.delimiter, None).skip(header.index + 1);
        // A bare # would also hide a row that starts with a spreadsheet's #N/A.
        let is_comment = |first: &str| first == "#" || first.starts_with("# ");
        below.filter(move |row| !row.as_ref().is_ok_and(|(_, record)| is_comment(record[0].trim())))
    };
    let usual = if header.delimiter == b';' { DecimalMark::Comma } else { DecimalMark::Point };
    let mut evidence = MarkEvidence::default();
    if mark.is_none() && text.contains([',', '.']) {
        for row in rows() {
            header.cells(&row?.1).for_each(|it| evidence.observe(it));
        }
    }

    let mut numbers = Numbers::default();
    for row in rows() {
        let (place, record) = row?;
        check_width(&record, header.width, place)?;
        check_quotes(&record, place, text)?;
        for ((cell, column), name) in header.cells(&record).zip(&header.columns).zip(wanted) {
            let value = match mark {
                Some(mark) => mark.parse(cell).ok_or_else(|| not_a_number(cell)),
                None => evidence.parse(cell, usual),
            };
            numbers.values.push(value.map_err(|why| {
                let (row, column) = (place.line, column + 1);
                Error::new(format!("row {row}, column {column} ({}): {why}", quote(name)))
            })?);
        }
        numbers.lines.push(place.line);
    }
    Ok(numbers)
}

/// A quote that is never closed takes the rest of the file for one cell, and so hides its rows.
fn check_quotes(record: &StringRecord, place: Place, text: &str) -> Result<(), Error> {
    let last = record.iter().next_back().unwrap_or_default().trim();
    if last.contains('\n') && text.trim_end().ends_with(last) {
        return Err(Error::new("a quote is never closed").at(place));
    }
    Ok(())
}

struct Header {
    delimiter: u8,
    /// How many records stand above it.
    index: usize,
    width: usize,
    columns: Vec<usize>,
}

impl Header {
    /// Tries each delimiter. The header is the row that names the most wanted columns. In a tie it
    /// is the one with more cells, and then the first.
    fn find(text: &str, wanted: &[&str]) -> Result<Self, Error> {
        let (mut best, mut best_rank) = (None, (0, 0));
        for delimiter in DELIMITERS {
            for (index, row) in records(text, delimiter, None).enumerate().take(MAX_TITLE_ROWS) {
                let (place, record) = row?;
                let headings: Vec<_> = record.iter().map(str::trim).collect();
                let found = find_columns(&headings, wanted);
                let named = found.iter().filter(|columns| !columns.is_empty()).count();
                let rank = (named, headings.len());
                if named > 0 && rank > best_rank {
                    let width =
                        headings.iter().rposition(|it| !it.is_empty()).map_or(0, |it| it + 1);
                    let header = Self { delimiter, index, width, columns: found.concat() };
                    (best, best_rank) = (Some((header, place, found)), rank);
                }
                if named == wanted.len() {
                    break;
                }
            }
        }
        let names = wanted.iter().map(|name| quote(name)).collect::<Vec<_>>().join(", ");
        let Some((header, place, found)) = best else {
            return Err(Error::new(format!("no header line names the columns {names}")));
        };
        let message = match wanted.iter().zip(found).find(|(_, columns)| columns.len() != 1) {
            None => return Ok(header),
            Some((name, columns)) if columns.is_empty() => {
                format!("the header has no column {}; it needs {names}", quote(name))
            }
            Some((name, columns)) => {
                let (first, second) = (columns[0] + 1, columns[1] + 1);
                format!("columns {first} and {second} are both {}; rename one", quote(name))
            }
        };
        Err(Error::new(message).at(place))
    }

    fn cells<'a>(&self, record: &'a StringRecord) -> impl Iterator<Item = &'a str> {
        // Quotes survive where a space stands between the separator and the cell.
        let unquoted = |cell: &'a str| cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let cells =
            self.columns.iter().map(|&column| record.get(column).unwrap_or_default().trim());
        cells.map(move |cell| unquoted(cell).unwrap_or(cell))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Result<Vec<f64>, String> {
        read_numbers(text, &["x", "y"], None).map(|it| it.values).map_err(|it| it.to_string())
    }

    #[test]
    fn every_way_of_saving_a_table_gives_the_same_numbers() {
        for text in [
            "x,y\n1.5,-2\n1234.5,0.125",
            "Trial 3\n\nY;Note;X\n-2;a,b;1,5\n;;\n0,125;;1.234,5\n",
            "sep=;\nx;y;\n1,5;\u{2212}2;\n1 234,5;0,125;",
            "#\tx\ty\n1\t1.5\t-2\n# paused\n2\t1,234.5\t125e-3",
            "\"x\",\"y\"\n\"1,5\",-2\n\"1234,5\",\"0,125\"",
            "x, y\n\u{ff11}.5, \"-2\"\n1'234.5, .125",
        ] {
            assert_eq!(read(text), Ok(vec![1.5, -2.0, 1234.5, 0.125]), "{text}");
        }
        for text in ["x\n1,5\n2", "x;\n1,5;\n2;", "n,x\n1,1.5\n2,2"] {
            assert_eq!(read_numbers(text, &["x"], None).unwrap().values, [1.5, 2.0], "{text}");
        }
    }

    #[test]
    fn three_digits_after_a_mark_are_read_only_on_evidence() {
        assert_eq!(read("x,y\n1.234,2"), Ok(vec![1.234, 2.0]));
        assert_eq!(read("x;y\n1,234;2"), Ok(vec![1.234, 2.0]));
        assert_eq!(read("x;y\n1.234;2.5"), Ok(vec![1.234, 2.5]));
        assert_eq!(read("x;y\n1.234;2.000,5"), Ok(vec![1234.0, 2000.5]));
        for text in ["x;y\n1.234;2", "x;y\n1.234;2,5", "x,y\n\"1,234\",2", "x\ty\n1,234\t2.5"] {
            assert!(read(text).unwrap_err().contains("with --decimal comma; say which"), "{text}");
        }
        let told = read_numbers("x;y\n1.234;2", &["x"], Some(DecimalMark::Comma));
        assert_eq!(told.unwrap().values, [1234.0]);
    }

    #[test]
    fn an_error_is_named_with_its_place() {
        for (text, message) in [
            ("y,x\n\n1,2\n3,4 kg", "row 4, column 2 ('x'): '4 kg' is not a number"),
            ("x,y\n#N/A,2", "row 2, column 1 ('x'): '#N/A' is not a number"),
            ("x,y\n1,NaN", "row 2, column 2 ('y'): 'NaN' is not a number"),
            ("x,y\n1,1 2", "row 2, column 2 ('y'): '1 2' is not a number"),
            ("x,y\n1", "row 2, column 2 ('y'): the cell is empty"),
            ("x,y,\n1,5,2,", "line 2: the row has more cells than the header"),
            ("x,y,note\n1,2,\"a\n3,4,b\n", "line 2: a quote is never closed"),
            ("Title\nx,z\n1,2", "line 2: the header has no column 'y'"),
            ("x,y,x\n1,2,3", "line 1: columns 1 and 3 are both 'x'"),
            ("1,2", "no header line names the columns 'x', 'y'"),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_table_panics(text in "(x[,;\t]y\n)?[-xy0-9.,;\t\n\"' #e\u{2212}]{0,40}") {
            let _ = read(&text);
        }
    }
}
