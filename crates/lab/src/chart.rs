//! Line charts of a run, as SVG.

const WIDTH: f64 = 840.0;
const HEADER: f64 = 62.0;
const MOST_COLUMNS: usize = 4;
/// Told apart with any common colour blindness.
const COLOURS: [&str; 4] = ["#0b62a4", "#e69f00", "#5aa98f", "#cc79a7"];
const GRID: &str = "#dcd8cf";
const AXIS: &str = "#8a857a";

/// Charts in a grid, under one title and one legend.
pub struct Figure<'a> {
    /// What is drawn, and against what.
    pub title: &'a str,
    /// A name for each of a chart's lines. The first is drawn boldest.
    pub legend: &'a [&'a str],
    /// In reading order. Each has its own scale.
    pub charts: Vec<Chart<'a>>,
}

/// Lines over the steps of a run, such as its generations.
pub struct Chart<'a> {
    /// What the values are.
    pub title: &'a str,
    /// A level to compare with, which is always in view.
    pub baseline: f64,
    /// Each line's values at steps 1, 2, 3...
    pub lines: Vec<Vec<f64>>,
}

impl Figure<'_> {
    /// The image, with a background of its own.
    pub fn svg(&self) -> String {
        let columns = self.charts.len().clamp(1, MOST_COLUMNS);
        let cell = (WIDTH / columns as f64, 80.0 + 280.0 / columns as f64);
        let height = (HEADER + cell.1 * self.charts.len().div_ceil(columns) as f64).ceil();
        let mut body = text((20.0, 28.0), r#"font-size="17" font-weight="bold""#, self.title);
        let mut x = 20.0;
        for (name, colour) in self.legend.iter().zip(COLOURS.iter().cycle()) {
            body += &line([(x, 46.0), (x + 16.0, 46.0)], colour, 3.0);
            body += &text((x + 22.0, 50.0), "", name);
            x += 44.0 + 6.2 * name.chars().count() as f64;
        }
        for (index, chart) in self.charts.iter().enumerate() {
            let (row, column) = ((index / columns) as f64, (index % columns) as f64);
            body += &chart.draw((column * cell.0, HEADER + row * cell.1), cell);
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" font-family=\"system-ui,sans-serif\" \
             font-size=\"11\" fill=\"#4d4940\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
             <title>{}</title>\n\
             <rect width=\"{WIDTH}\" height=\"{height}\" rx=\"10\" fill=\"#fcfbf8\"/>\n{body}</svg>\n",
            escape(self.title)
        )
    }
}

type Point = (f64, f64);

impl Chart<'_> {
    fn draw(&self, corner: Point, (width, height): Point) -> String {
        let (left, right) = (corner.0 + 50.0, corner.0 + width - 16.0);
        let (top, bottom) = (corner.1 + 26.0, corner.1 + height - 28.0);
        let values = || self.lines.iter().flatten().copied();
        let least = values().fold(self.baseline, f64::min);
        let most = values().fold(self.baseline, f64::max);
        let levels = ticks(least, if most > least { most } else { least + 1.0 }, height / 45.0);
        let (low, high) = (levels[0], levels[levels.len() - 1]);
        let steps = self.lines.iter().map(Vec::len).fold(2, usize::max) as f64;
        let x = |step: f64| left + (right - left) * (step - 1.0) / (steps - 1.0);
        let y = |value: f64| bottom - (bottom - top) * (value - low) / (high - low);

        let mut svg = text((left, top - 10.0), r#"font-weight="bold""#, self.title);
        for level in levels {
            svg += &line([(left, y(level)), (right, y(level))], GRID, 1.0);
            svg += &text((left - 6.0, y(level) + 4.0), r#"text-anchor="end""#, &label(level));
        }
        let is_a_step = |step: &f64| step.fract() == 0.0 && (1.0..=steps).contains(step);
        for step in ticks(0.0, steps, width / 50.0).into_iter().filter(is_a_step) {
            svg += &text((x(step), bottom + 15.0), r#"text-anchor="middle""#, &label(step));
        }
        svg += &line([(left, y(self.baseline)), (right, y(self.baseline))], AXIS, 1.0);
        for (index, values) in self.lines.iter().enumerate().rev() {
            let points = values.iter().zip(1..).map(|(&value, step)| (x(step.into()), y(value)));
            // Twice through the first point, so that a line of one value shows as a dot.
            let points = points.clone().take(1).chain(points);
            let width = if index == 0 { 2.2 } else { 1.0 };
            svg += &line(points, COLOURS[index % COLOURS.len()], width);
        }
        svg
    }
}

/// Round numbers that cover a range in about so many steps, or fewer.
fn ticks(least: f64, most: f64, steps: f64) -> Vec<f64> {
    let mut sizes =
        (-9..18).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let size = sizes.find(|size| size * steps >= most - least).unwrap_or(most - least);
    let multiples = (least / size).floor() as i64..=(most / size).ceil() as i64;
    multiples.map(|multiple| multiple as f64 * size).collect()
}

/// Single precision drops the rounding error of a tick such as 3 × 0.1.
fn label(value: f64) -> String {
    (value as f32).to_string()
}

fn line(points: impl IntoIterator<Item = Point>, colour: &str, width: f64) -> String {
    let points: Vec<_> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    let points = points.join(" ");
    format!(
        "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n"
    )
}

fn text((x, y): Point, style: &str, text: &str) -> String {
    format!("<text x=\"{x:.0}\" y=\"{y:.0}\" {style}>{}</text>\n", escape(text))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_cover_the_range() {
        let labels =
            |least, most| ticks(least, most, 4.0).into_iter().map(label).collect::<Vec<_>>();
        assert_eq!(labels(-130.0, 240.0), ["-200", "-100", "0", "100", "200", "300"]);
        assert_eq!(labels(0.12, 0.38), ["0.1", "0.2", "0.3", "0.4"]);
    }

    #[test]
    fn a_chart_with_little_to_show_is_still_drawn() {
        for values in [vec![], vec![0.0], vec![3.0, 3.0]] {
            let charts = vec![Chart { title: "a < b", baseline: 0.0, lines: vec![values] }];
            let svg = Figure { title: "Run", legend: &["Loss"], charts }.svg();
            assert!(svg.contains("a &lt; b") && !svg.contains("NaN") && !svg.contains("inf"));
        }
    }
}
