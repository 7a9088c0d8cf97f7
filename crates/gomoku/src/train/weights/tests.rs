use folkplay_lab::Label;
use folkplay_nn::train::gradient_error;

use super::*;
use crate::players::master::movepick::ScoredMove;
use crate::players::master::nnue::{Nnue, POLICY_UNIT, SCALE};
use crate::players::master::position::Position;
use crate::players::master::weights::Weights;
use crate::rules::{Point, Stones};

fn learner(game: &str, options: &str) -> GomokuLearner {
    GomokuLearner::new(&game.parse().unwrap(), &options.parse().unwrap(), &()).unwrap()
}

fn noisy(learner: &GomokuLearner, rng: &mut Rng) -> Vec<f32> {
    learner.initial(rng).iter().map(|it| it + 0.04 * (rng.fraction() as f32 - 0.5)).collect()
}

/// A random opening under a symmetry, and the sample of its last position.
fn opening(learner: &GomokuLearner, seed: u64, symmetry: usize) -> (Position, Sample) {
    let mut game: Stones = learner.start.stones().clone();
    let size = game.board().size();
    for point in crate::opening::points(size, &mut Rng::new(seed)) {
        game.place(size.symmetries(point)[symmetry]);
    }
    let (position, label) =
        (Position::new(&game), Label { value: 0.3, search_value: 0.3, policy: Default::default() });
    let sample = Sample { policy: vec![(0, 1.0)], ..Sample::new(&position, size, &label) };
    (position, sample)
}

#[test]
fn the_network_passes_the_gradient_check() {
    let learner = learner("gomoku:rules=renju,size=9", "weights:width=32");
    let samples: Vec<_> = (0..10).map(|seed| opening(&learner, seed, 0).1).collect();
    // Behind small output weights, rounding would hide the first layers' gradients.
    let mut parameters = noisy(&learner, &mut Rng::new(1));
    for head in &learner.network.heads {
        parameters[head.table(2).range()].iter_mut().for_each(|weight| *weight *= 10.0);
    }
    let error = gradient_error(learner.layout(), parameters, |parameters, gradient| {
        pass::gradient(&learner.network, parameters, &samples, gradient).total(pass::POLICY_WEIGHT)
    });
    assert!(error < 0.05, "{error}");
}

#[test]
fn the_engine_agrees_with_the_float_network_at_any_width_and_under_any_symmetry() {
    for (game, options) in
        [("gomoku", "weights:from=caro,width=32"), ("gomoku:rules=renju", "weights:width=48")]
    {
        let learner = learner(game, options);
        let parameters = match &learner.recipe.start {
            Some(file) => learner.import(file).unwrap(),
            None => noisy(&learner, &mut Rng::new(1)),
        };
        let file = learner.export(&parameters, "a test");
        assert_eq!(learner.export(&learner.import(&file).unwrap(), "a test"), file);
        let weights = Weights::read(&file, learner.rules().rule).unwrap();
        for seed in 0..16 {
            let (value, _) =
                pass::predict(&learner.network, &parameters, &opening(&learner, seed, 0).1);
            let (position, sample) = opening(&learner, seed, seed as usize % 8);
            let (_, logits) = pass::predict(&learner.network, &parameters, &sample);
            let (mut nnue, mut moves) = (Nnue::new(&weights, &position), Vec::new());
            position.visit_candidates(position.danger(), |it: Point| {
                moves.push(ScoredMove::new(nnue.static_policy(&position, it), it))
            });
            nnue.rank(&position, &mut moves);
            assert!(
                (nnue.evaluate(&position) as f32 / SCALE - value).abs() < 0.05,
                "{game} {seed}"
            );
            for (mv, logit) in moves.iter().zip(logits) {
                let quantised = mv.priority() as f32 / POLICY_UNIT as f32;
                let tolerance = 0.03 + 0.02 * logit.abs();
                assert!((quantised - logit).abs() < tolerance, "{game}: {quantised}, not {logit}");
            }
        }
    }
}
