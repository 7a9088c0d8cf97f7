use super::decision::Pick;
use super::*;

/// Changes the odds of an opponent that otherwise plays by instinct.
type Quirk = fn(&mut Leaning);

fn always(leaning: &mut Leaning, pick: Pick) {
    leaning.odds[pick as usize] *= 1e20;
}

const SOUND: Quirk = |_| {};
const RAISER: Quirk = |leaning| always(leaning, Pick::Raise);
const CALLER: Quirk = |leaning| always(leaning, Pick::Accept);
const HONEST: Quirk =
    |leaning| leaning.odds[Pick::Raise as usize] *= f32::from(leaning.strength > 0.9);
const TIMID: Quirk = |leaning| {
    if leaning.strength < 0.8 {
        always(leaning, Pick::Fold);
    }
};

/// What seat 1 learns in so many matches.
fn learned(game: &str, quirk: Quirk, matches: usize, seed: u64) -> Habits {
    let (mut habits, mut rng) = (Habits::default(), Rng::new(seed));
    for _ in 0..matches {
        let game = play_match(start(game, "0-0/1"), &mut rng, |view, rng| {
            let (decision, mut leaning) = instinct(view);
            if side_of(decision.seat).number() == 2 {
                quirk(&mut leaning);
            }
            Move::Act(leaning.draw(&decision, rng).unwrap())
        });
        let view = game.view(Some(Seat::from_index(0)));
        habits.learn(&view, &view.log);
    }
    habits
}

fn mean_evidence(game: &str, quirk: Quirk, matches: usize) -> f64 {
    (0..8).map(|seed| learned(game, quirk, matches, seed).evidence()).sum::<f64>() / 8.0
}

/// How much more `action` gains over `other` against these habits than against sound play.
fn extra_gain(habits: &Habits, moves: &str, action: &str, other: &str) -> f64 {
    let gain = |habits: &Habits| {
        let weighing = weigh_against(&habits.manner(), &view("truco", "0-0/1", moves), 1_000);
        weighing.of(action).value - weighing.of(other).value
    };
    gain(habits) - gain(&Habits::default())
}

/// Seat 1 is last to play, with a card that loses.
const BLUFF: &str = "deal:Qe:3o,5e,4e:?,?,? 3o 4o 5e Ko Ae";
/// Seat 1 is raised, with a card that beats only a bluff.
const CALL: &str = "deal:Qe:3o,5e,Ke:?,?,? 3o 4o 5e 7o raise";

#[test]
fn sound_play_raises_little_suspicion() {
    assert_eq!(Habits::default().evidence(), 0.0);
    for game in ["truco", PAIRS] {
        assert!(mean_evidence(game, SOUND, 2) < 0.15);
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
    assert!(mean_evidence("truco", TIMID, 2) > 0.5);
    assert!(extra_gain(&learned("truco", TIMID, 4, 1), BLUFF, "raise", "4e") > 0.02);
}

#[test]
fn only_whole_hands_teach_anything() {
    let view =
        view("truco", "0-0/2", "deal:Qe:3o,5e,4e:?,?,? raise fold deal:Qe:3o,5e,4e:?,?,? 3o raise");
    let learned = |events: &[_]| {
        let mut habits = Habits::default();
        habits.learn(&view, events);
        habits
    };
    assert_ne!(learned(&view.log[..4]), Habits::default());
    assert_eq!(learned(&view.log), learned(&view.log[..4]));
    assert_eq!(learned(&view.log[1..]), Habits::default());
}
