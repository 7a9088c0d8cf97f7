//! Type erasure for learners, and the list of them.

use std::any::Any;
use std::ops::Range;

use folkplay_core::{
    Encoding, Error, History, Host, Ply, Result, Rng, SelfPlayGame, Spec, StoredMove, Turn,
};
use folkplay_lab::recipe::Recipe;
use folkplay_lab::{Label, Learner, TrainingPly, rng_for};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{Gradient, Layout};

use crate::GameKind;
use crate::any_game::AnyGame;
use crate::files::FileHost;

/// A vector of some learner's [`Learner::Sample`]s.
pub trait AnySamples: Any + Send + Sync {
    /// How many there are.
    fn count(&self) -> usize;
    /// Adds more of the same learner's.
    fn append(&mut self, more: Samples);
    /// Puts them in a random order.
    fn shuffle(&mut self, rng: &mut Rng);
}

#[allow(missing_docs)]
pub type Samples = Box<dyn AnySamples>;

impl<T: Send + Sync + 'static> AnySamples for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn append(&mut self, more: Samples) {
        self.extend(*(more as Box<dyn Any>).downcast::<Self>().expect("one learner made them"));
    }

    fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(self);
    }
}

/// A [`Learner`] of any game. Its methods are described there.
#[allow(missing_docs)]
pub trait AnyLearner: Send + Sync {
    fn recipe(&self) -> &Recipe;
    fn layout(&self) -> &Layout;
    /// The parameters of the recipe's start, or else ones that know nothing.
    fn initial(&self, seed: u64) -> Result<Vec<f32>>;
    fn import(&self, file: &[u8]) -> Result<Vec<f32>>;
    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8>;
    fn accepts(&self, game: &dyn AnyGame) -> bool;
    fn no_samples(&self) -> Samples;
    /// Replays a stored game from `start`, and gives its samples with the memory that they take.
    fn samples(
        &self,
        start: &dyn AnyGame,
        game: &SelfPlayGame,
        rng: &mut Rng,
    ) -> Result<(Samples, usize)>;
    fn gradient(
        &self,
        parameters: &[f32],
        samples: &dyn AnySamples,
        part: Range<usize>,
        steps: u64,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss;
    fn convert_batch(&self, file: &[u8]) -> Option<Vec<(Spec, SelfPlayGame)>>;
}

impl GameKind {
    /// The network that its trainer makes with these options.
    pub fn learner(&self, options: &Spec) -> Result<Box<dyn AnyLearner>> {
        let new = match (self.info().name, options.name()) {
            ("gomoku", _) => new::<folkplay_gomoku::GomokuLearner>,
            ("truco", _) => new::<folkplay_truco::TrucoLearner>,
            ("draughts", _) => new::<folkplay_draughts::DraughtsLearner>,
            ("dots", "patterns") => new::<folkplay_dots::PatternsLearner>,
            ("dots", _) => new::<folkplay_dots::NetworkLearner>,
            ("envido", _) => new::<folkplay_envido::EnvidoLearner>,
            _ => return Err(Error::usage("this game has no network")),
        };
        new(&self.stated, options, &FileHost::default())
    }

    /// A player's spec with the checksum of each file that it names in place of the path. So it
    /// tells two players apart by what they know, and not by where that is kept.
    pub fn identify(&self, player: &str) -> Result<Spec> {
        let spec: Spec = player.parse()?;
        let options = self
            .players()
            .into_iter()
            .filter(|it| it.name == spec.name())
            .flat_map(|it| it.options);
        options.filter(|it| it.is_path()).try_fold(spec.clone(), |identity, setting| {
            let checksum = |file: &[u8]| Ok(folkplay_lab::fingerprint(file));
            let found = spec.file(setting, &FileHost::default(), checksum)?;
            Ok(found
                .into_iter()
                .fold(identity, |it, sum| it.with(setting.name, format!("{sum:016x}"))))
        })
    }
}

fn new<L: Learner>(game: &Spec, options: &Spec, host: &dyn Host) -> Result<Box<dyn AnyLearner>> {
    Ok(Box::new(L::new(game, options, host)?))
}

fn own_game<L: Learner>(game: &dyn AnyGame) -> Option<&L::Game> {
    (game as &dyn Any).downcast_ref().map(History::<L::Game>::now)
}

impl<L: Learner> AnyLearner for L {
    fn recipe(&self) -> &Recipe {
        self.recipe()
    }

    fn layout(&self) -> &Layout {
        self.layout()
    }

    fn initial(&self, seed: u64) -> Result<Vec<f32>> {
        match &self.recipe().start {
            Some(file) => self.import(file).map_err(|error| error.within("from")),
            None => Ok(self.initial(&mut rng_for(seed, &[0]))),
        }
    }

    fn import(&self, file: &[u8]) -> Result<Vec<f32>> {
        self.import(file)
    }

    fn export(&self, parameters: &[f32], run: &str) -> Vec<u8> {
        self.export(parameters, run)
    }

    fn accepts(&self, game: &dyn AnyGame) -> bool {
        own_game::<L>(game).is_some_and(|game| self.accepts(game))
    }

    fn no_samples(&self) -> Samples {
        Box::new(Vec::<L::Sample>::new())
    }

    fn samples(
        &self,
        start: &dyn AnyGame,
        game: &SelfPlayGame,
        rng: &mut Rng,
    ) -> Result<(Samples, usize)> {
        let start = own_game::<L>(start).ok_or_else(|| Error::usage("it is of another game"))?;
        let fit = self.recipe().fit;
        let samples = self.samples(start, &label(start, game, fit.lambda, fit.result)?, rng);
        let bytes = samples.iter().map(|it| L::heap_bytes(it) + size_of_val(it)).sum();
        Ok((Box::new(samples), bytes))
    }

    fn gradient(
        &self,
        parameters: &[f32],
        samples: &dyn AnySamples,
        part: Range<usize>,
        steps: u64,
        rng: &mut Rng,
        gradient: &mut Gradient,
    ) -> Loss {
        let samples: &Vec<_> =
            (samples as &dyn Any).downcast_ref().expect("this learner made them");
        self.gradient(parameters, &samples[part], steps, rng, gradient)
    }

    fn convert_batch(&self, file: &[u8]) -> Option<Vec<(Spec, SelfPlayGame)>> {
        self.convert_batch(file)
    }
}

/// Reads a game's moves, and gives each searched position its targets.
///
/// A value is first TD(λ) (Sutton, 1988): it leans toward the next one, unless it is proven or the
/// move was random. Then a `result_share` of it is replaced by the game's result.
fn label<G: Encoding>(
    start: &G,
    game: &SelfPlayGame,
    lambda: f32,
    result_share: f32,
) -> Result<Vec<TrainingPly<G::Move>>> {
    let (mut now, mut plies) = (start.clone(), Vec::with_capacity(game.plies.len()));
    for stored in &game.plies {
        let (turn, illegal) = (now.turn(), || Error::illegal("it has a move that is not legal"));
        let mv = match (&stored.mv, &turn) {
            (_, Turn::Over(_)) => None,
            (&StoredMove::Action(action), _) => {
                turn.first().and_then(|seat| now.move_of(seat, action))
            }
            (StoredMove::Text(text), _) => now.read_move(turn.first(), text).ok(),
        };
        let ply = Ply { seat: turn.first(), mv: mv.ok_or_else(illegal)? };
        now.play_unchecked(&ply);
        plies.push(TrainingPly { ply, label: None });
    }
    // These two are for the first side.
    let result = [0.5, 1.0, 0.0][usize::from(game.winner.min(2))];
    let mut later = result;
    for (TrainingPly { ply, label }, stored) in plies.iter_mut().zip(&game.plies).rev() {
        let Some((search_value, seat)) = stored.value().zip(ply.seat) else { continue };
        let turned = |value: f32| if now.side(seat).index() == 0 { value } else { 1.0 - value };
        let (own, is_proven) = (turned(search_value), search_value == 0.0 || search_value == 1.0);
        later = if stored.is_exploratory || is_proven { own } else { own + lambda * (later - own) };
        let value = turned(later + result_share * (result - later));
        *label = Some(Label { value, search_value, policy: stored.policy() });
    }
    Ok(plies)
}

#[cfg(test)]
mod tests {
    use folkplay_core::SelfPlayPly;

    use super::*;

    #[test]
    fn a_value_leans_toward_later_ones_and_the_result_but_not_across_a_random_move() {
        let start = (folkplay_gomoku::FAMILY.start)(&Spec::new("gomoku"), None).unwrap();
        let ply = |(action, value, is_exploratory)| {
            SelfPlayPly { is_exploratory, ..SelfPlayPly::new(StoredMove::Action(action)) }
                .with_search(value, [(action, 1.0)])
        };
        let plies = [(0, 0.6, false), (1, 0.2, true), (2, 0.6, false), (3, 0.4, false)].map(ply);
        let mut game = SelfPlayGame { plies: plies.into(), winner: 1, ..SelfPlayGame::default() };
        let values = |lambda, result| -> Vec<_> {
            let plies = label(&start, &game, lambda, result).unwrap().into_iter();
            plies.map(|it| (100.0 * it.label.unwrap().value).round()).collect()
        };
        assert_eq!(values(0.0, 0.0), [60.0, 20.0, 60.0, 40.0]);
        assert_eq!(values(0.5, 0.0), [70.0, 20.0, 70.0, 20.0]);
        assert_eq!(values(0.0, 0.5), [80.0, 10.0, 80.0, 20.0]);
        game.plies.push(ply((0, 0.5, false)));
        assert!(label(&start, &game, 0.0, 0.0).is_err());
    }
}
