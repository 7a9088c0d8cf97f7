//! What a game supplies to the training pipeline: its network's shape, its features and its loss.

use folkplay_core::{Encoding, Host, Ply, Policy, Result, Rng, SelfPlayGame, Spec};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout};

use crate::recipe::Recipe;

/// A move of a stored game, with what is to be learned from the position before it.
pub struct TrainingPly<M> {
    /// The move.
    pub ply: Ply<M>,
    /// `None` where nothing was searched.
    pub label: Option<Label>,
}

/// A position's targets.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// The mover's expected result, blended from the searches and the game's result.
    pub value: f32,
    /// What this position's own search expected.
    pub search_value: f32,
    /// The search's probability of each action that has one.
    pub policy: Policy,
}

/// A network in floating point, whose parameters the pipeline keeps.
pub trait Learner: Sized + Send + Sync + 'static {
    /// What it learns to play.
    type Game: Encoding;
    /// A position's features and targets.
    type Sample: Send + Sync + 'static;

    /// Reads the game's options and the trainer's. It refuses those that it cannot honour.
    fn new(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Self>;

    /// How it is to be trained.
    fn recipe(&self) -> &Recipe;

    /// Its tables of parameters.
    fn layout(&self) -> &Layout;

    /// Parameters that know nothing.
    fn initial(&self, rng: &mut Rng) -> Vec<f32>;

    /// The parameters of a trained file of its shape.
    fn import(&self, file: &[u8]) -> Result<Vec<f32>>;

    /// Quantises parameters into a file for the engine.
    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8>;

    /// Whether it can learn from games like this one.
    fn accepts(&self, game: &Self::Game) -> bool;

    /// A game's samples, each under a random symmetry unless the features are the same under all.
    fn samples(
        &self,
        start: &Self::Game,
        plies: &[TrainingPly<<Self::Game as folkplay_core::Game>::Move>],
        rng: &mut Rng,
    ) -> Vec<Self::Sample>;

    /// The memory that a sample holds on the heap.
    fn heap_bytes(sample: &Self::Sample) -> usize;

    /// Adds the gradient of the samples' loss, and returns that loss. The optimiser has taken so
    /// many `steps`.
    fn gradient(
        &self,
        parameters: &[f32],
        samples: &[Self::Sample],
        steps: u64,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss;

    /// The games in a batch of self-play that Folkplay 0.1 stored, each with its spec.
    fn convert_batch(&self, _file: &[u8]) -> Option<Vec<(Spec, SelfPlayGame)>> {
        None
    }
}
