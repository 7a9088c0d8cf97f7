//! A small chart of each variable's membership functions.

use super::canvas::{CHARACTER, Canvas, MARGIN, Point, Style, WIDTH, shorten};
use super::chart::{Chart, Scale};
use crate::shape::Shape;
use crate::system::{System, Variable, span};

const COLOURS: [&str; 10] = [
    "#0072b2", "#d98e00", "#009e73", "#c4452b", "#8a56b8", "#3fa7d6", "#8c6d31", "#cc6fa5",
    "#6b8e23", "#555555",
];
const LISTED_TERMS: usize = 20;
const LINE_HEIGHT: f64 = 15.0;

pub fn draw(canvas: &mut Canvas, system: &System) {
    let inputs = system.inputs.iter().map(|input| (input, ""));
    let panels: Vec<_> = inputs.chain(system.outputs.iter().map(|output| (output, "→ "))).collect();
    let columns = if matches!(panels.len(), 2 | 4) { 2 } else { 3 };
    let width = (WIDTH - MARGIN) / columns as f64;
    for row in panels.chunks(columns) {
        let top = canvas.bottom;
        for (column, (variable, mark)) in row.iter().enumerate() {
            let (left, title) =
                (MARGIN + column as f64 * width, format!("{mark}{}", variable.name));
            canvas.text((left, top + 26.0), Style::Heading, &title, (width / 9.0) as usize);
            let bottom = panel(canvas, variable, (left + 14.0, top + 38.0), width - 44.0);
            canvas.bottom = canvas.bottom.max(bottom);
        }
    }
}

/// Returns where the panel ends.
fn panel(canvas: &mut Canvas, variable: &Variable, corner: Point, width: f64) -> f64 {
    let (low, high) = variable.range;
    let values = variable.terms.iter().filter_map(|term| value(&term.shape));
    let x = Scale::new(span(values.chain([low, high])).unwrap_or(variable.range));
    let chart = Chart { corner, size: (width, 68.0), x, y: Scale::new((0.0, 1.0)) };
    chart.draw_frame(canvas, [(0.0, "0".into()), (1.0, "1".into())].into_iter());

    let mut functions = 0;
    for (term, colour) in variable.terms.iter().zip(COLOURS.iter().cycle()) {
        if let Some(value) = value(&term.shape) {
            let top = chart.point(value, 1.0);
            canvas.line(&[chart.point(value, 0.0), top], colour, 2.0);
            canvas.line(&[top, top], colour, 7.0);
        } else if term.shape.is_crisp() {
            functions += 1;
        } else {
            let points = outline(&term.shape, &chart);
            canvas.shade(&points, chart.floor(), colour);
            // Stretches at 0 would only paint over each other.
            let is_raised = |point: &Point| point.1 < chart.floor() - 0.05;
            if let Some((first, last)) =
                points.iter().position(is_raised).zip(points.iter().rposition(is_raised))
            {
                canvas.line(
                    &points[first.saturating_sub(1)..points.len().min(last + 2)],
                    colour,
                    1.8,
                );
            }
        }
    }
    let note = match (functions, variable.terms.len()) {
        (_, 0) => Some("no terms".into()),
        (0, _) => None,
        (_, all) => Some(format!("linear in the inputs: {functions} of {all}")),
    };
    if let Some(note) = note {
        canvas.text((corner.0 + width / 2.0, corner.1 + 38.0), Style::Centred, &note, 40);
    }
    legend(canvas, variable, (corner.0 - 12.0, chart.floor() + 33.0), width + 24.0)
}

/// Where a crisp term stands, if the inputs do not move it.
fn value(shape: &Shape) -> Option<f64> {
    match shape {
        Shape::Constant(value) => Some(*value),
        Shape::Linear(factors, value) if factors.iter().all(|&it| it == 0.0) => Some(*value),
        _ => None,
    }
}

fn outline(shape: &Shape, chart: &Chart) -> Vec<Point> {
    const STEPS: u32 = 120;
    let Scale { low, high } = chart.x;
    let mut stops: Vec<f64> = match shape.corners() {
        // The neighbours of a corner catch an upright edge.
        Some(corners) => corners.iter().flat_map(|x| [x.next_down(), *x, x.next_up()]).collect(),
        None => (0..STEPS).map(|step| chart.x.value(f64::from(step) / f64::from(STEPS))).collect(),
    };
    stops.retain(|x| (low..high).contains(x));
    stops.extend([low, high]);
    stops.sort_by(f64::total_cmp);
    stops.into_iter().map(|x| chart.point(x, shape.membership(x))).collect()
}

/// Returns where the legend ends.
fn legend(canvas: &mut Canvas, variable: &Variable, start: Point, width: f64) -> f64 {
    let (mut x, mut y) = start;
    let terms = &variable.terms;
    for (term, colour) in terms.iter().zip(COLOURS.iter().cycle()).take(LISTED_TERMS) {
        let name = shorten(&term.name, 30);
        let breadth = |c: char| if c.is_uppercase() || c > '\u{2fff}' { 1.5 } else { 1.0 };
        let room = 11.0 + name.chars().map(breadth).sum::<f64>() * CHARACTER;
        if x > start.0 && x + room > start.0 + width {
            (x, y) = (start.0, y + LINE_HEIGHT);
        }
        canvas.line(&[(x + 3.0, y - 4.0); 2], colour, 8.0);
        canvas.text((x + 11.0, y), Style::Plain, &name, 30);
        x += room + 8.0;
    }
    if terms.len() > LISTED_TERMS {
        y += LINE_HEIGHT;
        canvas.text(
            (start.0, y),
            Style::Plain,
            &format!("and {} more", terms.len() - LISTED_TERMS),
            30,
        );
    }
    y + 6.0
}
