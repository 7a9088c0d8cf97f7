use folkplay_cards::{Card, Cards};
use folkplay_core::{Game, History, Rng, Seat, Turn, View as _};

use super::Envido;
use super::ranking::Ranking;
use crate::testing::try_play;

/// Seat 1 counts 33 and seat 2 counts 25, but seat 2 has the better cards.
const TWO: &str = "deal:-:7c,6c,4o:3p,2p,Ae";
/// They count 25, 7, 31 and 31.
const FOUR: &str = "deal:-:3o,2o,Kc:7p,5e,4c:7c,4o,5c:6e,5o,7e";
/// Seats 2, 3 and 4 have flors of 25, 38 and 20.
const FLORS: &str = "deal:-:3o,2o,Kc:2p,3p,Kp:7c,6c,5c:Qe,Je,Ke";
const SIX: &str = "deal:-:3o,2o,Kc:7p,5e,4c:7c,4o,5c:6e,5o,7e:Ae,Ap,Qo:Jo,Jc,Qp";

/// The score, the seats due and the first one's moves.
fn state(game: &str, position: &str, moves: &str) -> String {
    let game = try_play(game, position, moves).unwrap();
    let turn = game.now().turn();
    let view = game.now().view(turn.first());
    let [first, second] = view.score;
    let legal: Vec<String> = view.legal().iter().map(ToString::to_string).collect();
    let due: Vec<u8> = turn.seats().iter().map(|seat| seat.number()).collect();
    match turn {
        Turn::Seats(_) => format!("{first}-{second} {due:?} {}", legal.join(" ")),
        Turn::Deal => format!("{first}-{second}"),
        Turn::Over(_) => format!("{first}-{second} over"),
    }
}

fn after(game: &str, deal: &str, moves: &str) -> String {
    state(game, "0-0/1", &format!("{deal} {moves}"))
}

fn score(game: &str, position: &str, moves: &str) -> [u8; 2] {
    try_play(game, position, moves).unwrap().now().view(None).score
}

fn seen(game: &History<Envido>, seat: usize) -> String {
    let plies = game.seen_by(Some(Seat::from_index(seat - 1)));
    plies.into_iter().map(|ply| ply.mv).collect::<Vec<_>>().join(" ")
}

#[test]
fn cards_count_for_envido_and_for_flor() {
    for (muestra, cards, envido, flor) in [
        ("-", "7o 6o 4c", Some(33), None),
        ("-", "Ko Qo 7c", Some(20), None),
        ("-", "Ko 5e Ac", Some(5), None),
        ("-", "Ko Qe Jc", Some(0), None),
        ("-", "7p Ap 3p", Some(30), Some(31)),
        ("6e", "2e 7c 3o", Some(37), None),
        ("6e", "Je Kc Qo", Some(27), None),
        ("4e", "Ke 3c 6o", Some(35), None),
        ("6e", "Ke 3c 6o", Some(6), None),
        ("6e", "2e 4e 5e", None, Some(47)),
        ("6e", "Qe Je 3o", None, Some(37)),
        ("6e", "5e 7c Kc", None, Some(35)),
        ("6e", "3o 4o 7o", None, Some(34)),
    ] {
        let ranking = Ranking::new(muestra.parse().ok());
        let set: Cards = cards.split(' ').map(|it| it.parse::<Card>().unwrap()).collect();
        assert_eq!(
            (envido.map(|_| ranking.envido(set)), ranking.flor(set)),
            (envido, flor),
            "{cards}"
        );
    }
}

#[test]
fn the_piezas_beat_the_matas_and_those_the_ranks() {
    for (muestra, rising) in [
        ("-", "4p 5o 6c 7c Qo Je Kp Ao 2e 3c 7o 7e Ap Ae"),
        ("6c", "Kc 3c 7o Ae Qc Jc 5c 4c 2c"),
        ("5c", "3c Ae Qc Jc Kc 4c 2c"),
    ] {
        let ranking = Ranking::new(muestra.parse().ok());
        let strengths = rising.split(' ').map(|it| ranking.strength(it.parse().unwrap()));
        assert!(strengths.is_sorted_by(|a, b| a < b), "{rising}");
    }
}

#[test]
fn envido_climbs_and_a_refusal_pays_the_calls_before() {
    for (moves, expected) in [
        ("", "0-0 [1] 4o 6c 7c raise envido real falta deck"),
        ("envido", "0-0 [2] accept fold envido real falta"),
        ("envido envido", "0-0 [1] accept fold real falta"),
        ("real", "0-0 [2] accept fold falta"),
        ("envido fold", "1-0 [1] 4o 6c 7c raise deck"),
        ("envido envido real fold", "4-0 [1] 4o 6c 7c raise deck"),
        ("envido real fold", "0-2 [1] 4o 6c 7c raise deck"),
        ("envido envido real accept", "7-0 [1] 4o 6c 7c raise deck"),
        ("4o real accept", "3-0 [2] Ae 2p 3p raise deck"),
        ("envido falta accept", "30-0 over"),
    ] {
        assert_eq!(after("argentino", TWO, moves), expected, "{moves}");
    }
}

#[test]
fn a_falta_pays_what_the_leader_lacks_or_the_rest_of_the_first_half() {
    for (game, position, expected) in [
        ("argentino", "4-21/1", [13, 21]),
        ("argentino:falta=half", "4-9/1", [15, 9]),
        ("argentino:falta=half", "4-15/1", [19, 15]),
        ("argentino:falta=half,to=15", "4-7/1", [8, 7]),
    ] {
        assert_eq!(score(game, position, &format!("{TWO} real falta accept")), expected, "{game}");
    }
}

#[test]
fn envido_comes_first_and_the_raise_is_answered_afresh() {
    let after = |moves| after("argentino:seats=4", FOUR, moves);
    assert_eq!(after("raise"), "0-0 [2, 4] accept fold raise envido real falta");
    assert_eq!(after("raise fold envido"), "0-0 [1, 3] accept fold envido real falta");
    assert_eq!(after("raise fold envido fold fold"), "0-1 [2, 4] accept fold raise");
    assert_eq!(after("raise raise"), "0-0 [3, 1] accept fold raise");
    assert_eq!(after("3o raise fold@3"), "0-0 [1] accept fold raise");
    assert_eq!(after("raise raise raise fold fold"), "3-0");
}

#[test]
fn only_the_side_that_is_behind_speaks_and_a_tie_goes_toward_the_mano() {
    const TIED: &str = "deal:-:3o,2o,Kc:7p,5e,4c:6c,5c,4o:6e,5o,Kp";
    for (position, deal, said) in [
        ("0-0/1", FOUR, "said:25,ok,ok,33"),
        ("0-0/3", FOUR, "said:ok,-,32,33"),
        ("0-0/1", TIED, "said:25,ok,-,ok"),
        ("0-0/1", "deal:-:3o,2o,Kc:7p,5e,4c:6c,5c,4o:7e,4e,Kp", "said:25,ok,31,31"),
    ] {
        let game =
            try_play("argentino:seats=4", position, &format!("{deal} envido accept")).unwrap();
        assert!(seen(&game, 2).ends_with(said), "{}", seen(&game, 2));
    }
}

#[test]
fn a_flor_is_compulsory_and_cancels_the_envido() {
    let lone = "deal:-:7c,6c,4o:3p,2p,Kp";
    assert_eq!(after("cego", lone, "4o"), "0-0 [2] flor@2");
    assert_eq!(after("cego", lone, "real flor@2"), "0-3 [1] 4o 6c 7c raise deck");
    assert_eq!(after("cego", lone, "raise flor"), "0-3 [2] accept fold raise");
    assert_eq!(after("cego", lone, "deck"), "0-2");
    assert_eq!(after("argentino", lone, "real accept"), "3-0 [1] 4o 6c 7c raise deck");
}

#[test]
fn flors_on_both_sides_are_bet_on_and_each_further_one_adds_three() {
    let said = format!("{FLORS} 3o flor@2 flor@3 flor@4");
    assert_eq!(state("cego:seats=4", "0-0/1", &said), "0-0 [3] accept fold contraflor resto");
    for (moves, expected) in [
        ("accept", [4, 0]),
        ("fold", [0, 6]),
        ("contraflor accept", [6, 0]),
        ("contraflor fold", [4, 0]),
        ("contraflor resto fold", [0, 9]),
        ("resto accept", [24, 0]),
    ] {
        assert_eq!(score("cego:seats=4", "0-0/1", &format!("{said} {moves}")), expected, "{moves}");
    }
}

#[test]
fn three_ties_go_to_the_mano() {
    let moves = "deal:-:3o,2e,Kc:3p,2c,Ko 3p 3o 2c 2e Ko Kc";
    assert_eq!(state("argentino", "0-0/2", moves), "0-1");
}

#[test]
fn a_seat_that_goes_to_the_deck_leaves_its_partner_to_play() {
    assert_eq!(after("argentino", TWO, "deck"), "0-2");
    assert_eq!(after("argentino", TWO, "envido fold deck"), "1-1");
    assert_eq!(after("argentino", TWO, "4o deck"), "2-0");
    assert_eq!(after("argentino", TWO, "4o 2p raise accept 3p deck"), "0-2");
    let after = |moves| after("argentino:seats=4", FOUR, moves);
    assert_eq!(after("3o 4c 4o deck"), "0-0 [1] Kc 2o raise deck");
    assert_eq!(after("deck raise"), "0-0 [3] accept fold raise envido real falta");
    assert_eq!(after("3o 4c 4o 5o deck"), "0-0 [2] 5e 7p raise deck");
    assert_eq!(after("deck 4c deck"), "0-2");
}

#[test]
fn trios_play_duels_in_every_other_hand_until_a_side_passes_the_limit() {
    let (game, whole) = ("argentino:seats=6", format!("{SIX} raise fold fold fold"));
    assert_eq!(
        state(game, "0-0/1", &format!("{SIX} raise fold@4")),
        "0-0 [2, 6] accept fold raise envido real falta"
    );
    assert_eq!(
        state(game, "0-0/1", &format!("{whole} {SIX} raise")),
        "1-0 [5] accept fold raise envido real falta"
    );
    assert!(state(game, "24-0/1", &format!("{whole} {SIX} raise")).starts_with("25-0 [3, 5, 1]"));
    let duels = format!("{SIX} falta accept deck raise fold");
    assert!(state(game, "0-0/1d", &duels).starts_with("0-8 [3] "));
    assert!(
        state(game, "0-0/1d", &format!("{duels} deck {SIX} raise")).starts_with("0-10 [3, 5, 1]")
    );
}

#[test]
fn a_seat_hears_the_counts_and_at_the_end_sees_the_cards_that_won() {
    let play = |moves| try_play("argentino", "0-0/1", &format!("{TWO} {moves}")).unwrap();
    assert_eq!(seen(&play("envido accept"), 2), "deal:-:?,?,?:3p,2p,Ae envido accept said:33,ok");
    assert_eq!(
        seen(&play("envido accept deck"), 2),
        "deal:-:7c,6c,?:3p,2p,Ae envido accept said:33,ok deck"
    );
    assert_eq!(
        seen(&play("envido accept deck"), 1),
        "deal:-:7c,6c,4o:?,?,? envido accept said:33,ok deck"
    );
    assert_eq!(seen(&play("envido fold deck"), 2), "deal:-:?,?,?:3p,2p,Ae envido fold deck");
}

#[test]
fn a_record_from_one_seat_takes_a_hidden_flor_even_after_the_match_seemed_won() {
    let moves = "deal:-:7c,6c,5c:?,?,?:?,?,?:?,?,? flor@1";
    assert_eq!(state("cego:seats=4", "22-0/1", moves), "25-0 over");
    assert_eq!(
        state("cego:seats=4", "22-0/1", &format!("{moves} flor@4 contraflor")),
        "22-0 [1] accept fold resto"
    );
    let game = try_play("cego:seats=4", "22-0/1", &format!("{moves} flor@4 accept said:38,-,-,ok"))
        .unwrap();
    let whole: Vec<_> =
        game.determinized_plies(&mut Rng::new(1)).into_iter().map(|it| it.mv).collect();
    assert_eq!(state("cego:seats=4", "22-0/1", &whole.join(" ")), "26-0 over");
    assert!(!whole[0].contains('?'));
}

#[test]
fn a_refusal_names_its_cause() {
    let hidden = "deal:-:7c,6c,4o:?,?,?";
    for (game, position, moves, cause) in [
        ("argentino", "30-0/1", "", "from 0 to 29"),
        ("argentino:muestra=on", "0-0/1", "", "a muestra needs flor"),
        ("argentino:to=100", "0-0/1", "", "from 1 to 99"),
        ("argentino:seats=4", "0-0/1d", "", "duels need six seats"),
        ("argentino", "0-0/1", "envido", "a deal is due"),
        ("uruguayo", "0-0/1", TWO, "starts with the muestra"),
        ("amostra", "0-0/1", "deal:Ao:?,?,?:?,?,?", "a deck of 38 has no Ao"),
        ("argentino", "0-0/1", &format!("{TWO} 4o 2p envido"), "envido opens once"),
        ("argentino", "0-0/1", &format!("{TWO} real envido"), "envido cannot answer real"),
        ("argentino", "0-0/1", &format!("{TWO} envido deck"), "an answer is due first"),
        ("argentino", "0-0/1", &format!("{TWO} raise raise raise raise"), "higher than four"),
        ("argentino", "0-0/1", &format!("{TWO} 4o-down"), "is not a move"),
        ("cego", "0-0/1", &format!("{TWO} flor"), "there is no flor to say"),
        ("cego", "0-0/1", "deal:-:7c,6c,5c:?,?,? 7c", "a flor must be said first"),
        ("cego", "0-0/1", &format!("{hidden} 4o 3p flor@2"), "there is no flor to say"),
        ("argentino", "0-0/1", &format!("{hidden} envido accept"), "counts are needed"),
        ("argentino", "0-0/1", &format!("{hidden} envido accept said:30,ok"), "cannot be what"),
        ("argentino", "0-0/1", &format!("{hidden} envido accept said:33,33"), "cannot be what"),
        ("argentino", "0-0/1", &format!("{hidden} envido accept said:33,x"), "not an announcement"),
        ("argentino", "0-0/2", &format!("{hidden} envido accept said:33,15"), "no cards fit"),
        ("argentino", "0-0/2", &format!("{hidden} envido accept said:33,5 7p"), "no cards fit"),
    ] {
        let message = try_play(game, position, moves).err().unwrap_or_default();
        assert!(message.contains(cause), "{moves}: {message}");
    }
}
