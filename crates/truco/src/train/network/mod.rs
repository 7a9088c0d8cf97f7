//! The policy network, as the training pipeline learns it. Its features know cards only by strength,
//! so they are the same under every change of suits.

mod policy_gradient;
mod sample;

use folkplay_cards::players::network::{WIDTHS, describe};
use folkplay_cards::train::{Model, STEPS, WIDTH, learn_on_policy, trainer};
use folkplay_core::{Game, Host, Result, Rng, Spec, Trainer};
use folkplay_lab::recipe::Recipe;
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout};

use self::sample::Sample;
use crate::players::inference::features;
use crate::players::inference::network::{self, HEADER, OUTPUTS};
use crate::players::inference::policy::PolicyNetwork;
use crate::rules::{Move, NAME, Rules, Truco};

pub const TRAINER: Trainer = trainer("instinct");

/// The matches that have about 128 hands.
const MATCHES_A_STEP: u64 = 13;
/// Paulista is the most played, so it comes up twice.
const MODES: [&str; 5] = ["paulista", "paulista", "mineiro", "velha", "limpo"];

/// The policy network of Truco, in training.
pub struct TrucoLearner {
    seats: usize,
    recipe: Recipe,
    model: Model<OUTPUTS>,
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
        recipe.file_name = format!("truco/instinct-{seats}.bin");
        (recipe.first_games, recipe.version_1) =
            (MATCHES_A_STEP * steps, recipe.start.is_none().then_some((folder, 0)));
        learn_on_policy(&mut recipe);
        let width =
            recipe.width(options, (&WIDTH, WIDTHS), |it| Ok(network::read(seats, it)?.width))?;
        Ok(Self { seats, recipe, model: Model::new(features::count(seats), width) })
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.model.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        self.model.initial(rng)
    }

    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        self.model.import(network::read(self.seats, file)?)
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let description = describe(NAME, self.seats, self.model.shape(), run);
        description.encode(&HEADER, &self.model.quantise(parameters))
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
        let weights = self.model.weights(parameters);
        let (policy, mut loss) = (PolicyNetwork::new(&weights), Loss::default());
        let decisions: Vec<_> = samples.iter().flat_map(|sample| sample.decisions()).collect();
        let inputs: Vec<_> =
            decisions.iter().map(|(state, decision)| features::of(state, decision)).collect();
        self.model.backpropagate(parameters, &inputs, gradient, |index, outputs| {
            policy_gradient::at_outputs(policy, &decisions[index], outputs, steps, &mut loss, rng)
        });
        loss
    }
}
