//! Two-dimensional charts.

use plotters::prelude::*;

use crate::legend;
use crate::style::{
    AXIS, Area, Axis, DrawResult, GRID, MARGIN, PX, bold, colour, plain, shorten, stroke,
};

/// Series over two axes.
pub struct LineChart {
    /// Shown above it, unless it is empty.
    pub title: String,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// Each has the colour of its index.
    pub series: Vec<Series>,
    /// The names of the series, to list below it.
    pub legend: Vec<String>,
    /// A remark to show below those.
    pub note: Option<String>,
}

/// What a [`LineChart`] draws.
pub enum Series {
    /// A line through the points, so many pixels wide.
    Line(Vec<(f64, f64)>, i32),
    /// A line through the points, with a tint down to 0.
    Area(Vec<(f64, f64)>),
    /// A vertical line from 0 up to a dot at this point.
    Stem(f64, f64),
    /// A grey horizontal line at this value.
    Baseline(f64),
}

impl LineChart {
    /// Draws it `height` high, and returns its height together with the legend's.
    pub(crate) fn draw(&self, area: &Area, height: i32) -> DrawResult<i32> {
        let Self { x, y, .. } = self;
        let (top, below) = area.split_vertically(height);
        let longest = area.dim_in_pixel().0 as i32 / PX / 8 - 3;
        top.draw_text(&shorten(&self.title, longest as usize), &bold(12), (MARGIN, 12 * PX))?;
        let mut chart = ChartBuilder::on(&top)
            .margin_top(if self.title.is_empty() { 12 * PX } else { 34 * PX })
            .margin_right(MARGIN)
            .x_label_area_size(if x.name.is_empty() { 24 * PX } else { 38 * PX })
            .y_label_area_size(if y.max_ticks <= 2 { 34 * PX } else { 60 * PX })
            .build_cartesian_2d(x.range.clone(), y.range.clone())?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(stroke(GRID, 1))
            .axis_style(stroke(AXIS, 1))
            .set_all_tick_mark_size(3 * PX)
            .label_style(plain())
            .axis_desc_style(bold(12))
            .x_desc(&x.name)
            .x_labels(x.max_ticks)
            .y_labels(y.max_ticks)
            .x_label_formatter(&|&value| x.label(value))
            .y_label_formatter(&|&value| y.label(value))
            .draw()?;
        // The first series is drawn last, on top of the others.
        for (index, series) in self.series.iter().enumerate().rev() {
            let colour = colour(index);
            match *series {
                Series::Line(ref points, width) => {
                    // The first point is doubled, so that a line of one point shows as a dot.
                    let points = points.first().into_iter().chain(points).copied();
                    chart.draw_series(LineSeries::new(points, stroke(colour, width)))?
                }
                Series::Area(ref points) => {
                    let area = AreaSeries::new(points.iter().copied(), 0.0, colour.mix(0.11));
                    chart.draw_series(area.border_style(stroke(colour, 2)))?
                }
                Series::Stem(x, y) => {
                    chart.draw_series(LineSeries::new([(x, 0.0), (x, y)], stroke(colour, 2)))?;
                    chart.draw_series([Circle::new((x, y), 4 * PX, colour.filled())])?
                }
                Series::Baseline(y) => {
                    let ends = [(x.range.start, y), (x.range.end, y)];
                    chart.draw_series(LineSeries::new(ends, stroke(AXIS, 1)))?
                }
            };
        }
        let legend = legend::draw(&below, &self.legend, true)?;
        let note = legend::draw(&below.margin(legend, 0, 0, 0), self.note.as_slice(), false)?;
        Ok(height + legend + note)
    }
}
