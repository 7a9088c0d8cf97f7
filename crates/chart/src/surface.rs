//! Three-dimensional charts.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::style::{Area, Axis, DrawResult, GRID, PX, bold, plain, stroke};

const HEIGHT: i32 = 400 * PX;

/// Heights over a grid, seen from above the corner where `x` and `y` are least.
pub struct SurfaceChart {
    /// It runs to the right.
    pub x: Axis,
    /// It runs to the left.
    pub y: Axis,
    /// It runs upwards.
    pub z: Axis,
    /// A square grid over the whole of both axes: a row for each `y`, and a value for each `x`.
    pub heights: Vec<Vec<f64>>,
}

impl SurfaceChart {
    /// Returns its height.
    pub(crate) fn draw(&self, area: &Area) -> DrawResult<i32> {
        let Self { x, y, z, heights } = self;
        let area = area.split_vertically(HEIGHT).0;
        // In `plotters` the second axis is the vertical one, and the third runs towards the viewer.
        let mut chart = ChartBuilder::on(&area).build_cartesian_3d(
            x.range.clone(),
            z.range.clone(),
            y.range.end..y.range.start,
        )?;
        chart.set_3d_pixel_range((380 * PX, 160 * PX, 380 * PX)).with_projection(|mut view| {
            (view.yaw, view.pitch) = (-0.7, 0.36);
            view.into_matrix()
        });
        // Em spaces part the two labels that meet at the near corner.
        chart
            .configure_axes()
            .max_light_lines(0)
            .bold_grid_style(stroke(GRID, 1))
            .axis_panel_style(TRANSPARENT)
            .tick_size(4 * PX)
            .label_style(plain())
            .x_labels(x.max_ticks)
            .y_labels(z.max_ticks)
            .z_labels(y.max_ticks)
            .x_formatter(&|&value| format!("\u{2003}\u{2003}{}", x.label(value)))
            .y_formatter(&|&value| z.label(value))
            .z_formatter(&|&value| format!("{}\u{2003}\u{2003}", y.label(value)))
            .draw()?;

        // The painter's algorithm: far tiles come first, so that near ones hide them.
        let steps = heights.len() - 1;
        let cells = (0..steps).rev().flat_map(|j| (0..steps).rev().map(move |i| (i, j)));
        let fraction = |step: usize| step as f64 / steps as f64;
        chart.draw_series(cells.map(|(i, j)| {
            let corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
                .map(|(i, j)| (x.value(fraction(i)), heights[j][i], y.value(fraction(j))));
            let mean = corners.iter().map(|corner| corner.1).sum::<f64>() / 4.0;
            Polygon::new(
                corners,
                ViridisRGB::get_color_normalized(mean, z.range.start, z.range.end),
            )
        }))?;

        let style = bold(12).pos(Pos::new(HPos::Center, VPos::Center));
        for (axis, [u, v, w], (right, down)) in [
            (x, [0.5, 0.0, 0.0], (60, 40)),
            (y, [0.0, 0.5, 0.0], (-60, 40)),
            (z, [1.0, 0.0, 1.0], (30, -24)),
        ] {
            let anchor = EmptyElement::at((x.value(u), z.value(w), y.value(v)));
            let name = Text::new(axis.name.clone(), (right * PX, down * PX), style.clone());
            chart.draw_series([anchor + name])?;
        }
        Ok(HEIGHT)
    }
}
