//! The policy network, as the training pipeline learns it. Its features know cards only by strength,
//! so they are the same under every change of suits.

mod critic;
mod policy_gradient;
mod sample;

use folkplay_cards::players::network::{WIDTHS, describe};
use folkplay_cards::train::{Model, OPTIONS, STEPS, WIDTH, learn_on_policy, trainer};
use folkplay_core::{Game, Host, Result, Rng, Setting, Side, Spec, Trainer};
use folkplay_lab::recipe::{Recipe, Rival, read_network};
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout, StepOptions, Table};

use self::policy_gradient::Critique;
use self::sample::Sample;
use crate::players::equity::CORRECTIONS;
use crate::players::inference::decision::SLOTS;
use crate::players::inference::features;
use crate::players::inference::network::{self, HEADER, OUTPUTS, SCORES, Weights};
use crate::players::inference::policy::PolicyNetwork;
use crate::players::inference::state::HandContext;
use crate::rules::{Move, NAME, Rules, Truco, side_of};

const LAMBDA: Setting = Setting::open(
    "lambda",
    "How much of an action's value is its rollout, and not the critic's estimate",
    &["0.8"],
);
const AGAINST: Setting = Setting::open(
    "against",
    "Learn only to exploit the built-in network, or a trained file",
    &["nothing", "built-in"],
);

const SETTINGS: [Setting; 9] = {
    let [rounds, steps, from, width, rate, batch, memory] = OPTIONS;
    [rounds, steps, from, AGAINST, width, rate, batch, LAMBDA, memory]
};

pub const TRAINER: Trainer = trainer("instinct", &SETTINGS);

/// The matches that have about 128 hands.
const MATCHES_A_STEP: u64 = 13;
/// Paulista is the most played, so it comes up twice.
const MODES: [&str; 5] = ["paulista", "paulista", "mineiro", "velha", "limpo"];

/// The policy network of Truco, in training.
pub struct TrucoLearner {
    seats: usize,
    recipe: Recipe,
    model: Model<OUTPUTS>,
    corrections: Table,
    /// Its layout has all the tables.
    critic: Model<SLOTS>,
    rival: Option<Weights<'static>>,
}

impl TrucoLearner {
    /// TD(0): a score's equity moves toward that of the score which its hand led to.
    fn learn_equity(&self, policy: PolicyNetwork, sample: &Sample, gradient: &mut Gradient) {
        let (hand, equity) = (&sample.dealt, policy.equity(sample.dealt.rules.mode));
        let (side, next) = (side_of(hand.leader), hand.rules.after(hand.leader, 1));
        let error =
            equity.of(side, hand.score, hand.leader) - equity.of(side, sample.score_after(), next);
        if let Some(index) = equity.index(hand.score, hand.leader) {
            gradient.row(self.corrections, index)[0] += error;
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
        recipe.file_name = format!("truco/instinct-{seats}.bin");
        (recipe.first_games, recipe.version_1) =
            (MATCHES_A_STEP * steps, recipe.start.is_none().then_some((folder, 0)));
        learn_on_policy(&mut recipe);
        let rival_file = read_network(&AGAINST, options, host, built_in)?;
        let rival = rival_file
            .as_ref()
            .map(|it| network::read(seats, it).map_err(|it| it.within(AGAINST.name)));
        if let Some(network) = rival_file {
            let file =
                options.get(AGAINST.name).filter(|it| built_in(&it.to_lowercase()).is_none());
            let player =
                file.into_iter().fold(Spec::new("policy"), |it, file| it.with("weights", file));
            (recipe.rival, recipe.version_1) =
                (Some(Rival { player: player.to_string(), network }), None);
            recipe.file_name = format!("truco/exploiter-{seats}.bin");
        }
        let of_file = |it: &[u8]| Ok(network::read(seats, it)?.policy.width);
        let width = recipe.width(options, (&WIDTH, WIDTHS), of_file)?;
        let mut model = Model::new(features::count(seats), width);
        // Neighbouring scores differ by little, so a correction moves in proportion to its error.
        let step = StepOptions { rate: 3.0, epsilon: 1.0, decay: 0.0, ..Model::<OUTPUTS>::STEP };
        let corrections = model.layout.add(CORRECTIONS, 1, step);
        let critic = Model::after(model.layout.clone(), critic::count(seats), width);
        Ok(Self { seats, recipe, model, corrections, critic, rival: rival.transpose()? })
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.critic.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let (policy, mut parameters) = (self.model.initial(rng), self.critic.initial(rng));
        parameters[..policy.len()].copy_from_slice(&policy);
        parameters
    }

    /// A file has no critic, so that starts afresh.
    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        let Weights { policy, corrections, .. } = network::read(self.seats, file)?;
        let (known, mut parameters) =
            (self.model.import(policy)?, self.critic.initial(&mut Rng::new(0)));
        parameters[..known.len()].copy_from_slice(&known);
        parameters[self.corrections.range()].copy_from_slice(&corrections);
        Ok(parameters)
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let mut description = describe(NAME, self.seats, self.model.shape(), run);
        description.shape.insert(SCORES.into(), CORRECTIONS);
        description
            .encode(&HEADER, &self.model.quantise(&parameters[..self.corrections.range().end]))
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
        let corrections = parameters[self.corrections.range()].into();
        let weights =
            Weights { policy: self.model.weights(parameters), corrections, reads_signals: true };
        let rivals = self.rival.as_ref().map(|it| (Side::from_index(rng.below(2)), it));
        let policy = PolicyNetwork { rivals, ..PolicyNetwork::new(&weights) };
        let context = |it: &Sample| HandContext::new(&it.dealt, policy.equity(it.dealt.rules.mode));
        let (contexts, mut decisions): (Vec<_>, _) =
            (samples.iter().map(context).collect(), Vec::new());
        for (sample, context) in samples.iter().zip(&contexts) {
            self.learn_equity(policy, sample, gradient);
            decisions.extend(sample.decisions(context, policy, rng));
        }
        let inputs: Vec<_> = decisions.iter().map(|(state, it)| features::of(state, it)).collect();
        let with_cards = decisions.iter().zip(inputs.iter().cloned());
        let with_cards: Vec<_> =
            with_cards.map(|((state, it), own)| critic::features(state, it, own)).collect();

        let (critic, lambda) = (self.critic.weights(parameters), self.recipe.fit.lambda);
        let (mut loss, mut errors) = (Loss::default(), Vec::new());
        self.model.backpropagate(parameters, &inputs, gradient, |index, outputs| {
            let critique = Critique { values: critic.forward(&with_cards[index]), lambda };
            let (at_policy, at_critic) = policy_gradient::at_outputs(
                policy,
                &decisions[index],
                outputs,
                critique,
                steps,
                &mut loss,
                rng,
            );
            errors.push(at_critic);
            at_policy
        });
        self.critic.backpropagate(parameters, &with_cards, gradient, |index, _| errors[index]);
        loss
    }
}
