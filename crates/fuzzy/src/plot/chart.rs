//! Scales, and a flat chart's frame.

use super::canvas::{AXIS, Canvas, GRID, Point, Style};
use crate::number::Exact;

#[derive(Clone, Copy)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
}

impl Scale {
    /// A range too narrow to draw is widened.
    pub fn new((low, high): (f64, f64)) -> Self {
        let is_narrow = high - low <= (low.abs() * 1e-9).max(1e-200);
        let room = if is_narrow { (low.abs() / 10.0).max(1.0) } else { 0.0 };
        Self { low: low - room, high: high + room }
    }

    /// Widened to round numbers.
    pub fn rounded(self) -> Self {
        let step = self.step();
        let (low, high) = ((self.low / step + 1e-6).floor(), (self.high / step - 1e-6).ceil());
        Self { low: low * step, high: high * step }
    }

    /// How far along a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    pub fn value(self, share: f64) -> f64 {
        self.low + share * (self.high - self.low)
    }

    /// Round values, each with its share and its label.
    pub fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let step = self.step();
        let (first, last) = ((self.low / step - 1e-6).ceil(), (self.high / step + 1e-6).floor());
        let values = (first as i64..=last as i64).map(move |index| index as f64 * step);
        values.map(move |value| (self.share(value), label(value)))
    }

    /// 1, 2 or 5 times a power of ten, so that there are six steps at most.
    fn step(self) -> f64 {
        let least = (self.high - self.low) / 6.0;
        let power = libm::exp10(libm::log10(least).floor());
        [1.0, 2.0, 5.0]
            .map(|it| it * power)
            .into_iter()
            .find(|&it| it >= least)
            .unwrap_or(10.0 * power)
    }
}

/// A number without the noise in its last digits.
pub fn label(value: f64) -> String {
    let value: f64 = format!("{value:.10e}").parse().unwrap_or(value);
    let plain = Exact(value).to_string();
    [plain, format!("{value:e}")].into_iter().min_by_key(|it| it.len().max(7)).unwrap_or_default()
}

/// A rectangle of the canvas, with a scale along each side.
pub struct Chart {
    pub corner: Point,
    pub size: Point,
    pub x: Scale,
    pub y: Scale,
}

impl Chart {
    pub fn point(&self, x: f64, y: f64) -> Point {
        self.at(self.x.share(x), self.y.share(y))
    }

    pub fn floor(&self) -> f64 {
        self.corner.1 + self.size.1
    }

    pub fn draw_frame(&self, canvas: &mut Canvas, y_ticks: impl Iterator<Item = (f64, String)>) {
        for (share, label) in y_ticks {
            let left = self.at(0.0, share);
            canvas.line(&[left, self.at(1.0, share)], GRID, 1.0);
            canvas.text((left.0 - 6.0, left.1 + 4.0), Style::RightAligned, &label, 12);
        }
        canvas.line(&[self.at(0.0, 0.0), self.at(1.0, 0.0)], AXIS, 1.0);
        for (share, label) in self.x.ticks() {
            let (x, y) = self.at(share, 0.0);
            canvas.line(&[(x, y), (x, y + 3.0)], AXIS, 1.0);
            canvas.text((x, y + 15.0), Style::Centred, &label, 12);
        }
    }

    fn at(&self, across: f64, up: f64) -> Point {
        (self.corner.0 + across * self.size.0, self.floor() - up * self.size.1)
    }
}
