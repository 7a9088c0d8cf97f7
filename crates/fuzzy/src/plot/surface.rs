//! An output against one or two inputs.

use super::Surface;
use super::canvas::{AXIS, CHARACTER, Canvas, GRID, MARGIN, Point, Style, WIDTH, shorten};
use super::chart::{Chart, Scale, label};
use crate::Evaluator;
use crate::error::{Result, refuse};
use crate::system::{Variable, span};

pub fn draw(canvas: &mut Canvas, evaluator: &Evaluator, surface: &Surface) -> Result<()> {
    let system = evaluator.system();
    let axes: Vec<usize> = [surface.x].into_iter().chain(surface.y).collect();
    let mut named = axes.iter().chain(surface.held.iter().map(|(input, _)| input));
    if named.any(|&input| input >= system.inputs.len()) || surface.output >= system.outputs.len() {
        refuse!("the surface names a variable that the system does not have");
    }
    if surface.y == Some(surface.x) {
        refuse!("a surface needs two different inputs");
    }
    let mut inputs: Vec<f64> = system.inputs.iter().map(Variable::middle).collect();
    surface.held.iter().for_each(|&(input, value)| inputs[input] = value);

    let (x, output) = (&system.inputs[surface.x], &system.outputs[surface.output]);
    let y = surface.y.map(|y| &system.inputs[y]);
    let by: Vec<_> = axes.iter().map(|&axis| shorten(&system.inputs[axis].name, 30)).collect();
    canvas.bottom += 28.0;
    let title = format!("{} by {}", shorten(&output.name, 30), by.join(" and "));
    canvas.text((MARGIN, canvas.bottom), Style::Heading, &title, 100);
    let held = system.inputs.iter().zip(&inputs).enumerate().filter(|it| !axes.contains(&it.0));
    caption(
        canvas,
        held.map(|(_, (it, &value))| format!("{} = {}", shorten(&it.name, 30), label(value))),
    );

    let mut outputs = vec![0.0; system.outputs.len()];
    let mut height = |shares: &[f64]| -> Result<f64> {
        for (&axis, &share) in axes.iter().zip(shares) {
            let (low, high) = system.inputs[axis].range;
            inputs[axis] = Scale::new((low, high)).value(share).clamp(low, high);
        }
        // A fresh evaluator, so that DEFAULT := NC does not make the order of drawing matter.
        evaluator.clone().eval(&inputs, &mut outputs).map(|_| outputs[surface.output])
    };
    match y {
        None => {
            let heights = shares(CURVE_STEPS).map(|share| height(&[share]));
            curve(canvas, x, &heights.collect::<Result<Vec<_>>>()?);
        }
        Some(y) => {
            let row = |v: f64| shares(MESH_STEPS).map(|u| height(&[u, v])).collect();
            let heights: Vec<Vec<f64>> = shares(MESH_STEPS).map(row).collect::<Result<_>>()?;
            mesh(canvas, [x, y, output], &heights);
        }
    }
    Ok(())
}

const CURVE_STEPS: usize = 240;
const MESH_STEPS: usize = 20;

fn shares(steps: usize) -> impl Iterator<Item = f64> {
    (0..=steps).map(move |step| step as f64 / steps as f64)
}

fn caption(canvas: &mut Canvas, settings: impl Iterator<Item = String>) {
    let room = ((WIDTH - 2.0 * MARGIN) / CHARACTER) as usize;
    let mut lines = Vec::<String>::new();
    for setting in settings {
        match lines.last_mut() {
            Some(line) if line.len() + setting.len() + 2 <= room => {
                *line += &format!(", {setting}")
            }
            Some(_) => lines.push(setting),
            None => lines.push(format!("with {setting}")),
        }
    }
    for line in lines {
        canvas.bottom += 16.0;
        canvas.text((MARGIN, canvas.bottom), Style::Plain, &line, room);
    }
}

fn scale_of(heights: impl Iterator<Item = f64>) -> Scale {
    Scale::new(span(heights).unwrap_or_default()).rounded()
}

fn curve(canvas: &mut Canvas, input: &Variable, heights: &[f64]) {
    let (x, y) = (Scale::new(input.range), scale_of(heights.iter().copied()));
    let chart = Chart { corner: (70.0, canvas.bottom + 20.0), size: (WIDTH - 110.0, 180.0), x, y };
    chart.draw_frame(canvas, y.ticks());
    let points = shares(CURVE_STEPS).zip(heights).map(|(u, &z)| chart.point(x.value(u), z));
    canvas.line(&points.collect::<Vec<_>>(), "#0072b2", 2.2);
    canvas.bottom = chart.floor() + 34.0;
    canvas.text((WIDTH / 2.0 + 15.0, canvas.bottom), Style::AxisName, &input.name, 60);
    canvas.bottom += 4.0;
}

/// Seen from above the corner where both inputs are least: x runs to the right, y to the left.
fn mesh(canvas: &mut Canvas, [x, y, output]: [&Variable; 3], heights: &[Vec<f64>]) {
    let z = scale_of(heights.iter().flatten().copied());
    let near = (WIDTH / 2.0 - 20.0, canvas.bottom + 335.0);
    let project = |u: f64, v: f64, w: f64| -> Point {
        (near.0 + 290.0 * u - 230.0 * v, near.1 - 75.0 * u - 100.0 * v - 150.0 * w)
    };
    let beside = |point: Point, dx: f64, dy: f64| (point.0 + dx, point.1 + dy);

    for (w, label) in z.ticks() {
        canvas.line(&[project(0.0, 1.0, w), project(1.0, 1.0, w), project(1.0, 0.0, w)], GRID, 1.0);
        canvas.text(beside(project(0.0, 1.0, w), -8.0, 2.0), Style::RightAligned, &label, 12);
    }
    for (u, label) in Scale::new(x.range).ticks() {
        canvas.line(&[project(u, 0.0, 0.0), project(u, 1.0, 0.0), project(u, 1.0, 1.0)], GRID, 1.0);
        canvas.text(beside(project(u, 0.0, 0.0), 7.0, 15.0), Style::Plain, &label, 12);
    }
    for (v, label) in Scale::new(y.range).ticks() {
        canvas.line(&[project(0.0, v, 0.0), project(1.0, v, 0.0), project(1.0, v, 1.0)], GRID, 1.0);
        canvas.text(beside(project(0.0, v, 0.0), -5.0, 16.0), Style::RightAligned, &label, 12);
    }
    let left = project(0.0, 1.0, 0.0);
    canvas.line(&[project(0.0, 1.0, 1.0), left, near, project(1.0, 0.0, 0.0)], AXIS, 1.0);
    canvas.text(beside(project(0.5, 0.0, 0.0), 50.0, 42.0), Style::AxisName, &x.name, 30);
    canvas.text(beside(project(0.0, 0.5, 0.0), -60.0, 46.0), Style::AxisName, &y.name, 30);
    canvas.text(beside(project(0.0, 1.0, 1.0), -30.0, -20.0), Style::AxisName, &output.name, 30);

    // From the far corner to the near one, so that nearer tiles hide farther ones.
    let cells = (0..MESH_STEPS).rev().flat_map(|j| (0..MESH_STEPS).rev().map(move |i| (i, j)));
    canvas.tiles(cells.map(|(i, j)| {
        let corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)].map(|(i, j)| {
            (i as f64 / MESH_STEPS as f64, j as f64 / MESH_STEPS as f64, z.share(heights[j][i]))
        });
        let mean = corners.iter().map(|corner| corner.2).sum::<f64>() / 4.0;
        (corners.map(|(u, v, w)| project(u, v, w)), colour(mean))
    }));
    canvas.bottom = near.1 + 22.0;
}

/// From dark blue through green to yellow, lighter all the way.
fn colour(share: f64) -> String {
    const STOPS: [[f64; 3]; 4] =
        [[62.0, 74.0, 150.0], [38.0, 140.0, 160.0], [104.0, 196.0, 120.0], [250.0, 226.0, 80.0]];
    let along = share.clamp(0.0, 1.0) * 3.0;
    let stop = (along as usize).min(2);
    let mix = |(from, to): (&f64, f64)| {
        format!("{:02x}", (from + (to - from) * (along - stop as f64)) as u8)
    };
    format!("#{}", STOPS[stop].iter().zip(STOPS[stop + 1]).map(mix).collect::<String>())
}
