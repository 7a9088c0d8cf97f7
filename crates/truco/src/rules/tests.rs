use folkplay_core::{Game, History, Seat, Turn, View as _};

use super::Truco;

/// With a 5 as the vira, seat 1 holds high cards and seat 2 low ones.
const TWO: &str = "deal:5o:3p,2p,Kp:4o,4e,4c";
const FOUR: &str = "deal:5o:3p,2p,Kp:4o,4e,4c:Qo,Qe,Qc:7o,7e,7c";

fn try_play(options: &str, position: &str, moves: &str) -> Result<History<Truco>, String> {
    let spec = format!("truco:{options}").parse().unwrap();
    let mut game = History::new(Truco::start(&spec, Some(position)).map_err(|e| e.to_string())?);
    for mv in moves.split_whitespace() {
        game.try_play(None, mv).map_err(|error| error.to_string())?;
    }
    Ok(game)
}

/// The score, the stake, the seats due and the first one's moves.
fn state(options: &str, position: &str, moves: &str) -> String {
    let game = try_play(options, position, moves).unwrap();
    let turn = game.now().turn();
    let view = game.now().view(turn.first());
    let [first, second] = view.score;
    let legal: Vec<String> = view.legal().iter().map(ToString::to_string).collect();
    let due: Vec<u8> = turn.seats().iter().map(|seat| seat.number()).collect();
    match turn {
        Turn::Seats(_) => format!("for {} {due:?} {}", view.truco_board().stake, legal.join(" ")),
        Turn::Deal => format!("{first}-{second}"),
        Turn::Over(_) => format!("{first}-{second} over"),
    }
}

fn refusal(options: &str, position: &str, moves: &str) -> String {
    try_play(options, position, moves).err().unwrap()
}

fn seen(options: &str, position: &str, moves: &str, seat: usize) -> String {
    let plies =
        try_play(options, position, moves).unwrap().seen_by(Some(Seat::from_index(seat - 1)));
    plies.into_iter().map(|ply| ply.mv).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_vira_or_the_mode_makes_the_manilhas() {
    for (options, deal, low, high) in [
        ("", "5o", "Qp", "Jo"),
        ("", "7o", "3p", "Qo"),
        ("", "3e", "3p", "4o"),
        ("", "5o", "6c", "6p"),
        ("mode=limpo", "3o", "3p", "Qo"),
        ("mode=velha", "-", "7o", "Ae"),
        ("mode=mineiro", "-", "7c", "4p"),
    ] {
        let moves = format!("deal:{deal}:{low},?,?:{high},?,? {low} {high}");
        assert!(state(options, "0-0/1", &moves).contains("[2]"), "{high} beats {low}");
    }
}

#[test]
fn after_a_tie_the_earliest_decided_trick_wins() {
    for (cards, score) in [
        ("3p 3o 4o 2p", "0-1"),
        ("3p 4c 2o 2p", "1-0"),
        ("3p 4c 4o 2p Kp Ko", "1-0"),
        ("3p 3o 2o 2p 4e Kp", "0-1"),
        ("3p 3o 2o 2p Ko Kp", "0-0"),
        ("3p 4c 4o 2p Kp Qo", "0-1"),
    ] {
        assert_eq!(state("", "0-0/1", &format!("deal:5o:?,?,?:?,?,? {cards}")), score, "{cards}");
    }
}

#[test]
fn partners_do_not_tie_and_the_first_of_them_leads() {
    let deal = "deal:5o:?,?,?:?,?,?:?,?,?:?,?,?";
    assert!(state("seats=4", "0-0/3", &format!("{deal} 3o 4c 3e Kp")).contains("[3]"));
    assert!(state("seats=4", "0-0/2", &format!("{deal} 4o Kc Ke 7p")).contains("[2]"));
}

#[test]
fn raises_alternate_and_a_fold_pays_the_stake_before() {
    let after = |options, moves| state(options, "0-0/1", &format!("{TWO} {moves}"));
    assert_eq!(after("", "raise"), "for 1 [2] accept fold raise");
    assert_eq!(after("reraise=off", "raise"), "for 1 [2] accept fold");
    assert_eq!(after("", "raise accept"), "for 3 [1] 3p 2p Kp");
    assert_eq!(after("", "raise raise fold"), "0-3");
    assert_eq!(after("", "raise raise raise raise"), "for 9 [1] accept fold");
    assert_eq!(after("", "raise raise raise raise accept 3p 4o 2p 4e"), "12-0 over");
    let mineiro = "deal:-:3p,2p,Kp:4o,4e,4c raise raise raise accept";
    assert_eq!(state("mode=mineiro", "0-0/1", mineiro), "for 10 [1] 3p 2p Kp");
}

#[test]
fn in_pairs_one_acceptance_binds_and_refusal_takes_both() {
    let after = |moves| state("seats=4", "0-0/1", &format!("{FOUR} {moves}"));
    assert_eq!(after("3p raise"), "for 1 [3, 1] accept fold raise");
    assert_eq!(after("raise fold@4"), "for 1 [2] accept fold raise");
    assert_eq!(after("raise fold accept"), "for 3 [1] 3p 2p Kp");
    assert_eq!(after("raise fold raise@4"), "for 3 [1, 3] accept fold raise");
    assert_eq!(after("raise fold fold"), "1-0");
}

#[test]
fn a_face_down_card_loses_and_waits_for_the_second_trick() {
    let deal = "deal:5o:3p,6p,Kp:4o,4e,4c";
    assert_eq!(
        state("", "0-0/1", &format!("{deal} 3p 4o 6p-down 4e")),
        "for 1 [2] 4c 4c-down raise"
    );
    assert!(refusal("", "0-0/1", &format!("{deal} 3p-down")).starts_with("the first trick"));
    let partners = format!("{FOUR} 3p 4o Qo 7o 2p-down 4e Qe-down");
    assert!(refusal("seats=4", "0-0/1", &partners).starts_with("only one partner"));
}

#[test]
fn the_side_on_eleven_plays_for_three_or_gives_one() {
    assert_eq!(state("", "11-7/2", TWO), "for 1 [1] accept fold");
    assert_eq!(state("", "11-7/2", &format!("{TWO} fold")), "11-8");
    assert_eq!(state("", "11-7/2", &format!("{TWO} accept")), "for 3 [2] 4o 4e 4c");
    assert_eq!(state("mode=mineiro", "6-10/1", "deal:-:?,?,?:?,?,? fold"), "8-10");
    assert_eq!(state("", "11-11/1", TWO), "for 1 [1] 3p 2p Kp");
}

#[test]
fn a_blind_hand_is_played_by_place_and_shows_cards_as_they_fall() {
    let moves = format!("{TWO} card2 card3");
    assert_eq!(state("ferro=blind", "11-11/1", &moves), "for 1 [1] card1 card3");
    assert_eq!(seen("ferro=blind", "11-11/1", &moves, 1), "deal:5o:?,2p,?:?,?,4c card2 card3");
    for held_or_not in ["3p", "Jo", "4c"] {
        let refusal = refusal("ferro=blind", "11-11/1", &format!("{TWO} {held_or_not}"));
        assert!(refusal.contains("a blind hand is played by place"), "{refusal}");
    }
}

#[test]
fn a_seat_sees_its_own_cards_and_on_eleven_its_partners() {
    let moves = format!("{FOUR} accept@3 3p 4o Qo 7o 2p-down 4e-down");
    let play = "accept@3 3p 4o Qo 7o ?-down";
    let partners = format!("deal:5o:3p,2p,Kp:?,?,?:Qo,Qe,Qc:?,?,? {play} ?-down");
    assert_eq!(seen("seats=4", "11-0/1", &moves, 3), partners);
    let own = format!("deal:5o:?,?,?:4o,4e,4c:?,?,?:?,?,? {play} 4e-down");
    assert_eq!(seen("seats=4", "11-0/1", &moves, 2), own);
}

#[test]
fn a_refusal_names_its_cause() {
    for (options, position, moves, cause) in [
        ("", "12-0/1", "", "not a position"),
        ("", "0-0/3", "", "the seat that leads (1 to 2)"),
        ("", "0-0/1", "3p", "a deal is due"),
        ("", "0-0/1", "deal:5o:3p,2p:4o,4e,4c", "three cards for each seat"),
        ("", "0-0/1", "deal:5o:5o,?,?:?,?,?", "5o is already in this deal"),
        ("", "0-0/1", "deal:5o:?,?,?:3p,?,? 3p", "3p is already in this deal"),
        ("", "0-0/1", "deal:-:?,?,?:?,?,?", "starts with the vira"),
        ("seats=4", "0-0/1", TWO, "needs 4 hands"),
        ("mode=velha", "0-0/1", TWO, "has no vira"),
        ("mode=limpo", "0-0/1", TWO, "deck has no 5o"),
        (
            "",
            "0-0/1",
            "deal:5o:3p,2p,Kp:?,?,? 4o",
            "not in the hand; seat 1 may choose from: 3p, 2p, Kp, raise",
        ),
        ("", "0-0/1", "deal:5o:?,?,?:?,?,? card1 card1", "cannot be judged"),
        ("", "0-0/1", "deal:5o:?,?,?:?,?,? 8e", "not a card"),
    ] {
        let message = refusal(options, position, moves);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_trio_folds_only_if_all_three_do_and_on_eleven_all_three_share_their_cards() {
    let six = format!("{FOUR}:Jo,Je,Jc:Ao,Ae,Ac");
    let after = |moves| state("seats=6", "0-0/1", &format!("{six} {moves}"));
    assert_eq!(after("3p 4o Qo raise"), "for 1 [5, 1, 3] accept fold raise");
    assert_eq!(after("raise fold@4 fold"), "for 1 [6] accept fold raise");
    assert_eq!(after("raise fold fold fold"), "1-0");
    assert_eq!(after("Kp 4o Qo 7o Jo Ao"), "for 1 [6] Ae Ac Ae-down Ac-down raise");
    let ours = "deal:5o:?,?,?:4o,4e,4c:?,?,?:7o,7e,7c:?,?,?:Ao,Ae,Ac";
    assert_eq!(seen("seats=6", "0-11/1", &six, 4), ours);
}
