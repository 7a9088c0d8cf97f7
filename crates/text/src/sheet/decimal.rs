//! Numbers with a decimal point or a decimal comma.

use std::borrow::Cow;

use crate::quote;

/// What separates the whole part of a number from its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// 1,234.5
    Point,
    /// 1.234,5
    Comma,
}

impl DecimalMark {
    /// The number that a cell holds if this is the decimal mark.
    pub fn parse(self, cell: &str) -> Option<f64> {
        let (mark, other) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let is_grouping = |c: char| c == other || c == ' ' || c == '\'';
        let cell = in_ascii(cell);
        let value = if cell.contains(is_grouping) {
            let (whole, fraction) = cell.split_once(mark).unwrap_or((&cell, ""));
            let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
            let mut groups = whole.trim_start_matches(['-', '+']).split(is_grouping);
            let leads = |first: &str| (1..=3).contains(&first.len()) && !first.starts_with('0');
            let is_grouped = groups.next().is_some_and(leads)
                && groups.all(|group| group.len() == 3 && is_digits(group));
            is_grouped.then(|| format!("{}.{fraction}", whole.replace(is_grouping, "")))?.parse()
        } else if self == Self::Point {
            cell.parse()
        } else {
            cell.replace(mark, ".").parse()
        };
        value.ok().filter(|value: &f64| value.is_finite())
    }
}

/// Replaces typographic minus signs, narrow spaces and full-width characters.
fn in_ascii(cell: &str) -> Cow<'_, str> {
    let plain = |c: char| match c {
        '\u{2212}' | '\u{2013}' => '-',
        '\u{2009}' | '\u{202f}' | '\u{2019}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    if cell.is_ascii() { cell.into() } else { cell.chars().map(plain).collect() }
}

/// A cell like `1.234` is ambiguous. This gathers what the unambiguous cells show about the marks.
#[derive(Default)]
pub struct MarkEvidence {
    /// Which marks have been seen as the decimal one, and which between thousands.
    decimal: [bool; 2],
    grouping: [bool; 2],
}

/// The message for a cell that has no value.
pub fn not_a_number(cell: &str) -> String {
    match cell {
        "" => "the cell is empty; it needs a number".into(),
        _ => format!("{} is not a number", quote(cell)),
    }
}

impl MarkEvidence {
    pub fn observe(&mut self, cell: &str) {
        let (mark, other) = match (DecimalMark::Point.parse(cell), DecimalMark::Comma.parse(cell)) {
            (Some(_), None) => (DecimalMark::Point, ','),
            (None, Some(_)) => (DecimalMark::Comma, '.'),
            _ => return,
        };
        self.decimal[mark as usize] = true;
        self.grouping[1 - mark as usize] |= cell.contains(other);
    }

    /// The cell's value, or why it has none. `usual` is the mark that goes with the delimiter.
    pub fn parse(&self, cell: &str, usual: DecimalMark) -> Result<f64, String> {
        let (point, comma) = match (DecimalMark::Point.parse(cell), DecimalMark::Comma.parse(cell))
        {
            (Some(point), Some(comma)) if point != comma => (point, comma),
            (point, comma) => return point.or(comma).ok_or_else(|| not_a_number(cell)),
        };
        // The cell has one mark, with three digits after it.
        let (mark, as_decimal, as_grouping) = if point.abs() < comma.abs() {
            (DecimalMark::Point, point, comma)
        } else {
            (DecimalMark::Comma, comma, point)
        };
        let (own, other) = (mark as usize, 1 - mark as usize);
        match (self.decimal[own], self.decimal[other]) {
            (true, false) => Ok(as_decimal),
            (false, false) if mark == usual => Ok(as_decimal),
            (false, true) if self.grouping[own] => Ok(as_grouping),
            _ => Err(format!(
                "{} is {point} with --decimal point, and {comma} with --decimal comma; say which",
                quote(cell)
            )),
        }
    }
}
