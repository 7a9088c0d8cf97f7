//! Charts as SVG, drawn by `plotters` in the one style that fuzzy plots and training runs share.
//!
//! Internal to Folkplay: this API may change in any release.

mod legend;
mod line;
mod style;
mod surface;

use plotters::prelude::*;

pub use self::line::{LineChart, Series};
use self::style::{Area, BACKGROUND, DrawResult, MARGIN, PX, WIDTH, bold};
pub use self::style::{Axis, number, shorten};
pub use self::surface::SurfaceChart;

/// A part of an image. Each is as wide as the image.
pub enum Panel {
    /// Large bold text.
    Title(String),
    /// Bold text.
    Heading(String),
    /// Short phrases, which wrap between each other.
    Caption(Vec<String>),
    /// The names of the series of the charts below, in order.
    Legend(Vec<String>),
    /// Charts side by side, each in one of so many columns.
    Row(Vec<LineChart>, usize),
    /// A three-dimensional chart.
    Surface(SurfaceChart),
}

impl Panel {
    /// Draws it at the top of `area`, and returns its height.
    fn draw(&self, area: &Area) -> DrawResult<i32> {
        let heading = |text: &str, size: i32| {
            area.draw_text(&shorten(text, 100), &bold(size), (MARGIN, 14 * PX))?;
            Ok((size + 18) * PX)
        };
        match self {
            Self::Title(text) => heading(text, 17),
            Self::Heading(text) => heading(text, 13),
            Self::Caption(phrases) => legend::draw(area, phrases, false),
            Self::Legend(names) => legend::draw(area, names, true),
            Self::Row(charts, columns) => {
                let height = (80 + 240 / *columns as i32) * PX;
                let mut cells = area.split_evenly((1, *columns)).into_iter().zip(charts);
                cells.try_fold(0, |most, (cell, chart)| Ok(chart.draw(&cell, height)?.max(most)))
            }
            Self::Surface(chart) => chart.draw(area),
        }
    }
}

/// An image of the panels, from top to bottom. Its second line holds the `title`.
pub fn svg(title: &str, panels: &[Panel]) -> String {
    let (mut drawn, mut height) = (String::new(), 0);
    // The height is known only afterwards. So the canvas is tall, and its root tag is replaced.
    let canvas = SVGBackend::with_string(&mut drawn, (WIDTH as u32, 1 << 24)).into_drawing_area();
    for panel in panels {
        height += panel.draw(&canvas.margin(height, 0, 0, 0)).expect("a string takes any drawing");
    }
    drop(canvas);
    let (body, height) = (drawn.split_once('\n').unwrap_or_default().1, height + MARGIN / 2);
    let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
         viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" stroke-linejoin=\"round\" \
         stroke-linecap=\"round\">\n<title>{title}</title>\n\
         <rect width=\"100%\" height=\"100%\" rx=\"40\" fill=\"{BACKGROUND}\"/>\n{body}",
        WIDTH / PX,
        height / PX,
    )
}
