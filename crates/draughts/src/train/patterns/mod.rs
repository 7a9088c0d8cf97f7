//! `master`'s evaluation, as the training pipeline learns it.

mod linear;
mod model;
mod network;
#[cfg(test)]
mod tests;
mod version_1;

use folkplay_core::{Error, Game, Host, Method, Result, Rng, SelfPlayGame, Setting, Spec, Trainer};
use folkplay_lab::recipe::{self, Recipe};
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout};

use self::model::{Model, Sample};
use crate::Draughts;
use crate::players::evaluation::nnue::{CHUNK, MAX_WIDTH};
use crate::players::evaluation::{self, HEADER, Weights};
use crate::rules::{Notated, Variant, with_variant};

const WIDTH: Setting = Setting::open(
    "width",
    "The width of the NNUE's first layer, or 0 for patterns alone",
    &["256", "0", "128", "512"],
);

pub const TRAINER: Trainer = Trainer {
    name: "patterns",
    about: "The evaluation of master, fitted to self-play; use it with master:weights=FILE",
    options: &[
        recipe::rounds(&["8"]),
        Setting::open("games", "Round 1's games; round N has N times as many", &["2000"]),
        recipe::nodes(&["1000"]),
        recipe::from(&["nothing", "international", "brazilian", "russian", "english"]),
        WIDTH,
        recipe::rate(&["0.03"]),
        recipe::batch(&["8192"]),
        recipe::reuse(&["5"]),
        recipe::lambda(&["0.8"]),
        recipe::result(&["0"]),
        recipe::MEMORY,
    ],
    runs_in_shards: true,
    method: Method::Pipeline,
};

/// The evaluation of draughts, in training.
pub struct DraughtsLearner {
    variant: Variant,
    recipe: Recipe,
    model: Model,
}

impl Learner for DraughtsLearner {
    type Game = Draughts;
    type Sample = Sample;

    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self> {
        let start @ Draughts { variant, draws, .. } = &Draughts::start(game, None)?;
        if *draws != variant.own_draws() {
            return Err(Error::usage("patterns are trained under the variant's own draw rules"));
        }
        let built_in = |name: &str| name.parse().ok().map(evaluation::built_in_file);
        let mut recipe = Recipe::read(TRAINER.options, options, host, built_in)?;
        let folder = format!(
            "draughts/{variant}/patterns-{}-games-{}-nodes",
            recipe.first_games, recipe.nodes
        );
        (recipe.file_name, recipe.games) =
            (format!("draughts/{variant}-patterns.bin"), vec![start.spec()]);
        (recipe.more_games, recipe.fit.part) = (recipe.first_games, 2048);
        recipe.version_1 = recipe.start.is_none().then_some((folder, version_1::BATCH));
        let of_file = |file: &[u8]| Ok(Weights::read(file)?.1.width());
        let width = recipe.width(options, (&WIDTH, 0..=MAX_WIDTH), of_file)?;
        if !width.is_multiple_of(CHUNK) {
            return Err(Error::usage(format!("width is {width}; give a multiple of {CHUNK}")));
        }
        Ok(Self { variant: *variant, recipe, model: Model::new(*variant, width) })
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

    /// Weights for another variant on the same board are a good start, and so are narrower ones.
    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        let (variant, weights) = Weights::read(file)?;
        let (found, wanted) = (weights.width(), self.model.width());
        if variant.size() != self.variant.size() {
            return Err(Error::usage(format!("it is for the board of {variant} draughts")));
        }
        if found > wanted {
            return Err(Error::usage(format!("its width is {found}, which is over {wanted}")));
        }
        Ok(self.model.import(&weights))
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let description = evaluation::describe(self.variant, self.model.width(), run);
        description.encode(&HEADER, &self.model.quantise(parameters))
    }

    fn accepts(&self, game: &Draughts) -> bool {
        game.variant == self.variant
    }

    fn samples(
        &self,
        start: &Draughts,
        plies: &[TrainingPly<Notated>],
        _: &mut Rng,
    ) -> Vec<Sample> {
        let (mut position, mut samples) = (start.position, Vec::with_capacity(plies.len()));
        for TrainingPly { ply, label } in plies {
            let label = label.as_ref().filter(|_| !ply.mv.mv.is_capture());
            let turned = position.as_white(self.variant);
            samples.extend(label.map(|label| Sample { position: turned, value: label.value }));
            position = position.after(ply.mv.mv);
        }
        samples
    }

    fn heap_bytes(_: &Sample) -> usize {
        0
    }

    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        _: u64,
        _: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        let mut loss = Loss::default();
        let error_of = |sample: &Sample, logit| loss.add_value(logit, sample.value);
        with_variant!(self.variant, V => self.model.learn::<V>(parameters, samples, error_of, gradient));
        loss
    }

    fn convert_batch(&self, file: &[u8]) -> Option<Vec<(Spec, SelfPlayGame)>> {
        let games = version_1::games(self.variant, file)?;
        Some(games.into_iter().map(|game| (self.recipe.games[0].clone(), game)).collect())
    }
}
