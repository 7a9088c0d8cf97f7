//! What people complain of in a partner.

use super::*;

/// The cards that it ever plays here, at once or after a raise of its own.
fn cards(moves: &str) -> Vec<String> {
    let mut actions = evaluated(PAIRS, "0-0/1", moves).actions;
    actions.retain(|rated| rated.probability > 0.0 && rated.action != Action::Raise);
    if actions.is_empty() {
        return cards(&format!("{moves} raise accept"));
    }
    actions.iter().map(|rated| rated.action.to_string()).collect()
}

#[test]
fn it_does_not_accept_a_hopeless_raise() {
    for moves in [
        // The first trick is lost, and the best card is on the table. It answers first, then last.
        "deal:Qe:?,?,?:?,?,?:?,?,?:Jc,3e,5c 3o 4o 7e 5c Jp 5o raise",
        "deal:Qe:?,?,?:4o,5o,Jc:?,?,?:?,?,? 3o 4o 7e 5c Jp 5o raise fold",
        // Its partner has played, and it cannot beat the table.
        "deal:Qe:?,?,?:4o,5o,6o:?,?,?:?,?,? 7e 4o 3o 5c 2e 4c raise",
    ] {
        assert_eq!(evaluated(PAIRS, "0-0/1", moves).of("fold").probability, 1.0, "{moves}");
    }
}

#[test]
fn it_plays_its_highest_card_after_a_tie_when_that_wins() {
    let last = "deal:Qe:?,?,?:?,?,?:?,?,?:Ke,3e,6c Ko 4o 7e Ke 2o 5o Ac";
    assert_eq!(cards(last), ["3e"]);
    let second = "deal:Qe:?,?,?:Ke,Jp,6c:?,?,?:?,?,? Ko Ke 7e 4o 5o";
    assert_eq!(cards(second), ["Jp"]);
    let leading = "deal:Qe:Ko,3e,6c:?,?,?:?,?,?:?,?,? Ko Ke 7e 4o";
    assert_eq!(cards(leading), ["3e"]);
}

#[test]
fn it_does_not_beat_its_partners_winning_card_without_cause() {
    let first_trick = "deal:Qe:?,?,?:?,?,?:?,?,?:Jo,3e,6c 7o 2o Ke";
    assert_eq!(cards(first_trick), ["6c"]);
    let not_last = "deal:Qe:?,?,?:?,?,?:Jp,Ae,6c:?,?,? Jc 4o";
    assert_eq!(cards(not_last), ["6c"]);
    // Either card would end the hand.
    let deciding = "deal:Qe:?,?,?:?,?,?:?,?,?:Ke,3e,6c Ko 4o 7e Ke 5o 2o Ac";
    assert_eq!(cards(deciding), ["6c"]);
}

#[test]
fn it_remembers_the_partners_cards_from_the_mao_de_onze() {
    let with = |partner: &str, moves: &str| {
        evaluated(PAIRS, "11-5/1", &format!("deal:Qe:4o,5o,6o:?,?,?:{partner}:?,?,?{moves}"))
    };
    assert_eq!(with("Jp,Jc,4e", "").of("accept").probability, 1.0);
    assert_eq!(with("7e,5e,4e", "").of("fold").probability, 1.0);

    // A trick later it still knows what is left there, and guesses only at the opponents.
    let later = " accept 4o 7c 4e 3o 2o";
    let (strong, weak) = (with("Jp,Jc,4e", later), with("7e,5e,4e", later));
    assert!(strong.actions.iter().all(|rated| rated.value > 0.99));
    assert!(weak.actions.iter().all(|rated| rated.value < 0.85));
    assert_eq!(
        strong.marginals.iter().map(|marginals| marginals.seat.number()).collect::<Vec<_>>(),
        [2, 4]
    );
}

#[test]
fn it_neither_raises_a_stake_that_wins_the_match_nor_folds_one_that_loses_it() {
    let moves = "deal:Qe:?,?,?:Jp,Jc,Je:?,?,?:?,?,? raise";
    assert_eq!(evaluated(PAIRS, "2-9/1", moves).of("raise").probability, 0.0);
    let moves = "deal:Qe:?,?,?:4o,4e,4c:?,?,?:?,?,? 3o raise accept 4o raise";
    assert_eq!(evaluated(PAIRS, "9-2/1", moves).of("fold").probability, 0.0);
}

#[test]
fn a_partners_signal_tells_what_it_holds() {
    let mut view = view(PAIRS, "0-0/1", "deal:Qe:4o,5e,6c:?,?,?:?,?,?:?,?,?");
    let zap = |view: &View| {
        let found = evaluate_against(None, view, SAMPLES);
        found.marginals.iter().find(|it| it.seat.number() == 3).unwrap().probs[13]
    };
    assert!(zap(&view) < 0.2);
    folkplay_core::View::see_gesture(&mut view, Seat::from_index(2), "wink");
    assert!(zap(&view) > 0.7);
}
