//! The policy network and the equity table, as the training pipeline learns them.

mod sample;

use folkplay_cards::players::network::{WIDTHS, describe};
use folkplay_cards::side_of;
use folkplay_cards::train::{
    Model, OPTIONS, STEPS, WIDTH, add_hand_strength, at_logits, learn_on_policy, trainer,
};
use folkplay_core::{Game, Host, Result, Rng, Seat, Spec, Trainer};
use folkplay_lab::recipe::Recipe;
use folkplay_lab::{Learner, TrainingPly};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout, StepOptions, Table};

use self::sample::Sample;
use crate::players::decision::{Decision, FOLD, RAISE, SLOTS};
use crate::players::equity::{self, EquityTable, INITIAL_LEAD, TERMS, mano_equity};
use crate::players::features;
use crate::players::network::{self, HEADER, Network, OUTPUTS, Weights};
use crate::players::state::{HandContext, HandState};
use crate::rules::{Envido, Move, NAME, PRESETS, Rules};

pub const TRAINER: Trainer = trainer("policy", &OPTIONS);

/// The matches that have about 128 hands.
const MATCHES_A_STEP: u64 = 9;

/// The policy network of Truco with envido, in training.
pub struct EnvidoLearner {
    seats: usize,
    recipe: Recipe,
    model: Model<OUTPUTS>,
    equity: Table,
}

impl EnvidoLearner {
    /// Logistic regression of the match's result on the score before a hand.
    fn learn_equity(&self, weights: &[f32], sample: &Sample, gradient: &mut Gradient) {
        let (hand, side) = (&sample.past.start, side_of(sample.past.start.mano));
        let Some(winner) = sample.winner else { return };
        let lacking = hand.rules.lacking(hand.score, hand.mano).map(usize::from);
        let error = mano_equity(weights, lacking) - f32::from(winner == side);
        equity::terms(lacking)
            .for_each(|(term, value)| gradient.row(self.equity, term)[0] += error * value);
    }
}

impl Learner for EnvidoLearner {
    type Game = Envido;
    type Sample = Sample;

    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self> {
        let seats = Rules::from_spec(game)?.seats();
        let built_in = |name: &str| (name == "built-in").then(|| network::built_in_file(seats));
        let mut recipe = Recipe::read(TRAINER.options, options, host, built_in)?;
        let table = |name| {
            let preset = PRESETS.iter().filter(|it| it.name == name).flat_map(|it| it.options);
            preset.fold(Spec::new(NAME).with("seats", seats), |spec, (key, it)| spec.with(key, it))
        };
        recipe.games = ["cego", "argentino", "amostra", "uruguayo"].map(table).into();
        recipe.games.push(table("argentino").with("to", 15));
        recipe.file_name = format!("envido/policy-{seats}.bin");
        recipe.first_games = MATCHES_A_STEP * options.number(&STEPS, 1..=100_000)?;
        learn_on_policy(&mut recipe);
        let width =
            recipe.width(options, (&WIDTH, WIDTHS), |it| Ok(network::read_file(seats, it)?.0))?;
        let mut model = Model::new(features::count(seats), width);
        // Neighbouring scores differ by little, so their terms must not be noisy.
        let slowly = StepOptions { rate: 0.1, decay: 0.0, ..Model::<OUTPUTS>::STEP };
        let equity = model.layout.add(TERMS, 1, slowly);
        Ok(Self { seats, recipe, model, equity })
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn layout(&self) -> &Layout {
        &self.model.layout
    }

    fn initial(&self, rng: &mut Rng) -> Vec<f32> {
        let (mut parameters, (term, weight)) = (self.model.initial(rng), INITIAL_LEAD);
        parameters[self.equity.row(term)].fill(weight);
        parameters
    }

    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        let (width, numbers) = network::read_file(self.seats, file)?;
        self.model.import(Weights { width, numbers: numbers.into() })
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        let description = describe(NAME, self.seats, self.model.shape(), run);
        description.encode(&HEADER, &self.model.quantise(parameters))
    }

    fn accepts(&self, game: &Envido) -> bool {
        game.seats() == self.seats
    }

    fn samples(&self, start: &Envido, plies: &[TrainingPly<Move>], _: &mut Rng) -> Vec<Sample> {
        sample::all(start, plies)
    }

    fn heap_bytes(sample: &Sample) -> usize {
        2 * (size_of_val(&*sample.past.actions) + size_of_val(&*sample.policies))
    }

    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Sample],
        steps: u64,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        let (terms, mut loss) = (&parameters[self.equity.range()], Loss::default());
        samples.iter().for_each(|sample| self.learn_equity(terms, sample, gradient));
        let target = samples.iter().map(|it| it.past.start.rules.target).max().unwrap_or(1);
        let network = Network {
            weights: self.model.weights(parameters),
            equity: EquityTable::new(terms, target),
        };
        let contexts: Vec<_> =
            samples.iter().map(|it| HandContext::new(&it.past.start, &network.equity)).collect();
        let decisions: Vec<_> =
            samples.iter().zip(&contexts).flat_map(|(it, context)| it.decisions(context)).collect();
        let inputs: Vec<_> =
            decisions.iter().map(|(state, decision, _)| features::of(state, decision)).collect();
        self.model.backpropagate(parameters, &inputs, gradient, |index, outputs| {
            let (state, Decision { seat, actions, .. }, magnet) = &decisions[index];
            let value_of =
                |action, rng| network.rollout_after(state, *seat, action, rng) / state.swing();
            let mut errors = at_logits(actions, outputs, Some(*magnet), steps, rng, value_of);
            let showdown = |rng: &mut Rng| showdown(&network, state.clone(), *seat, rng);
            errors[SLOTS] = add_hand_strength(outputs[SLOTS], &mut loss, rng, showdown);
            errors
        });
        loss
    }
}

/// 1 if the seat's side takes the tricks when nobody calls or folds any more, and 0 if it loses
/// them. A half if an open call ends the match first.
fn showdown(network: &Network, mut state: HandState, own: Seat, rng: &mut Rng) -> f32 {
    while let Some(seat) = state.hand.first_due() {
        let mut decision = Decision::new(&state.hand, seat);
        let is_flor = |action: &_| matches!(action, crate::rules::Action::Flor(_));
        decision.actions[RAISE] = None;
        decision.actions[FOLD..].iter_mut().for_each(|action| *action = action.filter(is_flor));
        let Some(action) = network.choose(&state, &decision, rng) else { break };
        state.act(seat, action);
    }
    let winner = folkplay_cards::hand_winner(&state.hand.tricks);
    winner.map_or(0.5, |it| f32::from(it.unwrap_or(side_of(state.hand.mano)) == side_of(own)))
}
