//! `master`'s [network](crate::players::master::network), as the training pipeline learns it. It
//! first imitates the search by playouts, and once it beats that it learns from its own.

mod loss;
mod sample;
#[cfg(test)]
mod tests;

use folkplay_core::{Error, Host, Method, Result, Rng, Setting, Spec, Trainer};
use folkplay_lab::recipe::{self, Recipe};
use folkplay_lab::{Description, Learner, TrainingPly};
use folkplay_nn::quantised::{BLOCK, dequantise, quantise, to_bytes};
use folkplay_nn::residual::{Shape, WEIGHT_UNIT};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout, ResidualTables, StepOptions};

use self::sample::Sample;
use crate::players::master::network::{
    self, DOUBT, HEADER, MAX_BLOCKS, MAX_WIDTH, Network, inputs,
};
use crate::rules::{DotValues, Dots, Move, NAME, RULES, Rules, SIZE, START, Start};

const WIDTH: Setting = recipe::width(&["32", "64"]);
const BLOCKS: Setting = Setting::open("blocks", "The network's residual blocks", &["3", "2", "6"]);

pub const TRAINER: Trainer = Trainer {
    name: "network",
    about: "Master's values and priors, fitted to self-play; use them with master:weights=FILE",
    options: &[
        recipe::rounds(&["12"]),
        Setting::open("games", "The games of a round", &["500"]),
        recipe::nodes(&["32"]),
        recipe::from(&["nothing", "built-in"]),
        WIDTH,
        BLOCKS,
        recipe::rate(&["0.002"]),
        recipe::batch(&["32"]),
        recipe::reuse(&["12"]),
        recipe::lambda(&["0.92"]),
        recipe::result(&["0.1"]),
        recipe::MEMORY,
    ],
    runs_in_shards: true,
    method: Method::Pipeline,
};

/// Each is played under each of the rules. The first is for gating.
const SIDES: [usize; 10] = [15, 10, 20, 13, 9, 17, 12, 14, 11, 16];
/// A game on one of these costs as much as a dozen others.
const LARGE_BOARDS: [(Rules, &str, Start); 3] = [
    (Rules::Russian, "26", Start::FourCrosses),
    (Rules::Polish, "30", Start::Empty),
    (Rules::Russian, "39x32", Start::Cross),
];

/// The games that it plays in turn, unless some of their options are given.
fn boards() -> Vec<Spec> {
    let board = |rules: Rules, size: &str, start: Start| {
        Spec::new(NAME).with(RULES.name, rules).with(SIZE.name, size).with(START.name, start)
    };
    let small = (0..3 * SIDES.len()).map(|index| {
        let rules = [Rules::Classic, Rules::Russian, Rules::Polish][index % 3];
        // From an empty board, a Russian game can be drawn by keeping to the edge.
        let start = if rules == Rules::Russian { Start::Cross } else { Start::Empty };
        board(rules, &SIDES[index % SIDES.len()].to_string(), start)
    });
    small.chain(LARGE_BOARDS.map(|(rules, size, start)| board(rules, size, start))).collect()
}

/// The network of Dots, in training.
pub struct NetworkLearner {
    recipe: Recipe,
    layout: Layout,
    tables: ResidualTables,
}

impl Learner for NetworkLearner {
    type Game = Dots;
    type Sample = Sample;

    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self> {
        let built_in = |name: &str| (name == "built-in").then(network::built_in_file);
        let mut recipe = Recipe::read(TRAINER.options, options, host, built_in)?;
        recipe.games = boards().into_iter().map(|it| it.overridden_by(game)).collect();
        (recipe.file_name, recipe.teacher) =
            ("dots/network.bin".into(), Some("master:network=off"));
        (recipe.fit.part, recipe.growth, recipe.window) = (8, 0.12, 0.5);

        let of_file = |file: &[u8]| Network::read(file).map(|it| it.0.shape);
        let width =
            recipe.width(options, (&WIDTH, BLOCK..=MAX_WIDTH), |it| Ok(of_file(it)?.width))?;
        let blocks =
            recipe.width(options, (&BLOCKS, 0..=MAX_BLOCKS), |it| Ok(of_file(it)?.blocks))?;
        if !width.is_multiple_of(BLOCK) {
            return Err(Error::usage(format!("width is {width}; give a multiple of {BLOCK}")));
        }
        let (mut layout, shape) =
            (Layout::default(), Shape { inputs: inputs::COUNT, width, blocks });
        let step = StepOptions { epsilon: 0.001, decay: 0.02, ..StepOptions::DEFAULT };
        let tables = ResidualTables::new(&mut layout, shape, step);
        let learner = Self { recipe, layout, tables };
        match learner.accepts(&Dots::start(&learner.recipe.games[0], None)?) {
            true => {
                learner.recipe.games.iter().try_for_each(|it| Dots::start(it, None).map(drop))?
            }
            false => Err(Error::usage(
                "the network is trained with two seats and the usual values of a dot; \
                 leave out seats, base-dot and lost-dot",
            ))?,
        }
        Ok(learner)
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let (mut parameters, head) = (vec![0.0; self.layout.parameters()], self.tables.head);
        self.tables.initialise(&mut parameters, || 2.0 * rng.fraction() as f32 - 1.0);
        // A doubt of 0 would have no gradient.
        parameters[head.row(head.rows - 1)][DOUBT] = 0.5;
        parameters
    }

    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        let Network(network) = Network::read(file)?;
        let Shape { width, blocks, .. } = network.shape;
        if network.shape != self.tables.shape {
            return Err(Error::usage(format!("it has width={width} and blocks={blocks}")));
        }
        Ok(network.numbers.iter().map(|&it| dequantise(it, WEIGHT_UNIT)).collect())
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let numbers = to_bytes(parameters.iter().map(|&it| quantise(it, WEIGHT_UNIT)));
        let Shape { inputs, width, blocks } = self.tables.shape;
        let shape = [("inputs", inputs), ("width", width), ("blocks", blocks)];
        Description::new(NAME, "any with two seats", &shape, run).encode(&HEADER, &numbers)
    }

    fn accepts(&self, game: &Dots) -> bool {
        game.options.seats == 2 && game.options.values == DotValues::default()
    }

    fn samples(&self, start: &Dots, plies: &[TrainingPly<Move>], rng: &mut Rng) -> Vec<Sample> {
        sample::some(start, plies, rng)
    }

    fn heap_bytes(sample: &Sample) -> usize {
        sample.heap_bytes()
    }

    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        _: u64,
        _: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        loss::gradient(&self.tables, parameters, samples, gradient).0
    }
}
