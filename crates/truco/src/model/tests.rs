use fearless_simd::Level;
use folkplay_cards::solver::*;

use super::*;

#[test]
fn a_model_that_could_not_be_played_by_is_refused() {
    let refusal = |score: [usize; 2], blueprints: Vec<Vec<u8>>| {
        let mut model = Model::new(Mode::Paulista);
        model.scores[score[0]][score[1]] = Some(Solution { equity: 0.5, blueprints });
        Model::read_checked(&model.write()).err().map(|error| error.to_string())
    };
    let blueprints =
        || Model::built_in(Mode::Paulista).solved([11, 11]).unwrap().blueprints.clone();
    assert_eq!(refusal([11, 11], blueprints()), None);
    let mut one_spoiled = blueprints();
    one_spoiled[3].truncate(40);
    for blueprints in [Vec::new(), vec![b"nonsense".into()], one_spoiled] {
        assert_eq!(refusal([11, 11], blueprints).unwrap(), "it has no usable plan for 11-11");
    }
    // The scores that a hand leads to are missing.
    assert_eq!(refusal([3, 3], blueprints()).unwrap(), "it has no usable plan for 3-3");
    assert!(Model::read_checked(&Model::new(Mode::Paulista).write()).is_err());
}

#[test]
fn the_native_vector_path_gives_the_same_bits_as_the_portable_one() {
    let blueprint = Model::built_in(Mode::Paulista).blueprint([0, 0], 3).unwrap();
    for first_trick in [[7, 2], [4, 4]] {
        let mut plays = first_trick.into_iter().map(PublicAction::Play);
        let (history, deck) =
            (PublicHistory::replay(&blueprint, &mut plays), Mode::Paulista.deck_without(3));
        let [native, portable] = [Level::new(), Level::fallback()].map(|simd| {
            Subgame::solve(&blueprint, &history, deck, Betting::Full, simd, |done| done == 5)
                .strategy
        });
        assert!(native.weights() == portable.weights());
        assert!(native.weights().iter().any(|&weight| weight > 1.0));
    }
}

#[test]
fn accepting_and_then_raising_is_raising_back() {
    use PublicAction::{Accept, Raise};
    let strategy = Model::built_in(Mode::Paulista).blueprint([0, 0], 0).unwrap();
    let history =
        |actions: &[PublicAction]| PublicHistory::replay(&strategy, &mut actions.iter().copied());
    assert_eq!(history(&[Raise, Raise, Accept, Raise]), history(&[Raise, Raise, Raise]));
    assert_ne!(history(&[Raise, Raise, Accept]), history(&[Raise, Raise, Raise]));
}

#[cfg(feature = "train")]
#[test]
fn solving_eleven_all_gives_the_last_to_play_its_known_edge() {
    let payoffs = Model::new(Mode::Paulista).payoffs([11, 11]).unwrap();
    let (strategy, equity) = solve_blueprint(payoffs, Mode::Paulista.mean_deck(), 30, || {});
    // Found independently by the Baixada project's solver.
    assert!((equity - 0.446).abs() < 0.002, "{equity}");

    let stored = Strategy::decode(payoffs, &strategy.encode()).unwrap();
    for held in holdings::all(13, 3) {
        let [exact, rounded] = [&strategy, &stored]
            .map(|strategy| strategy.action_probs(PublicHistory::start(strategy).state, &held));
        assert!(
            exact.iter().zip(rounded).all(|(exact, rounded)| (exact.1 - rounded.1).abs() < 0.05)
        );
    }
    assert!(Strategy::decode(payoffs, &strategy.encode()[1..]).is_none());
}
