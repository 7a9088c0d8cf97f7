//! A control surface: an output against one or two inputs.

use folkplay_chart::{Axis, LineChart, Panel, Series, SurfaceChart, number, shorten};

use crate::Evaluator;
use crate::error::{Result, bail};
use crate::system::Variable;

const CURVE_STEPS: usize = 240;
const MESH_STEPS: usize = 20;
const MAX_TICKS: usize = 7;

/// An output against two inputs, or against one as a curve. Variables are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The first input to vary.
    pub x: usize,
    /// The second.
    pub y: Option<usize>,
    /// The output.
    pub output: usize,
    /// Other inputs, with their values. The rest stay in the middle of their ranges.
    pub held: Vec<(usize, f64)>,
}

impl Surface {
    /// The first output against these inputs.
    pub fn new(x: usize, y: Option<usize>) -> Self {
        Self { x, y, output: 0, held: Vec::new() }
    }
}

/// A heading, the values of the other inputs, and the chart.
pub fn panels(evaluator: &Evaluator, surface: &Surface) -> Result<[Panel; 3]> {
    let system = evaluator.system();
    let axes: Vec<usize> = [surface.x].into_iter().chain(surface.y).collect();
    let mut named = axes.iter().chain(surface.held.iter().map(|(input, _)| input));
    if named.any(|&input| input >= system.inputs.len()) || surface.output >= system.outputs.len() {
        bail!("the surface names a variable that the system does not have");
    }
    if surface.y == Some(surface.x) {
        bail!("a surface needs two different inputs");
    }
    let mut inputs: Vec<f64> = system.inputs.iter().map(Variable::middle).collect();
    surface.held.iter().for_each(|&(input, value)| inputs[input] = value);

    let output = &system.outputs[surface.output];
    let name = |input: usize| shorten(&system.inputs[input].name, 30);
    let by: Vec<_> = axes.iter().map(|&input| name(input)).collect();
    let heading = format!("{} by {}", shorten(&output.name, 30), by.join(" and "));
    let held = (0..inputs.len()).filter(|input| !axes.contains(input));
    let mut caption: Vec<_> =
        held.map(|it| format!("{} = {}", name(it), number(inputs[it]))).collect();
    if let Some(first) = caption.first_mut() {
        first.insert_str(0, "with ");
    }

    let mut outputs = vec![0.0; system.outputs.len()];
    let mut height = |point: &[f64]| -> Result<f64> {
        for (&input, &value) in axes.iter().zip(point) {
            let (low, high) = system.inputs[input].range;
            inputs[input] = value.clamp(low, high);
        }
        // A fresh evaluator, so that DEFAULT := NC does not make the order of drawing matter.
        evaluator.clone().eval(&inputs, &mut outputs).map(|_| outputs[surface.output])
    };
    let axis = |input: usize| {
        let Variable { name, range: (low, high), .. } = &system.inputs[input];
        Axis::covering([*low, *high], MAX_TICKS).named(name)
    };
    let x = axis(surface.x);
    let chart = match surface.y.map(axis) {
        None => {
            let points = samples(&x, CURVE_STEPS).map(|x| Ok((x, height(&[x])?)));
            let points = points.collect::<Result<Vec<_>>>()?;
            let y = Axis::covering(points.iter().map(|point| point.1), MAX_TICKS).padded();
            let (series, (title, legend, note)) =
                (vec![Series::Line(points, 2)], Default::default());
            Panel::Row(vec![LineChart { title, x, y, series, legend, note }], 1)
        }
        Some(y) => {
            let row = |y: f64| samples(&x, MESH_STEPS).map(|x| height(&[x, y])).collect();
            let heights: Vec<Vec<f64>> = samples(&y, MESH_STEPS).map(row).collect::<Result<_>>()?;
            let z = Axis::covering(heights.concat(), MAX_TICKS).padded().named(&output.name);
            Panel::Surface(SurfaceChart { x, y, z, heights })
        }
    };
    Ok([Panel::Heading(heading), Panel::Caption(caption), chart])
}

/// Evenly spaced values, from one end of an axis to the other.
fn samples(axis: &Axis, steps: usize) -> impl Iterator<Item = f64> {
    (0..=steps).map(move |step| axis.value(step as f64 / steps as f64))
}
