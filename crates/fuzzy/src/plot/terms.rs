//! A small chart of each variable's membership functions.

use folkplay_chart::{Axis, LineChart, Panel, Series};

use crate::shape::Shape;
use crate::system::{System, Term, Variable};

const CURVE_STEPS: u32 = 120;

pub fn panels(system: &System) -> Vec<Panel> {
    let inputs = system.inputs.iter().map(|input| (input, ""));
    let all: Vec<_> = inputs.chain(system.outputs.iter().map(|output| (output, "→ "))).collect();
    let columns = if matches!(all.len(), 2 | 4) { 2 } else { 3 };
    all.chunks(columns).map(|row| Panel::Row(row.iter().map(chart).collect(), columns)).collect()
}

fn chart(&(Variable { name, range, terms, .. }, prefix): &(&Variable, &str)) -> LineChart {
    let singletons = terms.iter().filter_map(|term| singleton(&term.shape));
    let x = Axis::covering(singletons.chain([range.0, range.1]), 7);
    let is_linear = |term: &&Term| term.shape.is_crisp() && singleton(&term.shape).is_none();
    let note = match (terms.iter().filter(is_linear).count(), terms.len()) {
        (_, 0) => Some("no terms".into()),
        (0, _) => None,
        (linear, all) => Some(format!("linear in the inputs: {linear} of {all}")),
    };
    let series = |term: &Term| match singleton(&term.shape) {
        Some(value) => Series::Stem(value, 1.0),
        None => Series::Area(outline(&term.shape, &x)),
    };
    LineChart {
        title: format!("{prefix}{name}"),
        series: terms.iter().map(series).collect(),
        legend: terms.iter().map(|term| term.name.clone()).collect(),
        y: Axis::covering([0.0, 1.0], 2),
        x,
        note,
    }
}

/// The value of a crisp term, unless it depends on the inputs.
fn singleton(shape: &Shape) -> Option<f64> {
    match shape {
        Shape::Constant(value) => Some(*value),
        Shape::Linear(factors, value) if factors.iter().all(|&it| it == 0.0) => Some(*value),
        _ => None,
    }
}

/// The points of a membership function, without its tails at 0, which would hide each other.
fn outline(shape: &Shape, axis: &Axis) -> Vec<(f64, f64)> {
    let (low, high) = (axis.value(0.0), axis.value(1.0));
    let mut samples: Vec<f64> = match shape.corners() {
        // The numbers on either side of a corner catch a vertical edge.
        Some(corners) => corners.iter().flat_map(|x| [x.next_down(), *x, x.next_up()]).collect(),
        None => {
            (0..CURVE_STEPS).map(|it| axis.value(f64::from(it) / f64::from(CURVE_STEPS))).collect()
        }
    };
    samples.retain(|x| (low..high).contains(x));
    samples.extend([low, high]);
    samples.sort_by(f64::total_cmp);
    let points: Vec<_> = samples.into_iter().map(|x| (x, shape.membership(x))).collect();
    let is_raised = |point: &(f64, f64)| point.1 > 0.001;
    match points.iter().position(is_raised).zip(points.iter().rposition(is_raised)) {
        Some((first, last)) => points[first.saturating_sub(1)..points.len().min(last + 2)].into(),
        None => Vec::new(),
    }
}
