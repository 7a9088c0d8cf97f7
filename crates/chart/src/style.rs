//! Sizes, colours, fonts and axes.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::prelude::*;

/// Units to a pixel. `plotters` rounds to whole units, and whole pixels would make curves jagged.
pub const PX: i32 = 4;
pub const WIDTH: i32 = 840 * PX;
pub const MARGIN: i32 = 20 * PX;

pub const BACKGROUND: &str = "#fcfbf8";
pub const GRID: RGBColor = RGBColor(0xdc, 0xd8, 0xcf);
pub const AXIS: RGBColor = RGBColor(0x8a, 0x85, 0x7a);
/// The first three can be told apart with any common colour blindness.
const PALETTE: [u32; 10] = [
    0x0072b2, 0xd98e00, 0x009e73, 0xc4452b, 0x8a56b8, 0x3fa7d6, 0x8c6d31, 0xcc6fa5, 0x6b8e23,
    0x555555,
];

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type DrawResult<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// The colour of a chart's series with this index.
pub fn colour(index: usize) -> RGBColor {
    let [_, red, green, blue] = PALETTE[index % PALETTE.len()].to_be_bytes();
    RGBColor(red, green, blue)
}

pub fn stroke(colour: RGBColor, pixels: i32) -> ShapeStyle {
    colour.stroke_width((pixels * PX) as u32)
}

fn font(pixels: i32) -> FontDesc<'static> {
    // The SVG back end divides a size by 1.24.
    ("system-ui,sans-serif", f64::from(pixels * PX) * 1.24).into_font()
}

pub fn plain() -> TextStyle<'static> {
    font(11).color(&RGBColor(0x4d, 0x49, 0x40))
}

pub fn bold(pixels: i32) -> TextStyle<'static> {
    font(pixels).style(FontStyle::Bold).color(&RGBColor(0x21, 0x1f, 0x1a))
}

/// One axis of a chart.
pub struct Axis {
    pub(crate) name: String,
    pub(crate) range: Range<f64>,
    pub(crate) max_ticks: usize,
}

impl Axis {
    /// An axis that just covers the finite values. A range too narrow to draw is widened.
    pub fn covering(values: impl IntoIterator<Item = f64>, max_ticks: usize) -> Self {
        let finite = values.into_iter().filter(|it| it.is_finite()).map(|it| (it, it));
        let (low, high) = finite.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let is_narrow = high - low <= (low.abs() * 1e-9).max(1e-200);
        let room = if is_narrow { (low.abs() / 10.0).max(1.0) } else { 0.0 };
        Self { name: String::new(), range: low - room..high + room, max_ticks }
    }

    /// With a little room at both ends.
    pub fn padded(self) -> Self {
        Self { range: self.value(-0.05)..self.value(1.05), ..self }
    }

    /// With a name to show beside it.
    pub fn named(self, name: &str) -> Self {
        Self { name: shorten(name, 30), ..self }
    }

    /// The value at a fraction of its length, from 0 to 1.
    pub fn value(&self, fraction: f64) -> f64 {
        self.range.start + fraction * (self.range.end - self.range.start)
    }

    /// The label of a tick. One that misses 0 by a rounding error is 0.
    pub(crate) fn label(&self, value: f64) -> String {
        number(if value.abs() < (self.range.end - self.range.start) * 1e-9 { 0.0 } else { value })
    }
}

/// A number in its shorter notation, without the rounding error in its last digits.
pub fn number(value: f64) -> String {
    let value = format!("{value:.10e}").parse().unwrap_or(value) + 0.0;
    std::cmp::min_by_key(value.to_string(), format!("{value:e}"), |it| it.len().max(7))
}

/// The text, cut to `longest` characters with an ellipsis.
pub fn shorten(text: &str, longest: usize) -> String {
    if text.chars().nth(longest).is_none() {
        return text.into();
    }
    text.chars().take(longest.saturating_sub(1)).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use plotters::coord::types::RangedCoordf64;

    use super::*;

    #[test]
    fn a_range_of_any_size_has_few_ticks_with_short_labels() {
        for width in (-300..200).map(|power| 3.0 * 10_f64.powi(power)) {
            for low in [0.0, -width / 3.0, width * 1e8, 0.7] {
                let axis = Axis::covering([low, low + width], 7);
                let ticks = RangedCoordf64::from(axis.range.clone()).key_points(axis.max_ticks);
                assert!(ticks.len() < 20 && ticks.iter().all(|&it| axis.label(it).len() < 20));
            }
        }
    }
}
