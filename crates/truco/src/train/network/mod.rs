//! The policy network, as the training pipeline learns it. Self-play supplies the decisions, and
//! the network as it is at each step values their actions, by [`policy_gradient`].
//!
//! Its features know cards only by strength, so they are the same under every change of suits.

mod policy_gradient;
mod sample;
#[cfg(test)]
mod tests;

use folkplay_core::{Error, Game, Host, Method, Result, Rng, Setting, Spec, Trainer};
use folkplay_lab::recipe::{self, Recipe};
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::layers::{backward_relu, relu, sparse};
use folkplay_nn::quantised::{quantise, to_bytes};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layer, Layout, Sequential, StepOptions, Table};

use self::sample::Sample;
use crate::players::inference::features::{self, Features};
use crate::players::inference::network::{self, HEADER, OUTPUTS, UNIT, WIDTHS, Weights};
use crate::players::inference::policy::PolicyNetwork;
use crate::rules::{Move, NAME, Rules, Truco};

const STEPS: Setting =
    Setting::open("steps", "About how many times 128 hands a round plays", &["500"]);
const WIDTH: Setting = recipe::width(&["64", "128"]);

pub const TRAINER: Trainer = Trainer {
    name: "instinct",
    about: "The policy network for this many seats; use it with master:weights=FILE",
    options: &[
        recipe::rounds(&["80"]),
        STEPS,
        recipe::from(&["nothing", "built-in"]),
        WIDTH,
        recipe::rate(&["0.002"]),
        recipe::batch(&["128"]),
        recipe::MEMORY,
    ],
    runs_in_shards: true,
    method: Method::Pipeline,
};

/// The matches that have about 128 hands.
const MATCHES_A_STEP: u64 = 13;
/// Paulista is the most played, so it comes up twice.
const MODES: [&str; 5] = ["paulista", "paulista", "mineiro", "velha", "limpo"];

/// The policy network of Truco, in training.
pub struct TrucoLearner {
    seats: usize,
    recipe: Recipe,
    layout: Layout,
    inputs: Table,
    head: Sequential,
}

impl TrucoLearner {
    /// Backpropagates the gradient that `at_outputs` gives for each decision's outputs.
    fn backpropagate(
        &self,
        parameters: &[f32],
        inputs: &[Features],
        gradient: &mut Gradient,
        mut at_outputs: impl FnMut(usize, &[f32; OUTPUTS]) -> [f32; OUTPUTS],
    ) {
        let (width, mut hidden) = (self.inputs.width, vec![0.0; inputs.len() * self.inputs.width]);
        for (features, hidden) in inputs.iter().zip(hidden.chunks_mut(width)) {
            sparse(hidden, &parameters[self.inputs.range()], &features.active);
        }
        relu(&mut hidden);
        let pass = self.head.forward(parameters, hidden.clone(), &[inputs.len(), width]);
        let outputs = pass.outputs.as_chunks().0.iter().enumerate();
        let errors = outputs.flat_map(|(index, outputs)| at_outputs(index, outputs)).collect();
        let mut passed = pass.backward(errors, gradient);
        backward_relu(&mut passed, &hidden);
        for (features, passed) in inputs.iter().zip(passed.chunks(width)) {
            gradient.add_sparse(self.inputs, &features.active, passed);
        }
    }
}

impl Learner for TrucoLearner {
    type Game = Truco;
    type Sample = Sample;

    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self> {
        let (seats, steps) =
            (Rules::from_spec(game)?.seats(), options.number(&STEPS, 1..=100_000)?);
        let built_in = |name: &str| (name == "built-in").then(|| network::built_in_file(seats));
        let mut recipe = Recipe::read(TRAINER.options, options, host, built_in)?;
        let table = |mode, reraise| {
            Spec::new(NAME).with("seats", seats).with("mode", mode).with("reraise", reraise)
        };
        recipe.games =
            MODES.iter().flat_map(|mode| [table(mode, "on"), table(mode, "off")]).collect();
        let folder = format!("truco/instinct-{seats}-seats-{}x{steps}", recipe.rounds);
        (recipe.file_name, recipe.player) = (format!("truco/instinct-{seats}.bin"), "policy");
        (recipe.first_games, recipe.version_1) =
            (MATCHES_A_STEP * steps, recipe.start.is_none().then_some((folder, 0)));
        // What a seat should do depends on how the others play now, so old games would mislead.
        (recipe.growth, recipe.window, recipe.fit.part) = (0.02, 0.0, 32);

        let width =
            recipe.width(options, (&WIDTH, WIDTHS), |it| Ok(Weights::read(seats, it)?.width))?;
        // Weight decay keeps noise from piling up for rare features.
        let options = StepOptions { rate: 1.0, epsilon: 0.001, decay: 0.03, max_weight: 7.99 };
        let layers = [
            Layer::Dense { inputs: width, outputs: width / 2 },
            Layer::Dense { inputs: width / 2, outputs: OUTPUTS },
        ];
        let mut layout = Layout::default();
        let inputs = layout.add(features::count(seats), width, options);
        let head = Sequential::new(&mut layout, &layers, options);
        Ok(Self { seats, recipe, layout, inputs, head })
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.layout.parameters()];
        let second = 2.4 / (self.inputs.width as f32).sqrt();
        for (table, spread) in
            [(self.inputs, 0.15), (self.head.table(0), second), (self.head.table(1), 0.05)]
        {
            parameters[table.range()].fill_with(|| spread * (2.0 * rng.fraction() as f32 - 1.0));
        }
        parameters
    }

    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        match Weights::read(self.seats, file)? {
            Weights { width, numbers } if width == self.inputs.width => Ok(numbers.into()),
            Weights { width, .. } => {
                Err(Error::usage(format!("its width is {width}, not {}", self.inputs.width)))
            }
        }
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let bytes = to_bytes(parameters.iter().map(|&weight| quantise(weight, UNIT)));
        network::describe(self.seats, self.inputs.width, run).encode(&HEADER, &bytes)
    }

    fn accepts(&self, game: &Truco) -> bool {
        game.seats() == self.seats
    }

    fn samples(&self, start: &Truco, plies: &[TrainingPly<Move>], rng: &mut Rng) -> Vec<Sample> {
        sample::all(start, plies, rng)
    }

    fn heap_bytes(sample: &Sample) -> usize {
        2 * size_of_val(&*sample.actions)
    }

    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        steps: u64,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        let weights = Weights { width: self.inputs.width, numbers: parameters.into() };
        let (policy, mut loss) = (PolicyNetwork::new(&weights), Loss::default());
        let decisions: Vec<_> = samples.iter().flat_map(|sample| sample.decisions()).collect();
        let inputs: Vec<_> =
            decisions.iter().map(|(state, decision)| Features::new(state, decision)).collect();
        self.backpropagate(parameters, &inputs, gradient, |index, outputs| {
            policy_gradient::at_outputs(policy, &decisions[index], outputs, steps, &mut loss, rng)
        });
        loss
    }
}
