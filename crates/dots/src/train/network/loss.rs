//! What the network is taught. Besides the value and the policy, that is each point's owner and gain
//! and the final lead, which tell far more of a game than its result does (Wu 2019).

use folkplay_nn::residual::OUTPUTS;
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, ResidualTables};

use super::sample::{Sample, TARGET_UNIT};
use crate::players::master::network::inputs::is_settled;
use crate::players::master::network::{ADVANTAGE, DOUBT, GAIN, OWNER, POLICY, Totals, grid};

/// The weights of the further losses, each of which is divided by the board's area.
const OWNER_WEIGHT: f32 = 4.0;
const GAIN_WEIGHT: f32 = 24.0;
const LEAD_WEIGHT: f32 = 0.5;
/// A point's advantage has no target of its own, so it is pulled toward 0.
const ADVANTAGE_WEIGHT: f32 = 24.0;

/// Adds the gradient of the samples' losses. Returns those of the value and the policy, and the
/// weighted sum of the others.
pub fn gradient(
    tables: &ResidualTables,
    parameters: &[f32],
    samples: &[Sample],
    gradient: &mut Gradient,
) -> (Loss, f64) {
    let (mut pass, mut loss, mut others) = (tables.pass(parameters), Loss::default(), 0.0);
    for sample in samples {
        let grid = grid(sample.size);
        let outputs = pass.forward(grid, sample.inputs());
        let cells: Vec<_> = sample.size.points().map(|it| grid.cell(it.x(), it.y())).collect();
        let mut errors = vec![[0.0; OUTPUTS]; outputs.len()];
        if !sample.policy.is_empty() {
            let moves = || sample.moves.iter().map(|&number| cells[usize::from(number)]);
            let mut logits: Vec<_> = moves().map(|cell| outputs[cell][POLICY]).collect();
            loss.add_policy(&mut logits, sample.policy.iter().copied());
            moves().zip(logits).for_each(|(cell, error)| errors[cell][POLICY] = error);
        }
        others += f64::from(add_value(sample, &cells, &outputs, &mut errors, &mut loss));
        pass.backward(sample.inputs(), &errors, gradient);
    }
    (loss, others)
}

/// Adds the value's loss, and sets the `errors` of all but the policy. Returns the further losses.
fn add_value(
    sample: &Sample,
    cells: &[usize],
    outputs: &[[f32; OUTPUTS]],
    errors: &mut [[f32; OUTPUTS]],
    loss: &mut Loss,
) -> f32 {
    let (area, share) =
        (cells.len() as f32, |target: i8| f32::from(target) / f32::from(TARGET_UNIT));
    let (mut owners, mut totals, mut open) = (Loss::default(), Totals::default(), Vec::new());
    for ((&cell, target), inputs) in cells.iter().zip(&sample.targets).zip(sample.inputs()) {
        let error = owners.add_value(outputs[cell][OWNER], (1.0 + share(target.owner)) / 2.0);
        errors[cell][OWNER] = OWNER_WEIGHT / area * error;
        if !is_settled(inputs) {
            totals.add(&outputs[cell]);
            open.push((cell, share(target.gain)));
        }
    }
    let lead_error = totals.gain - sample.targets.iter().map(|it| share(it.gain)).sum::<f32>();
    let (logit, spread) = (totals.logit(sample.lead), totals.spread());
    let value_error = loss.add_value(logit, sample.value) / spread;
    let mut squares = LEAD_WEIGHT * lead_error * lead_error;
    for (cell, gain) in open {
        let (outputs, errors) = (&outputs[cell], &mut errors[cell]);
        let (gain_error, advantage) = (outputs[GAIN] - gain, outputs[ADVANTAGE]);
        squares += GAIN_WEIGHT * gain_error * gain_error + ADVANTAGE_WEIGHT * advantage * advantage;
        errors[GAIN] = value_error + (LEAD_WEIGHT * lead_error + GAIN_WEIGHT * gain_error) / area;
        errors[ADVANTAGE] = value_error + ADVANTAGE_WEIGHT * advantage / area;
        errors[DOUBT] = -value_error * logit * outputs[DOUBT] / spread;
    }
    (OWNER_WEIGHT * owners.total(0.0) as f32 + squares / 2.0) / area
}
