use folkplay_lab::Label;
use folkplay_nn::train::gradient_error;

use super::*;
use crate::testing::{after, start};

fn learner(game: &str, options: &str) -> Result<PatternsLearner> {
    PatternsLearner::new(&game.parse()?, &options.parse()?, &())
}

fn sample(seed: u64) -> Sample {
    let game = after(&start("size=7,start=empty"), "3,3 3,4 2,4 4,3");
    let label = Label {
        value: 0.5,
        search_value: 0.5,
        policy: vec![(38, 0.6), (32, 0.3), (0, 0.1)].into(),
    };
    Sample::new(&game, &label, &mut Rng::new(seed)).unwrap()
}

#[test]
fn the_priors_pass_the_gradient_check_and_the_engine_agrees_with_them() {
    let (mut layout, sample) = (Layout::default(), sample(1));
    let (priors, mut parameters) = (Priors::new(&mut layout, 70), vec![0.0; layout.parameters()]);
    priors.initialise(&mut parameters, &mut Rng::new(1));
    let loss = |parameters: &[f32], gradient: &mut Gradient| {
        let mut loss = Loss::default();
        priors.learn(parameters, &sample, &mut loss, gradient);
        loss.total(1.0)
    };
    let error = gradient_error(&layout, parameters.clone(), loss);
    assert!(error < 0.05, "{error}");

    let learner = learner("dots", "patterns:width=70").unwrap();
    let policy = Weights::read(&learner.export(&learner.initial(&mut Rng::new(1)), "a test"))
        .unwrap()
        .policy;
    let mut logits: Vec<_> =
        sample.inputs().map(|inputs| policy.logit(&inputs[..inputs.len() - 1])).collect();
    let mut played = Loss::default();
    played.add_policy(&mut logits, sample.targets.iter().copied().enumerate());
    assert!((played.total(1.0) - loss(&parameters, &mut Gradient::new(&layout))).abs() < 1e-4);
}

#[test]
fn samples_come_under_all_eight_symmetries() {
    let inputs = |seed| sample(seed).inputs().flatten().copied().collect::<Vec<_>>();
    assert_eq!((0..60).map(inputs).collect::<std::collections::BTreeSet<_>>().len(), 8);
}

#[test]
fn the_games_have_the_size_and_start_that_are_given() {
    let games = learner("dots:rules=classic,size=6,start=cross", "patterns").unwrap().recipe.games;
    assert!(games.iter().all(|game| *game == classic(6, Start::Cross)));
}

#[test]
fn an_option_that_it_cannot_honour_is_refused_by_name() {
    for option in [
        "rules=polish",
        "rules=russian",
        "size=39x32",
        "size=21",
        "start=double-cross",
        "seats=3",
        "komi=0.5",
        "base-dot=2",
        "lost-dot=2",
    ] {
        let error = learner(&format!("dots:{option}"), "patterns").err().unwrap();
        assert!(error.to_string().contains(option), "{error}");
    }
}
