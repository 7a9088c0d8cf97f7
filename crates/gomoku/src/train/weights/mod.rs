//! `master`'s evaluation and order of moves, as the training pipeline learns them.

mod network;
mod pass;
mod sample;
#[cfg(test)]
mod tests;
mod version_1;

use folkplay_core::{Error, Game, Host, Method, Result, Rng, SelfPlayGame, Setting, Spec, Trainer};
use folkplay_lab::recipe::{self, Recipe};
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout};

use self::network::Network;
use self::sample::Sample;
use crate::Gomoku;
use crate::players::master::weights::{self, HALF, HEADER, MAX_WIDTH, Numbers};
use crate::rules::{Move, Rule, Rules, SIZE};

const WIDTH: Setting = recipe::width(&["16", "32", "48"]);
const FROM: Setting =
    recipe::from(&["nothing", "freestyle", "standard", "caro", "caro-exact", "renju"]);

/// The boards that it plays on in turn, unless one is given.
const SIZES: [usize; 4] = [15, 15, 20, 15];

pub const TRAINER: Trainer = Trainer {
    name: "weights",
    about: "Master's evaluation and order of moves; use them with master:weights=FILE",
    options: &[
        recipe::rounds(&["24"]),
        Setting::open("games", "The games in a round", &["1500"]),
        recipe::nodes(&["1000"]),
        FROM,
        WIDTH,
        recipe::rate(&["0.012"]),
        recipe::batch(&["512", "256"]),
        recipe::reuse(&["5"]),
        recipe::lambda(&["0.8"]),
        recipe::result(&["0"]),
        recipe::MEMORY,
    ],
    runs_in_shards: true,
    method: Method::Pipeline,
};

/// The NNUE of five in a row, in training.
pub struct GomokuLearner {
    start: Gomoku,
    recipe: Recipe,
    network: Network,
}

impl GomokuLearner {
    fn rules(&self) -> Rules {
        self.start.stones().rules()
    }
}

impl Learner for GomokuLearner {
    type Game = Gomoku;
    type Sample = Sample;

    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self> {
        let start = Gomoku::from(Gomoku::start(game, None)?.stones().clone());
        let (rules, size) = (start.stones().rules(), start.stones().board().size());
        let built_in = |name: &str| name.parse().ok().map(weights::built_in_file);
        let mut recipe = Recipe::read(TRAINER.options, options, host, built_in)?;
        let (games, nodes, from) = (recipe.first_games, recipe.nodes, options.value(&FROM));
        let folder = format!(
            "gomoku/weights-{}-{}-size-{size}-from-{from}-{games}x{nodes}",
            rules.rule,
            rules.number()
        );
        (recipe.file_name, recipe.games) = (super::file_name(game, "weights"), vec![start.spec()]);
        if game.get(SIZE.name).is_none() {
            let sizes = SIZES.map(|size| start.spec().with(SIZE.name, size));
            recipe.games = sizes.into();
        }
        recipe.fit.part = 128;
        (recipe.player, recipe.version_1) = ("master:book=off", Some((folder, version_1::BATCH)));

        let of_file = |it: &[u8]| Ok(HALF * Numbers::read(it, rules.rule)?.blocks);
        let width = recipe.width(options, (&WIDTH, HALF..=MAX_WIDTH), of_file)?;
        if !width.is_multiple_of(HALF) {
            return Err(Error::usage(format!("width is {width}; give a multiple of {HALF}")));
        }
        let network = Network::new(1 + usize::from(rules.rule == Rule::Renju), width / HALF);
        Ok(Self { start, recipe, network })
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.network.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        self.network.initial(rng)
    }

    /// Weights for another rule are a good start, and so are narrower ones.
    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        let numbers = Numbers::read(file, self.rules().rule)?;
        let [found, wanted] = [numbers.blocks, self.network.blocks].map(|it| HALF * it);
        if found > wanted {
            return Err(Error::usage(format!("its width is {found}, which is over {wanted}")));
        }
        Ok(self.network.import(&numbers))
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let description = weights::describe(self.rules().rule, HALF * self.network.blocks, run);
        description.encode(&HEADER, &self.network.quantise(parameters))
    }

    fn accepts(&self, game: &Gomoku) -> bool {
        game.stones().rules().rule == self.rules().rule
    }

    fn samples(&self, start: &Gomoku, plies: &[TrainingPly<Move>], _: &mut Rng) -> Vec<Sample> {
        sample::all(start.stones(), plies)
    }

    fn heap_bytes(sample: &Sample) -> usize {
        size_of_val(&*sample.points) + sample.policy.capacity() * size_of::<(usize, f32)>()
    }

    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        _: u64,
        _: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        pass::gradient(&self.network, parameters, samples, gradient)
    }

    fn convert_batch(&self, file: &[u8]) -> Option<Vec<(Spec, SelfPlayGame)>> {
        let games = version_1::games(self.start.stones().board().size(), file)?;
        Some(games.into_iter().map(|game| (self.start.spec(), game)).collect())
    }
}
