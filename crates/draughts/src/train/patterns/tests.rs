use folkplay_nn::train::gradient_error;

use super::*;
use crate::players::evaluation::{Evaluator, SCALE};
use crate::rules::Position;
use crate::rules::fixed::Brazilian;

fn learner(options: &str) -> DraughtsLearner {
    let game = "draughts:variant=brazilian".parse().unwrap();
    DraughtsLearner::new(&game, &options.parse().unwrap(), &()).unwrap()
}

/// Noisy parameters, and the quiet positions of some random games.
fn set_up(learner: &DraughtsLearner) -> (Vec<f32>, Vec<Position>) {
    let (mut rng, mut positions) = (Rng::new(2), Vec::new());
    let mut parameters = learner.initial(&mut rng);
    parameters.iter_mut().for_each(|it| *it += 0.2 * (rng.fraction() as f32 - 0.5));
    for _ in 0..4 {
        let next = |it: &Position| rng.pick(&it.legal(Variant::Brazilian)).map(|&mv| it.after(mv));
        positions.extend(
            std::iter::successors(Some(Position::start(Variant::Brazilian)), next).take(70),
        );
    }
    positions.retain(|it| !it.must_capture::<Brazilian>());
    assert!(positions.len() > 80 && positions.iter().any(|it| it.kings != 0));
    (parameters, positions)
}

fn sample(position: &Position) -> Sample {
    Sample { position: position.as_white(Variant::Brazilian), value: 0.3 }
}

#[test]
fn the_model_passes_the_gradient_check() {
    let learner = learner("patterns:width=128");
    let (parameters, positions) = set_up(&learner);
    let samples: Vec<_> = positions.iter().map(sample).collect();
    let error = gradient_error(learner.layout(), parameters, |parameters, gradient| {
        learner.gradient(parameters, &samples, 0, &mut Rng::new(0), gradient).total(0.0)
    });
    assert!(error < 0.05, "{error}");
}

#[test]
fn the_engine_agrees_with_the_float_model_whatever_it_evaluated_before() {
    for options in ["patterns:width=0", "patterns:width=256"] {
        let learner = learner(options);
        let (parameters, positions) = set_up(&learner);
        let file = learner.export(&parameters, "a test");
        assert_eq!(learner.export(&learner.import(&file).unwrap(), "a test"), file);
        let (_, weights) = Weights::read(&file).unwrap();
        let (mut evaluator, mut unused) =
            (Evaluator::new(&weights), Gradient::new(learner.layout()));
        for position in positions {
            let score = evaluator.evaluate::<Brazilian>(&position);
            assert_eq!(score, Evaluator::new(&weights).evaluate::<Brazilian>(&position));
            let compare = |_: &Sample, logit: f32| {
                assert!((score as f32 - SCALE as f32 * logit).abs() < 2.5, "{score} and {logit}");
                0.0
            };
            learner.model.learn::<Brazilian>(
                &parameters,
                &[sample(&position)],
                compare,
                &mut unused,
            );
        }
    }
}

#[test]
fn a_widened_network_plays_as_before_and_none_is_narrowed() {
    for (narrow, wide) in [(0, 128), (128, 384)] {
        let refusal = format!("its width is {wide}, which is over {narrow}");
        let [narrow, wide] = [narrow, wide].map(|it| learner(&format!("patterns:width={it}")));
        let (parameters, positions) = set_up(&narrow);
        let old = narrow.export(&parameters, "a test");
        let new = wide.export(&wide.import(&old).unwrap(), "a test");
        let scores = |file: &[u8]| -> Vec<_> {
            let (_, weights) = Weights::read(file).unwrap();
            positions.iter().map(|it| Evaluator::new(&weights).evaluate::<Brazilian>(it)).collect()
        };
        assert_eq!(scores(&old), scores(&new));
        assert_eq!(narrow.import(&new).unwrap_err().to_string(), refusal);
    }
}
