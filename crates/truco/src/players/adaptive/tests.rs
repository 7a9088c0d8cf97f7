use folkplay_core::{Game, Rng, Seat, Spec, Stopwatch, View as _};

use super::*;
use crate::rules::Action;
use crate::testing::{play_match, start, view};

fn adaptive() -> Adaptive {
    Adaptive::new(Master::new(&Spec::new("adaptive"), &Spec::new("truco"), &()).unwrap())
}

/// Seat 2's view of a whole match in which seat 1 raises whenever it may, and nobody folds.
fn against_a_maniac(seed: u64) -> View {
    let game = play_match(start("truco", "0-0/1"), &mut Rng::new(seed), |view, _| {
        let (legal, raise) = (view.legal(), Move::Act(Action::Raise));
        let raises = view.seat == Some(Seat::from_index(0)) && legal.contains(&raise);
        if raises { raise } else { legal[0].clone() }
    });
    game.view(Some(Seat::from_index(1)))
}

fn chance_to_fold(player: &mut dyn Player<Truco>) -> f64 {
    let view = view("truco", "0-0/2", "deal:Qe:?,?,?:Ao,Ko,5e Ao 4o 5e 6p raise");
    let limits = Limits { lines: 9, ..Limits::nodes(100) };
    let lines = player.think(&view, Task::new(limits, &Stopwatch::start(), Rng::new(1))).lines;
    lines.iter().find(|line| line.pv[0] == Move::Act(Action::Fold)).unwrap().probability.unwrap()
}

#[test]
fn it_is_master_until_it_has_seen_something_and_then_deviates_by_a_bounded_amount() {
    let baseline = chance_to_fold(&mut adaptive().master);
    assert_eq!(chance_to_fold(&mut adaptive()), baseline);

    let mut learner = adaptive();
    let memory = (0..3).filter_map(|seed| learner.learn(&against_a_maniac(seed))).last().unwrap();
    let adapted = chance_to_fold(&mut learner);
    assert!(
        adapted < baseline / 2.0 && adapted >= baseline * (1.0 - MAX_EXPLOITATION),
        "{adapted} from {baseline}"
    );

    let mut reminded = adaptive();
    reminded.recall(&memory);
    assert_eq!(chance_to_fold(&mut reminded), adapted);
    reminded.recall(&memory[1..]);
    assert_eq!(chance_to_fold(&mut reminded), baseline);
}

#[test]
fn it_forgets_the_hands_that_are_taken_back() {
    let mut player = adaptive();
    player.catch_up(&against_a_maniac(1), || true);
    assert_ne!(player.posterior, OpponentPosterior::default());
    player.catch_up(&view("truco", "0-0/1", "deal:Qe:Ao,Ko,5e:?,?,?"), || true);
    assert_eq!(player.posterior, OpponentPosterior::default());
}

/// Stored tables hold these bytes, so a later version must still read them.
#[test]
fn a_posterior_of_version_1_is_read() {
    let posterior = OpponentPosterior::read(include_bytes!("habits-1.bin")).unwrap();
    assert_ne!(posterior.write(), OpponentPosterior::default().write());
}
