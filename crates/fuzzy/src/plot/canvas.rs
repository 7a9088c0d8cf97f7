//! An SVG image that grows downwards.

use std::fmt::Write;

pub const WIDTH: f64 = 840.0;
pub const MARGIN: f64 = 20.0;
/// A generous width for a character of ordinary text.
pub const CHARACTER: f64 = 6.6;
pub const GRID: &str = "#dcd8cf";
pub const AXIS: &str = "#8a857a";

pub type Point = (f64, f64);

#[derive(Clone, Copy)]
pub enum Style {
    Title,
    Heading,
    Plain,
    Centred,
    RightAligned,
    AxisName,
}

#[derive(Default)]
pub struct Canvas {
    body: String,
    /// Where the next part starts.
    pub bottom: f64,
}

impl Canvas {
    /// Writes text, cut to `longest` characters.
    pub fn text(&mut self, (x, y): Point, style: Style, text: &str, longest: usize) {
        let style = match style {
            Style::Title => r##" font-size="17" font-weight="bold" fill="#211f1a""##,
            Style::Heading => r##" font-size="13" font-weight="bold" fill="#211f1a""##,
            Style::Plain => "",
            Style::Centred => r#" text-anchor="middle""#,
            Style::RightAligned => r#" text-anchor="end""#,
            Style::AxisName => r#" text-anchor="middle" font-size="12" font-weight="bold""#,
        };
        let text = escape(&shorten(text, longest));
        let _ = writeln!(self.body, r#"<text x="{x:.0}" y="{y:.0}"{style}>{text}</text>"#);
    }

    pub fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        let style = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        let _ = writeln!(self.body, r#"<path d="{}" {style}/>"#, path(points));
    }

    /// A tint between a line and the level `floor`.
    pub fn shade(&mut self, points: &[Point], floor: f64, colour: &str) {
        if let (Some(first), Some(last)) = (points.first(), points.last()) {
            let outline = path(&[&[(first.0, floor)], points, &[(last.0, floor)]].concat());
            let _ = writeln!(self.body, r#"<path d="{outline}" fill="{colour}" opacity=".11"/>"#);
        }
    }

    /// Filled shapes with a faint edge, the later ones in front.
    pub fn tiles(&mut self, tiles: impl Iterator<Item = ([Point; 4], String)>) {
        self.body += r##"<g stroke="#000" stroke-opacity=".22" stroke-width=".5">"##;
        for (corners, colour) in tiles {
            let _ = write!(self.body, r#"<path d="{}z" fill="{colour}"/>"#, path(&corners));
        }
        self.body += "</g>\n";
    }

    pub fn finish(self, title: &str) -> String {
        let (title, height) = (escape(title), (self.bottom + MARGIN / 2.0).round());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" font-family=\"system-ui,sans-serif\" \
             font-size=\"11\" fill=\"#4d4940\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
             <title>Fuzzy system {title}</title>\n\
             <rect width=\"{WIDTH}\" height=\"{height}\" rx=\"10\" fill=\"#fcfbf8\"/>\n{}</svg>\n",
            self.body
        )
    }
}

/// Path data to a tenth of a pixel, in relative steps, with straight runs joined.
fn path(points: &[Point]) -> String {
    let tenths = |value: f64| (value * 10.0).round() as i32 as i64;
    let (mut steps, mut at) = (Vec::<(i64, i64)>::new(), (0, 0));
    for (index, &(x, y)) in points.iter().enumerate() {
        let (dx, dy) = (tenths(x) - at.0, tenths(y) - at.1);
        at = (tenths(x), tenths(y));
        match steps.last_mut() {
            Some(last)
                if index > 1 && last.0 * dy == last.1 * dx && last.0 * dx + last.1 * dy >= 0 =>
            {
                *last = (last.0 + dx, last.1 + dy);
            }
            _ => steps.push((dx, dy)),
        }
    }
    let numbers =
        steps.iter().flat_map(|&(dx, dy)| [dx, dy]).map(|it| (it as f64 / 10.0).to_string());
    format!("m{}", numbers.collect::<Vec<_>>().join(" ").replace(" -", "-"))
}

pub fn shorten(text: &str, longest: usize) -> String {
    if text.chars().nth(longest).is_none() {
        return text.into();
    }
    text.chars().take(longest.saturating_sub(1)).chain(['…']).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
