use folkplay_core::{Ply, Seat};
use folkplay_lab::Label;
use folkplay_nn::train::gradient_error;

use super::sample::{TARGET_UNIT, ending};
use super::*;
use crate::players::master::root::position_of;
use crate::rules::Point;
use crate::testing::{after, game, start};

fn learner(game: &str, options: &str) -> Result<NetworkLearner> {
    NetworkLearner::new(&game.parse()?, &options.parse()?, &())
}

fn label(value: f32, action: u32) -> Label {
    Label { value, search_value: value, policy: vec![(action, 1.0)].into() }
}

fn middle_game() -> Dots {
    after(&start("size=7,start=empty,rules=polish,komi=0.5"), "3,3 3,4 2,4 4,3 4,4 1,1 3,5")
}

#[test]
fn the_losses_pass_the_gradient_check() {
    let (learner, game, mut rng) =
        (learner("dots", "network:blocks=1").unwrap(), middle_game(), Rng::new(1));
    let samples = [Sample::new(&game, &label(0.8, 16), &ending(&game, &mut rng), 3)];
    // The first weights give gradients so small that rounding would hide them.
    let parameters = learner
        .initial(&mut rng)
        .iter()
        .map(|it| it + 0.1 * (rng.fraction() as f32 - 0.5))
        .collect();
    let error = gradient_error(learner.layout(), parameters, |parameters, gradient| {
        let (loss, others) = loss::gradient(&learner.tables, parameters, &samples, gradient);
        loss.total(1.0) + others
    });
    assert!(error < 0.05, "{error}");
}

#[test]
fn the_engine_has_the_losses_of_the_float_network_under_every_symmetry() {
    let (learner, game) = (learner("dots", "network:from=built-in").unwrap(), middle_game());
    let parameters = learner.import(network::built_in_file()).unwrap();
    let network = Network::read(&learner.export(&parameters, "a test")).unwrap();
    for symmetry in 0..8 {
        let (mut evaluator, mut pos) =
            (network.evaluator(game.options, symmetry), position_of(&game));
        let (value, _) = evaluator.evaluate(&mut pos);
        let (best, prior) = evaluator.ranked(&pos, usize::MAX)[0];
        let label = label(1.0, game.options.size.number(best) as u32);
        let sample = Sample::new(&game, &label, &ending(&game, &mut Rng::new(1)), symmetry);
        let gradient = &mut Gradient::new(learner.layout());
        let (loss, _) = loss::gradient(&learner.tables, &parameters, &[sample], gradient);
        let [chance, share] = [loss.value(), loss.policy()].map(|it| (-it.unwrap()).exp() as f32);
        assert!((chance - value.chance).abs() < 0.02 && (share - prior).abs() < 0.02);
    }
}

#[test]
fn a_point_gains_its_dot_or_half_a_point_in_a_pool_for_whoever_moves() {
    let mut game = game("rules=polish", "XXXXXOO XO..XOO XXXXXOO");
    game.mover = game.mover.other();
    let plies = [TrainingPly {
        ply: Ply { seat: Some(game.mover), mv: Move::SKIP },
        label: Some(label(0.0, 9)),
    }];
    let sample =
        (0..).find_map(|seed| sample::some(&game, &plies, &mut Rng::new(seed)).pop()).unwrap();
    let gains: i32 = sample.targets.iter().map(|it| i32::from(it.gain)).sum();
    // The dot counts as captured already.
    assert_eq!((sample.lead, gains), (-1.0, -i32::from(TARGET_UNIT)));
    let pool = game.options.size.number(Point::new(2, 1));
    assert_eq!(ending(&game, &mut Rng::new(1))[pool].owner, TARGET_UNIT);
}

#[test]
fn the_points_of_a_pool_gain_a_half_each_whoever_fills_them() {
    let start = game("rules=polish", "XXXXXOO XO..XOO XXXXXOO");
    let ply = |(index, x)| TrainingPly {
        ply: Ply { seat: Some(Seat::from_index(index)), mv: Move::dot(Point::new(x, 1)) },
        label: Some(label(1.0, 10)),
    };
    let plies = [(0, 2), (1, 3)].map(ply);
    let gains = |free: usize| {
        let samples = (0..).flat_map(|seed| sample::some(&start, &plies, &mut Rng::new(seed)));
        let sample = { samples }.find(|it| it.moves.len() == free).unwrap();
        sample.targets.iter().map(|it| it.gain).filter(|&it| it != 0).collect::<Vec<_>>()
    };
    assert_eq!((gains(2), gains(1)), (vec![TARGET_UNIT / 2; 2], vec![-TARGET_UNIT / 2]));
}

#[test]
fn the_games_mix_rules_and_sizes_unless_they_are_given() {
    let values = |game, key| {
        let games = learner(game, "network").unwrap().recipe.games;
        games
            .iter()
            .map(|it| it.get(key).unwrap().to_string())
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert!(values("dots", "rules").len() == 3 && values("dots", "size").contains("39x32"));
    assert_eq!(values("dots:rules=polish", "rules").len(), 1);
    for game in ["dots:seats=3,rules=classic", "dots:lost-dot=2"] {
        assert!(learner(game, "network").is_err_and(|it| it.to_string().contains("leave out")));
    }
}
