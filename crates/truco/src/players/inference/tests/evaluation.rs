use std::time::Duration;

use folkplay_core::View as _;

use super::*;
use crate::rules::Card;
use crate::testing::ticking;

fn baseline() -> OpponentModel {
    OpponentPosterior::default().mean_model()
}

/// How many manilhas a hidden seat is expected to hold.
fn manilhas(evaluation: &Evaluation, hidden: usize) -> f64 {
    evaluation.marginals[hidden].probs[Card::MANILHA.into()..].iter().sum()
}

#[test]
fn cards_that_it_has_not_seen_change_nothing() {
    let after = |hands: &str, hidden: &str| {
        evaluated(PAIRS, "3-4/1", &format!("deal:Qe:{hands} 3o 6p 4o 5o {hidden}-down"))
    };
    let unknown = after("?,?,?:6p,Kc,2e:?,?,?:?,?,?", "?");
    assert_eq!(after("Jp,Je,3o:6p,Kc,2e:4o,Jc,Jo:5o,4e,4c", "Jp"), unknown);
    assert_eq!(after("3o,5c,7e:6p,Kc,2e:4e,4c,4o:Jp,5o,Jc", "5c"), unknown);
}

#[test]
fn before_any_move_the_hidden_cards_are_as_the_deck_has_them() {
    let view = view("truco:seats=4,mode=limpo", "0-0/1", "deal:Qe:Ko,Ke,Kc:?,?,?:?,?,?:?,?,?");
    for Marginals { probs, .. } in evaluate_against(Some(&baseline()), &view, 3_000).marginals {
        // Of twenty unseen cards, one is a king, one is the best card, and four are threes.
        let a_three = 1.0 - (16.0 * 15.0 * 14.0) / (20.0 * 19.0 * 18.0);
        for (strength, expected) in [(0, 0.0), (6, 0.15), (13, 0.15), (9, a_three)] {
            assert!((probs[strength] - expected).abs() < 0.03, "{strength}: {probs:?}");
        }
    }
}

#[test]
fn it_infers_cards_from_the_betting_and_from_the_play() {
    let quiet = evaluated("truco:mode=velha", "0-0/1", "deal:-:?,?,?:Ko,6c,5c 3o 5c Qe");
    let loud =
        evaluated("truco:mode=velha", "0-0/1", "deal:-:?,?,?:Ko,6c,5c raise accept 3o 5c Qe");
    assert!(manilhas(&loud, 0) > manilhas(&quiet, 0) + 0.1);

    // Last to play, seat 4 let a king take the first trick.
    let conceded = evaluated(PAIRS, "0-0/1", "deal:Qe:Ko,6c,5c:?,?,?:?,?,?:?,?,? Ko 4o 4e 5o");
    let an_ace = |hidden: usize| conceded.marginals[hidden].probs[7];
    assert!(an_ace(2) < 0.6 * an_ace(0));
}

#[test]
fn it_bluffs_against_a_weak_card_and_not_against_a_strong_one() {
    let raises = |last: &str, led: &str| {
        let moves = format!("deal:Qe:3o,5e,{last}:?,?,? 3o 4o 5e Ko {led}");
        evaluated("truco", "0-0/1", &moves).of("raise").probability
    };
    assert!(raises("4e", "Qo") > 0.3 && raises("4e", "Jo") < 0.1);
    assert_eq!(raises("Jp", "2e"), 1.0);
}

fn assert_is_a_distribution_over_the_legal_actions(view: &View) {
    let Evaluation { actions, .. } = evaluate_against(Some(&baseline()), view, 2);
    let moves: Vec<_> = actions.iter().map(|rated| Move::Act(rated.action)).collect();
    assert_eq!(moves, view.legal());
    assert!((actions.iter().map(|rated| rated.probability).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(actions.iter().all(|rated| (0.0..=1.0).contains(&rated.value)));
}

#[test]
fn it_evaluates_every_legal_action_at_every_table() {
    let mut rng = Rng::new(1);
    for seats in [2, 4] {
        for mode in ["paulista", "mineiro", "velha", "limpo"] {
            for (options, position) in
                [("reraise=on", "0-0/1"), ("reraise=off", "5-8/2"), ("ferro=blind", "11-10/1")]
            {
                let game = start(&format!("truco:seats={seats},mode={mode},{options}"), position);
                let game = play_match(game, &mut rng, |view, rng| {
                    assert_is_a_distribution_over_the_legal_actions(view);
                    rng.pick(&view.legal()).unwrap().clone()
                });
                let view = game.view(Some(Seat::from_index(0)));
                OpponentPosterior::default().learn(&view, &view.log);
                assert_eq!(evaluate_against(Some(&baseline()), &view, 1), Evaluation::default());
            }
        }
    }
}

#[test]
fn it_copes_with_records_that_leave_cards_out() {
    for (game, moves) in [
        ("truco", "deal:Qe:?,?,?:?,?,?"),
        ("truco", "deal:Qe:3o,?,?:?,?,? raise raise"),
        ("truco", "deal:Qe:?,?,?:3o,4o,5o card2"),
        ("truco", "deal:Qe:3o,Jp,4o:?,?,? 3o 5o ?-down 6o ?-down"),
        (PAIRS, "deal:Qe:?,?,?:?,?,?:3o,?,5o:?,?,? card1 card3"),
    ] {
        assert_is_a_distribution_over_the_legal_actions(&view(game, "0-0/1", moves));
    }
}

#[test]
fn a_blind_hand_is_a_toss_up() {
    for rated in evaluated("truco:ferro=blind", "11-11/1", "deal:Qe:Jp,Jc,Je:4o,5o,6o").actions {
        assert!((rated.probability - 1.0 / 3.0).abs() < 1e-9 && (rated.value - 0.5).abs() < 0.1);
    }
}

#[test]
fn a_time_limit_can_only_cut_the_samples_short() {
    let view = view("truco", "0-0/1", "deal:Qe:3o,Jp,4o:?,?,?");
    let samples = |millis| {
        let limits = Limits::time(Duration::from_millis(millis));
        evaluate(
            &view,
            PolicyNetwork::built_in(view.rules),
            None,
            &limits,
            &ticking(),
            &mut Rng::new(1),
        )
        .samples
    };
    assert_eq!([samples(0), samples(60_000)], [1, SAMPLES]);
    assert!((2..=5 * SAMPLES_PER_CLOCK_CHECK).contains(&samples(5)));
}
