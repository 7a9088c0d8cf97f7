use super::decision::Slot;
use super::*;

/// Changes the probabilities of an opponent that otherwise follows the network.
type Quirk = fn(&mut Prediction);

fn always(prediction: &mut Prediction, slot: Slot) {
    prediction.probs[slot as usize] *= 1e20;
}

const BASELINE: Quirk = |_| {};
const RAISER: Quirk = |prediction| always(prediction, Slot::Raise);
const CALLER: Quirk = |prediction| always(prediction, Slot::Accept);
const HONEST: Quirk = |it| it.probs[Slot::Raise as usize] *= f32::from(it.hand_strength > 0.9);
const TIMID: Quirk = |prediction| {
    if prediction.hand_strength < 0.8 {
        always(prediction, Slot::Fold);
    }
};

/// What seat 1 learns in so many matches.
fn learned(game: &str, quirk: Quirk, matches: usize, seed: u64) -> OpponentPosterior {
    let (mut posterior, mut rng) = (OpponentPosterior::default(), Rng::new(seed));
    for _ in 0..matches {
        let game = play_match(start(game, "0-0/1"), &mut rng, |view, rng| {
            let (decision, mut prediction) = predict(view);
            if side_of(decision.seat).number() == 2 {
                quirk(&mut prediction);
            }
            Move::Act(draw(&decision.actions, &prediction.probs, rng).unwrap())
        });
        let view = game.view(Some(Seat::from_index(0)));
        posterior.learn(&view, &view.log);
    }
    posterior
}

fn mean_evidence(game: &str, quirk: Quirk, matches: usize) -> f64 {
    (0..32).map(|seed| learned(game, quirk, matches, seed).evidence()).sum::<f64>() / 32.0
}

/// How much more `action` gains over `other` against this posterior than against the prior.
fn extra_gain(posterior: &OpponentPosterior, moves: &str, action: &str, other: &str) -> f64 {
    let gain = |posterior: &OpponentPosterior| {
        let evaluation =
            evaluate_against(Some(&posterior.mean_model()), &view("truco", "0-0/1", moves), 1_000);
        evaluation.of(action).value - evaluation.of(other).value
    };
    gain(posterior) - gain(&OpponentPosterior::default())
}

/// Seat 1 is last to play, with a card that loses.
const BLUFF: &str = "deal:Qe:3o,5e,4e:?,?,? 3o 4o 5e Ko Ae";
/// Seat 1 is raised, with a card that beats only a bluff.
const CALL: &str = "deal:Qe:3o,5e,Ke:?,?,? 3o 4o 5e 7o raise";

#[test]
fn baseline_play_gives_little_evidence() {
    assert_eq!(OpponentPosterior::default().evidence(), 0.0);
    for game in ["truco", PAIRS] {
        let evidence = mean_evidence(game, BASELINE, 2);
        assert!(evidence < 0.15, "{game}: {evidence}");
    }
}

#[test]
fn it_calls_an_opponent_that_always_raises() {
    for game in ["truco", PAIRS] {
        assert!(mean_evidence(game, RAISER, 2) > 0.9);
    }
    assert!(extra_gain(&learned("truco", RAISER, 2, 1), CALL, "accept", "fold") > 0.02);
}

#[test]
fn it_stops_bluffing_an_opponent_that_always_accepts() {
    assert!(mean_evidence("truco", CALLER, 2) > 0.5);
    assert!(extra_gain(&learned("truco", CALLER, 4, 1), BLUFF, "raise", "4e") < -0.02);
}

#[test]
fn it_believes_an_opponent_that_never_bluffs() {
    assert!(mean_evidence("truco", HONEST, 6) > 0.5);
    let gain = extra_gain(&learned("truco", HONEST, 12, 1), CALL, "accept", "fold");
    assert!(gain < -0.005, "{gain}");
}

#[test]
fn it_bluffs_an_opponent_that_folds_too_much() {
    assert!(mean_evidence("truco", TIMID, 3) > 0.5);
    assert!(extra_gain(&learned("truco", TIMID, 4, 1), BLUFF, "raise", "4e") > 0.02);
}

#[test]
fn only_whole_hands_teach_anything() {
    let view =
        view("truco", "0-0/2", "deal:Qe:3o,5e,4e:?,?,? raise fold deal:Qe:3o,5e,4e:?,?,? 3o raise");
    let learned = |events: &[_]| {
        let mut posterior = OpponentPosterior::default();
        posterior.learn(&view, events);
        posterior
    };
    assert_ne!(learned(&view.log[..4]), OpponentPosterior::default());
    assert_eq!(learned(&view.log), learned(&view.log[..4]));
    assert_eq!(learned(&view.log[1..]), OpponentPosterior::default());
}
