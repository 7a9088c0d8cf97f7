//! `master`'s [`priors`] and [`playouts`], as the training pipeline learns them: by expert iteration
//! (Anthony, Tian and Barber 2017), from the visits of its own searches.

mod playouts;
mod priors;
mod sample;
#[cfg(test)]
mod tests;
mod version_1;

use std::cell::LazyCell;

use folkplay_core::{Error, Host, Method, Result, Rng, SelfPlayGame, Setting, Spec, Trainer};
use folkplay_lab::recipe::{self, Recipe};
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout};

use self::playouts::Playouts;
use self::priors::Priors;
use self::sample::Sample;
use super::boards::BoardOptions;
use crate::players::master::policy::PolicyNet;
use crate::players::master::weights::{self, HEADER, Weights};
use crate::rules::{Dots, Move, NAME, RULES, SIZE, START, Start};

const WIDTH: Setting = recipe::width(&["32", "64"]);

pub const TRAINER: Trainer = Trainer {
    name: "patterns",
    about: "The priors and playouts of the levels, fitted to self-play; use them with master:weights=FILE",
    options: &[
        recipe::rounds(&["6"]),
        Setting::open("games", "The games of a round", &["250"]),
        recipe::nodes(&["250"]),
        recipe::from(&["nothing", "built-in"]),
        WIDTH,
        recipe::rate(&["0.01"]),
        recipe::batch(&["32"]),
        recipe::reuse(&["6"]),
        recipe::MEMORY,
    ],
    runs_in_shards: true,
    method: Method::Pipeline,
};

/// Small boards, where even an untrained search finds something. The first is for gating.
const SIDES: [usize; 7] = [10, 8, 13, 9, 15, 11, 12];
const STARTS: [Start; 2] = [Start::Cross, Start::Empty];
const MAX_SIDE: usize = 20;

fn classic(side: usize, start: Start) -> Spec {
    Spec::new(NAME).with(RULES.name, "classic").with(SIZE.name, side).with(START.name, start)
}

/// The two policies of Dots, in training.
pub struct PatternsLearner {
    recipe: Recipe,
    layout: Layout,
    width: usize,
    priors: Priors,
    playouts: Playouts,
}

impl Learner for PatternsLearner {
    type Game = Dots;
    type Sample = Sample;

    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self> {
        let boards = BoardOptions::read(game, 5..=MAX_SIDE, &STARTS)?;
        let built_in = |name: &str| (name == "built-in").then(weights::built_in_file);
        let mut recipe = Recipe::read(TRAINER.options, options, host, built_in)?;
        let mixed =
            SIDES.iter().cycle().zip(STARTS.iter().cycle()).take(SIDES.len() * STARTS.len());
        let board =
            |(&side, &start)| classic(boards.side.unwrap_or(side), boards.start.unwrap_or(start));
        (recipe.file_name, recipe.games) = ("dots/patterns.bin".into(), mixed.map(board).collect());
        let side = boards.side.map(|side| format!("size-{side}-")).unwrap_or_default();
        let start = boards.start.map(|start| format!("start-{start}-")).unwrap_or_default();
        let folder = format!(
            "dots/patterns-{side}{start}{}-games-{}-nodes",
            recipe.first_games, recipe.nodes
        );
        (recipe.version_1, recipe.fit.part) =
            (recipe.start.is_none().then_some((folder, version_1::BATCH)), 4);

        let of_file = |file: &[u8]| Ok(Weights::read(file)?.policy.0.len() / PolicyNet::ROWS);
        let width = recipe.width(options, (&WIDTH, 1..=PolicyNet::MAX_WIDTH), of_file)?;
        let mut layout = Layout::default();
        let (priors, playouts) = (Priors::new(&mut layout, width), Playouts::new(&mut layout));
        Ok(Self { recipe, layout, width, priors, playouts })
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.layout.parameters()];
        self.priors.initialise(&mut parameters, rng);
        self.playouts.initialise(&mut parameters);
        parameters
    }

    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        let (weights, mut parameters) = (Weights::read(file)?, vec![0.0; self.layout.parameters()]);
        let found = weights.policy.0.len() / PolicyNet::ROWS;
        if found != self.width {
            return Err(Error::usage(format!("its width is {found}, not {}", self.width)));
        }
        parameters[self.priors.range()].copy_from_slice(&weights.policy.0);
        parameters[self.playouts.imitation.range()].copy_from_slice(&weights.logits);
        Ok(parameters)
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let numbers =
            self.priors.network(parameters).0.into_iter().chain(self.playouts.logits(parameters));
        weights::describe(self.width, run)
            .encode(&HEADER, &numbers.flat_map(f32::to_le_bytes).collect::<Vec<_>>())
    }

    fn accepts(&self, game: &Dots) -> bool {
        game.options.seats == 2
    }

    fn samples(&self, start: &Dots, plies: &[TrainingPly<Move>], rng: &mut Rng) -> Vec<Sample> {
        let (mut game, mut samples) = (start.clone(), Vec::new());
        for TrainingPly { ply, label } in plies {
            samples.extend(label.as_ref().and_then(|label| Sample::new(&game, label, rng)));
            game.apply(&ply.mv);
        }
        samples
    }

    fn heap_bytes(sample: &Sample) -> usize {
        sample.heap_bytes()
    }

    /// The loss that it reports is that of the priors.
    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        _: u64,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        let mut loss = Loss::default();
        let weights =
            LazyCell::new(|| Weights::new(PolicyNet(Vec::new()), self.playouts.logits(parameters)));
        for sample in samples {
            self.priors.learn(parameters, sample, &mut loss, gradient);
            self.playouts.imitate(parameters, sample, gradient);
            if let Some(root) = &sample.root {
                self.playouts.reinforce(parameters, &weights, root, rng, gradient);
            }
        }
        loss
    }

    fn convert_batch(&self, file: &[u8]) -> Option<Vec<(Spec, SelfPlayGame)>> {
        version_1::games(file)
    }
}
