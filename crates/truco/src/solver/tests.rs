use fearless_simd::Level;

use super::*;
use crate::classes::{PublicAction, deck_without};
use crate::model::Model;

#[test]
fn the_native_vector_path_gives_the_same_bits_as_the_portable_one() {
    let opening = Model::built_in().plan([0, 0], 3).unwrap();
    for first_trick in [[7, 2], [4, 4]] {
        let spot = Spot::along(&opening, &mut first_trick.into_iter().map(PublicAction::Play));
        let [native, portable] = [Level::new(), Level::fallback()].map(|level| {
            let deck = deck_without(3);
            Ending::solve(&opening, &spot, deck, Detail::Full, level, |done| done == 5).plan.weights
        });
        assert!(native == portable);
        assert!(lanes::numbers(&native).iter().any(|&weight| weight > 1.0));
    }
}

#[test]
fn accepting_and_then_raising_is_raising_back() {
    use PublicAction::{Accept, Raise};
    let plan = Model::built_in().plan([0, 0], 0).unwrap();
    let spot = |steps: &[PublicAction]| Spot::along(&plan, &mut steps.iter().copied());
    assert_eq!(spot(&[Raise, Raise, Accept, Raise]), spot(&[Raise, Raise, Raise]));
    assert_ne!(spot(&[Raise, Raise, Accept]), spot(&[Raise, Raise, Raise]));
}

#[cfg(feature = "train")]
#[test]
fn solving_eleven_all_gives_the_last_to_play_its_known_edge() {
    let payoffs = Model::default().payoffs([11, 11]).unwrap();
    let (plan, chance) = solve_hand(payoffs, crate::classes::mean_deck(), 30, || {});
    // Found independently by the Baixada project's solver.
    assert!((chance - 0.446).abs() < 0.002, "{chance}");

    let stored = Plan::unpack(payoffs, &plan.pack()).unwrap();
    for held in holdings::all(3) {
        let [exact, rounded] =
            [&plan, &stored].map(|plan| plan.mix(Spot::start(plan).place, &held));
        assert!(
            exact.iter().zip(rounded).all(|(exact, rounded)| (exact.1 - rounded.1).abs() < 0.05)
        );
    }
    assert!(Plan::unpack(payoffs, &plan.pack()[1..]).is_none());
}
